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
    layout::{column, fill_remaining, full_size, wrapping_row},
    overflow::OverflowArea,
    palette::{BODY, HEADING, INK, PANEL, TEXT, gap},
    screen_layout::{Responsive, ResponsiveFont, ScreenLayout, Shape, display_if, responsive},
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
/// The width of the column beside the board, on a phone that is held sideways. The longest footer fits in this width.
pub const COLUMN_WIDTH: f32 = 356.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_grid_tracks, hide_screen_under_menu).in_set(GameSystems::Draw));
}

#[derive(Component, Debug)]
pub struct ScreenRoot;

/// How an upright screen divides its height between the board and the panel, in percent. It is a component of a
/// [`frame`].
#[derive(Component, Clone, Copy, PartialEq)]
pub struct HeightSplit {
    pub min_board_percent: f32,
    pub max_panel_percent: f32,
}

impl HeightSplit {
    /// For when the panel has text that the player must read.
    pub const READING: Self = Self { min_board_percent: 38.0, max_panel_percent: 30.0 };
    /// For when a result is shown, and the player no longer plays on the board.
    pub const REVIEW: Self = Self { min_board_percent: 42.0, max_panel_percent: 26.0 };
    const DRAWER: Self = Self { min_board_percent: 20.0, max_panel_percent: 44.0 };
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
        let (at, span) = (GridPlacement::start, GridPlacement::start_span);
        let (grid_row, grid_column) = match (shape, self) {
            (Shape::Wide, Self::Header) => (at(1), span(1, 3)),
            (Shape::Wide, Self::Tools) => (span(2, 3), at(1)),
            (Shape::Wide, Self::Above) => (at(2), at(2)),
            (Shape::Wide, Self::Board) => (at(3), at(2)),
            (Shape::Wide, Self::Below) => (at(4), at(2)),
            (Shape::Wide, Self::Side) => (span(2, 3), at(3)),
            (Shape::Wide, Self::Footer) => (at(5), span(1, 3)),
            (Shape::Upright, Self::Header) => (at(1), at(1)),
            (Shape::Upright, Self::Above) => (at(2), at(1)),
            (Shape::Upright, Self::Board) => (at(3), at(1)),
            (Shape::Upright, Self::Below) => (at(4), at(1)),
            (Shape::Upright, Self::Side | Self::Tools) => (at(5), at(1)),
            (Shape::Upright, Self::Footer) => (at(6), at(1)),
            (Shape::Sideways, Self::Board) => (span(1, 5), at(1)),
            (Shape::Sideways, Self::Header) => (at(1), at(2)),
            (Shape::Sideways, Self::Above) => (at(2), at(2)),
            (Shape::Sideways, Self::Side | Self::Tools) => (at(3), at(2)),
            (Shape::Sideways, Self::Below) => (at(4), at(2)),
            (Shape::Sideways, Self::Footer) => (at(5), at(2)),
        };
        Node { grid_row, grid_column, min_width: px(0), ..node }
    }

    fn of(self, node: impl Fn(ScreenLayout) -> Node + Send + Sync + 'static) -> Responsive {
        // With an on-screen keyboard, there is space only for the areas that can contain a text field.
        let hides_for_keyboard = matches!(self, Self::Above | Self::Below | Self::Footer);
        responsive(move |layout| match self.place(layout.shape, node(layout)) {
            node if layout.has_keyboard && hides_for_keyboard => Node { display: Display::None, ..node },
            node => node,
        })
    }
}

fn set_grid_tracks(frames: Query<(Ref<HeightSplit>, &mut Node)>, layout: Res<ScreenLayout>) {
    // With `auto` tracks, a bar would lose its second line before the panel shrank at all.
    let (fit_content, rest) = (RepeatedGridTrack::max_content, || RepeatedGridTrack::flex(1, 1.0));
    let between = |min, max| RepeatedGridTrack::minmax(1, min, max);
    for (height_split, mut node) in
        frames.into_iter().filter(|(height_split, _)| height_split.is_changed() || layout.is_changed())
    {
        let height_split =
            if layout.open_overflow == Some(OverflowArea::Drawer) { HeightSplit::DRAWER } else { *height_split };
        let min_board_height =
            if layout.is_cramped { height_split.min_board_percent.min(42.0) } else { height_split.min_board_percent };
        let board = between(MinTrackSizingFunction::Percent(min_board_height), MaxTrackSizingFunction::Fraction(1.0));
        let panel_row =
            between(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Percent(height_split.max_panel_percent));
        let half_or_more = between(MinTrackSizingFunction::Percent(50.0), MaxTrackSizingFunction::Fraction(1.0));
        let column = between(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Px(COLUMN_WIDTH));
        (node.grid_template_rows, node.grid_template_columns) = match layout.shape {
            Shape::Wide => (vec![fit_content(2), rest(), fit_content(2)], vec![fit_content(1), rest(), fit_content(1)]),
            Shape::Upright => (vec![fit_content(2), board, fit_content(1), panel_row, fit_content(1)], vec![rest()]),
            Shape::Sideways => (vec![fit_content(2), rest(), fit_content(2)], vec![half_or_more, column]),
        };
    }
}

