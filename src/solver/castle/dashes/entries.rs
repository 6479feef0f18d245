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
    /// A bit for each number that was added.
    added: Vec<u64>,
    most_left: Vec<u8>,
    taken: Vec<Entry>,
}

impl Sieve {
    pub fn new(numbers: usize) -> Self {
        Self { added: vec![0; numbers.div_ceil(64)], most_left: vec![0; numbers], taken: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize, dashes_left: usize) {
        self.added[number / 64] |= 1 << (number % 64);
        self.most_left[number] = self.most_left[number].max(dashes_left as u8);
    }

    /// In ascending order. The sieve is empty afterwards.
    #[inline(always)]
    pub fn take(&mut self) -> &[Entry] {
        self.taken.clear();
        for (index, word) in self.added.iter_mut().enumerate() {
            for number in ones(std::mem::take(word)).map(|bit| index * 64 + bit) {
                self.taken.push(Entry::new(number, std::mem::take(&mut self.most_left[number]).into()));
            }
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
