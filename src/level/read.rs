//! From RON to a valid level, or to an error that points at its cause.

use std::ops::RangeInclusive;

use super::{
    Archer, Castle, CastleFault, Lesson, Level, LevelError, Puzzle, Scenery, Slot, Targets, TargetsFault, Ties, Tile,
    file_names::default_name,
    limits,
    scan::code_of,
    source::Source,
    syntax::{GroupSyntax, LevelSyntax, Raw, bare, either, nearest},
};
use crate::words::{Phrase, say};

impl Level {
    /// Reads RON. `origin` is the file's path: errors cite it, and its stem is the default name.
    pub fn from_ron(origin: &str, text: &str) -> Result<Self, LevelError> {
        // Without line feeds, the first comment swallows the file, and any other error would mislead.
        let name_bare_returns = |error| match text.find('\r') {
            Some(offset) if !text.contains('\n') && text.contains("//") => {
                LevelError::at(origin, text, offset, say!("error-bare-return"))
            }
            _ => error,
        };
        let code = code_of(origin, text).map_err(name_bare_returns)?;
        let source = Source { origin, text, code: &code };
        if code.trim().is_empty() {
            let cause = say!("error-no-level");
            return Err(name_bare_returns(source.blame(&code, cause)));
        }
        let (name, brief, scenery, lesson, puzzle) = match source.parse(&code).map_err(name_bare_returns)? {
            LevelSyntax::Castle { name, brief, archers, field, wall, dashes, scenery, lesson } => {
                (name, brief, scenery, lesson, Puzzle::Castle(castle(source, archers, field, wall, dashes)?))
            }
            LevelSyntax::Mutalisk { name, brief, targets: list, lesson } => {
                (name, brief, None, lesson, Puzzle::Mutalisk(targets(source, list)?))
            }
        };
        let sceneries = Scenery::ALL.map(|scenery| (scenery, scenery.name()));
        let words = |raw: Option<Raw>| raw.map(|raw| source.parse::<String>(bare(raw))).transpose();
        Ok(Self {
            name: words(name)?.unwrap_or_else(|| default_name(origin)),
            brief: words(brief)?.unwrap_or_default(),
            scenery: scenery.map(|raw| choice(source, raw, "scenery", &sceneries)).transpose()?.unwrap_or_default(),
            lesson: lesson.map(|raw| choice(source, raw, "lesson", Lesson::all_of(puzzle.kind()))).transpose()?,
            puzzle,
        })
    }
}

fn castle(
    source: Source,
    archers: Raw,
    field: Raw,
    wall: Option<Raw>,
    dashes: Option<Raw>,
) -> Result<Castle, LevelError> {
    let roster = roster(source, archers)?;
    let rows: Vec<Raw> = source.parse(bare(field))?;
    let cells = rows.iter().map(|row| marks(source, row, Tile::from_symbol, say!("marks-of-row")));
    let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
    let slots = match wall {
        Some(wall) => marks(source, wall, slot, say!("marks-of-wall"))?,
        None => vec![Slot::Open; cells.first().map_or(0, Vec::len)],
    };
    let granted =
        dashes.map_or(Ok(0), |dashes| number(source, dashes, say!("number-of-dashes"), 0..=limits::DASHES))?;
    Castle::new(cells, slots, roster).and_then(|castle| castle.with_dashes(granted)).map_err(|fault| {
        let culprit = match fault {
            CastleFault::Rows(_) | CastleFault::Toughness => rows.get(limits::ROWS).copied().unwrap_or(field),
            CastleFault::Columns(_) => rows[0],
            CastleFault::RaggedRow { row, .. } => rows[row],
            CastleFault::WallWidth { .. } | CastleFault::NoRoom { .. } => wall.unwrap_or(archers),
            CastleFault::Archers(_) | CastleFault::Range | CastleFault::Placements(_) => archers,
            CastleFault::Dashes(_) | CastleFault::TooLargeForDashes { .. } => dashes.unwrap_or(field),
        };
        source.blame(bare(culprit), fault.phrase())
    })
}

