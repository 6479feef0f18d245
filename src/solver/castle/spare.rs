//! Finds the archers that a level does not need.
//!
//! Without dashes and sheep, one more archer never lowers the score. So if the other archers reach the optimum without
//! an archer, they also reach the optimum with that archer on the leftmost free slot. Only optimal placements of this
//! form have to be fought again without the archer.

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::{Simd, dispatch};
use itertools::Itertools;

use super::{
    Hardware, Limit, Solution,
    aim_lists::{AimLists, Post},
    blocks::{Block, Numbering},
    kernel::Battles,
    lanes::{Bits, LANES, Lanes},
    solve,
};
use crate::{
    level::{Archer, Castle, Tile},
    solver::Progress,
};

/// The kinds of archer for which the optimum stays the same with one archer fewer, in roster order.
pub async fn spare_archers(castle: &Castle, solution: &Solution, limit: Limit, progress: &Progress) -> Vec<Archer> {
    let Some(optima) = solution.optima.as_ref().filter(|_| !castle.has(Tile::Sheep)) else {
        return spare_by_solving_again(castle, solution.best(), limit, progress).await;
    };
    let (aims, hardware) = (AimLists::new(castle), Hardware::detect());
    // With kegs, one shot can kill any number of monsters.
    let could_be_spare = |&kind| !aims.kegs.is_empty() || most_shots_without(kind, castle, &aims) >= solution.best();
    let could_be_spare = aims.kinds.iter().map(could_be_spare).collect_vec();
    let search = Search {
        numbering: Numbering::new(castle, &aims),
        open_slots: castle.open_slots().collect(),
        is_undecided: could_be_spare.iter().map(|&could| AtomicBool::new(could)).collect(),
        best: solution.best(),
        aims,
    };
    let try_block = |worker: &mut Worker, (number, lanes): &(usize, Bits)| {
        dispatch!(hardware.vectors, simd => worker.try_block(simd, &search, *number, lanes));
    };
    let new_worker = || Worker::new(&search.aims);
    for mut worker in hardware.run_jobs(optima.0.iter(), new_worker, try_block, |done| progress.set(done)).await {
        dispatch!(hardware.vectors, simd => worker.fight(simd, &search));
    }
    let is_spare = |&archer: &Archer| {
        let kind = search.aims.kind_on(search.aims.post(archer, 0));
        could_be_spare[kind] && !search.is_undecided(kind)
    };
    castle.roster().iter().copied().unique().filter(is_spare).collect()
}

/// An upper bound on the kills with one archer of this kind removed. If every archer kills whenever it can shoot,
/// nearly every placement is optimal. The bound decides such a level without fighting those placements again.
fn most_shots_without(kind: Archer, castle: &Castle, aims: &AimLists) -> usize {
    let shots = |post| (0..aims.ticks()).filter(|&tick| !aims.in_range(tick, post).is_empty()).count();
    let most_shots = |archer| castle.open_slots().map(|slot| shots(aims.post(archer, slot))).max().unwrap_or(0);
    castle.roster().iter().copied().map(most_shots).sum::<usize>() - most_shots(kind)
}

/// One more archer can lower the score if it takes a slot that a runner needs, or shoots a sheep. So this function
/// solves the level again without each kind. An archer does not count as spare if that search exceeds the limit.
async fn spare_by_solving_again(castle: &Castle, best: usize, limit: Limit, progress: &Progress) -> Vec<Archer> {
    let mut spare = Vec::new();
    for (index, archer) in castle.roster().iter().copied().enumerate().unique_by(|&(_, archer)| archer).collect_vec() {
        let without = match castle.edited(|_, _, roster| _ = roster.remove(index)) {
            Ok(smaller) => solve(&smaller, limit, progress).await.map(|(solution, _)| solution.best()),
            // With no archer at all, every sheep gets home.
            Err(_) => Ok(castle.count(Tile::Sheep)),
        };
        spare.extend(without.is_ok_and(|score| score >= best).then_some(archer));
    }
    spare
}

/// The data that the workers share.
struct Search {
    aims: AimLists,
    numbering: Numbering,
    open_slots: Vec<usize>,
    best: usize,
    /// For each kind of archer: true if the kind may be spare, but no trial has proved this yet.
    is_undecided: Vec<AtomicBool>,
}

impl Search {
    fn is_undecided(&self, kind: usize) -> bool {
        self.is_undecided[kind].load(Ordering::Relaxed)
    }
}

struct Worker {
    optima: Block,
    /// Collects optimal placements with one archer removed. The block is fought when it is full.
    trials: Block,
    /// For each lane of `trials`, the kind of the archer that was removed.
    left_out: Vec<usize>,
    battles: Battles,
}

impl Worker {
    fn new(aims: &AimLists) -> Self {
        Self { optima: Block::new(aims), trials: Block::new(aims), left_out: Vec::new(), battles: Battles::new(aims) }
    }

    #[inline(always)]
    fn try_block<S: Simd>(&mut self, simd: S, search: &Search, number: usize, lanes: &Bits) {
        if !(0..search.aims.kinds.len()).any(|kind| search.is_undecided(kind)) {
            return;
        }
        search.numbering.fill_block(number, &mut self.optima);
        let mut no_free_slot_yet = lanes.load(simd);
        for &slot in &search.open_slots {
            let mut taken = Lanes::none(simd);
            for post in (slot..search.aims.posts()).step_by(search.aims.columns) {
                let occupied = no_free_slot_yet & self.optima.occupied[post].load(simd);
                taken = taken | occupied;
                for lane in occupied.bits().lanes() {
                    if !search.is_undecided(search.aims.kind_on(post)) {
                        break;
                    }
                    self.add_trial(search, lane, post);
                    if self.left_out.len() == LANES {
                        self.fight(simd, search);
                    }
                }
            }
            if taken.is_empty() {
                return;
            }
            no_free_slot_yet = taken;
        }
    }

    fn add_trial(&mut self, search: &Search, lane: usize, left_out: Post) {
        for &post in &self.optima.posts {
            if post != left_out && self.optima.occupied[post].has(lane) {
                self.trials.occupied[post].set(self.left_out.len());
            }
        }
        self.left_out.push(search.aims.kind_on(left_out));
    }

    #[inline(always)]
    fn fight<S: Simd>(&mut self, simd: S, search: &Search) {
        self.trials.list_posts();
        let kills = self.battles.fight(simd, &search.aims, &self.trials).numbers();
        for (kind, kills) in self.left_out.drain(..).zip(kills) {
            if usize::from(kills) == search.best {
                search.is_undecided[kind].store(false, Ordering::Relaxed);
            }
        }
        self.trials.occupied.fill(Bits::NONE);
    }
}
