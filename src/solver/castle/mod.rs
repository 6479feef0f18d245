//! The castle solver. It fights every placement's battle, a block of them at a time, one to a bit.

mod aim_lists;
mod blocks;
mod greedy;
mod kernel;
mod lanes;
mod search;
mod tally;

pub use greedy::{Scorer, greedy, score};
pub use search::{Hardware, solve, solve_near, solve_on};

use crate::level::{MonsterId, Placement};

/// Everything that one pass over all placements tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// An optimal placement; if a starting point was given, one that moves the fewest of its archers.
    pub placement: Placement,
    /// Entry `k` counts the placements with `k` kills, from 0 to the optimum.
    pub histogram: Vec<u64>,
    /// For each column, the best score with an archer there; `None` where the wall is broken.
    pub best_by_slot: Vec<Option<usize>>,
    /// The monsters that no placement kills, in reading order.
    pub never_killed: Vec<MonsterId>,
}

impl Solution {
    pub fn best(&self) -> usize {
        self.histogram.len() - 1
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
