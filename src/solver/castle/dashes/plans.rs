//! Finds the best plan that is nearest to a player's plan.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use super::{Planner, positions::Position};
use crate::level::{Dash, Plan};

/// If nearly all plans are equally good, there are too many ways to include a dash to try them all.
const MAX_STEPS_TRIED: usize = 20_000;

impl Planner {
    /// A best plan that continues `plan` after `played` ticks. `plan` must be legal up to that tick. The result keeps
    /// as many of the plan's later dashes as possible. Apart from those, it dashes as little and as late as possible.
    pub fn best_after(&self, plan: &Plan, played: usize) -> Plan {
        let (current, made) =
            (&self.follow(plan).take(played + 1).last().expect("a battle has a start"), plan.until(played));
        let later_dashes = &plan.dashes()[made.dashes().len()..];
        let mut search = DashSearch { planner: self, goal: self.reachable(current), steps_left: MAX_STEPS_TRIED };
        let mut choices = later_dashes.iter().copied().powerset().sorted_by_key(|kept| Reverse(kept.len()));
        let (mut position, mut dashes) = choices
            .find_map(|kept| {
                let max_added = current.dashes_left.checked_sub(kept.len())?;
                (0..=max_added).find_map(|added| search.find(current, &kept, added))
            })
            .expect("keeping no dash always fits");
        while !self.is_over(&position) {
            let dash = self.best_dash(&position, later_dashes, search.goal);
            position = self.after(&position, &self.volley(&position), dash);
            dashes.extend(dash);
        }
        Plan::new(plan.placement.clone(), chain(made.dashes().iter().copied(), dashes))
    }

    /// An optimal plan that moves the fewest archers from their starting slots in `near`. `near` may have unplaced
    /// archers.
    pub fn nearest(&self, near: &Plan) -> Plan {
        let par = self.par();
        let posts = near.placement.posts(&self.castle).map(|(archer, slot)| self.aims.post(archer, slot)).collect_vec();
        let occupied = |lineup| self.lineups.posts(lineup).iter().map(|&post| usize::from(post));
        let optimal = self.starts().filter(|(_, gains)| gains.with(self.castle.dashes()) == par);
        let closest =
            optimal.max_set_by_key(|&(lineup, _)| occupied(lineup).filter(|post| posts.contains(post)).count());
        let candidates = closest.into_iter().map(|(lineup, gains)| {
            let dashes_needed = (0..=self.castle.dashes()).position(|dashes| gains.with(dashes) == par);
            (lineup, dashes_needed)
        });
        let plan_from =
            |lineup| near.placed_as(self.aims.assign(&self.castle, occupied(lineup).collect(), &near.placement));
        let (lineup, _) = candidates
            .min_by_key(|&(lineup, dashes_needed)| {
                let keeps_its_dashes = !near.dashes().is_empty() && self.score(&plan_from(lineup)) == par;
                (Reverse(keeps_its_dashes), dashes_needed)
            })
            .expect("some placement is optimal");
        self.best_after(&plan_from(lineup), 0)
    }

    /// The dash to make in this tick to end with the score `goal`, or `None` if waiting is as good. Of equally good dashes,
    /// it picks the dash that is most similar to a `wanted` dash.
    fn best_dash(&self, position: &Position, wanted: &[Dash], goal: usize) -> Option<Dash> {
        let (volley, needed) = (self.volley(position), self.dashes_needed(position, goal));
        let needed_after = |dash| self.dashes_needed(&self.after(position, &volley, dash), goal);
        if needed_after(None) == needed {
            return None;
        }
        let difference = |dash: &Dash| {
            let from_wanted = wanted.iter().map(|own| (own.archer != dash.archer, own.to.abs_diff(dash.to))).min();
            (from_wanted, position.placement.slot_of(dash.archer).map(|from| from.abs_diff(dash.to)))
        };
        let mut nearest_first = self.legal_dashes(position).sorted_by_key(difference);
        nearest_first.find(|&dash| needed_after(Some(dash)).is_some_and(|later| Some(later + 1) == needed))
    }
}

/// A search for a best plan that includes some of the player's dashes.
struct DashSearch<'a> {
    planner: &'a Planner,
    goal: usize,
    steps_left: usize,
}

impl DashSearch<'_> {
    /// Finds a way to make all `kept` dashes, with at most `added` other dashes. Returns the position after the last
    /// kept dash, and all dashes up to that position.
    fn find(&mut self, position: &Position, kept: &[Dash], added: usize) -> Option<(Position, Vec<Dash>)> {
        let Some((&next, later)) = kept.split_first() else { return Some((position.clone(), Vec::new())) };
        let planner = self.planner;
        if planner.is_over(position) {
            return None;
        }
        let mut moves = Vec::new();
        if next.tick > position.tick {
            moves.push((None, kept, added));
            moves.extend(
                planner.legal_dashes(position).filter_map(|dash| Some((Some(dash), kept, added.checked_sub(1)?))),
            );
        } else if planner.is_legal(position, next) {
            moves.push((Some(next), later, added));
        }
        let volley = planner.volley(position);
        moves.into_iter().find_map(|(dash, kept, added)| {
            self.steps_left = self.steps_left.checked_sub(1)?;
            let after =
                Some(planner.after(position, &volley, dash)).filter(|after| planner.reachable(after) == self.goal)?;
            let (end, mut dashes) = self.find(&after, kept, added)?;
            dashes.extend(dash);
            Some((end, dashes))
        })
    }
}
