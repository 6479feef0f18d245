//! Previews of what will happen in a battle: the next tick, a dash, and when each monster reaches the wall.

use std::f32::consts::PI;

use bevy::{prelude::*, sprite::Anchor};
use itertools::Itertools;

use super::{
    archer_style::ArcherStyle,
    board_text::BoardText,
    geometry::{
        STATUS_ICON_OFFSET, board_text, boxed_text, centre_of, depth, disc_icon, dotted_line, picture, slot_centre,
    },
};
use crate::{
    battle::TickReport,
    game::{
        assets::Art,
        ui::{GOLD, GREEN, INK, MUTED, RED, SKY},
    },
    level::MonsterId,
    words::{Phrase, say},
};

/// A chain of kegs can take thousands of monsters. Only those nearest to the wall are marked.
const MOST_MARKED: usize = 200;

/// `point_of` says where a monster stands now.
pub(super) fn tick(
    sprites: &mut ChildSpawnerCommands,
    report: &TickReport,
    point_of: impl Fn(MonsterId) -> Option<Vec2>,
) {
    for shot in &report.shots {
        let (bow, target) = (slot_centre(shot.from), centre_of(shot.at));
        let (color, heading) = (ArcherStyle::of(shot.archer).color, (target - bow).normalize());
        dotted_line(sprites, bow, target, color, depth::OVER_PIECES);
        let (art, sprite, place) = picture(Art::Arrow, color, target - heading * 0.55, 0.8, depth::EFFECTS);
        sprites.spawn((art, sprite, place.with_rotation(Quat::from_rotation_z(heading.to_angle()))));
        if shot.wasted {
            disc_icon(sprites, bow + STATUS_ICON_OFFSET, Art::Cross, RED);
        }
    }
    for centre in report.killed.iter().rev().filter_map(|&monster| point_of(monster)).take(MOST_MARKED) {
        sprites.spawn(picture(Art::Ring, GOLD, centre, 1.05, depth::UNDER_PIECES));
        disc_icon(sprites, centre + Vec2::new(-0.34, 0.3), Art::Crosshair, GOLD);
    }
    for centre in report.bursts.iter().filter_map(|burst| point_of(burst.keg)).take(MOST_MARKED) {
        sprites.spawn(picture(Art::Burst, Color::WHITE.with_alpha(0.55), centre, 1.7, depth::UNDER_PIECES - 0.1));
    }
    for idle in &report.idle {
        sprites.spawn(picture(Art::Sleep, SKY, slot_centre(idle.slot) + STATUS_ICON_OFFSET, 0.3, depth::EFFECTS));
    }
    let fates =
        [(&report.breached, Art::Skull, RED), (&report.bolted, Art::Alarm, RED), (&report.home, Art::Home, GREEN)];
    for (monsters, art, color) in fates {
        for centre in monsters.iter().rev().filter_map(|&monster| point_of(monster)).take(MOST_MARKED) {
            sprites.spawn(picture(Art::Glow, color.with_alpha(0.7), centre, 1.5, depth::UNDER_PIECES));
            disc_icon(sprites, centre + 0.3, art, color);
        }
    }
}

/// Draws a dash as a curve below the wall. A higher `lane` gives a deeper curve, so that dashes do not overlap.
pub(super) fn run(sprites: &mut ChildSpawnerCommands, from: usize, to: usize, tick: usize, lane: usize) {
    let (start, end) = (slot_centre(from) - Vec2::Y * 0.95, slot_centre(to) - Vec2::Y * 0.95);
    let curve_depth = 0.3 + 0.3 * lane as f32;
    let along =
        |part: f32| start.lerp(end, (1.0 - (part * PI).cos()) / 2.0) - Vec2::Y * curve_depth * (part * PI).sin();
    let dots = (start.distance(end) / 0.14) as usize + 5;
    for dot in 0..dots {
        sprites.spawn(picture(Art::Disc, SKY, along(dot as f32 / dots as f32), 0.08, depth::OVER_PIECES));
    }
    let (art, sprite, place) = picture(Art::Pointer, SKY, end - Vec2::Y * 0.06, 0.26, depth::OVER_PIECES);
    sprites.spawn((art, Sprite { flip_y: true, ..sprite }, place));
    for (words, is_short) in long_and_short_labels(tick) {
        let tag = boxed_text(words, INK, SKY, along(0.5) - Vec2::Y * 0.1, depth::EFFECTS + 0.4);
        sprites.spawn(tag).insert(BoardText::Dash { is_short });
    }
}

fn long_and_short_labels(tick: usize) -> [(Phrase, bool); 2] {
    [(say!("tick", tick = tick + 1), false), (say!("tick-in-short", tick = tick + 1), true)]
}

/// Beside each row that has monsters, draws the last tick on which those monsters can be shot.
pub(super) fn deadlines(
    sprites: &mut ChildSpawnerCommands,
    columns: usize,
    deadlines: impl Iterator<Item = (Vec2, usize)>,
) {
    for (point, tick) in deadlines.unique_by(|&(_, tick)| tick) {
        for (words, is_short) in long_and_short_labels(tick) {
            let left = columns as f32 + if is_short { 0.02 } else { 0.15 };
            let mut deadline = sprites.spawn(board_text(words, MUTED, point.with_x(left), depth::OVER_PIECES));
            deadline.insert((Anchor::CENTER_LEFT, BoardText::Deadline { is_short }));
        }
    }
}
