//! A first pass over RON, which tells code from comments and text.
//!
//! It blanks whatever a person would see as empty, so that the parser and the rewriter meet only
//! plain spaces. It also catches slips with quotes and brackets, which the parser notices only lines later.

use super::{LevelError, source::Source};
use crate::words::{Phrase, say};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
/// A level needs three.
const DEEPEST: usize = 16;

/// The text with spaces in place of comments and unusual white space. Every byte keeps its offset.
pub(super) fn code_of(origin: &str, text: &str) -> Result<String, LevelError> {
    let source = Source::plain(origin, text);
    let mut code = String::with_capacity(text.len());
    let mut open_brackets = Vec::new();
    while let Some(mark) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        if mark.is_ascii_whitespace() {
            code.push_str(&rest[..rest.len() - rest.trim_ascii_start().len()]);
        } else if let Some(length) = blank_length(rest) {
            code.extend(std::iter::repeat_n(' ', length));
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let cause = match comment.contains("/*") {
                true => say!("error-nested-comment"),
                false => say!("error-open-comment"),
            };
            return Err(source.blame(rest, cause));
        } else if let Some(length) = raw_string_length(rest).filter(|_| !code.ends_with(char::is_alphanumeric)) {
            code.push_str(&rest[..length]);
        } else if let Some(length) = attribute_length(rest) {
            code.push_str(&rest[..length]);
        } else if mark == '"' {
            if code.ends_with(|before: char| before.is_alphanumeric() || ".#".contains(before)) {
                return Err(source.blame(rest, say!("error-no-opening-quote")));
            }
            code.push_str(string(source, rest)?);
        } else if mark == '#' && code.ends_with(['r', '#']) {
            // RON lets any name be written as `r#name`. A longer run was judged by its first.
            code.push(mark);
        } else if let Some(cause) = slip(rest) {
            return Err(source.blame(rest, cause));
        } else {
            pair_bracket(source, &mut open_brackets, rest)?;
            code.push(mark);
        }
    }
    match open_brackets.pop() {
        Some(open) => {
            let end = &text[code.trim_end().len()..];
            Err(source.blame(end, say!("error-open-bracket", bracket = bracket(source, open))))
        }
        None => Ok(code),
    }
}

/// `open` holds the text from each bracket that is still open. The parser would only ask for a comma.
fn pair_bracket<'a>(source: Source, open: &mut Vec<&'a str>, rest: &'a str) -> Result<(), LevelError> {
    let opener = match rest.as_bytes()[0] {
        b'(' | b'[' if open.len() == DEEPEST => return Err(source.blame(rest, say!("error-too-deep"))),
        b'(' | b'[' => {
            open.push(rest);
            return Ok(());
        }
        b')' => '(',
        b']' => '[',
        _ => return Ok(()),
    };
    let closer = &rest[..1];
    match open.pop() {
        Some(last) if last.starts_with(opener) => Ok(()),
        Some(last) => {
            let cause = say!("error-wrong-bracket", closer, bracket = bracket(source, last));
            Err(source.blame(rest, cause))
        }
        None => Err(source.blame(rest, say!("error-extra-bracket", closer))),
    }
}

/// Such as "the [ on line 3".
fn bracket(source: Source, from: &str) -> Phrase {
    say!("bracket", opener = &from[..1], line = source.line_of(from))
}

/// For RON that holds no text, and may be broken in any way.
pub(crate) fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(mark) = text.chars().next() {
        let blank = blank_length(text);
        code.push(if blank.is_some() { ' ' } else { mark });
        text = &text[blank.unwrap_or(mark.len_utf8())..];
    }
    code
}

/// The length of the attribute of RON's own that `rest` starts with.
pub(super) fn attribute_length(rest: &str) -> Option<usize> {
    rest.starts_with("#![").then(|| rest.split_inclusive(']').next().unwrap_or(rest).len())
}

/// The length of the text in quotes that `rest` starts with, if it is well formed.
pub(super) fn literal_length(rest: &str) -> Option<usize> {
    let quoted = || string(Source::plain("", rest), rest).ok().map(str::len);
    if rest.starts_with('"') { quoted() } else { raw_string_length(rest) }
}

