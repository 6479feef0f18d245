//! Selecting a region of the field, and moving it.

use bevy::prelude::*;

use super::{
    Editor, UndoStep,
    canvas::{BoardTools, Cursor},
    toolbar::Tool,
};
use crate::{
    design::{Patch, Region},
    game::{
        board::{Board, BoardPointer, Gesture, Spot, spot_at},
        flow::Screen,
        input::{Action, BoardAction},
    },
    level::{Castle, Cell, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_observer(respond.run_if(in_state(Screen::Editor)));
    app.add_systems(OnEnter(Screen::Editor), |mut selection: ResMut<Selection>| selection.clear());
    app.add_systems(Update, (use_pointer, use_keys).chain().in_set(BoardTools));
}

#[derive(Resource, Default)]
pub(super) struct Selection {
    region: Option<Region>,
    lifted: Option<Lifted>,
    grip: Option<Grip>,
}

/// A patch floats over the field for as long as nothing else is edited, so that moving it on erases nothing.
struct Lifted {
    patch: Patch,
    under: Castle,
    /// The field with the patch on it.
    result: Castle,
}

#[derive(Clone, Copy)]
enum Grip {
    /// Marking out a region from this corner, by the pointer or by the keys.
    Dragging(Cell),
    Stepping(Cell),
    /// The region is held by this cell, and its corner was there.
    Carrying {
        by: Cell,
        corner: Cell,
    },
}

impl Selection {
    /// `None` too if the field no longer has room for it.
    pub fn region(&self, castle: &Castle) -> Option<Region> {
        self.region.filter(|region| region.moved(0, 0, castle) == Some(*region))
    }

    pub fn select(&mut self, region: Region) {
        (self.region, self.lifted) = (Some(region), None);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Lays a patch down and selects it, as near to `corner` as it fits. `false` if it is larger than the field.
    pub fn float(
        &mut self,
        editor: &mut Editor,
        patch: Patch,
        under: Castle,
        corner: Cell,
        step: Option<UndoStep>,
    ) -> bool {
        let Some(region) = patch.region_at(corner).moved(0, 0, &under) else { return false };
        let result = patch.laid_on(&under, region.corner);
        editor.change(step, |level| level.puzzle = Puzzle::Castle(result.clone()));
        (self.region, self.lifted) = (Some(region), Some(Lifted { patch, under, result }));
        true
    }

    /// The selected patch, and the field without it.
    pub fn lift(&mut self, castle: &Castle) -> Option<(Patch, Castle, Region)> {
        let region = self.region(castle)?;
        Some(match self.lifted.take().filter(|lifted| lifted.result == *castle) {
            Some(Lifted { patch, under, .. }) => (patch, under, region),
            None => (Patch::of(castle, region), Patch::empty(region).laid_on(castle, region.corner), region),
        })
    }

    pub fn move_to(&mut self, editor: &mut Editor, corner: Cell, step: Option<UndoStep>) {
        if let Some((patch, under, _)) = editor.castle().and_then(|castle| self.lift(castle)) {
            self.float(editor, patch, under, corner, step);
        }
    }

    pub fn erase(&mut self, editor: &mut Editor) {
        if let Some((_, under, _)) = editor.castle().and_then(|castle| self.lift(castle)) {
            editor.change(None, |level| level.puzzle = Puzzle::Castle(under));
        }
    }
}

fn respond(action: On<Action>, mut selection: ResMut<Selection>) {
    if matches!(*action, Action::Deselect | Action::Brush(_)) {
        selection.clear();
    }
}

/// The cell that is nearest to a point, which may be off the field.
fn nearest_cell(castle: &Castle, point: Vec2) -> Cell {
    let (up, column) = ((point.y as usize).min(castle.rows() - 1), (point.x as usize).min(castle.columns() - 1));
    Cell { row: castle.rows() - 1 - up, column }
}

fn use_pointer(
    mut pointer: MessageReader<BoardPointer>,
    (mut editor, mut selection, mut tool): (ResMut<Editor>, ResMut<Selection>, ResMut<Tool>),
    board: Single<&Board>,
) {
    let castle = &*board.castle;
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        let cell = nearest_cell(castle, point);
        let is_on_row_number = (-0.9..0.0).contains(&point.x) && (0.0..castle.rows() as f32).contains(&point.y);
        match (gesture, spot_at(castle, point), selection.grip) {
            (Gesture::Press, ..) if is_on_row_number => {
                *tool = Tool::Select;
                selection.select(Region::between(cell, Cell { column: castle.columns() - 1, ..cell }));
            }
            (Gesture::Cancel, _, Some(_)) => selection.clear(),
            _ if *tool != Tool::Select => {}
            (Gesture::Press, Some(Spot::Field(_)), _) => {
                match selection.region(castle).filter(|it| it.contains(cell)) {
                    Some(region) => selection.grip = Some(Grip::Carrying { by: cell, corner: region.corner }),
                    None => {
                        selection.select(Region::between(cell, cell));
                        selection.grip = Some(Grip::Dragging(cell));
                    }
                }
            }
            (Gesture::Press, Some(Spot::Wall(_)), _) => {
                selection.select(Region::between(cell, Cell { row: 0, ..cell }))
            }
            (Gesture::Press, ..) => selection.clear(),
            (Gesture::Drag(_), _, Some(Grip::Dragging(start))) => selection.select(Region::between(start, cell)),
            (Gesture::Drag(_), _, Some(Grip::Carrying { by, corner })) => {
                let row = (corner.row + cell.row).saturating_sub(by.row);
                let column = (corner.column + cell.column).saturating_sub(by.column);
                selection.move_to(&mut editor, Cell { row, column }, Some(UndoStep::Stroke));
            }
            (Gesture::Release, _, Some(_)) => (selection.grip, editor.open_step) = (None, None),
            _ => {}
        }
    }
}

/// Enter marks one corner, the arrows lead to the other, and Enter ends there.
fn use_keys(
    mut actions: MessageReader<BoardAction>,
    (mut editor, mut selection): (ResMut<Editor>, ResMut<Selection>),
    (tool, cursor, board): (Res<Tool>, Res<Cursor>, Single<&Board>),
) {
    for &action in actions.read().filter(|_| *tool == Tool::Select) {
        match (action, cursor.cell(&board.castle), selection.grip) {
            (BoardAction::Clear, ..) => selection.erase(&mut editor),
            (BoardAction::Confirm | BoardAction::Toggle, _, Some(Grip::Stepping(_))) => selection.grip = None,
            (BoardAction::Confirm | BoardAction::Toggle, Some(cell), None) => {
                selection.select(Region::between(cell, cell));
                selection.grip = Some(Grip::Stepping(cell));
            }
            (BoardAction::MoveCursor(_), Some(cell), Some(Grip::Stepping(start))) => {
                selection.select(Region::between(start, cell))
            }
            _ => {}
        }
    }
}
