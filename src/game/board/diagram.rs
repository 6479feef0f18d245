//! A small still picture of a castle level, made of interface nodes.

use bevy::prelude::*;

use super::{archer_style::ArcherStyle, geometry::centre_of};
use crate::{
    battle::TickReport,
    game::{
        assets::{Art, Dye},
        ui::{EDGE, INK, RED, SKY, each, fill_remaining, image, row, square},
    },
    level::{Archer, ArcherId, Castle, FieldPosition, Placement, Ties},
};

/// A larger level shows only the part nearest to the wall.
const MOST_COLUMNS: usize = 18;
const MOST_ROWS: usize = 12;

/// An archer that faces the side that it prefers in a tie.
pub fn archer_image(id: ArcherId, archer: Archer) -> (Art, Dye, ImageNode) {
    let (art, node) = image(Art::archer(archer, false), Color::WHITE);
    (art, Dye::new(ArcherStyle::of(id).color), ImageNode { flip_x: archer.ties == Ties::Right, ..node })
}

/// Fits the board into `room`. The diagram shows the reach of each placed archer, and the dash, arrows and bursts of
/// `tick`.
pub fn castle_diagram(
    castle: Castle,
    placement: Placement,
    tick: TickReport,
    ground: Color,
    room: Vec2,
) -> impl Bundle {
    let (columns, rows) = (castle.columns().min(MOST_COLUMNS), castle.rows().min(MOST_ROWS));
    let extent = Vec2::new(columns as f32, rows as f32 + 1.0);
    let cell_size = (room / extent).min_element().floor();
    let centre = move |at: FieldPosition| {
        Vec2::new(0.0, rows as f32) * cell_size + centre_of(at) * Vec2::new(cell_size, -cell_size)
    };
    let slot_centre = move |slot: usize| centre(FieldPosition { rows_to_wall: 0, column: slot as u16 });
    let pieces = SpawnWith(move |parent: &mut ChildSpawner| {
        for slot in 0..columns {
            let (art, stone) = image(if castle.is_open(slot) { Art::Wall } else { Art::BrokenWall }, Color::WHITE);
            let top = Some(Rect::new(0.0, 0.0, 256.0, 270.0));
            parent.spawn((square_at(slot_centre(slot), cell_size), art, ImageNode { rect: top, ..stone }));
        }
        for cell in castle.cells().filter(|cell| cell.row + rows >= castle.rows() && cell.column < columns) {
            let position = castle.position_of(cell);
            for (id, _) in placement.placed().filter(|&(id, slot)| castle.archer(id).reaches(slot, position)) {
                let tint = BackgroundColor(ArcherStyle::of(id).color.with_alpha(0.1));
                parent.spawn((square_at(centre(position), cell_size - 2.0), tint));
            }
            if let Some(art) = Art::tile(castle.tile(cell)) {
                parent.spawn((square_at(centre(position), cell_size), image(art, Color::WHITE)));
            }
        }
        for burst in &tick.bursts {
            parent.spawn((
                square_at(centre(burst.at), 3.0 * cell_size),
                image(Art::Burst, Color::WHITE.with_alpha(0.35)),
            ));
        }
        for (id, slot) in placement.placed() {
            parent.spawn((square_at(slot_centre(slot), cell_size), archer_image(id, castle.archer(id))));
        }
        if let Some(run) = tick.run {
            for slot in run.from.min(run.to) + 1..run.from.max(run.to) {
                parent.spawn((square_at(slot_centre(slot), cell_size * 0.6), image(Art::Boot, SKY)));
            }
            let (art, dye, runner) = archer_image(run.archer, castle.archer(run.archer));
            parent.spawn((
                square_at(slot_centre(run.to), cell_size),
                art,
                dye,
                runner.with_color(Color::WHITE.with_alpha(0.6)),
            ));
        }
        for shot in tick.shots {
            let (from, to) = (slot_centre(shot.from), centre(shot.at));
            let arrow = image(Art::Arrow, if shot.wasted { RED } else { ArcherStyle::of(shot.archer).color });
            let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
            parent.spawn((square_at(from.midpoint(to), cell_size), arrow, turned));
        }
    });
    let node =
        Node { width: px(extent.x * cell_size), height: px(extent.y * cell_size), flex_shrink: 0.0, ..default() };
    (node, BackgroundColor(ground), Children::spawn(pieces))
}

/// Only the wall, with each archer's shape on its slot. The diagram takes the remaining width of its row.
pub fn wall_diagram(castle: &Castle, placement: &Placement) -> impl Bundle + use<> {
    let slot = |slot: usize| {
        let node = Node {
            height: px(20),
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            ..fill_remaining()
        };
        let shape = placement.archer_at(slot).map(|archer| ArcherStyle::of(archer).icon(13.0));
        // On a long wall, a shape is wider than its slot.
        let stone = (BackgroundColor(if castle.is_open(slot) { EDGE } else { INK }), ZIndex(shape.is_some().into()));
        (node, stone, each(shape))
    };
    let slot_gap = px(u8::from(castle.columns() <= MOST_COLUMNS) * 2);
    (Node { flex_grow: 1.0, column_gap: slot_gap, ..row(0) }, each((0..castle.columns()).map(slot)))
}

fn square_at(centre: Vec2, size: f32) -> Node {
    let corner = centre - size / 2.0;
    Node { position_type: PositionType::Absolute, left: px(corner.x), top: px(corner.y), ..square(size) }
}
