//! A Mutalisk level, drawn with interface nodes: the sappers, their health, and the shot that bounces between them.

mod flight;
mod log;
mod pips;
mod sappers;

use bevy::prelude::*;

pub use self::{
    flight::{Flight, glaive, mutalisk_image},
    log::attack_log,
    pips::{MOST_SPILLED, Pips, color_of, piece_shape},
    sappers::{Hit, SapperCard, SapperView, card_node, card_width, card_width_in_tunnel, portrait, short_pieces},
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

/// The picture behind the sappers.
pub fn scene_of(targets: &Targets) -> Art {
    if targets.is_tunnel() { Art::Tunnel } else { Art::Camp }
}

/// The node that holds the sappers' cards.
pub fn yard() -> Node {
    let node = Node { width: percent(100), padding: gap(3).all(), ..wrapping_row(2) };
    Node { justify_content: JustifyContent::Center, align_items: AlignItems::Stretch, ..node }
}

/// A small picture of the first few sappers, each with its health below it. In a tunnel they stand in one row, between
/// a roof and a floor.
pub fn mutalisk_diagram(targets: &Targets, room: Vec2) -> impl Bundle + use<> {
    const MOST_SAPPERS: usize = 8;
    let count = targets.health().len().min(MOST_SAPPERS);
    let is_one_row = count <= 4 || targets.is_tunnel();
    let size = if is_one_row { (room.x / count as f32 - 2.0).min(52.0) } else { room.y / 2.0 - 22.0 };
    let node = Node {
        width: px(if is_one_row { room.x } else { (size + 9.0) * count.div_ceil(2) as f32 }),
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        column_gap: gap(if is_one_row { 0 } else { 2 }),
        border: px(if targets.is_tunnel() { 8 } else { 0 }).vertical(),
        padding: px(if targets.is_tunnel() { 6 } else { 0 }).vertical(),
        ..default()
    };
    let sapper = |&health: &u8| {
        let stack = Node { align_items: AlignItems::Center, ..column(0) };
        (stack, children![icon(Art::Sapper, size, Color::WHITE), label(health, SMALL, TEXT)])
    };
    (node, BorderColor::all(Color::srgb_u8(0x6b, 0x4f, 0x44)), each(targets.health()[..count].iter().map(sapper)))
}
