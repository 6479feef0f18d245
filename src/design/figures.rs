//! The numbers that grade a level, and the difficulty they add up to.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    level::{Castle, Placement, Puzzle, Targets},
    mutalisk::Health,
    solver::{
        self, Progress,
        castle::{Solution, solve_keeping_planner},
    },
    words::{Phrase, say},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// A level that meets no difficulty is *unrated*.
    pub fn name(difficulty: Option<Self>) -> &'static str {
        match difficulty {
            None => "unrated",
            Some(Self::Easy) => "easy",
            Some(Self::Medium) => "medium",
            Some(Self::Hard) => "hard",
        }
    }

    pub fn phrase(difficulty: Option<Self>) -> Phrase {
        say!("difficulty", name = Self::name(difficulty))
    }
}

/// Why a level has no difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    TooManyRows,
    TooManyMonsters,
    TooManyPlacements,
    TooFewKills,
    TooManyShields,
    TooManyOptima,
    SpareDash,
    TooFewAttacks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figures {
    Castle(CastleFigures),
    Mutalisk(MutaliskFigures),
}

impl Figures {
    pub async fn of(puzzle: &Puzzle, progress: &Progress) -> Self {
        match puzzle {
            Puzzle::Castle(castle) => Self::Castle(CastleFigures::of(castle, progress).await),
            Puzzle::Mutalisk(targets) => Self::Mutalisk(MutaliskFigures::of(targets)),
        }
    }

    pub fn best(&self) -> usize {
        match self {
            Self::Castle(figures) => figures.solution.best(),
            Self::Mutalisk(figures) => figures.par,
        }
    }

    /// How far greedy play ends from the optimum.
    pub fn shortfall(&self) -> usize {
        match self {
            Self::Castle(figures) => figures.shortfall,
            Self::Mutalisk(figures) => figures.shortfall,
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Castle(figures) => figures.difficulty(),
            Self::Mutalisk(figures) => figures.difficulty(),
        }
    }

    /// Orders levels of one kind from plain to tricky. Within a difficulty, a level is trickier for needing more
    /// dashes, then for fooling the obvious play by more, and then for having fewer optima or less damage to spare.
    pub fn trickiness(&self) -> impl Ord + Copy + Send + use<> {
        let (dashes, fooled_by, slack) = match self {
            Self::Castle(figures) => {
                (figures.solution.dashes_needed(), figures.obvious_shortfall(), figures.solution.optimal())
            }
            Self::Mutalisk(figures) => (0, figures.shortfall, figures.spare as u64),
        };
        (self.difficulty(), dashes, fooled_by, Reverse(slack))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CastleFigures {
    pub solution: Solution,
    pub shortfall: usize,
    /// With dashes: how far below the optimum the placements stay that are the best without any.
    pub standing_shortfall: Option<usize>,
    /// Where the obvious play stands.
    pub obvious: Placement,
    /// Why this is no puzzle that a person can reason out, if it is not.
    pub unreasonable: Option<Unrated>,
}

impl CastleFigures {
    pub async fn of(castle: &Castle, progress: &Progress) -> Self {
        let (solution, planner) = solve_keeping_planner(castle, &Placement::empty(castle).into(), progress).await;
        let standing = planner.map(|planner| planner.best_from_standing());
        let standing_shortfall = standing.as_ref().map(|(_, kills)| solution.best() - kills);
        let (greedy, kills) = solver::castle::greedy(castle).await;
        let (shortfall, obvious) = (solution.best() - kills, standing.map_or(greedy, |(placement, _)| placement));
        let monsters = castle.monsters().count();
        let plain = castle.monsters().filter(|&monster| castle.toughness(monster) == 1).count();
        let conditions = [
            (castle.rows() <= 12, Unrated::TooManyRows),
            (monsters <= 30, Unrated::TooManyMonsters),
            (castle.placements() <= 30_000, Unrated::TooManyPlacements),
            (solution.best() >= 6, Unrated::TooFewKills),
            (2 * plain > monsters, Unrated::TooManyShields),
            (solution.dashes_needed() == castle.dashes(), Unrated::SpareDash),
        ];
        let unreasonable = conditions.iter().find(|(met, _)| !met).map(|&(_, why)| why);
        Self { solution, shortfall, standing_shortfall, obvious, unreasonable }
    }

    /// With dashes, the obvious play is to place as if there were none. Without, it is greedy.
    pub fn obvious_shortfall(&self) -> usize {
        self.standing_shortfall.unwrap_or(self.shortfall)
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        let dashes = self.solution.dashes_needed();
        match (self.solution.optimal(), self.obvious_shortfall()) {
            _ if self.unreasonable.is_some() => None,
            (1, 1..) if dashes >= 2 => Some(Difficulty::Hard),
            (_, 1..) if dashes >= 1 => Some(Difficulty::Medium),
            _ if dashes >= 1 => Some(Difficulty::Easy),
            (1, 2..) => Some(Difficulty::Hard),
            (1 | 2, 1..) => Some(Difficulty::Medium),
            (optimal, _) if 20 * optimal <= self.solution.placements() => Some(Difficulty::Easy),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MutaliskFigures {
    pub par: usize,
    pub shortfall: usize,
    /// 13 × par, less the total health.
    pub spare: usize,
    pub targets: usize,
}

impl MutaliskFigures {
    pub fn of(targets: &Targets) -> Self {
        let health = Health::new(targets);
        let par = solver::mutalisk::par(&health);
        Self {
            par,
            shortfall: solver::mutalisk::greedy(&health).len() - par,
            spare: health.spare(par).unwrap_or_default(),
            targets: targets.health().len(),
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        match self.shortfall {
            1.. if self.targets >= 5 && self.spare <= 2 => Some(Difficulty::Hard),
            1.. => Some(Difficulty::Medium),
            0 => (self.par >= 3).then_some(Difficulty::Easy),
        }
    }
}
