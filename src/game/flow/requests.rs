//! Events that ask for a screen or for some work. Any module can trigger such an event, and one feature handles it.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Menu, Route, Routes, Screen};
use crate::{
    design::PlayOptions,
    level::{Document, Kind, Level, LevelOrPack},
    store::{DraftId, Incoming, LevelCollection, LevelFile, LevelRef, ListedDraft, PlaceInPack, Tab},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownTab(Tab::Chapter(0))).init_resource::<ShownPack>();
    app.add_observer(go_to_start).add_observer(show_library).add_observer(show_pack);
    app.add_observer(|request: On<OpenMenu>, mut commands: Commands| commands.set_state(request.0));
}

/// Where the game opens.
#[derive(Resource, Clone, Debug)]
pub enum Start {
    Title,
    /// The routes and the menu that were open before the web page was reloaded.
    Return(Routes, Menu),
    Open(Incoming),
    /// The latest unsaved draft, or a new level.
    Editor,
    EditCopy(Document),
    EditFile(LevelFile),
    EditInPack(PlaceInPack),
}

/// The assets are loaded, so the game can go to its [`Start`].
#[derive(Event)]
pub struct Ready;

/// Finds a level, and plays it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayLevel(pub LevelRef);

/// Plays a level of a collection that has already been read. With no index, it plays the level to continue with.
#[derive(Event, Clone)]
pub struct PlayCollection(pub Arc<LevelCollection>, pub Option<usize>);

/// Plays the level that is open in the editor.
#[derive(Event)]
pub struct PlayDraft(pub Level);

/// Plays the level last played if it is unsolved, and otherwise the campaign's next level.
#[derive(Event, Clone, Debug)]
pub struct Continue;

#[derive(Event, Clone, PartialEq)]
pub enum EditLevel {
    /// The latest unsaved draft, or a new level.
    Latest,
    /// A new level, and the folder that it was started in. If the folder is one of the player's packs, the level is
    /// saved there.
    New(Kind, Option<PathBuf>),
    /// A copy of a level. The folder means the same as in `New`. A copy that is requested in the editor stays in the
    /// pack that is being edited.
    Copy(Document, Option<PathBuf>),
    /// A file, or its draft if it has unsaved changes.
    File(LevelFile),
    /// Like `File`, for a file that has not been read yet.
    Path(PathBuf),
    /// A level that has its own file opens as that file. A level of a pack in one file opens as a copy.
    InPack(PlaceInPack),
    Draft(Box<ListedDraft>),
    DraftWithId(DraftId),
}

/// Gives the level in the editor this answer, or takes its answer away.
#[derive(Event, Clone)]
pub struct PinAnswer(pub Option<PlayOptions>);

#[derive(Event, Clone, Debug)]
pub struct OpenMenu(pub Menu);

/// The settings page has the buttons for these actions, and `exchange` handles them.
#[derive(Event, Clone, Copy, Debug)]
pub enum ExportAction {
    Export,
    Import,
    UndoImport,
}

#[derive(Event, Clone)]
pub struct ShowLibrary(pub Tab);

/// The tab that the library shows, or will show when the player returns to the library.
#[derive(Resource, PartialEq)]
pub struct ShownTab(pub Tab);

#[derive(Event, Clone)]
pub struct ShowPack(pub PathBuf);

/// The pack that is open in My levels, if any.
#[derive(Resource, Default, PartialEq)]
pub struct ShownPack(pub Option<PathBuf>);

/// While this resource exists, the ending screen is for this pack and not for the campaign.
#[derive(Resource)]
pub struct EndedPack(pub Arc<LevelCollection>);

/// Opens a level or a pack from a link, a paste or a file, so that it can be played.
#[derive(Event, Clone)]
pub struct Open(pub Incoming);

/// Copies a collection to My levels.
#[derive(Event, Clone)]
pub struct Keep(pub Arc<LevelCollection>);

/// Reports that the copy for a [`Keep`] request was made.
#[derive(Event)]
pub struct Kept {
    pub copy: Arc<LevelCollection>,
    /// If a single level was copied, its index in `copy`.
    pub index: Option<usize>,
}

/// Opens the page that sends a level or a pack as a link or as a file.
#[derive(Event, Clone)]
pub struct OpenSendPage {
    pub contents: LevelOrPack,
    /// The file or the folder that `contents` was read from. A draft may hold unsaved changes to that file or folder.
    pub saved_at: Option<PathBuf>,
}

/// A battle or a raid has been played to its end.
#[derive(Event)]
pub struct GameFinished;

/// A short message that is shown on top of any screen.
#[derive(Event, Clone)]
pub enum Toast {
    /// Disappears after a few seconds.
    Note(Phrase),
    /// Like `Note`, but it also disappears when the player leaves the current screen.
    Question(Phrase),
    /// Stays until it is dismissed, since the player must not miss it.
    Problem(Phrase),
    /// Says why something that the player asked for did not work. It stays until it is dismissed, or until a later
    /// request works.
    Failure(Phrase),
}

/// Removes every [`Toast::Failure`]. Showing a [`Toast::Note`] also removes them.
#[derive(Event)]
pub struct RequestWorked;

fn go_to_start(_: On<Ready>, mut commands: Commands, start: Res<Start>) {
    match start.clone() {
        Start::Title => commands.set_state(Screen::Title),
        Start::Return(mut routes, menu) => {
            // If the player was watching a battle, the level opens in the placing phase.
            routes.0.pop_if(|top| *top == Route::Battle);
            commands.insert_resource(routes.clone());
            routes.open_top(&mut commands);
            // The other menus depend on something that the player picked or typed, which is lost in a reload.
            if matches!(menu, Menu::Help | Menu::Settings | Menu::Calendar) {
                commands.set_state(menu);
            }
        }
        Start::Open(incoming) => commands.trigger(Open(incoming)),
        Start::Editor => commands.trigger(EditLevel::Latest),
        Start::EditCopy(document) => commands.trigger(EditLevel::Copy(document, None)),
        Start::EditFile(file) => commands.trigger(EditLevel::File(file)),
        Start::EditInPack(place) => commands.trigger(EditLevel::InPack(place)),
    }
}

fn show_library(
    request: On<ShowLibrary>,
    mut commands: Commands,
    mut tab: ResMut<ShownTab>,
    mut pack: ResMut<ShownPack>,
) {
    (tab.0, pack.0) = (request.0, None);
    commands.set_state_if_different(Screen::Library);
}

fn show_pack(request: On<ShowPack>, mut commands: Commands) {
    commands.trigger(ShowLibrary(Tab::Own));
    commands.insert_resource(ShownPack(Some(request.0.clone())));
}
