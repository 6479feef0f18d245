//! New levels of a given difficulty.
//!
//! A seed must give the same level on every platform and in every release, since daily puzzles and
//! players' endless runs depend on it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{CastleFigures, Difficulty, MutaliskFigures, dice::Dice, remarks::remarks};
use crate::{
    level::{Archer, Castle, Level, Puzzle, Slot, Targets, Ties, Tile},
    solver::{Progress, pause},
    words::{Phrase, say},
};

/// Flips tried on one board before starting over with another.
const PATIENCE: usize = 250;
const PATIENCE_WITH_DASHES: usize = 80;

/// What is generated. Each has a daily puzzle, and endless runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mode {
    Castle,
    /// A castle level with dashes.
    Dashes,
    Mutalisk,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Castle, Self::Dashes, Self::Mutalisk];

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Castle => say!("castle"),
            Self::Dashes => say!("castle-with-dashes"),
            Self::Mutalisk => say!("mutalisk"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Castle => "castle",
            Self::Dashes => "dashes",
            Self::Mutalisk => "Mutalisk",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// Three alike archers, plain monsters and a whole wall; or three targets at most, where the
    /// difficulty allows that.
    pub classic: bool,
}

impl Recipe {
    /// `date` is the day as it is written, such as 20270101.
    pub fn daily(mode: Mode, date: u32) -> Self {
        Self { mode, difficulty: Difficulty::Hard, seed: date.into(), classic: false }
    }

    /// Rounds count from 0, and seeds from 1.
    pub fn endless(mode: Mode, difficulty: Difficulty, round: u64) -> Self {
        Self { mode, difficulty, seed: round.wrapping_add(1), classic: false }
    }
}

pub async fn generate(recipe: Recipe) -> Level {
    let mut dice = Dice::new(recipe.seed, recipe.difficulty as u64);
    let adjective = dice.pick(&[
        "Ashen", "Crooked", "Silent", "Amber", "Hollow", "Bitter", "Misty", "Iron", "Last", "Red", "Cold", "Lost",
    ]);
    let (place, puzzle) = match recipe.mode {
        Mode::Castle => (
            dice.pick(&["Ford", "Gate", "Moor", "Pass", "Keep", "Marsh", "Ridge", "Vale", "Watch", "Heath", "Bridge"]),
            Puzzle::Castle(castle(&mut dice, recipe).await),
        ),
        Mode::Dashes => (
            dice.pick(&["Run", "Chase", "Relay", "Errand", "Rampart", "Sally", "Parapet", "Alarm"]),
            Puzzle::Castle(castle(&mut dice, recipe).await),
        ),
        Mode::Mutalisk => (
            dice.pick(&["Quarry", "Seam", "Pit", "Lode", "Dig", "Shaft", "Crater"]),
            Puzzle::Mutalisk(targets(&mut dice, recipe).await),
        ),
    };
    Level::new(format!("{adjective} {place}"), puzzle)
}

/// Random boards are mostly dull, so this flips single cells and keeps the flips that help.
async fn castle(dice: &mut Dice, recipe: Recipe) -> Castle {
    let progress = Progress::default();
    // With dashes there is more to hold in mind, so a board has few monsters, and few that par lets go.
    let clutter = |castle: &Castle, figures: &CastleFigures| match (castle.dashes(), castle.monsters().count()) {
        (0, _) => 0,
        (_, monsters) => monsters.saturating_sub(14) + monsters.saturating_sub(figures.solution.best() + 1),
    };
    let promise = |castle: &Castle, figures: &CastleFigures| {
        let wanted = recipe.difficulty as usize;
        let fooled = wanted - figures.obvious_shortfall().abs_diff(wanted).min(wanted);
        (
            Reverse(clutter(castle, figures)),
            figures.unreasonable.is_none(),
            figures.solution.dashes_needed(),
            fooled,
            Reverse(figures.solution.optimal()),
        )
    };
    loop {
        let start = if recipe.mode == Mode::Dashes { raid(dice, recipe) } else { formation(dice, recipe) };
        let Some(mut castle) = start else { continue };
        let mut figures = CastleFigures::of(&castle, &progress).await;
        for _ in 0..if recipe.mode == Mode::Dashes { PATIENCE_WITH_DASHES } else { PATIENCE } {
            if figures.difficulty() == Some(recipe.difficulty) && clutter(&castle, &figures) == 0 {
                if remarks(&castle, &figures, &progress).await.is_empty() {
                    return castle;
                }
                break;
            }
            let (row, column) = (dice.roll(0, castle.rows() - 1), dice.roll(0, castle.columns() - 1));
            let other = if castle.field()[row][column] == Tile::Empty { Tile::PLAIN_MONSTER } else { Tile::Empty };
            let Ok(flipped) = castle.edited(|field, _, _| field[row][column] = other) else { continue };
            let flipped_figures = CastleFigures::of(&flipped, &progress).await;
            if promise(&flipped, &flipped_figures) >= promise(&castle, &figures) {
                (castle, figures) = (flipped, flipped_figures);
            }
        }
    }
}

