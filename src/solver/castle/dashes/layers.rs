//! How the positions of one tick are stored. There can be millions, so they share a few buffers.
//!
//! Few different sets of dead occur on one tick, and many lineups face each. So positions are grouped by their dead.

use std::ops::Range;

use bevy::platform::collections::HashMap;

use super::{
    entries::Entry,
    gains::Gains,
    lineups::{Gap, Lineup},
    volley::Monsters,
};

/// Enough to fill some blocks of lanes, and few enough to value between two pauses.
const ENTRIES_TO_A_BATCH: usize = 2048;

/// A shorter run is searched. There can be so many that an index for each would double the memory.
const WORTH_AN_INDEX: usize = 32;

/// Some of a tick's groups: one job for a core.
#[derive(Default)]
pub struct Batch {
    pub groups: Vec<Group>,
    entries: Vec<Entry>,
    /// For each 32 numbers of a long run: a bit for each that is there, and how many entries come before them.
    index: Vec<(u32, u16)>,
    /// One for each entry, once they are valued.
    pub gains: Vec<Gains>,
}

#[derive(Clone, Copy)]
pub struct Group {
    pub dead: Monsters,
    pub lineups: Run,
    /// Those that a runner of the tick before is about to fill.
    pub gaps: Run,
}

/// Some of a batch's entries, in ascending order. The limits on a level with dashes make a batch's places fit.
#[derive(Clone, Copy)]
pub struct Run {
    start: u16,
    len: u16,
    index_start: u16,
}

impl Run {
    #[inline(always)]
    fn range(self) -> Range<usize> {
        self.start.into()..usize::from(self.start + self.len)
    }
}

impl Batch {
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() >= ENTRIES_TO_A_BATCH
    }

    /// The lineups come first among the entries, and then the gaps.
    pub fn add(&mut self, dead: Monsters, lineups: &[Entry], gaps: &[Entry]) {
        let group = Group { dead, lineups: self.add_run(lineups), gaps: self.add_run(gaps) };
        self.groups.push(group);
    }

    fn add_run(&mut self, entries: &[Entry]) -> Run {
        let first = self.index.len();
        let run = Run { start: self.entries.len() as u16, len: entries.len() as u16, index_start: first as u16 };
        self.entries.extend(entries);
        if entries.len() >= WORTH_AN_INDEX {
            self.index.resize(first + entries[entries.len() - 1].number() / 32 + 1, (0, 0));
            for (position, entry) in entries.iter().enumerate().rev() {
                let (present, before) = &mut self.index[first + entry.number() / 32];
                (*present, *before) = (*present | 1 << (entry.number() % 32), position as u16);
            }
        }
        run
    }

    pub fn shrink_to_fit(&mut self) {
        self.groups.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.index.shrink_to_fit();
    }

    #[inline(always)]
    pub fn entries(&self, run: Run) -> &[Entry] {
        &self.entries[run.range()]
    }

    /// The number has to be in the run.
    #[inline(always)]
    fn gains_of(&self, run: Run, number: usize) -> Gains {
        let position = if usize::from(run.len) >= WORTH_AN_INDEX {
            let (present, before) = self.index[usize::from(run.index_start) + number / 32];
            usize::from(before) + (present & ((1 << (number % 32)) - 1)).count_ones() as usize
        } else {
            self.entries(run).partition_point(|entry| entry.number() < number)
        };
        self.gains[usize::from(run.start) + position]
    }
}

/// The valued positions at the start of one tick.
#[derive(Default)]
pub struct Values {
    batches: Vec<Batch>,
    /// For each set of dead, its batch, and its lineups and gaps there.
    groups: HashMap<Monsters, (u32, Run, Run)>,
}

impl Values {
    pub fn add(&mut self, mut batch: Batch) {
        let number = self.batches.len() as u32;
        self.groups.extend(
            std::mem::take(&mut batch.groups)
                .into_iter()
                .map(|group| (group.dead, (number, group.lineups, group.gaps))),
        );
        self.batches.push(batch);
    }

    #[inline(always)]
    pub fn of_lineup(&self, dead: Monsters, lineup: Lineup) -> Gains {
        let (batch, lineups, _) = self.groups[&dead];
        self.batches[batch as usize].gains_of(lineups, lineup)
    }

    /// With the runner on its best slot.
    #[inline(always)]
    pub fn of_gap(&self, dead: Monsters, gap: Gap) -> Gains {
        let (batch, _, gaps) = self.groups[&dead];
        self.batches[batch as usize].gains_of(gaps, gap)
    }
}
