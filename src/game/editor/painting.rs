//! The edits that a brush makes on the field or on the wall, and painting with the keyboard.

use bevy::prelude::*;

use super::{
    MakeEdit,
    canvas::{BoardTools, Cursor},
    toolbar::Tool,
};
use crate::{
    design::Edit,
    game::{
        board::{Board, Spot},
        input::BoardAction,
    },
    level::{Castle, Slot, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_with_keys.in_set(BoardTools));
}

/// The edit that a press makes. On the field, a press paints the cell, or empties a cell that already has the tile of
/// the brush. On the wall, a press breaks or repairs the slot.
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

pub(super) fn erase_edit(spot: Spot) -> Option<Edit> {
    match spot {
        Spot::Field(cell) => Some(Edit::Paint { cell, tile: Tile::Empty }),
        Spot::Wall(column) => Some(Edit::Wall { column, slot: Slot::Open }),
        _ => None,
    }
}

/// The same edit for another spot. `None` if the spot is of another kind, such as the wall for an edit of the field.
pub(super) fn repeated_edit(edit: Edit, spot: Spot) -> Option<Edit> {
    match (edit, spot) {
        (Edit::Paint { tile, .. }, Spot::Field(cell)) => Some(Edit::Paint { cell, tile }),
        (Edit::Wall { slot, .. }, Spot::Wall(column)) => Some(Edit::Wall { column, slot }),
        _ => None,
    }
}

fn paint_with_keys(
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
