//! The castle solvers. Without dashes, every placement's battle is fought, a block of them at a time, one to a bit.
//! With dashes, a [`Planner`] values every position.

mod aim_lists;
mod blocks;
mod catalogue;
mod crew;
mod dashes;
mod greedy;
mod kernel;
mod lanes;
mod optima;
mod search;
mod spare;
mod tally;

pub use catalogue::Catalogue;
pub use crew::Hardware;
pub use dashes::{Limit, Planner, TooManyPositions};
pub use greedy::{Scorer, greedy, score};
pub use optima::Optima;
pub use search::solve_on;
pub use spare::spare_archers;

use super::Progress;
use crate::level::{Castle, MonsterId, Placement, Plan};

/// Only a level with dashes has a planner, which answers later questions, and only such a level can pass the limit.
pub async fn solve(
    castle: &Castle,
    limit: Limit,
    progress: &Progress,
) -> Result<(Solution, Option<Planner>), TooManyPositions> {
    let nobody = Placement::empty(castle);
    Ok(match Planner::of(castle, limit, progress).await? {
        Some(planner) => (planner.solution(&nobody.into()), Some(planner)),
        None => (solve_standing(castle, &nobody, progress).await, None),
    })
}

/// Solves without dashes, choosing an optimum that leaves as many archers as possible where `near` has them.
pub async fn solve_standing(castle: &Castle, near: &Placement, progress: &Progress) -> Solution {
    solve_on(Hardware::detect(), castle, near, progress).await
}

/// What solving a level tells. A placement's *best* is the most that a plan which starts from it kills.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// An optimal one: the nearest to a starting point if one was given, and otherwise one with the fewest dashes.
    pub plan: Plan,
    /// Entry `k` counts the placements whose best is `k` kills, from 0 to the optimum.
    pub histogram: Vec<u64>,
    /// For each column, the best with an archer starting there; `None` where the wall is broken.
    pub best_by_slot: Vec<Option<usize>>,
    /// The optimum with no dashes, with one, and so on up to the level's own.
    pub best_by_dashes: Vec<usize>,
    /// The monsters that no plan kills, in reading order.
    pub never_killed: Vec<MonsterId>,
    /// On a level without dashes.
    pub optima: Option<Optima>,
}

impl Solution {
    pub fn best(&self) -> usize {
        self.histogram.len() - 1
    }

    /// The fewest dashes that reach the optimum.
    pub fn dashes_needed(&self) -> usize {
        self.best_by_dashes.partition_point(|&best| best < self.best())
    }

    pub fn placements(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// How many placements reach the optimum.
    pub fn optimal(&self) -> u64 {
        self.histogram[self.best()]
    }

    pub fn better_than(&self, kills: usize) -> u64 {
        self.histogram.iter().skip(kills + 1).sum()
    }

    pub fn worse_than(&self, kills: usize) -> u64 {
        self.histogram.iter().take(kills).sum()
    }
}
