//! A first pass over RON, which separates code from comments and strings.
//!
//! The pass puts spaces in place of everything that a person would see as empty, so the parser and the rewriter get
//! only plain spaces. The pass also finds mistakes with quotes and brackets, which the parser would report several
//! lines too late.

use super::{LevelError, source::Source};
use crate::words::{Phrase, say};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];
/// How deep brackets may be nested. A level needs a depth of three.
const MAX_DEPTH: usize = 16;

/// The text with spaces in place of comments and unusual white space. Byte offsets stay the same.
pub(super) fn code_of(origin: &str, text: &str) -> Result<String, LevelError> {
    let source = Source::plain(origin, text);
    let mut code = String::with_capacity(text.len());
    let mut open_brackets = Vec::new();
    while let Some(character) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        if character.is_ascii_whitespace() {
            code.push_str(&rest[..rest.len() - rest.trim_ascii_start().len()]);
        } else if let Some(length) = blank_length(rest) {
            code.extend(std::iter::repeat_n(' ', length));
        } else if let Some(comment) = rest.strip_prefix("/*") {
            let cause = match comment.contains("/*") {
                true => say!("error-nested-comment"),
                false => say!("error-open-comment"),
            };
            return Err(source.error_at(rest, cause));
        } else if let Some(length) = raw_string_length(rest).filter(|_| !code.ends_with(char::is_alphanumeric)) {
            code.push_str(&rest[..length]);
        } else if let Some(length) = attribute_length(rest) {
            code.push_str(&rest[..length]);
        } else if character == '"' {
            if code.ends_with(|before: char| before.is_alphanumeric() || ".#".contains(before)) {
                return Err(source.error_at(rest, say!("error-no-opening-quote")));
            }
            code.push_str(string(source, rest)?);
        } else if character == '#' && code.ends_with(['r', '#']) {
            // RON lets any name be written as `r#name`. In a run of several `#`, the first has already been checked.
            code.push(character);
        } else if let Some(cause) = common_mistake(rest) {
            return Err(source.error_at(rest, cause));
        } else {
            pair_bracket(source, &mut open_brackets, rest)?;
            code.push(character);
        }
    }
    match open_brackets.pop() {
        Some(open) => {
            let end = &text[code.trim_end().len()..];
            Err(source.error_at(end, say!("error-open-bracket", bracket = bracket(source, open))))
        }
        None => Ok(code),
    }
}

/// Checks that brackets match, because the parser would only report a missing comma. For each bracket that is still
/// open, `open` holds the text that starts at that bracket.
fn pair_bracket<'a>(source: Source, open: &mut Vec<&'a str>, rest: &'a str) -> Result<(), LevelError> {
    let opener = match rest.as_bytes()[0] {
        b'(' | b'[' if open.len() == MAX_DEPTH => return Err(source.error_at(rest, say!("error-too-deep"))),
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
            Err(source.error_at(rest, cause))
        }
        None => Err(source.error_at(rest, say!("error-extra-bracket", closer))),
    }
}

/// Describes a bracket, such as "the [ on line 3".
fn bracket(source: Source, from: &str) -> Phrase {
    say!("bracket", opener = &from[..1], line = source.line_of(from))
}

/// Replaces each comment with a space. The RON must have no strings, but it may be broken in any way.
pub(crate) fn without_comments(mut text: &str) -> String {
    let mut code = String::new();
    while let Some(character) = text.chars().next() {
        let blank = blank_length(text);
        code.push(if blank.is_some() { ' ' } else { character });
        text = &text[blank.unwrap_or(character.len_utf8())..];
    }
    code
}

/// The length of the RON attribute (`#![…]`) that `rest` starts with.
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
    let character = rest.chars().next()?;
    (is_invisible(character) || character.is_whitespace() && !character.is_ascii()).then_some(character.len_utf8())
}

/// Text that is copied from a web page can have these characters. Joining two files can also leave a byte-order mark in
/// the middle.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Block comments can be nested.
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

/// The length of the raw string that `rest` starts with, such as `r#"a "raw" string"#`.
fn raw_string_length(rest: &str) -> Option<usize> {
    let after_r = rest.strip_prefix('r')?;
    let hashes = after_r.len() - after_r.trim_start_matches('#').len();
    let inside = after_r[hashes..].strip_prefix('"')?;
    let closer = format!("\"{}", &after_r[..hashes]);
    Some(rest.len() - inside.len() + inside.find(&closer)? + closer.len())
}

/// The string that `rest` starts with, quotes included.
fn string<'a>(source: Source, rest: &'a str) -> Result<&'a str, LevelError> {
    let mut characters = rest.char_indices().skip(1);
    let mut length = None;
    while length.is_none()
        && let Some((offset, character)) = characters.next()
    {
        match character {
            '\\' => _ = characters.next(),
            '"' => length = Some(offset + 1),
            _ => {}
        }
    }
    let (literal, after) = rest.split_at(length.unwrap_or(rest.len()));
    let spans_lines = literal.contains('\n');
    // If the closing quote is missing, the string continues to the opening quote of the next string. The text after
    // that quote shows the mistake.
    let next = if spans_lines { skip_blanks(after) } else { after };
    let has_valid_end =
        next.chars().next().is_none_or(|character| ",)]:;，".contains(character) || skip_blanks(next) != next);
    if length.is_some() && has_valid_end {
        return Ok(literal);
    }
    let first_line = literal.lines().next().unwrap_or_default();
    let seems_unclosed = literal.trim_end_matches('"').trim_end().ends_with([':', ',', '[']) || literal.contains(" //");
    Err(match first_line.rfind(CURLY_QUOTES) {
        Some(curly) => source.error_at(&rest[curly..], say!("error-curly-closing")),
        None if length.is_none() || spans_lines || seems_unclosed => {
            source.error_at(rest, say!("error-no-closing-quote"))
        }
        None if after.starts_with('"') => source.error_at(after, say!("error-comma")),
        None => source.error_at(&rest[literal.len() - 1..], say!("error-inner-quote")),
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

/// The error message, if `rest` starts with a character that belongs to another format or comes from a word processor.
fn common_mistake(rest: &str) -> Option<Phrase> {
    match rest.chars().next()? {
        '\'' | '‘' | '’' => Some(say!("error-single-quotes")),
        character if CURLY_QUOTES.contains(&character) => Some(say!("error-curly-quotes")),
        '#' if !rest.trim_start_matches('#').starts_with(['.', '"']) => Some(say!("error-hash")),
        '=' => Some(say!("error-equals")),
        ';' => Some(say!("error-semicolon")),
        '，' => Some(say!("error-wide-comma")),
        '{' | '}' => Some(say!("error-braces")),
        '`' => Some(say!("error-backticks")),
        _ => None,
    }
}
