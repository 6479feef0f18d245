//! The layout of a screen with a board, as a grid for each shape. No panel ever covers the board.
//!
//! ```text
//! wide                     upright     sideways
//! header ─────────────     header      board   header
//! tools   above   side     above         │     above
//!   │     board    │       board         │     side, or tools
//!   │     below    │       below         │     below
//! footer ─────────────     side          │     footer
//!                          footer
//! ```

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    describing::Page,
    fit::{Fit, Fitted, FittedFont, Shape, display_if, fitted},
    layout::{column, overlay, remainder, wrapping_row},
    palette::{BODY, HEADING, INK, PANEL, TEXT, gap},
    pockets::Pocket,
    scrolling::scrolling,
    text::label,
};
use crate::{
    game::{
        flow::{GameSystems, Menu, Screen},
        input::named,
    },
    words::Phrase,
};

pub const SIDE_WIDTH: f32 = 296.0;
/// Of all that is beside the board, on a phone on its side. The longest footer fits it.
pub const COLUMN_WIDTH: f32 = 356.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_tracks, hide_under_menu).in_set(GameSystems::Draw));
}

#[derive(Component, Debug)]
pub struct ScreenRoot;

/// On a frame: how an upright screen shares its height, in percent.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Balance {
    pub least_for_board: f32,
    pub most_for_panel: f32,
}

impl Balance {
    /// While the panel has something that must be read.
    pub const READING: Self = Self { least_for_board: 38.0, most_for_panel: 30.0 };
    /// For a result, when the board is no longer played on.
    pub const REVIEW: Self = Self { least_for_board: 42.0, most_for_panel: 26.0 };
    const DRAWER: Self = Self { least_for_board: 20.0, most_for_panel: 44.0 };
}

#[derive(Clone, Copy, PartialEq)]
enum Area {
    Header,
    Tools,
    Above,
    Board,
    Below,
    Side,
    Footer,
}

impl Area {
    fn place(self, shape: Shape, node: Node) -> Node {
        let (at, across) = (GridPlacement::start, GridPlacement::start_span);
        let (grid_row, grid_column) = match (shape, self) {
            (Shape::Wide, Self::Header) => (at(1), across(1, 3)),
            (Shape::Wide, Self::Tools) => (across(2, 3), at(1)),
            (Shape::Wide, Self::Above) => (at(2), at(2)),
            (Shape::Wide, Self::Board) => (at(3), at(2)),
            (Shape::Wide, Self::Below) => (at(4), at(2)),
            (Shape::Wide, Self::Side) => (across(2, 3), at(3)),
            (Shape::Wide, Self::Footer) => (at(5), across(1, 3)),
            (Shape::Upright, Self::Header) => (at(1), at(1)),
            (Shape::Upright, Self::Above) => (at(2), at(1)),
            (Shape::Upright, Self::Board) => (at(3), at(1)),
            (Shape::Upright, Self::Below) => (at(4), at(1)),
            (Shape::Upright, Self::Side | Self::Tools) => (at(5), at(1)),
            (Shape::Upright, Self::Footer) => (at(6), at(1)),
            (Shape::Sideways, Self::Board) => (across(1, 5), at(1)),
            (Shape::Sideways, Self::Header) => (at(1), at(2)),
            (Shape::Sideways, Self::Above) => (at(2), at(2)),
            (Shape::Sideways, Self::Side | Self::Tools) => (at(3), at(2)),
            (Shape::Sideways, Self::Below) => (at(4), at(2)),
            (Shape::Sideways, Self::Footer) => (at(5), at(2)),
        };
        Node { grid_row, grid_column, min_width: px(0), ..node }
    }

    fn of(self, node: impl Fn(Fit) -> Node + Send + Sync + 'static) -> Fitted {
        // An on-screen keyboard leaves room only for the areas that can hold a text field.
        let gives_way = matches!(self, Self::Above | Self::Below | Self::Footer);
        fitted(move |fit| match self.place(fit.shape, node(fit)) {
            node if fit.has_keyboard && gives_way => Node { display: Display::None, ..node },
            node => node,
        })
    }
}

fn lay_tracks(frames: Query<(Ref<Balance>, &mut Node)>, fit: Res<Fit>) {
    // An `auto` track would give up a bar's second line before the panel gave up anything.
    let (snug, rest) = (RepeatedGridTrack::max_content, || RepeatedGridTrack::flex(1, 1.0));
    let between = |least, most| RepeatedGridTrack::minmax(1, least, most);
    for (balance, mut node) in frames.into_iter().filter(|(balance, _)| balance.is_changed() || fit.is_changed()) {
        let balance = if fit.open_pocket == Some(Pocket::Drawer) { Balance::DRAWER } else { *balance };
        let least = if fit.is_cramped { balance.least_for_board.min(42.0) } else { balance.least_for_board };
        let board = between(MinTrackSizingFunction::Percent(least), MaxTrackSizingFunction::Fraction(1.0));
        let sheet = between(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Percent(balance.most_for_panel));
        let half_or_more = between(MinTrackSizingFunction::Percent(50.0), MaxTrackSizingFunction::Fraction(1.0));
        let column = between(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Px(COLUMN_WIDTH));
        (node.grid_template_rows, node.grid_template_columns) = match fit.shape {
            Shape::Wide => (vec![snug(2), rest(), snug(2)], vec![snug(1), rest(), snug(1)]),
            Shape::Upright => (vec![snug(2), board, snug(1), sheet, snug(1)], vec![rest()]),
            Shape::Sideways => (vec![snug(2), rest(), snug(2)], vec![half_or_more, column]),
        };
    }
}

