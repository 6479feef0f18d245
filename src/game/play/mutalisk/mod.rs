//! Playing a Mutalisk level: laying pieces, attacking by hand, and undoing either.

mod attacking;
mod chips;
mod cursor;
mod game;
mod hints;
mod panels;
mod picking;
mod sweeping;
mod table;
mod tunnel;

use bevy::prelude::*;

use self::{attacking::show_attack, cursor::Cursor};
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
        ui::{above_board, column, footer_area, frame, header_area, overflow_menu, side_area, stage},
    },
    mutalisk::{Attack, Piece},
    store::Moves,
};

pub(super) use self::{game::MutaliskGame, hints::MutaliskHints};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hints::plugin, panels::plugin, table::plugin, attacking::plugin));
    app.add_plugins((picking::plugin, sweeping::plugin, tunnel::plugin));
    app.add_observer(pick_sapper)
        .add_observer(take_piece_back)
        .add_observer(change_history.run_if(in_state(Screen::Mutalisk)));
    app.add_observer(handle_piece_action).add_shortcuts([
        (PieceAction::Hold(None), Chord::Char('t')),
        (PieceAction::PlayPieces, Chord::Space),
        (PieceAction::Skip, Chord::Enter),
    ]);
    app.add_shortcuts(Piece::ALL.map(|piece| (PieceAction::Hold(Some(piece)), Chord::digit(piece.damage() as u8))));
    app.add_systems(OnEnter(Screen::Mutalisk), open_screen.after(SessionStart));
    app.add_systems(OnExit(Screen::Mutalisk), (forget::<MutaliskGame>, forget::<MutaliskHints>, forget::<Flight>));
    let playing = play_pieces.run_if(resource_exists::<MutaliskGame>.and_then(not(resource_exists::<Flight>)));
    app.add_systems(
        Update,
        (playing, save_game.run_if(resource_exists_and_changed::<MutaliskGame>)).chain().in_set(GameSystems::React),
    );
}

#[derive(Event, Clone, Copy, Debug)]
enum PieceAction {
    /// Picks up a piece to lay. With `None`, the player goes back to attacking by hand.
    Hold(Option<Piece>),
    PlayPieces,
    Skip,
}

/// Lays the held piece on a sapper. If no piece is held, it adds the sapper to the attack, or removes the sapper from
/// the attack. The attack is made as soon as it has all its targets.
#[derive(Event, Clone)]
struct Pick(usize);

#[derive(Event, Clone)]
struct TakeBack(usize, Piece);

fn open_screen(mut commands: Commands, session: Res<Session>, campaign: Res<Campaign>) {
    let Some(targets) = session.level.puzzle.as_targets().cloned() else { return };
    if targets.is_tunnel() {
        commands.spawn(screen(&session, &campaign, tunnel::scene(&targets)));
    } else {
        commands.spawn(screen(&session, &campaign, picking::scene(&targets)));
    }
    commands.spawn((glaive(), DespawnOnExit(Screen::Mutalisk)));
    let game = MutaliskGame::open(targets, &session);
    commands.insert_resource(Cursor(game.health().living().find(|target| !game.aimed.contains(target)).unwrap_or(0)));
    commands.insert_resource(game);
}

fn screen<B: Bundle>(session: &Session, campaign: &Campaign, scene: B) -> impl Bundle + use<B> {
    let areas = children![
        header_area(header(session, campaign)),
        above_board(children![(named(PlayPart::Banner), column(0))]),
        stage(scene),
        side_area(panels::side(session), panels::foot()),
        footer_area(panels::footer(session)),
        overflow_menu(),
    ];
    (frame(Screen::Mutalisk, panels::HEIGHT_SPLIT), areas)
}

fn save_game(game: Res<MutaliskGame>, mut writer: RecordWriter) {
    writer.position(game.position());
    writer.laid(game.laid().clone());
}

fn pick_sapper(pick: On<Pick>, mut commands: Commands, mut game: ResMut<MutaliskGame>, mut writer: RecordWriter) {
    let Pick(target) = *pick;
    if game.is_playing_pieces || game.health().each()[target] == 0 {
        return;
    }
    if let Some(piece) = game.piece_for(target) {
        let layout = game.laid().with(target, piece);
        game.lay(layout);
        commands.trigger(Sound::Place);
    } else if let Some(index) = game.aimed.iter().position(|&aimed| aimed == target) {
        game.aimed.remove(index);
        commands.trigger(Sound::Lift);
    } else if game.held.is_none() {
        game.aimed.push(target);
        let (attack, before) = (Attack(game.aimed.clone()), game.health().clone());
        if before.after(&attack).is_err() {
            return commands.trigger(Sound::Place);
        }
        game.attack(attack.clone());
        show_attack(&mut commands, Flight { attack, before, bounces: 0.0 }, &game, &mut writer);
    }
}

fn take_piece_back(request: On<TakeBack>, mut commands: Commands, mut game: ResMut<MutaliskGame>) {
    if !game.is_playing_pieces {
        let layout = game.laid().without(request.0, request.1);
        game.lay(layout);
        commands.trigger(Sound::Lift);
    }
}

/// Plays the laid pieces as attacks. Each attack waits until the previous attack has landed.
fn play_pieces(mut commands: Commands, mut game: ResMut<MutaliskGame>, mut writer: RecordWriter) {
    if game.is_playing_pieces && game.can_play_pieces() {
        let before = game.health().clone();
        let attack = game.play_next_attack();
        game.is_playing_pieces = game.can_play_pieces();
        show_attack(&mut commands, Flight { attack, before, bounces: 0.0 }, &game, &mut writer);
        commands.write_message(WakeWithin::NOW);
    }
}

fn handle_piece_action(action: On<PieceAction>, mut commands: Commands, mut game: ResMut<MutaliskGame>) {
    match *action {
        PieceAction::Hold(piece) => (game.held, game.aimed) = (piece, Vec::new()),
        PieceAction::PlayPieces => (game.is_playing_pieces, game.held) = (true, None),
        PieceAction::Skip => {
            while game.attacks_left() > 1 && game.can_play_pieces() {
                game.play_next_attack();
            }
            commands.remove_resource::<Flight>();
        }
    }
}

fn change_history(
    action: On<GameAction>,
    mut commands: Commands,
    mut game: ResMut<MutaliskGame>,
    session: Res<Session>,
) {
    match *action {
        GameAction::Undo if !game.aimed.is_empty() => {
            game.aimed.pop();
            return;
        }
        GameAction::Undo => game.history.undo(),
        GameAction::Redo => game.history.redo(),
        GameAction::Retry => game.go_to(&[]),
        GameAction::Attempt(_) => {
            let Some(Moves::Attacks(attacks)) = moves_for(*action, &session.record) else { return };
            game.go_to(attacks);
        }
    }
    (game.is_playing_pieces, game.aimed) = (false, Vec::new());
    commands.queue(forget::<MutaliskHints>);
    commands.remove_resource::<Flight>();
    commands.trigger(Sound::Lift);
}
