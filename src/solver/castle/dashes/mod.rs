//! The solver for levels with dashes. It computes the value of every position that any plan leads to. It keeps the
//! values of the positions that have a dash left. So a later question about the level needs only a look-up, or the rest
//! of one battle.

mod backward;
mod bursts;
mod counting;
mod endings;
mod entries;
mod forward;
mod gains;
mod layers;
mod limit;
mod lineups;
mod plans;
mod positions;
mod volley;

use itertools::Itertools;

pub use self::limit::{Limit, TooManyPositions};
use self::{
    bursts::Bursts,
    gains::Gains,
    layers::Values,
    lineups::{Lineup, Lineups},
};
use super::{Hardware, Solution, aim_lists::AimLists, solve_on};
use crate::{
    level::{Castle, MonsterId, Placement, Plan},
    solver::Progress,
};

/// The data that both passes use.
#[derive(Clone, Copy)]
struct Search<'a> {
    hardware: Hardware,
    aims: &'a AimLists,
    bursts: &'a [Bursts],
    lineups: &'a Lineups,
    progress: &'a Progress,
}

impl Search<'_> {
    /// The approximate fraction of the time that the first pass takes.
    const FORWARD_SHARE: f32 = 0.25;
}

pub struct Planner {
    castle: Castle,
    aims: AimLists,
    bursts: Vec<Bursts>,
    lineups: Lineups,
    /// One entry for the start of each tick, and one for the end of the battle.
    values: Vec<Values>,
    never_killed: Vec<MonsterId>,
}

impl Planner {
    /// Returns `None` for a level without dashes. Such a level may be far too large for this solver.
    pub async fn of(castle: &Castle, limit: Limit, progress: &Progress) -> Result<Option<Self>, TooManyPositions> {
        Self::on(Hardware::detect(), castle, limit, progress).await
    }

    pub async fn on(
        hardware: Hardware,
        castle: &Castle,
        limit: Limit,
        progress: &Progress,
    ) -> Result<Option<Self>, TooManyPositions> {
        if !castle.has_dashes() {
            return Ok(None);
        }
        let aims = AimLists::new(castle);
        let (lineups, bursts) = (Lineups::new(castle, &aims), Bursts::on_each_tick(&aims));
        let search = Search { hardware, aims: &aims, bursts: &bursts, lineups: &lineups, progress };
        let mut ever_killed = vec![false; aims.monsters.len()];
        let Some(layers) = forward::explore(search, castle.dashes(), limit.positions, &mut ever_killed).await else {
            let without_dashes = solve_on(hardware, castle, &Placement::empty(castle), &Progress::default()).await;
            return Err(TooManyPositions { is_perfect_without_dashes: without_dashes.best() == aims.monsters.len() });
        };
        let values = backward::evaluate(search, layers, &mut ever_killed).await;
        let never_killed = aims.never_killed(&ever_killed);
        Ok(Some(Self { castle: castle.clone(), aims, bursts, lineups, values, never_killed }))
    }

    pub fn castle(&self) -> &Castle {
        &self.castle
    }

    pub fn par(&self) -> usize {
        self.par_with(self.castle.dashes())
    }

    pub fn solution(&self, near: &Plan) -> Solution {
        let mut best_by_slot = vec![None; self.castle.columns()];
        for (lineup, gains) in self.starts() {
            let best = gains.with(self.castle.dashes());
            for slot in self.lineups.posts(lineup).iter().map(|&post| usize::from(post) % self.aims.columns) {
                best_by_slot[slot] = best_by_slot[slot].max(Some(best));
            }
        }
        Solution {
            plan: self.nearest(near),
            histogram: self.histogram(),
            best_by_slot,
            best_by_dashes: (0..=self.castle.dashes()).map(|dashes| self.par_with(dashes)).collect(),
            never_killed: self.never_killed.clone(),
            optima: None,
        }
    }

    /// Entry `k` counts the placements whose best is `k`.
    pub fn histogram(&self) -> Vec<u64> {
        let mut histogram = vec![0; self.par() + 1];
        for (_, gains) in self.starts() {
            histogram[gains.with(self.castle.dashes())] += 1;
        }
        histogram
    }

    /// Models a player who first finds a best placement without dashes, and only then adds the best dashes. Returns
    /// that placement, and its score with the dashes.
    pub fn best_with_dashes_added(&self) -> (Placement, usize) {
        let rank = |(_, gains): &(Lineup, Gains)| (gains.with(0), gains.with(self.castle.dashes()));
        let (lineup, gains) = self.starts().max_by_key(rank).expect("every level has a placement");
        (self.placement(lineup), gains.with(self.castle.dashes()))
    }

    /// A best plan from each placement whose best is `score`. The plans with the fewest dashes come first.
    pub(super) fn plans(&self, score: usize, skip: usize) -> impl Iterator<Item = Plan> {
        let dashes = self.castle.dashes();
        let starts = self.starts().filter(|(_, gains)| gains.with(dashes) == score);
        let starts = starts.sorted_by_key(|(_, gains)| (0..=dashes).position(|spent| gains.with(spent) == score));
        starts.skip(skip).map(|(lineup, _)| self.best_after(&self.placement(lineup).into(), 0))
    }

    fn placement(&self, lineup: Lineup) -> Placement {
        let posts = self.lineups.posts(lineup).iter().map(|&post| usize::from(post)).collect();
        self.aims.assign(&self.castle, posts, &Placement::empty(&self.castle))
    }

    fn par_with(&self, dashes: usize) -> usize {
        self.starts().map(|(_, gains)| gains.with(dashes)).max().unwrap_or(0)
    }

    fn starts(&self) -> impl Iterator<Item = (Lineup, Gains)> {
        (0..self.lineups.count()).map(|lineup| (lineup, self.values[0].of_lineup(0, lineup)))
    }
}
