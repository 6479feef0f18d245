//! Work in the background. A job's result arrives as a resource; starting another job of the same
//! type, or forgetting it, cancels the one under way.

use std::sync::Arc;

use bevy::prelude::*;

use super::GameSystems;
use crate::solver::Progress;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Busy>();
}

/// Lets jobs with this result run.
pub fn job_plugin<T: Resource>(app: &mut App) {
    app.add_systems(Update, deliver::<T>.run_if(resource_exists::<Job<T>>).in_set(GameSystems::Receive));
}

/// Every job holds a share in this.
#[derive(Resource, Clone, Default)]
pub struct Busy(Arc<()>);

impl Busy {
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

#[derive(Resource)]
pub struct Job<T: Resource> {
    pub progress: Progress,
    work: Work<T>,
    _busy: Busy,
}

pub trait JobCommands {
    fn start_job<T: Resource, F: Future<Output = T> + Send + 'static>(&mut self, work: impl FnOnce(Progress) -> F);

    /// Drops a result, and cancels the job that would bring one.
    fn forget<T: Resource>(&mut self);
}

impl JobCommands for Commands<'_, '_> {
    fn start_job<T: Resource, F: Future<Output = T> + Send + 'static>(&mut self, work: impl FnOnce(Progress) -> F) {
        let progress = Progress::default();
        let work = Work::new(work(progress.clone()));
        self.queue(|world: &mut World| {
            let _busy = world.resource::<Busy>().clone();
            world.insert_resource(Job { progress, work, _busy });
        });
    }

    fn forget<T: Resource>(&mut self) {
        self.remove_resource::<Job<T>>();
        self.remove_resource::<T>();
    }
}

/// Exclusive, so that a result can never land after a command that cancelled its job.
fn deliver<T: Resource>(world: &mut World) {
    let result = world.get_resource_mut::<Job<T>>().and_then(|mut job| job.bypass_change_detection().work.poll());
    if let Some(result) = result {
        world.remove_resource::<Job<T>>();
        world.insert_resource(result);
    }
}

/// On the desktop, work runs on another thread.
#[cfg(not(target_family = "wasm"))]
struct Work<T>(bevy::tasks::Task<T>);

#[cfg(not(target_family = "wasm"))]
impl<T: Send + 'static> Work<T> {
    fn new(future: impl Future<Output = T> + Send + 'static) -> Self {
        Self(bevy::tasks::AsyncComputeTaskPool::get().spawn(future))
    }

    fn poll(&mut self) -> Option<T> {
        bevy::tasks::futures::check_ready(&mut self.0)
    }
}

/// A browser has one thread, and a task there would hold up the page until it was done. So each
/// frame runs a slice of the work.
#[cfg(target_family = "wasm")]
struct Work<T>(bevy::platform::cell::SyncCell<std::pin::Pin<Box<dyn Future<Output = T> + Send>>>);

#[cfg(target_family = "wasm")]
impl<T> Work<T> {
    fn new(future: impl Future<Output = T> + Send + 'static) -> Self {
        Self(bevy::platform::cell::SyncCell::new(Box::pin(future)))
    }

    fn poll(&mut self) -> Option<T> {
        let start = bevy::platform::time::Instant::now();
        let polls = std::iter::repeat_with(|| bevy::tasks::futures::check_ready(self.0.get()));
        polls.take_while(|result| result.is_some() || start.elapsed() < crate::solver::SLICE).flatten().next()
    }
}
