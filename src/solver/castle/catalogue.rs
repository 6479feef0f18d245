//! Looks up placements by their score. A level can have millions of placements, so only the counts are kept. To find a
//! placement, the catalogue fights its block again.

use fearless_simd::{Simd, dispatch};
use itertools::{Either, Itertools};

use super::{
    Hardware, Limit, Planner, TooManyPositions,
    aim_lists::AimLists,
    blocks::{Block, Numbering},
    kernel::Battles,
};
use crate::{
    level::{Castle, Placement, Plan},
    solver::Progress,
};

pub enum Catalogue {
    WithoutDashes(Box<Blocks>),
    WithDashes(Box<Planner>),
}

impl Catalogue {
    pub async fn of(castle: &Castle, limit: Limit, progress: &Progress) -> Result<Self, TooManyPositions> {
        Ok(match Planner::of(castle, limit, progress).await? {
            Some(planner) => Self::WithDashes(Box::new(planner)),
            None => Self::WithoutDashes(Box::new(Blocks::of(castle, progress).await)),
        })
    }

    /// A best plan from each placement whose best is `score`, always in the same order. The first `skip` are left out.
    pub fn plans(&self, score: usize, skip: usize) -> impl Iterator<Item = Plan> {
        match self {
            Self::WithoutDashes(blocks) => Either::Left(blocks.placements(score, skip).map(Plan::from)),
            Self::WithDashes(planner) => Either::Right(planner.plans(score, skip)),
        }
    }
}

pub struct Blocks {
    castle: Castle,
    aims: AimLists,
    numbering: Numbering,
    /// For each block, the scores that occur in the block, each with the number of placements that have that score.
    counts: Vec<Vec<(u16, u16)>>,
}

impl Blocks {
    async fn of(castle: &Castle, progress: &Progress) -> Self {
        let aims = AimLists::new(castle);
        let numbering = Numbering::new(castle, &aims);
        let count_block = |(scorer, counted): &mut (BlockScorer, Vec<_>), number| {
            let runs = scorer.scores(&aims, &numbering, number).into_iter().sorted_unstable().dedup_with_count();
            counted.push((number, runs.map(|(count, score)| (score, count as u16)).collect()));
        };
        let new_worker = || (BlockScorer::new(&aims), Vec::new());
        let workers =
            Hardware::detect().run_jobs(0..numbering.blocks(), new_worker, count_block, |done| progress.set(done));
        let counted = workers.await.into_iter().flat_map(|(_, counted)| counted).sorted_by_key(|&(number, _)| number);
        Self { castle: castle.clone(), counts: counted.map(|(_, counts)| counts).collect(), aims, numbering }
    }

    fn placements(&self, score: usize, mut skip: usize) -> impl Iterator<Item = Placement> {
        let (mut scorer, empty) = (BlockScorer::new(&self.aims), Placement::empty(&self.castle));
        self.counts.iter().enumerate().flat_map(move |(number, counts)| {
            let count =
                counts.iter().find(|&&(other, _)| usize::from(other) == score).map_or(0, |&(_, count)| count.into());
            let skipped = skip.min(count);
            skip -= skipped;
            if skipped == count {
                return Vec::new();
            }
            let scores = scorer.scores(&self.aims, &self.numbering, number);
            let lanes = scores.into_iter().positions(|other| usize::from(other) == score).skip(skipped);
            lanes.map(|lane| self.aims.assign(&self.castle, scorer.block.posts_in(lane), &empty)).collect()
        })
    }
}

struct BlockScorer {
    block: Block,
    battles: Battles,
}

impl BlockScorer {
    fn new(aims: &AimLists) -> Self {
        Self { block: Block::new(aims), battles: Battles::new(aims) }
    }

    /// The score of each placement in block `number`, indexed by lane.
    fn scores(&mut self, aims: &AimLists, numbering: &Numbering, number: usize) -> Vec<u16> {
        numbering.fill_block(number, &mut self.block);
        dispatch!(Hardware::detect().vectors, simd => self.fight(simd, aims))
    }

    #[inline(always)]
    fn fight<S: Simd>(&mut self, simd: S, aims: &AimLists) -> Vec<u16> {
        self.battles.fight(simd, aims, &self.block).numbers()[..self.block.used.count() as usize].to_vec()
    }
}
