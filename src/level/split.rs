//! Splits a pack's text into its levels. The word that starts a level matters more than any bracket, so a mistake in
//! one level does not break the other levels.

use std::ops::Range;

use itertools::Itertools;

use super::{
    limits,
    scan::{attribute_length, blank_length, literal_length, skip_blanks},
};

const KINDS: [&str; 4] = ["Castle", "castle", "Mutalisk", "mutalisk"];
/// To find that a quote or a comment is never closed, the scan must read to the end of the text. This limits how often
/// the scan does so.
const MAX_UNCLOSED: usize = 2 * limits::LEVELS_IN_PACK;

pub(super) struct Split {
    /// The text between the brackets of the list of levels.
    pub list: Range<usize>,
    pub levels: Vec<LevelSpan>,
    /// The comments that belong to no level.
    pub comments: Vec<Range<usize>>,
}

pub(super) struct LevelSpan {
    /// The level and the comments above it, up to its comma.
    pub body: Range<usize>,
    /// The rest of the comma's line.
    pub rest_of_line: Range<usize>,
    /// Whether another level follows with no comma between them.
    pub lacks_comma: bool,
}

pub(super) fn is_pack(mut text: &str) -> bool {
    while let Some(length) = attribute_length(skip_blanks(text)) {
        text = &skip_blanks(text)[length..];
    }
    let after_word = ["Pack", "pack"].into_iter().find_map(|word| skip_blanks(text).strip_prefix(word));
    after_word.is_some_and(|rest| skip_blanks(rest).starts_with('('))
}

/// Whether the RON of a level or a pack has any comment.
pub fn has_comments(text: &str) -> bool {
    !mask_comments_and_strings(text).1.is_empty()
}

pub(super) fn split(text: &str) -> Split {
    let (code, mut comments) = mask_comments_and_strings(text);
    // Nothing else in a pack has square brackets.
    let start = code.find('[').map_or(code.len(), |bracket| bracket + 1);
    let list = start..code[start..].rfind(']').map_or(code.len(), |bracket| start + bracket);
    let first_start =
        code[list.clone()].find(|character: char| !character.is_whitespace()).map(|offset| start + offset);
    let later =
        level_starts(&code[list.clone()]).into_iter().map(|offset| start + offset).filter(|&at| Some(at) > first_start);
    let (mut levels, mut done) = (Vec::new(), start);
    for (_, next) in first_start.into_iter().chain(later).chain([list.end]).tuple_windows() {
        let end = code[..next].trim_end().len();
        let has_comma = code[..end].ends_with(',');
        let line_end = code[end..next].find(['\r', '\n']).map(|offset| end + offset);
        let rest_of_line = end..line_end.unwrap_or(if next == list.end { next } else { end });
        let body = done..end - usize::from(has_comma);
        done = rest_of_line.end;
        levels.push(LevelSpan { body, rest_of_line, lacks_comma: !has_comma && next != list.end });
    }
    comments.retain(|comment| !(start..done).contains(&comment.start));
    Split { list, levels, comments }
}

/// The offsets at which levels start. A level starts at each `Castle(` or `Mutalisk(`. A level also starts after each
/// level that is closed correctly, whatever text comes next.
fn level_starts(code: &str) -> Vec<usize> {
    let (mut starts, mut open_brackets, mut is_paired) = (Vec::new(), Vec::new(), true);
    let offset_of = |rest: &str| code.len() - rest.len();
    for (offset, bracket) in code.match_indices(['(', '[', ')', ']']) {
        let (before, after) = (code[..offset].trim_end(), &code[offset + 1..]);
        if bracket == "("
            && let Some(earlier) = KINDS.into_iter().find_map(|kind| before.strip_suffix(kind))
        {
            starts
                .push(earlier.trim_end_matches(|character: char| character.is_alphabetic() || character == '#').len());
            (open_brackets, is_paired) = (Vec::new(), true);
        }
        match bracket {
            "(" => open_brackets.push(")"),
            "[" => open_brackets.push("]"),
            closer => is_paired &= open_brackets.pop() == Some(closer),
        }
        if bracket == ")"
            && is_paired
            && open_brackets.is_empty()
            && let Some(next) = after.trim_start().strip_prefix(',').map(str::trim_start)
        {
            // A field here means that the level was closed too early.
            let is_a_field = next.trim_start_matches(char::is_alphabetic).trim_start().starts_with(':');
            starts.extend((!next.is_empty() && !is_a_field).then(|| offset_of(next)));
        }
    }
    starts.into_iter().sorted().dedup().collect()
}

/// Returns the text with spaces in place of comments and with quotes in place of strings. Also returns the ranges of
/// the comments.
fn mask_comments_and_strings(text: &str) -> (String, Vec<Range<usize>>) {
    let (mut code, mut comments, mut unclosed) = (String::new(), Vec::new(), 0);
    while let Some(character) = text[code.len()..].chars().next().filter(|_| unclosed < MAX_UNCLOSED) {
        let (start, rest) = (code.len(), &text[code.len()..]);
        let starts_a_word = !code.ends_with(char::is_alphanumeric);
        if let Some(length) = blank_length(rest).or_else(|| attribute_length(rest)) {
            comments.extend((character == '/').then_some(start..start + length));
            code.extend(std::iter::repeat_n(' ', length));
        } else if starts_a_word && let Some(length) = literal_length(rest) {
            code.extend(std::iter::repeat_n('"', length));
        } else {
            unclosed += usize::from(character == '"' || rest.starts_with("/*") || rest.starts_with("r#"));
            code.push(character);
        }
    }
    code += &text[code.len()..];
    (code, comments)
}
