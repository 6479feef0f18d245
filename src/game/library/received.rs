//! The levels and packs that were opened from outside My levels. The first page of My levels has a row with the latest
//! of them, and a separate page lists them all.

use std::path::Path;

use bevy::prelude::*;

use super::{library_change::ChangeLibrary, listing::Listing};
use crate::{
    game::{
        flow::{Menu, Open, OpenMenu},
        input::{AddShortcuts, Chord, named, triggers},
        ui::{
            BODY, DescribeScreen, MUTED, SMALL, TEXT, Widgets, clipped, column, form, label, list_row, menu_page,
            plain_button, small_button, text,
        },
    },
    store::{Inbox, Incoming, LibraryChange, Recent},
    words::{Phrase, say},
};

const MAX_IN_THE_ROW: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Received), spawn).describe(in_state(Menu::Received), show_received);
    app.add_shortcuts([(OpenMenu(Menu::Received), Chord::Char('r'))]);
}

#[derive(Debug)]
struct ReceivedList;

/// The contents of the row of recently opened levels and packs.
pub(super) fn recent_row(all: &[Recent]) -> impl Bundle + use<> {
    let buttons = all
        .iter()
        .take(MAX_IN_THE_ROW)
        .map(|recent| open_button(recent, say!("recent", name = clipped(&recent.name, 24), from = origin(recent))));
    Children::spawn((
        Spawn(label(say!("recently-opened"), SMALL, MUTED)),
        SpawnIter(Vec::from_iter(buttons).into_iter()),
        Spawn(small_button(OpenMenu(Menu::Received), say!("all-opened", count = all.len()))),
    ))
}

fn origin(recent: &Recent) -> Phrase {
    clipped(&Inbox::origin_of(Path::new(&recent.path)), 20)
}

fn open_button(Recent { path, name }: &Recent, words: Phrase) -> impl Bundle + use<> {
    let button = plain_button(say!("open-again", name = name.as_str()), label(words, SMALL, TEXT));
    (button, triggers(Open(Incoming::Path(path.into()))))
}

fn spawn(mut commands: Commands) {
    let contents = children![text(say!("about-received"), BODY, MUTED), (named(ReceivedList), column(2))];
    commands.spawn(menu_page(Menu::Received, say!("recently-opened"), children![(form(4), contents)]));
}

fn show_received(mut widgets: Widgets, listing: If<Res<Listing>>) {
    widgets.get(ReceivedList).list(listing.recent.clone(), |recent| {
        // The game deletes only its own copies, never a file elsewhere on the disk.
        let delete = Inbox::holds(Path::new(&recent.path)).then(|| {
            let button =
                plain_button(say!("delete-named", name = recent.name.as_str()), label(say!("delete"), SMALL, TEXT));
            (button, triggers(ChangeLibrary(LibraryChange::DeleteReceived(recent.clone()))))
        });
        let buttons = Children::spawn((SpawnIter(delete.into_iter()), Spawn(open_button(recent, say!("open")))));
        list_row(clipped(&recent.name, 40), origin(recent), buttons)
    });
}
