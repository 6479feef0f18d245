//! Changing a level's text as little as possible, so that its comments and layout survive.

use std::ops::Range;

use itertools::Itertools;

use super::{
    Level, LevelError, Puzzle, Slot, read,
    source::Source,
    syntax::{LevelSyntax, Raw, bare},
    write,
};

/// `source`, which reads as `old`, with the fewest changes that make it read as `new`.
pub(super) fn rewrite(source: Source, old: &Level, new: &Level) -> Result<String, LevelError> {
    let mut patch = Patch { source, edits: Vec::new() };
    let (name, brief, (first_key, first_list)) = match (source.parse(source.text)?, &old.puzzle, &new.puzzle) {
        (LevelSyntax::Castle { name, brief, archers, field, wall }, Puzzle::Castle(was), Puzzle::Castle(now)) => {
            if was.roster() != now.roster() {
                let items: Vec<Raw> = source.parse(bare(archers))?;
                let groups: Vec<_> = items.iter().map(|item| read::group(source, item)).try_collect()?;
                patch.list(&items, &groups, &write::groups(now), write::group);
            }
            let rows: Vec<Raw> = source.parse(bare(field))?;
            let empty = if rows.iter().any(|row| bare(row).contains('0')) { '0' } else { '.' };
            patch.list(&rows, was.field(), now.field(), |cells| write::row(cells, empty));
            match wall {
                Some(wall) if was.wall() != now.wall() => patch.replace(wall, write::wall(now)),
                None if now.wall().contains(&Slot::Broken) => {
                    patch.insert_after(field, &[format!("wall: {}", write::wall(now))])
                }
                _ => {}
            }
            (name, brief, ("archers", archers))
        }
        (LevelSyntax::Mutalisk { name, brief, targets }, Puzzle::Mutalisk(was), Puzzle::Mutalisk(now)) => {
            patch.list(&source.parse::<Vec<Raw>>(bare(targets))?, was.health(), now.health(), u8::to_string);
            (name, brief, ("targets", targets))
        }
        _ => return Ok(new.to_ron()),
    };
    let mut missing = Vec::new();
    for (key, written, was, now) in [("name", name, &old.name, &new.name), ("brief", brief, &old.brief, &new.brief)] {
        match written {
            _ if was == now => {}
            Some(written) => patch.replace(written, write::quoted(now)),
            None => missing.push(format!("{key}: {}", write::quoted(now))),
        }
    }
    // A comment between a key and its colon hides where the key starts.
    let before_value = source.text[..source.span(first_list.get_ron()).start].trim_end();
    match before_value.strip_suffix(':').and_then(|head| head.strip_suffix(first_key)) {
        Some(head) => patch.insert_before(head.len(), &missing),
        None => patch.insert_after(first_list, &missing),
    }
    Ok(patch.apply())
}

/// Replacements to make in a text. They never overlap.
struct Patch<'a> {
    source: Source<'a>,
    edits: Vec<(Range<usize>, String)>,
}

impl Patch<'_> {
    /// Keeps what the lists share at both ends, so that comments stay with their items.
    fn list<T: PartialEq>(&mut self, items: &[Raw], old: &[T], new: &[T], spell: impl Fn(&T) -> String) {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let (old_end, new_end) = (old.len() - tail, new.len() - tail);
        let paired = old_end.min(new_end);
        for index in (head..paired).filter(|&index| old[index] != new[index]) {
            self.replace(items[index], spell(&new[index]));
        }
        for item in &items[paired..old_end] {
            self.remove(item);
        }
        let added = new[paired..new_end].iter().map(spell).collect_vec();
        match paired.checked_sub(1) {
            Some(previous) => self.insert_after(items[previous], &added),
            None => self.insert_before(self.source.span(bare(items[0])).start, &added),
        }
    }

    fn replace(&mut self, item: Raw, text: String) {
        self.edits.push((self.source.span(bare(item)), text));
    }

    fn insert(&mut self, at: usize, text: String) {
        self.edits.push((at..at, text));
    }

    fn remove(&mut self, item: Raw) {
        let text = self.source.text;
        let Range { start, end } = self.source.span(bare(item));
        let comma = self.comma_after(item);
        if let Some(comma) = comma.filter(|&comma| comma != end) {
            self.edits.push((comma..comma + 1, String::new()));
        }
        let end = if comma == Some(end) { end + 1 } else { end };
        let line = self.line_start(start)..text[end..].find('\n').map_or(end, |offset| end + offset + 1);
        let alone = text[line.start..start].trim().is_empty() && text[end..line.end].trim().is_empty();
        let spaces = text[end..].len() - text[end..].trim_start_matches(' ').len();
        self.edits.push((if alone { line } else { start..end + spaces }, String::new()));
    }

    fn insert_before(&mut self, start: usize, added: &[String]) {
        let starts_line = self.source.text[self.line_start(start)..start].trim().is_empty();
        let gap = if starts_line { self.line_break(start) } else { " ".into() };
        self.insert(start, added.iter().map(|text| format!("{text},{gap}")).join(""));
    }

    fn insert_after(&mut self, item: Raw, added: &[String]) {
        let Range { start, end } = self.source.span(bare(item));
        let comma = self.comma_after(item);
        let after = comma.map_or(end, |comma| comma + 1);
        let rest_of_line = self.source.text[after..].lines().next().unwrap_or_default();
        let ends_line = rest_of_line.trim().is_empty() || rest_of_line.trim_start().starts_with("//");
        if !ends_line || added.is_empty() {
            return self.insert(end, added.iter().map(|text| format!(", {text}")).join(""));
        }
        if comma.is_none() {
            self.insert(end, ",".into());
        }
        let lines = added.iter().map(|text| self.line_break(start) + text).join(",");
        self.insert(after + rest_of_line.len(), lines + if comma.is_some() { "," } else { "" });
    }

    fn comma_after(&self, item: Raw) -> Option<usize> {
        let rest = self.source.text[self.source.span(item.get_ron()).end..].trim_start();
        rest.starts_with(',').then(|| self.source.span(rest).start)
    }

    fn line_start(&self, offset: usize) -> usize {
        self.source.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// The file's kind of line ending, then the indentation of the line that holds `offset`.
    fn line_break(&self, offset: usize) -> String {
        let line = &self.source.text[self.line_start(offset)..];
        let ending = if self.source.text.contains("\r\n") { "\r\n" } else { "\n" };
        ending.to_owned() + &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn apply(mut self) -> String {
        self.edits.sort_by_key(|(span, _)| (span.start, span.end));
        let mut text = self.source.text.to_owned();
        for (span, replacement) in self.edits.into_iter().rev() {
            text.replace_range(span, &replacement);
        }
        text
    }
}
