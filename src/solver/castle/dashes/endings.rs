//! The rest of a battle after the last dash. Most positions have no dash left, so they are never stored. Instead, the
//! kernel of the solver without dashes fights them to the end, one block at a time.

use fearless_simd::Simd;
use itertools::izip;

use super::{
    lineups::{Gap, Lineups},
    volley::{self, Monsters},
};
use crate::solver::castle::{
    aim_lists::AimLists,
    blocks::Block,
    kernel::{Battles, Scores, flag_killed},
    lanes::{Bits, Counter, LANES, Lanes},
};

/// A position in which the last dash begins.
#[derive(Clone, Copy)]
pub struct LastDash {
    pub dead: Monsters,
    pub gap: Gap,
}

/// The points that the rows on the field give after a last dash.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// With the runner on its best slot.
    pub best: u16,
    /// Which of the free slots that is, counted from the left. This field and the next are set only if there are sheep.
    pub best_choice: u16,
    /// With the runner on the best of the other slots.
    pub second: u16,
}

pub struct Endings<'a> {
    aims: &'a AimLists,
    lineups: &'a Lineups,
    block: Block,
    battles: Battles,
    runners: Runners,
    /// For each monster, the lanes in which it is dead as the runner arrives.
    dead_on_arrival: Vec<Bits>,
    pub ever_killed: Vec<bool>,
}

impl<'a> Endings<'a> {
    pub fn new(aims: &'a AimLists, lineups: &'a Lineups) -> Self {
        Self {
            aims,
            lineups,
            block: Block::new(aims),
            battles: Battles::new(aims),
            runners: Runners::default(),
            dead_on_arrival: Vec::new(),
            ever_killed: vec![false; aims.monsters.len()],
        }
    }

    /// One ending for each dash.
    #[inline(always)]
    pub fn fight<S: Simd, const SHEEP: bool>(&mut self, simd: S, tick: usize, dashes: &[LastDash]) -> Vec<Ending> {
        let mut endings = Vec::with_capacity(dashes.len());
        for lanes in dashes.chunks(LANES) {
            self.fight_block::<S, SHEEP>(simd, tick, lanes, &mut endings);
        }
        endings
    }

    #[inline(always)]
    fn fight_block<S: Simd, const SHEEP: bool>(
        &mut self,
        simd: S,
        tick: usize,
        lanes: &[LastDash],
        endings: &mut Vec<Ending>,
    ) {
        let Self { aims, lineups, block, battles, runners, dead_on_arrival, ever_killed } = self;
        let front = aims.front[tick];
        fill_dead(lanes, &mut battles.dead[front..]);
        // A chain of kegs may have killed more monsters than a position's set can hold.
        if !aims.kegs.is_empty() && aims.monsters.len() - front > Monsters::BITS as usize {
            (front..aims.monsters.len()).for_each(|monster| battles.light(aims, monster));
            battles.burst(simd, aims, front);
        }
        runners.reset(simd, aims, lineups, lanes);
        block.refill(lanes.len(), |occupied| occupied.copy_from_slice(&runners.staying));
        battles.run(simd, aims, block, tick..tick + 1);
        battles.dead[front..].clone_into(dead_on_arrival);

        let (mut best, mut second) = (Scores::zero(simd), Scores::zero(simd));
        let (mut choice, mut best_choice) = (Counter::<S, 4>::zero(simd), Counter::zero(simd));
        for _ in 0..lineups.choices() {
            runners.try_next_slot(simd, aims, block);
            battles.dead[front..].copy_from_slice(dead_on_arrival);
            battles.run(simd, aims, block, tick + 1..aims.ticks());
            flag_killed(simd, &mut ever_killed[front..], &battles.dead[front..]);
            let scores = battles.scores(simd, aims, front);
            let is_better = best.lower_than(&scores);
            if SHEEP {
                second.copy_lanes(&scores, second.lower_than(&scores));
                second.copy_lanes(&best, is_better);
                best_choice.copy_lanes(&choice, is_better);
                choice.add(0, !Lanes::none(simd));
            }
            best.copy_lanes(&scores, is_better);
        }
        if SHEEP {
            let numbers = (best.numbers(), best_choice.numbers(), second.numbers());
            let numbers = izip!(&numbers.0[..lanes.len()], &numbers.1, &numbers.2);
            endings.extend(numbers.map(|(&best, &best_choice, &second)| Ending { best, best_choice, second }));
        } else {
            endings.extend(best.numbers()[..lanes.len()].iter().map(|&best| Ending { best, ..Ending::default() }));
        }
    }
}

/// Converts each lane's set of dead monsters to each monster's set of lanes. Neighbouring lanes usually have the same
/// dead monsters, so they are handled together.
#[inline(always)]
fn fill_dead(lanes: &[LastDash], dead: &mut [Bits]) {
    dead.fill(Bits::NONE);
    let mut first = 0;
    for run in lanes.chunk_by(|a, b| a.dead == b.dead) {
        for monster in volley::each(run[0].dead) {
            dead[monster].set_range(first..first + run.len());
        }
        first += run.len();
    }
}

/// One runner for each lane. Each runner tries the free slots from left to right.
#[derive(Default)]
struct Runners {
    /// For each post, the lanes in which an archer other than the runner stands on the post.
    staying: Vec<Bits>,
    /// For each kind of archer, the lanes in which the runner is of that kind.
    of_kind: Vec<Bits>,
    /// For each slot, the lanes in which the slot is free and has not been tried.
    untried: Vec<Bits>,
}

impl Runners {
    #[inline(always)]
    fn reset<S: Simd>(&mut self, simd: S, aims: &AimLists, lineups: &Lineups, lanes: &[LastDash]) {
        self.staying = vec![Bits::NONE; aims.posts()];
        self.of_kind = vec![Bits::NONE; aims.kinds.len()];
        for (lane, dash) in lanes.iter().enumerate() {
            self.of_kind[lineups.runner_kind(dash.gap)].set(lane);
            for &post in lineups.gap_posts(dash.gap) {
                self.staying[usize::from(post)].set(lane);
            }
        }
        self.untried = vec![Bits::NONE; aims.columns];
        for &slot in lineups.open_slots() {
            let mut free = !Lanes::none(simd);
            for staying in self.staying.iter().skip(slot).step_by(aims.columns) {
                free = free & !staying.load(simd);
            }
            self.untried[slot] = free.bits();
        }
    }

    #[inline(always)]
    fn try_next_slot<S: Simd>(&mut self, simd: S, aims: &AimLists, block: &mut Block) {
        let mut running = block.used.load(simd);
        for (slot, untried) in self.untried.iter_mut().enumerate() {
            let arriving = running & untried.load(simd);
            (running, *untried) = (running ^ arriving, (untried.load(simd) ^ arriving).bits());
            for (post, of_kind) in (slot..).step_by(aims.columns).zip(&self.of_kind) {
                block.occupied[post] = (self.staying[post].load(simd) | (arriving & of_kind.load(simd))).bits();
            }
        }
        block.list_posts();
    }
}
