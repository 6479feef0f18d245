//! The animations of a tick: dust, arrows, kills, hits on shields, idle archers, sheep and breaches.

use std::f32::consts::PI;

use bevy::prelude::*;
use itertools::Itertools;

use super::{
    Layer, Layers,
    archer_style::ArcherStyle,
    bursts,
    geometry::{STATUS_ICON_OFFSET, centre_of, depth, dotted_line, picture, slot_centre},
    shown_battle::{BoardFrame, Playhead, point_on_run, timing},
};
use crate::{
    battle::{Run, Shot, TickReport},
    game::{
        assets::Art,
        ui::{GREEN, INK, RED, SKY},
    },
};

/// On a huge level, more running sheep would be slow to draw.
const MOST_SHEEP_DRAWN: usize = 100;

pub(super) fn draw(boards: Query<(Entity, &BoardFrame), Changed<BoardFrame>>, mut layers: Layers) {
    for (board, frame) in boards {
        layers.redraw(board, Layer::Effects, |sprites| {
            if let Some(report) = &frame.report {
                draw_tick(sprites, report, frame.now);
                bursts::draw(sprites, frame, report);
                bolting_sheep(sprites, frame, report);
            }
        });
    }
}

fn draw_tick(sprites: &mut ChildSpawnerCommands, report: &TickReport, now: Playhead) {
    if let Some(run) = report.run {
        dust(sprites, run, now);
    }
    for shot in &report.shots {
        arrow(sprites, shot, now);
    }
    let sleep_color = SKY.with_alpha(now.between(0.0, timing::SHOOT) - now.between(timing::BREACH, 1.0));
    for idle in &report.idle {
        sprites.spawn(picture(
            Art::Sleep,
            sleep_color,
            slot_centre(idle.slot) + STATUS_ICON_OFFSET,
            0.3,
            depth::EFFECTS,
        ));
    }
    if now.0.fract() >= timing::LAND {
        let age = now.between(timing::LAND, 0.9);
        let (growth, fade) = (EaseFunction::CubicOut.sample_clamped(age), 1.0 - age * age);
        // Sheep and kegs have their own pictures.
        let is_sheep_or_keg =
            |target| report.bolted.contains(&target) || report.bursts.iter().any(|it| it.keg == target);
        for shot in report.shots.iter().unique_by(|shot| shot.target).filter(|shot| !is_sheep_or_keg(shot.target)) {
            let (art, color, rise, size) = match report.killers(shot.target).next().is_some() {
                true => (Art::Puff, Color::WHITE, 0.15 * age, 0.6 + 0.55 * growth),
                false => (Art::Ring, SKY, 0.0, 0.7 + 0.5 * growth),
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
    if now.0.fract() > timing::STEP {
        let opacity = (now.between(timing::STEP, 1.0) * PI).sin();
        for (arrivals, art, color) in [(&report.breached, Art::Skull, RED), (&report.home, Art::Home, GREEN)] {
            for step in arrivals.iter().filter_map(|&monster| report.step_of(monster)) {
                let (wall, color) = (slot_centre(step.column.into()), color.with_alpha(opacity));
                sprites.spawn(picture(Art::Glow, color, wall, 2.2, depth::UNDER_PIECES));
                sprites.spawn(picture(art, color, wall - Vec2::Y * 1.2, 0.45, depth::EFFECTS));
            }
        }
    }
}

/// A sheep is never hurt. It turns away from the arrow or the keg, and runs off in leaps.
fn bolting_sheep(sprites: &mut ChildSpawnerCommands, frame: &BoardFrame, report: &TickReport) {
    for &sheep in report.bolted.iter().take(MOST_SHEEP_DRAWN).filter(|&&sheep| frame.point_of(sheep).is_none()) {
        let Some((start, scared_at)) = frame.point_at_start_of_tick(sheep).zip(frame.taken_at(sheep)) else { continue };
        let burst = report.burst_that_caught(sheep).map(|burst| usize::from(burst.at.column));
        let scared_from = burst.or(report.shooters(sheep).first().copied());
        let runs_right = scared_from.is_some_and(|column| column < sheep.start().column);
        let age = frame.now.between(scared_at, 1.0);
        let leap = 0.25 * (3.0 * PI * age).sin().abs();
        let centre = start + Vec2::new(if runs_right { 2.2 } else { -2.2 } * age, 0.5 * age + leap);
        let color = Color::WHITE.with_alpha(1.0 - frame.now.between(timing::BREACH, 1.0));
        let (art, sprite, place) = picture(Art::BoltingSheep, color, centre, 0.95, depth::EFFECTS + 0.8);
        sprites.spawn((art, Sprite { flip_x: runs_right, ..sprite }, place));
    }
}

/// The trail of a dashing archer. The dust stays until the monsters step, so that a still picture of the tick shows the
/// dash.
fn dust(sprites: &mut ChildSpawnerCommands, run: Run, now: Playhead) {
    let puffs = 2 * run.from.abs_diff(run.to) + 1;
    for part in (0..puffs).map(|puff| puff as f32 / puffs as f32) {
        let age = now.between(part * timing::SHOOT, timing::BREACH);
        if age > 0.0 {
            let centre = point_on_run(run, part).with_y(slot_centre(run.from).y - 0.3 + 0.25 * age);
            sprites.spawn(picture(
                Art::Puff,
                SKY.with_alpha(1.0 - age * age),
                centre,
                0.25 + 0.3 * age,
                depth::OVER_PIECES,
            ));
        }
    }
    let boot_color =
        SKY.with_alpha(now.between(timing::SHOOT, timing::SHOOT + 0.05) - now.between(timing::BREACH, 1.0));
    sprites.spawn(picture(Art::Boot, boot_color, slot_centre(run.to) + STATUS_ICON_OFFSET, 0.34, depth::EFFECTS + 0.1));
}

/// A wasted arrow flies with a cross on it, and then falls off its target.
fn arrow(sprites: &mut ChildSpawnerCommands, shot: &Shot, now: Playhead) {
    let (bow, target) = (slot_centre(shot.from), centre_of(shot.at));
    let (flown, fallen) = (now.between(timing::SHOOT, timing::LAND), now.between(timing::LAND, 0.95));
    if flown == 0.0 || flown == 1.0 && !shot.wasted {
        return;
    }
    let heading = (target - bow).normalize();
    let fall = Vec2::new(-heading.x.signum() * 0.4, 0.7 - 1.3 * fallen) * fallen;
    let centre = bow.lerp(target - heading * 0.35, flown) + fall;
    let color = ArcherStyle::of(shot.archer).color.with_alpha(1.0 - fallen * fallen);
    let (art, sprite, place) = picture(Art::Arrow, color, centre, 0.8, depth::EFFECTS + 0.1);
    sprites.spawn((art, sprite, place.with_rotation(Quat::from_rotation_z(heading.to_angle() + 6.0 * fallen))));
    if shot.wasted {
        let cross_centre = centre - heading * 0.12;
        sprites.spawn(picture(Art::Disc, INK.with_alpha(color.alpha()), cross_centre, 0.3, depth::EFFECTS + 0.2));
        sprites.spawn(picture(Art::Cross, RED.with_alpha(color.alpha()), cross_centre, 0.19, depth::EFFECTS + 0.3));
    }
    if flown < 1.0 {
        dotted_line(sprites, bow, centre, color.with_alpha(0.6), depth::OVER_PIECES);
    }
}
