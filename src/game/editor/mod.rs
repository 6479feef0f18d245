//! The level editor: opening a draft, and the one way in which it changes.

mod canvas;
mod clipboard;
mod panels;
mod saving;
mod tools;
mod verdict;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Screen,
    board::View,
    follow::follow,
    history::History,
    saves::{Disk, Saver},
    theme::*,
    toast::Toast,
};
use crate::{
    design::Edit,
    level::{Archer, Castle, Kind, Level, Puzzle, Slot, Targets},
    store::{Achievements, Draft, DraftFile, LevelFile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        clipboard::plugin,
        panels::plugin,
        saving::plugin,
        tools::plugin,
        verdict::plugin,
    ));
    app.add_systems(OnEnter(Screen::Editor), enter);
}

/// The draft. It outlives the screen, so that playing it loses nothing.
#[derive(Resource)]
struct Editor {
    history: History<Level>,
    file: Option<LevelFile>,
    /// What the level was before any unsaved edit; `None` if it has never been anything else.
    baseline: Option<Level>,
    /// The stroke or the text field that the latest undo step belongs to, if it can still grow.
    open_step: Option<Step>,
    /// The file has changed on disk, and the player has to choose.
    conflict: bool,
    /// Where the unsaved work is kept, and what is in there.
    kept: Option<(DraftFile, Draft)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Stroke,
    Typing(tools::Field),
}

impl Editor {
    fn new(level: Level, file: Option<LevelFile>) -> Self {
        Self {
            baseline: Some(level.clone()),
            history: History::new(level),
            file,
            open_step: None,
            conflict: false,
            kept: None,
        }
    }

    fn level(&self) -> &Level {
        self.history.present()
    }

    fn is_edited(&self) -> bool {
        self.baseline.as_ref() != Some(self.level())
    }

    /// Edits of the same `step` in a row are undone together.
    fn set(&mut self, level: Level, step: Option<Step>) {
        if level == *self.level() {
            return;
        }
        if std::mem::replace(&mut self.open_step, step) == step && step.is_some() {
            self.history.amend(level);
        } else {
            self.history.push(level);
        }
    }

    /// Makes an edit, or says why it cannot be made.
    fn edit(&mut self, commands: &mut Commands, edit: Edit, step: Option<Step>) {
        match edit.apply(&self.level().puzzle) {
            Ok(puzzle) => self.set(Level { puzzle, ..self.level().clone() }, step),
            Err(why) => commands.trigger(Toast::Note(format!("Not possible: {why}."))),
        }
    }
}

fn apply(In(edit): In<Edit>, mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.edit(&mut commands, edit, None);
}

/// The editor shows the answer, so a level that was open in it earns no marks afterwards.
fn note_revealed(In(puzzle): In<Puzzle>, mut saver: Saver<Achievements>) {
    if !saver.saved.of(&puzzle).is_open() {
        saver.update(|achievements| achievements.of_mut(&puzzle).revealed = true);
    }
}

fn open(commands: &mut Commands, editor: Editor) {
    commands.insert_resource(editor);
    commands.insert_resource(View::default());
    commands.set_state(Screen::Editor);
}

fn blank(kind: Kind, name: &str) -> Level {
    let puzzle = match kind {
        Kind::Castle => Castle::new(vec![vec![0; 8]; 6], vec![Slot::Open; 8], vec![Archer::with_range(2); 3])
            .map(Puzzle::Castle)
            .ok(),
        Kind::Mutalisk => Targets::new(vec![12, 10, 4]).map(Puzzle::Mutalisk).ok(),
    };
    Level::new(name, puzzle.expect("the blank levels are valid"))
}

pub fn open_new(In(kind): In<Kind>, mut commands: Commands) {
    open(&mut commands, Editor::new(blank(kind, "Untitled"), None));
}

pub fn open_copy(In(level): In<Level>, mut commands: Commands) {
    commands.run_system_cached_with(note_revealed, level.puzzle.clone());
    open(&mut commands, Editor::new(level, None));
}

pub fn open_latest(mut commands: Commands, disk: Res<Disk>) {
    match disk.drafts().pop() {
        Some(latest) => commands.run_system_cached_with(resume, latest),
        None => commands.run_system_cached_with(open_new, Kind::Castle),
    }
}

pub fn open_path(In(path): In<PathBuf>, mut commands: Commands, disk: Res<Disk>) {
    match disk.read_level(&path) {
        Ok(document) => commands.run_system_cached_with(open_file, LevelFile { path, document: Some(document) }),
        Err(error) => commands.trigger(Toast::Problem(error.headline())),
    }
}

/// Opens a file, or the unsaved work on it if there is any.
pub fn open_file(In(file): In<LevelFile>, mut commands: Commands, disk: Res<Disk>) {
    let path = disk.locate(&file.path);
    let is_of_this_file =
        |(_, draft): &(DraftFile, Draft)| draft.file.as_ref().is_some_and(|other| disk.locate(&other.path) == path);
    if let Some(unsaved) = disk.drafts().into_iter().rfind(is_of_this_file) {
        return commands.run_system_cached_with(resume, unsaved);
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let level = file.document.as_ref().map_or_else(|| blank(Kind::Castle, &stem), |document| document.level().clone());
    commands.run_system_cached_with(note_revealed, level.puzzle.clone());
    open(&mut commands, Editor::new(level, Some(LevelFile { path, ..file })));
}

pub fn resume(In((kept, draft)): In<(DraftFile, Draft)>, mut commands: Commands) {
    let saved = draft.file.as_ref().and_then(|file| Some(file.document.as_ref()?.level().clone()));
    // Undo leads back to what the file holds.
    let mut editor = Editor::new(saved.clone().unwrap_or_else(|| draft.level.clone()), draft.file.clone());
    editor.set(draft.level.clone(), None);
    open(&mut commands, Editor { baseline: saved, kept: Some((kept, draft)), ..editor });
    commands.trigger(Toast::Note("Your unsaved work is back.".into()));
}

fn enter(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.set_changed();
    commands.run_system_cached_with(follow, editor.file.as_ref().map(|file| file.path.clone()));
    spawn_frame(&mut commands, Screen::Editor, |ui| tools::spawn(ui, editor.level()), canvas::spawn);
}
