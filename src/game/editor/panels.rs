//! The editor's header, footer and banners.

use bevy::prelude::*;

use super::Editor;
use crate::{
    game::{
        assets::Art,
        board::zoom_buttons,
        flow::{GameSystems, Origin, PlayLevel, Screen, ShowLibrary},
        input::Action,
        platform::{AskToPaste, FileFault},
        ui::{
            Banner, GOLD, INK, Lit, MUTED, RAISED, SMALL, Widgets, button, clipped, column, gap, headline, label,
            small_button, spacer, wrapping_row,
        },
    },
    store::Tab,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Editor)));
    app.add_systems(Update, (show_state, offer_buttons).run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum StatePart {
    File,
    Banners,
    ConflictButtons,
}

pub(super) fn header() -> impl Bundle {
    children![
        button(Action::Back, say!("back")),
        headline(say!("editor"), (StatePart::File, label("", SMALL, MUTED))),
        button(Action::Discard, say!("discard")),
        button(Action::Save, say!("save")),
        (button(Action::PlayDraft, say!("play")), Lit),
    ]
}

pub(super) fn footer() -> impl Bundle {
    children![
        button(Action::Undo, say!("undo")),
        button(Action::Redo, say!("redo")),
        button(Action::Copy, say!("copy")),
        button(Action::Paste, say!("paste")),
        button(Action::ShareLink, say!("share-link")),
        button(Action::Download, say!("download")),
        spacer(),
        zoom_buttons(),
    ]
}

pub(super) fn banners() -> impl Bundle {
    let choices = children![
        (small_button(Action::SaveAsCopy, say!("save-as-copy")), Lit),
        small_button(Action::LoadFile, say!("load-the-file")),
        small_button(Action::OverwriteFile, say!("overwrite-the-file")),
    ];
    let node = Node { justify_content: JustifyContent::Center, padding: gap(2).all(), ..wrapping_row(2) };
    (
        column(0),
        children![(StatePart::Banners, column(0)), (StatePart::ConflictButtons, node, BackgroundColor(INK), choices)],
    )
}

fn respond(action: On<Action>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match *action {
        Action::Back => commands.trigger(ShowLibrary(Tab::Own)),
        Action::PlayDraft => commands.trigger(PlayLevel::Given(editor.level().clone(), Origin::Draft)),
        Action::Paste => commands.trigger(AskToPaste),
        Action::Undo => {
            editor.open_step = None;
            editor.history.undo();
        }
        Action::Redo => {
            editor.open_step = None;
            editor.history.redo();
        }
        _ => {}
    }
}

fn show_state(mut parts: Widgets<StatePart>, editor: Res<Editor>, fault: Res<FileFault>) {
    let file =
        editor.original.path().and_then(|path| path.file_name()).map(|name| clipped(&name.to_string_lossy(), 28));
    parts.get(StatePart::File).write(match file {
        Some(file) if editor.is_edited() => say!("file-with-changes", file),
        Some(file) => file,
        None => say!("not-saved-yet"),
    });
    // A file that is yet to be made is not missing.
    let error = fault.0.as_ref().filter(|error| editor.original.on_disk().is_some() || error.location.is_some());
    let conflict =
        editor.conflict.then(|| Banner { picture: (Art::Barred, GOLD), words: say!("conflict"), edge: RAISED });
    parts.get(StatePart::Banners).list(error.map(Banner::of_error).into_iter().chain(conflict), Banner::bundle);
    parts.get(StatePart::ConflictButtons).show(editor.conflict);
}

fn offer_buttons(mut buttons: Widgets<Action>, editor: Res<Editor>) {
    buttons.get(Action::Discard).enable(editor.is_edited());
    buttons.get(Action::Undo).enable(editor.history.can_undo());
    buttons.get(Action::Redo).enable(editor.history.can_redo());
    buttons.get(Action::ShareLink).show(cfg!(target_family = "wasm"));
    buttons.get(Action::Download).show(cfg!(target_family = "wasm"));
}
