//! The Mutalisk solver: a shortest plan from any position.

pub mod bfs;
pub mod counting;

use crate::mutalisk::{Attack, DAMAGE, Health};

/// The fewest attacks that destroy every target.
pub fn par(health: &Health) -> usize {
    counting::fewest_attacks(health)
}

/// A shortest plan: by search for up to three targets, and by counting where search is too slow.
pub fn plan(health: &Health) -> Vec<Attack> {
    if health.living().count() <= DAMAGE.len() { bfs::plan(health) } else { counting::plan(health) }
}

/// The attacks taken by always dealing 9, 3 and 1 to the healthiest three.
pub fn greedy(health: &Health) -> usize {
    let next = |health: &Health| Some(health.hit(&health.healthiest().collect::<Vec<_>>()));
    std::iter::successors(Some(health.clone()), next).take_while(|health| !health.is_cleared()).count()
}
