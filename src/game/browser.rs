//! Opening the game in a web page, and talking to that page.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use itertools::Itertools;
use wasm_bindgen::closure::Closure;

use super::{GamePlugin, GameSystems, Screen, Start, clipboard::Pasted, devices, engine, saves::Unsaved, toast::Toast};
use crate::{
    level::{Document, Level, link},
    store::{Achievements, SaveFile, Store},
};

/// `web/page.js` says what each of these does.
pub(super) mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        #[wasm_bindgen(js_name = onNews)]
        pub fn on_news(wake: JsValue);
        pub fn copy(text: &str, done: &str);
        pub fn paste();
        #[wasm_bindgen(js_name = takeNote)]
        pub fn take_note() -> Option<String>;
        #[wasm_bindgen(js_name = takePasted)]
        pub fn take_pasted() -> Option<String>;
        pub fn download(name: &str, text: &str);
        #[wasm_bindgen(js_name = isFullScreen)]
        pub fn is_full_screen() -> Option<bool>;
        #[wasm_bindgen(js_name = setFullScreen)]
        pub fn set_full_screen(is_on: bool);
        #[wasm_bindgen(js_name = setUnsaved)]
        pub fn set_unsaved(drafts: Option<String>);
        #[wasm_bindgen(js_name = setScreen)]
        pub fn set_screen(name: &str);
        #[wasm_bindgen(js_name = takeInterruptedScreen)]
        pub fn take_interrupted_screen() -> Option<String>;
    }
}

pub fn run_in_browser() {
    let fragment = web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
    let shared = fragment.starts_with(link::PREFIX).then(|| Document::read("link", fragment.into_bytes()));
    let canvas = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    let last_played = || SaveFile::<Achievements>::open(&Store::usual()).0.get().last_played().cloned();
    let start = match (page::take_interrupted_screen().as_deref(), shared) {
        (Some("play"), _) if let Some(bookmark) = last_played() => Start::Return(bookmark),
        (Some("editor"), _) => Start::Editor,
        (Some("title"), _) | (_, None) => Start::Title,
        (_, Some(Ok(document))) => Start::Play(document.into_level(), None),
        (_, Some(Err(error))) => {
            app.add_systems(Startup, move |mut commands: Commands| commands.trigger(Toast::Problem(error.headline())));
            Start::Title
        }
    };
    app.add_plugins((engine(canvas), GamePlugin { store: Store::usual(), start }, devices));
    app.add_systems(Startup, listen);
    app.add_systems(Update, take_news.in_set(GameSystems::Receive));
    app.add_systems(Last, (report_unsaved, report_screen.run_if(state_changed::<Screen>)));
    app.run();
}

fn listen(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    page::on_news(Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)).into_js_value());
}

fn take_news(mut commands: Commands) {
    if let Some(note) = page::take_note() {
        commands.trigger(Toast::Note(note));
    }
    if let Some(text) = page::take_pasted() {
        commands.trigger(Pasted(text));
    }
}

fn report_unsaved(unsaved: Unsaved) {
    let drafts = || unsaved.drafts().map(|draft| draft.revision.level.to_ron()).join("\n");
    page::set_unsaved((!unsaved.is_empty()).then(drafts));
}

fn report_screen(screen: Res<State<Screen>>, editor: Option<Res<super::editor::Editor>>) {
    page::set_screen(match screen.get() {
        // It stays open while its draft is played.
        _ if editor.is_some() => "editor",
        Screen::Castle | Screen::Mutalisk => "play",
        _ => "title",
    });
}

/// This page's address, with the level in its fragment.
pub(super) fn link_to(level: &Level) -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    Some(format!("{}{}", address.split('#').next()?, link::to_fragment(level)))
}
