//! The player's progress, settings and drafts, as resources that save themselves and try again if that fails.

use std::{ops::Deref, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_real_timer, window::WindowFocused};

use super::{
    GameSystems,
    toast::{Toast, Warning},
};
use crate::store::{Achievements, Draft, Drafts, Notice, SaveData, SaveFile, Settings, Store};

pub const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    open::<Achievements>(app);
    open::<Settings>(app);
    let drafts = Drafts::new(app.world().resource::<Disk>());
    app.insert_resource(SavedDrafts { drafts, warning: default() });
    // Another copy of the game may have saved something while this one was in the background.
    let is_due = on_real_timer(RETRY_INTERVAL).and_then(is_failing).or_eager(on_message::<WindowFocused>);
    app.add_systems(Update, sync_all.run_if(is_due).in_set(GameSystems::Receive));
    app.add_systems(Last, sync_all.run_if(on_message::<AppExit>));
}

#[derive(Resource, Deref)]
pub struct Disk(pub Store);

#[derive(Resource)]
pub struct Saved<T: SaveData + Send + Sync + 'static> {
    kept: SaveFile<T>,
    warning: Warning,
}

impl<T: SaveData + Send + Sync> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.kept.get()
    }
}

/// Changes saved data. The player is told if that does not reach the disk.
#[derive(SystemParam)]
pub struct Saver<'w, 's, T: SaveData + Send + Sync + 'static> {
    pub saved: ResMut<'w, Saved<T>>,
    commands: Commands<'w, 's>,
}

impl<T: SaveData + Send + Sync> Saver<'_, '_, T> {
    /// The change is made to what is stored at that moment, which another copy of the game may have written.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.run(|kept| kept.update(change));
    }

    fn run(&mut self, work: impl FnOnce(&mut SaveFile<T>) -> Option<Notice>) {
        let before = self.saved.kept.get().clone();
        let notice = work(&mut self.saved.bypass_change_detection().kept);
        if *self.saved.kept.get() != before {
            self.saved.set_changed();
        }
        self.tell(notice);
    }

    fn tell(&mut self, notice: Option<Notice>) {
        let warning = &mut self.saved.bypass_change_detection().warning;
        match notice {
            Some(lasting @ (Notice::Failed(..) | Notice::Newer(_))) => {
                warning.raise(&mut self.commands, lasting.phrase().in_english())
            }
            Some(notice) => {
                warning.lower(&mut self.commands);
                self.commands.trigger(Toast::Problem(notice.phrase().in_english()));
            }
            None if warning.is_raised() => {
                warning.lower(&mut self.commands);
                self.commands.trigger(Toast::Note(format!("{}.ron is saved now.", T::NAME)));
            }
            None => {}
        }
    }
}

#[derive(Resource, Deref, DerefMut)]
pub struct SavedDrafts {
    #[deref]
    drafts: Drafts,
    warning: Warning,
}

impl SavedDrafts {
    /// Warns of drafts that could not be written, or takes the warning back.
    pub fn tell(&mut self, commands: &mut Commands, written: std::io::Result<()>) {
        match written {
            Ok(()) => self.warning.lower(commands),
            Err(error) => self.warning.raise(
                commands,
                format!("Your draft could not be stored: {error}. It stays in My levels until you quit, and the game will try again."),
            ),
        }
    }
}

/// What would be lost if the game ended now.
#[derive(SystemParam)]
pub struct Unsaved<'w> {
    achievements: Res<'w, Saved<Achievements>>,
    settings: Res<'w, Saved<Settings>>,
    drafts: Res<'w, SavedDrafts>,
}

impl Unsaved<'_> {
    pub fn has_progress(&self) -> bool {
        self.achievements.kept.has_unsaved_changes()
    }

    pub fn has_settings(&self) -> bool {
        self.settings.kept.has_unsaved_changes()
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.drafts.only_in_memory()
    }

    pub fn is_empty(&self) -> bool {
        !self.has_progress() && !self.has_settings() && self.drafts().next().is_none()
    }
}

/// A run condition: some storage is worth another try.
pub fn is_failing(unsaved: Unsaved) -> bool {
    unsaved.achievements.kept.is_failing() || unsaved.settings.kept.is_failing() || !unsaved.is_empty()
}

pub fn sync_all(
    mut commands: Commands,
    mut achievements: Saver<Achievements>,
    mut settings: Saver<Settings>,
    mut drafts: ResMut<SavedDrafts>,
) {
    // A draft goes first, since it is the hardest to make again.
    let written = drafts.bypass_change_detection().write();
    // Touching the drafts refills My levels, so that is done only when a failure begins or ends.
    if written.is_err() != drafts.warning.is_raised() {
        drafts.tell(&mut commands, written);
    }
    achievements.run(SaveFile::sync);
    settings.run(SaveFile::sync);
}

fn open<T: SaveData + Send + Sync + 'static>(app: &mut App) {
    let (kept, mut notice) = SaveFile::<T>::open(app.world().resource::<Disk>());
    app.insert_resource(Saved { kept, warning: default() });
    app.add_systems(Startup, move |mut saver: Saver<T>| saver.tell(notice.take()));
}
