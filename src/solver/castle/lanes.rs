//! A set of placements within one block. Each placement has one bit, which is called its *lane*.

use std::ops::{BitAnd, BitOr, BitXor, Not, Range};

use fearless_simd::{prelude::*, u64x8};

/// A block is two 512-bit vectors. Hardware with narrower vectors splits each vector further. Two vectors are 1.5 times
/// as fast as one, because they share each branch. Four vectors gain less, and double the cost of every small level.
const WORDS: usize = 2 * 8;
/// The number of placements in a block.
pub const LANES: usize = WORDS * 64;

/// Lanes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Bits([u64; WORDS]);

impl Bits {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn set(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub fn set_range(&mut self, Range { mut start, end }: Range<usize>) {
        while start < end {
            let run = (end - start).min(64 - start % 64);
            self.0[start / 64] |= u64::MAX >> (64 - run) << (start % 64);
            start += run;
        }
    }

    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    /// The lanes that are set, in ascending order.
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| ones(word).map(move |bit| index * 64 + bit))
    }

    #[inline(always)]
    pub fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Lanes<S> {
        let halves = self.0.as_chunks().0;
        Lanes(u64x8::load_array_ref(simd, &halves[0]), u64x8::load_array_ref(simd, &halves[1]))
    }
}

/// Lanes in vector registers. Every function that handles them is inlined, because only code inside the dispatched
/// function is compiled for the detected instruction set. The code does not loop over the two vectors, because a build
/// that is optimised for size would not unroll the loop.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(u64x8<S>, u64x8<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn none(simd: S) -> Self {
        Self(u64x8::splat(simd, 0), u64x8::splat(simd, 0))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.0 | self.1).simd_eq(0).all_true()
    }

    #[inline(always)]
    pub fn bits(self) -> Bits {
        let mut bits = Bits::NONE;
        let halves = bits.0.as_chunks_mut().0;
        self.0.store_array(&mut halves[0]);
        self.1.store_array(&mut halves[1]);
        bits
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}
lanewise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd> Not for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

/// A number in every lane. Each *plane* holds one binary digit of all the numbers. The lowest digit comes first.
pub struct Counter<S: Simd, const PLANES: usize>([Lanes<S>; PLANES]);

impl<S: Simd, const PLANES: usize> Counter<S, PLANES> {
    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self([Lanes::none(simd); PLANES])
    }

    /// Adds 2 to the power of `plane` in these lanes.
    #[inline(always)]
    pub fn add(&mut self, plane: usize, mut carry: Lanes<S>) {
        for digit in &mut self.0[plane..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }

    /// Adds 1 to a lane for each of the eight sets that contains the lane. Only the carry out of the three lowest
    /// planes goes through the higher planes, so this costs little more than adding one set.
    #[inline(always)]
    pub fn add_eight(&mut self, simd: S, sets: &[Bits; 8]) {
        let halves = sets.as_chunks().0;
        let (fours, more_fours) = (self.add_four(simd, &halves[0]), self.add_four(simd, &halves[1]));
        let eights = self.full_add(2, fours, more_fours);
        self.add(3, eights);
    }

    /// Adds four sets into the two lowest planes, and returns the carry.
    #[inline(always)]
    fn add_four(&mut self, simd: S, [a, b, c, d]: &[Bits; 4]) -> Lanes<S> {
        let (twos, more_twos) =
            (self.full_add(0, a.load(simd), b.load(simd)), self.full_add(0, c.load(simd), d.load(simd)));
        self.full_add(1, twos, more_twos)
    }

    /// A full adder: adds two sets into one plane, and returns the carry.
    #[inline(always)]
    fn full_add(&mut self, plane: usize, a: Lanes<S>, b: Lanes<S>) -> Lanes<S> {
        let carry = (a & b) | (self.0[plane] & (a ^ b));
        self.0[plane] = self.0[plane] ^ a ^ b;
        carry
    }

    /// The highest number in the lanes `among`, and the lanes of `among` that hold this number.
    #[inline(always)]
    pub fn highest(&self, mut among: Lanes<S>) -> (usize, Lanes<S>) {
        let mut number = 0;
        for (plane, &digit) in self.0.iter().enumerate().rev() {
            if !(among & digit).is_empty() {
                among = among & digit;
                number |= 1 << plane;
            }
        }
        (number, among)
    }

    /// The lanes in which this counter has a lower number than `other`.
    #[inline(always)]
    pub fn lower_than(&self, other: &Self) -> Lanes<S> {
        // The highest digit that differs decides.
        let mut lower = self.0[0] & !self.0[0];
        for (&ours, &theirs) in self.0.iter().zip(&other.0) {
            lower = (theirs & !ours) | (lower & !(ours ^ theirs));
        }
        lower
    }

    /// Gives these lanes the numbers that `other` has in them.
    #[inline(always)]
    pub fn copy_lanes(&mut self, other: &Self, lanes: Lanes<S>) {
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = (*ours & !lanes) | (theirs & lanes);
        }
    }

    /// The number in each lane.
    #[inline(always)]
    pub fn numbers(&self) -> [u16; LANES] {
        let mut numbers = [0; LANES];
        for (plane, digits) in self.0.iter().enumerate().filter(|(_, digits)| !digits.is_empty()) {
            for (numbers, word) in numbers.as_chunks_mut::<64>().0.iter_mut().zip(digits.bits().0) {
                for (lane, number) in numbers.iter_mut().enumerate() {
                    *number |= ((word >> lane & 1) as u16) << plane;
                }
            }
        }
        numbers
    }
}

/// The positions of a word's set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}
