//! Counts the plans that reach par. Many plans can start from the same placement.

use bevy::platform::collections::HashMap;
use itertools::chain;

use super::{Planner, positions::Position};
use crate::solver::pause;

impl Planner {
    /// The count stops at `most`. It follows only the moves that keep par in reach, one tick after another.
    pub async fn count_best_plans(&self, most: usize) -> usize {
        let par = self.par();
        let starts = self.starts().filter(|(_, gains)| gains.with(self.castle.dashes()) == par);
        // Each position has the number of ways that lead to it.
        let mut positions: Vec<(Position, usize)> =
            starts.map(|(lineup, _)| (self.start(&self.placement(lineup)), 1)).collect();
        // Every way to a position is the start of at least one best plan. So only a choice of moves adds plans.
        let mut plans = positions.len();
        while !positions.is_empty() {
            let mut next = HashMap::new();
            for (position, ways) in positions.into_iter().filter(|(it, _)| it.dashes_left > 0 && !self.is_over(it)) {
                let (volley, mut choices) = (self.volley(&position), 0);
                let moves = chain([None], self.legal_dashes(&position).map(Some));
                for after in
                    moves.map(|dash| self.after(&position, &volley, dash)).filter(|it| self.reachable(it) == par)
                {
                    next.entry(after.key()).or_insert((after, 0)).1 += ways;
                    choices += 1;
                }
                plans += ways * (choices - 1);
                if plans >= most {
                    return most;
                }
                pause().await;
            }
            positions = next.into_values().collect();
        }
        plans.min(most)
    }
}
