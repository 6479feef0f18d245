//! Lists every placement of a level that is small enough for such a list.

use itertools::Itertools;

use crate::level::Castle;

/// The slots of all placements, in one flat list. Each placement is in roster order, and archers of the same kind are
/// ordered from left to right.
pub fn every_placement(castle: &Castle) -> Vec<usize> {
    fn extend(castle: &Castle, slots: &mut Vec<usize>, all: &mut Vec<usize>) {
        let Some(archer) = castle.roster().get(slots.len()) else { return all.extend(&*slots) };
        let last_of_same_kind = castle.roster()[..slots.len()].iter().rposition(|other| other == archer);
        let leftmost = last_of_same_kind.map_or(0, |other| slots[other]);
        for slot in castle.open_slots().filter(|slot| *slot >= leftmost && !slots.contains(slot)).collect_vec() {
            slots.push(slot);
            extend(castle, slots, all);
            slots.pop();
        }
    }
    let mut all = Vec::new();
    extend(castle, &mut Vec::new(), &mut all);
    all
}
