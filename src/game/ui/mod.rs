//! Palette, layout and widgets. A widget is a function that returns a bundle; it is spawned once with its
//! screen, and changed through [`Widgets`].

mod awards;
mod buttons;
mod choices;
mod fields;
mod frame;
mod layout;
mod menu;
mod motion;
mod palette;
mod pictures;
mod scrolling;
mod text;
mod toast;
mod widgets;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    ui::picking_backend::{UiPickingCamera, UiPickingSettings},
};

pub use self::{
    awards::{Honour, star_row},
    buttons::{
        Fill, Lit, button, focusable, key_button, picture_button, plain_button, pressable, sized_button, small_button,
        triggers,
    },
    choices::{centred, radios, setting, slider, stepper},
    fields::{FirstField, captioned, continues_word, form_field, is_typing, replace_text, text_field, typed},
    frame::{Banner, ProgressBar, SIDE_WIDTH, bar, frame, headline, panel, panel_with_foot, screen_root, stage},
    layout::{card, column, each, overlay, remainder, row, spacer, spread, square, wrapping_row},
    menu::{form, menu_page},
    motion::celebrate,
    palette::{
        BODY, EDGE, GOLD, GREEN, HEADING, HUGE, INK, MUTED, PANEL, RAISED, RED, SKY, SMALL, TEXT, TITLE, gap, layer,
    },
    pictures::{backdrop, icon, image, legend},
    scrolling::scrolling,
    text::{TextBundle, callout, clipped, destination_name, error_text, label, text},
    toast::{Confirmation, Warning},
    widgets::Widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, choices::plugin, frame::plugin, motion::plugin));
    app.add_plugins((fields::plugin, pictures::plugin, scrolling::plugin, toast::plugin));
    // Only nodes marked `Pickable` meet the pointer, so a button's contents can change under a press.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.insert_resource(ClearColor(INK)).add_systems(Startup, spawn_camera);
}

fn spawn_camera(mut commands: Commands) {
    // The art brings its own smooth edges and final colours, and software rendering is slow enough.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, UiPickingCamera));
}
