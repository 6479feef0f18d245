//! Of the best plans, the one that is nearest to a player's.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use super::{Planner, positions::Position};
use crate::level::{Dash, Plan};

/// Where nearly every plan is as good as any other, the ways to fit a dash in are too many to try them all.
const MOST_STEPS_TRIED: usize = 20_000;

impl Planner {
    /// A best way to go on after so many ticks of a plan, which must be legal up to there. It keeps as many of
    /// the plan's later dashes as it can, and otherwise dashes as seldom and as late as it can.
    pub fn best_after(&self, plan: &Plan, played: usize) -> Plan {
        let (present, made) =
            (&self.follow(plan).take(played + 1).last().expect("a battle has a start"), plan.until(played));
        let to_come = &plan.dashes()[made.dashes().len()..];
        let mut fitting = Fitting { planner: self, goal: self.reachable(present), steps_left: MOST_STEPS_TRIED };
        let mut choices = to_come.iter().copied().powerset().sorted_by_key(|kept| Reverse(kept.len()));
        let (mut position, mut dashes) = choices
            .find_map(|kept| {
                let most_added = present.dashes_left.checked_sub(kept.len())?;
                (0..=most_added).find_map(|added| fitting.fit(present, &kept, added))
            })
            .expect("keeping no dash always fits");
        while !self.is_over(&position) {
            let dash = self.best_dash(&position, to_come, fitting.goal);
            position = self.after(&position, &self.volley(&position), dash);
            dashes.extend(dash);
        }
        Plan::new(plan.placement.clone(), chain(made.dashes().iter().copied(), dashes))
    }

    /// An optimal plan that leaves as many archers as possible where `near` starts them. Some may be unplaced.
    pub fn nearest(&self, near: &Plan) -> Plan {
        let par = self.par();
        let posts = near.placement.posts(&self.castle).map(|(archer, slot)| self.aims.post(archer, slot)).collect_vec();
        let manned = |lineup| self.lineups.posts(lineup).iter().map(|&post| usize::from(post));
        let optimal = self.starts().filter(|(_, gains)| gains.with(self.castle.dashes()) == par);
        let closest = optimal.max_set_by_key(|&(lineup, _)| manned(lineup).filter(|post| posts.contains(post)).count());
        let candidates = closest.into_iter().map(|(lineup, gains)| {
            let dashes_needed = (0..=self.castle.dashes()).position(|dashes| gains.with(dashes) == par);
            (lineup, dashes_needed)
        });
        let plan_from =
            |lineup| near.placed_as(self.aims.assign(&self.castle, manned(lineup).collect(), &near.placement));
        let (lineup, _) = candidates
            .min_by_key(|&(lineup, dashes_needed)| {
                let keeps_its_dashes = !near.dashes().is_empty() && self.score(&plan_from(lineup)) == par;
                (Reverse(keeps_its_dashes), dashes_needed)
            })
            .expect("some placement is optimal");
        self.best_after(&plan_from(lineup), 0)
    }

    /// What to do in one tick, so as to end at `goal` kills. Of equal dashes, the one most like a `wanted` one.
    fn best_dash(&self, position: &Position, wanted: &[Dash], goal: usize) -> Option<Dash> {
        let (volley, needed) = (self.volley(position), self.dashes_needed(position, goal));
        let needed_after = |dash| self.dashes_needed(&self.after(position, &volley, dash), goal);
        if needed_after(None) == needed {
            return None;
        }
        let unlikeness = |dash: &Dash| {
            let from_wanted = wanted.iter().map(|own| (own.archer != dash.archer, own.to.abs_diff(dash.to))).min();
            (from_wanted, position.placement.slot_of(dash.archer).map(|from| from.abs_diff(dash.to)))
        };
        let mut nearest_first = self.legal_dashes(position).sorted_by_key(unlikeness);
        nearest_first.find(|&dash| needed_after(Some(dash)).is_some_and(|later| Some(later + 1) == needed))
    }
}

/// A search for a best plan that has some of the player's dashes in it.
struct Fitting<'a> {
    planner: &'a Planner,
    goal: usize,
    steps_left: usize,
}

impl Fitting<'_> {
    /// The position after the last of the `kept` dashes, and the dashes up to it, with so many added at most.
    fn fit(&mut self, position: &Position, kept: &[Dash], added: usize) -> Option<(Position, Vec<Dash>)> {
        let Some((&next, later)) = kept.split_first() else { return Some((position.clone(), Vec::new())) };
        let planner = self.planner;
        if planner.is_over(position) {
            return None;
        }
        let mut ways = Vec::new();
        if next.tick > position.tick {
            ways.push((None, kept, added));
            ways.extend(
                planner.legal_dashes(position).filter_map(|dash| Some((Some(dash), kept, added.checked_sub(1)?))),
            );
        } else if planner.is_legal(position, next) {
            ways.push((Some(next), later, added));
        }
        let volley = planner.volley(position);
        ways.into_iter().find_map(|(dash, kept, added)| {
            self.steps_left = self.steps_left.checked_sub(1)?;
            let after =
                Some(planner.after(position, &volley, dash)).filter(|after| planner.reachable(after) == self.goal)?;
            let (end, mut dashes) = self.fit(&after, kept, added)?;
            dashes.extend(dash);
            Some((end, dashes))
        })
    }
}
