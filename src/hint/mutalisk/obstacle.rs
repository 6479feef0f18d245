//! Why some pieces cannot destroy the targets, by counting them.

use itertools::Itertools;

use crate::{
    mutalisk::{Health, Layout, Piece, Pieces},
    solver::mutalisk::Packing,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// More pieces lie on a target than there are attacks.
    Overloaded {
        target: usize,
        pieces: usize,
        attacks: usize,
    },
    /// The pieces that are left deal less than the health that is.
    TooLittle {
        damage: usize,
        health: usize,
    },
    /// A target needs more hits than it can still take.
    TooTough {
        target: usize,
        hits: usize,
        room: usize,
    },
    /// No pieces of the stock that it has room for cover this target within the spare damage.
    NoFit {
        target: usize,
        health: usize,
        room: usize,
    },
    TooFew(Demand),
    /// There is no room for all pieces of a kind.
    TooMany {
        piece: Piece,
        have: usize,
        spare: usize,
        rests_on_room: bool,
    },
    /// There are enough of each kind, but not of all at once.
    Jammed {
        stock: Pieces,
        spare: usize,
        rests_on_room: bool,
    },
}

/// The fewest pieces that some targets can do with, however the spare damage is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    /// `None` for pieces of any kind.
    pub piece: Option<Piece>,
    pub targets: Vec<usize>,
    pub need: usize,
    pub have: usize,
    /// Here and above: whether it holds only because a target takes one hit to an attack.
    pub rests_on_room: bool,
}

impl Obstacle {
    /// There has to be one.
    pub(super) fn find(health: &Health, attacks: usize, laid: &Layout) -> Self {
        if let Some(target) = laid.overloaded(attacks) {
            return Self::Overloaded { target, pieces: laid.0[target].count(), attacks };
        }
        let packing = Packing::new(health, attacks, laid);
        let (stock, targets) = (packing.stock, &packing.targets);
        let Some(spare) = packing.spare() else {
            return Self::TooLittle { damage: stock.damage(), health: targets.iter().map(|it| it.health).sum() };
        };
        if let Some(target) = targets.iter().position(|target| target.health > 9 * target.room) {
            return Self::TooTough { target, hits: targets[target].health.div_ceil(9), room: targets[target].room };
        }
        let kinds = [Some(Piece::One), Some(Piece::Nine), Some(Piece::Three), None];
        if let Some(demand) = kinds.iter().filter_map(|&kind| Demand::of(&packing, kind)).find(|it| it.need > it.have) {
            return Self::TooFew(demand);
        }
        if let Some(target) = (0..targets.len()).find(|&target| affordable_shares(&packing, target).next().is_none()) {
            return Self::NoFit { target, health: targets[target].health, room: targets[target].room };
        }
        let endless = packing.with_endless_room();
        match Piece::ALL.into_iter().find(|&piece| stock[piece] > 0 && !has_room_for(&packing, piece)) {
            Some(piece) => {
                Self::TooMany { piece, have: stock[piece], spare, rests_on_room: has_room_for(&endless, piece) }
            }
            None => Self::Jammed { stock, spare, rests_on_room: endless.solve().is_some() },
        }
    }

    /// Those that it is about.
    pub fn targets(&self) -> Vec<usize> {
        match self {
            Self::Overloaded { target, .. } | Self::TooTough { target, .. } | Self::NoFit { target, .. } => {
                vec![*target]
            }
            Self::TooFew(demand) => demand.targets.clone(),
            Self::TooLittle { .. } | Self::TooMany { .. } | Self::Jammed { .. } => Vec::new(),
        }
    }
}

impl Demand {
    /// The kind with the fewest left over, if that is one at most. Of equals the smallest, which is easiest to count.
    pub(super) fn scarcest(packing: &Packing) -> Option<Self> {
        let demands = Piece::ALL.into_iter().rev().filter_map(|piece| Self::of(packing, Some(piece)));
        demands
            .filter(|demand| demand.need > 0 && demand.have <= demand.need + 1)
            .min_by_key(|demand| demand.have.saturating_sub(demand.need))
    }

    /// As if there were no end to any kind of piece.
    fn of(packing: &Packing, piece: Option<Piece>) -> Option<Self> {
        let count = |pieces: Pieces| piece.map_or(pieces.count(), |piece| pieces[piece]);
        let plenty = Pieces::of_attacks(usize::MAX);
        let fewest = |packing| best_by_spill(packing, plenty, count, usize::min)?.into_iter().flatten().min();
        let endless = packing.with_endless_room();
        let need = fewest(packing)?;
        let needs_any = |&index: &usize| {
            let target = packing.targets[index];
            let thriftiest = target.shares(plenty).min_by_key(|&share| (target.spill(share), count(share)));
            thriftiest.is_some_and(|share| count(share) > 0)
        };
        Some(Self {
            piece,
            targets: (0..packing.targets.len()).filter(needs_any).collect(),
            need,
            have: count(packing.stock),
            rests_on_room: fewest(&endless) < Some(need),
        })
    }
}

/// The ways to cover one target that the stock and the spare damage allow.
pub(super) fn affordable_shares(packing: &Packing, index: usize) -> impl Iterator<Item = Pieces> {
    let (target, spare) = (packing.targets[index], packing.spare());
    target.shares(packing.stock).filter(move |&share| Some(target.spill(share)) <= spare)
}

/// A piece that is not used is spilled whole.
fn has_room_for(packing: &Packing, piece: Piece) -> bool {
    let most_used = best_by_spill(packing, packing.stock, |share| share[piece], usize::max).unwrap_or_default();
    most_used.iter().enumerate().any(|(spill, used)| {
        used.is_some_and(|used| spill + packing.stock[piece].saturating_sub(used) * piece.damage() < most_used.len())
    })
}

/// For each amount of the spare damage: the `best` sum of `count` over all targets' shares, if they can spill just that.
fn best_by_spill(
    packing: &Packing,
    stock: Pieces,
    count: impl Fn(Pieces) -> usize,
    best: fn(usize, usize) -> usize,
) -> Option<Vec<Option<usize>>> {
    let mut sums = vec![None; packing.spare()? + 1];
    sums[0] = Some(0);
    for target in &packing.targets {
        let before = std::mem::replace(&mut sums, vec![None; packing.spare()? + 1]);
        for (share, (spilled, sum)) in target.shares(stock).cartesian_product(before.iter().enumerate()) {
            if let Some((after, sum)) = sums.get_mut(spilled + target.spill(share)).zip(*sum) {
                *after = Some(after.map_or(sum + count(share), |other| best(other, sum + count(share))));
            }
        }
    }
    Some(sums)
}
