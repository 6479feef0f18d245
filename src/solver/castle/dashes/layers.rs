//! Stores the positions of one tick, which are called a *layer*. There can be millions, so they share a few buffers.
//!
//! Few different sets of dead monsters occur on one tick, and many lineups have the same set. So positions are grouped
//! by their set of dead monsters.

use std::ops::Range;

use bevy::platform::collections::HashMap;

use super::{
    entries::Entry,
    gains::{GainList, Gains},
    lineups::{Gap, Lineup},
    volley::Monsters,
};

/// A batch is large enough to fill several blocks of lanes, and small enough to be evaluated between two pauses.
const ENTRIES_PER_BATCH: usize = 2048;

/// A shorter range gets no index, and uses binary search. There can be so many short ranges that an index for each
/// would double the memory.
const MIN_INDEXED_LEN: usize = 32;

/// Some of a tick's groups. A batch is one job for one core.
#[derive(Default)]
pub struct Batch {
    pub groups: Vec<Group>,
    entries: Vec<Entry>,
    /// The indexes of the long ranges. Each item covers 32 numbers. It has a bit for each number that is in the range,
    /// and the count of the range's entries before these numbers.
    index: Vec<(u32, u16)>,
    /// One value for each entry. The list is empty until the batch is evaluated.
    pub gains: GainList,
}

#[derive(Clone, Copy)]
pub struct Group {
    pub dead: Monsters,
    pub lineups: EntryRange,
    /// The gaps that a runner from the previous tick is about to fill.
    pub gaps: EntryRange,
}

/// Consecutive entries of a batch, in ascending order. The limits on a level with dashes make the offsets fit in `u16`.
#[derive(Clone, Copy)]
pub struct EntryRange {
    start: u16,
    len: u16,
    index_start: u16,
}

impl EntryRange {
    #[inline(always)]
    fn indices(self) -> Range<usize> {
        self.start.into()..usize::from(self.start + self.len)
    }
}

impl Batch {
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() >= ENTRIES_PER_BATCH
    }

    /// The lineups come first among the entries, and then the gaps.
    pub fn add(&mut self, dead: Monsters, lineups: &[Entry], gaps: &[Entry]) {
        let group = Group { dead, lineups: self.add_range(lineups), gaps: self.add_range(gaps) };
        self.groups.push(group);
    }

    fn add_range(&mut self, entries: &[Entry]) -> EntryRange {
        let first = self.index.len();
        let range =
            EntryRange { start: self.entries.len() as u16, len: entries.len() as u16, index_start: first as u16 };
        self.entries.extend(entries);
        if entries.len() >= MIN_INDEXED_LEN {
            self.index.resize(first + entries[entries.len() - 1].number() / 32 + 1, (0, 0));
            for (position, entry) in entries.iter().enumerate().rev() {
                let (present, before) = &mut self.index[first + entry.number() / 32];
                (*present, *before) = (*present | 1 << (entry.number() % 32), position as u16);
            }
        }
        range
    }

    pub fn shrink_to_fit(&mut self) {
        self.groups.shrink_to_fit();
        self.entries.shrink_to_fit();
        self.index.shrink_to_fit();
    }

    #[inline(always)]
    pub fn entries(&self, range: EntryRange) -> &[Entry] {
        &self.entries[range.indices()]
    }

    /// `number` must be in the range.
    #[inline(always)]
    fn gains_of(&self, range: EntryRange, number: usize) -> Gains {
        let position = if usize::from(range.len) >= MIN_INDEXED_LEN {
            let (present, before) = self.index[usize::from(range.index_start) + number / 32];
            usize::from(before) + (present & ((1 << (number % 32)) - 1)).count_ones() as usize
        } else {
            self.entries(range).partition_point(|entry| entry.number() < number)
        };
        self.gains.get(usize::from(range.start) + position)
    }
}

/// The evaluated positions at the start of one tick.
#[derive(Default)]
pub struct Values {
    batches: Vec<Batch>,
    /// For each set of dead monsters: the index of its batch, and the ranges of its lineups and gaps in that batch.
    groups: HashMap<Monsters, (u32, EntryRange, EntryRange)>,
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
        self.of_lineups(dead)(lineup)
    }

    /// Looks up a group once, for the values of several of its lineups.
    #[inline(always)]
    pub fn of_lineups(&self, dead: Monsters) -> impl Fn(Lineup) -> Gains {
        let (batch, lineups, _) = self.groups[&dead];
        let batch = &self.batches[batch as usize];
        #[inline(always)]
        move |lineup| batch.gains_of(lineups, lineup)
    }

    /// The value of a gap when the runner goes to its best slot.
    #[inline(always)]
    pub fn of_gap(&self, dead: Monsters, gap: Gap) -> Gains {
        let (batch, _, gaps) = self.groups[&dead];
        self.batches[batch as usize].gains_of(gaps, gap)
    }
}
