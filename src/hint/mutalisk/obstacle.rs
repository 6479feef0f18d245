//! Why the hits that are left cannot destroy the targets. This file finds the reasons that come from counting.

use itertools::Itertools;

use super::Gap;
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
    /// The remaining pieces deal less damage than the remaining health.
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
    /// No set of pieces from the stock covers this target in at most `room` hits without spilling more than the spare
    /// damage.
    NoFit {
        target: usize,
        health: usize,
        room: usize,
    },
    TooFew(Demand),
    /// The targets cannot take all pieces of this kind without spilling more than the spare damage.
    TooMany {
        piece: Piece,
        have: usize,
        spare: usize,
        depends_on_hit_limit: bool,
    },
    /// The count works for each kind of piece alone, but no layout works for all kinds together.
    NoLayout {
        stock: Pieces,
        spare: usize,
        depends_on_hit_limit: bool,
    },
    /// This obstacle and the next three are for tunnels. A best plan makes the same attack later, across a gap.
    TooEarly(Gap),
    /// No best plan deals this hit to this target.
    WrongHit {
        target: usize,
        piece: Piece,
    },
    /// No best plan destroys this target so soon.
    GoneTooSoon(usize),
    /// Every order of the attacks that are left spills more than this.
    EveryOrderSpills {
        spare: usize,
    },
}

/// The fewest pieces that some targets need, no matter how the spare damage is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demand {
    /// `None` for pieces of any kind.
    pub piece: Option<Piece>,
    pub targets: Vec<usize>,
    pub need: usize,
    pub have: usize,
    /// Whether the count is true only because an attack hits a target at most once. The fields of this name in
    /// [`Obstacle`] mean the same.
    pub depends_on_hit_limit: bool,
}

impl Obstacle {
    /// Call this only if the layout cannot be finished in `attacks` attacks.
    pub(super) fn find(health: &Health, attacks: usize, laid: &Layout) -> Self {
        if let Some(target) = laid.overloaded(attacks) {
            return Self::Overloaded { target, pieces: laid.0[target].count(), attacks };
        }
        let packing = Packing::new(health, attacks, laid);
        let spare = match Self::check_health(&packing) {
            Ok(spare) => spare,
            Err(obstacle) => return obstacle,
        };
        let (stock, targets) = (packing.stock, &packing.targets);
        let kinds = [Some(Piece::One), Some(Piece::Nine), Some(Piece::Three), None];
        if let Some(demand) = kinds.iter().filter_map(|&kind| Demand::of(&packing, kind)).find(|it| it.need > it.have) {
            return Self::TooFew(demand);
        }
        if let Some(target) = (0..targets.len()).find(|&target| affordable_shares(&packing, target).next().is_none()) {
            return Self::NoFit { target, health: targets[target].health, room: targets[target].room };
        }
        let without_limit = packing.without_hit_limit();
        match Piece::ALL.into_iter().find(|&piece| stock[piece] > 0 && !has_room_for(&packing, piece)) {
            Some(piece) => Self::TooMany {
                piece,
                have: stock[piece],
                spare,
                depends_on_hit_limit: has_room_for(&without_limit, piece),
            },
            None => Self::NoLayout { stock, spare, depends_on_hit_limit: without_limit.solve().is_some() },
        }
    }

    /// `Some` if these attacks deal too little damage, to all targets together or to one target.
    pub(super) fn too_much_health(health: &Health, attacks: usize) -> Option<Self> {
        Self::check_health(&Packing::new(health, attacks, &Layout::empty(health))).err()
    }

    /// Returns the spare damage, if there is enough damage for the health.
    fn check_health(packing: &Packing) -> Result<usize, Self> {
        let targets = &packing.targets;
        let health = targets.iter().map(|it| it.health).sum();
        let spare = packing.spare().ok_or(Self::TooLittle { damage: packing.stock.damage(), health })?;
        match targets.iter().find_position(|target| target.health > 9 * target.room) {
            Some((target, it)) => Err(Self::TooTough { target, hits: it.health.div_ceil(9), room: it.room }),
            None => Ok(spare),
        }
    }

    /// The targets that the obstacle is about.
    pub fn targets(&self) -> Vec<usize> {
        match self {
            Self::Overloaded { target, .. }
            | Self::TooTough { target, .. }
            | Self::NoFit { target, .. }
            | Self::TooEarly(Gap { far: target, .. })
            | Self::WrongHit { target, .. }
            | Self::GoneTooSoon(target) => vec![*target],
            Self::TooFew(demand) => demand.targets.clone(),
            Self::TooLittle { .. } | Self::TooMany { .. } | Self::NoLayout { .. } | Self::EveryOrderSpills { .. } => {
                Vec::new()
            }
        }
    }
}

impl Demand {
    /// The kind of piece with the fewest pieces left over, if at most one piece is left over. In a tie, the smallest
    /// kind is chosen, because it is the easiest to count.
    pub(super) fn scarcest(packing: &Packing) -> Option<Self> {
        let demands = Piece::ALL.into_iter().rev().filter_map(|piece| Self::of(packing, Some(piece)));
        demands
            .filter(|demand| demand.need > 0 && demand.have <= demand.need + 1)
            .min_by_key(|demand| demand.have.saturating_sub(demand.need))
    }

    /// Counts the pieces that are needed, as if the stock had an unlimited number of every kind.
    fn of(packing: &Packing, piece: Option<Piece>) -> Option<Self> {
        let count = |pieces: Pieces| piece.map_or(pieces.count(), |piece| pieces[piece]);
        let unlimited = Pieces::of_attacks(usize::MAX);
        let fewest = |packing| best_by_spill(packing, unlimited, count, usize::min)?.into_iter().flatten().min();
        let without_limit = packing.without_hit_limit();
        let need = fewest(packing)?;
        let needs_any = |&index: &usize| {
            let target = packing.targets[index];
            let cheapest = target.shares(unlimited).min_by_key(|&share| (target.spill(share), count(share)));
            cheapest.is_some_and(|share| count(share) > 0)
        };
        Some(Self {
            piece,
            targets: (0..packing.targets.len()).filter(needs_any).collect(),
            need,
            have: count(packing.stock),
            depends_on_hit_limit: fewest(&without_limit) < Some(need),
        })
    }
}

/// The ways to cover one target that the stock and the spare damage allow.
pub(super) fn affordable_shares(packing: &Packing, index: usize) -> impl Iterator<Item = Pieces> {
    let (target, spare) = (packing.targets[index], packing.spare());
    target.shares(packing.stock).filter(move |&share| Some(target.spill(share)) <= spare)
}

/// Whether all pieces of this kind fit within the spare damage. An unused piece spills all its damage.
fn has_room_for(packing: &Packing, piece: Piece) -> bool {
    let most_used = best_by_spill(packing, packing.stock, |share| share[piece], usize::max).unwrap_or_default();
    most_used.iter().enumerate().any(|(spill, used)| {
        used.is_some_and(|used| spill + packing.stock[piece].saturating_sub(used) * piece.damage() < most_used.len())
    })
}

/// For each amount of spill up to the spare damage: the `best` sum of `count` over all targets' shares. An entry is
/// `None` if the shares cannot spill exactly that amount.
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
