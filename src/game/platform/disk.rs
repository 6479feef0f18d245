//! Reads and writes the player's files on a separate thread. Disk tasks run in the order in which they were sent. The
//! result of each task becomes the input of a system.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::sleep::{WakeWithin, Waker};
use crate::{
    game::flow::GameSystems,
    store::{Drafts, Inbox, PlayerProgress, SaveFile, Settings, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_disk_replies.in_set(GameSystems::Receive));
}

/// The player's files. Only disk tasks can access them.
pub struct Files {
    pub store: Store,
    pub progress: SaveFile<PlayerProgress>,
    pub settings: SaveFile<Settings>,
    pub drafts: Drafts,
    pub inbox: Inbox,
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;
type DiskTask = Box<dyn FnOnce(&mut Files) + Send>;

enum Runner {
    Thread(Sender<DiskTask>, JoinHandle<()>),
    /// Runs each task at once. A browser has no threads, and its storage is synchronous.
    Immediate(SyncCell<Box<Files>>),
    Stopped,
}

#[derive(Resource)]
pub struct Disk {
    pub store: Store,
    runner: Runner,
    reply_sender: Sender<Reply>,
    replies: SyncCell<Receiver<Reply>>,
    pending_replies: usize,
    /// The number of replies still to come, up to and including the last reply that the player waits for.
    awaited_replies: usize,
}

impl Disk {
    pub fn new(mut files: Files) -> Self {
        let (store, (reply_sender, replies)) = (files.store.clone(), channel());
        let runner = if cfg!(target_family = "wasm") {
            Runner::Immediate(SyncCell::new(Box::new(files)))
        } else {
            let (sender, tasks) = channel::<DiskTask>();
            Runner::Thread(sender, thread::spawn(move || tasks.iter().for_each(|task| task(&mut files))))
        };
        Self { store, runner, reply_sender, replies: SyncCell::new(replies), pending_replies: 0, awaited_replies: 0 }
    }

    pub fn is_idle(&self) -> bool {
        self.pending_replies == 0
    }

    /// Whether the player's next action has to wait for a disk task.
    pub fn is_awaited(&self) -> bool {
        self.awaited_replies > 0
    }
}

/// Waits for the remaining disk tasks, so that the game does not end before they finish.
impl Drop for Disk {
    fn drop(&mut self) {
        if let Runner::Thread(sender, thread) = std::mem::replace(&mut self.runner, Runner::Stopped) {
            drop(sender);
            _ = thread.join();
        }
    }
}

/// Starts a disk task. The system `then` gets the task's result.
pub fn use_disk<T: Send + 'static, M: 'static>(
    commands: &mut Commands,
    task: impl FnOnce(&mut Files) -> T + Send + 'static,
    then: impl IntoSystem<In<T>, (), M> + Send + 'static,
) {
    commands.queue(move |world: &mut World| {
        let waker = world.resource::<Waker>().clone();
        let mut disk = world.resource_mut::<Disk>();
        let reply_sender = disk.reply_sender.clone();
        let task = move |files: &mut Files| {
            let result = task(files);
            _ = reply_sender.send(Box::new(|world| world.commands().run_system_cached_with(then, result)));
            waker.wake();
        };
        disk.pending_replies += 1;
        match &mut disk.runner {
            Runner::Thread(sender, _) => sender.send(Box::new(task)).expect("no disk task panics"),
            Runner::Immediate(files) => {
                task(files.get());
                // A browser's event loop ignores the `Waker` during a frame.
                world.write_message(WakeWithin::NOW);
            }
            Runner::Stopped => {}
        }
    });
}

/// Like [`use_disk`], for a task that the player asked for. Keys and buttons stay in the input queue until the task has
/// finished.
pub fn await_disk<T: Send + 'static, M: 'static>(
    commands: &mut Commands,
    task: impl FnOnce(&mut Files) -> T + Send + 'static,
    then: impl IntoSystem<In<T>, (), M> + Send + 'static,
) {
    use_disk(commands, task, then);
    commands.run_system_cached(|mut disk: ResMut<Disk>| disk.awaited_replies = disk.pending_replies);
}

pub(super) fn handle_disk_replies(world: &mut World) {
    while let Ok(reply) = world.resource_mut::<Disk>().replies.get().try_recv() {
        let mut disk = world.resource_mut::<Disk>();
        disk.pending_replies -= 1;
        disk.awaited_replies = disk.awaited_replies.saturating_sub(1);
        reply(world);
        world.flush();
        world.write_message(WakeWithin::NOW);
    }
}
