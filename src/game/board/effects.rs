//! What a tick looks like: arrows, puffs, ringing shields, sleeping archers and breaches.

use bevy::prelude::*;

use super::{Board, Footage, Layer, Layers, Playhead, beat, geometry::*};
use crate::{battle::Shot, game::theme::*};

pub(super) fn draw(boards: Query<(Entity, &Board, Ref<Footage>)>, now: Res<Playhead>, mut layers: Layers) {
    for (entity, Board { castle, .. }, footage) in
        boards.iter().filter(|(.., footage)| now.is_changed() || footage.is_changed())
    {
        layers.redraw(entity, Layer::Effects, |sprites| {
            let Some(report) = footage.report(*now) else { return };
            let place_of = |monster| cell_centre(castle, monster) + Playhead(now.0.floor()).march();
            for shot in &report.shots {
                arrow(sprites, shot, place_of(shot.target), *now);
            }
            let drowsiness = now.between(0.0, beat::LOOSE) - now.between(beat::BREACH, 1.0);
            for &slot in &report.idle {
                sprites.spawn(picture(
                    Art::Sleep,
                    SKY.with_alpha(drowsiness),
                    post(slot) + Vec2::new(0.36, 0.4),
                    0.3,
                    depth::EFFECTS,
                ));
            }
            if now.0.fract() >= beat::LAND {
                let age = now.between(beat::LAND, 0.9);
                let (swell, fade) = (EaseFunction::CubicOut.sample_clamped(age), 1.0 - age * age);
                for &monster in &report.killed {
                    let centre = place_of(monster) + Vec2::Y * 0.15 * age;
                    sprites.spawn(picture(
                        Art::Puff,
                        Color::WHITE.with_alpha(fade),
                        centre,
                        0.6 + 0.55 * swell,
                        depth::EFFECTS,
                    ));
                }
                for shot in report.shots.iter().filter(|shot| !report.killed.contains(&shot.target)) {
                    sprites.spawn(picture(
                        Art::Ring,
                        SKY.with_alpha(fade),
                        place_of(shot.target),
                        0.7 + 0.5 * swell,
                        depth::EFFECTS,
                    ));
                }
            }
            let blaze = (now.between(beat::STEP, 1.0) * std::f32::consts::PI).sin();
            for monster in report.breached.iter().filter(|_| blaze > 0.0) {
                sprites.spawn(picture(
                    Art::Glow,
                    RED.with_alpha(blaze),
                    post(monster.column),
                    2.2,
                    depth::UNDER_PIECES,
                ));
                sprites.spawn(picture(
                    Art::Skull,
                    RED.with_alpha(blaze),
                    post(monster.column) - Vec2::Y * 1.2,
                    0.45,
                    depth::EFFECTS,
                ));
            }
        });
    }
}

/// A wasted arrow flies with a cross on it, and then tumbles off its target.
fn arrow(sprites: &mut ChildSpawnerCommands, shot: &Shot, target: Vec2, now: Playhead) {
    let (bow, flown, fallen) = (post(shot.from), now.between(beat::LOOSE, beat::LAND), now.between(beat::LAND, 0.95));
    if flown == 0.0 || flown == 1.0 && !shot.wasted {
        return;
    }
    let heading = (target - bow).normalize();
    let tumble = Vec2::new(-heading.x.signum() * 0.4, 0.7 - 1.3 * fallen) * fallen;
    let centre = bow.lerp(target - heading * 0.35, flown) + tumble;
    let color = if shot.wasted { RED } else { Color::WHITE }.with_alpha(1.0 - fallen * fallen);
    let (sprite, place) = picture(Art::Arrow, color, centre, 0.8, depth::EFFECTS + 0.1);
    sprites.spawn((sprite, place.with_rotation(Quat::from_rotation_z(heading.to_angle() + 6.0 * fallen))));
    if shot.wasted {
        sprites.spawn(picture(
            Art::Disc,
            INK.with_alpha(color.alpha()),
            centre - heading * 0.12,
            0.3,
            depth::EFFECTS + 0.2,
        ));
        sprites.spawn(picture(Art::Cross, color, centre - heading * 0.12, 0.19, depth::EFFECTS + 0.3));
    }
    if flown < 1.0 {
        dotted(bow, centre, color.with_alpha(0.6), depth::OVER_PIECES).for_each(|dot| _ = sprites.spawn(dot));
    }
}
