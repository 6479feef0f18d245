//! What was opened from outside My levels: the latest in a row on its first page, and all on a page of their own.

use std::path::Path;

use bevy::prelude::*;

use super::{listing::Listing, tidying::Tidy};
use crate::{
    game::{
        flow::{GameSystems, Menu, Open},
        input::Action,
        ui::{
            BODY, MUTED, SMALL, TEXT, Widgets, clipped, column, form, label, list_row, menu_page, plain_button,
            small_button, text, triggers,
        },
    },
    store::{Inbox, Incoming, Recent, Tidying},
    words::{Phrase, say},
};

const MOST_IN_THE_ROW: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_page).add_systems(OnEnter(Menu::Received), spawn);
    let is_stale = state_changed::<Menu>.or_eager(resource_exists_and_changed::<Listing>);
    app.add_systems(Update, list.run_if(is_stale.and_then(in_state(Menu::Received))).in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
struct ReceivedList;

/// The children of a row.
pub(super) fn latest(all: &[Recent]) -> impl Bundle + use<> {
    let buttons = all
        .iter()
        .take(MOST_IN_THE_ROW)
        .map(|recent| open_button(recent, say!("recent", name = clipped(&recent.name, 24), from = origin(recent))));
    Children::spawn((
        Spawn(label(say!("recently-opened"), SMALL, MUTED)),
        SpawnIter(Vec::from_iter(buttons).into_iter()),
        Spawn(small_button(Action::ShowReceived, say!("all-opened", count = all.len()))),
    ))
}

fn origin(recent: &Recent) -> Phrase {
    clipped(&Inbox::origin_of(Path::new(&recent.path)), 20)
}

fn open_button(Recent { path, name }: &Recent, words: Phrase) -> impl Bundle + use<> {
    let button = plain_button(say!("open-again", name = name.as_str()), label(words, SMALL, TEXT));
    (button, triggers(Open(Incoming::Path(path.into()))))
}

fn show_page(action: On<Action>, mut commands: Commands) {
    if *action == Action::ShowReceived {
        commands.set_state(Menu::Received);
    }
}

fn spawn(mut commands: Commands) {
    let contents = children![text(say!("about-received"), BODY, MUTED), (ReceivedList, column(2))];
    commands.spawn(menu_page(Menu::Received, say!("recently-opened"), children![(form(4), contents)]));
}

fn list(mut parts: Widgets<ReceivedList>, listing: If<Res<Listing>>) {
    parts.get(ReceivedList).list(listing.recent.clone(), |recent| {
        // A file from elsewhere on the disk is not the game's to delete.
        let delete = Inbox::holds(Path::new(&recent.path)).then(|| {
            let button =
                plain_button(say!("delete-named", name = recent.name.as_str()), label(say!("delete"), SMALL, TEXT));
            (button, triggers(Tidy(Tidying::DeleteReceived(recent.clone()))))
        });
        let buttons = Children::spawn((SpawnIter(delete.into_iter()), Spawn(open_button(recent, say!("open")))));
        list_row(clipped(&recent.name, 40), origin(recent), buttons)
    });
}
