//! The buttons above My levels, and the heading of a pack. They stay in view however long the list is.

use bevy::prelude::*;

use super::{
    is_progress_new,
    listing::Listing,
    manage::Manage,
    naming::AskForName,
    tidying::{Tidy, UndoStack},
};
use crate::{
    game::{
        flow::{EditLevel, GameSystems, Keep, Menu, PlayShelf, Screen, SendOut, ShownPack, ShownTab},
        input::{Action, DefaultFocus},
        platform::ShowFolder,
        ui::{
            HEADING, Lit, MUTED, SMALL, TEXT, Widgets, clipped, column, fitted, gap, label, small_button, text,
            wrapping_row,
        },
    },
    level::{Kind, LevelOrPack},
    store::{Achievements, ShelfKind, Tab, Tidying},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Library).and_then(in_state(Menu::None))));
    let has_news =
        resource_exists_and_changed::<Listing>.or_eager(resource_changed::<ShownPack>).or_eager(is_progress_new);
    let systems = (offer_buttons, describe_pack.run_if(has_news)).run_if(in_state(Screen::Library));
    app.add_systems(Update, systems.in_set(GameSystems::Describe));
}

#[derive(Component, PartialEq)]
enum ToolbarPart {
    Whole,
    Heading,
    Name,
    Facts,
}

pub(super) fn toolbar() -> impl Bundle {
    let heading =
        children![(ToolbarPart::Name, text("", HEADING, TEXT)), (ToolbarPart::Facts, label("", SMALL, MUTED))];
    let buttons = [
        (Action::Keep, say!("keep-in-my-levels")),
        (Action::NewCastle, say!("new-castle-level")),
        (Action::NewMutalisk, say!("new-mutalisk-level")),
        (Action::NewPack, say!("new-pack")),
        (Action::Unpack, say!("unpack")),
        (Action::Send, say!("send")),
        (Action::Manage, say!("more")),
        (Action::Open, say!("open")),
        (Action::Paste, say!("paste")),
        (Action::ShowFolder, say!("show-folder")),
        (Action::ShowTrash, say!("trash")),
        (Action::Undo, say!("undo")),
    ];
    let play = (small_button(Action::ContinuePack, say!("play")), Lit, DefaultFocus);
    let others = buttons.map(|(action, words)| small_button(action, words));
    let buttons = Children::spawn((Spawn(play), SpawnIter(others.into_iter())));
    let node = fitted(|fit| {
        let padding = fit.pick(UiRect::new(gap(4), gap(4), gap(3), gap(1)), UiRect::axes(gap(2), gap(1)));
        Node { padding, flex_shrink: 0.0, ..column(fit.pick(2, 1)) }
    });
    (
        ToolbarPart::Whole,
        node,
        children![
            (ToolbarPart::Heading, Node { row_gap: px(0), ..wrapping_row(4) }, heading),
            (fitted(|fit| wrapping_row(fit.pick(2, 1))), buttons)
        ],
    )
}

fn offer_buttons(
    (mut parts, mut buttons): (Widgets<ToolbarPart>, Widgets<Action>),
    (tab, pack, listing, undo): (Res<ShownTab>, Res<ShownPack>, Option<Res<Listing>>, Res<UndoStack>),
    menu: Res<State<Menu>>,
) {
    // A menu's page has buttons with the same actions.
    if *menu != Menu::None {
        return;
    }
    let shelf = listing.as_ref().and_then(|listing| listing.shown(&pack));
    let (is_top, is_own) = (pack.0.is_none(), shelf.is_some_and(|shelf| shelf.is_own));
    let takes_levels = is_top || shelf.is_some_and(|shelf| shelf.is_own_folder());
    let has_levels = !is_top && shelf.is_some_and(|shelf| shelf.levels().next().is_some());
    parts.get(ToolbarPart::Whole).show(tab.0 == Tab::Own);
    parts.get(ToolbarPart::Heading).show(!is_top);
    buttons.get(Action::ContinuePack).show(has_levels);
    buttons.get(Action::Keep).show(shelf.is_some() && !is_own);
    buttons.get(Action::NewCastle).show(takes_levels).mark(DefaultFocus, !has_levels);
    buttons.get(Action::NewMutalisk).show(takes_levels);
    buttons.get(Action::Unpack).show(is_own && !takes_levels);
    buttons.get(Action::Send).show(has_levels);
    buttons.get(Action::Manage).show(is_own && !is_top);
    for action in [Action::NewPack, Action::Open, Action::Paste] {
        buttons.get(action).show(is_top);
    }
    buttons.get(Action::ShowTrash).show(is_top && listing.as_ref().is_some_and(|listing| !listing.trash.is_empty()));
    buttons.get(Action::ShowFolder).show(takes_levels && cfg!(not(target_family = "wasm")));
    buttons.get(Action::Undo).show(undo.next().is_some()).write(undo.next().cloned().unwrap_or(say!("undo")));
}

fn describe_pack(
    (mut parts, mut buttons): (Widgets<ToolbarPart>, Widgets<Action>),
    (pack, listing, achievements): (Res<ShownPack>, If<Res<Listing>>, Res<Achievements>),
) {
    let Some(shelf) = listing.shown(&pack).filter(|shelf| shelf.is_pack()) else { return };
    let ((stars, all), count) = (achievements.stars(shelf.puzzles()), shelf.entries.len());
    let levels: Phrase = match shelf.about.author.as_str() {
        "" => say!("level-count", count),
        author => say!("levels-by", count, author = clipped(author, 40)),
    };
    parts.get(ToolbarPart::Name).write(clipped(&shelf.about.name, 60));
    parts.get(ToolbarPart::Facts).write(say!("pack-facts", levels, stars = say!("star-total", stars, all)));
    let is_begun = shelf.puzzles().any(|puzzle| !achievements.of(puzzle).attempts().is_empty());
    let is_under_way = (is_begun || achievements.last_played_on(shelf).is_some()) && stars < all;
    buttons.get(Action::ContinuePack).write(if is_under_way { say!("continue") } else { say!("play") });
}

fn respond(action: On<Action>, mut commands: Commands, pack: Res<ShownPack>, listing: Option<Res<Listing>>) {
    match (*action, listing.as_ref().and_then(|listing| listing.shown(&pack)).cloned()) {
        (Action::NewCastle, _) => commands.trigger(EditLevel::New(Kind::Castle, pack.0.clone())),
        (Action::NewMutalisk, _) => commands.trigger(EditLevel::New(Kind::Mutalisk, pack.0.clone())),
        (Action::NewPack, _) => commands.trigger(AskForName::NewPack),
        (Action::ContinuePack, Some(shelf)) => commands.trigger(PlayShelf(shelf, None)),
        (Action::Keep, Some(shelf)) => commands.trigger(Keep(shelf)),
        (Action::Unpack, Some(shelf)) if shelf.kind == ShelfKind::PackFile => {
            commands.trigger(Tidy(Tidying::Unpack(shelf)))
        }
        (Action::Send, Some(shelf)) => commands
            .trigger(SendOut { contents: LevelOrPack::Pack(shelf.to_pack()), saved_at: Some(shelf.path.clone()) }),
        (Action::Manage, Some(shelf)) => commands.trigger(Manage(shelf.path.clone())),
        (Action::ShowFolder, Some(shelf)) => commands.trigger(ShowFolder(shelf.path.clone())),
        _ => {}
    }
}
