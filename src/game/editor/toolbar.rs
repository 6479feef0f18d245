//! The strip above the board: the palette, and the buttons that rearrange the field.

use bevy::{prelude::*, ui::Checked};

use super::Editor;
use crate::{
    game::{
        assets::Art,
        flow::{GameSystems, Screen},
        input::{Action, Direction},
        ui::{
            MUTED, PANEL, Pocket, SMALL, Widgets, each, fitted, gap, icon, key_button, label, picture_button, row,
            small_button, tucked, wrapping_row,
        },
    },
    level::Tile,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tool>().add_observer(choose);
    app.add_systems(Update, show_tool.run_if(in_state(Screen::Editor)).in_set(GameSystems::Describe));
}

/// What a press on the field does.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Brush(Tile),
    Select,
}

impl Default for Tool {
    fn default() -> Self {
        Self::Brush(Tile::PLAIN_MONSTER)
    }
}

/// The parts that only a castle has.
#[derive(Component, PartialEq)]
enum Toolbar {
    Strip,
    RareBrushes,
    Insert,
    Delete,
    Shifting,
}

pub(super) fn toolbar() -> impl Bundle {
    let brush = |tile: Tile| {
        let picture = icon(Art::tile(tile).unwrap_or(Art::Barred), 26.0, Color::WHITE);
        picture_button(Action::Brush(tile), tile.brush_name(), picture)
    };
    // A phone has room for only a few brushes above the board.
    let is_rare = |tile: &Tile| tile.toughness() > Some(3);
    let common = Tile::all().filter(|tile| *tile != Tile::Empty && !is_rare(tile));
    let insert =
        |side: Direction| key_button(Action::Insert(side), say!("insert-on-side", side = side.arrow()), side.arrow());
    let removing =
        children![small_button(Action::RemoveRows, say!("row")), small_button(Action::RemoveColumns, say!("column")),];
    let rare = tucked(
        Pocket::Drawer,
        1,
        children![(Toolbar::RareBrushes, wrapping_row(1), each(Tile::all().filter(is_rare).map(brush)))],
    );
    let palette = children![(row(1), each(common.map(brush))), rare, brush(Tile::Empty)];
    let inserting = each([Direction::Up, Direction::Down, Direction::Left, Direction::Right].map(insert));
    let groups = children![
        (row(1), palette),
        small_button(Action::Select, say!("select")),
        tucked(Pocket::Drawer, 0, children![(Toolbar::Insert, group(say!("insert"), inserting))]),
        tucked(Pocket::Drawer, 0, children![(Toolbar::Delete, group(say!("delete"), removing))]),
    ];
    let node = fitted(|fit| Node {
        padding: gap(fit.pick(2, 1)).all(),
        column_gap: gap(fit.pick(3, 1)),
        justify_content: JustifyContent::Center,
        ..wrapping_row(2)
    });
    (Toolbar::Strip, node, BackgroundColor(PANEL), groups)
}

/// For the footer.
pub(super) fn shifting() -> impl Bundle {
    let shift = |way: Direction| key_button(Action::Shift(way), say!("shift-way", way = way.arrow()), way.arrow());
    (
        Toolbar::Shifting,
        wrapping_row(2),
        children![group(say!("shift"), each(Direction::ALL.map(shift))), small_button(Action::Mirror, say!("mirror"))],
    )
}

fn group(caption: Phrase, buttons: impl Bundle) -> impl Bundle {
    (row(2), children![label(caption, SMALL, MUTED), (row(1), buttons)])
}

fn choose(action: On<Action>, mut tool: ResMut<Tool>) {
    match *action {
        Action::Brush(tile) => *tool = Tool::Brush(tile),
        Action::Select => *tool = Tool::Select,
        _ => {}
    }
}

fn show_tool(
    (mut toolbar, mut buttons): (Widgets<Toolbar>, Widgets<Action>),
    (editor, tool): (Res<Editor>, Res<Tool>),
) {
    for part in [Toolbar::Strip, Toolbar::RareBrushes, Toolbar::Insert, Toolbar::Delete, Toolbar::Shifting] {
        toolbar.get(part).show(editor.castle().is_some());
    }
    buttons.get(Action::Select).mark(Checked, *tool == Tool::Select);
    for tile in Tile::all() {
        buttons.get(Action::Brush(tile)).mark(Checked, *tool == Tool::Brush(tile));
    }
}
