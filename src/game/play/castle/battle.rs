//! The live battle: the rules' own entities and schedule, run in the app's world, a tick at a time
//! as the playhead reaches it. Afterwards the same playhead replays its record.

use bevy::prelude::*;

use super::sounds::sound_the_beats;
use super::{OwnBoard, Par, compare::Comparison, hand::Hand, setup::Setup};
use crate::{
    battle::{Record, TickReport, deploy, is_over, run_tick, withdraw},
    game::{
        board::{Footage, Playhead, beat},
        flow::{GameSystems, Menu, OpenRoute, Phase, Route, Routes, Screen, Turn},
        input::Action,
        platform::WakeWithin,
        play::{
            Session,
            results::{RecordWriter, announce},
        },
    },
    solver::castle::score,
    store::Settings,
};

const TICKS_PER_SECOND: f32 = 0.85;
/// Skipping a huge battle is spread over frames.
const MOST_TICKS_PER_FRAME: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().init_resource::<Played>().add_observer(respond.run_if(in_state(Screen::Castle)));
    app.add_systems(OnEnter(Phase::Placing), |mut played: ResMut<Played>| played.0 = 0);
    app.add_systems(OnEnter(Phase::Fighting), (save_attempt.run_if(not(has_dashes)), (start, run_due_ticks).chain()));
    app.add_systems(OnEnter(Phase::Reviewing), save_attempt.run_if(has_dashes));
    app.add_systems(OnExit(Screen::Castle), rewind);
    app.add_observer(stop_watching.run_if(in_state(Screen::Castle)));
    app.add_systems(Update, set_battle_route.run_if(in_state(Screen::Castle)).in_set(GameSystems::React));
    app.add_systems(OnExit(Phase::Fighting), (withdraw, rewind));
    app.add_systems(OnExit(Phase::Reviewing), rewind);
    let is_moving = in_state(Menu::None).and_then(in_state(Turn::Running).or_else(in_state(Phase::Reviewing)));
    let is_judged = state_changed::<Phase>.or_eager(resource_added::<Par>).and_then(in_state(Phase::Reviewing));
    let systems =
        (move_playhead.run_if(is_moving), run_due_ticks.run_if(in_state(Turn::Running)), judge.run_if(is_judged));
    app.add_systems(Update, (systems, sound_the_beats).chain().in_set(GameSystems::React));
}

/// How the playhead moves.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Playback {
    #[default]
    Paused,
    Playing,
    /// Up to the start of this tick, where the battle waits.
    Until(usize),
    Skipping,
}

/// How many ticks of the live battle have been run.
#[derive(Resource, Default)]
pub(super) struct Played(pub usize);

/// How a battle begins. Going back in one is beginning it again, with the earlier ticks run at once.
#[derive(Resource, Clone, Copy)]
pub(super) enum Entrance {
    Running,
    /// At the start of this tick.
    Waiting(usize),
}

impl Entrance {
    pub fn make(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Phase::Fighting);
    }
}

/// How many ticks the timeline has.
pub(super) fn timeline_length(battle: &Record, comparison: Option<&Comparison>) -> usize {
    battle.ticks.len().max(comparison.map_or(0, |comparison| comparison.right.record.ticks.len()))
}

/// A battle with dashes is a game in progress, so Back leaves the level as it stands.
fn set_battle_route(phase: Res<State<Phase>>, setup: Res<Setup>, mut routes: ResMut<Routes>) {
    match (*phase == Phase::Fighting && !setup.castle.has_dashes(), routes.0.last()) {
        (true, Some(Route::Level(_))) => routes.0.push(Route::Battle),
        (false, Some(Route::Battle)) => _ = routes.0.pop(),
        _ => {}
    }
}

fn stop_watching(request: On<OpenRoute>, mut commands: Commands) {
    if let Route::Level(_) = request.0 {
        commands.set_state(Phase::Placing);
    }
}

fn has_dashes(setup: Res<Setup>) -> bool {
    setup.castle.has_dashes()
}

fn respond(
    action: On<Action>,
    mut commands: Commands,
    mut playback: ResMut<Playback>,
    (setup, now): (Res<Setup>, Res<Playhead>),
) {
    match (*action, *playback) {
        (Action::Fight, _) if setup.castle.has_dashes() => Entrance::Waiting(0).make(&mut commands),
        (Action::Fight, _) => Entrance::Running.make(&mut commands),
        (Action::PlayOrPause | Action::Replay, Playback::Playing) => *playback = Playback::Paused,
        (Action::PlayOrPause | Action::Replay, _) => *playback = Playback::Playing,
        (Action::Step, Playback::Until(tick)) => *playback = Playback::Until(tick + 1),
        (Action::Step, _) => *playback = Playback::Until(now.tick() + 1),
        (Action::Skip, _) => *playback = Playback::Skipping,
        _ => {}
    }
    if matches!(*action, Action::PlayOrPause | Action::Step | Action::Skip) {
        commands.set_state_if_different(Turn::Running);
    }
}