/// A board to start from: a marching order, a roster and a wall.
fn formation(dice: &mut Dice, recipe: Recipe) -> Option<Castle> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (dice.roll(4 + size, 6 + size), dice.roll(7 + size, 9 + size));
    let shielded = !recipe.classic && dice.chance(35);
    let (shape, middle) = (dice.roll(0, 5), dice.roll(2, columns - 3));
    let in_shape = |row: usize, column: usize| match shape {
        0 => (row + column.abs_diff(middle)).is_multiple_of(3), // wedges
        1 => row.is_multiple_of(2) && column.abs_diff(middle) != 1, // ranks
        2 => (column + middle).is_multiple_of(3),               // files
        3 => (row + column + middle) % 4 == 1,                  // echelons
        4 => column.abs_diff(middle) + row.abs_diff(rows / 2) <= 3 && (row + column).is_multiple_of(2), // a diamond
        _ => column.min(columns - 1 - column) == row % 3,       // pincers
    };
    let mut monster = |row, column| match dice.chance(if in_shape(row, column) { 85 } else { 5 }) {
        true if shielded && dice.chance(20) => Tile::Monster { toughness: 2 },
        true => Tile::PLAIN_MONSTER,
        false => Tile::Empty,
    };
    let field = (0..rows).map(|row| (0..columns).map(|column| monster(row, column)).collect()).collect();

    let mut roster = vec![Archer::with_range(dice.roll(2, 3)); 3];
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic {
        let ranges: &[usize] = dice.pick(&[
            &[2, 2, 2][..],
            &[3, 3, 3],
            &[2, 2, 4],
            &[1, 2, 3],
            &[2, 3, 5],
            &[2, 4],
            &[1, 1, 3, 3],
            &[2, 2, 2, 3],
        ]);
        roster = ranges.iter().map(|&range| Archer::with_range(range)).collect();
        if dice.chance(30) {
            roster.last_mut()?.ties = Ties::Right;
        }
        for _ in 0..dice.pick(&[0, 0, 1, 2]) {
            wall[dice.roll(0, columns - 1)] = Slot::Broken;
        }
    }
    Castle::new(field, wall, roster).ok()
}

/// A board to start from, for dashes. They matter where bows are short and few, and monsters come in waves.
fn raid(dice: &mut Dice, recipe: Recipe) -> Option<Castle> {
    let size = recipe.difficulty as usize;
    let (rows, columns) = (dice.roll(6 + size, 8 + size), dice.roll(6, 8));
    let ranges: &[usize] = match recipe.classic {
        true => dice.pick(&[&[1, 1, 1], &[1, 1, 1], &[2, 2, 2]]),
        false => dice.pick(&[&[2, 2][..], &[1, 2], &[1, 2], &[1, 3], &[2, 3], &[1, 1, 2]]),
    };
    let mut field = vec![vec![Tile::Empty; columns]; rows];
    let mut centre = dice.roll(0, columns - 1);
    for row in &mut field {
        if dice.chance(35) {
            centre = dice.roll(0, columns - 1);
        }
        for (column, tile) in row.iter_mut().enumerate() {
            if dice.chance(if column.abs_diff(centre) <= 1 { 35 } else { 7 }) {
                *tile = Tile::PLAIN_MONSTER;
            }
        }
    }
    let mut wall = vec![Slot::Open; columns];
    if !recipe.classic && dice.chance(30) {
        wall[dice.roll(0, columns - 1)] = Slot::Broken;
    }
    let dashes = dice.pick([&[1][..], &[1, 2], &[2, 2, 3]][size]);
    Castle::new(field, wall, ranges.iter().map(|&range| Archer::with_range(range)).collect())
        .ok()?
        .with_dashes(dashes)
        .ok()
}

async fn targets(dice: &mut Dice, recipe: Recipe) -> Targets {
    loop {
        let count = match recipe.difficulty {
            Difficulty::Hard => dice.roll(5, 7),
            _ if recipe.classic => 3,
            _ => dice.roll(3, 5),
        };
        let health = (0..count).map(|_| dice.roll(2, 24) as u8).collect();
        if let Ok(targets) = Targets::new(health)
            && MutaliskFigures::of(&targets).difficulty() == Some(recipe.difficulty)
        {
            return targets;
        }
        pause().await;
    }
}
