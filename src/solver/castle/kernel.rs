//! A second implementation of the castle rules, for a whole block of placements at once.
//!
//! Where `battle::rules` asks "is this monster alive?", this module asks "in which lanes is the monster alive?".
//! Property tests check that the two implementations agree.

use std::{collections::VecDeque, ops::Range};

use fearless_simd::Simd;

use super::{
    aim_lists::AimLists,
    blocks::Block,
    lanes::{Bits, Counter, Lanes},
};
use crate::level::limits;

/// Enough binary digits for the highest score there can be: a point for every cell.
const SCORE_PLANES: usize = (limits::ROWS * limits::COLUMNS).ilog2() as usize + 1;
pub type Scores<S> = Counter<S, SCORE_PLANES>;

/// The state of a block's battles. It is reused from block to block.
pub struct Battles {
    /// For each monster, the lanes in which it has been killed. A sheep counts as dead once it has bolted.
    pub dead: Vec<Bits>,
    /// For each monster in range, starting at the wall: the lanes in which at least 1 arrow hits the monster in this
    /// tick, then at least 2 arrows, and so on up to the monster's toughness.
    hits: Vec<Bits>,
    /// For each monster, the total toughness of the monsters before it. The last entry is the total of all monsters.
    hit_starts: Vec<u32>,
    /// The kegs that have died in more lanes, but have not yet burst in those lanes.
    lit_kegs: VecDeque<usize>,
    /// For each monster, whether it is in `lit_kegs`.
    is_lit: Vec<bool>,
}

impl Battles {
    pub fn new(aims: &AimLists) -> Self {
        let mut hit_starts = vec![0];
        let mut total = 0;
        hit_starts.extend(aims.toughness.iter().map(|&arrows| {
            total += u32::from(arrows);
            total
        }));
        let longest_range = aims.kinds.iter().map(|archer| archer.range).max().unwrap_or(0);
        let start_at = |tick: usize| hit_starts[aims.front[tick.min(aims.ticks())]] as usize;
        let most_hits =
            (0..aims.front.len()).map(|tick| start_at(tick + longest_range) - start_at(tick)).max().unwrap_or(0);
        Self {
            dead: vec![Bits::NONE; aims.monsters.len()],
            hits: vec![Bits::NONE; most_hits],
            hit_starts,
            lit_kegs: VecDeque::new(),
            is_lit: vec![false; aims.monsters.len()],
        }
    }

    /// Fights every lane's battle to its end, and counts the scores.
    #[inline(always)]
    pub fn fight<S: Simd>(&mut self, simd: S, aims: &AimLists, block: &Block) -> Scores<S> {
        self.dead.fill(Bits::NONE);
        self.run(simd, aims, block, 0..aims.ticks());
        self.scores(simd, aims, 0)
    }

