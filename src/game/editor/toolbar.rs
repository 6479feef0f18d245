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
    level::{Tile, limits},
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
    let brush = |digit| {
        let art = if digit == 0 { Art::Barred } else { Art::monster(digit) };
        picture_button(Action::Brush(digit), say!("brush", toughness = digit), icon(art, 26.0, Color::WHITE))
    };
    let insert =
        |side: Direction| key_button(Action::Insert(side), say!("insert-on-side", side = side.arrow()), side.arrow());
    let removing =
        children![small_button(Action::RemoveRows, say!("row")), small_button(Action::RemoveColumns, say!("column")),];
    let rare = tucked(
        Pocket::Drawer,
        1,
        children![(Toolbar::RareBrushes, wrapping_row(1), each((4..=limits::TOUGHNESS).map(brush)))],
    );
    let palette = children![(row(1), each((1..=3).map(brush))), rare, brush(0)];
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
        Action::Brush(digit) => *tool = Tool::Brush(Tile::from_digit(digit)),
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
    for digit in 0..=limits::TOUGHNESS {
        buttons.get(Action::Brush(digit)).mark(Checked, *tool == Tool::Brush(Tile::from_digit(digit)));
    }
}
