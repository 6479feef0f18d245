//! Reading and writing the player's files, on a thread of their own. Errands are run in the order
//! that they were sent, and each one's result comes back as the input of a system.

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
    app.add_systems(Update, take_replies.in_set(GameSystems::Receive));
}

/// The player's files, which only errands can reach.
pub struct Files {
    pub store: Store,
    pub progress: SaveFile<PlayerProgress>,
    pub settings: SaveFile<Settings>,
    pub drafts: Drafts,
    pub inbox: Inbox,
}

type Answer = Box<dyn FnOnce(&mut World) + Send>;
type DiskTask = Box<dyn FnOnce(&mut Files) + Send>;

enum Runner {
    Thread(Sender<DiskTask>, JoinHandle<()>),
    /// A browser has no threads, and its storage answers at once.
    InPlace(SyncCell<Box<Files>>),
    Stopped,
}

#[derive(Resource)]
pub struct Disk {
    pub store: Store,
    runner: Runner,
    reply: Sender<Answer>,
    replies: SyncCell<Receiver<Answer>>,
    unanswered: usize,
    /// How many answers are still to come, up to the last one that the player waits for.
    awaited: usize,
}

impl Disk {
    pub fn new(mut files: Files) -> Self {
        let (store, (reply, replies)) = (files.store.clone(), channel());
        let runner = if cfg!(target_family = "wasm") {
            Runner::InPlace(SyncCell::new(Box::new(files)))
        } else {
            let (sender, tasks) = channel::<DiskTask>();
            Runner::Thread(sender, thread::spawn(move || tasks.iter().for_each(|task| task(&mut files))))
        };
        Self { store, runner, reply, replies: SyncCell::new(replies), unanswered: 0, awaited: 0 }
    }

    pub fn is_idle(&self) -> bool {
        self.unanswered == 0
    }

    /// Whether the player's next action has to wait for an answer.
    pub fn is_awaited(&self) -> bool {
        self.awaited > 0
    }
}

/// The game does not end before its last errand.
impl Drop for Disk {
    fn drop(&mut self) {
        if let Runner::Thread(sender, thread) = std::mem::replace(&mut self.runner, Runner::Stopped) {
            drop(sender);
            _ = thread.join();
        }
    }
}

/// Sends an errand. `then` gets its result.
pub fn use_disk<T: Send + 'static, M: 'static>(
    commands: &mut Commands,
    task: impl FnOnce(&mut Files) -> T + Send + 'static,
    then: impl IntoSystem<In<T>, (), M> + Send + 'static,
) {
    commands.queue(move |world: &mut World| {
        let waker = world.resource::<Waker>().clone();
        let mut disk = world.resource_mut::<Disk>();
        let reply = disk.reply.clone();
        let task = move |files: &mut Files| {
            let result = task(files);
            _ = reply.send(Box::new(|world| world.commands().run_system_cached_with(then, result)));
            waker.wake();
        };
        disk.unanswered += 1;
        match &mut disk.runner {
            Runner::Thread(sender, _) => sender.send(Box::new(task)).expect("no errand panics"),
            Runner::InPlace(files) => {
                task(files.get());
                // A browser's event loop misses a wake that comes from within a frame.
                world.write_message(WakeWithin::NOW);
            }
            Runner::Stopped => {}
        }
    });
}

/// The same, for what the player asked for. Keys and buttons wait their turn until it is answered.
pub fn await_disk<T: Send + 'static, M: 'static>(
    commands: &mut Commands,
    task: impl FnOnce(&mut Files) -> T + Send + 'static,
    then: impl IntoSystem<In<T>, (), M> + Send + 'static,
) {
    use_disk(commands, task, then);
    commands.run_system_cached(|mut disk: ResMut<Disk>| disk.awaited = disk.unanswered);
}

pub(super) fn take_replies(world: &mut World) {
    while let Ok(answer) = world.resource_mut::<Disk>().replies.get().try_recv() {
        let mut disk = world.resource_mut::<Disk>();
        disk.unanswered -= 1;
        disk.awaited = disk.awaited.saturating_sub(1);
        answer(world);
        world.flush();
        world.write_message(WakeWithin::NOW);
    }
}
