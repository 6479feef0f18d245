//! The castle rules, as ECS systems.
//!
//! Only the [`Tick`] schedule advances a battle. The window runs the schedule in the app's world. All other code that
//! needs a battle (hints, the first-shot preview, `simulate`) runs the schedule in a [`Simulation`].

mod horde;
mod march;
mod pieces;
mod record;
mod rules;
mod simulation;

pub use horde::MonsterPositions;
pub use march::{Arrow, March};
pub use pieces::{Monster, Piece, despawn_battle, spawn_battle};
pub use record::{Burst, Fate, IdleArcher, Record, Run, Shot, Step, TickReport};
pub use rules::{Tick, is_over, plugin, run_tick};
pub use simulation::{Simulation, burst_now, first_shots, simulate, simulate_in_slices, without_illegal_dashes};
