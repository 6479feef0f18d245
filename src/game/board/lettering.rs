//! Text on a board. It keeps a size that can be read, so it needs room beside the board, or has to be left out.

use bevy::prelude::*;

use super::{
    geometry::{bounds, has_deadlines},
    view::View,
};
use crate::{game::flow::GameSystems, level::Castle};

/// Cells are made no smaller than this for the sake of wider margins.
const ROOMY_CELL: f32 = 64.0;
const SMALLEST_LETTERING: f32 = 14.0;
/// The smallest cell that has room for a number of two digits.
pub(super) const CELL_FOR_A_NUMBER: f32 = 17.5;
const LETTERING_IN_CELLS: f32 = 0.25;
/// In letters' heights: the room for a row's number of one digit, and for its last tick in short and in full.
const DIGIT_ROOM: f32 = 0.8;
const SHORT_DEADLINE_ROOM: f32 = 1.2;
const DEADLINE_ROOM: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sharpen_lettering.in_set(GameSystems::Finish));
}

/// A board's bounds with the numbers beside its rows, and the size of a cell at which that fills a width.
/// Where cells would be small, deadlines are given in short.
pub(super) fn with_margins(castle: &Castle, width: f32, interface: f32) -> (Rect, f32) {
    let board = bounds(castle);
    let margins = |deadline: f32| {
        let digits = (castle.rows().ilog10() + 1) as f32;
        Vec2::new(DIGIT_ROOM * digits, if has_deadlines(castle) { deadline } else { DIGIT_ROOM })
    };
    // Letters grow with large cells, and keep their size beside small ones.
    let cell = |margins: Vec2| {
        let beside_small = (width - margins.element_sum() * SMALLEST_LETTERING * interface) / board.width();
        beside_small.min(width / (board.width() + margins.element_sum() * LETTERING_IN_CELLS)).max(0.1)
    };
    let in_full = margins(DEADLINE_ROOM) + 1.0;
    let margins = if cell(in_full) >= ROOMY_CELL * interface { in_full } else { margins(SHORT_DEADLINE_ROOM) };
    let beside = margins / margins.element_sum() * (width / cell(margins) - board.width());
    let whole = Rect::new(-beside.x, board.min.y, board.max.x + beside.y, board.max.y);
    (whole, cell(margins))
}

#[derive(Component, PartialEq)]
pub(super) enum Lettering {
    /// Left out when cells are too small for each to have its own.
    Detail,
    Landmark,
    /// Right of the board, where only the one that has room is shown.
    Deadline {
        is_short: bool,
    },
    /// Among others like it, where small cells leave room only for the short one.
    Dash {
        is_short: bool,
    },
}

/// Glyphs are rasterised at their size on screen, and then shrunk back into the board's units.
fn sharpen_lettering(
    view: Res<View>,
    interface: Res<UiScale>,
    texts: Query<(&Lettering, &mut TextFont, &mut Transform)>,
) {
    let (scale, smallest) = (view.scale.max(1.0), SMALLEST_LETTERING * interface.0);
    for (lettering, font, transform) in texts {
        let size = (LETTERING_IN_CELLS * scale).max(smallest).round();
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size));
        let has_room = (view.seen.max.x - transform.translation.x) * scale >= DEADLINE_ROOM * size;
        let is_small = scale < CELL_FOR_A_NUMBER * interface.0;
        let is_crowded_out = match *lettering {
            Lettering::Detail => is_small,
            Lettering::Landmark => scale < 0.4 * smallest,
            Lettering::Deadline { is_short } => is_small || is_short == has_room,
            Lettering::Dash { is_short } => scale < smallest || is_short == (scale >= DEADLINE_ROOM * size),
        };
        let shrink = if is_crowded_out { Vec3::ZERO } else { Vec3::new(1.0 / scale, 1.0 / scale, 1.0) };
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(shrink);
    }
}
