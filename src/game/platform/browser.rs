//! Opening the game in a web page, and talking to that page.

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::{
    Device, SystemLanguage,
    clipboard::{self, Pasted},
    dialogs::{AskForFile, OfferFile},
    disk::take_replies,
    engine, page,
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
    // There may have been no room for the link's file.
    let is_lost =
        |routes: &Routes| routes.link_file().is_some_and(|file| Store::usual().read_collection(file).is_err());
    match earlier {
        Some((routes, menu)) if !is_lost(&routes) => Start::Return(routes, menu),
        _ if link::is_in(&fragment) => Start::Open(Incoming::text("link", &fragment)),
        _ => Start::Title,
    }
}

pub fn run(asset_sources: impl Plugin, game: impl Plugin) -> Result<(), &'static str> {
    let canvas = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins((asset_sources, engine(canvas), game, clipboard::plugin)).insert_resource(Speaker::new());
    app.insert_resource(SystemLanguage::ask());
    app.insert_resource(if page::is_touch_screen() { Device::Finger } else { Device::KeysAndMouse });
    app.add_systems(Startup, listen).add_systems(OnExit(Screen::Loading), page::show_game);
    app.add_observer(|_: On<AskForFile>| page::pick_file());
    app.add_observer(|file: On<OfferFile>| page::download(&file.name, &file.text));
    // A paste must not replace the level whose save is yet to be answered.
    app.add_systems(Update, take_news.in_set(GameSystems::Receive).after(take_replies));
    app.add_systems(Last, pass_on_words.run_if(resource_exists_and_changed::<Words>));
    app.run();
    Ok(())
}

fn listen(waker: Res<Waker>) {
    let waker = waker.clone();
    page::on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
}

fn take_news(mut commands: Commands) {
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

fn pass_on_words(words: Res<Words>) {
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
