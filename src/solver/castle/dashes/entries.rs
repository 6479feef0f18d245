//! Lineups or gaps that are reached, each with the most dashes that can be left on the way to it.

use crate::{level::limits, solver::castle::lanes::ones};

/// A lineup or a gap, and the dashes left. There can be a hundred million, so it is two bytes.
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

/// A shorter table is searched. There can be so many that an index for each would double the memory.
const WORTH_AN_INDEX: usize = 32;

/// A value for each of some entries, which are in ascending order.
pub struct Table<T> {
    entries: Box<[Entry]>,
    values: Box<[T]>,
    /// For each 32 numbers: a bit for each that is there, and how many entries come before them.
    index: Box<[(u32, u16)]>,
}

impl<T: Copy> Table<T> {
    #[inline(always)]
    pub fn new(entries: Box<[Entry]>, values: Vec<T>) -> Self {
        let mut index = Vec::new();
        if entries.len() >= WORTH_AN_INDEX {
            index.resize(entries[entries.len() - 1].number() / 32 + 1, (0, 0));
            for (position, entry) in entries.iter().enumerate().rev() {
                let (present, before) = &mut index[entry.number() / 32];
                (*present, *before) = (*present | 1 << (entry.number() % 32), position as u16);
            }
        }
        Self { entries, values: values.into(), index: index.into() }
    }

    /// The number has to be there.
    #[inline(always)]
    pub fn get(&self, number: usize) -> T {
        self.values[match self.index.get(number / 32) {
            Some((present, before)) => {
                usize::from(*before) + (present & ((1 << (number % 32)) - 1)).count_ones() as usize
            }
            None => self.entries.partition_point(|entry| entry.number() < number),
        }]
    }

    /// The part in which a dash is left, if there is any.
    pub fn with_dashes_left(&self) -> Option<Self> {
        let all = self.entries.iter().copied().zip(self.values.iter().copied());
        let (entries, values): (Vec<Entry>, Vec<T>) = all.filter(|(entry, _)| entry.dashes_left() > 0).unzip();
        (!entries.is_empty()).then(|| Self { entries: entries.into(), values: values.into(), index: Box::default() })
    }
}

/// Takes entries in any order and any number of times, and gives each back once.
pub struct Sieve {
    /// A bit for each number that was added.
    added: Vec<u64>,
    most_left: Vec<u8>,
}

impl Sieve {
    pub fn new(numbers: usize) -> Self {
        Self { added: vec![0; numbers.div_ceil(64)], most_left: vec![0; numbers] }
    }

    #[inline(always)]
    pub fn add(&mut self, number: usize, dashes_left: usize) {
        self.added[number / 64] |= 1 << (number % 64);
        self.most_left[number] = self.most_left[number].max(dashes_left as u8);
    }

    /// In ascending order. The sieve is empty afterwards.
    #[inline(always)]
    pub fn take(&mut self) -> Box<[Entry]> {
        let mut entries = Vec::with_capacity(self.added.iter().map(|word| word.count_ones() as usize).sum());
        for (index, word) in self.added.iter_mut().enumerate() {
            for number in ones(std::mem::take(word)).map(|bit| index * 64 + bit) {
                entries.push(Entry::new(number, std::mem::take(&mut self.most_left[number]).into()));
            }
        }
        entries.into()
    }
}
