//! The palette, the layout and the widgets. A widget is a function that returns a bundle. A widget is spawned once with
//! its screen, and then changed through [`Widgets`].

mod awards;
mod buttons;
mod choices;
mod describing;
mod fields;
mod frame;
mod layout;
mod menu;
mod motion;
mod notices;
mod overflow;
#[cfg(target_family = "wasm")]
mod page_fields;
mod palette;
mod pictures;
mod screen_layout;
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
    awards::{Badge, star_row},
    buttons::{
        Fill, Primary, arrow_button, button, focusable, key_button, picture_button, plain_button, pressable,
        sized_button, small_button,
    },
    choices::{centred, radios, setting, slider, stepper},
    describing::{DescribeScreen, Page},
    fields::{FirstField, captioned, continues_word, form_field, is_typing, replace_text, text_field, typed},
    frame::{
        HeightSplit, ScreenRoot, above_board, bar, below_board, footer_area, frame, header_area, headline, panel,
        screen_root, side_area, stage, tools_area,
    },
    layout::{
        area_in_window, card, column, each, fill_remaining, full_size, row, seen_in_window, spacer, spread, square,
        wrapping_row,
    },
    menu::{Confirm, Stay, form, list_row, menu_page},
    motion::celebrate,
    notices::{Banner, ProgressBar},
    overflow::{
        KeepsMenuOpen, OverflowAction, OverflowArea, drawer_button, menu_button, overflow_area, overflow_menu,
        overflowing,
    },
    palette::{
        BODY, EDGE, FIRE, GOLD, GREEN, HEADING, HUGE, INK, MUTED, NARROW_BODY, PANEL, RAISED, RED, SKY, SMALL, TEXT,
        TITLE, gap, layer,
    },
    pictures::{backdrop, icon, image, legend},
    screen_layout::{MIN_TOUCH_SIZE, ResponsiveFont, ScreenLayout, Shape, display_if, only_if, responsive},
    scrolling::{Reveal, scrolling},
    text::{TextBundle, callout, clipped, destination_name, error_text, label, text},
    toast::{Confirmation, Warning},
    widgets::Widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen_layout::plugin,
        buttons::plugin,
        choices::plugin,
        frame::plugin,
        motion::plugin,
        overflow::plugin,
    ));
    #[cfg(target_family = "wasm")]
    app.add_plugins(page_fields::plugin);
    app.add_plugins((fields::plugin, menu::plugin, pictures::plugin, scrolling::plugin, toast::plugin));
    // Only nodes with `Pickable` get pointer events, so a button's contents can change while the button is pressed.
    app.insert_resource(UiPickingSettings { require_markers: true });
    app.insert_resource(ClearColor(INK)).add_systems(Startup, spawn_camera);
}

fn spawn_camera(mut commands: Commands) {
    // The art already has smooth edges and its final colours, and these effects would make software rendering slower.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, UiPickingCamera));
}
