//! The castle board, drawn with sprites.
//!
//! A screen says what a board shows by setting the board's components: [`Board`], [`ArcherPositions`], [`ShownBattle`]
//! and [`Overlays`]. The sprites depend only on these components and on the time of the [`Playhead`]. So a battle can
//! be shown backwards as well as forwards.

mod archer_style;
mod archers;
mod area;
mod board_text;
mod bursts;
mod diagram;
mod effects;
mod geometry;
mod highlights;
mod histogram;
mod landscape;
mod overlays;
mod painter;
mod preview;
mod reach;
mod scenery;
mod shown_battle;
mod slot_marks;
mod stamps;
mod tiles;
mod view;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    archer_style::ArcherStyle,
    archers::{ArcherPositions, ArcherSprite},
    area::{BoardPointer, BoardUse, Gesture, board_area},
    diagram::{archer_image, castle_diagram, wall_diagram},
    geometry::{Spot, has_deadlines, spot_at},
    histogram::Histogram,
    landscape::Landscape,
    overlays::{Overlay, Overlays},
    reach::Emphasis,
    shown_battle::{BoardFrame, Playhead, ShownBattle, timing},
    tiles::MonsterSprite,
    view::{
        Pane, View, has_room_for_two, height_split_for, in_window, show_zoom_buttons, with_room_for_numbers,
        zoom_buttons,
    },
};
use crate::{game::flow::GameSystems, level::Castle};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((area::plugin, view::plugin, board_text::plugin));
    let drawing = (
        (shown_battle::update_frames, scenery::build, tiles::spawn, archers::spawn),
        (tiles::animate_monsters, archers::animate_archers, painter::draw, effects::draw),
    );
    app.add_systems(Update, drawing.chain().in_set(GameSystems::Draw));
}

#[derive(Component, Clone, PartialEq)]
#[require(Transform, Visibility, ShownBattle, Overlays, tiles::TileSprites, scenery::BuiltFor)]
pub struct Board {
    pub castle: Arc<Castle>,
    pub landscape: Landscape,
    pub pane: Pane,
}

/// A board's sprites are grouped in layers. Each layer is replaced as a whole.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
enum Layer {
    Scenery,
    Archers,
    Overlays,
    Effects,
}

#[derive(SystemParam)]
struct Layers<'w, 's> {
    commands: Commands<'w, 's>,
    layers: Query<'w, 's, (Entity, &'static Layer, &'static ChildOf)>,
}

impl Layers<'_, '_> {
    fn redraw(&mut self, board: Entity, layer: Layer, sprites: impl FnOnce(&mut ChildSpawnerCommands)) {
        for (old, ..) in self.layers.iter().filter(|&(_, &found, parent)| found == layer && parent.parent() == board) {
            self.commands.entity(old).despawn();
        }
        self.commands.spawn((layer, ChildOf(board))).with_children(sprites);
    }
}
