//! The editor's header, footer and banners.

use bevy::prelude::*;

use super::{Editor, selection::Selection, toolbar::shifting};
use crate::{
    game::{
        assets::Art,
        board::zoom_buttons,
        flow::{GameSystems, PlayDraft, Screen},
        input::Action,
        platform::FileFault,
        ui::{
            Banner, GOLD, INK, Lit, MUTED, Pocket, RAISED, SMALL, Widgets, button, clipped, column, drawer_button, gap,
            headline, label, menu_button, small_button, spacer, tucked, wrapping_row,
        },
    },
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
    let others = children![small_button(Action::SaveAs, say!("save-as")), small_button(Action::Send, say!("send"))];
    children![
        button(Action::Back, say!("back")),
        headline(say!("editor"), (StatePart::File, label("", SMALL, MUTED))),
        tucked(Pocket::Menu, 2, children![small_button(Action::Discard, say!("discard"))]),
        small_button(Action::Save, say!("save")),
        tucked(Pocket::Menu, 2, others),
        (button(Action::PlayDraft, say!("play")), Lit),
        menu_button(),
    ]
}

pub(super) fn footer() -> impl Bundle {
    let clipboard = children![
        small_button(Action::Copy, say!("copy")),
        small_button(Action::Paste, say!("paste")),
        small_button(Action::Cut, say!("cut")),
        small_button(Action::Deselect, say!("deselect")),
    ];
    children![
        small_button(Action::Undo, say!("undo")),
        small_button(Action::Redo, say!("redo")),
        tucked(Pocket::Drawer, 2, clipboard),
        spacer(),
        tucked(Pocket::Drawer, 2, children![shifting()]),
        tucked(Pocket::Menu, 2, children![zoom_buttons()]),
        drawer_button(say!("tools")),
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
        Action::PlayDraft => commands.trigger(PlayDraft(editor.level().clone())),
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

fn offer_buttons(mut buttons: Widgets<Action>, editor: Res<Editor>, selection: Res<Selection>) {
    buttons.get(Action::Discard).enable(editor.is_edited());
    buttons.get(Action::Undo).enable(editor.history.can_undo());
    buttons.get(Action::Redo).enable(editor.history.can_redo());
    let has_selection = editor.castle().is_some_and(|castle| selection.region(castle).is_some());
    buttons.get(Action::Cut).show(editor.castle().is_some()).enable(has_selection);
    buttons.get(Action::Deselect).show(editor.castle().is_some()).enable(has_selection);
}
