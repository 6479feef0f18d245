//! What is kept from each block's battles. Its size does not depend on how many blocks there are.

use std::cmp::Reverse;

use fearless_simd::Simd;

use super::{
    Solution,
    aim_lists::{AimLists, Post},
    blocks::Block,
    kernel::{Kills, note_killed},
    lanes::{Bits, Counter, LANES, Lanes},
};
use crate::level::{Castle, Placement};

/// The best placement so far. Fields compare in order, and `number` differs between any two, so
/// the winner is the same however the blocks were shared among threads.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Leader {
    kills: usize,
    archers_unmoved: usize,
    number: Reverse<usize>,
    posts: Vec<Post>,
}

pub struct Tally {
    histogram: Vec<u64>,
    best_by_post: Vec<usize>,
    ever_killed: Vec<bool>,
    leader: Option<Leader>,
}

impl Tally {
    pub fn new(aims: &AimLists) -> Self {
        Self {
            histogram: vec![0; aims.monsters.len() + 1],
            best_by_post: vec![0; aims.posts()],
            ever_killed: vec![false; aims.monsters.len()],
            leader: None,
        }
    }

    /// Takes in block `number`. Among optima, those with more archers on the `near` posts win.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        simd: S,
        number: usize,
        block: &Block,
        dead: &[Bits],
        kills: &Kills<S>,
        near: &[Post],
    ) {
        let mut uncounted = block.used.load(simd);
        let (top, top_lanes) = kills.highest(uncounted);
        if self.leader.as_ref().is_none_or(|leader| top >= leader.kills) {
            self.challenge(simd, number, block, top, top_lanes, near);
        }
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

    #[inline(always)]
    fn challenge<S: Simd>(
        &mut self,
        simd: S,
        number: usize,
        block: &Block,
        kills: usize,
        lanes: Lanes<S>,
        near: &[Post],
    ) {
        let mut unmoved = Counter::<S, 4>::zero(simd);
        for &post in near {
            unmoved.add(0, block.manned[post].load(simd));
        }
        let (archers_unmoved, lanes) = unmoved.highest(lanes);
        let lane = lanes.bits().first().expect("a block is never empty");
        let posts = block.posts_in(lane);
        let challenger = Leader { kills, archers_unmoved, number: Reverse(number * LANES + lane), posts };
        self.leader = self.leader.take().max(Some(challenger));
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.histogram.iter_mut().zip(other.histogram).for_each(|(ours, theirs)| *ours += theirs);
        self.best_by_post.iter_mut().zip(other.best_by_post).for_each(|(ours, theirs)| *ours = theirs.max(*ours));
        self.ever_killed.iter_mut().zip(other.ever_killed).for_each(|(ours, theirs)| *ours |= theirs);
        Self { leader: self.leader.max(other.leader), ..self }
    }

    pub fn into_solution(mut self, castle: &Castle, aims: &AimLists, near: &Placement) -> Solution {
        let leader = self.leader.expect("every level has a placement");
        self.histogram.truncate(leader.kills + 1);
        let best_at = |slot| self.best_by_post.iter().copied().skip(slot).step_by(aims.columns).max();
        Solution {
            plan: aims.assign(castle, leader.posts, near).into(),
            best_by_dashes: vec![leader.kills],
            best_by_slot: (0..aims.columns).map(|slot| best_at(slot).filter(|_| castle.is_open(slot))).collect(),
            never_killed: aims.never_killed(&self.ever_killed),
            histogram: self.histogram,
        }
    }
}
