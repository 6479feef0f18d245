//! Hits as pieces. `n` attacks give `n` nines, `n` threes and `n` ones, which are divided among the targets. The pieces
//! that one target gets are its *share*.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Attack, DAMAGE, Health};

/// One hit. The variants are in the order in which an attack deals them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Nine,
    Three,
    One,
}

impl Piece {
    pub const ALL: [Self; 3] = [Self::Nine, Self::Three, Self::One];

    pub fn damage(self) -> usize {
        DAMAGE[self as usize].into()
    }
}

/// How many nines, threes and ones there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pieces(pub [usize; 3]);

impl Pieces {
    pub fn of_attacks(attacks: usize) -> Self {
        Self([attacks; 3])
    }

    pub fn count(self) -> usize {
        self.0.iter().sum()
    }

    pub fn damage(self) -> usize {
        Piece::ALL.map(|piece| self[piece] * piece.damage()).iter().sum()
    }

    /// Every single piece, largest first.
    pub fn each(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().flat_map(move |piece| std::iter::repeat_n(piece, self[piece]))
    }

    /// Subtracts `other`. No count goes below zero.
    #[must_use]
    pub fn saturating_sub(self, other: Self) -> Self {
        Self(Piece::ALL.map(|piece| self[piece].saturating_sub(other[piece])))
    }
}

impl From<Piece> for Pieces {
    fn from(one: Piece) -> Self {
        Self(Piece::ALL.map(|piece| usize::from(piece == one)))
    }
}

impl Add for Pieces {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(Piece::ALL.map(|piece| self[piece] + other[piece]))
    }
}

impl Index<Piece> for Pieces {
    type Output = usize;

    fn index(&self, piece: Piece) -> &usize {
        &self.0[piece as usize]
    }
}

impl IndexMut<Piece> for Pieces {
    fn index_mut(&mut self, piece: Piece) -> &mut usize {
        &mut self.0[piece as usize]
    }
}

/// The pieces that lie on each target: a plan, without the order of its attacks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Layout(pub Vec<Pieces>);

impl Layout {
    pub fn empty(health: &Health) -> Self {
        Self(vec![Pieces::default(); health.each().len()])
    }

    pub fn total(&self) -> Pieces {
        self.0.iter().fold(Pieces::default(), |total, &share| total + share)
    }

    pub fn is_empty(&self) -> bool {
        self.total().count() == 0
    }

    #[must_use]
    pub fn with(&self, target: usize, piece: Piece) -> Self {
        let mut layout = self.clone();
        layout.0[target][piece] += 1;
        layout
    }

    #[must_use]
    pub fn without(&self, target: usize, piece: Piece) -> Self {
        let mut layout = self.clone();
        layout.0[target] = self.0[target].saturating_sub(piece.into());
        layout
    }

    /// The layout without the pieces that an attack has dealt.
    #[must_use]
    pub fn after(&self, attack: &Attack) -> Self {
        attack.hits().fold(self.clone(), |layout, (target, piece)| layout.without(target, piece))
    }

    /// The part of the layout that `attacks` attacks can still deal to the living targets.
    #[must_use]
    pub fn fitting(&self, health: &Health, attacks: usize) -> Self {
        let (mut layout, mut stock) = (Self::empty(health), Pieces::of_attacks(attacks));
        for target in health.living() {
            let left = stock.saturating_sub(self.0.get(target).copied().unwrap_or_default());
            (layout.0[target], stock) = (stock.saturating_sub(left), left);
        }
        layout
    }

    /// The total damage by which the pieces exceed their targets' health.
    pub fn spill(&self, health: &Health) -> usize {
        self.0.iter().zip(health.each()).map(|(share, &health)| share.damage().saturating_sub(health.into())).sum()
    }

    pub fn covers(&self, health: &Health) -> bool {
        self.0.iter().zip(health.each()).all(|(share, &health)| share.damage() >= health.into())
    }

    /// The first target that has more pieces than there are attacks. An attack can hit a target only once.
    pub fn overloaded(&self, attacks: usize) -> Option<usize> {
        self.0.iter().position(|share| share.count() > attacks)
    }

    pub fn can_be_played(&self, health: &Health, attacks: usize) -> bool {
        !health.is_cleared() && self.covers(health) && self.overloaded(attacks).is_none()
    }
}
