//! Lineups or gaps that are reached, each with the most dashes that can be left on the way to it.

use super::lineups::Lineups;
use crate::{level::limits, solver::castle::lanes::ones};

/// A lineup or a gap, and the dashes left. There can be many millions, so it is two bytes.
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

/// Takes entries in any order and any number of times, and gives each back once.
pub struct Sieve {
    /// For each 64 numbers, and each count of dashes left: a bit for each number that was added so.
    added: Vec<[u64; limits::DASHES + 1]>,
    taken: Vec<Entry>,
}

impl Sieve {
    pub fn new(numbers: usize) -> Self {
        Self { added: vec![[0; _]; numbers.div_ceil(64)], taken: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize, dashes_left: usize) {
        self.added[number / 64][dashes_left] |= 1 << (number % 64);
    }

    /// In ascending order. The sieve is empty afterwards.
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

    /// The gaps that these lineups can leave with at least so many dashes to spare. Many leave the same, and those who
    /// stay shoot the same for each.
    #[inline(always)]
    pub fn gaps_to_leave(&mut self, lineups: &Lineups, entries: &[Entry], to_spare: usize) -> &[Entry] {
        for entry in entries.iter().filter(|entry| entry.dashes_left() > to_spare) {
            for gap in lineups.gaps_left(entry.number()) {
                self.add(gap, entry.dashes_left() - 1);
            }
        }
        self.take()
    }
}