/// An attempt counts once nothing is left to decide. Without dashes that is at Fight, whether or not the battle is
/// watched to its end, and the solver's kernel gives the score in a fraction of the time that the ticks would take.
fn save_attempt(
    (setup, session): (Res<Setup>, Res<Session>),
    battle: Single<&Footage, With<OwnBoard>>,
    par: Option<Res<Par>>,
    mut writer: RecordWriter,
) {
    let kills = if setup.castle.has_dashes() { battle.kills() } else { score(&setup.castle, setup.placement()) };
    writer.attempt(setup.moves(&session.record), kills, par.map(|par| par.best()));
}

fn start(
    mut commands: Commands,
    (setup, entrance): (Res<Setup>, Res<Entrance>),
    (mut hand, mut battle): (ResMut<Hand>, Single<&mut Footage, With<OwnBoard>>),
) {
    let (castle, placement) = (setup.castle.clone(), setup.placement().clone());
    commands.queue(move |world: &mut World| deploy(world, &castle, &placement));
    let (tick, playback, turn) = match *entrance {
        Entrance::Running => (0, Playback::Playing, Turn::Running),
        Entrance::Waiting(tick) => (tick, Playback::Paused, Turn::Waiting),
    };
    commands.insert_resource(Played(0));
    commands.insert_resource(Playhead(tick as f32));
    commands.insert_resource(playback);
    commands.set_state(turn);
    commands.write_message(WakeWithin::NOW);
    battle.ticks.clear();
    hand.let_go();
}

fn rewind(mut now: ResMut<Playhead>, mut playback: ResMut<Playback>) {
    (*now, *playback) = (Playhead(0.0), Playback::Paused);
}

fn move_playhead(
    mut commands: Commands,
    (time, settings, phase): (Res<Time>, Res<Settings>, Res<State<Phase>>),
    (battle, comparison): (Single<&Footage, With<OwnBoard>>, Option<Res<Comparison>>),
    (playback, mut now): (Res<Playback>, ResMut<Playhead>),
) {
    let before = *now;
    let report = battle.ticks.get(before.tick());
    let hurry = match (report, before.0.fract()) {
        (Some(TickReport { run: Some(_), .. }), ..beat::LOOSE) => 0.4,
        // With no arrows to watch, a tick goes straight on to the march.
        (Some(tick), beat) if tick.shots.is_empty() && comparison.is_none() && beat < beat::STEP - 0.1 => 3.0,
        _ => 1.0,
    };
    let speed = TICKS_PER_SECOND * settings.speed.factor() * hurry;
    let later = before.0 + time.delta_secs() * speed;
    now.0 = match *playback {
        Playback::Paused => return,
        Playback::Playing => later,
        Playback::Until(tick) => later.min(tick as f32),
        Playback::Skipping => before.0 + MOST_TICKS_PER_FRAME,
    };
    commands.write_message(WakeWithin::NOW);
    if *phase == Phase::Reviewing && now.tick() >= timeline_length(&battle, comparison.as_deref()) {
        commands.run_system_cached(rewind);
    } else if *playback == Playback::Until(now.tick()) {
        commands.set_state(Turn::Waiting);
    }
}

/// Runs each tick once the playhead is past its start. The rules never see the clock, so the result cannot
/// depend on speed or frame rate.
fn run_due_ticks(world: &mut World, battle: &mut QueryState<&mut Footage, With<OwnBoard>>) -> Result {
    let now = world.resource::<Playhead>().0;
    let mut played = world.resource::<Played>().0;
    while (played as f32) < now
        && let dash = world.resource::<Setup>().plan().dash_on(played)
        && let Some(report) = run_tick(world, dash)
    {
        // A hint may have put the rest of the battle there.
        battle.single_mut(world)?.ticks.splice(played.., [report]);
        played += 1;
        world.resource_mut::<Played>().0 = played;
    }
    if played as f32 <= now && is_over(world) {
        world.resource_mut::<NextState<Phase>>().set(Phase::Reviewing);
    }
    Ok(())
}

/// Par can take longer to arrive than the battle does.
fn judge(mut commands: Commands, setup: Res<Setup>, battle: Single<&Footage, With<OwnBoard>>, par: If<Res<Par>>) {
    announce(&mut commands, battle.kills(), par.best(), par.rank(setup.plan(), battle.kills()).1);
}