    /// Fights these ticks, starting from the state in [`Self::dead`].
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, aims: &AimLists, block: &Block, ticks: Range<usize>) {
        let has_shields = self.hit_starts[self.dead.len()] as usize > self.dead.len();
        match (has_shields, !aims.kegs.is_empty()) {
            (false, false) => self.run_ticks::<S, false, false>(simd, aims, block, ticks),
            (false, true) => self.run_ticks::<S, false, true>(simd, aims, block, ticks),
            (true, false) => self.run_ticks::<S, true, false>(simd, aims, block, ticks),
            (true, true) => self.run_ticks::<S, true, true>(simd, aims, block, ticks),
        }
    }

    /// Each lane's score at the end of its battle, counted from the monster with the index `first` on.
    #[inline(always)]
    pub fn scores<S: Simd>(&mut self, simd: S, aims: &AimLists, first: usize) -> Scores<S> {
        // A sheep scores where it has not bolted. So its lanes are inverted while they are counted.
        self.invert_sheep(simd, aims);
        let mut scores = Scores::zero(simd);
        let (eights, rest) = self.dead[first..].as_chunks();
        for sets in eights {
            scores.add_eight(simd, sets);
        }
        for dead in rest {
            scores.add(0, dead.load(simd));
        }
        self.invert_sheep(simd, aims);
        scores
    }

    #[inline(always)]
    fn invert_sheep<S: Simd>(&mut self, simd: S, aims: &AimLists) {
        for &sheep in &aims.sheep {
            self.dead[sheep] = (!self.dead[sheep].load(simd)).bits();
        }
    }

    /// Marks a monster that has died in more lanes, so that [`Self::burst`] bursts its keg. The level must have kegs.
    #[inline(always)]
    pub fn light(&mut self, aims: &AimLists, monster: usize) {
        if aims.kegs.takes_others(monster) && !std::mem::replace(&mut self.is_lit[monster], true) {
            self.lit_kegs.push_back(monster);
        }
    }

    /// In the lanes in which a lit keg is dead, its neighbours die too. The monsters before `front` have left the field.
    #[inline(always)]
    pub fn burst<S: Simd>(&mut self, simd: S, aims: &AimLists, front: usize) {
        while let Some(keg) = self.lit_kegs.pop_front() {
            self.is_lit[keg] = false;
            let burst = self.dead[keg].load(simd);
            for neighbour in aims.kegs.taken_by(keg, front) {
                let before = self.dead[neighbour].load(simd);
                self.dead[neighbour] = (before | burst).bits();
                if aims.kegs.takes_others(neighbour) && !(burst & !before).is_empty() {
                    self.light(aims, neighbour);
                }
            }
        }
    }

    /// Without `SHIELDS`, each monster has exactly one entry in `hits`, so the compiler removes the counting of arrows.
    /// Without `KEGS`, it removes the bursts.
    #[inline(always)]
    fn run_ticks<S: Simd, const SHIELDS: bool, const KEGS: bool>(
        &mut self,
        simd: S,
        aims: &AimLists,
        block: &Block,
        ticks: Range<usize>,
    ) {
        for tick in ticks {
            let (dead, hits, starts) = (&mut self.dead[..], &mut self.hits[..], &self.hit_starts[..]);
            let front = aims.front[tick];
            let hit_range = |monster: usize| match SHIELDS {
                true => (starts[monster] - starts[front]) as usize..(starts[monster + 1] - starts[front]) as usize,
                false => monster - front..monster - front + 1,
            };
            // Aim: each post walks its list until every lane that has an archer there has a target.
            let mut past_farthest = 0;
            for &post in &block.posts {
                let mut searching = block.occupied[post].load(simd);
                for &monster in aims.in_range(tick, post) {
                    let monster = usize::from(monster);
                    let gone = dead[monster].load(simd);
                    add_arrows(simd, &mut hits[hit_range(monster)], searching & !gone);
                    past_farthest = past_farthest.max(monster + 1);
                    searching = searching & gone;
                    if searching.is_empty() {
                        break;
                    }
                }
            }
            // Volley: a monster dies in the lanes where enough arrows hit it.
            for monster in front..past_farthest {
                let counts = &mut hits[hit_range(monster)];
                let killed = counts[counts.len() - 1].load(simd);
                dead[monster] = (dead[monster].load(simd) | killed).bits();
                if KEGS && aims.kegs.takes_others(monster) && !killed.is_empty() {
                    self.is_lit[monster] = true;
                    self.lit_kegs.push_back(monster);
                }
                for count in counts {
                    *count = Lanes::none(simd).bits();
                }
            }
            if KEGS {
                self.burst(simd, aims, front);
            }
            // Advance: there is nothing to do, because the next tick's lists already have every monster one row nearer.
        }
    }
}

/// Flags each monster that is dead in any lane.
#[inline(always)]
pub fn flag_killed<S: Simd>(simd: S, ever_killed: &mut [bool], dead: &[Bits]) {
    for (ever, dead) in ever_killed.iter_mut().zip(dead) {
        *ever = *ever || !dead.load(simd).is_empty();
    }
}

#[inline(always)]
fn add_arrows<S: Simd>(simd: S, at_least: &mut [Bits], mut arrows: Lanes<S>) {
    for count in at_least {
        let before = count.load(simd);
        *count = (before | arrows).bits();
        arrows = arrows & before;
    }
}
