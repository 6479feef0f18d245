//! Hits as pieces. So many attacks are as many nines, threes and ones, to be shared out among the targets.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Attack, DAMAGE, Health};

/// One hit, in the order of an attack.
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

/// So many of each piece.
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

    /// The largest first.
    pub fn each(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().flat_map(move |piece| std::iter::repeat_n(piece, self[piece]))
    }

    /// Never below none.
    #[must_use]
    pub fn less(self, other: Self) -> Self {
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
        layout.0[target] = self.0[target].less(piece.into());
        layout
    }

    /// Less the hits that an attack has dealt.
    #[must_use]
    pub fn after(&self, attack: &Attack) -> Self {
        attack.hits().fold(self.clone(), |layout, (target, piece)| layout.without(target, piece))
    }

    /// As much of it as so many attacks can still deal to the living.
    #[must_use]
    pub fn fitting(&self, health: &Health, attacks: usize) -> Self {
        let (mut layout, mut stock) = (Self::empty(health), Pieces::of_attacks(attacks));
        for target in health.living() {
            let left = stock.less(self.0.get(target).copied().unwrap_or_default());
            (layout.0[target], stock) = (stock.less(left), left);
        }
        layout
    }

    /// The damage that lies beyond its targets' health.
    pub fn spill(&self, health: &Health) -> usize {
        self.0.iter().zip(health.each()).map(|(share, &health)| share.damage().saturating_sub(health.into())).sum()
    }

    pub fn covers(&self, health: &Health) -> bool {
        self.0.iter().zip(health.each()).all(|(share, &health)| share.damage() >= health.into())
    }

    /// A target with more pieces than there are attacks, each of which hits it only once.
    pub fn overloaded(&self, attacks: usize) -> Option<usize> {
        self.0.iter().position(|share| share.count() > attacks)
    }

    pub fn can_be_played(&self, health: &Health, attacks: usize) -> bool {
        !health.is_cleared() && self.covers(health) && self.overloaded(attacks).is_none()
    }
}
