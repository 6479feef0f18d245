//! The page layout that all menus share.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    buttons::button,
    describing::Page,
    frame::{bar, headline},
    layout::{card, fill_remaining, full_size, row},
    palette::{BODY, INK, MUTED, PANEL, SMALL, TEXT, gap, layer},
    screen_layout::{ScreenLayout, responsive},
    scrolling::scrolling,
    text::text,
};
use crate::{
    game::{
        flow::Menu,
        input::{AddShortcuts, ArrowAsTab, BackAction, Chord, DefaultFocus, Direction},
    },
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([(Confirm, Chord::Enter)]).add_shortcuts([(Stay, Chord::Char('s'))]);
    app.add_observer(|_: On<Stay>, mut commands: Commands| commands.set_state(Menu::None));
}

/// Accepts the values in a menu's fields.
#[derive(Event, Clone, Debug)]
pub struct Confirm;

/// Closes a menu, and changes nothing.
#[derive(Event, Clone, Debug)]
pub struct Stay;

pub fn menu_page(menu: Menu, title: Phrase, contents: impl Bundle) -> impl Bundle {
    let back = (button(BackAction::CloseMenu, say!("back")), DefaultFocus, ArrowAsTab(Direction::Down));
    let header = children![back, headline(title, Node { display: Display::None, ..default() })];
    // The page is a row, because in a row, contents that are too wide shrink before their height is measured.
    let page = Node { justify_content: JustifyContent::Center, padding: gap(2).all(), ..row(0) };
    (
        (Page, DespawnOnExit(menu), TabGroup::modal(), GlobalZIndex(layer::MENU), BackgroundColor(INK)),
        Node { flex_direction: FlexDirection::Column, ..full_size() },
        children![(responsive(bar), header), (fill_remaining(), scrolling(page, contents))],
    )
}

/// One item of a list in a menu: a name, a detail below the name, and buttons. `buttons` is a bundle of children.
pub fn list_row(name: Phrase, detail: Phrase, buttons: impl Bundle) -> impl Bundle {
    let words = children![text(name, BODY, TEXT), text(detail, SMALL, MUTED)];
    (row(2), children![(Node { flex_direction: FlexDirection::Column, ..fill_remaining() }, words), (row(2), buttons)])
}

pub fn form(spacing: u8) -> impl Bundle {
    let node = move |layout: ScreenLayout| Node {
        width: px(520),
        min_width: px(0),
        padding: gap(layout.pick(6, 2)).all(),
        row_gap: gap(layout.pick(spacing, 3)),
        ..card()
    };
    (responsive(node), BackgroundColor(PANEL))
}
