//! Events that ask to go somewhere. Any room can trigger one, and one feature answers it.

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::NaiveDate;

use super::states::Screen;
use crate::{
    design::{Difficulty, Mode},
    level::{Kind, Level, LevelError},
    store::{Bookmark, LevelFile, ListedDraft, Tab},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownTab(Tab::Chapter(0))).add_observer(go_to_start).add_observer(show_library);
}

/// Where the game opens.
#[derive(Resource, Clone, Debug)]
pub enum Start {
    Title,
    /// The title, with the reason why the level that was asked for did not open.
    Failed(LevelError),
    /// The level last played.
    Return(Bookmark),
    /// A level, and the file to follow if it came from one.
    Play(Level, Option<PathBuf>),
    /// The latest unsaved draft, or a new level.
    Editor,
    EditCopy(Level),
    EditFile(LevelFile),
}

/// The assets are loaded, so the game can go to its [`Start`].
#[derive(Event)]
pub struct Ready;

#[derive(Event, Clone, PartialEq)]
pub enum PlayLevel {
    Given(Level, Origin),
    Campaign(usize),
    Today(Mode),
    Endless(Round),
    Bookmarked(Bookmark),
    /// The level last played if it is unsolved, and otherwise the campaign's next.
    Continue,
}

/// Where a level came from, which decides where the player goes after it.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Campaign(usize),
    File(PathBuf),
    Daily(Mode, NaiveDate),
    Endless(Round),
    /// From a link or from standard input.
    Loose,
    /// The editor's draft. Its answer is known, and its results are not kept.
    Draft,
}

/// One round of an endless mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// From 0.
    pub index: u64,
}

#[derive(Event, Clone, PartialEq)]
pub enum EditLevel {
    /// The latest unsaved draft, or a new level.
    Latest,
    New(Kind),
    Copy(Level),
    /// A file, or the unsaved work on it if there is any.
    File(LevelFile),
    /// The same, for a file that is yet to be read.
    Path(PathBuf),
    Draft(Box<ListedDraft>),
}

#[derive(Event, Clone)]
pub struct ShowLibrary(pub Tab);

/// The page that the library shows, or will show when the player is back there.
#[derive(Resource, PartialEq)]
pub struct ShownTab(pub Tab);

/// A short message, to float over any screen.
#[derive(Event, Clone)]
pub enum Toast {
    /// Goes away by itself.
    Note(Phrase),
    /// Stays until it is dismissed, since the player must not miss it.
    Problem(Phrase),
}

fn go_to_start(_: On<Ready>, mut commands: Commands, start: Res<Start>) {
    match start.clone() {
        Start::Title => commands.set_state(Screen::Title),
        Start::Failed(error) => {
            commands.trigger(Toast::Problem(error.headline().into()));
            commands.set_state(Screen::Title);
        }
        Start::Return(bookmark) => commands.trigger(PlayLevel::Bookmarked(bookmark)),
        Start::Play(level, file) => commands.trigger(PlayLevel::Given(level, file.map_or(Origin::Loose, Origin::File))),
        Start::Editor => commands.trigger(EditLevel::Latest),
        Start::EditCopy(level) => commands.trigger(EditLevel::Copy(level)),
        Start::EditFile(file) => commands.trigger(EditLevel::File(file)),
    }
}

fn show_library(request: On<ShowLibrary>, mut commands: Commands, mut shown: ResMut<ShownTab>) {
    shown.0 = request.0;
    commands.set_state_if_neq(Screen::Library);
}
