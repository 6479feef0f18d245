//! Work in the background. A job's result arrives as a resource. A running job is cancelled when another job with the
//! same result type starts, or when [`forget`] is called for that type.

use std::any::TypeId;

use bevy::{
    platform::{cell::SyncCell, collections::HashMap, time::Instant},
    prelude::*,
    tasks::{
        AsyncComputeTaskPool,
        futures::check_ready,
        futures_lite::future::{Boxed, FutureExt},
    },
};

use super::sleep::WakeWithin;
use crate::{
    game::flow::GameSystems,
    solver::{Progress, SLICE},
};

/// A browser has one thread, and a task there would block the page until it finished. So in a browser, each frame runs
/// a slice of the work.
const IS_SLICED: bool = cfg!(target_family = "wasm");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jobs>();
    app.add_systems(
        Update,
        deliver_results.run_if(|jobs: Res<Jobs>| !jobs.is_idle()).in_set(JobDelivery).in_set(GameSystems::Receive),
    );
    app.add_systems(PostUpdate, stay_awake);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct JobDelivery;

/// The running jobs, by the type of their result.
#[derive(Resource, Default)]
pub struct Jobs(HashMap<TypeId, Job>);

struct Job {
    progress: Progress,
    work: SyncCell<Boxed<Delivery>>,
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

impl Jobs {
    pub fn is_idle(&self) -> bool {
        self.0.is_empty()
    }

    /// The progress from 0 to 1, if a job with this result type is running.
    pub fn progress<T: Resource>(&self) -> Option<f32> {
        Some(self.0.get(&TypeId::of::<T>())?.progress.fraction())
    }
}

pub fn start_job<T: Resource, F: Future<Output = T> + Send + 'static>(
    commands: &mut Commands,
    work: impl FnOnce(Progress) -> F,
) {
    start::<T, _>(commands, work, World::insert_resource);
}

/// Like [`start_job`], for work that can fail. A result removes any earlier error resource, and an error removes any
/// earlier result resource.
pub fn start_fallible_job<T: Resource, E: Resource, F: Future<Output = Result<T, E>> + Send + 'static>(
    commands: &mut Commands,
    work: impl FnOnce(Progress) -> F,
) {
    start::<T, _>(commands, work, |world, result| match result {
        Ok(value) => {
            world.remove_resource::<E>();
            world.insert_resource(value);
        }
        Err(error) => {
            world.remove_resource::<T>();
            world.insert_resource(error);
        }
    });
}

fn start<T: Resource, F: Future<Output: Send> + Send + 'static>(
    commands: &mut Commands,
    work: impl FnOnce(Progress) -> F,
    deliver: fn(&mut World, F::Output),
) {
    let progress = Progress::default();
    let result = work(progress.clone());
    let work = async move {
        let result = result.await;
        Box::new(move |world: &mut World| deliver(world, result)) as Delivery
    };
    let work = if IS_SLICED { work.boxed() } else { AsyncComputeTaskPool::get().spawn(work).boxed() };
    commands.queue(move |world: &mut World| {
        world.resource_mut::<Jobs>().0.insert(TypeId::of::<T>(), Job { progress, work: SyncCell::new(work) });
    });
}

/// Cancels the job with this result type. It can be used as a system or as a command.
pub fn cancel_job<T: Resource>(world: &mut World) {
    world.resource_mut::<Jobs>().0.remove(&TypeId::of::<T>());
}

/// Removes a resource, and cancels any job that would insert it. It can be used as a system or as a command.
pub fn forget<T: Resource>(world: &mut World) {
    cancel_job::<T>(world);
    world.remove_resource::<T>();
}

/// This system is exclusive, so that a result can never arrive after a command that cancelled its job.
fn deliver_results(world: &mut World) {
    // When frames are slow, a slice of fixed length would give the jobs too little of the time.
    let half_a_frame = (world.resource::<Time>().delta() / 2).max(SLICE);
    let time_per_job = half_a_frame / world.resource::<Jobs>().0.len().max(1) as u32;
    let mut deliveries = Vec::new();
    world.resource_mut::<Jobs>().0.retain(|_, job| {
        let start = Instant::now();
        let mut delivery = check_ready(job.work.get());
        while IS_SLICED && delivery.is_none() && start.elapsed() < time_per_job {
            delivery = check_ready(job.work.get());
        }
        let is_running = delivery.is_none();
        deliveries.extend(delivery);
        is_running
    });
    for delivery in deliveries {
        delivery(world);
        world.write_message(WakeWithin::NOW);
    }
}

fn stay_awake(jobs: Res<Jobs>, mut wake: MessageWriter<WakeWithin>) {
    if !jobs.is_idle() {
        wake.write(if IS_SLICED { WakeWithin::NOW } else { WakeWithin::SOON });
    }
}
