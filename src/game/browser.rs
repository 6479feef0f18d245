//! Opening the game in a web page, and the page's own services: links and downloads.

use bevy::prelude::*;
use wasm_bindgen::JsCast;

use super::{GamePlugin, Start, engine, toast::Toast};
use crate::{
    level::{Level, link},
    store::{LevelFile, Store},
};

pub fn run_in_browser() {
    let shared = web_sys::window().and_then(|window| link::from_fragment(&window.location().hash().ok()?));
    let canvas = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    let start = match shared {
        Some(Ok(level)) => Start::Play(level, None),
        Some(Err(error)) => {
            app.add_systems(Startup, move |mut commands: Commands| commands.trigger(Toast::Problem(error.headline())));
            Start::Title
        }
        None => Start::Title,
    };
    app.add_plugins((engine(canvas), GamePlugin { store: Store::usual(), start })).run();
}

/// This page's address, with the level in its fragment.
pub(super) fn link_to(level: &Level) -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    Some(format!("{}#{}", address.split('#').next()?, link::to_fragment(level)))
}

pub(super) fn download(level: &Level) -> Option<()> {
    let anchor: web_sys::HtmlAnchorElement =
        web_sys::window()?.document()?.create_element("a").ok()?.dyn_into().ok()?;
    anchor.set_href(&format!("data:application/octet-stream,{}", js_sys::encode_uri_component(&level.to_ron())));
    anchor.set_download(&LevelFile::name_for(level, 1));
    anchor.click();
    Some(())
}
