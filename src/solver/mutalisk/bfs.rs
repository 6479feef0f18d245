//! Breadth-first search over the targets' health. This search defines par, but is fast only for about three targets.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use crate::mutalisk::{Attack, Health};

pub fn plan(start: &Health) -> Vec<Attack> {
    // The order of the targets does not change how many attacks are still needed.
    let sorted = |health: &Health| health.each().iter().copied().filter(|&left| left > 0).sorted().collect_vec();
    let mut seen = HashSet::new();
    // Each entry is an attack and the index of the previous entry.
    let mut history: Vec<(Attack, Option<usize>)> = Vec::new();
    let mut queue = VecDeque::from([(start.clone(), None)]);
    while let Some((health, last)) = queue.pop_front() {
        if health.is_cleared() {
            let backwards = std::iter::successors(last, |&entry: &usize| history[entry].1).collect_vec();
            return backwards.into_iter().rev().map(|entry| history[entry].0.clone()).collect();
        }
        for targets in health.healthiest().permutations(health.hits()) {
            let after = health.hit(&targets);
            if seen.insert(sorted(&after)) {
                queue.push_back((after, Some(history.len())));
                history.push((Attack(targets), last));
            }
        }
    }
    unreachable!("every attack does damage, so the search ends with all targets destroyed")
}
