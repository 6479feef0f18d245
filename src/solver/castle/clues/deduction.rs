//! What a clue says about the slots: where an archer can meet the clue, and where an archer can no longer stand.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};

use super::{Clue, Clues, arrows::shots_of};
use crate::{
    level::{Archer, ArcherId, MonsterId},
    solver::pause,
};

/// What follows from a clue, together with the clues that came before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deduction {
    pub monsters: Vec<MonsterId>,
    /// Whether the clue is about a sheep. The slots in `useful_slots` are then those from which an archer would hit it.
    pub is_sheep: bool,
    /// The arrows that the monsters need together.
    pub needs: usize,
    /// In the order of the roster, and then from left to right.
    pub useful_slots: Vec<UsefulSlot>,
    /// Each archer with each open slot on which it cannot stand, by the earlier clues.
    pub earlier_crosses: BTreeSet<(ArcherId, usize)>,
    /// The crosses that this clue adds.
    pub new_crosses: BTreeSet<(ArcherId, usize)>,
    /// How many placements are left.
    pub left: usize,
}

/// A slot on which a kind of archer can stand by the earlier clues, and from which it has shots at the crowd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsefulSlot {
    pub archer: Archer,
    pub slot: usize,
    pub shots: usize,
}

impl Deduction {
    pub fn crosses(&self) -> BTreeSet<(ArcherId, usize)> {
        &self.earlier_crosses | &self.new_crosses
    }

    /// The kind of archer that has to meet the clue, if no other kind can help.
    pub fn only_kind(&self) -> Option<Archer> {
        self.useful_slots.iter().map(|useful| useful.archer).all_equal_value().ok().filter(|_| !self.is_sheep)
    }
}

impl Clues {
    /// One deduction for each of the selected clues. The other clues are not used, so a player who has seen only the
    /// selected clues can check each deduction.
    pub async fn deductions(&self, is_selected: impl Fn(&Clue) -> bool) -> Vec<Deduction> {
        let (table, castle) = (&self.table, &self.table.castle);
        let (mut left, mut deductions) = ((0..table.placements()).collect_vec(), Vec::<Deduction>::new());
        let first_of_kind = castle.roster().iter().flat_map(|&kind| castle.archers_like(kind).next()).collect_vec();
        for clue in self.clues.iter().filter(|clue| is_selected(clue)) {
            // Both tables have an entry for each slot, for the first archer of each kind.
            let mut most_shots = vec![vec![0; castle.columns()]; first_of_kind.len()];
            let mut is_possible = vec![vec![false; castle.columns()]; first_of_kind.len()];
            let needs = table.needs(clue.crowd);
            left.retain(|&number| {
                let arrows = table.arrows(table.posts(number), clue.crowd);
                let is_met = table.meets(table.posts(number), clue.crowd);
                for (archer, slot) in table.placed(number) {
                    let ArcherId(kind) = first_of_kind[archer.0];
                    most_shots[kind][slot] = shots_of(archer, arrows).max(most_shots[kind][slot]);
                    is_possible[kind][slot] |= is_met;
                }
                is_met
            });
            let posts = iproduct!(castle.archer_ids(), castle.open_slots().collect_vec());
            let useful = posts.clone().map(|(id, slot)| UsefulSlot {
                archer: castle.archer(id),
                slot,
                shots: most_shots[id.0][slot],
            });
            let earlier_crosses = deductions.last().map(Deduction::crosses).unwrap_or_default();
            let crosses = posts.filter(|&(id, slot)| !is_possible[first_of_kind[id.0].0][slot]);
            deductions.push(Deduction {
                monsters: clue.monsters.clone(),
                is_sheep: table.is_sheep(clue.crowd),
                needs,
                useful_slots: useful.filter(|useful| useful.shots > 0).collect(),
                new_crosses: crosses.filter(|cross| !earlier_crosses.contains(cross)).collect(),
                earlier_crosses,
                left: left.len(),
            });
            pause().await;
        }
        deductions
    }
}
