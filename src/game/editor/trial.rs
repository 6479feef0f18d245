//! Dragging an archer along the editor's wall, to see what that placement scores.

use bevy::prelude::*;

use super::{
    Editor, MakeEdit, canvas::BoardTools, painting::first_edit, study::Viewing, toolbar::Tool, verdict::Assessment,
};
use crate::{
    game::{
        board::{Board, BoardPointer, DRAG_THRESHOLD, Garrison, Gesture, Spot, spot_at},
        flow::Screen,
    },
    level::{ArcherId, Placement},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(OnEnter(Screen::Editor), |mut held: ResMut<Held>| held.0 = None);
    app.add_systems(Update, drag.in_set(BoardTools));
}

#[derive(Resource, Default)]
pub(super) struct Held(Option<Hold>);

struct Hold {
    archer: ArcherId,
    /// Each slot is tried from this, so that archers who were passed on the way stay where they were.
    start: Placement,
    pressed_at: Vec2,
    dragged_to: Option<Vec2>,
}

impl Held {
    pub fn dragged(&self) -> Option<(ArcherId, Vec2)> {
        self.0.as_ref().and_then(|hold| Some((hold.archer, hold.dragged_to?)))
    }
}

fn drag(
    mut commands: Commands,
    mut pointer: MessageReader<BoardPointer>,
    (mut held, mut viewing): (ResMut<Held>, ResMut<Viewing>),
    (editor, assessment, tool): (Res<Editor>, Option<Res<Assessment>>, Res<Tool>),
    board: Single<(&Board, &Garrison)>,
) {
    let (Board { castle, .. }, Garrison { placement, .. }) = *board;
    let is_assessed = assessment.is_some_and(|assessment| assessment.puzzle == editor.level().puzzle);
    for &BoardPointer { gesture, point, .. } in pointer.read() {
        match (gesture, spot_at(castle, point), &mut held.0) {
            (Gesture::Press, Some(Spot::Wall(slot)), _) if let Some(archer) = placement.archer_at(slot) => {
                held.0 = Some(Hold { archer, start: placement.clone(), pressed_at: point, dragged_to: None });
            }
            (Gesture::Drag(_), _, Some(hold))
                if hold.dragged_to.is_some() || point.distance(hold.pressed_at) > DRAG_THRESHOLD =>
            {
                hold.dragged_to = Some(point);
                let slot = (point.x as usize).min(castle.columns() - 1);
                let tried = Placement::fitting(castle, hold.start.with(hold.archer, Some(slot)).slots());
                if is_assessed && tried.is_complete() {
                    viewing.set_if_neq(Viewing::Trial(tried));
                }
            }
            (Gesture::Cancel, _, Some(hold)) => {
                if is_assessed && hold.dragged_to.is_some() {
                    *viewing = Viewing::Trial(hold.start.clone());
                }
                held.0 = None;
            }
            (Gesture::Release, spot, Some(hold)) => {
                if let (None, Some(spot), Tool::Brush(brush)) = (hold.dragged_to, spot, *tool)
                    && let Some(edit) = first_edit(castle, spot, brush)
                {
                    commands.trigger(MakeEdit(edit));
                }
                held.0 = None;
            }
            _ => {}
        }
    }
}