/// The length of the comment or the unusual white space that `rest` starts with.
pub(super) fn blank_length(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        return rest.lines().next().map(str::len);
    }
    if rest.starts_with("/*") {
        return block_comment_length(rest);
    }
    let mark = rest.chars().next()?;
    (is_invisible(mark) || mark.is_whitespace() && !mark.is_ascii()).then_some(mark.len_utf8())
}

/// Web pages leave these in what is copied, and joining two files leaves a byte-order mark in the middle.
pub(super) fn is_invisible(mark: char) -> bool {
    matches!(mark, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// These comments nest.
fn block_comment_length(rest: &str) -> Option<usize> {
    let (mut depth, mut length) = (0, 0);
    loop {
        match rest.as_bytes().get(length..length + 2)? {
            b"/*" => (depth, length) = (depth + 1, length + 2),
            b"*/" if depth == 1 => return Some(length + 2),
            b"*/" => (depth, length) = (depth - 1, length + 2),
            _ => length += 1,
        }
    }
}

/// Such as `r#"a "raw" string"#`.
fn raw_string_length(rest: &str) -> Option<usize> {
    let after_r = rest.strip_prefix('r')?;
    let hashes = after_r.len() - after_r.trim_start_matches('#').len();
    let inside = after_r[hashes..].strip_prefix('"')?;
    let closer = format!("\"{}", &after_r[..hashes]);
    Some(rest.len() - inside.len() + inside.find(&closer)? + closer.len())
}

/// The string that `rest` starts with, quotes included.
fn string<'a>(source: Source, rest: &'a str) -> Result<&'a str, LevelError> {
    let mut marks = rest.char_indices().skip(1);
    let mut length = None;
    while length.is_none()
        && let Some((offset, mark)) = marks.next()
    {
        match mark {
            '\\' => _ = marks.next(),
            '"' => length = Some(offset + 1),
            _ => {}
        }
    }
    let (literal, after) = rest.split_at(length.unwrap_or(rest.len()));
    let spans_lines = literal.contains('\n');
    // With its own quote missing, a string runs on to the one that opens the next. What follows gives that away.
    let next = if spans_lines { skip_blanks(after) } else { after };
    let ends_well = next.chars().next().is_none_or(|mark| ",)]:;，".contains(mark) || skip_blanks(next) != next);
    if length.is_some() && ends_well {
        return Ok(literal);
    }
    let first_line = literal.lines().next().unwrap_or_default();
    let runs_on = literal.trim_end_matches('"').trim_end().ends_with([':', ',', '[']) || literal.contains(" //");
    Err(match first_line.rfind(CURLY_QUOTES) {
        Some(curly) => source.blame(&rest[curly..], say!("error-curly-closing")),
        None if length.is_none() || spans_lines || runs_on => source.blame(rest, say!("error-no-closing-quote")),
        None if after.starts_with('"') => source.blame(after, say!("error-comma")),
        None => source.blame(&rest[literal.len() - 1..], say!("error-inner-quote")),
    })
}

pub(super) fn skip_blanks(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start();
        match blank_length(rest) {
            Some(length) => rest = &rest[length..],
            None => return rest,
        }
    }
}

/// What is wrong, if `rest` starts with a habit from another format or from a word processor.
fn slip(rest: &str) -> Option<Phrase> {
    match rest.chars().next()? {
        '\'' | '‘' | '’' => Some(say!("error-single-quotes")),
        mark if CURLY_QUOTES.contains(&mark) => Some(say!("error-curly-quotes")),
        '#' if !rest.trim_start_matches('#').starts_with(['.', '"']) => Some(say!("error-hash")),
        '=' => Some(say!("error-equals")),
        ';' => Some(say!("error-semicolon")),
        '，' => Some(say!("error-wide-comma")),
        '{' | '}' => Some(say!("error-braces")),
        '`' => Some(say!("error-backticks")),
        _ => None,
    }
}
