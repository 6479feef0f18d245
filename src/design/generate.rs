//! New levels of a given difficulty.
//!
//! A seed must give the same level on every platform and in every release, since daily puzzles and
//! players' endless runs depend on it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::starts::{formation, waves};
use super::{CastleFigures, Difficulty, MutaliskFigures, dice::Dice, remarks::remarks};
use crate::{
    level::{Castle, Level, Puzzle, Targets, Tile},
    solver::{Progress, castle::Limit, pause},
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

    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Castle(castle) if castle.has_dashes() => Self::Dashes,
            Puzzle::Castle(_) => Self::Castle,
            Puzzle::Mutalisk(_) => Self::Mutalisk,
        }
    }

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
        let start = if recipe.mode == Mode::Dashes { waves(dice, recipe) } else { formation(dice, recipe) };
        let Some(mut castle) = start else { continue };
        let mut figures = figures_of(&castle).await;
        for _ in 0..if recipe.mode == Mode::Dashes { PATIENCE_WITH_DASHES } else { PATIENCE } {
            if figures.difficulty() == Some(recipe.difficulty) && clutter(&castle, &figures) == 0 {
                if remarks(&castle, &figures, Limit::NONE, &progress).await.is_empty() {
                    return castle;
                }
                break;
            }
            let (row, column) = (dice.roll(0, castle.rows() - 1), dice.roll(0, castle.columns() - 1));
            let other = if castle.field()[row][column] == Tile::Empty { Tile::PLAIN_MONSTER } else { Tile::Empty };
            let Ok(flipped) = castle.edited(|field, _, _| field[row][column] = other) else { continue };
            let flipped_figures = figures_of(&flipped).await;
            if promise(&flipped, &flipped_figures) >= promise(&castle, &figures) {
                (castle, figures) = (flipped, flipped_figures);
            }
        }
    }
}

/// What a seed means must not depend on the solver's limit. Generated boards are far below it anyway.
async fn figures_of(castle: &Castle) -> CastleFigures {
    CastleFigures::of(castle, Limit::NONE, &Progress::default()).await.expect("there is no limit to pass")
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
