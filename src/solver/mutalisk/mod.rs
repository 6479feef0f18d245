//! The Mutalisk solver: a shortest plan from any position.

pub mod bfs;
pub mod counting;
mod packing;

pub use packing::{Packing, Uncovered};

use crate::mutalisk::{Attack, DAMAGE, Health};

/// The fewest attacks that destroy every target.
pub fn par(health: &Health) -> usize {
    if is_searched(health) { bfs::plan(health).len() } else { counting::fewest_attacks(health) }
}

/// A shortest plan.
pub fn plan(health: &Health) -> Vec<Attack> {
    if is_searched(health) { bfs::plan(health) } else { counting::plan(health) }
}

/// Search takes up to three targets. Counting takes the rest, where search is too slow.
fn is_searched(health: &Health) -> bool {
    health.living().count() <= DAMAGE.len()
}

/// The attacks that always deal 9, 3 and 1 to the healthiest three.
pub fn greedy(health: &Health) -> Vec<Attack> {
    let (mut health, mut attacks) = (health.clone(), Vec::new());
    while !health.is_cleared() {
        let attack = Attack(health.healthiest().take(DAMAGE.len()).collect());
        health = health.hit(&attack.0);
        attacks.push(attack);
    }
    attacks
}
