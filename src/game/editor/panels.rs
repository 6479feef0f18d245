//! The editor's header, footer and banners.

use bevy::prelude::*;

use super::{
    Editor, neighbours,
    save_as::SaveAs,
    saving::FileAction,
    selection::{Deselect, Selection},
    sharing::ShareAction,
    toolbar::shift_buttons,
};
use crate::{
    game::{
        assets::Art,
        board::{show_zoom_buttons, zoom_buttons},
        flow::{PlayDraft, Screen},
        input::{AddShortcuts, BackAction, Chord, named},
        platform::{AskToPaste, FollowedFileError},
        ui::{
            Banner, DescribeScreen, GOLD, INK, KeepsMenuOpen, MUTED, OverflowArea, Primary, RAISED, SMALL, Widgets,
            button, clipped, column, drawer_button, gap, headline, label, menu_button, overflowing, small_button,
            spacer, wrapping_row,
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Editor), show_file_state).describe(in_state(Screen::Editor), update_buttons);
    app.add_observer(play_undo_or_redo).add_shortcuts([
        (DraftAction::PlayDraft, Chord::Char('p')),
        (DraftAction::Undo, Chord::Command('z')),
        (DraftAction::Redo, Chord::Command('y')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum DraftAction {
    PlayDraft,
    Undo,
    Redo,
}

#[derive(Debug)]
enum FileStatePart {
    File,
    Banners,
    ConflictButtons,
}

pub(super) fn header() -> impl Bundle {
    let save_as_and_send =
        children![small_button(SaveAs, say!("save-as")), small_button(ShareAction::Send, say!("send"))];
    children![
        button(BackAction::Back, say!("back")),
        headline(say!("editor"), (named(FileStatePart::File), label("", SMALL, MUTED))),
        overflowing(OverflowArea::Menu, 2, children![neighbours::buttons()]),
        overflowing(
            OverflowArea::Menu,
            2,
            children![(small_button(FileAction::Discard, say!("discard")), KeepsMenuOpen)]
        ),
        small_button(FileAction::Save, say!("save")),
        overflowing(OverflowArea::Menu, 2, save_as_and_send),
        (button(DraftAction::PlayDraft, say!("play")), Primary),
        menu_button(),
    ]
}

pub(super) fn footer() -> impl Bundle {
    let clipboard = children![
        small_button(ShareAction::Copy, say!("copy")),
        small_button(AskToPaste, say!("paste")),
        small_button(ShareAction::Cut, say!("cut")),
        small_button(Deselect, say!("deselect")),
    ];
    children![
        small_button(DraftAction::Undo, say!("undo")),
        small_button(DraftAction::Redo, say!("redo")),
        overflowing(OverflowArea::Drawer, 2, clipboard),
        spacer(),
        overflowing(OverflowArea::Drawer, 2, children![shift_buttons()]),
        overflowing(OverflowArea::Menu, 2, children![zoom_buttons()]),
        drawer_button(say!("tools")),
    ]
}

pub(super) fn banners() -> impl Bundle {
    let choices = children![
        (small_button(FileAction::SaveAsCopy, say!("save-as-copy")), Primary),
        small_button(FileAction::LoadFile, say!("load-the-file")),
        small_button(FileAction::OverwriteFile, say!("overwrite-the-file")),
    ];
    let node = Node { justify_content: JustifyContent::Center, padding: gap(2).all(), ..wrapping_row(2) };
    (
        column(0),
        children![
            (named(FileStatePart::Banners), column(0)),
            (named(FileStatePart::ConflictButtons), node, BackgroundColor(INK), choices)
        ],
    )
}

fn play_undo_or_redo(action: On<DraftAction>, mut commands: Commands, mut editor: ResMut<Editor>) {
    match *action {
        DraftAction::PlayDraft => commands.trigger(PlayDraft(editor.level().clone())),
        DraftAction::Undo => {
            editor.open_step = None;
            editor.history.undo();
        }
        DraftAction::Redo => {
            editor.open_step = None;
            editor.history.redo();
        }
    }
}

fn show_file_state(mut widgets: Widgets, editor: Res<Editor>, file_error: Res<FollowedFileError>) {
    let file = editor.source.path().and_then(|path| path.file_name()).map(|name| clipped(&name.to_string_lossy(), 28));
    widgets.get(FileStatePart::File).write(match file {
        Some(file) if editor.is_edited() => say!("file-with-changes", file),
        Some(file) => file,
        None => say!("not-saved-yet"),
    });
    // A file that has not been created yet is not reported as missing.
    let error = file_error.0.as_ref().filter(|error| editor.source.on_disk().is_some() || error.location.is_some());
    let conflict =
        editor.has_conflict.then(|| Banner { picture: (Art::Barred, GOLD), words: say!("conflict"), edge: RAISED });
    widgets.get(FileStatePart::Banners).list(error.map(Banner::of_error).into_iter().chain(conflict), Banner::bundle);
    widgets.get(FileStatePart::ConflictButtons).show(editor.has_conflict);
}

fn update_buttons(mut widgets: Widgets, editor: Res<Editor>, selection: Res<Selection>) {
    widgets.get(FileAction::Discard).enable(editor.is_edited());
    widgets.get(DraftAction::Undo).enable(editor.history.can_undo());
    widgets.get(DraftAction::Redo).enable(editor.history.can_redo());
    show_zoom_buttons(&mut widgets, editor.castle());
    let has_selection = editor.castle().is_some_and(|castle| selection.region(castle).is_some());
    widgets.get(ShareAction::Cut).show(editor.castle().is_some()).enable(has_selection);
    widgets.get(Deselect).show(editor.castle().is_some()).enable(has_selection);
}
