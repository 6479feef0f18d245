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
        board::Board,
        flow::Screen,
        input::{AddShortcuts, BoardAction, Chord},
    },
    level::{Castle, Cell, Puzzle},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_shortcuts([(Deselect, Chord::Escape)]);
    app.add_observer(|_: On<Deselect>, mut selection: ResMut<Selection>| selection.clear());
    app.add_systems(OnEnter(Screen::Editor), |mut selection: ResMut<Selection>| selection.clear());
    app.add_systems(Update, use_keys.in_set(BoardTools));
}

#[derive(Event, Clone, Debug)]
pub(super) struct Deselect;

#[derive(Resource, Default)]
pub(super) struct Selection {
    region: Option<Region>,
    lifted: Option<Lifted>,
    /// The first corner, while the arrow keys lead to the other corner.
    first_corner: Option<Cell>,
}

/// A patch floats over the field for as long as nothing else is edited, so that moving it on erases nothing.
struct Lifted {
    patch: Patch,
    under: Castle,
    /// The field with the patch on it.
    result: Castle,
}

impl Selection {
    /// `None` too if the field no longer has room for it.
    pub fn region(&self, castle: &Castle) -> Option<Region> {
        self.region.filter(|region| region.moved(0, 0, castle) == Some(*region))
    }

    pub fn select(&mut self, region: Region) {
        *self = Self { region: Some(region), ..default() };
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
        let result = patch.pasted_into(&under, region.corner);
        editor.change(step, |level| level.puzzle = Puzzle::Castle(result.clone()));
        (self.region, self.lifted) = (Some(region), Some(Lifted { patch, under, result }));
        true
    }

    /// The selected patch, and the field without it.
    pub fn lift(&mut self, castle: &Castle) -> Option<(Patch, Castle, Region)> {
        let region = self.region(castle)?;
        Some(match self.lifted.take().filter(|lifted| lifted.result == *castle) {
            Some(Lifted { patch, under, .. }) => (patch, under, region),
            None => (Patch::of(castle, region), Patch::empty(region).pasted_into(castle, region.corner), region),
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

/// Enter marks one corner, the arrows lead to the other, and Enter ends there.
fn use_keys(
    mut actions: MessageReader<BoardAction>,
    (mut editor, mut selection): (ResMut<Editor>, ResMut<Selection>),
    (tool, cursor, board): (Res<Tool>, Res<Cursor>, Single<&Board>),
) {
    for &action in actions.read().filter(|_| *tool == Tool::Select) {
        match (action, cursor.cell(&board.castle), selection.first_corner) {
            (BoardAction::Clear, ..) => selection.erase(&mut editor),
            (BoardAction::Confirm | BoardAction::Toggle, _, Some(_)) => selection.first_corner = None,
            (BoardAction::Confirm | BoardAction::Toggle, Some(cell), None)
            | (BoardAction::MoveCursor(_), Some(cell), Some(_)) => {
                let first_corner = selection.first_corner.unwrap_or(cell);
                selection.select(Region::between(first_corner, cell));
                selection.first_corner = Some(first_corner);
            }
            _ => {}
        }
    }
}
