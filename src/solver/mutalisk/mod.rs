//! The Mutalisk solver: a shortest plan from any position.

pub mod bfs;
pub mod counting;
mod packing;

pub use counting::par;
pub use packing::{Packing, Uncovered};

use crate::mutalisk::{Attack, DAMAGE, Health};

/// A shortest plan. Search takes up to three targets, and counting the rest, where search is too slow.
pub fn plan(health: &Health) -> Vec<Attack> {
    if health.living().count() <= DAMAGE.len() { bfs::plan(health) } else { counting::plan(health) }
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
