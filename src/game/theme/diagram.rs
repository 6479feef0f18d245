//! A small still picture of a level, for level cards and the help page.

use bevy::prelude::*;

use super::{
    art::Art,
    looks::Look,
    palette::{GOLD, RED, SMALL, TEXT, gap},
    widgets::{Ui, archer_image, column, icon, image, label},
};
use crate::{
    battle::Simulation,
    level::{Castle, Cell, Placement, Targets, Tile},
};

/// A larger level shows only the part nearest to the wall.
const MOST_CELLS: UVec2 = UVec2::new(18, 12);

fn placed(centre: Vec2, size: Vec2) -> Node {
    let corner = centre - size / 2.0;
    Node {
        position_type: PositionType::Absolute,
        left: px(corner.x),
        top: px(corner.y),
        width: px(size.x),
        height: px(size.y),
        ..default()
    }
}

/// Fits the board into `room`. Archers that are placed come with their reach and first tick's arrows.
pub fn castle_diagram(ui: &mut Ui, castle: &Castle, placement: &Placement, look: Look, room: Vec2) {
    let (columns, rows) = (castle.columns().min(MOST_CELLS.x as usize), castle.rows().min(MOST_CELLS.y as usize));
    let (top_row, extent) = (castle.rows() - rows, Vec2::new(columns as f32, rows as f32 + 1.0));
    let unit = (room / extent).min_element().floor();
    let square = Vec2::splat(unit);
    let centre = |Cell { row, column }: Cell| (Vec2::new(column as f32, (row - top_row) as f32) + 0.5) * unit;
    let post = |column| centre(Cell { row: castle.rows(), column });
    let node = Node { width: px(extent.x * unit), height: px(extent.y * unit), flex_shrink: 0.0, ..default() };
    ui.spawn((node, BackgroundColor(look.ground))).with_children(|ui| {
        for column in 0..columns {
            let stone = image(if castle.is_open(column) { Art::Wall } else { Art::BrokenWall }, Color::WHITE);
            ui.spawn((
                placed(post(column), square),
                ImageNode { rect: Some(Rect::new(0.0, 0.0, 256.0, 270.0)), ..stone },
            ));
        }
        for cell in castle.cells().filter(|cell| cell.row >= top_row && cell.column < columns) {
            if placement.posts(castle).any(|(archer, slot)| archer.reaches(slot, castle.position_of(cell))) {
                ui.spawn((placed(centre(cell), square - 2.0), BackgroundColor(GOLD.with_alpha(0.1))));
            }
            if let Tile::Monster { toughness } = castle.tile(cell) {
                ui.spawn((placed(centre(cell), square), image(Art::monster(cell, toughness), Color::WHITE)));
            }
        }
        for (archer, slot) in placement.posts(castle) {
            ui.spawn((placed(post(slot), square), archer_image(archer)));
        }
        let first_tick = placement.is_complete().then(|| Simulation::new(castle, placement).next()).flatten();
        for shot in first_tick.unwrap_or_default().shots {
            let (from, to) = (post(shot.from), centre(shot.target.start()));
            let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));

            ui.spawn((
                placed(from.midpoint(to), square),
                image(Art::Arrow, if shot.wasted { RED } else { Color::WHITE }),
                turned,
            ));
        }
    });
}

/// The first few workers, each over its health.
pub fn mutalisk_diagram(ui: &mut Ui, targets: &Targets, room: Vec2) {
    const MOST: usize = 8;
    let count = targets.health().len().min(MOST);
    let size = if count <= 4 { (room.x / count as f32 - 4.0).min(52.0) } else { room.y / 2.0 - 22.0 };
    let node = Node {
        width: px(if count <= 4 { room.x } else { (size + 9.0) * count.div_ceil(2) as f32 }),
        justify_content: JustifyContent::Center,
        flex_wrap: FlexWrap::Wrap,
        column_gap: gap(if count <= 4 { 0 } else { 2 }),
        ..default()
    };
    ui.spawn(node).with_children(|ui| {
        for health in &targets.health()[..count] {
            let stack = Node { align_items: AlignItems::Center, ..column(0) };
            ui.spawn((stack, children![icon(Art::Worker, size, Color::WHITE), label(health.to_string(), SMALL, TEXT)]));
        }
    });
}
