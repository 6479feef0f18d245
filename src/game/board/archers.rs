//! The archers' sprites. An archer is on the wall, is on the bench, or is being dragged.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    Board, Layer, Layers,
    archer_style::ArcherStyle,
    geometry::{Spot, archer_picture, board_text, depth, picture},
    shown_battle::{BoardFrame, timing},
};
use crate::{
    game::{assets::Art, ui::INK},
    level::{ArcherId, Placement, Ties},
    store::Settings,
};

/// Where a board's archers are.
#[derive(Component, Clone, PartialEq)]
pub struct ArcherPositions {
    pub placement: Placement,
    /// The archer that is being dragged, and its position.
    pub held: Option<(ArcherId, Vec2)>,
}

impl ArcherPositions {
    pub fn new(placement: Placement) -> Self {
        Self { placement, held: None }
    }

    /// Where an archer stands when it is not being dragged.
    pub fn spot(&self, archer: ArcherId) -> Spot {
        self.placement.slots().get(archer.0).copied().flatten().map_or(Spot::Bench(archer), Spot::Wall)
    }
}

#[derive(Component)]
pub struct ArcherSprite {
    board: Entity,
    pub archer: ArcherId,
}

pub(super) fn spawn(boards: Query<(Entity, &Board, &ArcherPositions), Changed<Board>>, mut layers: Layers) {
    for (board, Board { castle, .. }, positions) in &boards {
        layers.redraw(board, Layer::Archers, |sprites| {
            for id in castle.archer_ids() {
                let archer = castle.archer(id);
                let centre = positions.spot(id).centre(castle);
                let sprite = archer_picture(castle, id, Color::WHITE, centre, depth::ARCHERS);
                let mut archer_sprite = sprites.spawn((ArcherSprite { board, archer: id }, sprite));
                // The archer's sign shows its shape and its range, and points to the side that the archer faces.
                let (ArcherStyle { color, shape }, faces_right) = (ArcherStyle::of(id), archer.ties == Ties::Right);
                let along = |x: f32| Vec2::new(if faces_right { -x } else { x }, -0.4);
                let (art, sign, transform) = picture(Art::Signpost, color, along(0.0), 0.92, 0.01);
                archer_sprite.with_child((art, Sprite { flip_x: faces_right, ..sign }, transform));
                archer_sprite.with_child(picture(shape, INK, along(0.26), 0.21, 0.02));
                // The number never gets too small to read. On small cells it is larger than the sign, so it has its own
                // background.
                archer_sprite
                    .with_child((board_text(archer.range.into(), INK, along(-0.07), 0.03), TextBackgroundColor(color)));
            }
        });
    }
}

pub(super) fn animate_archers(
    boards: Query<(&Board, &ArcherPositions, &BoardFrame)>,
    mut sprites: Query<(&ArcherSprite, &mut Transform, &mut Art)>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    for (sprite, mut transform, mut shown) in &mut sprites {
        let Ok((Board { castle, .. }, positions, frame)) = boards.get(sprite.board) else { continue };
        let held = positions.held.filter(|&(archer, _)| archer == sprite.archer).map(|(_, point)| point);
        let run = frame.report.as_ref().and_then(|tick| tick.run_by(sprite.archer));
        let standing = frame.point_of_runner(sprite.archer).unwrap_or(positions.spot(sprite.archer).centre(castle));
        let goal = held.unwrap_or(standing).extend(if held.is_some() || run.is_some() {
            depth::EFFECTS
        } else {
            depth::ARCHERS
        });
        let mut position = transform.translation.with_z(goal.z);
        position.smooth_nudge(&goal, 18.0, time.delta_secs());
        if held.is_some() || run.is_some() || settings.reduced_motion || position.distance(goal) < 0.01 {
            position = goal;
        }
        // A dashing archer leans forward.
        let lean = run.map_or(0.0, |run| if run.to > run.from { -0.35 } else { 0.35 });
        let lean = lean * (frame.now.between(0.0, timing::SHOOT) * PI).sin();
        transform.set_if_neq(Transform::from_translation(position).with_rotation(Quat::from_rotation_z(lean)));

        let shoots = frame.report.as_ref().is_some_and(|tick| tick.shot_by(sprite.archer).is_some());
        let art = Art::archer(castle.archer(sprite.archer), shoots && frame.now.0.fract() < timing::SHOOT + 0.03);
        shown.set_if_neq(art);
    }
}
