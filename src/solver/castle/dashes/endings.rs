//! What follows the last dash. Most positions have no dash left, so they are never stored: the standing solver's
//! kernel fights them to the end, a block at a time.

use fearless_simd::Simd;

use super::{
    lineups::{Gap, Lineups},
    volley::{self, Monsters},
};
use crate::solver::castle::{
    aim_lists::AimLists,
    blocks::Block,
    kernel::{Battles, Kills, note_killed},
    lanes::{Bits, LANES, Lanes},
};

/// A position in which the last dash begins.
#[derive(Clone, Copy)]
pub struct LastDash {
    pub dead: Monsters,
    pub gap: Gap,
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

    /// For each dash, the kills from this tick on, with the runner on its best slot.
    #[inline(always)]
    pub fn best_kills<S: Simd>(&mut self, simd: S, tick: usize, dashes: &[LastDash]) -> Vec<u32> {
        let mut kills = Vec::with_capacity(dashes.len());
        for lanes in dashes.chunks(LANES) {
            let most_dead = self.most_dead(simd, tick, lanes).numbers();
            kills.extend(lanes.iter().zip(most_dead).map(|(dash, dead)| u32::from(dead) - dash.dead.count_ones()));
        }
        kills
    }

    /// Of the monsters on the field at this tick, the most that are dead at the end.
    #[inline(always)]
    fn most_dead<S: Simd>(&mut self, simd: S, tick: usize, lanes: &[LastDash]) -> Kills<S> {
        let Self { aims, lineups, block, battles, runners, dead_on_arrival, ever_killed } = self;
        let front = aims.front[tick];
        mark_dead(lanes, &mut battles.dead[front..]);
        runners.set_out(simd, aims, lineups, lanes);
        block.refill(lanes.len(), |manned| manned.copy_from_slice(&runners.staying));
        battles.run(simd, aims, block, tick..tick + 1);
        battles.dead[front..].clone_into(dead_on_arrival);

        let mut most = Kills::zero(simd);
        for _ in 0..lineups.choices() {
            runners.try_next_slot(simd, aims, block);
            battles.dead[front..].copy_from_slice(dead_on_arrival);
            battles.run(simd, aims, block, tick + 1..aims.ticks());
            most.raise_to(&battles.count_dead(simd, front));
            note_killed(simd, &mut ever_killed[front..], &battles.dead[front..]);
        }
        most
    }
}

/// Turns the lanes' dead sideways. Neighbouring lanes mostly have the same.
#[inline(always)]
fn mark_dead(lanes: &[LastDash], dead: &mut [Bits]) {
    dead.fill(Bits::NONE);
    let mut first = 0;
    for run in lanes.chunk_by(|a, b| a.dead == b.dead) {
        for monster in volley::each(run[0].dead) {
            dead[monster].set_range(first..first + run.len());
        }
        first += run.len();
    }
}

/// A runner in each lane, who tries the free slots from left to right.
#[derive(Default)]
struct Runners {
    /// By post: the lanes in which another archer stays there.
    staying: Vec<Bits>,
    /// By kind of archer: the lanes in which such a one runs.
    of_kind: Vec<Bits>,
    /// By slot: the lanes in which it is free, and has not been tried.
    untried: Vec<Bits>,
}

impl Runners {
    #[inline(always)]
    fn set_out<S: Simd>(&mut self, simd: S, aims: &AimLists, lineups: &Lineups, lanes: &[LastDash]) {
        self.staying = vec![Bits::NONE; aims.posts()];
        self.of_kind = vec![Bits::NONE; aims.kinds.len()];
        for (lane, dash) in lanes.iter().enumerate() {
            self.of_kind[lineups.runners_kind(dash.gap)].set(lane);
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
                block.manned[post] = (self.staying[post].load(simd) | (arriving & of_kind.load(simd))).bits();
            }
        }
        block.list_posts();
    }
}
