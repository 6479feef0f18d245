//! The live battle: the rules' own entities and schedule, run in the app's world, a tick at a time
//! as the playhead reaches it. Afterwards the same playhead replays its record.

use bevy::prelude::*;

use super::{OwnBoard, Par, placing::Setup};
use crate::{
    battle::{Record, TickReport, deploy, is_over, run_tick, withdraw},
    game::{
        assets::Sound,
        board::{Footage, Playhead, beat},
        flow::{GameSystems, Menu, Phase, Screen, Turn},
        input::Action,
        platform::{WakeWithin, forget, start_job},
        play::results::{RecordWriter, announce},
    },
    hint::castle::record,
    level::Placement,
    solver::castle::{score, solve_near},
    store::{Moves, Settings},
};

const TICKS_PER_SECOND: f32 = 0.85;
/// Skipping a huge battle is spread over frames.
const MOST_TICKS_PER_FRAME: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_observer(respond.run_if(in_state(Screen::Castle)));
    app.add_systems(OnEnter(Phase::Fighting), (save_attempt, start));
    app.add_systems(OnExit(Screen::Castle), rewind);
    app.add_systems(OnExit(Phase::Fighting), (withdraw, rewind));
    app.add_systems(OnExit(Phase::Reviewing), (rewind, forget::<Optimum>));
    let is_moving = in_state(Menu::None).and_then(in_state(Turn::Running).or_else(in_state(Phase::Reviewing)));
    let is_judged = state_changed::<Phase>.or_eager(resource_added::<Par>).and_then(in_state(Phase::Reviewing));
    let systems =
        (move_playhead.run_if(is_moving), run_due_ticks.run_if(in_state(Turn::Running)), judge.run_if(is_judged));
    app.add_systems(Update, systems.chain().in_set(GameSystems::React));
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

/// The optimum that is nearest to the player's placement, and its battle, to be shown beside theirs.
#[derive(Resource)]
pub(super) struct Optimum {
    pub placement: Placement,
    pub record: Record,
}

/// How many ticks the timeline has.
pub(super) fn timeline_length(battle: &Record, optimum: Option<&Optimum>) -> usize {
    battle.ticks.len().max(optimum.map_or(0, |optimum| optimum.record.ticks.len()))
}

fn respond(action: On<Action>, mut commands: Commands, mut playback: ResMut<Playback>, now: Res<Playhead>) {
    match (*action, *playback) {
        (Action::Fight, _) => commands.set_state(Phase::Fighting),
        (Action::Compare, _) => commands.run_system_cached(compare),
        (Action::PlayOrPause | Action::Replay, Playback::Playing) => *playback = Playback::Paused,
        (Action::PlayOrPause | Action::Replay, _) => *playback = Playback::Playing,
        (Action::Step, Playback::Until(tick)) => *playback = Playback::Until(tick + 1),
        (Action::Step, _) => *playback = Playback::Until(now.tick() + 1),
        (Action::Skip, _) => *playback = Playback::Skipping,
        _ => {}
    }
    if matches!(*action, Action::PlayOrPause | Action::Step | Action::Skip) {
        commands.set_state_if_neq(Turn::Running);
    }
}

/// An attempt counts from the moment of Fight, whether or not the battle is watched to its end. The solver's
/// kernel gives the score in a fraction of the time that the ticks would take.
fn save_attempt(setup: Res<Setup>, par: Option<Res<Par>>, mut writer: RecordWriter) {
    let placement = setup.placement().tidied(&setup.castle);
    let slots = placement.placed().map(|(_, slot)| slot).collect();
    writer.attempt(Moves::Slots(slots), score(&setup.castle, &placement), par.map(|par| par.best()));
}

fn start(mut commands: Commands, setup: Res<Setup>, mut battle: Single<&mut Footage, With<OwnBoard>>) {
    let (castle, placement) = (setup.castle.clone(), setup.placement().clone());
    commands.queue(move |world: &mut World| deploy(world, &castle, &placement));
    commands.insert_resource(Playhead(0.0));
    commands.insert_resource(Playback::Playing);
    battle.ticks.clear();
}

