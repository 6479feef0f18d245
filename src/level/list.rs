//! Rewrites a comma-separated list, and keeps each item's comments next to that item.
//!
//! A comment belongs to an item if it is on the lines above the item, just before the item, or after the item on its
//! last line. All other comments belong to the list.

use std::ops::Range;

use super::source::Source;

/// One item of the new list.
pub(super) struct Entry {
    /// The index of the old item whose comments this entry gets, or `None` if the entry is new.
    pub origin: Option<usize>,
    pub text: String,
}

/// The text around one item, as it was written.
struct Surroundings<'a> {
    /// The text before the item. It starts with a line break if the item starts a line.
    before: &'a str,
    before_comma: &'a str,
    rest_of_line: &'a str,
    /// The indentation of the item's line.
    indent: &'a str,
}

pub(super) struct List<'a> {
    /// `opening` is the text up to and including the opening bracket. `closing` starts at the closing bracket.
    opening: &'a str,
    closing: &'a str,
    /// `head` is the rest of the opening bracket's line. `tail` is the text just before the closing bracket.
    head: &'a str,
    tail: &'a str,
    items: Vec<Surroundings<'a>>,
    has_last_comma: bool,
    line_ending: &'static str,
}

impl<'a> List<'a> {
    /// `whole` is the value that holds the list, and `items` are all of its items, in order.
    pub fn new(source: Source<'a>, whole: Range<usize>, items: &[Range<usize>]) -> Self {
        let Source { text, code, .. } = source;
        let next_non_space = |from: usize| code.len() - code[from..].trim_start().len();
        // The end of the line if that is inside the gap. Otherwise the start of the gap.
        let line_end = |gap: Range<usize>| gap.start + code[gap].find(['\r', '\n']).unwrap_or(0);
        let inside = code[..items[0].start].trim_end().len();
        let head = inside..line_end(inside..items[0].start);
        let (mut done, mut has_last_comma) = (head.end, false);
        let mut surroundings = Vec::new();
        for item in items {
            let next = next_non_space(item.end);
            has_last_comma = code[next..].starts_with(',');
            let (comma, after) = if has_last_comma {
                (next, next + 1)
            } else if code[item.end..next].contains('\n') {
                (item.end, item.end)
            } else {
                let last_comment = item.end + text[item.end..next].trim_end().len();
                (last_comment, last_comment)
            };
            let end = line_end(after..next_non_space(after));
            let line = &text[text[..item.start].rfind('\n').map_or(0, |newline| newline + 1)..];
            surroundings.push(Surroundings {
                before: &text[done..item.start],
                before_comma: &text[item.end..comma],
                rest_of_line: &text[after..end],
                indent: &line[..line.len() - line.trim_start().len()],
            });
            done = end;
        }
        Self {
            opening: &text[whole.start..inside],
            closing: &text[next_non_space(done)..whole.end],
            head: &text[head],
            tail: &text[done..next_non_space(done)],
            items: surroundings,
            has_last_comma,
            line_ending: if text.contains("\r\n") { "\r\n" } else { "\n" },
        }
    }

    pub fn has_comments_beside(&self, item: usize) -> bool {
        let Surroundings { before, before_comma, rest_of_line, .. } = self.items[item];
        [before, before_comma, rest_of_line].iter().any(|gap| gap.contains('/'))
    }

    /// The whole value, with these entries in place of its items.
    pub fn format(&self, entries: &[Entry]) -> String {
        let mut text = format!("{}{}", self.opening, self.head);
        // If a line ends with a comment, nothing else may be added to that line.
        let mut needs_new_line = !self.head.trim().is_empty();
        let mut neighbour = &self.items[0];
        for (index, entry) in entries.iter().enumerate() {
            let own = entry.origin.map(|origin| &self.items[origin]);
            neighbour = own.unwrap_or(neighbour);
            let has_own_line = starts_line(neighbour.before) || index == 0 && starts_line(self.items[0].before);
            let is_still_inline = !needs_new_line && (entry.origin == Some(0)) == (index == 0) && !has_own_line;
            match own {
                Some(own) if starts_line(own.before) || is_still_inline => text += own.before,
                _ => {
                    if needs_new_line || has_own_line {
                        text += self.line_ending;
                        text += neighbour.indent;
                    } else if index > 0 {
                        text += " ";
                    }
                    text += own.map_or("", |own| own.before.trim_start());
                }
            }
            let comma = if index + 1 < entries.len() || self.has_last_comma { "," } else { "" };
            let (before_comma, rest_of_line) = own.map_or(("", ""), |own| (own.before_comma, own.rest_of_line));
            text.extend([&entry.text, before_comma, comma, rest_of_line]);
            needs_new_line = !rest_of_line.trim().is_empty();
        }
        if needs_new_line && !starts_line(self.tail) {
            text += self.line_ending;
        }
        text + self.tail + self.closing
    }
}

fn starts_line(gap: &str) -> bool {
    gap.starts_with(['\r', '\n'])
}
