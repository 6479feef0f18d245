//! Playing a Mutalisk level: laying pieces, attacking by hand, and undoing either.

mod chips;
mod duel;
mod hints;
mod panels;
mod picking;
mod table;

use bevy::prelude::*;

use self::picking::Cursor;
use super::{
    Session,
    actions::GameAction,
    opening::SessionStart,
    panels::{PlayPart, header, moves_for},
    results::RecordWriter,
};
use crate::{
    game::{
        arena::{Flight, glaive},
        assets::{Campaign, Sound},
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord, named},
        platform::{WakeWithin, forget},
        ui::{above_board, column, footer_area, frame, header_area, menu_pocket, side_area, stage},
    },
    mutalisk::{Attack, Piece},
    store::Moves,
};

pub(super) use self::{duel::Duel, hints::MutaliskHints};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, panels::plugin, picking::plugin, table::plugin));
    app.add_observer(pick).add_observer(take_back).add_observer(change_history.run_if(in_state(Screen::Mutalisk)));
    app.add_observer(use_pieces).add_shortcuts([
        (PieceAction::Hold(None), Chord::Char('t')),
        (PieceAction::PlayPieces, Chord::Space),
        (PieceAction::Skip, Chord::Enter),
    ]);
    app.add_shortcuts(Piece::ALL.map(|piece| (PieceAction::Hold(Some(piece)), Chord::digit(piece.damage() as u8))));
    app.add_systems(OnEnter(Screen::Mutalisk), enter.after(SessionStart));
    app.add_systems(OnExit(Screen::Mutalisk), (forget::<Duel>, forget::<MutaliskHints>, forget::<Flight>));
    let playing = play_pieces.run_if(resource_exists::<Duel>.and_then(not(resource_exists::<Flight>)));
    app.add_systems(
        Update,
        (playing, save.run_if(resource_exists_and_changed::<Duel>)).chain().in_set(GameSystems::React),
    );
}

#[derive(Event, Clone, Copy, Debug)]
enum PieceAction {
    /// Takes up a piece to lay. With `None`, the player goes back to attacking by hand.
    Hold(Option<Piece>),
    PlayPieces,
    Skip,
}

/// Lays the piece in hand on a sapper. With none, it adds the sapper to the attack or takes it out again, and the last
/// one lets the glaive fly.
#[derive(Event, Clone)]
struct Pick(usize);

#[derive(Event, Clone)]
struct TakeBack(usize, Piece);

fn enter(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    let Some(targets) = session.level.puzzle.as_targets().cloned() else { return };
    let areas = children![
        header_area(header(&session, &campaign)),
        above_board(children![(named(PlayPart::Banner), column(0))]),
        stage(picking::scene(targets.health().len())),
        side_area(panels::side(&session), panels::foot()),
        footer_area(panels::footer(&session)),
        menu_pocket(),
    ];
    commands.spawn((frame(Screen::Mutalisk, panels::BALANCE), areas));
    commands.spawn((glaive(), DespawnOnExit(Screen::Mutalisk)));
    let duel = Duel::open(targets, &session);
    commands.insert_resource(Cursor(duel.health().living().find(|target| !duel.aimed.contains(target)).unwrap_or(0)));
    commands.insert_resource(duel);
}

fn save(duel: Res<Duel>, mut writer: RecordWriter) {
    writer.position(duel.position());
    writer.laid(duel.laid().clone());
}

fn pick(pick: On<Pick>, mut commands: Commands, mut duel: ResMut<Duel>, mut writer: RecordWriter) {
    let Pick(target) = *pick;
    if duel.is_playing_pieces || duel.health().each()[target] == 0 {
        return;
    }
    if let Some(piece) = duel.piece_for(target) {
        let layout = duel.laid().with(target, piece);
        duel.lay(layout);
        commands.trigger(Sound::Place);
    } else if let Some(place) = duel.aimed.iter().position(|&aimed| aimed == target) {
        duel.aimed.remove(place);
        commands.trigger(Sound::Lift);
    } else if duel.held.is_none() {
        duel.aimed.push(target);
        let (attack, before) = (Attack(duel.aimed.clone()), duel.health().clone());
        if before.after(&attack).is_err() {
            return commands.trigger(Sound::Place);
        }
        duel.attack(attack.clone());
        let_fly(&mut commands, Flight { attack, before, bounces: 0.0 }, &duel, &mut writer);
    }
}

fn take_back(request: On<TakeBack>, mut commands: Commands, mut duel: ResMut<Duel>) {
    if !duel.is_playing_pieces {
        let layout = duel.laid().without(request.0, request.1);
        duel.lay(layout);
        commands.trigger(Sound::Lift);
    }
}

/// Each attack of the pieces waits for the one before it to land.
fn play_pieces(mut commands: Commands, mut duel: ResMut<Duel>, mut writer: RecordWriter) {
    if duel.is_playing_pieces && duel.can_play_pieces() {
        let before = duel.health().clone();
        let attack = duel.play_next_attack();
        duel.is_playing_pieces = duel.can_play_pieces();
        let_fly(&mut commands, Flight { attack, before, bounces: 0.0 }, &duel, &mut writer);
        commands.write_message(WakeWithin::NOW);
    }
}

/// Shows an attack that has just been made.
fn let_fly(commands: &mut Commands, flight: Flight, duel: &Duel, writer: &mut RecordWriter) {
    commands.queue(forget::<MutaliskHints>);
    commands.insert_resource(flight);
    commands.trigger(Sound::Volley);
    if duel.health().is_cleared() {
        // The position goes first, since it can use up the first try.
        writer.position(duel.position());
        let attacks = duel.fight().attacks();
        writer.attempt(Moves::Attacks(attacks.to_vec()), attacks.len(), Some(duel.par()));
    }
}

fn use_pieces(action: On<PieceAction>, mut commands: Commands, mut duel: ResMut<Duel>) {
    match *action {
        PieceAction::Hold(piece) => (duel.held, duel.aimed) = (piece, Vec::new()),
        PieceAction::PlayPieces => (duel.is_playing_pieces, duel.held) = (true, None),
        PieceAction::Skip => {
            while duel.attacks_left() > 1 && duel.can_play_pieces() {
                duel.play_next_attack();
            }
            commands.remove_resource::<Flight>();
        }
    }
}

fn change_history(action: On<GameAction>, mut commands: Commands, mut duel: ResMut<Duel>, session: Res<Session>) {
    match *action {
        GameAction::Undo if !duel.aimed.is_empty() => {
            duel.aimed.pop();
            return;
        }
        GameAction::Undo => duel.history.undo(),
        GameAction::Redo => duel.history.redo(),
        GameAction::Retry => duel.go_to(&[]),
        GameAction::Attempt(_) => {
            let Some(Moves::Attacks(attacks)) = moves_for(*action, &session.record) else { return };
            duel.go_to(attacks);
        }
    }
    (duel.is_playing_pieces, duel.aimed) = (false, Vec::new());
    commands.queue(forget::<MutaliskHints>);
    commands.remove_resource::<Flight>();
    commands.trigger(Sound::Lift);
}
