//! New levels of a given difficulty.
//!
//! A seed must give the same level on every platform and in every release, since daily puzzles and
//! players' endless runs depend on it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    CastleMetrics, MutaliskMetrics, deducible,
    extras::Extras,
    random::Random,
    review::remarks,
    starts::{formation, waves},
};
use crate::{
    level::{Castle, Difficulty, Level, Puzzle, Targets, Tile},
    mutalisk::{Attack, Health},
    solver::{Progress, castle::Limit, mutalisk::plan, pause},
    words::{Phrase, say},
};

/// How many cell flips are tried on one board before the generator starts again with a new board.
const MAX_FLIPS: usize = 250;
const MAX_FLIPS_WITH_DASHES: usize = 80;
const CASTLE_PLACES: &[&str] =
    &["Ford", "Gate", "Moor", "Pass", "Keep", "Marsh", "Ridge", "Vale", "Watch", "Heath", "Bridge"];
const RAID_PLACES: &[&str] = &["Quarry", "Seam", "Pit", "Lode", "Dig", "Shaft", "Crater"];

/// The kind of level to generate. Each mode has endless runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mode {
    /// A castle level that can be reasoned out from its clues.
    Deducible,
    /// A castle level that may take some trying.
    Castle,
    /// A castle level with dashes.
    Dashes,
    Mutalisk,
    /// A deducible castle level with both sheep and kegs.
    SheepAndKegs,
    Tunnel,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Deducible, Self::Castle, Self::Dashes, Self::SheepAndKegs, Self::Tunnel, Self::Mutalisk];
    /// The modes that have a daily puzzle. The date decides which rules that puzzle has.
    pub const DAILY: [Self; 3] = [Self::Castle, Self::Dashes, Self::Mutalisk];

    /// The mode of a daily puzzle of this kind.
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Castle(castle) if castle.has_dashes() => Self::Dashes,
            Puzzle::Castle(_) => Self::Castle,
            Puzzle::Mutalisk(_) => Self::Mutalisk,
        }
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Deducible | Self::Castle => say!("castle"),
            Self::Dashes => say!("castle-with-dashes"),
            Self::Mutalisk => say!("mutalisk"),
            Self::SheepAndKegs => say!("sheep-and-kegs"),
            Self::Tunnel => say!("tunnel"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Deducible => "deducible",
            Self::Castle => "castle",
            Self::Dashes => "dashes",
            Self::Mutalisk => "Mutalisk",
            Self::SheepAndKegs => "sheep",
            Self::Tunnel => "tunnel",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// A classic castle level has three identical archers, no shields and no broken slots. A classic Mutalisk level has
    /// three targets, unless it is hard.
    pub classic: bool,
    pub extras: Extras,
}

impl Recipe {
    pub fn new(mode: Mode, difficulty: Difficulty, seed: u64) -> Self {
        let has_extras = mode == Mode::SheepAndKegs;
        Self { mode, difficulty, seed, classic: false, extras: Extras { sheep: has_extras, kegs: has_extras } }
    }

    /// Rounds count from 0, and seeds from 1.
    pub fn endless(mode: Mode, difficulty: Difficulty, round: u64) -> Self {
        Self::new(mode, difficulty, round.wrapping_add(1))
    }
}

pub async fn generate(recipe: Recipe) -> Level {
    let mut random = Random::new(recipe.seed, recipe.difficulty as u64);
    let adjective = random.pick(&[
        "Ashen", "Crooked", "Silent", "Amber", "Hollow", "Bitter", "Misty", "Iron", "Last", "Red", "Cold", "Lost",
    ]);
    let (place, puzzle) = match recipe.mode {
        Mode::Deducible | Mode::SheepAndKegs => {
            (random.pick(CASTLE_PLACES), Puzzle::Castle(deducible::generate(&mut random, recipe).await))
        }
        Mode::Castle => (random.pick(CASTLE_PLACES), Puzzle::Castle(castle(&mut random, recipe).await)),
        Mode::Dashes => (
            random.pick(&["Run", "Chase", "Relay", "Errand", "Rampart", "Sally", "Parapet", "Alarm"]),
            Puzzle::Castle(castle(&mut random, recipe).await),
        ),
        Mode::Mutalisk => (random.pick(RAID_PLACES), Puzzle::Mutalisk(targets(&mut random, recipe).await)),
        Mode::Tunnel => (random.pick(RAID_PLACES), Puzzle::Mutalisk(tunnel(&mut random, recipe).await)),
    };
    Level::new(format!("{adjective} {place}"), puzzle)
}

