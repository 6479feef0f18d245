//! The lineups and gaps that the search reaches. Each has the most dashes that a plan can have left when it gets there.

use super::lineups::Lineups;
use crate::{level::limits, solver::castle::lanes::ones};

/// A lineup or a gap, and the dashes left. There can be many millions of entries, so an entry is only two bytes.
#[derive(Clone, Copy)]
pub struct Entry(u16);
const _: () = assert!(limits::DASHES < 4 && limits::with_dashes::PLACEMENTS * limits::ARCHERS as u64 <= 1 << 14);

impl Entry {
    #[inline(always)]
    pub fn new(number: usize, dashes_left: usize) -> Self {
        Self((number << 2 | dashes_left) as u16)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 >> 2)
    }

    #[inline(always)]
    pub fn dashes_left(self) -> usize {
        usize::from(self.0 & 3)
    }
}

/// Accepts entries in any order, with duplicates. Returns each number once, with its highest count of dashes left.
pub struct EntrySet {
    /// Indexed by `number / 64` and by the count of dashes left. A bit is set for each number that was added with that
    /// count.
    added: Vec<[u64; limits::DASHES + 1]>,
    taken: Vec<Entry>,
}

impl EntrySet {
    pub fn new(numbers: usize) -> Self {
        Self { added: vec![[0; _]; numbers.div_ceil(64)], taken: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize, dashes_left: usize) {
        self.added[number / 64][dashes_left] |= 1 << (number % 64);
    }

    /// Returns the entries in ascending order, and empties the set.
    #[inline(always)]
    pub fn take(&mut self) -> &[Entry] {
        self.taken.clear();
        for (index, words) in self.added.iter_mut().enumerate() {
            let [none, one, two, three] = std::mem::take(words);
            let (high, low) = (two | three, three | one & !two);
            let entry = |bit: usize| Entry::new(index * 64 + bit, ((high >> bit & 1) << 1 | low >> bit & 1) as usize);
            self.taken.extend(ones(none | one | high).map(entry));
        }
        &self.taken
    }

    /// The gaps that a dash from these lineups can leave, with at least `min_dashes_after` dashes left after the dash.
    /// Each gap is returned once: many lineups leave the same gap, and the archers that stay shoot the same targets.
    #[inline(always)]
    pub fn gaps_after_dash(&mut self, lineups: &Lineups, entries: &[Entry], min_dashes_after: usize) -> &[Entry] {
        for entry in entries.iter().filter(|entry| entry.dashes_left() > min_dashes_after) {
            for gap in lineups.gaps_left(entry.number()) {
                self.add(gap, entry.dashes_left() - 1);
            }
        }
        self.take()
    }
}
