//! Strokes: monsters on the field, and breaks in the wall.

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Editor, MakeEdit, UndoStep,
    canvas::{BoardTools, Cursor, place_of},
    suggestions::Suggestions,
    toolbar::Tool,
};
use crate::{
    design::Edit,
    game::{
        board::{Board, BoardPointer, Garrison, Gesture, Spot, View, spot_at},
        flow::Screen,
        input::BoardAction,
    },
    level::{Castle, Slot, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stroke>()
        .add_systems(OnEnter(Screen::Editor), |mut stroke: ResMut<Stroke>| *stroke = default());
    app.add_systems(Update, (use_pointer, use_keys).chain().in_set(BoardTools));
}

#[derive(Resource, Clone, Copy, Default)]
enum Stroke {
    #[default]
    None,
    /// The edit that it began with, which it repeats, and the point that it has reached.
    Painting(Edit, Vec2),
    Panning,
}

/// What a press does: it paints, or undoes what is already painted there.
pub(super) fn first_edit(castle: &Castle, spot: Spot, brush: Tile) -> Option<Edit> {
    match spot {
        Spot::Field(cell) => {
            Some(Edit::Paint { cell, tile: if castle.tile(cell) == brush { Tile::Empty } else { brush } })
        }
        Spot::Wall(column) if castle.is_open(column) => Some(Edit::Wall { column, slot: Slot::Broken }),
        Spot::Wall(column) => Some(Edit::Wall { column, slot: Slot::Open }),
        _ => None,
    }
}

fn erasing(spot: Spot) -> Option<Edit> {
    match spot {
        Spot::Field(cell) => Some(Edit::Paint { cell, tile: Tile::Empty }),
        Spot::Wall(column) => Some(Edit::Wall { column, slot: Slot::Open }),
        _ => None,
    }
}

fn repeated(edit: Edit, spot: Spot) -> Option<Edit> {
    match (edit, spot) {
        (Edit::Paint { tile, .. }, Spot::Field(cell)) => Some(Edit::Paint { cell, tile }),
        (Edit::Wall { slot, .. }, Spot::Wall(column)) => Some(Edit::Wall { column, slot }),
        _ => None,
    }
}

fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (mut editor, mut stroke, mut view): (ResMut<Editor>, ResMut<Stroke>, ResMut<View>),
    (tool, board, suggestions): (Res<Tool>, Single<(&Board, &Garrison)>, Option<Res<Suggestions>>),
) {
    let (Board { castle, .. }, garrison) = *board;
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        let mut begin = |edit: Option<Edit>| {
            if let Some(edit) = edit {
                editor.edit(&mut commands, edit, Some(UndoStep::Stroke));
            }
            edit.map_or(Stroke::Panning, |edit| Stroke::Painting(edit, point))
        };
        match (gesture, spot_at(castle, point), *stroke) {
            (Gesture::RightPress, spot, _) => *stroke = begin(spot.and_then(erasing)),
            (Gesture::Press, None, _) => *stroke = Stroke::Panning,
            // That may be the start of dragging the archer.
            (Gesture::Press, Some(Spot::Wall(slot)), _) if garrison.placement.archer_at(slot).is_some() => {}
            (Gesture::Press, Some(spot), _) if let Tool::Brush(brush) = *tool => {
                let mut suggested = suggestions.iter().flat_map(|found| &found.0).map(|suggestion| suggestion.edit);
                *stroke =
                    begin(suggested.find(|&edit| place_of(edit) == Some(spot)).or(first_edit(castle, spot, brush)));
            }
            (Gesture::Drag(_), _, Stroke::Painting(edit, from)) => {
                // A quick stroke crosses several cells between two events.
                let samples = (from.distance(point) * 3.0).ceil().clamp(1.0, 1000.0) as usize;
                let spots =
                    (1..=samples).filter_map(|step| spot_at(castle, from.lerp(point, step as f32 / samples as f32)));
                for edit in spots.dedup().filter_map(|spot| repeated(edit, spot)) {
                    editor.edit(&mut commands, edit, Some(UndoStep::Stroke));
                }
                *stroke = Stroke::Painting(edit, point);
            }
            (Gesture::Drag(by), _, Stroke::Panning) => view.drag(by),
            (Gesture::Release, _, Stroke::Painting(..)) => (*stroke, editor.open_step) = (Stroke::None, None),
            (Gesture::Cancel, ..) => {
                editor.cancel_stroke();
                *stroke = Stroke::None;
            }
            (Gesture::Release, ..) => *stroke = Stroke::None,
            _ => {}
        }
    }
}

fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    (tool, cursor, board): (Res<Tool>, Res<Cursor>, Single<&Board>),
) {
    for &action in actions.read() {
        let (Tool::Brush(brush), Some(spot)) = (*tool, cursor.spot(&board.castle)) else { continue };
        let edit = match action {
            BoardAction::Confirm | BoardAction::Toggle => first_edit(&board.castle, spot, brush),
            BoardAction::Clear => first_edit(&board.castle, spot, Tile::Empty),
            _ => None,
        };
        if let Some(edit) = edit {
            commands.trigger(MakeEdit(edit));
        }
    }
}
