//! The Mutalisk solvers: a shortest plan from any position.

pub mod bfs;
pub mod counting;
mod packing;
mod tunnel;

pub use packing::{Packing, UncoveredTarget};
pub use tunnel::BestPlans;

use crate::mutalisk::{Attack, DAMAGE, Health};

/// The fewest attacks that destroy every target.
pub fn par(health: &Health) -> usize {
    if health.is_tunnel() { tunnel::par(health) } else { counting::par(health) }
}

/// A shortest plan. Outside a tunnel, search is too slow for more than three targets, so those are solved by counting.
pub fn plan(health: &Health) -> Vec<Attack> {
    match health.living().count() {
        _ if health.is_tunnel() => BestPlans::of(health).plan_from(0, health),
        targets if targets <= DAMAGE.len() => bfs::plan(health),
        _ => counting::plan(health),
    }
}

/// The attacks of a player who always deals 9, 3 and 1 to the three healthiest targets. In a tunnel, that player makes
/// the attack that takes most health.
pub fn greedy(health: &Health) -> Vec<Attack> {
    let (mut health, mut attacks) = (health.clone(), Vec::new());
    while !health.is_cleared() {
        let attack = match health.is_tunnel() {
            true => health.tunnel_attacks().min_by_key(|attack| health.spill(attack)).expect("a target is living"),
            false => Attack(health.healthiest().take(DAMAGE.len()).collect()),
        };
        health = health.hit(&attack.0);
        attacks.push(attack);
    }
    attacks
}
