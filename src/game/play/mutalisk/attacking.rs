//! What follows an attack: the glaive's flight, its sounds, and the result if the attack was the last.

use bevy::prelude::*;

use super::{MutaliskGame, MutaliskHints, cursor::Cursor};
use crate::{
    game::{
        arena::Flight,
        assets::Sound,
        flow::GameSystems,
        platform::{WakeWithin, forget},
        play::results::{RecordWriter, announce},
    },
    mutalisk::DAMAGE,
    store::{Moves, Settings},
    words::say,
};

const BOUNCES_PER_SECOND: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance_flight.run_if(resource_exists::<Flight>).in_set(GameSystems::React));
}

/// Shows an attack that has just been made.
pub(super) fn show_attack(commands: &mut Commands, flight: Flight, game: &MutaliskGame, writer: &mut RecordWriter) {
    commands.queue(forget::<MutaliskHints>);
    commands.insert_resource(flight);
    commands.trigger(Sound::Volley);
    if game.health().is_cleared() {
        // The position is saved first, because it can cost the First try badge.
        writer.position(game.position());
        let attacks = game.fight().attacks();
        writer.attempt(Moves::Attacks(attacks.to_vec()), attacks.len(), Some(game.par()));
    }
}

fn advance_flight(
    mut commands: Commands,
    (mut flight, mut cursor): (ResMut<Flight>, ResMut<Cursor>),
    (game, time, settings): (Res<MutaliskGame>, Res<Time>, Res<Settings>),
) {
    let landed = flight.targets_hit().len();
    let speed_factor = if game.is_playing_pieces { 2.0 } else { 1.0 };
    flight.bounces += time.delta_secs() * BOUNCES_PER_SECOND * speed_factor * settings.speed.factor();
    if let Some(&target) = flight.targets_hit().get(landed) {
        commands.trigger(if flight.before.each()[target] <= DAMAGE[landed] { Sound::Kill } else { Sound::Shield });
    }
    // The flight lasts one more bounce, so that the player can see the last hit.
    if flight.bounces as usize > flight.attack.0.len() || settings.reduced_motion {
        commands.remove_resource::<Flight>();
        commands.write_message(WakeWithin::NOW);
        cursor.leave_the_dead(game.health());
        if game.health().is_cleared() {
            let prize = say!("prize-for-raid", spare = game.spare());
            announce(&mut commands, game.fight().attacks().len(), game.par(), prize);
        }
    }
}
