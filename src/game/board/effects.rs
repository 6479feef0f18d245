//! What a tick looks like: dust, arrows, puffs, ringing shields, sleeping archers and breaches.

use std::f32::consts::PI;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Layer, Layers,
    archer_style::ArcherStyle,
    geometry::{TO_SIGN, centre_of, depth, dotted, picture, post},
    shown_battle::{BoardFrame, Playhead, beat, point_on_run},
};
use crate::{
    battle::{Run, Shot, TickReport},
    game::{
        assets::Art,
        ui::{INK, RED, SKY},
    },
};

pub(super) fn draw(boards: Query<(Entity, &BoardFrame), Changed<BoardFrame>>, mut layers: Layers) {
    for (board, frame) in boards {
        layers.redraw(board, Layer::Effects, |sprites| {
            if let Some(report) = &frame.report {
                tick(sprites, report, frame.now);
            }
        });
    }
}

fn tick(sprites: &mut ChildSpawnerCommands, report: &TickReport, now: Playhead) {
    if let Some(run) = report.run {
        dust(sprites, run, now);
    }
    for shot in &report.shots {
        arrow(sprites, shot, now);
    }
    let drowsy = SKY.with_alpha(now.between(0.0, beat::LOOSE) - now.between(beat::BREACH, 1.0));
    for idle in &report.idle {
        sprites.spawn(picture(Art::Sleep, drowsy, post(idle.slot) + TO_SIGN, 0.3, depth::EFFECTS));
    }
    if now.0.fract() >= beat::LAND {
        let age = now.between(beat::LAND, 0.9);
        let (swell, fade) = (EaseFunction::CubicOut.sample_clamped(age), 1.0 - age * age);
        for shot in report.shots.iter().unique_by(|shot| shot.target) {
            let (art, color, rise, size) = match report.killed.contains(&shot.target) {
                true => (Art::Puff, Color::WHITE, 0.15 * age, 0.6 + 0.55 * swell),
                false => (Art::Ring, SKY, 0.0, 0.7 + 0.5 * swell),
            };
            sprites.spawn(picture(
                art,
                color.with_alpha(fade),
                centre_of(shot.at) + Vec2::Y * rise,
                size,
                depth::EFFECTS,
            ));
        }
    }
    if now.0.fract() > beat::STEP {
        let blaze = RED.with_alpha((now.between(beat::STEP, 1.0) * PI).sin());
        for gap in report.breached.iter().filter_map(|&monster| report.step_of(monster)) {
            let wall = post(gap.column.into());
            sprites.spawn(picture(Art::Glow, blaze, wall, 2.2, depth::UNDER_PIECES));
            sprites.spawn(picture(Art::Skull, blaze, wall - Vec2::Y * 1.2, 0.45, depth::EFFECTS));
        }
    }
}

/// A runner's trail. It lingers until the step, so that a still of the tick shows the dash.
fn dust(sprites: &mut ChildSpawnerCommands, run: Run, now: Playhead) {
    let puffs = 2 * run.from.abs_diff(run.to) + 1;
    for part in (0..puffs).map(|puff| puff as f32 / puffs as f32) {
        let age = now.between(part * beat::LOOSE, beat::BREACH);
        if age > 0.0 {
            let centre = point_on_run(run, part).with_y(post(run.from).y - 0.3 + 0.25 * age);
            sprites.spawn(picture(
                Art::Puff,
                SKY.with_alpha(1.0 - age * age),
                centre,
                0.25 + 0.3 * age,
                depth::OVER_PIECES,
            ));
        }
    }
    let sign = SKY.with_alpha(now.between(beat::LOOSE, beat::LOOSE + 0.05) - now.between(beat::BREACH, 1.0));
    sprites.spawn(picture(Art::Boot, sign, post(run.to) + TO_SIGN, 0.34, depth::EFFECTS + 0.1));
}

/// A wasted arrow flies with a cross on it, and then tumbles off its target.
fn arrow(sprites: &mut ChildSpawnerCommands, shot: &Shot, now: Playhead) {
    let (bow, target) = (post(shot.from), centre_of(shot.at));
    let (flown, fallen) = (now.between(beat::LOOSE, beat::LAND), now.between(beat::LAND, 0.95));
    if flown == 0.0 || flown == 1.0 && !shot.wasted {
        return;
    }
    let heading = (target - bow).normalize();
    let tumble = Vec2::new(-heading.x.signum() * 0.4, 0.7 - 1.3 * fallen) * fallen;
    let centre = bow.lerp(target - heading * 0.35, flown) + tumble;
    let color = ArcherStyle::of(shot.archer).color.with_alpha(1.0 - fallen * fallen);
    let (art, sprite, place) = picture(Art::Arrow, color, centre, 0.8, depth::EFFECTS + 0.1);
    sprites.spawn((art, sprite, place.with_rotation(Quat::from_rotation_z(heading.to_angle() + 6.0 * fallen))));
    if shot.wasted {
        let badge = centre - heading * 0.12;
        sprites.spawn(picture(Art::Disc, INK.with_alpha(color.alpha()), badge, 0.3, depth::EFFECTS + 0.2));
        sprites.spawn(picture(Art::Cross, RED.with_alpha(color.alpha()), badge, 0.19, depth::EFFECTS + 0.3));
    }
    if flown < 1.0 {
        dotted(sprites, bow, centre, color.with_alpha(0.6), depth::OVER_PIECES);
    }
}