fn slot(mark: char) -> Option<Slot> {
    match mark {
        '.' => Some(Slot::Open),
        '#' => Some(Slot::Broken),
        _ => None,
    }
}

/// Reads a string of one-character marks.
fn marks<T>(source: Source, raw: Raw, read: fn(char) -> Option<T>, legend: Phrase) -> Result<Vec<T>, LevelError> {
    let literal = bare(raw);
    let text: String = source.parse(literal)?;
    let unknown = |offset: usize, mark: char| {
        // With escapes in it, the string is not found in its own literal; then blame it whole.
        let start = literal.find(&format!("\"{text}")).map_or(0, |quote| quote + 1 + offset);
        let cause = match mark.is_whitespace() {
            true => say!("error-space", legend = legend.clone()),
            false => say!("error-mark", mark = format!("{mark:?}"), legend = legend.clone()),
        };
        source.blame(&literal[start..], cause)
    };
    text.char_indices().map(|(offset, mark)| read(mark).ok_or_else(|| unknown(offset, mark))).collect()
}

fn roster(source: Source, archers: Raw) -> Result<Vec<Archer>, LevelError> {
    let mut roster = Vec::new();
    for raw in source.parse::<Vec<Raw>>(bare(archers))? {
        let (count, archer) = group(source, raw)?;
        roster.extend(std::iter::repeat_n(archer, count));
    }
    Ok(roster)
}

pub(super) fn group(source: Source, raw: Raw) -> Result<(usize, Archer), LevelError> {
    let group: GroupSyntax = source.parse(bare(raw))?;
    let count =
        group.count.map_or(Ok(1), |count| number(source, count, say!("number-of-archers"), 1..=limits::ARCHERS))?;
    let range = number(source, group.range, say!("number-range"), 1..=limits::RANGE)?;
    let ties = group.ties.map_or(Ok(Ties::Left), |side| ties(source, side))?;
    Ok((count, Archer { range, ties }))
}

fn ties(source: Source, raw: Raw) -> Result<Ties, LevelError> {
    match bare(raw) {
        "Left" | "left" => Ok(Ties::Left),
        "Right" | "right" => Ok(Ties::Right),
        word if word.starts_with('"') => Err(source.blame(word, say!("error-quoted-side"))),
        word => Err(source.blame(word, say!("error-word", word, known = either(["Left", "Right"])))),
    }
}

/// Reads a field whose value is one of a few names.
fn choice<T: Copy>(source: Source, raw: Raw, field: &str, choices: &[(T, &str)]) -> Result<T, LevelError> {
    let word = bare(raw);
    match choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)) {
        Some(&(value, _)) => Ok(value),
        None if word.starts_with('"') => Err(source.blame(word, say!("error-quoted-choice", field))),
        None => {
            let names: Vec<&str> = choices.iter().map(|&(_, name)| name).collect();
            let (likely, all) = (nearest(word, names.iter().copied()), names.join(", "));
            Err(source.blame(word, say!("error-choice", field, word, likely, all)))
        }
    }
}

fn targets(source: Source, list: Raw) -> Result<Targets, LevelError> {
    let items: Vec<Raw> = source.parse(bare(list))?;
    let health =
        items.iter().map(|item| number(source, item, say!("number-health"), 1..=limits::HEALTH).map(|n| n as u8));
    Targets::new(health.collect::<Result<_, _>>()?)
        .map_err(|fault: TargetsFault| source.blame(bare(items.get(limits::TARGETS).unwrap_or(&list)), fault.phrase()))
}

fn number(source: Source, raw: Raw, what: Phrase, allowed: RangeInclusive<usize>) -> Result<usize, LevelError> {
    let text = bare(raw);
    if text.starts_with('"') {
        return Err(source.blame(text, say!("error-quoted-number", what)));
    }
    let (least, most) = (*allowed.start(), *allowed.end());
    ron::from_str(text)
        .ok()
        .filter(|number| allowed.contains(number))
        .ok_or_else(|| source.blame(text, say!("error-number", what, least, most, text)))
}