fn root(screen: Screen) -> impl Bundle {
    (ScreenRoot, named(ScreenRoot), Page, DespawnOnExit(screen), TabGroup::new(0))
}

/// A screen without a board.
pub fn screen_root(screen: Screen) -> impl Bundle {
    (root(screen), Node { flex_direction: FlexDirection::Column, ..overlay() })
}

/// Its children are the areas that the functions below make, and last the `menu_pocket`.
pub fn frame(screen: Screen, balance: Balance) -> impl Bundle {
    (root(screen), balance, Node { display: Display::Grid, ..overlay() })
}

pub fn header_area(contents: impl Bundle) -> impl Bundle {
    (Area::Header.of(bar), BackgroundColor(INK), contents)
}

pub fn footer_area(contents: impl Bundle) -> impl Bundle {
    (Area::Footer.of(bar), BackgroundColor(INK), contents)
}

pub fn above_board(contents: impl Bundle) -> impl Bundle {
    (Area::Above.of(|_| column(0)), contents)
}

pub fn below_board(contents: impl Bundle) -> impl Bundle {
    (Area::Below.of(|_| column(0)), contents)
}

pub fn stage(board: impl Bundle) -> impl Bundle {
    (Area::Board.of(|_| Node { min_height: px(0), ..default() }), children![board])
}

/// Its foot stays in view, however far the rest scrolls.
pub fn side_area(contents: impl Bundle, foot: impl Bundle) -> impl Bundle {
    let node = |fit: Fit| edge(fit, SIDE_WIDTH, fit.open_pocket != Some(Pocket::Drawer));
    (Area::Side.of(node), panel(contents, foot))
}

/// On a compact screen, this is the drawer.
pub fn tools_area(contents: impl Bundle) -> impl Bundle {
    let width = |fit: Fit| if fit.has_large_targets() { 290.0 } else { 248.0 };
    let node = move |fit: Fit| edge(fit, width(fit), !fit.is_compact() || fit.open_pocket == Some(Pocket::Drawer));
    (Area::Tools.of(node), panel(contents, Node::default()))
}

fn edge(fit: Fit, width: f32, is_there: bool) -> Node {
    let border = fit.pick(px(2).horizontal(), px(2).top());
    Node { display: display_if(is_there), width: fit.pick(px(width), auto()), min_height: px(0), border, ..column(0) }
}

/// All of a panel but its node, which is a column.
pub fn panel(contents: impl Bundle, foot: impl Bundle) -> impl Bundle {
    let inside = fitted(|fit| {
        let padding = fit.pick(gap(4).all(), UiRect::axes(gap(3), gap(2)));
        Node { padding, flex_shrink: 0.0, flex_grow: 1.0, ..column(fit.pick(3, 2)) }
    });
    let scrolled = scrolling(column(0), children![(inside, contents)]);
    (BackgroundColor(PANEL), BorderColor::all(INK), children![(remainder(), scrolled), foot])
}

/// Across the top or the bottom.
pub fn bar(fit: Fit) -> Node {
    let padding = fit.pick(UiRect::axes(gap(3), gap(2)), gap(1).all());
    Node {
        min_height: gap(fit.pick(14, 13)),
        padding,
        flex_shrink: 0.0,
        justify_content: JustifyContent::End,
        ..wrapping_row(fit.pick(2, 1))
    }
}

/// A screen's name, in its header. It gives way before the buttons do. `subtitle` is a [`label`].
pub fn headline(title: Phrase, subtitle: impl Bundle) -> impl Bundle {
    let node = fitted(|fit| {
        // Buttons that show their keys could leave it a sliver, so then they take a second line.
        let (min_width, overflow) = (px(if fit.is_touch { 0 } else { 80 }), Overflow::clip_x());
        let node = Node { min_width, overflow, margin: gap(2).left(), column_gap: gap(3), ..remainder() };
        let stacked = Node { flex_direction: FlexDirection::Column, ..node.clone() };
        fit.pick(Node { align_items: AlignItems::Center, ..node }, stacked)
    });
    (node, children![(label(title, HEADING, TEXT), FittedFont(HEADING, BODY)), subtitle])
}

/// That takes the screen's buttons and keys out of play.
fn hide_under_menu(menu: Res<State<Menu>>, roots: Query<&mut Visibility, With<ScreenRoot>>) {
    for mut visibility in roots {
        visibility.set_if_neq(if *menu.get() == Menu::None { Visibility::Inherited } else { Visibility::Hidden });
    }
}
