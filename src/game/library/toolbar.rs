//! The buttons above My levels, and the heading of a pack. They do not scroll with the list.

use bevy::prelude::*;

use super::{
    library_change::{ChangeLibrary, Undo, UndoStack},
    listing::Listing,
    manage::Manage,
    naming::AskForName,
};
use crate::{
    game::{
        flow::{EditLevel, Keep, Menu, OpenMenu, OpenSendPage, PlayCollection, Screen, ShownPack, ShownTab},
        input::{AddShortcuts, Chord, DefaultFocus, named},
        platform::{AskForFile, AskToPaste, ShowFolder},
        ui::{
            DescribeScreen, HEADING, MUTED, Primary, SMALL, TEXT, Widgets, clipped, column, gap, label, responsive,
            small_button, text, wrapping_row,
        },
    },
    level::{Kind, LevelOrPack},
    store::{CollectionKind, LibraryChange, PlayerProgress, Tab},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(in_state(Screen::Library), show_buttons).describe(in_state(Screen::Library), show_pack_heading);
    app.add_observer(act_on_shown_collection).add_shortcuts([
        (ToolbarAction::ContinuePack, Chord::Char('p')),
        (ToolbarAction::Keep, Chord::Command('s')),
        (ToolbarAction::NewCastle, Chord::Char('n')),
        (ToolbarAction::NewMutalisk, Chord::Char('m')),
        (ToolbarAction::NewPack, Chord::Char('k')),
        (ToolbarAction::Unpack, Chord::Char('u')),
        (ToolbarAction::Send, Chord::Char('g')),
        (ToolbarAction::Manage, Chord::Char('e')),
        (ToolbarAction::ShowFolder, Chord::Char('f')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum ToolbarAction {
    ContinuePack,
    Keep,
    NewCastle,
    NewMutalisk,
    NewPack,
    Unpack,
    Send,
    Manage,
    ShowFolder,
}

#[derive(Debug)]
enum ToolbarPart {
    Toolbar,
    Heading,
    Name,
    Details,
}

pub(super) fn toolbar() -> impl Bundle {
    let heading = children![
        (named(ToolbarPart::Name), text("", HEADING, TEXT)),
        (named(ToolbarPart::Details), label("", SMALL, MUTED))
    ];
    let actions = [
        (ToolbarAction::Keep, say!("keep-in-my-levels")),
        (ToolbarAction::NewCastle, say!("new-castle-level")),
        (ToolbarAction::NewMutalisk, say!("new-mutalisk-level")),
        (ToolbarAction::NewPack, say!("new-pack")),
        (ToolbarAction::Unpack, say!("unpack")),
        (ToolbarAction::Send, say!("send")),
        (ToolbarAction::Manage, say!("more")),
    ];
    let buttons = Children::spawn((
        Spawn((small_button(ToolbarAction::ContinuePack, say!("play")), Primary, DefaultFocus)),
        SpawnIter(actions.into_iter().map(|(action, words)| small_button(action, words))),
        Spawn(small_button(AskForFile, say!("open"))),
        Spawn(small_button(AskToPaste, say!("paste"))),
        Spawn(small_button(ToolbarAction::ShowFolder, say!("show-folder"))),
        Spawn(small_button(OpenMenu(Menu::Trash), say!("trash"))),
        Spawn(small_button(Undo, say!("undo"))),
    ));
    let node = responsive(|layout| {
        let padding = layout.pick(UiRect::new(gap(4), gap(4), gap(3), gap(1)), UiRect::axes(gap(2), gap(1)));
        Node { padding, flex_shrink: 0.0, ..column(layout.pick(2, 1)) }
    });
    (
        named(ToolbarPart::Toolbar),
        node,
        children![
            (named(ToolbarPart::Heading), Node { row_gap: px(0), ..wrapping_row(4) }, heading),
            (responsive(|layout| wrapping_row(layout.pick(2, 1))), buttons)
        ],
    )
}

fn show_buttons(
    mut widgets: Widgets,
    (tab, pack, listing, undo): (Res<ShownTab>, Res<ShownPack>, Option<Res<Listing>>, Res<UndoStack>),
) {
    let collection = listing.as_ref().and_then(|listing| listing.shown(&pack));
    let (is_first_page, is_own) = (pack.0.is_none(), collection.is_some_and(|collection| collection.is_own));
    let can_add_levels = is_first_page || collection.is_some_and(|collection| collection.is_own_folder());
    let has_levels = !is_first_page && collection.is_some_and(|collection| collection.levels().next().is_some());
    widgets.get(ToolbarPart::Toolbar).show(tab.0 == Tab::Own);
    widgets.get(ToolbarPart::Heading).show(!is_first_page);
    widgets.get(ToolbarAction::ContinuePack).show(has_levels);
    widgets.get(ToolbarAction::Keep).show(collection.is_some() && !is_own);
    widgets.get(ToolbarAction::NewCastle).show(can_add_levels).set_marker(DefaultFocus, !has_levels);
    widgets.get(ToolbarAction::NewMutalisk).show(can_add_levels);
    widgets.get(ToolbarAction::Unpack).show(is_own && !can_add_levels);
    widgets.get(ToolbarAction::Send).show(has_levels);
    widgets.get(ToolbarAction::Manage).show(is_own && !is_first_page);
    widgets.get(ToolbarAction::NewPack).show(is_first_page);
    widgets.get(AskForFile).show(is_first_page);
    widgets.get(AskToPaste).show(is_first_page);
    widgets
        .get(OpenMenu(Menu::Trash))
        .show(is_first_page && listing.as_ref().is_some_and(|listing| !listing.trash.is_empty()));
    widgets.get(ToolbarAction::ShowFolder).show(can_add_levels && cfg!(not(target_family = "wasm")));
    widgets.get(Undo).show(undo.next_caption().is_some()).write(undo.next_caption().cloned().unwrap_or(say!("undo")));
}

fn show_pack_heading(
    mut widgets: Widgets,
    (pack, listing, progress): (Res<ShownPack>, If<Res<Listing>>, Res<PlayerProgress>),
) {
    let Some(collection) = listing.shown(&pack).filter(|collection| collection.is_pack()) else { return };
    let ((stars, all), count) = (progress.stars(collection.puzzles()), collection.entries.len());
    let levels: Phrase = match collection.about.author.as_str() {
        "" => say!("level-count", count),
        author => say!("levels-by", count, author = clipped(author, 40)),
    };
    widgets.get(ToolbarPart::Name).write(clipped(&collection.about.name, 60));
    widgets.get(ToolbarPart::Details).write(say!("pack-facts", levels, stars = say!("star-total", stars, all)));
    let has_attempts = collection.puzzles().any(|puzzle| !progress.of(puzzle).attempts().is_empty());
    let is_in_progress = (has_attempts || progress.last_played_in(collection).is_some()) && stars < all;
    widgets.get(ToolbarAction::ContinuePack).write(if is_in_progress { say!("continue") } else { say!("play") });
}

fn act_on_shown_collection(
    action: On<ToolbarAction>,
    mut commands: Commands,
    pack: Res<ShownPack>,
    listing: Option<Res<Listing>>,
) {
    match (*action, listing.as_ref().and_then(|listing| listing.shown(&pack)).cloned()) {
        (ToolbarAction::NewCastle, _) => commands.trigger(EditLevel::New(Kind::Castle, pack.0.clone())),
        (ToolbarAction::NewMutalisk, _) => commands.trigger(EditLevel::New(Kind::Mutalisk, pack.0.clone())),
        (ToolbarAction::NewPack, _) => commands.trigger(AskForName::NewPack),
        (ToolbarAction::ContinuePack, Some(collection)) => commands.trigger(PlayCollection(collection, None)),
        (ToolbarAction::Keep, Some(collection)) => commands.trigger(Keep(collection)),
        (ToolbarAction::Unpack, Some(collection)) if collection.kind == CollectionKind::PackFile => {
            commands.trigger(ChangeLibrary(LibraryChange::Unpack(collection)))
        }
        (ToolbarAction::Send, Some(collection)) => commands.trigger(OpenSendPage {
            contents: LevelOrPack::Pack(collection.to_pack()),
            saved_at: Some(collection.path.clone()),
        }),
        (ToolbarAction::Manage, Some(collection)) => commands.trigger(Manage(collection.path.clone())),
        (ToolbarAction::ShowFolder, Some(collection)) => commands.trigger(ShowFolder(collection.path.clone())),
        _ => {}
    }
}
