//! What the mouse or a finger does on the editor's board: it paints, selects, moves an archer, or pans.

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::Itertools;

use super::{
    Editor, UndoStep,
    canvas::{BoardTools, spot_of},
    painting::{erase_edit, first_edit, repeated_edit},
    selection::Selection,
    shown_plan::PlacementChoice,
    suggestions::Suggestions,
    toolbar::Tool,
    verdict::Assessment,
};
use crate::{
    design::{Edit, Region},
    game::{
        board::{ArcherPositions, Board, BoardPointer, Gesture, Spot, View, spot_at},
        flow::Screen,
    },
    level::{ArcherId, Castle, Cell, Placement},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PressUse>()
        .add_systems(OnEnter(Screen::Editor), |mut press_use: ResMut<PressUse>| *press_use = PressUse::None);
    app.add_systems(Update, handle_pointer.in_set(BoardTools));
}

/// What the current press does. This is decided once, when the press begins.
#[derive(Resource, Clone, Default)]
pub(super) enum PressUse {
    #[default]
    None,
    Panning,
    /// The stroke repeats its first edit on each cell that it crosses.
    Painting {
        edit: Edit,
        last_point: Vec2,
    },
    Selecting {
        from: Cell,
    },
    /// The player drags the selection. The drag began on the cell `grabbed`, when the selection's corner was at
    /// `corner`.
    MovingSelection {
        grabbed: Cell,
        corner: Cell,
    },
    /// Dragging an archer shows the score of the new placement. Each slot is tried from the original `placement`, so
    /// the archers that the dragged archer passes stay where they were.
    Archer {
        archer: ArcherId,
        placement: Placement,
        dragged_to: Option<Vec2>,
    },
}

impl PressUse {
    pub fn dragged_archer(&self) -> Option<(ArcherId, Vec2)> {
        if let &Self::Archer { archer, dragged_to: Some(point), .. } = self { Some((archer, point)) } else { None }
    }
}

/// Everything that the pointer can change.
#[derive(SystemParam)]
struct PointerTargets<'w, 's> {
    commands: Commands<'w, 's>,
    editor: ResMut<'w, Editor>,
    selection: ResMut<'w, Selection>,
    tool: ResMut<'w, Tool>,
    view: ResMut<'w, View>,
    choice: ResMut<'w, PlacementChoice>,
    suggestions: Option<Res<'w, Suggestions>>,
    assessment: Option<Res<'w, Assessment>>,
}

fn handle_pointer(
    mut pointer: MessageReader<BoardPointer>,
    mut press_use: ResMut<PressUse>,
    mut targets: PointerTargets,
    board: Single<(&Board, &ArcherPositions)>,
) {
    let (Board { castle, .. }, ArcherPositions { placement, .. }) = *board;
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        match gesture {
            Gesture::Press => *press_use = targets.press(castle, placement, point),
            Gesture::RightPress => {
                *press_use = targets.begin_stroke(spot_at(castle, point).and_then(erase_edit), point)
            }
            Gesture::Drag(pixels) => targets.drag(&mut press_use, castle, point, pixels),
            Gesture::Click | Gesture::Drop => targets.release(std::mem::take(&mut press_use), castle, point),
            Gesture::Cancel => targets.cancel(std::mem::take(&mut press_use)),
            Gesture::Hover | Gesture::Leave | Gesture::DragStart => {}
        }
    }
}

impl PointerTargets<'_, '_> {
    fn press(&mut self, castle: &Castle, placement: &Placement, point: Vec2) -> PressUse {
        let (spot, cell) = (spot_at(castle, point), nearest_cell(castle, point));
        let is_on_row_number = (-0.9..0.0).contains(&point.x) && (0.0..castle.rows() as f32).contains(&point.y);
        match (*self.tool, spot) {
            _ if is_on_row_number => {
                *self.tool = Tool::Select;
                self.selection.select(Region::between(cell, Cell { column: castle.columns() - 1, ..cell }));
            }
            (Tool::Select, Some(Spot::Field(_))) => return self.select_or_move(castle, cell),
            (Tool::Select, Some(Spot::Wall(_))) => {
                self.selection.select(Region::between(cell, Cell { row: 0, ..cell }))
            }
            (Tool::Select, _) => self.selection.clear(),
            (Tool::Brush(_), _) => {}
        }
        match (*self.tool, spot) {
            (_, None) => PressUse::Panning,
            (_, Some(Spot::Wall(slot))) if let Some(archer) = placement.archer_at(slot) => {
                PressUse::Archer { archer, placement: placement.clone(), dragged_to: None }
            }
            (Tool::Brush(brush), Some(spot)) => {
                let mut suggested =
                    self.suggestions.iter().flat_map(|found| &found.0).flat_map(|suggestion| suggestion.edits.clone());
                let edit = suggested.find(|&edit| spot_of(edit) == Some(spot)).or(first_edit(castle, spot, brush));
                self.begin_stroke(edit, point)
            }
            (Tool::Select, Some(_)) => PressUse::None,
        }
    }

