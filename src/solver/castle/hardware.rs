//! Runs jobs on all cores, in short time slices.

use std::{
    num::NonZero,
    sync::{LazyLock, Mutex},
    time::Duration,
};

use bevy::platform::time::Instant;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::solver::{SLICE, pause};

/// A thread for each core, shared by all searches. `None` where there are no threads, as in a browser.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| ThreadPoolBuilder::new().build().ok());

/// The hardware that a search runs on. The result never depends on the hardware.
#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub vectors: fearless_simd::Level,
    /// `None` means one thread for each core.
    pub threads: Option<NonZero<usize>>,
    /// How long a search runs between pauses.
    pub slice: Duration,
}

impl Hardware {
    pub fn detect() -> Self {
        Self { vectors: fearless_simd::Level::new(), threads: None, slice: SLICE }
    }

    /// Every vector instruction set that this machine supports, with its name. Tests and benchmarks use this list.
    #[cfg(not(target_family = "wasm"))]
    pub fn every_instruction_set() -> Vec<(&'static str, Self)> {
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

    /// Does each job once, and returns the workers that did the jobs. Calls `report` with the fraction that is done.
    pub(super) async fn run_jobs<Job, W: Send>(
        self,
        jobs: impl ExactSizeIterator<Item = Job> + Send,
        new_worker: impl Fn() -> W,
        do_job: impl Fn(&mut W, Job) + Sync,
        report: impl Fn(f32),
    ) -> Vec<W> {
        let (count, jobs) = (jobs.len(), Mutex::new(jobs));
        let waiting = || jobs.lock().expect("taking a job never panics");
        let work_until = |worker: &mut W, deadline: Instant| loop {
            let Some(job) = waiting().next() else { return };
            do_job(worker, job);
            if Instant::now() >= deadline {
                return;
            }
        };
        let (mut own, mut helpers) = (new_worker(), Vec::new());
        // A small search finishes within this short first slice, and so never wakes another thread.
        work_until(&mut own, Instant::now() + self.slice / 16);
        while waiting().len() > 0 {
            report(1.0 - waiting().len() as f32 / count as f32);
            pause().await;
            let deadline = Instant::now() + self.slice;
            let Some(pool) = &*POOL else {
                work_until(&mut own, deadline);
                continue;
            };
            let threads = self.threads.map_or(pool.current_num_threads(), NonZero::get);
            helpers.resize_with(threads.min(count) - 1, &new_worker);
            pool.in_place_scope(|scope| {
                for helper in &mut helpers {
                    scope.spawn(|_| work_until(helper, deadline));
                }
                work_until(&mut own, deadline);
            });
        }
        helpers.push(own);
        helpers
    }
}
