//! The castle solvers. Without dashes, the solver fights the battle of every placement. It fights a block of placements
//! at a time, with one bit for each placement. With dashes, a [`Planner`] computes the value of every position.

mod aim_lists;
mod blocks;
mod catalogue;
mod clues;
mod dashes;
mod greedy;
mod hardware;
mod kegs;
mod kernel;
mod lanes;
mod optima;
mod placements;
mod search;
mod spare;
mod tally;

pub use catalogue::Catalogue;
pub use clues::{Clue, Clues, Deduction, LARGEST_CROWD, MOST_CANDIDATES, NoClues, Sieve, UsefulSlot};
pub use dashes::{Limit, Planner, TooManyPositions};
pub use greedy::{Scorer, greedy, score};
pub use hardware::Hardware;
pub use optima::Optima;
pub use search::solve_on;
pub use spare::spare_archers;

use super::Progress;
use crate::level::{Castle, MonsterId, Placement, Plan};

/// Solves a level. A level with dashes also gets a planner, which answers later questions about the level. Only a level
/// with dashes can exceed the limit.
pub async fn solve(
    castle: &Castle,
    limit: Limit,
    progress: &Progress,
) -> Result<(Solution, Option<Planner>), TooManyPositions> {
    let empty = Placement::empty(castle);
    Ok(match Planner::of(castle, limit, progress).await? {
        Some(planner) => (planner.solution(&empty.into()), Some(planner)),
        None => (solve_without_dashes(castle, &empty, progress).await, None),
    })
}

/// Solves without dashes. Of the optimal placements, it chooses one that moves the fewest archers from `near`.
pub async fn solve_without_dashes(castle: &Castle, near: &Placement, progress: &Progress) -> Solution {
    solve_on(Hardware::detect(), castle, near, progress).await
}

/// The result of solving a level. A placement's *best* is the highest score of any plan that starts from that placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// An optimal plan. It is the nearest to the starting plan, if one was given. Otherwise it has the fewest dashes.
    pub plan: Plan,
    /// Entry `k` counts the placements whose best is `k`, from 0 to the optimum.
    pub histogram: Vec<u64>,
    /// For each column, the highest score when an archer starts there. `None` where the wall is broken.
    pub best_by_slot: Vec<Option<usize>>,
    /// The optimum with no dashes, with one dash, and so on up to the level's number of dashes.
    pub best_by_dashes: Vec<usize>,
    /// The monsters that no plan kills, and the sheep that bolt in no plan, in reading order.
    pub never_killed: Vec<MonsterId>,
    /// All optimal placements. `None` if the level was solved with dashes.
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

    pub fn better_than(&self, score: usize) -> u64 {
        self.histogram.iter().skip(score + 1).sum()
    }

    /// Whether par kills every monster and brings every sheep home. A level has clues only if it does.
    pub fn is_perfect(&self, castle: &Castle) -> bool {
        self.best() == castle.horde().count()
    }
}