fn root(screen: Screen) -> impl Bundle {
    (ScreenRoot, named(ScreenRoot), Page, DespawnOnExit(screen), TabGroup::new(0))
}

/// The root node of a screen without a board.
pub fn screen_root(screen: Screen) -> impl Bundle {
    (root(screen), Node { flex_direction: FlexDirection::Column, ..full_size() })
}

/// The root node of a screen with a board. Its children are the areas that the functions below make, followed by the
/// `overflow_menu`.
pub fn frame(screen: Screen, height_split: HeightSplit) -> impl Bundle {
    (root(screen), height_split, Node { display: Display::Grid, ..full_size() })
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

/// The side panel. `contents` scrolls, and `foot` always stays in view below it.
pub fn side_area(contents: impl Bundle, foot: impl Bundle) -> impl Bundle {
    let node =
        |layout: ScreenLayout| panel_node(layout, SIDE_WIDTH, layout.open_overflow != Some(OverflowArea::Drawer));
    (Area::Side.of(node), panel(contents, foot))
}

/// The tools panel. On a compact screen, this panel is the drawer.
pub fn tools_area(contents: impl Bundle) -> impl Bundle {
    let width = |layout: ScreenLayout| if layout.has_large_targets() { 290.0 } else { 248.0 };
    let node = move |layout: ScreenLayout| {
        panel_node(layout, width(layout), !layout.is_compact() || layout.open_overflow == Some(OverflowArea::Drawer))
    };
    (Area::Tools.of(node), panel(contents, Node::default()))
}

fn panel_node(layout: ScreenLayout, width: f32, is_shown: bool) -> Node {
    let border = layout.pick(px(2).horizontal(), px(2).top());
    Node {
        display: display_if(is_shown),
        width: layout.pick(px(width), auto()),
        min_height: px(0),
        border,
        ..column(0)
    }
}

/// The components of a panel, except for its `Node`. The caller adds a column node.
pub fn panel(contents: impl Bundle, foot: impl Bundle) -> impl Bundle {
    let inside = responsive(|layout| {
        let padding = layout.pick(gap(4).all(), UiRect::axes(gap(3), gap(2)));
        Node { padding, flex_shrink: 0.0, flex_grow: 1.0, ..column(layout.pick(3, 2)) }
    });
    let scrolled = scrolling(column(0), children![(inside, contents)]);
    (BackgroundColor(PANEL), BorderColor::all(INK), children![(fill_remaining(), scrolled), foot])
}

/// The node of a header or a footer.
pub fn bar(layout: ScreenLayout) -> Node {
    let padding = layout.pick(UiRect::axes(gap(3), gap(2)), gap(1).all());
    Node {
        min_height: gap(layout.pick(14, 13)),
        padding,
        flex_shrink: 0.0,
        justify_content: JustifyContent::End,
        ..wrapping_row(layout.pick(2, 1))
    }
}

/// A screen's title, in its header. When space is short, the title shrinks before the buttons do. `subtitle` is a
/// [`label`].
pub fn headline(title: Phrase, subtitle: impl Bundle) -> impl Bundle {
    let node = responsive(|layout| {
        // Buttons that show their keys are wide, and could leave almost no space for the title. The minimum width makes
        // them wrap to a second line.
        let (min_width, overflow) = (px(if layout.is_touch { 0 } else { 80 }), Overflow::clip_x());
        let node = Node { min_width, overflow, margin: gap(2).left(), column_gap: gap(3), ..fill_remaining() };
        let stacked = Node { flex_direction: FlexDirection::Column, ..node.clone() };
        layout.pick(Node { align_items: AlignItems::Center, ..node }, stacked)
    });
    (node, children![(label(title, HEADING, TEXT), ResponsiveFont(HEADING, BODY)), subtitle])
}

/// Hides the screen while a menu is open. This also turns off the screen's buttons and keys.
fn hide_screen_under_menu(menu: Res<State<Menu>>, roots: Query<&mut Visibility, With<ScreenRoot>>) {
    for mut visibility in roots {
        visibility.set_if_neq(if *menu.get() == Menu::None { Visibility::Inherited } else { Visibility::Hidden });
    }
}
