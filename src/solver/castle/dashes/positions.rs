//! Follows a plan through the evaluated positions.

use itertools::{Itertools, iproduct};

use super::{
    Planner,
    lineups::Lineup,
    volley::{Monsters, Volley},
};
use crate::level::{Dash, Placement, Plan};

/// The state of a battle between two ticks.
#[derive(Clone)]
pub(super) struct Position {
    pub tick: usize,
    pub placement: Placement,
    pub dashes_left: usize,
    lineup: Lineup,
    dead: Monsters,
    /// The points of the rows that have passed the wall.
    points: usize,
}

impl Position {
    /// On one tick, positions with the same key have the same future.
    pub fn key(&self) -> (Lineup, Monsters, usize) {
        (self.lineup, self.dead, self.dashes_left)
    }
}

/// A plan that is passed to these methods must have every archer placed.
impl Planner {
    pub fn score(&self, plan: &Plan) -> usize {
        self.follow(plan).last().map_or(0, |end| self.reachable(&end))
    }

    /// The highest score that is still possible: before the battle, and then after each tick.
    pub fn outlook(&self, plan: &Plan) -> Vec<usize> {
        self.follow(plan).map(|position| self.reachable(&position)).collect()
    }

    /// The position before the battle, and then after each tick until the battle is over.
    pub(super) fn follow(&self, plan: &Plan) -> impl Iterator<Item = Position> {
        std::iter::successors(Some(self.start(&plan.placement)), |position| {
            let next = || self.after(position, &self.volley(position), self.legal_dash(position, plan));
            (!self.is_over(position)).then(next)
        })
    }

    pub(super) fn start(&self, placement: &Placement) -> Position {
        let lineup = self.lineups.number(&self.castle, &self.aims, placement);
        Position {
            tick: 0,
            placement: placement.clone(),
            lineup,
            dead: 0,
            points: 0,
            dashes_left: self.castle.dashes(),
        }
    }

    pub(super) fn is_over(&self, position: &Position) -> bool {
        self.is_field_empty(position.tick, position.dead)
    }

    fn is_field_empty(&self, tick: usize, dead: Monsters) -> bool {
        let is_all_dead = self.aims.front[tick] + dead.count_ones() as usize == self.aims.monsters.len();
        // If a chain of kegs has filled the set, the later ticks show whether it has also killed the other monsters.
        let one_tick_later = || Volley::new(&self.aims, &self.bursts, tick, dead).fire(&[]).staying;
        is_all_dead || dead == Monsters::MAX && self.is_field_empty(tick + 1, one_tick_later())
    }

    pub(super) fn is_legal(&self, position: &Position, dash: Dash) -> bool {
        position.dashes_left > 0 && self.castle.is_open(dash.to) && position.placement.archer_at(dash.to).is_none()
    }

    pub(super) fn legal_dashes(&self, position: &Position) -> impl Iterator<Item = Dash> {
        let every_dash = iproduct!(self.castle.archer_ids(), 0..self.castle.columns());
        every_dash
            .map(|(archer, to)| Dash { tick: position.tick, archer, to })
            .filter(|&dash| self.is_legal(position, dash))
    }

    fn legal_dash(&self, position: &Position, plan: &Plan) -> Option<Dash> {
        plan.dash_on(position.tick).filter(|&dash| self.is_legal(position, dash))
    }

    pub(super) fn volley(&self, position: &Position) -> Volley<'_> {
        Volley::new(&self.aims, &self.bursts, position.tick, position.dead)
    }

    pub(super) fn after(&self, position: &Position, volley: &Volley, dash: Option<Dash>) -> Position {
        let from = dash.and_then(|dash| position.placement.slot_of(dash.archer));
        let shoots = |&post: &u8| Some(usize::from(post) % self.aims.columns) != from;
        let dead = volley.fire(&self.lineups.posts(position.lineup).iter().copied().filter(shoots).collect_vec());
        let placement = match dash {
            Some(dash) => position.placement.with(dash.archer, Some(dash.to)),
            None => position.placement.clone(),
        };
        Position {
            tick: position.tick + 1,
            lineup: self.lineups.number(&self.castle, &self.aims, &placement),
            placement,
            dead: dead.staying,
            points: position.points + usize::from(volley.points(dead)),
            dashes_left: position.dashes_left - usize::from(dash.is_some()),
        }
    }

    /// The most further points that are possible with `dashes` of the remaining dashes.
    fn gain(&self, position: &Position, dashes: usize) -> usize {
        if position.dashes_left > 0 {
            return self.values[position.tick].of_lineup(position.dead, position.lineup).with(dashes);
        }
        let (mut dead, mut points) = (position.dead, 0);
        for tick in position.tick..self.aims.ticks() {
            let volley = Volley::new(&self.aims, &self.bursts, tick, dead);
            let after = volley.fire(self.lineups.posts(position.lineup));
            (dead, points) = (after.staying, points + usize::from(volley.points(after)));
        }
        points
    }

    /// The fewest dashes with which the best score is exactly `score`, or `None` if no number of dashes gives this
    /// score.
    pub(super) fn dashes_needed(&self, position: &Position, score: usize) -> Option<usize> {
        (0..=position.dashes_left).position(|dashes| position.points + self.gain(position, dashes) == score)
    }

    pub(super) fn reachable(&self, position: &Position) -> usize {
        position.points + self.gain(position, position.dashes_left)
    }
}
