//! Where the archers stand.

use std::fmt;

use itertools::Itertools;

use super::{Archer, ArcherId, Castle};

/// The wall slot of each archer in roster order, or `None` for an archer that is not placed yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement(Vec<Option<usize>>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlacementError {
    #[error("give one column for each archer: the roster has {expected}, and you gave {found}")]
    Length { found: usize, expected: usize },
    #[error("there is no column {}: the wall runs from 1 to {columns}", slot + 1)]
    OffTheWall { slot: usize, columns: usize },
    #[error("the wall is broken at column {}", .0 + 1)]
    Broken(usize),
    #[error("two archers cannot share column {}", .0 + 1)]
    Shared(usize),
}

impl Placement {
    pub fn empty(castle: &Castle) -> Self {
        Self(vec![None; castle.roster().len()])
    }

    pub fn new(castle: &Castle, slots: Vec<Option<usize>>) -> Result<Self, PlacementError> {
        let expected = castle.roster().len();
        if slots.len() != expected {
            return Err(PlacementError::Length { found: slots.len(), expected });
        }
        for &slot in slots.iter().flatten() {
            if slot >= castle.columns() {
                return Err(PlacementError::OffTheWall { slot, columns: castle.columns() });
            }
            if !castle.is_open(slot) {
                return Err(PlacementError::Broken(slot));
            }
        }
        match slots.iter().flatten().duplicates().next() {
            Some(&slot) => Err(PlacementError::Shared(slot)),
            None => Ok(Self(slots)),
        }
    }

    /// Puts each archer on its slot in `slots`, where that is possible.
    pub fn fitting(castle: &Castle, slots: &[Option<usize>]) -> Self {
        let mut placement = Self::empty(castle);
        for (archer, slot) in castle.archer_ids().zip(slots) {
            placement = placement.with(archer, slot.filter(|&slot| castle.is_open(slot)));
        }
        placement
    }

    pub fn slots(&self) -> &[Option<usize>] {
        &self.0
    }

    pub fn slot_of(&self, archer: ArcherId) -> Option<usize> {
        self.0[archer.0]
    }

    pub fn archer_at(&self, slot: usize) -> Option<ArcherId> {
        self.0.iter().position(|&taken| taken == Some(slot)).map(ArcherId)
    }

    pub fn first_unplaced(&self) -> Option<ArcherId> {
        self.0.iter().position(Option::is_none).map(ArcherId)
    }

    /// The archers that are placed, with their slots, in roster order.
    pub fn placed(&self) -> impl Iterator<Item = (ArcherId, usize)> {
        self.0.iter().enumerate().filter_map(|(index, &slot)| Some((ArcherId(index), slot?)))
    }

    pub fn is_complete(&self) -> bool {
        self.first_unplaced().is_none()
    }

    /// Like [`Self::placed`], but with each archer's kind in place of its id.
    pub fn posts(&self, castle: &Castle) -> impl Iterator<Item = (Archer, usize)> {
        self.placed().map(|(archer, slot)| (castle.archer(archer), slot))
    }

    /// The same placement, with equal archers in roster order from left to right.
    pub fn normalized(&self, castle: &Castle) -> Self {
        let mut posts = self.posts(castle).sorted().collect_vec();
        let mut take = |archer: &Archer| Some(posts.remove(posts.iter().position(|post| post.0 == *archer)?).1);
        Self(castle.roster().iter().map(&mut take).collect())
    }

    /// How many archers stand on the same slot in both placements.
    pub fn agreement(&self, other: &Self) -> usize {
        self.0.iter().zip(&other.0).filter(|(a, b)| a.is_some() && a == b).count()
    }

    /// The placement after `archer` moves to `slot`, or off the wall. If another archer is on `slot`, the two swap
    /// places.
    #[must_use]
    pub fn with(&self, archer: ArcherId, slot: Option<usize>) -> Self {
        let mut slots = self.0.clone();
        if let Some(displaced) = slot.and_then(|slot| self.archer_at(slot)) {
            slots[displaced.0] = slots[archer.0];
        }
        slots[archer.0] = slot;
        Self(slots)
    }
}

/// The form that `--at` takes, such as `2,_,7`.
impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let format_slot = |slot: &Option<usize>| slot.map_or("_".into(), |slot| (slot + 1).to_string());
        f.write_str(&self.0.iter().map(format_slot).join(","))
    }
}
