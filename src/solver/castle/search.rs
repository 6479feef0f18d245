//! Searches all blocks, on every core and with the widest available vectors.

use fearless_simd::{Simd, dispatch};

use super::{
    Hardware, Solution,
    aim_lists::AimLists,
    blocks::{Block, Numbering},
    kernel::Battles,
    optima::Optima,
    tally::Tally,
};
use crate::{
    level::{Castle, Placement},
    solver::Progress,
};

/// Solves without dashes. Of the optimal placements, it chooses one that moves the fewest archers from `near`.
pub async fn solve_on(hardware: Hardware, castle: &Castle, near: &Placement, progress: &Progress) -> Solution {
    let aims = AimLists::new(castle);
    let numbering = Numbering::new(castle, &aims);
    let run_block = |worker: &mut Worker, number| {
        dispatch!(hardware.vectors, simd => worker.run_block(simd, &aims, &numbering, number));
    };
    let workers = hardware.run_jobs(0..numbering.blocks(), || Worker::new(&aims), run_block, |done| progress.set(done));
    let tally = workers.await.into_iter().map(|worker| worker.tally).reduce(Tally::merge);
    let Tally { histogram, best_by_post, ever_killed, best, best_lanes } = tally.expect("there is always a worker");

    let optima = Optima::new(best_lanes);
    let best_at = |slot| best_by_post.iter().copied().skip(slot).step_by(aims.columns).max();
    Solution {
        plan: optima.nearest_by(castle, &aims, &numbering, near).await.into(),
        histogram: histogram[..=best].into(),
        best_by_slot: (0..aims.columns).map(|slot| best_at(slot).filter(|_| castle.is_open(slot))).collect(),
        best_by_dashes: vec![best],
        never_killed: aims.never_killed(&ever_killed),
        optima: Some(optima),
    }
}

struct Worker {
    block: Block,
    battles: Battles,
    tally: Tally,
}

impl Worker {
    fn new(aims: &AimLists) -> Self {
        Self { block: Block::new(aims), battles: Battles::new(aims), tally: Tally::new(aims) }
    }

    #[inline(always)]
    fn run_block<S: Simd>(&mut self, simd: S, aims: &AimLists, numbering: &Numbering, number: usize) {
        numbering.fill_block(number, &mut self.block);
        let scores = self.battles.fight(simd, aims, &self.block);
        self.tally.add(simd, number, &self.block, &self.battles.dead, &scores);
    }
}
