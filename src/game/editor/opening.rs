//! Opening a level in the editor. If the level has an unsaved draft, the editor opens that draft.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Editor, is_draft_changed, saving::store_draft, toolbar::Tool};
use crate::{
    game::{
        board::View,
        flow::{
            EditLevel, EditorSubject, GameSystems, OpenRoute, PlayDraft, Route, Routes, Screen, ShowLibrary, Toast,
        },
        platform::{Disk, Files, await_disk, stop_following},
        saves::OpenDraft,
    },
    history::History,
    level::{Archer, Castle, Document, Kind, Level, LevelError, Puzzle, Slot, Targets, Tile},
    store::{Draft, EditSource, LevelFile, LevelRef, ListedDraft, Tab, Unavailable},
    words::{Phrase, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_requested_level).add_observer(open_route);
    let has_changed = is_draft_changed.or_eager(resource_changed::<OpenDraft>.and_then(in_state(Screen::Editor)));
    app.add_systems(Update, set_routes.run_if(has_changed).in_set(GameSystems::React));
}

/// Back leads to the pack that the level is in, or else to My levels.
fn set_routes(editor: Res<Editor>, draft: Res<OpenDraft>, disk: Res<Disk>, mut routes: ResMut<Routes>) {
    let subject = match editor.source.path().filter(|_| editor.source.on_disk().is_some()) {
        _ if let Some(id) = draft.0.clone().filter(|_| editor.is_edited()) => EditorSubject::Draft(id),
        Some(path) => EditorSubject::File(path.into()),
        None => EditorSubject::Untouched {
            ron: editor.source.latest().document().text().into(),
            pack: editor.source.pack.clone(),
        },
    };
    let pack = editor.source.folder().filter(|folder| disk.store.is_own_pack(folder));
    routes.set_if_neq(Routes::to_library(Tab::Own, pack.map(Into::into)).then(Route::Editor(subject)));
}

fn open_route(request: On<OpenRoute>, mut commands: Commands, routes: Res<Routes>, editor: Option<Res<Editor>>) {
    match (&request.0, editor) {
        (Route::Editor(_), Some(_)) => commands.set_state(Screen::Editor),
        (Route::Editor(subject), None) => commands.run_system_cached_with(reopen, subject.clone()),
        // The page was reloaded while the draft was played.
        (Route::Level(LevelRef::Draft), None) if let [.., Route::Editor(subject), _] = &routes.0[..] => {
            commands.run_system_cached_with(reopen, subject.clone());
            // Disk tasks finish in order, so the editor is open when this empty task finishes.
            await_disk(&mut commands, |_| (), play_draft_again);
        }
        _ => {}
    }
}

fn reopen(In(subject): In<EditorSubject>, mut commands: Commands) -> Result {
    commands.trigger(match subject {
        EditorSubject::File(path) => EditLevel::Path(path),
        EditorSubject::Draft(id) => EditLevel::DraftWithId(id),
        EditorSubject::Untouched { ron, pack } => EditLevel::Copy(Document::read("", ron.into())?, pack),
    });
    Ok(())
}

fn play_draft_again(_: In<()>, mut commands: Commands, editor: Option<Res<Editor>>) {
    if let Some(editor) = editor {
        commands.trigger(PlayDraft(editor.level().clone()));
    }
}

/// The new editor with an optional note for the player, or a toast that says why the level cannot be opened.
type LoadedEditor = Result<(Editor, Option<Phrase>), Toast>;

fn open_requested_level(
    request: On<EditLevel>,
    mut commands: Commands,
    (words, screen, editor): (Res<Words>, Res<State<Screen>>, Option<Res<Editor>>),
) {
    let (mut request, untitled) = (request.clone(), words.format(&say!("untitled")));
    if let Some(editor) = editor.filter(|_| *screen == Screen::Editor) {
        if let EditLevel::Copy(_, folder @ None) = &mut request {
            *folder = editor.source.folder().map(Into::into);
        }
        store_draft(commands.reborrow(), editor);
    }
    await_disk(&mut commands, move |files| load_editor(request, &untitled, files), open_editor);
}

