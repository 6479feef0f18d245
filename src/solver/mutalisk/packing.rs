//! Sharing out a stock of pieces so that every target is destroyed.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::mutalisk::{Health, Layout, Piece, Pieces};

/// What is left to do, with some pieces already laid.
pub struct Packing {
    pub targets: Vec<Uncovered>,
    pub stock: Pieces,
    laid: Layout,
}

#[derive(Clone, Copy)]
pub struct Uncovered {
    pub health: usize,
    /// How many more pieces it can take: an attack hits it only once.
    pub room: usize,
}

impl Uncovered {
    /// The ways to cover it from a stock with no piece to spare, big pieces first, since small ones can stand in for
    /// them later but not the reverse.
    pub fn shares(self, stock: Pieces) -> impl Iterator<Item = Pieces> {
        let Pieces([nines, threes, ones]) = stock;
        let with_nines = move |nines| {
            let rest = self.health.saturating_sub(9 * nines);
            spill_last(rest, 3, threes).map(move |threes| Pieces([nines, threes, rest.saturating_sub(3 * threes)]))
        };
        let shares = spill_last(self.health, 9, nines).flat_map(with_nines);
        shares.filter(move |share| share[Piece::One] <= ones && share.count() <= self.room)
    }

    pub fn spill(self, share: Pieces) -> usize {
        share.damage() - self.health
    }
}

/// The counts of one kind of piece worth trying: the most that fit downwards, then one too many.
fn spill_last(need: usize, damage: usize, available: usize) -> impl Iterator<Item = usize> {
    let overshoot = Some(need.div_ceil(damage)).filter(|&count| count > need / damage && count <= available);
    (0..=available.min(need / damage)).rev().chain(overshoot)
}

impl Packing {
    pub fn new(health: &Health, attacks: usize, laid: &Layout) -> Self {
        let uncovered = |(&health, share): (&u8, &Pieces)| Uncovered {
            health: usize::from(health).saturating_sub(share.damage()),
            room: attacks.saturating_sub(share.count()),
        };
        let targets = health.each().iter().zip(&laid.0).map(uncovered).collect();
        Self { targets, stock: Pieces::of_attacks(attacks).less(laid.total()), laid: laid.clone() }
    }

    /// As if an attack could hit one target again and again.
    #[must_use]
    pub fn with_endless_room(&self) -> Self {
        let targets = self.targets.iter().map(|&target| Uncovered { room: target.health.max(target.room), ..target });
        Self { targets: targets.collect(), stock: self.stock, laid: self.laid.clone() }
    }

    /// The damage that the stock can spill, unless it is too little as it is.
    pub fn spare(&self) -> Option<usize> {
        self.stock.damage().checked_sub(self.targets.iter().map(|target| target.health).sum())
    }

    /// With the pieces that were laid.
    pub fn solve(&self) -> Option<Layout> {
        let order = (0..self.targets.len()).sorted_by_key(|&target| Reverse(self.targets[target].health)).collect_vec();
        let side = self.stock[Piece::Nine].max(self.stock[Piece::Three]) + 1;
        let too_few_ones = vec![0; order.len() * side * side];
        let mut search = Search { targets: &self.targets, order, side, too_few_ones, layout: self.laid.clone() };
        search.serve(0, self.stock, self.spare()?).then_some(search.layout)
    }
}

/// Depth first, and the healthiest target first.
struct Search<'a> {
    targets: &'a [Uncovered],
    order: Vec<usize>,
    /// More than there are nines or threes.
    side: usize,
    /// By targets served, nines left and threes left: fewer ones than this are known to fail.
    too_few_ones: Vec<u8>,
    layout: Layout,
}

impl Search<'_> {
    /// Whether this stock destroys the rest. It can spill at most `spare`, which is what keeps the search small.
    fn serve(&mut self, served: usize, stock: Pieces, spare: usize) -> bool {
        let Some(&index) = self.order.get(served) else { return true };
        let (target, Pieces([nines, threes, ones])) = (self.targets[index], stock);
        let state = (served * self.side + nines) * self.side + threes;
        if ones < self.too_few_ones[state].into() {
            return false;
        }
        for share in target.shares(stock).filter(|&share| target.spill(share) <= spare) {
            if self.serve(served + 1, stock.less(share), spare - target.spill(share)) {
                self.layout.0[index] = self.layout.0[index] + share;
                return true;
            }
        }
        self.too_few_ones[state] = u8::try_from(ones + 1).unwrap_or(u8::MAX);
        false
    }
}
