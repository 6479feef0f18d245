//! The strip above the board: the palette, and the buttons that rearrange the field.

use bevy::{prelude::*, ui::Checked};

use super::{
    Editor,
    arranging::{MoveAction, ResizeAction},
    selection::Selection,
};
use crate::{
    game::{
        assets::Art,
        flow::Screen,
        input::{AddShortcuts, Chord, Direction, named},
        ui::{
            DescribeScreen, MUTED, OverflowArea, PANEL, SMALL, Widgets, each, gap, icon, key_button, label,
            overflowing, picture_button, responsive, row, small_button, wrapping_row,
        },
    },
    level::Tile,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tool>().add_observer(choose_tool);
    app.describe(in_state(Screen::Editor), show_tool).add_shortcuts([(ChooseTool(Tool::Select), Chord::Char('s'))]);
    app.add_shortcuts(Tile::all().filter_map(|tile| Some((ChooseTool(Tool::Brush(tile)), brush_key(tile)?))));
}

/// The shortcut of a brush. `None` if the brush has no shortcut.
fn brush_key(tile: Tile) -> Option<Chord> {
    match tile {
        Tile::Empty => Some(Chord::digit(0)),
        Tile::Monster { toughness } => Some(Chord::digit(toughness)),
        Tile::Sheep => Some(Chord::digit(9)),
        Tile::Keg => Some(Chord::Char('*')),
    }
}

#[derive(Event, Clone, Debug)]
struct ChooseTool(Tool);

/// What a press on the field does.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Brush(Tile),
    Select,
}

impl Default for Tool {
    fn default() -> Self {
        Self::Brush(Tile::PLAIN_MONSTER)
    }
}

/// The parts that are shown only for a castle level.
#[derive(Debug)]
enum ToolbarPart {
    Strip,
    RareBrushes,
    Insert,
    Delete,
    Shifting,
}

pub(super) fn toolbar() -> impl Bundle {
    let brush = |tile: Tile| {
        let picture = icon(Art::tile(tile).unwrap_or(Art::Barred), 26.0, Color::WHITE);
        picture_button(ChooseTool(Tool::Brush(tile)), tile.brush_name(), picture)
    };
    // A phone has room for only a few brushes above the board.
    let is_common = |tile: &Tile| matches!(tile, Tile::Monster { toughness: 1..=3 });
    let is_rare = |tile: &Tile| *tile != Tile::Empty && !is_common(tile);
    let insert = |side: Direction| {
        key_button(ResizeAction::Insert(side), say!("insert-on-side", side = side.arrow()), side.arrow())
    };
    let remove_buttons = children![
        small_button(ResizeAction::RemoveRows, say!("row")),
        small_button(ResizeAction::RemoveColumns, say!("column")),
    ];
    let rare = overflowing(
        OverflowArea::Drawer,
        1,
        children![(named(ToolbarPart::RareBrushes), wrapping_row(1), each(Tile::all().filter(is_rare).map(brush)))],
    );
    let palette = children![(row(1), each(Tile::all().filter(is_common).map(brush))), rare, brush(Tile::Empty)];
    let insert_buttons = each([Direction::Up, Direction::Down, Direction::Left, Direction::Right].map(insert));
    let groups = children![
        (row(1), palette),
        small_button(ChooseTool(Tool::Select), say!("select")),
        overflowing(
            OverflowArea::Drawer,
            0,
            children![(named(ToolbarPart::Insert), group(say!("insert"), insert_buttons))]
        ),
        overflowing(
            OverflowArea::Drawer,
            0,
            children![(named(ToolbarPart::Delete), group(say!("delete"), remove_buttons))]
        ),
    ];
    let node = responsive(|layout| Node {
        padding: gap(layout.pick(2, 1)).all(),
        column_gap: gap(layout.pick(3, 1)),
        justify_content: JustifyContent::Center,
        ..wrapping_row(2)
    });
    (named(ToolbarPart::Strip), node, BackgroundColor(PANEL), groups)
}

/// The buttons that shift and mirror. They are placed in the footer.
pub(super) fn shift_buttons() -> impl Bundle {
    let shift = |direction: Direction| {
        key_button(MoveAction::Shift(direction), say!("shift-way", way = direction.arrow()), direction.arrow())
    };
    (
        named(ToolbarPart::Shifting),
        wrapping_row(2),
        children![
            group(say!("shift"), each(Direction::ALL.map(shift))),
            small_button(MoveAction::Mirror, say!("mirror"))
        ],
    )
}

fn group(caption: Phrase, buttons: impl Bundle) -> impl Bundle {
    (row(2), children![label(caption, SMALL, MUTED), (row(1), buttons)])
}

fn choose_tool(choice: On<ChooseTool>, mut tool: ResMut<Tool>, mut selection: ResMut<Selection>) {
    *tool = choice.0;
    if *tool != Tool::Select {
        selection.clear();
    }
}

fn show_tool(mut widgets: Widgets, (editor, tool): (Res<Editor>, Res<Tool>)) {
    for part in
        [ToolbarPart::Strip, ToolbarPart::RareBrushes, ToolbarPart::Insert, ToolbarPart::Delete, ToolbarPart::Shifting]
    {
        widgets.get(part).show(editor.castle().is_some());
    }
    for each_tool in Tile::all().map(Tool::Brush).chain([Tool::Select]) {
        widgets.get(ChooseTool(each_tool)).set_marker(Checked, *tool == each_tool);
    }
}
