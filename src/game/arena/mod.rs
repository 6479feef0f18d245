//! A Mutalisk level, drawn with interface nodes: the sappers, their health, and the shot that bounces between them.

mod flight;
mod log;
mod pips;
mod sappers;

use bevy::prelude::*;

pub use self::{
    flight::{Flight, glaive, mutalisk_image},
    log::attack_log,
    pips::{Pips, color_of, piece_shape},
    sappers::{SapperCard, SapperView, card_node, card_width, portrait, short_pieces},
};
use crate::{
    game::{
        assets::Art,
        ui::{SMALL, TEXT, column, each, gap, icon, label, wrapping_row},
    },
    level::Targets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(flight::plugin);
}

/// The node that holds the sappers' cards.
pub fn yard() -> Node {
    let node = Node { width: percent(100), padding: gap(3).all(), ..wrapping_row(2) };
    Node { justify_content: JustifyContent::Center, align_items: AlignItems::Stretch, ..node }
}

/// A small picture of the first few sappers, each with its health below it.
pub fn mutalisk_diagram(targets: &Targets, room: Vec2) -> impl Bundle + use<> {
    const MOST_SAPPERS: usize = 8;
    let count = targets.health().len().min(MOST_SAPPERS);
    let size = if count <= 4 { (room.x / count as f32 - 4.0).min(52.0) } else { room.y / 2.0 - 22.0 };
    let node = Node {
        width: px(if count <= 4 { room.x } else { (size + 9.0) * count.div_ceil(2) as f32 }),
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        column_gap: gap(if count <= 4 { 0 } else { 2 }),
        ..default()
    };
    let sapper = |&health: &u8| {
        let stack = Node { align_items: AlignItems::Center, ..column(0) };
        (stack, children![icon(Art::Sapper, size, Color::WHITE), label(health, SMALL, TEXT)])
    };
    (node, each(targets.health()[..count].iter().map(sapper)))
}
