//! The numbers that rate a level, and the difficulty that follows from these numbers. `check` and `generate` use this
//! difficulty. It says little about how hard a level is for a person, so players do not see it.

use std::cmp::Reverse;

use crate::{
    level::{Castle, Difficulty, Placement, Puzzle, Targets, TooLarge},
    mutalisk::Health,
    solver::{
        self, Progress,
        castle::{Limit, Planner, Solution, TooManyPositions, solve},
    },
};

/// Why a level has no difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    TooLarge(TooLarge),
    TooFewKills,
    TooManyShields,
    TooManyOptima,
    SpareDash,
    TooFewAttacks,
}

impl Unrated {
    fn first_failed(conditions: [(bool, Self); 3]) -> Option<Self> {
        conditions.into_iter().find(|&(is_met, _)| !is_met).map(|(_, reason)| reason)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Metrics {
    Castle(CastleMetrics),
    Mutalisk(MutaliskMetrics),
}

impl Metrics {
    pub async fn of(puzzle: &Puzzle, limit: Limit, progress: &Progress) -> Result<Self, TooManyPositions> {
        Ok(match puzzle {
            Puzzle::Castle(castle) => Self::Castle(CastleMetrics::of(castle, limit, progress).await?),
            Puzzle::Mutalisk(targets) => Self::Mutalisk(MutaliskMetrics::of(targets)),
        })
    }

    pub fn best(&self) -> usize {
        match self {
            Self::Castle(metrics) => metrics.solution.best(),
            Self::Mutalisk(metrics) => metrics.par,
        }
    }

    /// The difference between the score of greedy play and the optimum.
    pub fn shortfall(&self) -> usize {
        match self {
            Self::Castle(metrics) => metrics.shortfall,
            Self::Mutalisk(metrics) => metrics.shortfall,
        }
    }

    /// The difference between the score of the obvious play and the optimum. The obvious play is greedy play, unless
    /// the level has dashes.
    pub fn obvious_shortfall(&self) -> usize {
        match self {
            Self::Castle(metrics) => metrics.obvious_shortfall(),
            Self::Mutalisk(metrics) => metrics.shortfall,
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Castle(metrics) => metrics.difficulty(),
            Self::Mutalisk(metrics) => metrics.difficulty(),
        }
    }

    /// A sort key that orders levels of one kind from simple to tricky. It compares the difficulty first, then the
    /// number of dashes needed, then the shortfall of the obvious play. If all three are equal, the trickier level has
    /// fewer optimal placements, or less spare damage.
    pub fn trickiness(&self) -> impl Ord + Copy + Send + use<> {
        let (dashes, margin) = match self {
            Self::Castle(metrics) => (metrics.solution.dashes_needed(), metrics.solution.optimal()),
            Self::Mutalisk(metrics) => (0, metrics.spare as u64),
        };
        (self.difficulty(), dashes, self.obvious_shortfall(), Reverse(margin))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CastleMetrics {
    pub solution: Solution,
    pub shortfall: usize,
    /// Only for a level with dashes. Take the placements that are best when nobody dashes, and give them their best
    /// dashes. This is how far their best score is below the optimum.
    pub no_dash_shortfall: Option<usize>,
    /// The placement of the obvious play.
    pub obvious: Placement,
    /// The first condition for a rating that the level fails, if any. The conditions select puzzles that a person can
    /// solve by reasoning.
    pub failed_condition: Option<Unrated>,
}

impl CastleMetrics {
    pub async fn of(castle: &Castle, limit: Limit, progress: &Progress) -> Result<Self, TooManyPositions> {
        let (solution, planner) = solve(castle, limit, progress).await?;
        Ok(Self::of_solved(castle, solution, planner.as_ref()).await)
    }

    pub(super) async fn of_solved(castle: &Castle, solution: Solution, planner: Option<&Planner>) -> Self {
        let standing = planner.map(Planner::best_with_dashes_added);
        let no_dash_shortfall = standing.as_ref().map(|(_, score)| solution.best() - score);
        let (greedy, score) = solver::castle::greedy(castle).await;
        let (shortfall, obvious) = (solution.best() - score, standing.map_or(greedy, |(placement, _)| placement));
        let monsters = castle.horde().count();
        let unshielded = castle.horde().filter(|&monster| castle.toughness(monster) == 1).count();
        let conditions = [
            (solution.best() >= 6, Unrated::TooFewKills),
            (2 * unshielded > monsters, Unrated::TooManyShields),
            (solution.dashes_needed() == castle.dashes(), Unrated::SpareDash),
        ];
        let failed_condition =
            castle.check_is_small().err().map(Unrated::TooLarge).or(Unrated::first_failed(conditions));
        Self { solution, shortfall, no_dash_shortfall, obvious, failed_condition }
    }

    /// In a level with dashes, the obvious play is to place the archers as if there were no dashes. In other levels,
    /// the obvious play is greedy play.
    pub fn obvious_shortfall(&self) -> usize {
        self.no_dash_shortfall.unwrap_or(self.shortfall)
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        let dashes = self.solution.dashes_needed();
        match (self.solution.optimal(), self.obvious_shortfall()) {
            _ if self.failed_condition.is_some() => None,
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
pub struct MutaliskMetrics {
    pub par: usize,
    pub shortfall: usize,
    /// The spare damage: 13 × par, minus the total health.
    pub spare: usize,
    pub targets: usize,
    pub is_tunnel: bool,
}

impl MutaliskMetrics {
    pub fn of(targets: &Targets) -> Self {
        let health = Health::new(targets);
        let par = solver::mutalisk::par(&health);
        Self {
            par,
            shortfall: solver::mutalisk::greedy(&health).len() - par,
            spare: health.spare(par).unwrap_or_default(),
            targets: targets.health().len(),
            is_tunnel: targets.is_tunnel(),
        }
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        let (fewest_targets, most_spare) = if self.is_tunnel { (6, 4) } else { (5, 2) };
        match self.shortfall {
            1.. if self.targets >= fewest_targets && self.spare <= most_spare => Some(Difficulty::Hard),
            1.. => Some(Difficulty::Medium),
            0 => (self.par >= 3).then_some(Difficulty::Easy),
        }
    }
}
