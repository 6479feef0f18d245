//! The totals that are kept from the battles of all blocks.

use fearless_simd::Simd;

use super::{
    aim_lists::AimLists,
    blocks::Block,
    kernel::{Scores, flag_killed},
    lanes::Bits,
};

pub struct Tally {
    pub histogram: Vec<u64>,
    pub best_by_post: Vec<usize>,
    pub ever_killed: Vec<bool>,
    /// The highest score so far.
    pub best: usize,
    /// The placements that score `best`, as block numbers with lanes.
    pub best_lanes: Vec<(usize, Bits)>,
}

impl Tally {
    pub fn new(aims: &AimLists) -> Self {
        Self {
            histogram: vec![0; aims.monsters.len() + 1],
            best_by_post: vec![0; aims.posts()],
            ever_killed: vec![false; aims.monsters.len()],
            best: 0,
            best_lanes: Vec::new(),
        }
    }

    /// Adds the results of block `number`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, number: usize, block: &Block, dead: &[Bits], scores: &Scores<S>) {
        let mut uncounted = block.used.load(simd);
        let (top, top_lanes) = scores.highest(uncounted);
        self.keep_best(top, [(number, top_lanes.bits())]);
        for &post in &block.posts {
            if self.best_by_post[post] < top {
                let best = scores.highest(block.occupied[post].load(simd)).0;
                self.best_by_post[post] = self.best_by_post[post].max(best);
            }
        }
        while !uncounted.is_empty() {
            let (score, lanes) = scores.highest(uncounted);
            self.histogram[score] += lanes.bits().count();
            uncounted = uncounted & !lanes;
        }
        flag_killed(simd, &mut self.ever_killed, dead);
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.histogram.iter_mut().zip(other.histogram).for_each(|(ours, theirs)| *ours += theirs);
        self.best_by_post.iter_mut().zip(other.best_by_post).for_each(|(ours, theirs)| *ours = theirs.max(*ours));
        self.ever_killed.iter_mut().zip(other.ever_killed).for_each(|(ours, theirs)| *ours |= theirs);
        self.keep_best(other.best, other.best_lanes);
        self
    }

    fn keep_best(&mut self, score: usize, lanes: impl IntoIterator<Item = (usize, Bits)>) {
        if score > self.best {
            self.best = score;
            self.best_lanes.clear();
        }
        if score == self.best {
            self.best_lanes.extend(lanes);
        }
    }
}
