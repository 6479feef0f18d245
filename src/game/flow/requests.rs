//! Events that ask to go somewhere. Any room can trigger one, and one feature answers it.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{Menu, Route, Routes, Screen};
use crate::{
    level::{Document, Kind, Level, LevelOrPack},
    store::{DraftId, Incoming, LevelCollection, LevelFile, LevelRef, ListedDraft, Tab},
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
    /// Where a page was before it was reloaded.
    Return(Routes, Menu),
    Open(Incoming),
    /// The latest unsaved draft, or a new level.
    Editor,
    EditCopy(Document),
    EditFile(LevelFile),
}

/// The assets are loaded, so the game can go to its [`Start`].
#[derive(Event)]
pub struct Ready;

/// Finds a level, and plays it.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayLevel(pub LevelRef);

/// Plays a level of a shelf that has already been read. With no index, it plays the level to continue with.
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
    /// With the folder that it was begun in. If that is a pack of the player's, it is saved there.
    New(Kind, Option<PathBuf>),
    /// With a folder, as for a new level. A copy that is asked for in the editor stays in the pack that is edited.
    Copy(Document, Option<PathBuf>),
    /// A file, or the unsaved work on it if there is any.
    File(LevelFile),
    /// The same, for a file that is yet to be read.
    Path(PathBuf),
    Draft(Box<ListedDraft>),
    DraftWithId(DraftId),
}

#[derive(Event, Clone, Debug)]
pub struct OpenMenu(pub Menu);

/// The settings page has these buttons, and `exchange` answers them.
#[derive(Event, Clone, Copy, Debug)]
pub enum ExportAction {
    Export,
    Import,
    UndoImport,
}

#[derive(Event, Clone)]
pub struct ShowLibrary(pub Tab);

/// The page that the library shows, or will show when the player is back there.
#[derive(Resource, PartialEq)]
pub struct ShownTab(pub Tab);

#[derive(Event, Clone)]
pub struct ShowPack(pub PathBuf);

/// The pack that My levels is open at, if any.
#[derive(Resource, Default, PartialEq)]
pub struct ShownPack(pub Option<PathBuf>);

/// While this is there, the ending is a pack's and not the campaign's.
#[derive(Resource)]
pub struct EndedPack(pub Arc<LevelCollection>);

/// A level or a pack has come, from wherever, to be played.
#[derive(Event, Clone)]
pub struct Open(pub Incoming);

/// Asks for a copy in My levels.
#[derive(Event, Clone)]
pub struct Keep(pub Arc<LevelCollection>);

/// The answer to [`Keep`].
#[derive(Event)]
pub struct Kept {
    pub copy: Arc<LevelCollection>,
    /// Where a single level is among the others.
    pub index: Option<usize>,
}

/// Opens the page from which this leaves as a link or as a file.
#[derive(Event, Clone)]
pub struct SendOut {
    pub contents: LevelOrPack,
    /// The file or the folder that it was read from. That may have unsaved changes in a draft.
    pub saved_at: Option<PathBuf>,
}

/// A battle or a raid has been played to its end.
#[derive(Event)]
pub struct GameFinished;

/// A short message, to float over any screen.
#[derive(Event, Clone)]
pub enum Toast {
    /// Goes away by itself.
    Note(Phrase),
    /// A note that is about this screen, and goes with it.
    Question(Phrase),
    /// Stays until it is dismissed, since the player must not miss it.
    Problem(Phrase),
    /// Says why something that the player asked for did not work. It stays until it is dismissed, or until a later
    /// request works.
    Failure(Phrase),
}

/// Takes down each [`Toast::Failure`]. A [`Toast::Note`] does that too.
#[derive(Event)]
pub struct RequestWorked;

fn go_to_start(_: On<Ready>, mut commands: Commands, start: Res<Start>) {
    match start.clone() {
        Start::Title => commands.set_state(Screen::Title),
        Start::Return(mut routes, menu) => {
            // A battle that was being watched starts from placing again.
            routes.0.pop_if(|top| *top == Route::Battle);
            commands.insert_resource(routes.clone());
            routes.open_top(&mut commands);
            // The others are about something that was picked or typed.
            if matches!(menu, Menu::Help | Menu::Settings | Menu::Calendar) {
                commands.set_state(menu);
            }
        }
        Start::Open(incoming) => commands.trigger(Open(incoming)),
        Start::Editor => commands.trigger(EditLevel::Latest),
        Start::EditCopy(document) => commands.trigger(EditLevel::Copy(document, None)),
        Start::EditFile(file) => commands.trigger(EditLevel::File(file)),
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
