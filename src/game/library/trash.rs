//! The page of what was deleted, to bring it back or to empty the trash.

use std::io;

use bevy::prelude::*;

use super::{
    listing::Listing,
    tidying::{Tidy, UndoStack},
};
use crate::{
    game::{
        flow::{GameSystems, Menu, ShownTab, Toast},
        input::Action,
        platform::await_disk,
        ui::{
            BODY, MUTED, RED, SMALL, TEXT, Widgets, button, callout, clipped, column, form, label, list_row, menu_page,
            plain_button, text, triggers, wrapping_row,
        },
    },
    store::{Deleted, Tidying},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond_to_buttons).add_systems(OnEnter(Menu::Trash), spawn);
    let is_stale = state_changed::<Menu>.or_eager(resource_exists_and_changed::<Listing>);
    app.add_systems(Update, list.run_if(is_stale.and_then(in_state(Menu::Trash))).in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum TrashPart {
    Summary,
    Question,
    List,
}

fn spawn(mut commands: Commands) {
    let answers =
        children![button(Action::DeleteForGood, say!("delete-for-good")), button(Action::Stay, say!("keep-them"))];
    let question = children![callout(say!("confirm-empty-trash"), RED), (wrapping_row(2), answers)];
    let contents = children![
        (TrashPart::Summary, text("", BODY, MUTED)),
        button(Action::EmptyTrash, say!("empty-trash")),
        (TrashPart::Question, column(2), question),
        (TrashPart::List, column(2)),
    ];
    commands.spawn(menu_page(Menu::Trash, say!("trash"), children![(form(4), contents)]));
}

fn list((mut parts, mut buttons): (Widgets<TrashPart>, Widgets<Action>), listing: If<Res<Listing>>) {
    parts.get(TrashPart::Summary).write(say!("about-trash", count = listing.trash.len()));
    parts.get(TrashPart::Question).show(false);
    buttons.get(Action::EmptyTrash).show(!listing.trash.is_empty());
    parts.get(TrashPart::List).list(listing.trash.clone(), |Deleted { path, name, levels }| {
        let restore = plain_button(say!("restore-named", name = name.as_str()), label(say!("restore"), SMALL, TEXT));
        let restore = (restore, triggers(Tidy(Tidying::Restore(path.clone()))));
        list_row(clipped(name, 40), say!("level-count", count = *levels), children![restore])
    });
}

fn respond_to_buttons(
    action: On<Action>,
    mut commands: Commands,
    (mut parts, mut buttons): (Widgets<TrashPart>, Widgets<Action>),
) {
    match *action {
        Action::ShowTrash => commands.set_state(Menu::Trash),
        Action::EmptyTrash => {
            buttons.get(Action::EmptyTrash).show(false);
            parts.get(TrashPart::Question).show(true);
        }
        Action::DeleteForGood => await_disk(&mut commands, |files| files.store.empty_trash(), finish_emptying),
        _ => {}
    }
}

fn finish_emptying(
    In(result): In<io::Result<()>>,
    mut commands: Commands,
    (mut undo, mut tab): (ResMut<UndoStack>, ResMut<ShownTab>),
) {
    // Earlier changes may need what was in the trash.
    *undo = UndoStack::default();
    // My levels is read again.
    tab.set_changed();
    if let Err(error) = result {
        commands.trigger(Toast::Failure(say!("not-done", error = &error)));
    }
}
