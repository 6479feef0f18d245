//! Finds par by counting pieces.
//!
//! `T` attacks are `T` nines, `T` threes and `T` ones. These pieces are enough if they can be laid out so that every
//! target is destroyed and no target takes more than `T` hits. Any such layout can be played as `T` attacks, because a
//! bipartite graph of degree `T` splits into `T` matchings.

use itertools::{Itertools, iproduct};

use super::Packing;
use crate::mutalisk::{Attack, DAMAGE, FULL_DAMAGE, Health, Layout, Piece};

/// The fewest attacks that destroy every target.
pub fn par(health: &Health) -> usize {
    shortest_layout(health).0
}

pub fn plan(start: &Health) -> Vec<Attack> {
    let (attacks, mut layout) = shortest_layout(start);
    let mut health = start.clone();
    let next = |left| {
        let attack = take_attack(&mut layout, &health, left);
        health = health.hit(&attack.0);
        attack
    };
    (1..=attacks).rev().map(next).collect()
}

/// The fewest attacks, and the pieces that each target gets.
fn shortest_layout(health: &Health) -> (usize, Layout) {
    let for_healthiest = health.each().iter().max().map_or(0, |&most| usize::from(most).div_ceil(9));
    let lower_bound =
        health.total().div_ceil(FULL_DAMAGE).max(for_healthiest).max(health.living().count().div_ceil(DAMAGE.len()));
    let solve = |attacks| Some((attacks, Packing::new(health, attacks, &Layout::empty(health)).solve()?));
    (lower_bound..).find_map(solve).expect("enough attacks destroy anything")
}

/// Removes the next attack from a layout that can be played in `left` attacks, so that the rest of the layout can be
/// played in `left - 1`. The attack must include each target and each kind of piece that is needed `left` times.
pub fn take_attack(layout: &mut Layout, health: &Health, left: usize) -> Attack {
    let choices = |piece: Piece| {
        let can_skip = layout.total()[piece] < left;
        layout.0.iter().positions(|share| share[piece] > 0).map(Some).chain(can_skip.then_some(None)).collect_vec()
    };
    let urgent = layout.0.iter().positions(|share| share.count() == left).collect_vec();
    let planned = iproduct!(choices(Piece::Nine), choices(Piece::Three), choices(Piece::One))
        .map(<[_; 3]>::from)
        .filter(|[a, b, c]| [(a, b), (a, c), (b, c)].iter().all(|(x, y)| x.is_none() || x != y))
        .find(|attack| urgent.iter().all(|&target| attack.contains(&Some(target))))
        .expect("a bipartite graph has a matching that covers its busiest vertices");
    for (target, piece) in planned.into_iter().zip(Piece::ALL) {
        if let Some(target) = target {
            layout.0[target][piece] -= 1;
        }
    }
    // A layout can leave a bounce unused, or aim at a target that is already destroyed. The attack then moves the later
    // hits forward and adds other living targets, as the rules require. This can only add damage.
    let living = planned.into_iter().flatten().filter(|&target| health.each()[target] > 0);
    Attack(living.chain(health.healthiest()).unique().take(health.hits()).collect())
}
