//! Divides a stock of pieces among the targets so that every target is destroyed.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::mutalisk::{Health, Layout, Piece, Pieces};

/// The problem that remains after some pieces are laid.
pub struct Packing {
    pub targets: Vec<UncoveredTarget>,
    pub stock: Pieces,
    laid: Layout,
}

/// A target, with the health that the laid pieces do not cover.
#[derive(Clone, Copy)]
pub struct UncoveredTarget {
    pub health: usize,
    /// How many more pieces the target can take. The limit exists because an attack hits a target only once.
    pub room: usize,
}

impl UncoveredTarget {
    /// The sets of pieces from `stock` that cover this target, without extra pieces. Sets with big pieces come first,
    /// because small pieces can replace a big piece later, but a big piece cannot replace small pieces.
    pub fn shares(self, stock: Pieces) -> impl Iterator<Item = Pieces> {
        let Pieces([nines, threes, ones]) = stock;
        let with_nines = move |nines| {
            let rest = self.health.saturating_sub(9 * nines);
            counts_to_try(rest, 3, threes).map(move |threes| Pieces([nines, threes, rest.saturating_sub(3 * threes)]))
        };
        let shares = counts_to_try(self.health, 9, nines).flat_map(with_nines);
        shares.filter(move |share| share[Piece::One] <= ones && share.count() <= self.room)
    }

    pub fn spill(self, share: Pieces) -> usize {
        share.damage() - self.health
    }
}

/// The counts of one kind of piece that are worth trying. First come the counts that spill nothing, from the highest
/// down to 0. Last comes the lowest count that spills.
fn counts_to_try(need: usize, damage: usize, available: usize) -> impl Iterator<Item = usize> {
    let one_too_many = Some(need.div_ceil(damage)).filter(|&count| count > need / damage && count <= available);
    (0..=available.min(need / damage)).rev().chain(one_too_many)
}

impl Packing {
    pub fn new(health: &Health, attacks: usize, laid: &Layout) -> Self {
        let uncovered = |(&health, share): (&u8, &Pieces)| UncoveredTarget {
            health: usize::from(health).saturating_sub(share.damage()),
            room: attacks.saturating_sub(share.count()),
        };
        let targets = health.each().iter().zip(&laid.0).map(uncovered).collect();
        Self { targets, stock: Pieces::of_attacks(attacks).saturating_sub(laid.total()), laid: laid.clone() }
    }

    /// The same problem, but as if an attack could hit one target any number of times.
    #[must_use]
    pub fn without_hit_limit(&self) -> Self {
        let targets =
            self.targets.iter().map(|&target| UncoveredTarget { room: target.health.max(target.room), ..target });
        Self { targets: targets.collect(), stock: self.stock, laid: self.laid.clone() }
    }

    /// How much damage the stock can spill. Returns `None` if the stock deals less damage than the targets' health.
    pub fn spare(&self) -> Option<usize> {
        self.stock.damage().checked_sub(self.targets.iter().map(|target| target.health).sum())
    }

    /// Finds a layout that destroys every target. The layout includes the pieces that were already laid.
    pub fn solve(&self) -> Option<Layout> {
        let (found, layout) = self.search(1)?;
        (found > 0).then_some(layout)
    }

    /// How many layouts destroy every target with no needless piece. The count stops at `most`.
    pub fn count(&self, most: usize) -> usize {
        self.search(most).map_or(0, |(found, _)| found)
    }

    /// Returns how many layouts were found. If that is as many as were `wanted`, the layout is the last of them.
    fn search(&self, wanted: usize) -> Option<(usize, Layout)> {
        let order = (0..self.targets.len()).sorted_by_key(|&target| Reverse(self.targets[target].health)).collect_vec();
        let stride = self.stock[Piece::Nine].max(self.stock[Piece::Three]) + 1;
        let too_few_ones = vec![0; order.len() * stride * stride];
        let mut search = Search { targets: &self.targets, order, stride, too_few_ones, layout: self.laid.clone() };
        Some((search.cover_rest(0, self.stock, self.spare()?, wanted), search.layout))
    }
}

/// A depth-first search that covers the healthiest target first.
struct Search<'a> {
    targets: &'a [UncoveredTarget],
    order: Vec<usize>,
    /// The row length of `too_few_ones`. It is greater than the number of nines and the number of threes.
    stride: usize,
    /// Indexed by targets covered, nines left and threes left. A stock with fewer ones than the entry is known to fail.
    too_few_ones: Vec<u8>,
    layout: Layout,
}

impl Search<'_> {
    /// In how many ways this stock can destroy the remaining targets, up to `wanted` ways. It may spill at most `spare`,
    /// which keeps the search small.
    fn cover_rest(&mut self, covered: usize, stock: Pieces, spare: usize, wanted: usize) -> usize {
        let Some(&index) = self.order.get(covered) else { return 1 };
        let (target, Pieces([nines, threes, ones])) = (self.targets[index], stock);
        let state = (covered * self.stride + nines) * self.stride + threes;
        if ones < self.too_few_ones[state].into() {
            return 0;
        }
        let mut found = 0;
        for share in target.shares(stock).filter(|&share| target.spill(share) <= spare) {
            found +=
                self.cover_rest(covered + 1, stock.saturating_sub(share), spare - target.spill(share), wanted - found);
            if found == wanted {
                self.layout.0[index] = self.layout.0[index] + share;
                return found;
            }
        }
        if found == 0 {
            self.too_few_ones[state] = u8::try_from(ones + 1).unwrap_or(u8::MAX);
        }
        found
    }
}
