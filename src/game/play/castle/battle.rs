//! The live battle: the rules' own entities and schedule, run in the app's world, a tick at a time
//! as the playhead reaches it. Afterwards the same playhead replays its record.

use bevy::prelude::*;

use super::{Par, Setup};
use crate::{
    battle::{Record, deploy, run_tick, simulate, withdraw},
    game::{
        GameSystems, Menu,
        board::{Playhead, beat},
        jobs::{JobCommands, job_plugin},
        play::results::{Scribe, announce},
        saves::Saved,
        sound::Sound,
    },
    hint::castle::record,
    level::Placement,
    solver::castle::solve_near,
    store::{Moves, Settings},
};

const TICKS_PER_SECOND: f32 = 0.85;
/// Skipping a huge battle is spread over frames.
const MOST_TICKS_PER_FRAME: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transport>().add_plugins(job_plugin::<Ideal>);
    let running = (move_playhead.run_if(in_state(Menu::None)), fight, judge).chain();
    app.add_systems(Update, running.run_if(resource_exists::<Battle>).in_set(GameSystems::React));
}

/// Exists from Fight until Retry.
#[derive(Resource)]
pub struct Battle {
    pub(super) record: Record,
    stage: Stage,
}

#[derive(PartialEq, PartialOrd)]
enum Stage {
    Live,
    /// The field is empty.
    Over,
    /// Set against par, which can take longer to arrive.
    Judged,
}

impl Battle {
    pub fn is_over(&self) -> bool {
        self.stage > Stage::Live
    }

    pub fn kills(&self) -> usize {
        self.record.kills()
    }
}

/// How the playhead moves.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Transport {
    #[default]
    Paused,
    Playing,
    Until(f32),
    Skipping,
}

/// An optimum and its battle, shown beside the player's.
#[derive(Resource)]
pub(super) struct Ideal {
    pub placement: Placement,
    pub record: Record,
}

/// How many ticks the timeline has.
pub(super) fn length(battle: &Battle, ideal: Option<&Ideal>) -> usize {
    battle.record.ticks.len().max(ideal.map_or(0, |ideal| ideal.record.ticks.len()))
}

pub(super) fn start(world: &mut World) {
    retry(world);
    world.commands().run_system_cached(save);
    let setup = world.resource::<Setup>();
    let (castle, placement) = (setup.castle.clone(), setup.placement().clone());
    deploy(world, &castle, &placement);
    world.insert_resource(Battle { record: Record::default(), stage: Stage::Live });
    world.insert_resource(Transport::Playing);
}

/// An attempt counts from the moment of Fight, whether or not the battle is watched to its end.
fn save(setup: Res<Setup>, par: Option<Res<Par>>, mut scribe: Scribe) {
    let placement = setup.placement().tidied(&setup.castle);
    let slots = placement.slots().iter().flatten().copied().collect();
    let kills = simulate(&setup.castle, &placement).kills();
    scribe.attempt(Moves::Slots(slots), kills, par.map(|par| par.best()));
}

/// Back to placing, with the placement kept.
pub(super) fn retry(world: &mut World) {
    withdraw(world);
    world.remove_resource::<Battle>();
    world.commands().forget::<Ideal>();
    world.insert_resource(Playhead(0.0));
    world.insert_resource(Transport::Paused);
}

pub(super) fn play_or_pause(mut transport: ResMut<Transport>) {
    *transport = if *transport == Transport::Playing { Transport::Paused } else { Transport::Playing };
}

pub(super) fn step(mut transport: ResMut<Transport>, now: Res<Playhead>) {
    let from = if let Transport::Until(time) = *transport { time } else { now.0.floor() };
    *transport = Transport::Until(from + 1.0);
}

/// Shows the optimum that is nearest to the player's placement, or hides it again.
pub(super) fn compare(mut commands: Commands, setup: Res<Setup>, ideal: Option<Res<Ideal>>) {
    let (castle, own) = (setup.castle.clone(), setup.placement().clone());
    match ideal {
        Some(_) => commands.forget::<Ideal>(),
        None => commands.start_job(|progress| async move {
            let placement = solve_near(&castle, &own, &progress).await.placement;
            Ideal { record: record(&castle, &placement).await, placement }
        }),
    }
}

fn move_playhead(
    mut commands: Commands,
    (time, settings): (Res<Time>, Res<Saved<Settings>>),
    (battle, ideal): (Res<Battle>, Option<Res<Ideal>>),
    mut transport: ResMut<Transport>,
    mut now: ResMut<Playhead>,
) {
    let before = *now;
    let report = battle.record.ticks.get(before.tick());
    // With no arrows to watch, a tick goes straight on to the march.
    let is_quiet =
        ideal.is_none() && report.is_some_and(|tick| tick.shots.is_empty()) && before.0.fract() < beat::STEP - 0.1;
    let later =
        before.0 + time.delta_secs() * TICKS_PER_SECOND * settings.speed.factor() * if is_quiet { 3.0 } else { 1.0 };
    now.0 = match *transport {
        Transport::Paused => return,
        Transport::Playing => later,
        Transport::Until(end) => later.min(end),
        Transport::Skipping => before.0 + MOST_TICKS_PER_FRAME as f32,
    };
    if let Some(tick) = report.filter(|_| *transport != Transport::Skipping) {
        let cues = [
            (beat::LOOSE, Sound::Volley, !tick.shots.is_empty()),
            (beat::LAND, Sound::Kill, !tick.killed.is_empty()),
            (beat::LAND, Sound::Shield, tick.shots.iter().any(|shot| !tick.killed.contains(&shot.target))),
            (beat::BREACH, Sound::Breach, !tick.breached.is_empty()),
        ];
        let passed = before.0.fract()..now.0 - before.0.floor();
        cues.into_iter()
            .filter(|(at, _, happens)| *happens && passed.contains(at))
            .for_each(|(_, sound, _)| commands.trigger(sound));
    }
    if battle.is_over() && now.tick() >= length(&battle, ideal.as_deref()) {
        (*now, *transport) = (Playhead(0.0), Transport::Paused);
    } else if *transport == Transport::Until(now.0) {
        *transport = Transport::Paused;
    }
}

/// Runs each tick just before it is shown. The rules never see the clock, so the result cannot
/// depend on speed or frame rate.
fn fight(world: &mut World) {
    let wanted = world.resource::<Playhead>().tick() + 1;
    while let Battle { stage: Stage::Live, record, .. } = world.resource::<Battle>()
        && record.ticks.len() < wanted
    {
        match run_tick(world) {
            Some(report) => world.resource_mut::<Battle>().record.ticks.push(report),
            None => {
                world.resource_mut::<Battle>().stage = Stage::Over;
                world.insert_resource(Playhead(0.0));
                world.insert_resource(Transport::Paused);
            }
        }
    }
}

fn judge(mut commands: Commands, mut battle: ResMut<Battle>, par: If<Res<Par>>) {
    if battle.stage == Stage::Over {
        announce(&mut commands, battle.kills(), par.best());
        battle.stage = Stage::Judged;
    }
}
