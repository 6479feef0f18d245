//! The castle rules, as ECS.
//!
//! [`Tick`] is the only way a battle moves. The window runs it in the app's world; everything else
//! that needs a battle (hints, the first-shot preview, `simulate`) runs it in a [`Simulation`].

mod horde;
mod march;
mod pieces;
mod record;
mod rules;
mod simulation;

pub use horde::Horde;
pub use march::{Arrow, March};
pub use pieces::{Monster, Piece, deploy, withdraw};
pub use record::{Fate, Idle, Record, Run, Shot, Step, TickReport};
pub use rules::{Tick, is_over, plugin, run_tick};
pub use simulation::{Simulation, first_shots, legal_part, simulate, simulate_in_slices};
