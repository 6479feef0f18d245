//! An archer's reach: the outline, and the order in which the archer looks for a target.

use bevy::{platform::collections::HashSet, prelude::*};
use itertools::Itertools;

use super::{
    archer_style::ArcherStyle,
    geometry::{board_text, centre_of, depth, rectangle},
    shown_battle::BoardFrame,
};
use crate::{
    game::ui::INK,
    level::{ArcherId, Castle, FieldPosition},
};

/// Nobody would read more numbers than this.
const MOST_NUMBERED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Faint,
    Plain,
    Bold,
}

/// Each archer's line lies a little further inside the cells than the previous archer's, so that the lines do not cover
/// each other. The distances repeat after five archers.
pub(super) fn outline(
    sprites: &mut ChildSpawnerCommands,
    castle: &Castle,
    id: ArcherId,
    slot: usize,
    emphasis: Emphasis,
) {
    let (line, edge, fill) = match emphasis {
        Emphasis::Faint => (0.012, 0.18, 0.0),
        Emphasis::Plain => (0.021, 0.75, 0.025),
        Emphasis::Bold => (0.028, 1.0, 0.09),
    };
    let (color, inset) = (ArcherStyle::of(id).color, 0.03 + 0.05 * (id.0 % 5) as f32);
    let rows_reached_in = |column: usize| {
        let rows = (1..=castle.rows() as u16).map(|rows_to_wall| FieldPosition { rows_to_wall, column: column as u16 });
        rows.filter(|&at| column < castle.columns() && castle.archer(id).reaches(slot, at)).count() as f32
    };
    let (mut corners, mut before) = (Vec::new(), 0.0);
    for column in 0..=castle.columns() {
        let (left, top) = (column as f32, rows_reached_in(column));
        if top > 0.0 {
            sprites.spawn(rectangle(color.with_alpha(fill), Rect::new(left, 0.0, left + 1.0, top), depth::REACH));
        }
        if top != before {
            let x = if top > before { left + inset } else { left - inset };
            corners.extend([before, top].map(|y| Vec2::new(x, (y - inset).max(0.0))));
        }
        before = top;
    }
    for (from, to) in corners.into_iter().tuple_windows() {
        sprites.spawn(rectangle(
            color.with_alpha(edge),
            Rect::from_corners(from, to).inflate(line),
            depth::REACH + 0.1,
        ));
    }
}

/// Numbers the cells in reach. The archer shoots the monster on the lowest number.
pub(super) fn target_order(
    sprites: &mut ChildSpawnerCommands,
    castle: &Castle,
    frame: &BoardFrame,
    id: ArcherId,
    slot: usize,
) {
    let archer = castle.archer(id);
    let cells = castle.cells().map(|cell| castle.position_of(cell)).filter(|&at| archer.reaches(slot, at));
    let cells = cells.sorted_by_key(|&at| archer.preference(slot, at)).take(MOST_NUMBERED).collect_vec();
    let occupied: HashSet<IVec2> = castle.horde().filter_map(|it| Some(frame.point_of(it)?.as_ivec2())).collect();
    let color = ArcherStyle::of(id).color.mix(&Color::WHITE, 0.6);
    for (centre, number) in cells.iter().map(|&at| centre_of(at)).zip(1_usize..).filter(|_| cells.len() > 1) {
        // If a monster is in the cell, the number moves to a corner.
        let (place, background) = match occupied.contains(&centre.as_ivec2()) {
            true => (centre - 0.28, INK),
            false => (centre, Color::NONE),
        };
        sprites.spawn((board_text(number.into(), color, place, depth::OVER_PIECES), TextBackgroundColor(background)));
    }
}
