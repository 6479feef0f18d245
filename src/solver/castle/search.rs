//! Going through all blocks: in slices of time, on every core, with the widest vectors there are.

use std::{
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use bevy::platform::time::Instant;
use fearless_simd::{Simd, dispatch};

use super::{
    Solution,
    deal::{Block, Dealer},
    kernel::Battles,
    sight::{Post, Sight},
    tally::Tally,
};
use crate::{
    level::{Castle, Placement},
    solver::{Progress, SLICE, pause},
};

/// Work that ends within this time never starts a thread.
const ALONE: Duration = Duration::from_micros(500);

/// What a search runs on. The answer never depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub vectors: fearless_simd::Level,
    /// `None` for as many as there are cores.
    pub threads: Option<NonZero<usize>>,
}

impl Hardware {
    pub fn detect() -> Self {
        Self { vectors: fearless_simd::Level::new(), threads: None }
    }

    /// Every vector path that this machine can run, by name, for tests and benchmarks.
    pub fn every_path() -> Vec<(&'static str, Self)> {
        use fearless_simd::Level;
        let paths = [
            ("portable", Some(Level::fallback())),
            #[cfg(target_arch = "x86_64")]
            ("SSE2", Level::new().as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "x86_64")]
            ("SSE4.2", Level::new().as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "x86_64")]
            ("AVX2", Level::new().as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("AVX-512", Level::new().as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("NEON", Level::new().as_neon().map(Level::Neon)),
        ];
        paths.into_iter().filter_map(|(name, path)| Some((name, Self { vectors: path?, threads: None }))).collect()
    }
}

pub async fn solve(castle: &Castle, progress: &Progress) -> Solution {
    solve_near(castle, &Placement::empty(castle), progress).await
}

/// Solves, choosing an optimum that leaves as many archers as possible where `near` has them.
pub async fn solve_near(castle: &Castle, near: &Placement, progress: &Progress) -> Solution {
    solve_on(Hardware::detect(), castle, near, progress).await
}

pub async fn solve_on(hardware: Hardware, castle: &Castle, near: &Placement, progress: &Progress) -> Solution {
    let sight = Sight::new(castle);
    let search = Search {
        vectors: hardware.vectors,
        dealer: Dealer::new(castle, &sight),
        near: near.posts(castle).map(|(archer, slot)| sight.post(archer, slot)).collect(),
        next_block: AtomicUsize::new(0),
        sight: &sight,
    };
    let mut own = Worker::new(&sight);
    own.work(&search, Instant::now() + ALONE);
    let mut helpers = Vec::new();
    if search.done() < 1.0 {
        // A browser has no threads, and says so by failing here.
        let threads = hardware.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get);
        helpers.resize_with(threads.min(search.dealer.blocks()) - 1, || Worker::new(&sight));
    }
    while search.done() < 1.0 {
        progress.set(search.done() as f32);
        pause().await;
        let (search, deadline) = (&search, Instant::now() + SLICE);
        thread::scope(|scope| {
            for helper in &mut helpers {
                // Should the system refuse a thread, the others take its share.
                _ = thread::Builder::new().spawn_scoped(scope, move || helper.work(search, deadline));
            }
            own.work(search, deadline);
        });
    }
    let tally = helpers.into_iter().map(|helper| helper.tally).fold(own.tally, Tally::merge);
    tally.into_solution(castle, &sight, near)
}

/// What the workers share.
struct Search<'a> {
    vectors: fearless_simd::Level,
    sight: &'a Sight,
    dealer: Dealer,
    near: Vec<Post>,
    next_block: AtomicUsize,
}

impl Search<'_> {
    fn done(&self) -> f64 {
        self.next_block.load(Ordering::Relaxed) as f64 / self.dealer.blocks() as f64
    }
}

struct Worker {
    block: Block,
    battles: Battles,
    tally: Tally,
}

impl Worker {
    fn new(sight: &Sight) -> Self {
        Self { block: Block::new(sight), battles: Battles::new(sight), tally: Tally::new(sight) }
    }

    /// Takes blocks until there are none left or the time is up.
    fn work(&mut self, search: &Search, deadline: Instant) {
        loop {
            let number = search.next_block.fetch_add(1, Ordering::Relaxed);
            if number >= search.dealer.blocks() {
                return;
            }
            dispatch!(search.vectors, simd => self.run_block(simd, search, number));
            if Instant::now() >= deadline {
                return;
            }
        }
    }

    #[inline(always)]
    fn run_block<S: Simd>(&mut self, simd: S, search: &Search, number: usize) {
        search.dealer.deal(number, &mut self.block);
        let kills = self.battles.fight(simd, search.sight, &self.block);
        self.tally.add(simd, number, &self.block, &self.battles.dead, &kills, &search.near);
    }
}
