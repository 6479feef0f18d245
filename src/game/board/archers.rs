//! The archers' sprites, on the wall, on the bench or in the hand.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    Board, Layer, Layers,
    archer_style::ArcherStyle,
    geometry::{Spot, archer_picture, depth, lettering, picture},
    shown_battle::{BoardFrame, beat},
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
    /// An archer that is being dragged, and the point that it is at.
    pub held: Option<(ArcherId, Vec2)>,
}

impl ArcherPositions {
    pub fn new(placement: Placement) -> Self {
        Self { placement, held: None }
    }

    /// Where an archer belongs, were it not being dragged.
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
                let mut figure = sprites.spawn((ArcherSprite { board, archer: id }, sprite));
                // A signpost bears its mark and its range, and points the way that it leans.
                let (ArcherStyle { color, mark }, leans_right) = (ArcherStyle::of(id), archer.ties == Ties::Right);
                let along = |x: f32| Vec2::new(if leans_right { -x } else { x }, -0.4);
                let (art, sign, place) = picture(Art::Signpost, color, along(0.0), 0.92, 0.01);
                figure.with_child((art, Sprite { flip_x: leans_right, ..sign }, place));
                figure.with_child(picture(mark, INK, along(0.26), 0.21, 0.02));
                // The figure never shrinks below reading size, so on small cells it brings its own plate.
                figure
                    .with_child((lettering(archer.range.into(), INK, along(-0.07), 0.03), TextBackgroundColor(color)));
            }
        });
    }
}

pub(super) fn pose(
    boards: Query<(&Board, &ArcherPositions, &BoardFrame)>,
    mut figures: Query<(&ArcherSprite, &mut Transform, &mut Art)>,
    time: Res<Time>,
    settings: Res<Settings>,
) {
    for (figure, mut transform, mut shown) in &mut figures {
        let Ok((Board { castle, .. }, positions, frame)) = boards.get(figure.board) else { continue };
        let held = positions.held.filter(|&(archer, _)| archer == figure.archer).map(|(_, point)| point);
        let run = frame.report.as_ref().and_then(|tick| tick.run_by(figure.archer));
        let post = frame.point_of_runner(figure.archer).unwrap_or(positions.spot(figure.archer).centre(castle));
        let goal =
            held.unwrap_or(post).extend(if held.is_some() || run.is_some() { depth::EFFECTS } else { depth::ARCHERS });
        let mut place = transform.translation.with_z(goal.z);
        place.smooth_nudge(&goal, 18.0, time.delta_secs());
        if held.is_some() || run.is_some() || settings.reduced_motion || place.distance(goal) < 0.01 {
            place = goal;
        }
        // A runner leans into its run.
        let lean = run.map_or(0.0, |run| if run.to > run.from { -0.35 } else { 0.35 });
        let lean = lean * (frame.now.between(0.0, beat::LOOSE) * PI).sin();
        transform.set_if_neq(Transform::from_translation(place).with_rotation(Quat::from_rotation_z(lean)));

        let shoots = frame.report.as_ref().is_some_and(|tick| tick.shot_by(figure.archer).is_some());
        let art = Art::archer(castle.archer(figure.archer), shoots && frame.now.0.fract() < beat::LOOSE + 0.03);
        shown.set_if_neq(art);
    }
}
