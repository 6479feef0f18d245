//! The strip above the board: the palette, and the buttons that rearrange the field.

use bevy::{prelude::*, ui::Checked};

use super::Editor;
use crate::{
    game::{
        assets::Art,
        flow::{GameSystems, Screen},
        input::{Action, Direction},
        ui::{
            MUTED, PANEL, SMALL, Widgets, each, gap, icon, key_button, label, picture_button, row, small_button,
            wrapping_row,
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

#[derive(Component, PartialEq)]
struct Toolbar;

/// In the order of the number keys, where 0 comes last.
fn digits() -> impl Iterator<Item = u8> {
    (1..=limits::TOUGHNESS).chain([0])
}

pub(super) fn toolbar() -> impl Bundle {
    let brush = |digit| {
        let art = if digit == 0 { Art::Barred } else { Art::monster(digit) };
        picture_button(Action::Brush(digit), say!("brush", toughness = digit), icon(art, 26.0, Color::WHITE))
    };
    let insert = |side: Direction| {
        key_button(Action::Insert(side), say!("insert-on-side", side = side.arrow()), Some(side.arrow()), SMALL)
    };
    let removing =
        children![small_button(Action::RemoveRows, say!("row")), small_button(Action::RemoveColumns, say!("column")),];
    let groups = children![
        (wrapping_row(1), each(digits().map(brush))),
        small_button(Action::Select, say!("select")),
        group(say!("insert"), each([Direction::Up, Direction::Down, Direction::Left, Direction::Right].map(insert))),
        group(say!("delete"), removing),
    ];
    let node =
        Node { padding: gap(2).all(), column_gap: gap(3), justify_content: JustifyContent::Center, ..wrapping_row(2) };
    (Toolbar, node, BackgroundColor(PANEL), groups)
}

/// For the footer.
pub(super) fn shifting() -> impl Bundle {
    let shift =
        |way: Direction| key_button(Action::Shift(way), say!("shift-way", way = way.arrow()), Some(way.arrow()), SMALL);
    (
        Shifting,
        row(2),
        children![group(say!("shift"), each(Direction::ALL.map(shift))), small_button(Action::Mirror, say!("mirror"))],
    )
}

#[derive(Component, PartialEq)]
struct Shifting;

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
    (mut toolbar, mut shifting, mut buttons): (Widgets<Toolbar>, Widgets<Shifting>, Widgets<Action>),
    (editor, tool): (Res<Editor>, Res<Tool>),
) {
    toolbar.get(Toolbar).show(editor.castle().is_some());
    shifting.get(Shifting).show(editor.castle().is_some());
    buttons.get(Action::Select).mark(Checked, *tool == Tool::Select);
    for digit in digits() {
        buttons.get(Action::Brush(digit)).mark(Checked, *tool == Tool::Brush(Tile::from_digit(digit)));
    }
}
