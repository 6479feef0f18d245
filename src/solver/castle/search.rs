//! Going through all blocks: on every core, with the widest vectors there are.

use fearless_simd::{Simd, dispatch};

use super::{
    Hardware, Solution,
    aim_lists::{AimLists, Post},
    blocks::{Block, Numbering},
    kernel::Battles,
    tally::Tally,
};
use crate::{
    level::{Castle, Placement},
    solver::Progress,
};

/// The best without dashes. Of the optima, it gives one that leaves as many archers as possible where `near` has them.
pub async fn solve_on(hardware: Hardware, castle: &Castle, near: &Placement, progress: &Progress) -> Solution {
    let aims = AimLists::new(castle);
    let search = Search {
        numbering: Numbering::new(castle, &aims),
        near: near.posts(castle).map(|(archer, slot)| aims.post(archer, slot)).collect(),
        aims: &aims,
    };
    let run_block =
        |worker: &mut Worker, number| dispatch!(hardware.vectors, simd => worker.run_block(simd, &search, number));
    let workers =
        hardware.share_out(0..search.numbering.blocks(), || Worker::new(&aims), run_block, |done| progress.set(done));
    let tally = workers.await.into_iter().map(|worker| worker.tally).reduce(Tally::merge);
    tally.expect("there is always a worker").into_solution(castle, &aims, near)
}

/// What the workers share.
struct Search<'a> {
    aims: &'a AimLists,
    numbering: Numbering,
    near: Vec<Post>,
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
    fn run_block<S: Simd>(&mut self, simd: S, search: &Search, number: usize) {
        search.numbering.fill_block(number, &mut self.block);
        let kills = self.battles.fight(simd, search.aims, &self.block);
        self.tally.add(simd, number, &self.block, &self.battles.dead, &kills, &search.near);
    }
}
