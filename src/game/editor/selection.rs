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
    app.add_systems(Update, select_with_keys.in_set(BoardTools));
}

#[derive(Event, Clone, Debug)]
pub(super) struct Deselect;

#[derive(Resource, Default)]
pub(super) struct Selection {
    region: Option<Region>,
    floating: Option<FloatingPatch>,
    /// The first corner of the region, while the player moves to the other corner with the arrow keys.
    first_corner: Option<Cell>,
}

/// A patch floats above the field until something else is edited. So moving the patch again restores the cells that it
/// covered.
struct FloatingPatch {
    patch: Patch,
    background: Castle,
    /// The field with the patch on it.
    result: Castle,
}

impl Selection {
    /// `None` if nothing is selected, or if the selected region no longer fits in the field.
    pub fn region(&self, castle: &Castle) -> Option<Region> {
        self.region.filter(|region| region.moved(0, 0, castle) == Some(*region))
    }

    pub fn select(&mut self, region: Region) {
        *self = Self { region: Some(region), ..default() };
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Puts a patch on `background`, as near to `corner` as it fits, and selects the patch. Returns `false` if the
    /// patch is larger than the field.
    pub fn place_patch(
        &mut self,
        editor: &mut Editor,
        patch: Patch,
        background: Castle,
        corner: Cell,
        step: Option<UndoStep>,
    ) -> bool {
        let Some(region) = patch.region_at(corner).moved(0, 0, &background) else { return false };
        let result = patch.pasted_into(&background, region.corner);
        editor.change(step, |level| level.puzzle = Puzzle::Castle(result.clone()));
        (self.region, self.floating) = (Some(region), Some(FloatingPatch { patch, background, result }));
        true
    }

    /// The selected patch, the field without that patch, and the selected region.
    pub fn take_patch(&mut self, castle: &Castle) -> Option<(Patch, Castle, Region)> {
        let region = self.region(castle)?;
        Some(match self.floating.take().filter(|floating| floating.result == *castle) {
            Some(FloatingPatch { patch, background, .. }) => (patch, background, region),
            None => (Patch::of(castle, region), Patch::empty(region).pasted_into(castle, region.corner), region),
        })
    }

    pub fn move_to(&mut self, editor: &mut Editor, corner: Cell, step: Option<UndoStep>) {
        if let Some((patch, background, _)) = editor.castle().and_then(|castle| self.take_patch(castle)) {
            self.place_patch(editor, patch, background, corner, step);
        }
    }

    pub fn erase(&mut self, editor: &mut Editor) {
        if let Some((_, background, _)) = editor.castle().and_then(|castle| self.take_patch(castle)) {
            editor.change(None, |level| level.puzzle = Puzzle::Castle(background));
        }
    }
}

/// Enter sets one corner, the arrow keys move to the other corner, and a second Enter ends the selection.
fn select_with_keys(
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
