//! The JavaScript functions that the game calls. The scripts in `web/` document them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: JsValue);
    #[wasm_bindgen(js_name = setWords)]
    pub fn set_words(name: &str, text: &str);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;

    pub fn copy(text: &str, done: &str);
    pub fn share(text: &str, done: &str);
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
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = isStorageTemporary)]
    pub fn is_storage_temporary() -> bool;
    #[wasm_bindgen(js_name = isAppleHomeScreenApp)]
    pub fn is_apple_home_screen_app() -> bool;
    #[wasm_bindgen(js_name = linkBase)]
    pub fn link_base() -> String;
    #[wasm_bindgen(js_name = openInOwnTab)]
    pub fn open_in_own_tab();
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> Option<bool>;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(drafts: Option<String>);
}

#[wasm_bindgen(raw_module = "./loading.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    #[wasm_bindgen(js_name = takeWholeFont)]
    pub fn take_whole_font() -> Option<Vec<u8>>;
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = earlierPlace)]
    pub fn earlier_place() -> Option<String>;
    #[wasm_bindgen(js_name = setPlace)]
    pub fn set_place(place: &str, depth: usize, is_linked: bool);
    #[wasm_bindgen(js_name = followGame)]
    pub fn follow_game();
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back() -> bool;
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./typing.js")]
extern "C" {
    #[wasm_bindgen(js_name = setFieldAreas)]
    pub fn set_field_areas(areas: &[f32]);
    #[wasm_bindgen(js_name = showField)]
    pub fn show_field(id: u64, name: &str, text: &str, area: &[f32], is_number: bool, is_selected: bool);
    #[wasm_bindgen(js_name = hideField)]
    pub fn hide_field();
    #[wasm_bindgen(js_name = takeTyped)]
    pub fn take_typed() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./reading.js")]
extern "C" {
    #[wasm_bindgen(js_name = isAskedToRead)]
    pub fn is_asked_to_read() -> bool;
    #[wasm_bindgen(js_name = addToReading)]
    pub fn add_to_reading(kind: &str, name: &str, area: &[f32]);
    #[wasm_bindgen(js_name = finishReading)]
    pub fn finish_reading();
}
