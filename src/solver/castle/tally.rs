//! What is kept from each block's battles.

use fearless_simd::Simd;

use super::{
    aim_lists::AimLists,
    blocks::Block,
    kernel::{Kills, note_killed},
    lanes::Bits,
};

pub struct Tally {
    pub histogram: Vec<u64>,
    pub best_by_post: Vec<usize>,
    pub ever_killed: Vec<bool>,
    /// The most kills so far, and by the numbers of their blocks the lanes that have as many.
    pub best: usize,
    pub leaders: Vec<(usize, Bits)>,
}

impl Tally {
    pub fn new(aims: &AimLists) -> Self {
        Self {
            histogram: vec![0; aims.monsters.len() + 1],
            best_by_post: vec![0; aims.posts()],
            ever_killed: vec![false; aims.monsters.len()],
            best: 0,
            leaders: Vec::new(),
        }
    }

    /// Takes in block `number`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, number: usize, block: &Block, dead: &[Bits], kills: &Kills<S>) {
        let mut uncounted = block.used.load(simd);
        let (top, top_lanes) = kills.highest(uncounted);
        self.challenge(top, [(number, top_lanes.bits())]);
        for &post in &block.posts {
            if self.best_by_post[post] < top {
                let best = kills.highest(block.manned[post].load(simd)).0;
                self.best_by_post[post] = self.best_by_post[post].max(best);
            }
        }
        while !uncounted.is_empty() {
            let (score, lanes) = kills.highest(uncounted);
            self.histogram[score] += lanes.bits().count();
            uncounted = uncounted & !lanes;
        }
        note_killed(simd, &mut self.ever_killed, dead);
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.histogram.iter_mut().zip(other.histogram).for_each(|(ours, theirs)| *ours += theirs);
        self.best_by_post.iter_mut().zip(other.best_by_post).for_each(|(ours, theirs)| *ours = theirs.max(*ours));
        self.ever_killed.iter_mut().zip(other.ever_killed).for_each(|(ours, theirs)| *ours |= theirs);
        self.challenge(other.best, other.leaders);
        self
    }

    fn challenge(&mut self, kills: usize, challengers: impl IntoIterator<Item = (usize, Bits)>) {
        if kills > self.best {
            self.best = kills;
            self.leaders.clear();
        }
        if kills == self.best {
            self.leaders.extend(challengers);
        }
    }
}