/// Makes the editor for a request. On success, the draft that was open is closed, unless the new editor continues that
/// same draft.
fn load_editor(request: EditLevel, untitled: &str, files: &mut Files) -> LoadedEditor {
    let available_drafts = || files.drafts.list().into_iter().filter(|listed| !listed.is_open_elsewhere());
    match request {
        EditLevel::New(kind, folder) => {
            start_editing(new_source_in_pack(blank_level(kind, untitled), folder, files), files)
        }
        EditLevel::Copy(document, folder) => start_editing(new_source_in_pack(document, folder, files), files),
        EditLevel::Draft(listed) => resume_draft(*listed, files),
        EditLevel::DraftWithId(id) => {
            let listed = files.drafts.list().into_iter().find(|listed| listed.id.as_ref() == Some(&id));
            resume_draft(listed.ok_or(Toast::Note(say!("draft-gone")))?, files)
        }
        EditLevel::Latest => match available_drafts().next_back() {
            Some(latest) => resume_draft(latest, files),
            None => start_editing(EditSource::unsaved(blank_level(Kind::Castle, untitled), None), files),
        },
        EditLevel::Path(path) => {
            let document = files.store.read_level(&path).map_err(|error| Toast::Failure(error.headline()))?;
            load_editor(EditLevel::File(LevelFile { path, document: Some(document) }), untitled, files)
        }
        EditLevel::InPack(place) => {
            let failure = |error: LevelError| Toast::Failure(error.headline());
            let entries = files.store.read_collection(&place.pack).map_err(failure)?.entries;
            if let Some(entry) = entries.get(place.index).filter(|entry| entry.index_in_file.is_none()) {
                return load_editor(EditLevel::Path(entry.path.clone()), untitled, files);
            }
            let document = files.store.read_level_at(&place.pack, Some(place.index)).map_err(failure)?;
            let (editor, _) = start_editing(EditSource::unsaved(document, None), files)?;
            Ok((Editor { copied_from: Some(place), ..editor }, Some(say!("copied-from-pack"))))
        }
        EditLevel::File(file) => {
            let path = files.store.locate(&file.path);
            let is_draft_of_file = |listed: &ListedDraft| {
                listed.draft.source.path().is_some_and(|draft_path| files.store.locate(draft_path) == path)
            };
            match (available_drafts().rfind(is_draft_of_file), file.document) {
                (Some(listed), _) => resume_draft(listed, files),
                (None, Some(document)) => start_editing(EditSource::of_file(document, path), files),
                (None, None) => {
                    let document = blank_level(Kind::Castle, &path.file_stem().unwrap_or_default().to_string_lossy());
                    start_editing(EditSource::unsaved(document, Some(path)), files)
                }
            }
        }
    }
}

/// The source for a new level. The level will be saved in `folder` if that folder is one of the player's packs.
fn new_source_in_pack(document: Document, folder: Option<PathBuf>, files: &Files) -> EditSource {
    let mut source = EditSource::unsaved(document, None);
    source.pack = folder.filter(|folder| files.store.is_own_pack(folder));
    source
}

fn start_editing(source: EditSource, files: &mut Files) -> LoadedEditor {
    files.drafts.close();
    Ok((Editor::new(source), None))
}

fn resume_draft(listed: ListedDraft, files: &mut Files) -> LoadedEditor {
    let opened = files.drafts.resume(&listed);
    let Draft { revision, source } = listed.draft;
    match opened {
        Err(Unavailable::Gone) => Err(Toast::Note(say!("draft-gone"))),
        Err(Unavailable::OpenElsewhere) => {
            let copy = source.format(&revision).map_err(|error| Toast::Failure(error.headline()))?;
            let (editor, _) = start_editing(new_source_in_pack(copy, source.folder().map(Into::into), files), files)?;
            Ok((editor, Some(say!("draft-copied"))))
        }
        Ok(()) => {
            let mut editor = Editor::new(source);
            if editor.source.on_disk().is_some() {
                // Undo returns to the level that is in the file.
                editor.set(revision, None);
            } else {
                (editor.history, editor.baseline) = (History::new(revision), None);
            }
            Ok((editor, Some(say!("draft-back"))))
        }
    }
}

pub(super) fn open_editor(In(loaded): In<LoadedEditor>, mut commands: Commands, screen: Res<State<Screen>>) {
    match loaded {
        Err(toast) => {
            commands.trigger(toast);
            // The list that showed this level is out of date.
            if matches!(screen.get(), Screen::Library | Screen::Loading) {
                commands.trigger(ShowLibrary(Tab::Own));
            }
        }
        Ok((editor, note)) => {
            // The file that was watched until now belongs to the previous level.
            commands.run_system_cached(stop_following);
            commands.insert_resource(editor);
            commands.insert_resource(View::default());
            commands.insert_resource(Tool::default());
            commands.set_state(Screen::Editor);
            if let Some(note) = note {
                commands.trigger(Toast::Note(note));
            }
        }
    }
}

pub(super) fn blank_level(kind: Kind, name: &str) -> Document {
    let puzzle = match kind {
        Kind::Castle => Castle::new(vec![vec![Tile::Empty; 8]; 6], vec![Slot::Open; 8], vec![Archer::with_range(2); 3])
            .map(Puzzle::Castle)
            .ok(),
        Kind::Mutalisk => Targets::new(vec![12, 10, 4]).map(Puzzle::Mutalisk).ok(),
    };
    Document::of(Level::new(name, puzzle.expect("the blank levels are valid")))
}
