//! Text on a board. Text never gets too small to read. So it needs room beside the board, or has to be left out.

use bevy::prelude::*;

use super::{
    geometry::{bounds, has_deadlines},
    view::View,
};
use crate::{game::flow::GameSystems, level::Castle};

/// The margins are made wide only if the cells still have at least this size.
const CELL_FOR_WIDE_MARGINS: f32 = 64.0;
const SMALLEST_TEXT: f32 = 14.0;
/// The smallest cell that has room for a number of two digits.
pub(super) const CELL_FOR_A_NUMBER: f32 = 17.5;
const TEXT_SIZE_IN_CELLS: f32 = 0.25;
/// The room for each digit of a row's number, and for the row's deadline in its short and long forms. The unit is the
/// height of a letter.
const DIGIT_ROOM: f32 = 0.8;
const SHORT_DEADLINE_ROOM: f32 = 1.2;
const DEADLINE_ROOM: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, resize_text.in_set(GameSystems::Finish));
}

/// Returns the board's bounds, including the numbers beside its rows, and the cell size at which these bounds fill
/// `width`. If the cells would be small, there is room only for the short form of the deadlines.
pub(super) fn with_margins(castle: &Castle, width: f32, ui_scale: f32) -> (Rect, f32) {
    let board = bounds(castle);
    let margins = |deadline: f32| {
        let digits = (castle.rows().ilog10() + 1) as f32;
        Vec2::new(DIGIT_ROOM * digits, if has_deadlines(castle) { deadline } else { DIGIT_ROOM })
    };
    // Letters grow with large cells, but do not shrink with small cells.
    let cell = |margins: Vec2| {
        let with_smallest_text = (width - margins.element_sum() * SMALLEST_TEXT * ui_scale) / board.width();
        with_smallest_text.min(width / (board.width() + margins.element_sum() * TEXT_SIZE_IN_CELLS)).max(0.1)
    };
    let wide = margins(DEADLINE_ROOM) + 1.0;
    let margins = if cell(wide) >= CELL_FOR_WIDE_MARGINS * ui_scale { wide } else { margins(SHORT_DEADLINE_ROOM) };
    let beside = margins / margins.element_sum() * (width / cell(margins) - board.width());
    let whole = Rect::new(-beside.x, board.min.y, board.max.x + beside.y, board.max.y);
    (whole, cell(margins))
}

#[derive(Component, PartialEq)]
pub(super) enum BoardText {
    /// Left out when the cells are too small for each cell to have its own text.
    Detail,
    /// Left out only when the cells are tiny.
    Important,
    /// To the right of the board. The long form is shown if it has room, and otherwise the short form.
    Deadline { is_short: bool },
    /// The tick of a dash. Small cells leave room only for the short form.
    Dash { is_short: bool },
}

/// To stay sharp, text is rendered at its size on screen, and then scaled down to the board's units.
fn resize_text(view: Res<View>, ui_scale: Res<UiScale>, texts: Query<(&BoardText, &mut TextFont, &mut Transform)>) {
    let (scale, smallest) = (view.scale.max(1.0), SMALLEST_TEXT * ui_scale.0);
    for (kind, font, transform) in texts {
        let size = (TEXT_SIZE_IN_CELLS * scale).max(smallest).round();
        font.map_unchanged(|font| &mut font.font_size).set_if_neq(FontSize::Px(size));
        let has_room = (view.seen.max.x - transform.translation.x) * scale >= DEADLINE_ROOM * size;
        let is_small = scale < CELL_FOR_A_NUMBER * ui_scale.0;
        let is_left_out = match *kind {
            BoardText::Detail => is_small,
            BoardText::Important => scale < 0.4 * smallest,
            BoardText::Deadline { is_short } => is_small || is_short == has_room,
            BoardText::Dash { is_short } => scale < smallest || is_short == (scale >= DEADLINE_ROOM * size),
        };
        let shrink = if is_left_out { Vec3::ZERO } else { Vec3::new(1.0 / scale, 1.0 / scale, 1.0) };
        transform.map_unchanged(|transform| &mut transform.scale).set_if_neq(shrink);
    }
}
