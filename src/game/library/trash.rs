//! The page that lists deleted levels and packs. The player can restore them, or empty the trash.

use std::io;

use bevy::prelude::*;

use super::{
    library_change::{ChangeLibrary, UndoStack},
    listing::Listing,
};
use crate::{
    game::{
        flow::{Menu, OpenMenu, ShownTab, Toast},
        input::{AddShortcuts, Chord, named, triggers},
        platform::{await_disk, forget},
        ui::{
            BODY, DescribeScreen, MUTED, RED, SMALL, Stay, TEXT, Widgets, button, callout, clipped, column, form,
            label, list_row, menu_page, plain_button, text, wrapping_row,
        },
    },
    store::{Deleted, LibraryChange},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(empty_trash).add_systems(OnEnter(Menu::Trash), spawn).describe(in_state(Menu::Trash), show_trash);
    app.add_systems(OnExit(Menu::Trash), forget::<AskingToEmpty>);
    app.add_shortcuts([(OpenMenu(Menu::Trash), Chord::Char('t'))]);
    app.add_shortcuts([(TrashAction::EmptyTrash, Chord::Char('e')), (TrashAction::DeleteForGood, Chord::Char('y'))]);
}

#[derive(Event, Clone, Copy, Debug)]
enum TrashAction {
    /// Only asks the player to confirm.
    EmptyTrash,
    DeleteForGood,
}

#[derive(Debug)]
enum TrashPart {
    Summary,
    Question,
    List,
}

#[derive(Resource)]
struct AskingToEmpty;

fn spawn(mut commands: Commands) {
    let answers =
        children![button(TrashAction::DeleteForGood, say!("delete-for-good")), button(Stay, say!("keep-them"))];
    let question = children![callout(say!("confirm-empty-trash"), RED), (wrapping_row(2), answers)];
    let contents = children![
        (named(TrashPart::Summary), text("", BODY, MUTED)),
        button(TrashAction::EmptyTrash, say!("empty-trash")),
        (named(TrashPart::Question), column(2), question),
        (named(TrashPart::List), column(2)),
    ];
    commands.spawn(menu_page(Menu::Trash, say!("trash"), children![(form(4), contents)]));
}

fn show_trash(mut widgets: Widgets, listing: If<Res<Listing>>, asking: Option<Res<AskingToEmpty>>) {
    widgets.get(TrashPart::Summary).write(say!("about-trash", count = listing.trash.len()));
    widgets.get(TrashPart::Question).show(!listing.trash.is_empty() && asking.is_some());
    widgets.get(TrashAction::EmptyTrash).show(!listing.trash.is_empty() && asking.is_none());
    widgets.get(TrashPart::List).list(listing.trash.clone(), |Deleted { path, name, levels }| {
        let restore = plain_button(say!("restore-named", name = name.as_str()), label(say!("restore"), SMALL, TEXT));
        let restore = (restore, triggers(ChangeLibrary(LibraryChange::Restore(path.clone()))));
        list_row(clipped(name, 40), say!("level-count", count = *levels), children![restore])
    });
}

fn empty_trash(action: On<TrashAction>, mut commands: Commands) {
    match *action {
        TrashAction::EmptyTrash => commands.insert_resource(AskingToEmpty),
        TrashAction::DeleteForGood => await_disk(&mut commands, |files| files.store.empty_trash(), finish_emptying),
    }
}

fn finish_emptying(
    In(result): In<io::Result<()>>,
    mut commands: Commands,
    (mut undo, mut tab): (ResMut<UndoStack>, ResMut<ShownTab>),
) {
    commands.remove_resource::<AskingToEmpty>();
    // Undoing an earlier change may need files that were in the trash.
    *undo = UndoStack::default();
    // This makes the library read My levels again.
    tab.set_changed();
    if let Err(error) = result {
        commands.trigger(Toast::Failure(say!("not-done", error = &error)));
    }
}
