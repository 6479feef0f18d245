//! Changing a level's text as little as possible, so that its comments and layout survive.

use std::ops::Range;

use itertools::Itertools;

use super::{
    Archer, Castle, Level, LevelError, Origins, Puzzle, Slot, Ties, Tile,
    list::{Entry, List},
    read,
    source::Source,
    syntax::{GroupSyntax, LevelSyntax, Raw, trimmed},
    write,
};

/// Changes the text of `source` from the level `old` to the level `new`, with as few changes as possible.
pub(super) fn rewrite(source: Source, old: &Level, new: &Level, origins: &Origins) -> Result<String, LevelError> {
    let text_field =
        |key, written, was: &str, now: &str| Field { key, written, value: (was != now).then(|| write::quoted(now)) };
    let syntax = source.parse(source.code)?;
    let (LevelSyntax::Castle { name, brief, lesson, difficulty, answer, .. }
    | LevelSyntax::Mutalisk { name, brief, lesson, difficulty, answer, .. }) = syntax;
    let mut fields =
        vec![text_field("name", name, &old.name, &new.name), text_field("brief", brief, &old.brief, &new.brief)];
    match (syntax, &old.puzzle, &new.puzzle) {
        (
            LevelSyntax::Castle { archers, field, wall, dashes, scenery, .. },
            Puzzle::Castle(was),
            Puzzle::Castle(now),
        ) => {
            // A row keeps its own symbol for an empty cell. A new row, or a row that had no empty cell, uses the symbol
            // of the field.
            let empty_in = |text: &str| ['.', '0'].into_iter().find(|&symbol| text.contains(symbol));
            let field_symbol = empty_in(trimmed(field)).unwrap_or('.');
            let row = |cells: &Vec<Tile>, before: &str| write::row(cells, empty_in(before).unwrap_or(field_symbol));
            let rows = list(source, field, was.field(), now.field(), &origins.rows, row)?;
            let has_new_wall =
                if wall.is_some() { was.wall() != now.wall() } else { now.wall().contains(&Slot::Broken) };
            let has_new_dashes = was.dashes() != now.dashes();
            let new_scenery = (old.scenery != new.scenery).then(|| new.scenery.name().into());
            fields.extend([
                Field { key: "archers", written: Some(archers), value: Some(roster(source, archers, now, origins)?) },
                Field { key: "field", written: Some(field), value: Some(rows) },
                Field { key: "wall", written: wall, value: has_new_wall.then(|| write::wall(now)) },
                Field { key: "dashes", written: dashes, value: has_new_dashes.then(|| now.dashes().to_string()) },
                Field { key: "scenery", written: scenery, value: new_scenery },
            ]);
        }
        (LevelSyntax::Mutalisk { targets, tunnel, .. }, Puzzle::Mutalisk(was), Puzzle::Mutalisk(now)) => {
            let healths =
                list(source, targets, was.health(), now.health(), &origins.targets, |health, _| health.to_string())?;
            let new_tunnel = (was.is_tunnel() != now.is_tunnel()).then(|| now.is_tunnel().to_string());
            fields.extend([
                Field { key: "targets", written: Some(targets), value: Some(healths) },
                Field { key: "tunnel", written: tunnel, value: new_tunnel },
            ]);
        }
        _ => return Ok(new.to_ron()),
    }
    fields.push(Field { key: "lesson", written: lesson, value: None });
    let mut removed = Vec::new();
    let difficulty_of = |level: &Level| level.difficulty.map(|difficulty| difficulty.name().to_owned());
    let answer_of = |level: &Level| level.answer.as_deref().map(write::quoted);
    for (key, written, was, now) in [
        ("difficulty", difficulty, difficulty_of(old), difficulty_of(new)),
        ("answer", answer, answer_of(old), answer_of(new)),
    ] {
        removed.extend(now.is_none().then_some(key));
        fields.push(Field { key, written, value: now.filter(|now| Some(now) != was.as_ref()) });
    }
    Ok(with_fields(source, 0..source.code.len(), &fields, &removed))
}

struct Field<'a> {
    key: &'static str,
    /// `None` if the text does not have this field.
    written: Option<Raw<'a>>,
    /// The new value, or `None` if the value does not change.
    value: Option<String>,
}

