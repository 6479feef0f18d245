//! Par by counting.
//!
//! `T` attacks are `T` nines, `T` threes and `T` ones. They are enough if they can be laid out so
//! that every target is destroyed and none takes more than `T` hits. Any such layout can be dealt
//! as `T` attacks, since a bipartite graph of degree `T` splits into `T` matchings.

use itertools::{Itertools, iproduct};

use super::Packing;
use crate::mutalisk::{Attack, DAMAGE, FULL_DAMAGE, Health, Layout, Piece};

/// The fewest attacks that destroy every target.
pub fn par(health: &Health) -> usize {
    lay_out(health).0
}

pub fn plan(start: &Health) -> Vec<Attack> {
    let (attacks, mut layout) = lay_out(start);
    let mut health = start.clone();
    let next = |left| {
        let attack = take_attack(&mut layout, &health, left);
        health = health.hit(&attack.0);
        attack
    };
    (1..=attacks).rev().map(next).collect()
}

/// The fewest attacks, and each target's share of them.
fn lay_out(health: &Health) -> (usize, Layout) {
    let toughest = health.each().iter().max().map_or(0, |&most| usize::from(most).div_ceil(9));
    let least = health.total().div_ceil(FULL_DAMAGE).max(toughest).max(health.living().count().div_ceil(DAMAGE.len()));
    let solve = |attacks| Some((attacks, Packing::new(health, attacks, &Layout::empty(health)).solve()?));
    (least..).find_map(solve).expect("enough attacks destroy anything")
}

/// Takes the next attack out of a layout that can be played in `left` attacks, so that the rest can in one fewer:
/// each target and each kind of piece that is needed `left` times must be in it.
pub fn take_attack(layout: &mut Layout, health: &Health, left: usize) -> Attack {
    let choices = |piece: Piece| {
        let can_skip = layout.total()[piece] < left;
        layout.0.iter().positions(|share| share[piece] > 0).map(Some).chain(can_skip.then_some(None)).collect_vec()
    };
    let urgent = layout.0.iter().positions(|share| share.count() == left).collect_vec();
    let meant = iproduct!(choices(Piece::Nine), choices(Piece::Three), choices(Piece::One))
        .map(<[_; 3]>::from)
        .filter(|[a, b, c]| [(a, b), (a, c), (b, c)].iter().all(|(x, y)| x.is_none() || x != y))
        .find(|attack| urgent.iter().all(|&target| attack.contains(&Some(target))))
        .expect("a bipartite graph has a matching that covers its busiest vertices");
    for (target, piece) in meant.into_iter().zip(Piece::ALL) {
        if let Some(target) = target {
            layout.0[target][piece] -= 1;
        }
    }
    // A layout can leave a bounce unused, or aim at a target that is already gone. The rules
    // then move the later hits up and fill the rest, which only adds damage.
    let living = meant.into_iter().flatten().filter(|&target| health.each()[target] > 0);
    Attack(living.chain(health.healthiest()).unique().take(health.hits()).collect())
}
