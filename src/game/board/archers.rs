//! The archers' sprites, on the wall, on the bench or in the hand.

use bevy::prelude::*;

use super::{Board, Footage, Layer, Layers, Playhead, beat, geometry::*};
use crate::{
    game::{saves::Saved, theme::*},
    level::{Placement, Ties},
    store::Settings,
};

/// Where a board's archers are.
#[derive(Component, Clone, PartialEq)]
pub struct Garrison {
    pub placement: Placement,
    /// An archer that is being dragged, and the point that it is at.
    pub held: Option<(usize, Vec2)>,
}

impl Garrison {
    pub fn new(placement: Placement) -> Self {
        Self { placement, held: None }
    }

    /// Where an archer belongs, were it not being dragged.
    pub fn spot(&self, archer: usize) -> Spot {
        self.placement.slots().get(archer).copied().flatten().map_or(Spot::Bench(archer), Spot::Wall)
    }
}

#[derive(Component)]
pub(super) struct Figure {
    board: Entity,
    archer: usize,
}

pub(super) fn muster(boards: Query<(Entity, &Board, &Garrison), Changed<Board>>, mut layers: Layers) {
    for (board, Board { castle, .. }, garrison) in &boards {
        let hands_differ = castle.roster().iter().any(|archer| archer.ties == Ties::Right);
        layers.redraw(board, Layer::Archers, |sprites| {
            for (index, &archer) in castle.roster().iter().enumerate() {
                let centre = garrison.spot(index).centre(castle);
                let sprite = archer_picture(archer, Color::WHITE, centre, depth::ARCHERS);
                let mut figure = sprites.spawn((Figure { board, archer: index }, sprite));
                // A badge says the range, and where hands differ a point on it says the side.
                let side = if archer.ties == Ties::Right { 1.0 } else { -1.0 };
                let badge = Vec2::new(-0.3 * side, -0.36);
                figure.with_child(picture(Art::Disc, INK, badge, 0.36, 0.02));
                // The figure never shrinks below reading size, so on small cells it brings its own plate.
                figure.with_child((lettering(archer.range.to_string(), TEXT, badge, 0.03), TextBackgroundColor(INK)));
                if hands_differ {
                    for (color, size, z) in [(INK, 0.36, 0.01), (GOLD, 0.25, 0.015)] {
                        let (point, place) = picture(Art::Pointer, color, badge + Vec2::X * 0.28 * side, size, z);
                        figure.with_child((
                            point,
                            place.with_rotation(Quat::from_rotation_z(side * std::f32::consts::FRAC_PI_2)),
                        ));
                    }
                }
            }
        });
    }
}

pub(super) fn pose(
    boards: Query<(&Board, &Garrison, &Footage)>,
    mut figures: Query<(&Figure, &mut Transform, &mut Sprite)>,
    now: Res<Playhead>,
    time: Res<Time>,
    settings: Res<Saved<Settings>>,
) {
    for (figure, mut transform, sprite) in &mut figures {
        let Ok((Board { castle, .. }, garrison, footage)) = boards.get(figure.board) else { continue };
        let spot = garrison.spot(figure.archer);
        let held = garrison.held.filter(|&(archer, _)| archer == figure.archer).map(|(_, point)| point);
        let goal = held.map_or(spot.centre(castle).extend(depth::ARCHERS), |point| point.extend(depth::EFFECTS));
        let mut place = transform.translation.with_z(goal.z);
        place.smooth_nudge(&goal, 18.0, time.delta_secs());
        if held.is_some() || settings.reduced_motion || place.distance(goal) < 0.01 {
            place = goal;
        }
        transform.set_if_neq(Transform::from_translation(place));

        let shoots =
            matches!(spot, Spot::Wall(slot) if footage.report(*now).is_some_and(|tick| tick.shot_from(slot).is_some()));
        let art = Art::archer(castle.roster()[figure.archer], shoots && now.0.fract() < beat::LOOSE + 0.03);
        sprite.map_unchanged(|sprite| &mut sprite.image).set_if_neq(art.handle());
    }
}
