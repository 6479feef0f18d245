//! Runs the game in a web page, and communicates with that page.

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::{
    Device, SystemLanguage,
    clipboard::{self, Pasted},
    configured_plugins,
    dialogs::{AskForFile, OfferFile},
    disk::handle_disk_replies,
    page,
    sleep::Waker,
    speaker::Speaker,
};
use crate::{
    game::flow::{GameSystems, Menu, Open, Routes, Screen, Start, Toast},
    level::link,
    store::{Incoming, Store},
    words::{Words, say},
};

/// The screen that was open before a reload, or else the level in the page's address.
pub fn start_from_page() -> Start {
    let fragment = web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
    let earlier = page::earlier_place().and_then(|text| ron::from_str::<(Routes, Menu)>(&text).ok());
    // The browser's storage may have been too full for the link's file.
    let is_link_missing =
        |routes: &Routes| routes.link_file().is_some_and(|file| Store::usual().read_collection(file).is_err());
    match earlier {
        Some((routes, menu)) if !is_link_missing(&routes) => Start::Return(routes, menu),
        _ if link::is_in(&fragment) => Start::Open(Incoming::text("link", &fragment)),
        _ => Start::Title,
    }
}

pub fn run(asset_sources: impl Plugin, game: impl Plugin) -> Result<(), &'static str> {
    let canvas = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins((asset_sources, configured_plugins(canvas), game, clipboard::plugin))
        .insert_resource(Speaker::new());
    app.insert_resource(SystemLanguage::detect());
    app.insert_resource(if page::is_touch_screen() { Device::Finger } else { Device::KeysAndMouse });
    app.add_systems(Startup, wake_on_page_events).add_systems(OnExit(Screen::Loading), page::show_game);
    app.add_observer(|_: On<AskForFile>| page::pick_file());
    app.add_observer(|file: On<OfferFile>| page::download(&file.name, &file.text));
    // A paste must not replace a level before the result of saving that level has been handled.
    app.add_systems(Update, receive_page_events.in_set(GameSystems::Receive).after(handle_disk_replies));
    app.add_systems(Last, send_words_to_page.run_if(resource_exists_and_changed::<Words>));
    app.run();
    Ok(())
}

fn wake_on_page_events(waker: Res<Waker>) {
    let waker = waker.clone();
    page::on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
}

fn receive_page_events(mut commands: Commands) {
    if let Some(note) = page::take_note() {
        commands.trigger(Toast::Note(note.into()));
    }
    if let Some(text) = page::take_pasted() {
        commands.trigger(Pasted(text));
    }
    if let Some(link) = page::take_link() {
        commands.trigger(Open(Incoming::text("link", &link)));
    }
    while let Some(file) = page::take_file() {
        commands.trigger(Open(Incoming::Bytes { origin: file.name(), bytes: file.bytes() }));
    }
}

fn send_words_to_page(words: Res<Words>) {
    for (name, phrase) in [
        ("copyByHand", say!("page-copy-by-hand")),
        ("pasteByHand", say!("page-paste-by-hand")),
        ("downloadByHand", say!("page-download-by-hand")),
        ("openByHand", say!("page-open-by-hand")),
        ("notAFile", say!("page-not-a-file")),
        ("noFullScreen", say!("page-no-full-screen")),
        ("workAtRisk", say!("page-work-at-risk")),
        ("graphicsLost", say!("page-graphics-lost")),
        ("startAgain", say!("page-start-again")),
        ("drafts", say!("page-drafts")),
        ("close", say!("page-close")),
        ("title", say!("window-title")),
    ] {
        page::set_words(name, &words.format(&phrase));
    }
}
