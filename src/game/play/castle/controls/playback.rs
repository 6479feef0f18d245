//! Controlling the shown time: starting, pausing and stepping a battle, going back in a battle, and looking ahead.

use std::iter::once;

use bevy::prelude::*;

use crate::{
    game::{
        board::Playhead,
        flow::{GameSystems, OpenRoute, Route, Routes, Screen},
        input::{AddShortcuts, Chord, Direction},
        play::castle::state::{
            Battle, BattleClock, CastleGame, ClockSystems, GoTo, Hand, Phase, PlanHistory, Playback, Seek, Shown,
        },
        saves::Saver,
    },
    store::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(control_battle).add_shortcuts([
        (BattleAction::Fight, Chord::Space),
        (BattleAction::PlayOrPause, Chord::Space),
        (BattleAction::Step, Chord::Char('s')),
        (BattleAction::Skip, Chord::Enter),
        (BattleAction::NextTick, Chord::Space),
        (BattleAction::RunOn, Chord::Char('g')),
        (BattleAction::TickBack, Chord::Arrow(Direction::Up)),
        (BattleAction::Replay, Chord::Space),
        (BattleAction::TakeOver, Chord::Char('t')),
        (BattleAction::Earlier, Chord::Arrow(Direction::Left)),
        (BattleAction::Later, Chord::Arrow(Direction::Right)),
    ]);
    app.add_shortcuts([(LookAction::LookBack, Chord::Char('j')), (LookAction::LookAhead, Chord::Char('k'))]);
    app.add_shortcuts([(ChangeSpeed, Chord::Char('f'))]);
    app.add_observer(look_ahead_or_back).add_observer(go_to_picked_time).add_observer(change_speed);
    app.add_observer(stop_watching.run_if(in_state(Screen::Castle)));
    app.add_systems(
        Update,
        set_battle_route.run_if(in_state(Screen::Castle)).after(ClockSystems).in_set(GameSystems::React),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum BattleAction {
    Fight,
    // While watching.
    PlayOrPause,
    Step,
    Skip,
    // While taking turns.
    NextTick,
    RunOn,
    TickBack,
    // In the review.
    Replay,
    TakeOver,
    Earlier,
    Later,
}

/// These actions are offered while archers are placed.
#[derive(Event, Clone, Copy, Debug)]
pub enum LookAction {
    LookBack,
    LookAhead,
}

#[derive(Event, Clone, Debug)]
pub struct ChangeSpeed;

/// The player has pressed or dragged the timeline at this time, in ticks.
#[derive(Event)]
pub struct PickOnTimeline(pub f32);

fn control_battle(
    action: On<BattleAction>,
    mut commands: Commands,
    mut battle: ResMut<Battle>,
    (plans, shown, clock): (Res<PlanHistory>, Res<Shown>, Res<BattleClock>),
) {
    let now = clock.now();
    // In the review, the arrow buttons stop at the summary and at the still picture of each tick.
    let mut stops = once(0.0).chain((0..shown.review_length(&battle)).map(|tick| Playhead::still_of(tick).0));
    match (*action, battle.playback) {
        (BattleAction::Fight, _) if plans.castle.has_dashes() => commands.queue(GoTo::Tick(0)),
        (BattleAction::Fight, _) => commands.queue(GoTo::Start),
        (BattleAction::PlayOrPause | BattleAction::Replay, Playback::Playing) => battle.playback = Playback::Paused,
        (BattleAction::PlayOrPause | BattleAction::Replay, _) => battle.playback = Playback::Playing,
        (BattleAction::Step, Playback::Until(tick)) => battle.playback = Playback::Until(tick + 1),
        (BattleAction::Step, _) => battle.playback = Playback::Until(now.tick() + 1),
        (BattleAction::Skip, _) => battle.playback = Playback::Skipping,
        (BattleAction::NextTick | BattleAction::RunOn, _) => commands.run_system_cached_with(end_turn, *action),
        (BattleAction::TickBack, Playback::Paused) => commands.queue(GoTo::Tick(now.tick().saturating_sub(1))),
        // While a tick plays, that tick is the one to take back.
        (BattleAction::TickBack | BattleAction::TakeOver, _) => commands.queue(GoTo::Tick(now.tick())),
        (BattleAction::Earlier, _) => commands.trigger(Seek(stops.rfind(|&stop| stop < now.0).unwrap_or(now.0))),
        (BattleAction::Later, _) => commands.trigger(Seek(stops.find(|&stop| stop > now.0).unwrap_or(now.0))),
    }
}

fn end_turn(
    In(action): In<BattleAction>,
    (mut battle, mut shown, clock): (ResMut<Battle>, ResMut<Shown>, Res<BattleClock>),
    (mut plans, mut hand): (ResMut<PlanHistory>, ResMut<Hand>),
) {
    // The dash that the board shows is played, even if its slot was only pointed at.
    if let Some(dash) = battle.open_tick(&plans, &shown).and_then(|tick| hand.pointed_dash(&plans, tick)) {
        plans.add_dash(dash);
    }
    hand.let_go();
    *shown = Shown::Live;
    let wait_at = |tick| if plans.dashes_left(tick) > 0 { Playback::Until(tick) } else { Playback::Playing };
    battle.playback = match (action, battle.playback) {
        (BattleAction::RunOn, _) => Playback::Playing,
        (_, Playback::Playing | Playback::Skipping) => Playback::Until(clock.now().tick() + 1),
        (_, Playback::Until(tick)) => wait_at(tick + 1),
        (_, Playback::Paused) => wait_at(clock.now().tick() + 1),
    };
}

/// The step starts from the tick that is shown, which may be a hint's tick.
fn look_ahead_or_back(action: On<LookAction>, mut commands: Commands, game: CastleGame, clock: Res<BattleClock>) {
    let tick = game.on_board(&clock).1.tick();
    commands.insert_resource(Shown::look_at(match *action {
        LookAction::LookBack => tick.saturating_sub(1),
        LookAction::LookAhead => tick + 1,
    }));
}

fn go_to_picked_time(pick: On<PickOnTimeline>, mut commands: Commands, game: CastleGame) {
    let tick = pick.0 as usize;
    match game.phase() {
        Phase::Placing => commands.insert_resource(Shown::look_at(tick.min(game.last_tick()))),
        Phase::TakingTurns if game.battle.waiting_tick() != Some(tick) => commands.queue(GoTo::Tick(tick)),
        Phase::TakingTurns | Phase::Watching => {}
        Phase::Reviewing => commands.trigger(Seek(pick.0)),
    }
}

fn change_speed(_: On<ChangeSpeed>, mut saver: Saver<Settings>) {
    let speed = saver.speed.next();
    saver.update(move |settings| settings.speed = speed);
}

/// Back first stops a battle that the player only watches. A battle with dashes is a game in progress, so Back leaves
/// that level and keeps the battle.
fn set_battle_route(battle: Res<Battle>, mut routes: ResMut<Routes>) {
    match (battle.phase() == Phase::Watching, routes.0.last()) {
        (true, Some(Route::Level(_))) => routes.0.push(Route::Battle),
        (false, Some(Route::Battle)) => _ = routes.0.pop(),
        _ => {}
    }
}

fn stop_watching(request: On<OpenRoute>, mut commands: Commands) {
    if let Route::Level(_) = request.0 {
        commands.queue(GoTo::Placing);
    }
}
