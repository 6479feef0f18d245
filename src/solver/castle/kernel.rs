//! A second implementation of the castle rules, for a whole block of placements at once.
//!
//! Where `battle::rules` asks "is this monster alive?", this module asks "in which lanes is the monster alive?".
//! Property tests check that the two implementations agree.

use std::ops::Range;

use fearless_simd::Simd;

use super::{
    aim_lists::AimLists,
    blocks::Block,
    lanes::{Bits, Counter, Lanes},
};
use crate::level::limits;

/// Enough binary digits for the most kills there can be: one per archer per tick.
const KILL_PLANES: usize = (limits::ARCHERS * limits::ROWS).ilog2() as usize + 1;
pub type Kills<S> = Counter<S, KILL_PLANES>;

/// The state of a block's battles. It is reused from block to block.
pub struct Battles {
    /// For each monster, the lanes in which it has been killed.
    pub dead: Vec<Bits>,
    /// For each monster in range, starting at the wall: the lanes in which at least 1 arrow hits the monster in this
    /// tick, then at least 2 arrows, and so on up to the monster's toughness.
    hits: Vec<Bits>,
    /// For each monster, the total toughness of the monsters before it. The last entry is the total of all monsters.
    hit_starts: Vec<u32>,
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
        Self { dead: vec![Bits::NONE; aims.monsters.len()], hits: vec![Bits::NONE; most_hits], hit_starts }
    }

    /// Fights every lane's battle to its end, and counts the kills.
    #[inline(always)]
    pub fn fight<S: Simd>(&mut self, simd: S, aims: &AimLists, block: &Block) -> Kills<S> {
        self.dead.fill(Bits::NONE);
        self.run(simd, aims, block, 0..aims.ticks());
        self.count_dead(simd, 0)
    }

    /// Fights these ticks, starting from the state in [`Self::dead`].
    #[inline(always)]
    pub fn run<S: Simd>(&mut self, simd: S, aims: &AimLists, block: &Block, ticks: Range<usize>) {
        if self.hit_starts[self.dead.len()] as usize == self.dead.len() {
            self.run_ticks::<S, false>(simd, aims, block, ticks);
        } else {
            self.run_ticks::<S, true>(simd, aims, block, ticks);
        }
    }

    /// Counts the dead monsters in each lane, from the index `first` on.
    #[inline(always)]
    pub fn count_dead<S: Simd>(&self, simd: S, first: usize) -> Kills<S> {
        let mut kills = Kills::zero(simd);
        let (fours, rest) = self.dead[first..].as_chunks();
        for [a, b, c, d] in fours {
            kills.add_four([a.load(simd), b.load(simd), c.load(simd), d.load(simd)]);
        }
        for dead in rest {
            kills.add(0, dead.load(simd));
        }
        kills
    }

    /// Without `SHIELDS`, each monster has exactly one entry in `hits`, so the compiler removes the counting of arrows.
    #[inline(always)]
    fn run_ticks<S: Simd, const SHIELDS: bool>(
        &mut self,
        simd: S,
        aims: &AimLists,
        block: &Block,
        ticks: Range<usize>,
    ) {
        let (dead, hits, starts) = (&mut self.dead[..], &mut self.hits[..], &self.hit_starts[..]);
        for tick in ticks {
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
                dead[monster] = (dead[monster].load(simd) | counts[counts.len() - 1].load(simd)).bits();
                for count in counts {
                    *count = Lanes::none(simd).bits();
                }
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
