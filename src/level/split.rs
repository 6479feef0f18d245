//! Cutting a pack's text into its levels. The word that starts a level counts for more than any bracket, so a slip in
//! one level leaves the others whole.

use std::ops::Range;

use itertools::Itertools;

use super::{
    limits,
    scan::{attribute_length, blank_length, literal_length, skip_blanks},
};

const KINDS: [&str; 4] = ["Castle", "castle", "Mutalisk", "mutalisk"];
/// Finding that a quote or a comment is never closed means reading to the end, so that is done only so often.
const MOST_SLIPS: usize = 2 * limits::LEVELS_IN_PACK;

pub(super) struct Split {
    /// What lies between the brackets of the list of levels.
    pub list: Range<usize>,
    pub levels: Vec<LevelSpan>,
    /// Those that belong to no level.
    pub comments: Vec<Range<usize>>,
}

pub(super) struct LevelSpan {
    /// With the comments above it, up to its comma.
    pub body: Range<usize>,
    /// The rest of the comma's line.
    pub beside: Range<usize>,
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

pub(super) fn split(text: &str) -> Split {
    let (code, mut comments) = outline(text);
    // Nothing else in a pack has square brackets.
    let start = code.find('[').map_or(code.len(), |bracket| bracket + 1);
    let list = start..code[start..].rfind(']').map_or(code.len(), |bracket| start + bracket);
    let first_mark = code[list.clone()].find(|mark: char| !mark.is_whitespace()).map(|offset| start + offset);
    let later =
        level_starts(&code[list.clone()]).into_iter().map(|offset| start + offset).filter(|&at| Some(at) > first_mark);
    let (mut levels, mut done) = (Vec::new(), start);
    for (_, next) in first_mark.into_iter().chain(later).chain([list.end]).tuple_windows() {
        let end = code[..next].trim_end().len();
        let has_comma = code[..end].ends_with(',');
        let line_end = code[end..next].find(['\r', '\n']).map(|offset| end + offset);
        let beside = end..line_end.unwrap_or(if next == list.end { next } else { end });
        let body = done..end - usize::from(has_comma);
        done = beside.end;
        levels.push(LevelSpan { body, beside, lacks_comma: !has_comma && next != list.end });
    }
    comments.retain(|comment| !(start..done).contains(&comment.start));
    Split { list, levels, comments }
}

/// At each kind with its bracket, and after each level that closes properly, whatever follows that.
fn level_starts(code: &str) -> Vec<usize> {
    let (mut starts, mut open_brackets, mut is_paired) = (Vec::new(), Vec::new(), true);
    let offset_of = |rest: &str| code.len() - rest.len();
    for (offset, mark) in code.match_indices(['(', '[', ')', ']']) {
        let (before, after) = (code[..offset].trim_end(), &code[offset + 1..]);
        if mark == "("
            && let Some(earlier) = KINDS.into_iter().find_map(|kind| before.strip_suffix(kind))
        {
            starts.push(earlier.trim_end_matches(|mark: char| mark.is_alphabetic() || mark == '#').len());
            (open_brackets, is_paired) = (Vec::new(), true);
        }
        match mark {
            "(" => open_brackets.push(")"),
            "[" => open_brackets.push("]"),
            closer => is_paired &= open_brackets.pop() == Some(closer),
        }
        if mark == ")"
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

/// The text with spaces in place of comments and quotes in place of strings, and where the comments were.
fn outline(text: &str) -> (String, Vec<Range<usize>>) {
    let (mut code, mut comments, mut slips) = (String::new(), Vec::new(), 0);
    while let Some(mark) = text[code.len()..].chars().next().filter(|_| slips < MOST_SLIPS) {
        let (start, rest) = (code.len(), &text[code.len()..]);
        let starts_a_word = !code.ends_with(char::is_alphanumeric);
        if let Some(length) = blank_length(rest).or_else(|| attribute_length(rest)) {
            comments.extend((mark == '/').then_some(start..start + length));
            code.extend(std::iter::repeat_n(' ', length));
        } else if starts_a_word && let Some(length) = literal_length(rest) {
            code.extend(std::iter::repeat_n('"', length));
        } else {
            slips += usize::from(mark == '"' || rest.starts_with("/*") || rest.starts_with("r#"));
            code.push(mark);
        }
    }
    code += &text[code.len()..];
    (code, comments)
}
