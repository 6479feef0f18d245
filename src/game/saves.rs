//! Saves the progress, the settings and the drafts. A change is shown at once and saved in the background. If the save
//! fails, the game tries again.

use std::{marker::PhantomData, time::Duration};

use bevy::{
    ecs::{component::Mutable, system::SystemParam},
    prelude::*,
    time::common_conditions::on_real_timer,
    window::WindowFocused,
};

use crate::{
    game::{
        flow::{GameSystems, Toast},
        platform::{Disk, Files, WakeWithin, await_disk, use_disk},
        ui::Warning,
    },
    level::{Level, Puzzle},
    store::{
        DraftId, Drafts, Inbox, Notice, PlayerProgress, PuzzleRecord, SaveData, SaveFile, SaveKind, Settings, Store,
    },
    words::say,
};

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct SavesPlugin(pub Store);

impl Plugin for SavesPlugin {
    fn build(&self, app: &mut App) {
        let store = self.0.clone();
        store.roll_back_unfinished_change();
        let files = Files {
            progress: open_save_file(app, &store),
            settings: open_save_file(app, &store),
            drafts: Drafts::new(&store),
            inbox: Inbox::new(&store),
            store,
        };
        app.insert_resource(Disk::new(files)).init_resource::<Unsaved>().init_resource::<OpenDraft>();
        // Another copy of the game may have saved something while this window was in the background.
        let should_sync = on_real_timer(RETRY_INTERVAL).and_then(is_failing).or_eager(on_message::<WindowFocused>);
        app.add_systems(
            Update,
            (sync_all.run_if(should_sync), wake_to_retry.run_if(is_failing)).in_set(GameSystems::React),
        );
        app.add_systems(Last, sync_all.run_if(on_message::<AppExit>));
        #[cfg(target_family = "wasm")]
        app.add_systems(Last, send_unsaved_to_page.run_if(resource_changed::<Unsaved>));
    }
}

/// A resource that is saved in a file.
pub trait Saved: SaveData + Resource<Mutability = Mutable> {
    fn file(files: &mut Files) -> &mut SaveFile<Self>;
}

impl Saved for PlayerProgress {
    fn file(files: &mut Files) -> &mut SaveFile<Self> {
        &mut files.progress
    }
}

impl Saved for Settings {
    fn file(files: &mut Files) -> &mut SaveFile<Self> {
        &mut files.settings
    }
}

/// What would be lost if the game ended now.
#[derive(Resource, Default, PartialEq)]
pub struct Unsaved {
    pub progress: bool,
    pub settings: bool,
    pub drafts: Vec<Level>,
    /// Whether a file is from a newer release. In that case, more disk space would not help.
    pub has_newer_file: bool,
    /// Whether a file could not be read or written. The game then tries again, even if no change is waiting.
    is_failing: bool,
}

impl Unsaved {
    fn of(Files { progress, settings, drafts, .. }: &Files) -> Self {
        Self {
            progress: progress.has_unsaved_changes(),
            settings: settings.has_unsaved_changes(),
            drafts: drafts.only_in_memory().map(|draft| draft.revision.level.clone()).collect(),
            has_newer_file: progress.is_newer() || settings.is_newer(),
            is_failing: progress.is_failing() || settings.is_failing(),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.progress && !self.settings && self.drafts.is_empty()
    }
}

/// The draft that is open in this game's editor, once it is stored.
#[derive(Resource, Default, PartialEq)]
pub struct OpenDraft(pub Option<DraftId>);

/// Changes a saved resource. The player is warned if the change cannot be saved.
#[derive(SystemParam, Deref)]
pub struct Saver<'w, 's, T: Saved> {
    #[deref]
    value: ResMut<'w, T>,
    status: ResMut<'w, SaveStatus<T>>,
    commands: Commands<'w, 's>,
}

#[derive(Resource, Default)]
struct SaveStatus<T: Saved> {
    running_tasks: usize,
    /// Whether the file may hold changes from another copy of the game that the resource lacks.
    may_be_stale: bool,
    warning: Warning,
    marker: PhantomData<T>,
}

impl<T: Saved> Saver<'_, '_, T> {
    /// Applies the change to the resource now, and later to the stored data. Another copy of the game may have written
    /// that data in the meantime.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.start_save(|file| SaveKind::Full(file.update(change)));
    }

    fn start_save(&mut self, save: impl FnOnce(&mut SaveFile<T>) -> SaveKind + Send + 'static) {
        self.status.running_tasks += 1;
        let task = |files: &mut Files| match save(T::file(files)) {
            SaveKind::OneRecord => None,
            SaveKind::Full(notice) => {
                Some(FullSave { notice, data: T::file(files).get().clone(), unsaved: Unsaved::of(files) })
            }
        };
        use_disk(&mut self.commands, task, finish_saving::<T>);
    }

