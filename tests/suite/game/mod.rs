//! The game, driven by keys and pointer as a player would drive it.

mod assets;
mod castle;
mod coming_back;
mod comparing;
mod dashes;
mod drafts;
mod editing;
mod editor;
mod exchange;
mod input;
mod library;
mod marks;
mod menus;
mod monkey;
mod mutalisk;
mod player;
#[cfg(target_os = "linux")]
mod real_window;
mod sprites;
mod thinking;
mod widgets;
