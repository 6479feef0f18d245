//! Reads RON into a valid level, or into an error that points at its cause.

use std::ops::RangeInclusive;

use super::{
    Archer, Castle, CastleError, Difficulty, Lesson, Level, LevelError, Puzzle, Scenery, Slot, Targets, TargetsError,
    Ties, Tile,
    file_names::default_name,
    limits,
    scan::code_of,
    source::Source,
    syntax::{GroupSyntax, LevelSyntax, Raw, either, nearest, trimmed},
};
use crate::words::{Phrase, say};

impl Level {
    /// Reads RON. `origin` is the file's path. Errors show the path, and its stem is the level's default name.
    pub fn from_ron(origin: &str, text: &str) -> Result<Self, LevelError> {
        // If lines end with only a carriage return, the first comment hides the rest of the file. Any other error
        // message would then be misleading.
        let explain_line_endings = |error| match text.find('\r') {
            Some(offset) if !text.contains('\n') && text.contains("//") => {
                LevelError::at(origin, text, offset, say!("error-bare-return"))
            }
            _ => error,
        };
        let code = code_of(origin, text).map_err(explain_line_endings)?;
        let source = Source { origin, text, code: &code };
        if code.trim().is_empty() {
            let cause = say!("error-no-level");
            return Err(explain_line_endings(source.error_at(&code, cause)));
        }
        let syntax = source.parse(&code).map_err(explain_line_endings)?;
        let (LevelSyntax::Castle { name, brief, lesson, difficulty, answer, .. }
        | LevelSyntax::Mutalisk { name, brief, lesson, difficulty, answer, .. }) = syntax;
        let (scenery, puzzle) = match syntax {
            LevelSyntax::Castle { archers, field, wall, dashes, scenery, .. } => {
                (scenery, Puzzle::Castle(castle(source, archers, field, wall, dashes)?))
            }
            LevelSyntax::Mutalisk { targets: list, tunnel, .. } => {
                (None, Puzzle::Mutalisk(targets(source, list, tunnel)?))
            }
        };
        let difficulties = Difficulty::ALL.map(|difficulty| (difficulty, difficulty.name()));
        let sceneries = Scenery::ALL.map(|scenery| (scenery, scenery.name()));
        let string_in = |raw: Option<Raw>| raw.map(|raw| source.parse::<String>(trimmed(raw))).transpose();
        Ok(Self {
            name: string_in(name)?.unwrap_or_else(|| default_name(origin)),
            brief: string_in(brief)?.unwrap_or_default(),
            scenery: scenery.map(|raw| choice(source, raw, "scenery", &sceneries)).transpose()?.unwrap_or_default(),
            lesson: lesson.map(|raw| choice(source, raw, "lesson", Lesson::all_of(puzzle.kind()))).transpose()?,
            difficulty: difficulty.map(|raw| choice(source, raw, "difficulty", &difficulties)).transpose()?,
            answer: string_in(answer)?,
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
    let rows: Vec<Raw> = source.parse(trimmed(field))?;
    let cells = rows.iter().map(|row| read_symbols(source, row, Tile::from_symbol, say!("marks-of-row")));
    let cells: Vec<_> = cells.collect::<Result<_, _>>()?;
    let slots = match wall {
        Some(wall) => read_symbols(source, wall, slot, say!("marks-of-wall"))?,
        None => vec![Slot::Open; cells.first().map_or(0, Vec::len)],
    };
    let dash_count =
        dashes.map_or(Ok(0), |dashes| number(source, dashes, say!("number-of-dashes"), 0..=limits::DASHES))?;
    Castle::new(cells, slots, roster).and_then(|castle| castle.with_dashes(dash_count)).map_err(|fault| {
        let wrong_value = match fault {
            CastleError::Rows(_) | CastleError::Toughness => rows.get(limits::ROWS).copied().unwrap_or(field),
            CastleError::Columns(_) => rows[0],
            CastleError::RaggedRow { row, .. } => rows[row],
            CastleError::WallWidth { .. } | CastleError::NoRoom { .. } => wall.unwrap_or(archers),
            CastleError::Archers(_) | CastleError::Range | CastleError::Placements(_) => archers,
            CastleError::Dashes(_) | CastleError::TooLargeForDashes { .. } => dashes.unwrap_or(field),
        };
        source.error_at(trimmed(wrong_value), fault.phrase())
    })
}

fn slot(symbol: char) -> Option<Slot> {
    match symbol {
        '.' => Some(Slot::Open),
        '#' => Some(Slot::Broken),
        _ => None,
    }
}

/// Reads a string in which each character is one symbol. `legend` tells the player which symbols are allowed.
fn read_symbols<T>(
    source: Source,
    raw: Raw,
    read: fn(char) -> Option<T>,
    legend: Phrase,
) -> Result<Vec<T>, LevelError> {
    let literal = trimmed(raw);
    let text: String = source.parse(literal)?;
    let unknown = |offset: usize, symbol: char| {
        // A string with escapes is not found in its literal. The error then points at the start of the literal.
        let start = literal.find(&format!("\"{text}")).map_or(0, |quote| quote + 1 + offset);
        let cause = match symbol.is_whitespace() {
            true => say!("error-space", legend = legend.clone()),
            false => say!("error-mark", mark = format!("{symbol:?}"), legend = legend.clone()),
        };
        source.error_at(&literal[start..], cause)
    };
    text.char_indices().map(|(offset, symbol)| read(symbol).ok_or_else(|| unknown(offset, symbol))).collect()
}

fn roster(source: Source, archers: Raw) -> Result<Vec<Archer>, LevelError> {
    let mut roster = Vec::new();
    for raw in source.parse::<Vec<Raw>>(trimmed(archers))? {
        let (count, archer) = group(source, raw)?;
        roster.extend(std::iter::repeat_n(archer, count));
    }
    Ok(roster)
}

pub(super) fn group(source: Source, raw: Raw) -> Result<(usize, Archer), LevelError> {
    let group: GroupSyntax = source.parse(trimmed(raw))?;
    let count =
        group.count.map_or(Ok(1), |count| number(source, count, say!("number-of-archers"), 1..=limits::ARCHERS))?;
    let range = number(source, group.range, say!("number-range"), 1..=limits::RANGE)?;
    let ties = group.ties.map_or(Ok(Ties::Left), |side| ties(source, side))?;
    Ok((count, Archer { range, ties }))
}

fn ties(source: Source, raw: Raw) -> Result<Ties, LevelError> {
    match trimmed(raw) {
        "Left" | "left" => Ok(Ties::Left),
        "Right" | "right" => Ok(Ties::Right),
        word if word.starts_with('"') => Err(source.error_at(word, say!("error-quoted-side"))),
        word => Err(source.error_at(word, say!("error-word", word, known = either(["Left", "Right"])))),
    }
}

/// Reads a field whose value is one of a few names.
fn choice<T: Copy>(source: Source, raw: Raw, field: &str, choices: &[(T, &str)]) -> Result<T, LevelError> {
    let word = trimmed(raw);
    match choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)) {
        Some(&(value, _)) => Ok(value),
        None if word.starts_with('"') => Err(source.error_at(word, say!("error-quoted-choice", field))),
        None => {
            let names: Vec<&str> = choices.iter().map(|&(_, name)| name).collect();
            let (likely, all) = (nearest(word, names.iter().copied()), names.join(", "));
            Err(source.error_at(word, say!("error-choice", field, word, likely, all)))
        }
    }
}

fn targets(source: Source, list: Raw, tunnel: Option<Raw>) -> Result<Targets, LevelError> {
    let items: Vec<Raw> = source.parse(trimmed(list))?;
    let health =
        items.iter().map(|item| number(source, item, say!("number-health"), 1..=limits::HEALTH).map(|n| n as u8));
    let is_tunnel = match tunnel.map(trimmed) {
        None | Some("false") => false,
        Some("true") => true,
        Some(text) => return Err(source.error_at(text, say!("error-tunnel", text))),
    };
    Targets::new(health.collect::<Result<_, _>>()?).and_then(|targets| targets.with_tunnel(is_tunnel)).map_err(
        |fault| {
            let wrong_value = match fault {
                TargetsError::Count(_) => items.get(limits::TARGETS).copied().unwrap_or(list),
                TargetsError::TunnelCount(_) => items[limits::tunnel::TARGETS],
                TargetsError::Health { .. } | TargetsError::TunnelHealth(_) => list,
            };
            source.error_at(trimmed(wrong_value), fault.phrase())
        },
    )
}

fn number(source: Source, raw: Raw, what: Phrase, allowed: RangeInclusive<usize>) -> Result<usize, LevelError> {
    let text = trimmed(raw);
    if text.starts_with('"') {
        return Err(source.error_at(text, say!("error-quoted-number", what)));
    }
    let (least, most) = (*allowed.start(), *allowed.end());
    ron::from_str(text)
        .ok()
        .filter(|number| allowed.contains(number))
        .ok_or_else(|| source.error_at(text, say!("error-number", what, least, most, text)))
}
