//! The game, driven by keys and pointer as a player would drive it.

mod aim;
mod assets;
mod castle;
mod clues;
mod coming_back;
mod comparing;
mod daily;
mod dashes;
mod designing;
mod drafts;
mod editing;
mod editor;
mod exchange;
mod importing;
mod input;
mod languages;
mod library;
mod limit;
mod marks;
mod menus;
mod monkey;
mod mutalisk;
mod places;
mod player;
#[cfg(target_os = "linux")]
mod real_window;
mod sheep_and_kegs;
mod sizes;
mod sprites;
mod thinking;
mod touch;
mod tours;
mod tunnels;
mod two_copies;
mod widgets;
