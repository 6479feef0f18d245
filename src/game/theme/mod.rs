//! How everything looks: palette, type, spacing, art and widgets.

mod art;
mod buttons;
mod charts;
mod diagram;
mod frame;
mod looks;
mod motion;
mod palette;
mod widgets;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    ui::picking_backend::{UiPickingCamera, UiPickingSettings},
};

pub use self::{art::*, buttons::*, charts::*, diagram::*, frame::*, looks::*, motion::*, palette::*, widgets::*};
pub use super::input::Chord;
use super::{GameSystems, saves::Saved};
use crate::store::Settings;

/// The interface is scaled so that at least this much of it fits the window.
const CANVAS: Vec2 = Vec2::new(960.0, 720.0);
const NARROWEST: f32 = 870.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((art::plugin, buttons::plugin, widgets::plugin, motion::plugin, charts::plugin));
    // Only nodes marked `Pickable` meet the pointer, so a button's contents can change under a press.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.insert_resource(ClearColor(INK));
    app.add_systems(Startup, (install_font, spawn_camera));
    app.add_systems(Update, scale_interface.in_set(GameSystems::Draw));
}

/// As the default font, it needs no handle passed around.
fn install_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    let font = include_bytes!("../../../assets/fonts/Pretendard-SemiBold.otf");
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(font.to_vec()))?)
}

fn spawn_camera(mut commands: Commands) {
    // The art brings its own smooth edges and final colours, and software rendering is slow enough.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, UiPickingCamera));
}

fn scale_interface(window: Single<&Window>, settings: Res<Saved<Settings>>, mut scale: ResMut<UiScale>) {
    let wanted = (window.size() / CANVAS).min_element() * f32::from(settings.interface_scale) / 100.0;
    // Any narrower, and the editor's two panels would squeeze out its board.
    let wanted = wanted.min(window.width() / NARROWEST);
    // Each new size costs a set of glyphs, so it moves in steps. A minimised window has no size at all.
    let stepped = ((wanted * 24.0 + 0.01).floor() / 24.0).max(0.25);
    if scale.0 != stepped {
        scale.0 = stepped;
    }
}
