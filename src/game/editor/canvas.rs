//! The board that a castle level is painted on.

use std::sync::Arc;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Editor, MakeEdit, UndoStep, is_draft_changed,
    verdict::{Assessment, Suggestions},
};
use crate::{
    design::{CastleFigures, Edit, Figures},
    game::{
        board::{Board, BoardPointer, Emphasis, Garrison, Gesture, Landscape, Mark, Marks, Pane, Spot, View, spot_at},
        flow::{GameSystems, Screen},
        input::BoardAction,
        ui::SKY,
    },
    level::{Castle, Cell, Placement, Plan, Slot, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Brush(Tile::PLAIN_MONSTER)).init_resource::<Pen>();
    app.add_systems(OnEnter(Screen::Editor), |mut pen: ResMut<Pen>| *pen = Pen::default());
    app.add_systems(Update, (use_pointer, use_keys).chain().run_if(in_state(Screen::Editor)).in_set(GameSystems::Act));
    let showing = (show_board.run_if(is_draft_changed), annotate.run_if(in_state(Screen::Editor)));
    app.add_systems(Update, showing.chain().in_set(GameSystems::Describe));
}

/// What is painted.
#[derive(Resource)]
pub(super) struct Brush(pub Tile);

#[derive(Resource, Default)]
struct Pen {
    /// The wall is the row below the last.
    cursor: Option<Cell>,
    /// The edit that the stroke began with, which it repeats, and the point that it has reached.
    stroke: Option<(Edit, Vec2)>,
}