    fn select_or_move(&mut self, castle: &Castle, cell: Cell) -> PressUse {
        if let Some(region) = self.selection.region(castle).filter(|region| region.contains(cell)) {
            return PressUse::MovingSelection { grabbed: cell, corner: region.corner };
        }
        self.selection.select(Region::between(cell, cell));
        PressUse::Selecting { from: cell }
    }

    fn begin_stroke(&mut self, edit: Option<Edit>, point: Vec2) -> PressUse {
        let Some(edit) = edit else { return PressUse::Panning };
        self.editor.edit(&mut self.commands, edit, Some(UndoStep::Stroke));
        PressUse::Painting { edit, last_point: point }
    }

    fn drag(&mut self, press_use: &mut PressUse, castle: &Castle, point: Vec2, pixels: Vec2) {
        let cell = nearest_cell(castle, point);
        match press_use {
            PressUse::None => {}
            PressUse::Panning => self.view.drag(pixels),
            PressUse::Painting { edit, last_point } => {
                // A quick stroke crosses several cells between two events.
                let from = std::mem::replace(last_point, point);
                let samples = (from.distance(point) * 3.0).ceil().clamp(1.0, 1000.0) as usize;
                let points = (1..=samples).map(|step| from.lerp(point, step as f32 / samples as f32));
                for edit in points
                    .filter_map(|point| spot_at(castle, point))
                    .dedup()
                    .filter_map(|spot| repeated_edit(*edit, spot))
                {
                    self.editor.edit(&mut self.commands, edit, Some(UndoStep::Stroke));
                }
            }
            PressUse::Selecting { from } => self.selection.select(Region::between(*from, cell)),
            PressUse::MovingSelection { grabbed, corner } => {
                let row = (corner.row + cell.row).saturating_sub(grabbed.row);
                let column = (corner.column + cell.column).saturating_sub(grabbed.column);
                self.selection.move_to(&mut self.editor, Cell { row, column }, Some(UndoStep::Stroke));
            }
            PressUse::Archer { archer, placement, dragged_to } => {
                *dragged_to = Some(point);
                self.try_placement(Placement::fitting(castle, placement.with(*archer, Some(cell.column)).slots()));
            }
        }
    }

    fn release(&mut self, press_use: PressUse, castle: &Castle, point: Vec2) {
        match press_use {
            PressUse::Painting { .. } | PressUse::MovingSelection { .. } => self.editor.open_step = None,
            // A click on an archer edits the wall under that archer.
            PressUse::Archer { dragged_to: None, .. }
                if let Tool::Brush(brush) = *self.tool
                    && let Some(edit) = spot_at(castle, point).and_then(|spot| first_edit(castle, spot, brush)) =>
            {
                self.editor.edit(&mut self.commands, edit, None);
            }
            _ => {}
        }
    }

    fn cancel(&mut self, press_use: PressUse) {
        self.editor.cancel_stroke();
        match press_use {
            PressUse::Selecting { .. } | PressUse::MovingSelection { .. } => self.selection.clear(),
            PressUse::Archer { placement, dragged_to: Some(_), .. } => self.try_placement(placement),
            _ => {}
        }
    }

    fn try_placement(&mut self, placement: Placement) {
        let is_assessed =
            self.assessment.as_ref().is_some_and(|assessed| assessed.puzzle == self.editor.level().puzzle);
        if is_assessed && placement.is_complete() {
            self.choice.set_if_neq(PlacementChoice::Trial(placement));
        }
    }
}

/// The cell that is nearest to a point. The point may be off the field.
fn nearest_cell(castle: &Castle, point: Vec2) -> Cell {
    let (up, column) = ((point.y as usize).min(castle.rows() - 1), (point.x as usize).min(castle.columns() - 1));
    Cell { row: castle.rows() - 1 - up, column }
}
