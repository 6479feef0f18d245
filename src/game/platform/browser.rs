//! Opening the game in a web page, and talking to that page.

use bevy::prelude::*;
use wasm_bindgen::closure::Closure;

use super::{
    clipboard::{self, Pasted},
    dialogs::{AskForFile, OfferFile},
    disk::take_replies,
    engine,
    sleep::Waker,
    speaker::Speaker,
};
use crate::{
    game::flow::{GameSystems, Open, Screen, Start, Toast},
    level::link,
    store::{Achievements, Incoming, SaveFile, Store},
    words::{Words, say},
};

/// `web/page.js` says what each of these does.
pub mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./page.js")]
    extern "C" {
        #[wasm_bindgen(js_name = onNews)]
        pub fn on_news(wake: JsValue);
        #[wasm_bindgen(js_name = setWords)]
        pub fn set_words(name: &str, text: &str);
        pub fn copy(text: &str, done: &str);
        pub fn paste();
        #[wasm_bindgen(js_name = takeNote)]
        pub fn take_note() -> Option<String>;
        #[wasm_bindgen(js_name = takePasted)]
        pub fn take_pasted() -> Option<String>;
        #[wasm_bindgen(js_name = pickFile)]
        pub fn pick_file();
        pub type GivenFile;
        #[wasm_bindgen(method, getter)]
        pub fn name(this: &GivenFile) -> String;
        #[wasm_bindgen(method, getter)]
        pub fn bytes(this: &GivenFile) -> Vec<u8>;
        #[wasm_bindgen(js_name = takeFile)]
        pub fn take_file() -> Option<GivenFile>;
        #[wasm_bindgen(js_name = takeStorageChange)]
        pub fn take_storage_change() -> bool;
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

/// The screen that a restart interrupted, or else the level in the page's address.
pub fn start_from_page() -> Start {
    let fragment = web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default();
    let last_played = || SaveFile::<Achievements>::open(&Store::usual()).0.get().last_played().cloned();
    match page::take_interrupted_screen().as_deref() {
        Some("play") if let Some(bookmark) = last_played() => Start::Return(bookmark),
        Some("editor") => Start::Editor,
        Some("title") => Start::Title,
        _ if fragment.starts_with(link::PREFIX) => Start::Open(Incoming::text("link", &fragment)),
        _ => Start::Title,
    }
}

pub fn run(asset_sources: impl Plugin, game: impl Plugin) -> Result<(), &'static str> {
    let canvas = Window { canvas: Some("#game".into()), fit_canvas_to_parent: true, ..default() };
    let mut app = App::new();
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins((asset_sources, engine(canvas), game, clipboard::plugin)).insert_resource(Speaker::new());
    app.add_systems(Startup, listen);
    app.add_observer(|_: On<AskForFile>| page::pick_file());
    app.add_observer(|file: On<OfferFile>| page::download(&file.name, &file.text));
    // A paste must not replace the level whose save is yet to be answered.
    app.add_systems(Update, take_news.in_set(GameSystems::Receive).after(take_replies));
    app.add_systems(Last, report_screen.run_if(state_changed::<Screen>));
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
    while let Some(file) = page::take_file() {
        commands.trigger(Open(Incoming::Bytes { origin: file.name(), bytes: file.bytes() }));
    }
}

fn report_screen(screen: Res<State<Screen>>, mut is_editing: Local<bool>) {
    let is_playing = matches!(screen.get(), Screen::Castle | Screen::Mutalisk);
    // A level that is played straight from the editor is its draft.
    *is_editing = *screen.get() == Screen::Editor || *is_editing && is_playing;
    page::set_screen(match (*is_editing, is_playing) {
        (true, _) => "editor",
        (false, true) => "play",
        (false, false) => "title",
    });
}

fn pass_on_words(words: Res<Words>) {
    page::set_words("copyByHand", &words.spell(&say!("page-copy-by-hand")));
    page::set_words("pasteByHand", &words.spell(&say!("page-paste-by-hand")));
    page::set_words("notAFile", &words.spell(&say!("page-not-a-file")));
    page::set_words("noFullScreen", &words.spell(&say!("page-no-full-screen")));
    page::set_words("workAtRisk", &words.spell(&say!("page-work-at-risk")));
}

pub fn page_address() -> String {
    web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}