/// What a press does: it paints, or undoes what is already painted there.
fn first_edit(castle: &Castle, spot: Spot, brush: Tile) -> Option<Edit> {
    match spot {
        Spot::Field(cell) => {
            Some(Edit::Paint { cell, tile: if castle.tile(cell) == brush { Tile::Empty } else { brush } })
        }
        Spot::Wall(column) if castle.is_open(column) => Some(Edit::Wall { column, slot: Slot::Broken }),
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

fn spot_of(castle: &Castle, cursor: Cell) -> Spot {
    let column = cursor.column.min(castle.columns() - 1);
    if cursor.row < castle.rows() { Spot::Field(Cell { column, ..cursor }) } else { Spot::Wall(column) }
}

fn place_of(edit: Edit) -> Option<Spot> {
    match edit {
        Edit::Paint { cell, .. } => Some(Spot::Field(cell)),
        Edit::Wall { column, .. } => Some(Spot::Wall(column)),
        _ => None,
    }
}

fn use_pointer(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (mut editor, mut pen, mut view): (ResMut<Editor>, ResMut<Pen>, ResMut<View>),
    (brush, board, suggestions): (Res<Brush>, Single<&Board>, Option<Res<Suggestions>>),
) {
    let castle = &*board.castle;
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        let spot = spot_at(castle, point);
        pen.cursor = match spot.filter(|_| gesture != Gesture::Leave) {
            Some(Spot::Field(cell)) => Some(cell),
            Some(Spot::Wall(column)) => Some(Cell { row: castle.rows(), column }),
            _ => None,
        };
        match (gesture, pen.stroke) {
            (Gesture::Press, _) => {
                let mut suggested = suggestions.iter().flat_map(|found| &found.0).map(|suggestion| suggestion.edit);
                let edit_at =
                    |spot| suggested.find(|&edit| place_of(edit) == Some(spot)).or(first_edit(castle, spot, brush.0));
                pen.stroke = spot.and_then(edit_at).map(|edit| (edit, point));
                if let Some((edit, _)) = pen.stroke {
                    editor.edit(&mut commands, edit, Some(UndoStep::Stroke));
                }
            }
            (Gesture::Drag(_), Some((edit, from))) => {
                // A quick stroke crosses several cells between two events.
                let samples = (from.distance(point) * 3.0).ceil().clamp(1.0, 1000.0) as usize;
                let spots =
                    (1..=samples).filter_map(|step| spot_at(castle, from.lerp(point, step as f32 / samples as f32)));
                for edit in spots.dedup().filter_map(|spot| repeated(edit, spot)) {
                    editor.edit(&mut commands, edit, Some(UndoStep::Stroke));
                }
                pen.stroke = Some((edit, point));
            }
            (Gesture::Drag(by), None) => view.drag(by),
            (Gesture::Release, Some(_)) => (pen.stroke, editor.open_step) = (None, None),
            _ => {}
        }
    }
}

fn use_keys(
    mut commands: Commands,
    mut actions: MessageReader<BoardAction>,
    (mut pen, mut view): (ResMut<Pen>, ResMut<View>),
    (brush, board): (Res<Brush>, Single<&Board>),
) {
    let castle = &*board.castle;
    for &action in actions.read() {
        match (action, pen.cursor) {
            (BoardAction::MoveCursor(direction), cursor) => {
                let step = direction.step();
                let moved = cursor.map_or(Cell { row: castle.rows() - 1, column: 0 }, |cursor| Cell {
                    row: cursor.row.saturating_add_signed(-step.y as isize).min(castle.rows()),
                    column: cursor.column.saturating_add_signed(step.x as isize).min(castle.columns() - 1),
                });
                pen.cursor = Some(moved);
                view.reveal(spot_of(castle, moved).centre(castle));
            }
            (BoardAction::Confirm | BoardAction::Toggle | BoardAction::Clear, Some(cursor)) => {
                let tile = if action == BoardAction::Clear { Tile::Empty } else { brush.0 };
                if let Some(edit) = first_edit(castle, spot_of(castle, cursor), tile) {
                    commands.trigger(MakeEdit(edit));
                }
            }
            _ => {}
        }
    }
}

fn show_board(mut commands: Commands, editor: Res<Editor>, mut boards: Query<(Entity, &mut Board)>) {
    match (editor.level().puzzle.as_castle(), boards.single_mut()) {
        (Some(castle), Ok((_, mut board))) if *board.castle != *castle => board.castle = Arc::new(castle.clone()),
        (Some(castle), Err(_)) => {
            let landscape = Landscape::named(&editor.level().name);
            let board = Board { castle: Arc::new(castle.clone()), landscape, pane: Pane::Whole };
            commands.spawn((board, Garrison::new(Placement::empty(castle)), DespawnOnExit(Screen::Editor)));
        }
        (None, Ok((board, _))) => commands.entity(board).despawn(),
        _ => {}
    }
}

/// The optimum stands on the wall, and each suggestion has its number.
fn annotate(
    board: Single<(&Board, &mut Garrison, &mut Marks)>,
    pen: Res<Pen>,
    assessment: Option<Res<Assessment>>,
    suggestions: Option<Res<Suggestions>>,
) {
    let (Board { castle, .. }, mut garrison, mut marks) = board.into_inner();
    let plan = match assessment.as_ref().map(|assessment| &assessment.verdict.figures) {
        Some(Figures::Castle(CastleFigures { solution, .. })) => {
            Plan::fitting(castle, solution.plan.placement.slots(), solution.plan.dashes())
        }
        _ => Placement::empty(castle).into(),
    };
    let mut wanted: Vec<Mark> = Mark::reaches(&plan.placement, Emphasis::Plain).chain(Mark::runs(&plan)).collect();
    wanted.extend(pen.cursor.map(|cursor| Mark::Cursor(spot_of(castle, cursor))));
    for (suggestion, number) in suggestions.iter().flat_map(|found| &found.0).zip(1_u8..) {
        if let Some(spot) = place_of(suggestion.edit) {
            wanted.extend([Mark::Ring(spot, SKY), Mark::Tag(spot, number.into(), SKY)]);
        }
    }
    garrison.set_if_neq(Garrison::new(plan.placement));
    marks.set_if_neq(Marks(wanted));
}
