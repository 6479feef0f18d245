//! Finding what was asked to be edited, or the unsaved work on it.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Editor, is_draft_changed, saving::keep_draft, toolbar::Tool};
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
    level::{Archer, Castle, Document, Kind, Level, Puzzle, Slot, Targets, Tile},
    store::{Draft, EditSource, LevelFile, LevelRef, ListedDraft, Tab, Unavailable},
    words::{Phrase, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer).add_observer(open_route);
    let has_news = is_draft_changed.or_eager(resource_changed::<OpenDraft>.and_then(in_state(Screen::Editor)));
    app.add_systems(Update, set_routes.run_if(has_news).in_set(GameSystems::React));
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
            // Disk tasks are answered in order, so the editor is open by then.
            await_disk(&mut commands, |_| (), play_again);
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

fn play_again(_: In<()>, mut commands: Commands, editor: Option<Res<Editor>>) {
    if let Some(editor) = editor {
        commands.trigger(PlayDraft(editor.level().clone()));
    }
}

/// An editor, and what to tell the player about it. Or else why there is none.
type Found = Result<(Editor, Option<Phrase>), Toast>;

fn answer(
    request: On<EditLevel>,
    mut commands: Commands,
    (words, screen, editor): (Res<Words>, Res<State<Screen>>, Option<Res<Editor>>),
) {
    let (mut request, untitled) = (request.clone(), words.format(&say!("untitled")));
    if let Some(editor) = editor.filter(|_| *screen == Screen::Editor) {
        if let EditLevel::Copy(_, folder @ None) = &mut request {
            *folder = editor.source.folder().map(Into::into);
        }
        keep_draft(commands.reborrow(), editor);
    }
    await_disk(&mut commands, move |files| find(request, &untitled, files), open_found);
}

/// If it finds an editor, the draft that was open is closed, or else is that editor's.
fn find(request: EditLevel, untitled: &str, files: &mut Files) -> Found {
    let free_drafts = || files.drafts.list().into_iter().filter(|listed| !listed.is_open_elsewhere());
    match request {
        EditLevel::New(kind, folder) => begin(in_pack(blank(kind, untitled), folder, files), files),
        EditLevel::Copy(document, folder) => begin(in_pack(document, folder, files), files),
        EditLevel::Draft(listed) => resume(*listed, files),
        EditLevel::DraftWithId(id) => {
            let listed = files.drafts.list().into_iter().find(|listed| listed.id.as_ref() == Some(&id));
            resume(listed.ok_or(Toast::Note(say!("draft-gone")))?, files)
        }
        EditLevel::Latest => match free_drafts().next_back() {
            Some(latest) => resume(latest, files),
            None => begin(EditSource::unsaved(blank(Kind::Castle, untitled), None), files),
        },
        EditLevel::Path(path) => {
            let document = files.store.read_level(&path).map_err(|error| Toast::Failure(error.headline()))?;
            find(EditLevel::File(LevelFile { path, document: Some(document) }), untitled, files)
        }
        EditLevel::File(file) => {
            let path = files.store.locate(&file.path);
            let is_its_draft =
                |listed: &ListedDraft| listed.draft.source.path().is_some_and(|of| files.store.locate(of) == path);
            match (free_drafts().rfind(is_its_draft), file.document) {
                (Some(listed), _) => resume(listed, files),
                (None, Some(document)) => begin(EditSource::of_file(document, path), files),
                (None, None) => {
                    let document = blank(Kind::Castle, &path.file_stem().unwrap_or_default().to_string_lossy());
                    begin(EditSource::unsaved(document, Some(path)), files)
                }
            }
        }
    }
}

/// A new level, to be saved in this folder if that is one of the player's packs.
fn in_pack(document: Document, folder: Option<PathBuf>, files: &Files) -> EditSource {
    let mut source = EditSource::unsaved(document, None);
    source.pack = folder.filter(|folder| files.store.is_own_pack(folder));
    source
}

fn begin(source: EditSource, files: &mut Files) -> Found {
    files.drafts.close();
    Ok((Editor::new(source), None))
}

fn resume(listed: ListedDraft, files: &mut Files) -> Found {
    let taken = files.drafts.take_up(&listed);
    let Draft { revision, source } = listed.draft;
    match taken {
        Err(Unavailable::Gone) => Err(Toast::Note(say!("draft-gone"))),
        Err(Unavailable::OpenElsewhere) => {
            let copy = source.format(&revision).map_err(|error| Toast::Failure(error.headline()))?;
            let (editor, _) = begin(in_pack(copy, source.folder().map(Into::into), files), files)?;
            Ok((editor, Some(say!("draft-copied"))))
        }
        Ok(()) => {
            let mut editor = Editor::new(source);
            if editor.source.on_disk().is_some() {
                // Undo leads back to what the file holds.
                editor.set(revision, None);
            } else {
                (editor.history, editor.baseline) = (History::new(revision), None);
            }
            Ok((editor, Some(say!("draft-back"))))
        }
    }
}

pub(super) fn open_found(In(found): In<Found>, mut commands: Commands, screen: Res<State<Screen>>) {
    match found {
        Err(refusal) => {
            commands.trigger(refusal);
            // The list that offered it is out of date.
            if matches!(screen.get(), Screen::Library | Screen::Loading) {
                commands.trigger(ShowLibrary(Tab::Own));
            }
        }
        Ok((editor, note)) => {
            // The file that was followed is not this level's.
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

pub(super) fn blank(kind: Kind, name: &str) -> Document {
    let puzzle = match kind {
        Kind::Castle => Castle::new(vec![vec![Tile::Empty; 8]; 6], vec![Slot::Open; 8], vec![Archer::with_range(2); 3])
            .map(Puzzle::Castle)
            .ok(),
        Kind::Mutalisk => Targets::new(vec![12, 10, 4]).map(Puzzle::Mutalisk).ok(),
    };
    Document::of(Level::new(name, puzzle.expect("the blank levels are valid")))
}
