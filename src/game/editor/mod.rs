//! The level editor: opening a draft, and the one way in which it changes.

mod canvas;
mod clipboard;
mod panels;
mod saving;
mod spoilers;
mod tools;
mod verdict;

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Screen,
    board::View,
    follow::follow,
    history::History,
    saves::{Disk, SavedDrafts},
    theme::*,
    toast::Toast,
};
use crate::{
    design::Edit,
    level::{Archer, Castle, Document, Kind, Level, Puzzle, Revision, Slot, Targets, Tile},
    store::{Draft, LevelFile, ListedDraft, Original, Unavailable},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        clipboard::plugin,
        panels::plugin,
        saving::plugin,
        spoilers::plugin,
        tools::plugin,
        verdict::plugin,
    ));
    app.add_systems(OnEnter(Screen::Editor), enter);
}

/// The draft. It outlives the screen, so that playing it loses nothing.
#[derive(Resource)]
pub struct Editor {
    history: History<Revision>,
    original: Original,
    /// What the level was before any unsaved edit; `None` if it has never been anything else.
    baseline: Option<Revision>,
    /// The stroke or the text field that the latest undo step belongs to, if it can still grow.
    open_step: Option<Step>,
    /// The file has changed on disk, and the player has to choose.
    conflict: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Stroke,
    Typing(tools::Field),
}

impl Editor {
    fn new(original: Original) -> Self {
        let revision = original.latest().revision().clone();
        Self {
            baseline: Some(revision.clone()),
            history: History::new(revision),
            original,
            open_step: None,
            conflict: false,
        }
    }

    fn revision(&self) -> &Revision {
        self.history.present()
    }

    fn level(&self) -> &Level {
        &self.revision().level
    }

    fn is_edited(&self) -> bool {
        self.baseline.as_ref().is_none_or(|baseline| baseline.level != *self.level())
    }

    /// Edits of the same `step` in a row are undone together.
    fn set(&mut self, revision: Revision, step: Option<Step>) {
        if revision == *self.revision() {
            return;
        }
        if std::mem::replace(&mut self.open_step, step) == step && step.is_some() {
            self.history.amend(revision);
        } else {
            self.history.push(revision);
        }
    }

    /// Makes an edit, or says why it cannot be made.
    fn edit(&mut self, commands: &mut Commands, edit: Edit, step: Option<Step>) {
        match edit.revise(self.revision()) {
            Ok(revision) => self.set(revision, step),
            Err(why) => commands.trigger(Toast::Note(format!("Not possible: {why}."))),
        }
    }
}

fn apply(In(edit): In<Edit>, mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.edit(&mut commands, edit, None);
}

fn open(In(editor): In<Editor>, mut commands: Commands) {
    commands.queue(saving::close);
    commands.insert_resource(editor);
    commands.insert_resource(View::default());
    commands.set_state(Screen::Editor);
}

fn blank(kind: Kind, name: &str) -> Document {
    let puzzle = match kind {
        Kind::Castle => Castle::new(vec![vec![Tile::Empty; 8]; 6], vec![Slot::Open; 8], vec![Archer::with_range(2); 3])
            .map(Puzzle::Castle)
            .ok(),
        Kind::Mutalisk => Targets::new(vec![12, 10, 4]).map(Puzzle::Mutalisk).ok(),
    };
    Document::of(Level::new(name, puzzle.expect("the blank levels are valid")))
}

pub fn open_new(In(kind): In<Kind>, mut commands: Commands) {
    commands.run_system_cached_with(open, Editor::new(Original::unsaved(blank(kind, "Untitled"), None)));
}

pub fn open_copy(In(level): In<Level>, mut commands: Commands) {
    commands.run_system_cached_with(open, Editor::new(Original::unsaved(Document::of(level), None)));
}

fn is_free(listed: &ListedDraft) -> bool {
    !listed.is_open_elsewhere()
}

pub fn open_latest(mut commands: Commands, drafts: Res<SavedDrafts>) {
    match drafts.list().into_iter().rfind(is_free) {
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
pub fn open_file(In(file): In<LevelFile>, mut commands: Commands, disk: Res<Disk>, drafts: Res<SavedDrafts>) {
    let path = disk.locate(&file.path);
    let is_of_this_file =
        |listed: &ListedDraft| listed.draft.original.path().is_some_and(|other| disk.locate(other) == path);
    if let Some(unsaved) = drafts.list().into_iter().filter(is_free).rfind(is_of_this_file) {
        return commands.run_system_cached_with(resume, unsaved);
    }
    let original = match file.document {
        Some(document) => Original::of_file(document, path),
        None => {
            Original::unsaved(blank(Kind::Castle, &path.file_stem().unwrap_or_default().to_string_lossy()), Some(path))
        }
    };
    commands.run_system_cached_with(open, Editor::new(original));
}

pub fn resume(In(listed): In<ListedDraft>, mut commands: Commands, mut drafts: ResMut<SavedDrafts>) -> Result {
    let refusal = drafts.take_up(&listed).err();
    let Draft { revision, original } = listed.draft;
    if let Some(refusal) = refusal {
        let note = match refusal {
            Unavailable::Gone => "That draft has changed since it was listed.",
            Unavailable::OpenElsewhere => {
                commands.run_system_cached_with(open, Editor::new(Original::unsaved(original.spell(&revision)?, None)));
                "Another window has this draft, so this is a copy."
            }
        };
        commands.trigger(Toast::Note(note.into()));
        return Ok(());
    }
    let mut editor = Editor::new(original);
    if editor.original.on_disk().is_some() {
        // Undo leads back to what the file holds.
        editor.set(revision, None);
    } else {
        (editor.history, editor.baseline) = (History::new(revision), None);
    }
    commands.run_system_cached_with(open, editor);
    commands.trigger(Toast::Note("Your unsaved work is back.".into()));
    Ok(())
}

fn enter(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.set_changed();
    commands.run_system_cached_with(follow, editor.original.path().map(ToOwned::to_owned));
    spawn_frame(&mut commands, Screen::Editor, |ui| tools::spawn(ui, editor.level()), canvas::spawn);
}