/// Most random boards are poor puzzles. So this function flips one cell at a time between empty and monster, and keeps
/// each flip that does not make the board worse.
async fn castle(random: &mut Random, recipe: Recipe) -> Castle {
    let progress = Progress::default();
    // Dashes give the player more to think about. So a board with dashes must have few monsters, and par must let few
    // of them through.
    let excess = |castle: &Castle, metrics: &CastleMetrics| match (castle.dashes(), castle.horde().count()) {
        (0, _) => 0,
        (_, monsters) => monsters.saturating_sub(14) + monsters.saturating_sub(metrics.solution.best() + 1),
    };
    let fitness = |castle: &Castle, metrics: &CastleMetrics| {
        let wanted = recipe.difficulty as usize;
        let shortfall_match = wanted - metrics.obvious_shortfall().abs_diff(wanted).min(wanted);
        (
            Reverse(excess(castle, metrics)),
            metrics.failed_condition.is_none(),
            metrics.solution.dashes_needed(),
            shortfall_match,
            Reverse(metrics.solution.optimal()),
        )
    };
    loop {
        let start = if recipe.mode == Mode::Dashes { waves(random, recipe) } else { formation(random, recipe) };
        let Some(mut castle) = start.map(|castle| recipe.extras.scattered_on(castle, random)) else { continue };
        let mut metrics = figures_of(&castle).await;
        for _ in 0..if recipe.mode == Mode::Dashes { MAX_FLIPS_WITH_DASHES } else { MAX_FLIPS } {
            if metrics.difficulty() == Some(recipe.difficulty) && excess(&castle, &metrics) == 0 {
                if remarks(&castle, &metrics, Limit::NONE, &progress).await.is_empty()
                    && recipe.extras.matter_in(&castle, &metrics.solution).await
                {
                    return castle;
                }
                break;
            }
            let (row, column) = (random.between(0, castle.rows() - 1), random.between(0, castle.columns() - 1));
            let new_tile = match castle.field()[row][column] {
                Tile::Empty => recipe.extras.pick(random).unwrap_or(Tile::PLAIN_MONSTER),
                _ => Tile::Empty,
            };
            let Ok(flipped) = castle.edited(|field, _, _| field[row][column] = new_tile) else { continue };
            let flipped_figures = figures_of(&flipped).await;
            if fitness(&flipped, &flipped_figures) >= fitness(&castle, &metrics) {
                (castle, metrics) = (flipped, flipped_figures);
            }
        }
    }
}

/// The level that a seed gives must not depend on the solver's limit. Generated boards are far below the limit anyway.
async fn figures_of(castle: &Castle) -> CastleMetrics {
    CastleMetrics::of(castle, Limit::NONE, &Progress::default()).await.expect("there is no limit to pass")
}

async fn targets(random: &mut Random, recipe: Recipe) -> Targets {
    loop {
        let count = match recipe.difficulty {
            Difficulty::Hard => random.between(5, 7),
            _ if recipe.classic => 3,
            _ => random.between(3, 5),
        };
        let health = (0..count).map(|_| random.between(2, 24) as u8).collect();
        if let Ok(targets) = Targets::new(health)
            && MutaliskMetrics::of(&targets).difficulty() == Some(recipe.difficulty)
        {
            return targets;
        }
        pause().await;
    }
}

/// Only an easy tunnel may have a best plan that crosses no gap.
async fn tunnel(random: &mut Random, recipe: Recipe) -> Targets {
    loop {
        let size = recipe.difficulty as usize;
        let health = (0..random.between(4 + size, 5 + size)).map(|_| random.between(1, 14) as u8).collect();
        if let Ok(targets) = Targets::new(health).and_then(|targets| targets.with_tunnel(true))
            && MutaliskMetrics::of(&targets).difficulty() == Some(recipe.difficulty)
            && (recipe.difficulty == Difficulty::Easy || plan(&Health::new(&targets)).iter().any(Attack::crosses_a_gap))
        {
            return targets;
        }
        pause().await;
    }
}