    /// Saves the changes that are waiting, and loads what other copies of the game have saved.
    fn sync(&mut self) {
        self.start_save(|file| SaveKind::Full(file.sync()));
    }
}

impl Saver<'_, '_, PlayerProgress> {
    /// Like [`Self::update`], but it saves only the record of one puzzle.
    pub fn update_record(&mut self, puzzle: Puzzle, change: impl Fn(&mut PuzzleRecord) + Send + Sync + 'static) {
        change(self.value.of_mut(&puzzle));
        self.start_save(move |file| file.update_record(&puzzle, change));
    }
}

/// The result of saving a whole file.
struct FullSave<T> {
    notice: Option<Notice>,
    data: T,
    unsaved: Unsaved,
}

fn finish_saving<T: Saved>(In(full_save): In<Option<FullSave<T>>>, mut saver: Saver<T>, mut unsaved: ResMut<Unsaved>) {
    saver.status.running_tasks -= 1;
    let is_last = saver.status.running_tasks == 0;
    let Some(FullSave { notice, data, unsaved: now_unsaved }) = full_save else {
        if is_last && saver.status.may_be_stale {
            saver.sync();
        }
        return;
    };
    let Saver { value, status, commands } = &mut saver;
    // While later saves are still running, `data` lacks their changes.
    status.may_be_stale = !is_last;
    if is_last {
        value.set_if_neq(data);
    }
    unsaved.set_if_neq(now_unsaved);
    match notice {
        Some(lasting_problem @ (Notice::Failed(..) | Notice::Newer(_))) => {
            status.warning.raise(commands, lasting_problem.phrase())
        }
        Some(notice) => {
            status.warning.lower(commands);
            commands.trigger(Toast::Problem(notice.phrase()));
        }
        None if status.warning.is_raised() => {
            status.warning.lower(commands);
            commands.trigger(Toast::Note(say!("file-saved-now", name = T::NAME)));
        }
        None => {}
    }
}

/// Changes the drafts and writes them. The player is warned if a draft cannot be written.
pub fn save_drafts(commands: &mut Commands, change: impl FnOnce(&mut Drafts) + Send + 'static) {
    let task = |files: &mut Files| {
        change(&mut files.drafts);
        (files.drafts.write(), Unsaved::of(files), OpenDraft(files.drafts.open_id()))
    };
    use_disk(commands, task, finish_saving_drafts);
}

fn finish_saving_drafts(
    In((written, now_unsaved, now_open)): In<(std::io::Result<()>, Unsaved, OpenDraft)>,
    mut commands: Commands,
    (mut unsaved, mut open): (ResMut<Unsaved>, ResMut<OpenDraft>),
    mut warning: Local<Warning>,
) {
    open.set_if_neq(now_open);
    unsaved.set_if_neq(now_unsaved);
    match written {
        Ok(()) => warning.lower(&mut commands),
        Err(error) => warning.raise(&mut commands, say!("draft-not-stored", error = &error)),
    }
}

/// Saves the changes that are waiting, and loads what other copies of the game have saved. Then it runs the system
/// `then` with `input`.
pub fn after_sync<T: Send + 'static, M: 'static>(
    commands: &mut Commands,
    then: impl IntoSystem<In<T>, (), M> + Send + 'static,
    input: T,
) {
    commands.run_system_cached(sync_all);
    // Disk tasks finish in order, so `then` runs after the sync.
    await_disk(commands, |_| input, then);
}

fn sync_all(mut commands: Commands, mut progress: Saver<PlayerProgress>, mut settings: Saver<Settings>) {
    // Drafts are saved first, because they are the hardest to make again.
    save_drafts(&mut commands, |_| {});
    progress.sync();
    settings.sync();
}

fn is_failing(unsaved: Res<Unsaved>) -> bool {
    unsaved.is_failing || !unsaved.drafts.is_empty()
}

fn wake_to_retry(mut wake: MessageWriter<WakeWithin>) {
    wake.write(WakeWithin(RETRY_INTERVAL));
}

/// Reads a file before the first frame.
fn open_save_file<T: Saved>(app: &mut App, store: &Store) -> SaveFile<T> {
    let (file, mut notice) = SaveFile::<T>::open(store);
    app.insert_resource(file.get().clone()).init_resource::<SaveStatus<T>>();
    app.add_systems(Startup, move |mut saver: Saver<T>| {
        let notice = notice.take();
        saver.start_save(|_| SaveKind::Full(notice));
    });
    file
}

/// Tells the web page what is unsaved. The page must know in advance, because it cannot ask the game when it closes.
#[cfg(target_family = "wasm")]
fn send_unsaved_to_page(unsaved: Res<Unsaved>) {
    let drafts: Vec<String> = unsaved.drafts.iter().map(|level| level.to_ron()).collect();
    crate::game::platform::page::set_unsaved((!unsaved.is_empty()).then(|| drafts.join("\n")));
}