fn rewind(mut now: ResMut<Playhead>, mut playback: ResMut<Playback>) {
    (*now, *playback) = (Playhead(0.0), Playback::Paused);
}

fn compare(mut commands: Commands, setup: Res<Setup>, optimum: Option<Res<Optimum>>) {
    let (castle, own) = (setup.castle.clone(), setup.placement().clone());
    match optimum {
        Some(_) => commands.queue(forget::<Optimum>),
        None => start_job(&mut commands, |progress| async move {
            let placement = solve_near(&castle, &own, &progress).await.placement;
            Optimum { record: record(&castle, &placement).await, placement }
        }),
    }
}

fn move_playhead(
    mut commands: Commands,
    (time, settings, phase): (Res<Time>, Res<Settings>, Res<State<Phase>>),
    (battle, optimum): (Single<&Footage, With<OwnBoard>>, Option<Res<Optimum>>),
    (playback, mut now): (Res<Playback>, ResMut<Playhead>),
) {
    let before = *now;
    let report = battle.ticks.get(before.tick());
    // With no arrows to watch, a tick goes straight on to the march.
    let is_quiet =
        optimum.is_none() && report.is_some_and(|tick| tick.shots.is_empty()) && before.0.fract() < beat::STEP - 0.1;
    let speed = TICKS_PER_SECOND * settings.speed.factor() * if is_quiet { 3.0 } else { 1.0 };
    let later = before.0 + time.delta_secs() * speed;
    now.0 = match *playback {
        Playback::Paused => return,
        Playback::Playing => later,
        Playback::Until(tick) => later.min(tick as f32),
        Playback::Skipping => before.0 + MOST_TICKS_PER_FRAME,
    };
    commands.write_message(WakeWithin::NOW);
    if let Some(report) = report.filter(|_| *playback != Playback::Skipping) {
        let passed = before.0.fract()..now.0 - before.0.floor();
        for (_, sound) in sounds(report).filter(|(beat, _)| passed.contains(beat)) {
            commands.trigger(sound);
        }
    }
    if *phase == Phase::Reviewing && now.tick() >= timeline_length(&battle, optimum.as_deref()) {
        commands.run_system_cached(rewind);
    } else if *playback == Playback::Until(now.tick()) {
        commands.set_state(Turn::Waiting);
    }
}

/// Each with its beat.
fn sounds(tick: &TickReport) -> impl Iterator<Item = (f32, Sound)> {
    let cues = [
        (beat::LOOSE, Sound::Volley, !tick.shots.is_empty()),
        (beat::LAND, Sound::Kill, !tick.killed.is_empty()),
        (beat::LAND, Sound::Shield, tick.shots.iter().any(|shot| !tick.killed.contains(&shot.target))),
        (beat::BREACH, Sound::Breach, !tick.breached.is_empty()),
    ];
    cues.into_iter().filter(|&(.., happens)| happens).map(|(beat, sound, _)| (beat, sound))
}

/// Runs each tick once the playhead is past its start. The rules never see the clock, so the result cannot
/// depend on speed or frame rate.
fn run_due_ticks(world: &mut World, battle: &mut QueryState<&mut Footage, With<OwnBoard>>) -> Result {
    let now = world.resource::<Playhead>().0;
    while (battle.single(world)?.ticks.len() as f32) < now
        && let Some(report) = run_tick(world)
    {
        battle.single_mut(world)?.ticks.push(report);
    }
    if battle.single(world)?.ticks.len() as f32 <= now && is_over(world) {
        world.resource_mut::<NextState<Phase>>().set(Phase::Reviewing);
    }
    Ok(())
}

/// Par can take longer to arrive than the battle does.
fn judge(mut commands: Commands, battle: Single<&Footage, With<OwnBoard>>, par: If<Res<Par>>) {
    announce(&mut commands, battle.kills(), par.best());
}
