//! The page that every menu is on.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    buttons::button,
    fit::{Fit, fitted},
    frame::{bar, headline},
    layout::{card, overlay, remainder, row},
    palette::{BODY, INK, MUTED, PANEL, SMALL, TEXT, gap, layer},
    scrolling::scrolling,
    text::text,
};
use crate::{
    game::{
        flow::Menu,
        input::{Action, ArrowAsTab, DefaultFocus, Direction},
    },
    words::{Phrase, say},
};

pub fn menu_page(menu: Menu, title: Phrase, contents: impl Bundle) -> impl Bundle {
    let back = (button(Action::CloseMenu, say!("back")), DefaultFocus, ArrowAsTab(Direction::Down));
    let header = children![back, headline(title, Node { display: Display::None, ..default() })];
    // In a row, what is too wide shrinks before its height is measured.
    let page = Node { justify_content: JustifyContent::Center, padding: gap(2).all(), ..row(0) };
    (
        (DespawnOnExit(menu), TabGroup::modal(), GlobalZIndex(layer::MENU), BackgroundColor(INK)),
        Node { flex_direction: FlexDirection::Column, ..overlay() },
        children![(fitted(bar), header), (remainder(), scrolling(page, contents))],
    )
}

/// One item of a list on a menu's page: its name, a detail under that, and its buttons as children.
pub fn list_row(name: Phrase, detail: Phrase, buttons: impl Bundle) -> impl Bundle {
    let words = children![text(name, BODY, TEXT), text(detail, SMALL, MUTED)];
    (row(2), children![(Node { flex_direction: FlexDirection::Column, ..remainder() }, words), (row(2), buttons)])
}

pub fn form(spacing: u8) -> impl Bundle {
    let node = move |fit: Fit| Node {
        width: px(520),
        min_width: px(0),
        padding: gap(fit.pick(6, 2)).all(),
        row_gap: gap(fit.pick(spacing, 3)),
        ..card()
    };
    (fitted(node), BackgroundColor(PANEL))
}
