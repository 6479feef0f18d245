//! The pictures of kegs: the cells that a keg would take, and the fire when it bursts.

use std::f32::consts::TAU;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    geometry::{centre_of, depth, picture, rectangle},
    shown_battle::{BoardFrame, timing},
};
use crate::{
    battle::TickReport,
    game::{assets::Art, ui::FIRE},
    level::Castle,
};

/// On a huge level, more kegs would be slow to draw.
const MOST_DRAWN: usize = 48;
const SPLINTERS: usize = 10;
const WOOD: Color = Color::srgb_u8(0xa6, 0x3a, 0x2c);

/// Shades the cells around each keg, and draws a broken line around them.
pub(super) fn areas(sprites: &mut ChildSpawnerCommands, castle: &Castle, frame: &BoardFrame) {
    let field = Rect::new(0.0, 0.0, castle.columns() as f32, castle.rows() as f32);
    let kegs = castle.horde().filter(|&keg| castle.is_keg(keg)).filter_map(|keg| frame.point_of(keg));
    for centre in kegs.tail(MOST_DRAWN) {
        let area = Rect::from_center_size(centre, Vec2::splat(3.0)).intersect(field).inflate(-0.07);
        sprites.spawn(rectangle(FIRE.with_alpha(0.1), area, depth::REACH - 0.2));
        let corners = [area.min, area.min.with_x(area.max.x), area.max, area.max.with_x(area.min.x)];
        for (from, to) in corners.into_iter().circular_tuple_windows() {
            let parts = 2.0 * (2.0 * from.distance(to)).round() + 1.0;
            for part in (0..parts as u8).step_by(2).map(f32::from) {
                let line = Rect::from_corners(from.lerp(to, part / parts), from.lerp(to, (part + 1.0) / parts));
                sprites.spawn(rectangle(FIRE, line.inflate(0.015), depth::REACH - 0.1));
            }
        }
    }
}

/// The bursts of a tick, each at the time of its wave.
pub(super) fn draw(sprites: &mut ChildSpawnerCommands, frame: &BoardFrame, report: &TickReport) {
    let age_of = |wave: usize| {
        let [start, end] = [0.0, timing::WAVES_IN_A_BURST].map(|later| timing::of_wave(report, wave as f32 + later));
        (start..end).contains(&frame.now.0.fract()).then(|| frame.now.between(start, end))
    };
    for (burst, age) in report.bursts.iter().filter_map(|burst| Some((burst, age_of(burst.wave)?))).take(MOST_DRAWN) {
        let centre = centre_of(burst.at);
        fire(sprites, centre, age, burst.wave as f32);
        // The monsters that the fire has caught are blown away from the keg.
        for &monster in burst.caught.iter().filter(|&it| report.killed.binary_search(it).is_ok()) {
            let Some(start) = frame.point_at_start_of_tick(monster).filter(|_| frame.point_of(monster).is_none())
            else {
                continue;
            };
            let smoke = Color::srgb(0.8, 0.75, 0.8).with_alpha(1.0 - age * age);
            sprites.spawn(picture(
                Art::Puff,
                smoke,
                centre.lerp(start, 1.0 + 0.35 * age),
                0.5 + 0.6 * age,
                depth::EFFECTS,
            ));
        }
    }
}

/// `age` goes from 0 to 1. `turn` makes the bursts of a chain look different.
fn fire(sprites: &mut ChildSpawnerCommands, centre: Vec2, age: f32, turn: f32) {
    let growth = EaseFunction::QuinticOut.sample_clamped(age);
    let fade = 1.0 - EaseFunction::CubicIn.sample_clamped(age);
    let turned = |(art, sprite, place): (Art, Sprite, Transform), angle| {
        (art, sprite, place.with_rotation(Quat::from_rotation_z(angle)))
    };
    sprites.spawn(picture(Art::Glow, FIRE.with_alpha(0.9 * (1.0 - age)), centre, 5.5, depth::UNDER_PIECES));
    let shock = Color::WHITE.with_alpha(0.7 * (1.0 - growth));
    sprites.spawn(picture(Art::Ring, shock, centre, 1.0 + 3.4 * growth, depth::EFFECTS + 0.2));
    // The fire fills the nine cells, and then shrinks.
    let size = 0.8 + 2.9 * growth * fade.sqrt();
    let flame = picture(Art::Burst, Color::WHITE.with_alpha(fade), centre, size, depth::EFFECTS + 0.3 + 0.001 * turn);
    sprites.spawn(turned(flame, 0.4 * turn + 0.25 * age));
    for splinter in (0..SPLINTERS).map(|number| number as f32) {
        let angle = turn + TAU * splinter / SPLINTERS as f32;
        let flown = Vec2::from_angle(angle) * (1.7 + 0.25 * (splinter % 3.0)) * age.sqrt() - Vec2::Y * 0.4 * age * age;
        let area = Rect::from_center_size(centre + flown, Vec2::new(0.26, 0.09));
        let (sprite, place) = rectangle(WOOD.with_alpha(fade), area, depth::EFFECTS + 0.7);
        sprites.spawn((sprite, place.with_rotation(Quat::from_rotation_z(angle + 9.0 * age))));
    }
}
