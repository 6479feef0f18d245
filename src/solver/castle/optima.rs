//! Every optimal placement of a level without dashes, as one bit each. A hint uses these bits instead of solving again.

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};
use itertools::Itertools;

use super::{
    aim_lists::{AimLists, Post},
    blocks::{Block, Numbering},
    lanes::{Bits, Counter},
};
use crate::{
    level::{Castle, Placement},
    solver::pause,
};

const BLOCKS_BETWEEN_PAUSES: usize = 512;

/// For each block that has optimal placements: the block's number, and the lanes of those placements.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Optima(pub(super) Arc<[(usize, Bits)]>);

impl Optima {
    /// Sorts the blocks by number, so that no result depends on how the blocks were divided among threads.
    pub(super) fn new(mut blocks: Vec<(usize, Bits)>) -> Self {
        blocks.sort_unstable_by_key(|&(number, _)| number);
        Self(blocks.into())
    }

    /// The optimal placement that moves the fewest archers from `near`. In a tie, the lowest-numbered placement wins.
    pub async fn nearest(&self, castle: &Castle, near: &Placement) -> Placement {
        let aims = AimLists::new(castle);
        self.nearest_by(castle, &aims, &Numbering::new(castle, &aims), near).await
    }

    pub(super) async fn nearest_by(
        &self,
        castle: &Castle,
        aims: &AimLists,
        numbering: &Numbering,
        near: &Placement,
    ) -> Placement {
        let wanted = near.posts(castle).map(|(archer, slot)| aims.post(archer, slot)).collect_vec();
        let (mut block, mut most, mut posts) = (Block::new(aims), None, Vec::new());
        for (count, (number, lanes)) in (1..).zip(&*self.0) {
            numbering.fill_block(*number, &mut block);
            let (unmoved, lane) = dispatch!(Level::new(), simd => most_archers_on(simd, &wanted, &block, lanes));
            if Some(unmoved) > most {
                (most, posts) = (Some(unmoved), block.posts_in(lane));
            }
            if unmoved == wanted.len() {
                break;
            }
            if count % BLOCKS_BETWEEN_PAUSES == 0 {
                pause().await;
            }
        }
        aims.assign(castle, posts, near)
    }
}

/// The most archers that any of these lanes has on these posts, and the first lane that has this many.
#[inline(always)]
fn most_archers_on<S: Simd>(simd: S, posts: &[Post], block: &Block, lanes: &Bits) -> (usize, usize) {
    let mut archers = Counter::<S, 4>::zero(simd);
    for &post in posts {
        archers.add(0, block.occupied[post].load(simd));
    }
    let (most, lanes) = archers.highest(lanes.load(simd));
    (most, lanes.bits().lanes().next().expect("the block has an optimum"))
}
