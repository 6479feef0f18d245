//! A position's value for every count of dashes at once.

use fearless_simd::{prelude::*, u8x16, u32x4};

use crate::level::limits;

/// The most further kills with 0, 1, 2 and 3 dashes: one byte for each count, lowest first. A byte is valid only if the
/// position can have that many dashes left.
#[derive(Clone, Copy, Default)]
pub struct Gains(u32);
const _: () = assert!(limits::DASHES < 4 && limits::ARCHERS * limits::with_dashes::ROWS < 256);

const ONE_IN_EACH_BYTE: u32 = 0x0101_0101;

impl Gains {
    pub fn with(self, dashes: usize) -> usize {
        self.0.to_le_bytes()[dashes].into()
    }

    #[inline(always)]
    pub fn plus(self, kills: u32) -> Self {
        Self(self.0 + kills * ONE_IN_EACH_BYTE)
    }

    /// The same gains as seen from the previous tick, where one more dash is needed to reach this position.
    #[inline(always)]
    pub fn before_a_dash(self) -> Self {
        Self(self.0 << 8)
    }

    /// For each count of dashes, the maximum of `self` and all of `others`.
    #[inline(always)]
    pub fn or_best<S: Simd>(self, simd: S, others: impl Iterator<Item = Self>) -> Self {
        let bytes = |gains: Self| u32x4::splat(simd, gains.0).bitcast::<u8x16<S>>();
        let mut best = bytes(self);
        for other in others {
            best = best.max(bytes(other));
        }
        Self(best.bitcast::<u32x4<S>>()[0])
    }
}
