//! The game, driven by keys and pointer as a player would drive it.

mod castle;
mod editor;
mod menus;
mod monkey;
mod mutalisk;
mod player;
#[cfg(target_os = "linux")]
mod real_window;
