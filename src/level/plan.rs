//! Everything that the player decides in a castle level: a placement and the dashes.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{ArcherId, Castle, Placement};

/// An order for an archer to run to another slot. The order does not say where the archer runs from, so it can be kept
/// when the archer's starting slot changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dash {
    pub tick: usize,
    pub archer: ArcherId,
    pub to: usize,
}

/// A plan may hold illegal dashes. The battle decides which dashes are legal, and ignores the others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub placement: Placement,
    /// Sorted by tick. A tick has at most one dash.
    dashes: Vec<Dash>,
}

impl From<Placement> for Plan {
    fn from(placement: Placement) -> Self {
        Self { placement, dashes: Vec::new() }
    }
}

impl Plan {
    /// If several dashes have the same tick, only the first is kept.
    pub fn new(placement: Placement, dashes: impl IntoIterator<Item = Dash>) -> Self {
        let dashes = dashes.into_iter().unique_by(|dash| dash.tick).sorted_by_key(|dash| dash.tick).collect();
        Self { placement, dashes }
    }

    /// The part of a stored plan that fits the level. The level may have changed since the plan was stored.
    pub fn fitting(castle: &Castle, slots: &[Option<usize>], dashes: &[Dash]) -> Self {
        let fits = |dash: &Dash| dash.archer.0 < castle.roster().len() && dash.tick < castle.rows();
        Self::new(Placement::fitting(castle, slots), dashes.iter().copied().filter(fits).take(castle.dashes()))
    }

    pub fn dashes(&self) -> &[Dash] {
        &self.dashes
    }

    pub fn dash_on(&self, tick: usize) -> Option<Dash> {
        self.dashes.iter().copied().find(|dash| dash.tick == tick)
    }

    /// The same dashes, with another starting placement.
    #[must_use]
    pub fn placed_as(&self, placement: Placement) -> Self {
        Self { placement, dashes: self.dashes.clone() }
    }

    /// Adds a dash. The new dash replaces any other dash on the same tick.
    #[must_use]
    pub fn with_dash(&self, dash: Dash) -> Self {
        Self::new(self.placement.clone(), [dash].into_iter().chain(self.dashes.iter().copied()))
    }

    #[must_use]
    pub fn without_dash(&self, tick: usize) -> Self {
        Self::new(self.placement.clone(), self.dashes.iter().copied().filter(|dash| dash.tick != tick))
    }

    /// The same plan, with only the dashes before `tick`.
    #[must_use]
    pub fn until(&self, tick: usize) -> Self {
        Self::new(self.placement.clone(), self.dashes.iter().copied().filter(|dash| dash.tick < tick))
    }

    /// Where the archers stand at the start of `tick`, if all earlier dashes are legal.
    pub fn placement_at(&self, tick: usize) -> Placement {
        let earlier = self.dashes.iter().filter(|dash| dash.tick < tick);
        earlier.fold(self.placement.clone(), |placement, dash| placement.with(dash.archer, Some(dash.to)))
    }

    /// The slot that a dash starts from, if its archer is placed.
    pub fn start_of(&self, dash: Dash) -> Option<usize> {
        self.placement_at(dash.tick).slot_of(dash.archer)
    }

    /// Each dash's tick, start slot and end slot, counted from 1 as people see them. A dash is left out if its archer
    /// is not placed.
    pub fn numbered_dashes(&self) -> impl Iterator<Item = [usize; 3]> {
        self.dashes.iter().filter_map(|&dash| Some([dash.tick + 1, self.start_of(dash)? + 1, dash.to + 1]))
    }

    /// The first tick on which the dashes of the two plans differ.
    pub fn first_other_dash(&self, other: &Self) -> Option<usize> {
        let ticks = self.dashes.iter().chain(&other.dashes).map(|dash| dash.tick);
        ticks.filter(|&tick| self.dash_on(tick) != other.dash_on(tick)).min()
    }

    /// The same plan, with equal archers starting in roster order from left to right.
    #[must_use]
    pub fn normalized(&self, castle: &Castle) -> Self {
        let placement = self.placement.normalized(castle);
        let renamed =
            |dash: &Dash| Some(Dash { archer: placement.archer_at(self.placement.slot_of(dash.archer)?)?, ..*dash });
        Self { dashes: self.dashes.iter().filter_map(renamed).collect(), placement }
    }
}
