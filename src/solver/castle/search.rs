//! Going through all blocks: in slices of time, on every core, with the widest vectors there are.

use std::{
    num::NonZero,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use bevy::platform::time::Instant;
use fearless_simd::{Simd, dispatch};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::{
    Solution,
    aim_lists::{AimLists, Post},
    blocks::{Block, Numbering},
    kernel::Battles,
    tally::Tally,
};
use crate::{
    level::{Castle, Placement},
    solver::{Progress, SLICE, pause},
};

/// A thread for each core, shared by all searches. `None` where there are no threads, as in a browser.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// What a search runs on. The answer never depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub vectors: fearless_simd::Level,
    /// `None` for as many as there are cores.
    pub threads: Option<NonZero<usize>>,
    /// How long it runs between pauses.
    pub slice: Duration,
}

impl Hardware {
    pub fn detect() -> Self {
        Self { vectors: fearless_simd::Level::new(), threads: None, slice: SLICE }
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
        paths.into_iter().filter_map(|(name, path)| Some((name, Self { vectors: path?, ..Self::detect() }))).collect()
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
    let aims = AimLists::new(castle);
    let search = Search {
        vectors: hardware.vectors,
        numbering: Numbering::new(castle, &aims),
        near: near.posts(castle).map(|(archer, slot)| aims.post(archer, slot)).collect(),
        next_block: AtomicUsize::new(0),
        aims: &aims,
    };
    let mut own = Worker::new(&aims);
    // Most levels are done by the end of this short first slice, and never wake a thread.
    own.work(&search, Instant::now() + hardware.slice / 16);
    let mut helpers = Vec::new();
    let pool = if search.done() < 1.0 { POOL.as_ref() } else { None };
    if let Some(pool) = pool {
        let threads = hardware.threads.map_or(pool.current_num_threads(), NonZero::get);
        helpers.resize_with(threads.min(search.numbering.blocks()) - 1, || Worker::new(&aims));
    }
    while search.done() < 1.0 {
        progress.set(search.done() as f32);
        pause().await;
        let (search, deadline) = (&search, Instant::now() + hardware.slice);
        match pool {
            Some(pool) => pool.in_place_scope(|scope| {
                for helper in &mut helpers {
                    scope.spawn(move |_| helper.work(search, deadline));
                }
                own.work(search, deadline);
            }),
            None => own.work(search, deadline),
        }
    }
    let tally = helpers.into_iter().map(|helper| helper.tally).fold(own.tally, Tally::merge);
    tally.into_solution(castle, &aims, near)
}

/// What the workers share.
struct Search<'a> {
    vectors: fearless_simd::Level,
    aims: &'a AimLists,
    numbering: Numbering,
    near: Vec<Post>,
    next_block: AtomicUsize,
}

impl Search<'_> {
    fn done(&self) -> f64 {
        self.next_block.load(Ordering::Relaxed) as f64 / self.numbering.blocks() as f64
    }
}

struct Worker {
    block: Block,
    battles: Battles,
    tally: Tally,
}

impl Worker {
    fn new(aims: &AimLists) -> Self {
        Self { block: Block::new(aims), battles: Battles::new(aims), tally: Tally::new(aims) }
    }

    /// Takes blocks until there are none left or the time is up.
    fn work(&mut self, search: &Search, deadline: Instant) {
        loop {
            let number = search.next_block.fetch_add(1, Ordering::Relaxed);
            if number >= search.numbering.blocks() {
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
        search.numbering.fill_block(number, &mut self.block);
        let kills = self.battles.fight(simd, search.aims, &self.block);
        self.tally.add(simd, number, &self.block, &self.battles.dead, &kills, &search.near);
    }
}
