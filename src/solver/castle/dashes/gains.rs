//! A position's value for every count of dashes at once.

use fearless_simd::{prelude::*, u16x8, u64x2};

use crate::level::limits;

/// The most points that the rows on the field can give, with 0, 1, 2 and 3 dashes: 16 bits for each count, lowest
/// first. A number is valid only if the position can have that many dashes left.
#[derive(Clone, Copy, Default)]
pub struct Gains(u64);
const _: () = assert!(limits::DASHES < 4);

const ONE_FOR_EACH_COUNT: u64 = 0x0001_0001_0001_0001;
const LOW_BYTES: u64 = 0xff * ONE_FOR_EACH_COUNT;

impl Gains {
    pub fn with(self, dashes: usize) -> usize {
        ((self.0 >> (16 * dashes)) as u16).into()
    }

    #[inline(always)]
    pub fn plus(self, points: u16) -> Self {
        Self(self.0 + u64::from(points) * ONE_FOR_EACH_COUNT)
    }

    /// The same gains as seen from the previous tick, where one more dash is needed to reach this position.
    #[inline(always)]
    pub fn before_a_dash(self) -> Self {
        Self(self.0 << 16)
    }

    /// For each count of dashes, the maximum of `self` and all of `others`.
    #[inline(always)]
    pub fn or_best<S: Simd>(self, simd: S, others: impl Iterator<Item = Self>) -> Self {
        let mut best = self.load(simd);
        for other in others {
            best = best.max(other.load(simd));
        }
        Self::store(best)
    }

    /// Replaces each item with the best of all the other items.
    #[inline(always)]
    pub fn replace_with_best_other<S: Simd>(simd: S, all: &mut [Self]) {
        let (mut best, mut second) = (Self(0).load(simd), Self(0).load(simd));
        for gains in all.iter() {
            (best, second) = (best.max(gains.load(simd)), second.max(best.min(gains.load(simd))));
        }
        for gains in all {
            // This is `second` where the item is the best, and `best` everywhere else.
            *gains = Self::store(best + second - second.max(gains.load(simd)));
        }
    }

    #[inline(always)]
    fn load<S: Simd>(self, simd: S) -> u16x8<S> {
        u64x2::splat(simd, self.0).bitcast()
    }

    #[inline(always)]
    fn store<S: Simd>(numbers: u16x8<S>) -> Self {
        Self(numbers.bitcast::<u64x2<S>>()[0])
    }
}

/// There can be many millions of gains. Nearly all scores fit in a byte, and then take half the memory.
pub enum GainList {
    Bytes(Vec<u32>),
    Whole(Vec<Gains>),
}

impl Default for GainList {
    fn default() -> Self {
        Self::Bytes(Vec::new())
    }
}

impl GainList {
    #[inline(always)]
    pub fn new(all: &[Gains]) -> Self {
        match all.iter().fold(0, |bits, gains| bits | gains.0) & !LOW_BYTES {
            // The last two numbers move into the empty bytes of the first two.
            0 => Self::Bytes(all.iter().map(|gains| (gains.0 | gains.0 >> 24) as u32).collect()),
            _ => Self::Whole(all.into()),
        }
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Gains {
        match self {
            Self::Bytes(all) => Gains((u64::from(all[index]) | u64::from(all[index]) << 24) & LOW_BYTES),
            Self::Whole(all) => all[index],
        }
    }
}
