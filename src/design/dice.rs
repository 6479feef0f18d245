//! Random numbers that are the same on every platform and in every release: integers, drawn from ChaCha.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self(random)
    }

    /// A number from `least` to `most`.
    pub fn roll(&mut self, least: usize, most: usize) -> usize {
        least + self.0.next_u32() as usize % (most - least + 1)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.roll(0, options.len() - 1)]
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.roll(1, 100) <= percent
    }
}
