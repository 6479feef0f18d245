//! All tests are one program, since each program that links Bevy takes a while to build.
//! The modules mirror those in `src/`.

mod answer;
mod battle;
mod campaign;
mod cli;
mod clues;
mod dashes;
mod design;
mod docs;
mod export;
#[cfg(feature = "window")]
mod game;
mod hint;
mod import;
mod level;
mod library_change;
mod mutated;
mod packing;
mod packs;
mod proof;
mod released;
mod rewrite;
mod saving_moves;
mod sheep_and_kegs;
mod solver;
mod store;
mod support;
mod tinkering;
mod trash;
mod tunnels;
mod words;