/// The text of the struct at `whole`, with its fields changed. A new field goes after the field that comes before it in
/// `fields`. The fields with the `removed` keys are left out, and so are their comments.
fn with_fields(source: Source, whole: Range<usize>, fields: &[Field], removed: &[&str]) -> String {
    let Source { text, code, .. } = source;
    let span_with_key = |value: Range<usize>| {
        let colon = code[..value.start].rfind(':').unwrap_or(0);
        let start = code[..colon].trim_end().trim_end_matches(char::is_alphabetic).len();
        // The value may be inside `Some(…)`.
        let is_wrapped = code[colon..value.start].contains('(');
        start..value.end + code[value.end..].find(')').filter(|_| is_wrapped).map_or(0, |bracket| bracket + 1)
    };
    let values = fields.iter().filter_map(|field| Some(source.span(trimmed(field.written?))));
    let spans = values.map(span_with_key).sorted_by_key(|span| span.start).collect_vec();
    let as_written =
        |(origin, span): (usize, &Range<usize>)| Entry { origin: Some(origin), text: text[span.clone()].into() };
    let mut entries = spans.iter().enumerate().map(as_written).collect_vec();
    let mut next_index = 0;
    for field in fields {
        if let Some(value) = field.written.map(|written| source.span(trimmed(written))) {
            let holds_value = |entry: &Entry| entry.origin.is_some_and(|origin| spans[origin].contains(&value.start));
            let index = entries.iter().position(holds_value).expect("every written field has an entry");
            let span = span_with_key(value.clone());
            if let Some(new) = &field.value {
                entries[index].text = [&text[span.start..value.start], new, &text[value.end..span.end]].concat();
            }
            next_index = index + 1;
            if removed.contains(&field.key) {
                entries.remove(index);
                next_index = index;
            }
        } else if let Some(new) = &field.value {
            entries.insert(next_index, Entry { origin: None, text: format!("{}: {new}", field.key) });
            next_index += 1;
        }
    }
    List::new(source, whole, &spans).format(&entries)
}

/// Rewrites a list of rows or of health values. `format` gets a value and its old text, which is empty for a new value.
fn list<T: PartialEq>(
    source: Source,
    written: Raw,
    old: &[T],
    new: &[T],
    origins: &[Option<usize>],
    format: impl Fn(&T, &str) -> String,
) -> Result<String, LevelError> {
    let items: Vec<Raw> = source.parse(trimmed(written))?;
    let entries = new.iter().zip(origins).map(|(value, &origin)| {
        let before = origin.map_or("", |index| source.written(trimmed(items[index])));
        let is_unchanged = origin.is_some_and(|index| old[index] == *value);
        Entry { origin, text: if is_unchanged { before.into() } else { format(value, before) } }
    });
    Ok(list_of(source, written, &items).format(&entries.collect_vec()))
}

fn list_of<'a>(source: Source<'a>, written: Raw, items: &[Raw]) -> List<'a> {
    let spans = items.iter().map(|item| source.span(trimmed(item))).collect_vec();
    List::new(source, source.span(trimmed(written)), &spans)
}

fn has_comments_inside(source: Source, group: Raw) -> bool {
    source.written(trimmed(group)).contains('/')
}

/// Equal archers that are next to each other in the roster. They come from one group in the old text, or they are new.
struct Run {
    group: Option<usize>,
    count: usize,
    archer: Archer,
}

fn roster(source: Source, written: Raw, now: &Castle, origins: &Origins) -> Result<String, LevelError> {
    let items: Vec<Raw> = source.parse(trimmed(written))?;
    let groups: Vec<(usize, Archer)> = items.iter().map(|item| read::group(source, item)).try_collect()?;
    let group_of = groups.iter().enumerate().flat_map(|(group, &(count, _))| vec![group; count]).collect_vec();
    let list = list_of(source, written, &items);
    // A comment is about the archers that it was written for. So a new archer does not join a group that has comments.
    let accepts_new_archers = |run: &Run| {
        run.group.is_none_or(|group| !list.has_comments_beside(group) && !has_comments_inside(source, items[group]))
    };
    let mut runs: Vec<Run> = Vec::new();
    for (&archer, origin) in now.roster().iter().zip(&origins.archers) {
        let group = origin.map(|origin| group_of[origin]);
        match runs.last_mut() {
            Some(run)
                if run.archer == archer && (group == run.group || group.is_none() && accepts_new_archers(run)) =>
            {
                run.count += 1
            }
            _ => runs.push(Run { group, count: 1, archer }),
        }
    }
    // When a group splits, its comments stay with the archers that did not change.
    let run_with_comments_of = |group: usize| {
        runs.iter().positions(|run| run.group == Some(group)).min_by_key(|&index| runs[index].archer != groups[group].1)
    };
    let entries = runs.iter().enumerate().map(|(index, run)| {
        let origin = run.group.filter(|&group| run_with_comments_of(group) == Some(index));
        let text = match origin {
            Some(group) => changed_group(source, items[group], groups[group], run)?,
            None => write::group(&(run.count, run.archer)),
        };
        Ok(Entry { origin, text })
    });
    Ok(list.format(&entries.collect::<Result<Vec<_>, LevelError>>()?))
}

fn changed_group(source: Source, item: Raw, (count, archer): (usize, Archer), run: &Run) -> Result<String, LevelError> {
    let is_changed = (count, archer) != (run.count, run.archer);
    if is_changed && !has_comments_inside(source, item) {
        return Ok(write::group(&(run.count, run.archer)));
    }
    let written: GroupSyntax = source.parse(trimmed(item))?;
    let Archer { range, ties } = run.archer;
    let side = if ties == Ties::Left { "Left" } else { "Right" };
    let fields = [
        Field { key: "count", written: written.count, value: (count != run.count).then(|| run.count.to_string()) },
        Field { key: "range", written: Some(written.range), value: (archer.range != range).then(|| range.to_string()) },
        Field { key: "ties", written: written.ties, value: (archer.ties != ties).then(|| side.into()) },
    ];
    Ok(with_fields(source, source.span(trimmed(item)), &fields, &[]))
}
