//! Castle Defense: put archers on a wall, and watch an ECS decide the battle.
//!
//! Each module uses only the modules that are listed before it. `docs/architecture.md` gives an overview.

pub mod words;

#[cfg(feature = "window")]
mod history;

pub mod level;

pub mod battle;

pub mod mutalisk;

pub mod solver;

pub mod hint;

pub mod design;

pub mod store;

#[cfg(feature = "window")]
pub mod game;

#[cfg(not(target_family = "wasm"))]
pub mod cli;
