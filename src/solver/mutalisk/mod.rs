//! The Mutalisk solver: a shortest plan from any position.

pub mod bfs;
pub mod counting;
mod packing;

pub use counting::par;
pub use packing::{Packing, UncoveredTarget};

use crate::mutalisk::{Attack, DAMAGE, Health};

/// A shortest plan. Up to three targets are solved by search. More are solved by counting, because search is too slow.
pub fn plan(health: &Health) -> Vec<Attack> {
    if health.living().count() <= DAMAGE.len() { bfs::plan(health) } else { counting::plan(health) }
}

/// The attacks of a player who always deals 9, 3 and 1 to the three healthiest targets.
pub fn greedy(health: &Health) -> Vec<Attack> {
    let (mut health, mut attacks) = (health.clone(), Vec::new());
    while !health.is_cleared() {
        let attack = Attack(health.healthiest().take(DAMAGE.len()).collect());
        health = health.hit(&attack.0);
        attacks.push(attack);
    }
    attacks
}
