//! The castle board, drawn with sprites.
//!
//! A screen says what a board shows by setting its components: [`Board`], [`Garrison`],
//! [`Footage`] and [`Marks`]. The sprites only ever mirror those, at the time of the [`Playhead`],
//! which is why a battle can be scrubbed backwards as well as played.

mod archers;
mod area;
mod diagram;
mod effects;
mod footage;
mod geometry;
mod histogram;
mod landscape;
mod lettering;
mod livery;
mod marks;
mod painter;
mod preview;
mod reach;
mod scenery;
mod stamps;
mod tiles;
mod view;

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    archers::{ArcherSprite, Garrison},
    area::{BoardPointer, BoardUse, Gesture, board_area},
    diagram::{archer_image, castle_diagram, wall_diagram},
    footage::{Footage, Moment, Playhead, beat},
    geometry::{Spot, has_deadlines, spot_at},
    histogram::Histogram,
    landscape::Landscape,
    livery::Livery,
    marks::{Mark, Marks},
    reach::Emphasis,
    tiles::MonsterSprite,
    view::{
        Pane, View, balance_for, has_room_for_two, in_window, show_zoom_buttons, with_room_for_numbers, zoom_buttons,
    },
};
use crate::{game::flow::GameSystems, level::Castle};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((area::plugin, view::plugin, lettering::plugin));
    let drawing = (
        (footage::seek, scenery::build, tiles::spawn, archers::spawn),
        (tiles::pose, archers::pose, painter::draw, effects::draw),
    );
    app.add_systems(Update, drawing.chain().in_set(GameSystems::Draw));
}

#[derive(Component, Clone, PartialEq)]
#[require(Transform, Visibility, Footage, Marks, tiles::TileSprites, scenery::BuiltFor)]
pub struct Board {
    pub castle: Arc<Castle>,
    pub landscape: Landscape,
    pub pane: Pane,
}

/// A board's sprites come in layers, each of which is replaced as a whole.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
#[require(Transform, Visibility)]
enum Layer {
    Scenery,
    Archers,
    Marks,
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
