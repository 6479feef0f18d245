//! Scores given placements. This module also has the greedy player that levels are measured against.

use std::{cmp::Reverse, slice};

use fearless_simd::{Level, Simd, dispatch};
use itertools::Itertools;

use super::{aim_lists::AimLists, blocks::Block, kernel::Battles, lanes::LANES};
use crate::{
    level::{Castle, Placement, Slot},
    solver::pause,
};

/// Counts the scores of any placements, complete or not, with the solver's kernel.
pub struct Scorer<'a> {
    castle: &'a Castle,
    aims: AimLists,
    block: Block,
    battles: Battles,
}

impl<'a> Scorer<'a> {
    pub fn new(castle: &'a Castle) -> Self {
        let aims = AimLists::new(castle);
        Self { castle, block: Block::new(&aims), battles: Battles::new(&aims), aims }
    }

    pub fn scores(&mut self, placements: &[Placement]) -> Vec<usize> {
        let vectors = Level::new();
        placements.chunks(LANES).flat_map(|chunk| dispatch!(vectors, simd => self.run_block(simd, chunk))).collect()
    }

    #[inline(always)]
    fn run_block<S: Simd>(&mut self, simd: S, placements: &[Placement]) -> Vec<usize> {
        self.block.refill(placements.len(), |occupied| {
            for (lane, placement) in placements.iter().enumerate() {
                for (archer, slot) in placement.posts(self.castle) {
                    occupied[self.aims.post(archer, slot)].set(lane);
                }
            }
        });
        let scores = self.battles.fight(simd, &self.aims, &self.block);
        scores.numbers()[..placements.len()].iter().map(|&score| score.into()).collect()
    }
}

/// The score of one complete placement.
pub fn score(castle: &Castle, placement: &Placement) -> usize {
    // Break the unused slots. Otherwise most of the time would be spent on their aim lists.
    let only_its_slots = castle.edited(|_, wall, _| {
        wall.fill(Slot::Broken);
        for (_, slot) in placement.placed() {
            wall[slot] = Slot::Open;
        }
    });
    Scorer::new(&only_its_slots.expect("every archer has a slot")).scores(slice::from_ref(placement))[0]
}

/// Places one archer at a time. Each step picks the archer and slot that give the highest score together with the archers
/// already placed. In a tie, it picks the first archer in the roster, and then the leftmost slot. Returns the placement
/// and its score.
pub async fn greedy(castle: &Castle) -> (Placement, usize) {
    let mut scorer = Scorer::new(castle);
    let (mut placement, mut score) = (Placement::empty(castle), 0);
    while !placement.is_complete() {
        let unplaced = castle.archer_ids().filter(|&archer| placement.slot_of(archer).is_none());
        let unplaced = unplaced.unique_by(|&archer| castle.archer(archer));
        let free = castle.open_slots().filter(|&slot| placement.archer_at(slot).is_none()).collect_vec();
        let candidates =
            unplaced.cartesian_product(free).map(|(archer, slot)| placement.with(archer, Some(slot))).collect_vec();
        let scores = scorer.scores(&candidates);
        pause().await;
        (placement, score) = candidates
            .into_iter()
            .zip(scores)
            .min_by_key(|&(_, score)| Reverse(score))
            .expect("every archer has a slot");
    }
    (placement, score)
}
