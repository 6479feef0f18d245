//! The player's battle. The rules run the battle in the app's own world. Each tick runs when the clock reaches it.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    clock::{BattleClock, ClockSystems},
    hand::Hand,
    plans::PlanHistory,
    shown::Shown,
};
use crate::{
    battle::{Record, despawn_battle, is_over, run_tick, spawn_battle},
    game::{
        flow::{GameSystems, Screen},
        platform::WakeWithin,
    },
    level::{Placement, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), despawn_battle).add_observer(let_go_of_archer);
    app.add_systems(
        Update,
        follow_plan.run_if(resource_exists_and_changed::<PlanHistory>).in_set(GameSystems::React).before(ClockSystems),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing,
    /// A battle without dashes is being fought. Nothing is left for the player to decide.
    Watching,
    /// A battle with dashes is being fought. It waits for the player before each tick.
    TakingTurns,
    Reviewing,
}

impl Phase {
    /// In these phases, the rules' entities are in the world.
    pub fn is_fighting(self) -> bool {
        matches!(self, Self::Watching | Self::TakingTurns)
    }
}

/// How the clock moves.
#[derive(Clone, Copy, PartialEq)]
pub enum Playback {
    Paused,
    Playing,
    /// The clock runs up to the start of this tick, and then pauses.
    Until(usize),
    Skipping,
}

#[derive(Resource)]
pub struct Battle {
    phase: Phase,
    /// Where the archers stood when the battle began.
    placement: Placement,
    /// The ticks that have been run.
    record: Arc<Record>,
    pub(in crate::game::play) playback: Playback,
}

impl Battle {
    pub(super) fn new(placement: Placement) -> Self {
        Self { phase: Phase::Placing, placement, record: default(), playback: Playback::Paused }
    }

    /// A battle that is already over, to be reviewed.
    pub(in crate::game::play) fn finished(placement: Placement, record: Arc<Record>) -> Self {
        Self { phase: Phase::Reviewing, record, ..Self::new(placement) }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn record(&self) -> &Arc<Record> {
        &self.record
    }

    /// How many ticks have been run.
    pub fn played(&self) -> usize {
        self.record.ticks.len()
    }

    pub fn score(&self) -> usize {
        self.record.score()
    }

    pub fn is_paused(&self) -> bool {
        self.playback == Playback::Paused
    }

    /// If the battle waits for the player's turn, the tick that comes next.
    pub fn waiting_tick(&self) -> Option<usize> {
        (self.phase == Phase::TakingTurns && self.is_paused()).then(|| self.played())
    }

    /// Whether nothing will move until the player makes a move.
    pub fn is_players_move(&self) -> bool {
        self.phase == Phase::Placing || self.waiting_tick().is_some()
    }

    /// The tick for which the player can order a dash now. A quick player can do so while the previous tick still
    /// plays.
    pub(in crate::game::play) fn open_tick(&self, plans: &PlanHistory, shown: &Shown) -> Option<usize> {
        let tick = self.played();
        let is_next = self.waiting_tick().is_some() || self.playback == Playback::Until(tick);
        (is_next && plans.dashes_left(tick) > 0 && !shown.blocks_moves(&plans.castle)).then_some(tick)
    }
}

/// A command that takes the battle to another phase or another tick. The rules only run forwards. So going back to a
/// tick starts the battle again, and runs the earlier ticks at once.
pub enum GoTo {
    Placing,
    /// The battle starts, and plays.
    Start,
    /// The battle waits at the start of this tick.
    Tick(usize),
}

/// A [`GoTo`] has been carried out, or the battle has ended.
#[derive(Event)]
pub struct PhaseChanged {
    pub from: Phase,
    pub to: Phase,
}

impl Command for GoTo {
    type Out = ();

    fn apply(self, world: &mut World) {
        let plans = world.resource::<PlanHistory>();
        let (castle, fresh) = (plans.castle.clone(), Battle::new(plans.placement().clone()));
        let fighting = if castle.has_dashes() { Phase::TakingTurns } else { Phase::Watching };
        let (battle, tick) = match self {
            Self::Placing if world.resource::<Battle>().phase == Phase::Placing => return,
            Self::Placing => (fresh, 0),
            Self::Start => (Battle { phase: fighting, playback: Playback::Playing, ..fresh }, 0),
            Self::Tick(tick) => (Battle { phase: fighting, ..fresh }, tick),
        };
        replace_battle(world, battle, tick);
    }
}

fn replace_battle(world: &mut World, battle: Battle, tick: usize) {
    let change = PhaseChanged { from: world.resource::<Battle>().phase, to: battle.phase };
    despawn_battle(world);
    if battle.phase.is_fighting() {
        let castle = world.resource::<PlanHistory>().castle.clone();
        spawn_battle(world, &castle, &battle.placement);
    }
    world.insert_resource(battle);
    world.insert_resource(BattleClock::at_start_of(tick));
    world.insert_resource(Shown::Live);
    run_due_ticks(world);
    world.write_message(WakeWithin::NOW);
    world.trigger(change);
}

/// Runs each tick whose start the clock has passed. The rules never see the clock, so the result of a battle cannot
/// depend on the speed or on the frame rate.
pub(super) fn run_due_ticks(world: &mut World) {
    let now = world.resource::<BattleClock>().now();
    while let battle = world.resource::<Battle>()
        && battle.phase.is_fighting()
        && (battle.played() as f32) < now.0
        && let dash = world.resource::<PlanHistory>().plan().dash_on(battle.played())
        && let Some(report) = run_tick(world, dash)
    {
        Arc::make_mut(&mut world.resource_mut::<Battle>().record).ticks.push(report);
    }
}

/// The review begins when the field is empty, and the last tick has been shown to its end.
pub(super) fn review_if_over(world: &mut World) {
    let (battle, now) = (world.resource::<Battle>(), world.resource::<BattleClock>().now());
    if battle.phase.is_fighting() && battle.played() as f32 <= now.0 && is_over(world) {
        let battle = world.resource::<Battle>();
        replace_battle(world, Battle::finished(battle.placement.clone(), battle.record.clone()), 0);
    }
}

/// Undo, a hint or a dash's button can change a part of the plan that has already been played. The battle then goes
/// back to the first difference.
fn follow_plan(mut commands: Commands, plans: Res<PlanHistory>, battle: Res<Battle>) {
    let played = Plan::new(battle.placement.clone(), battle.record.dashes());
    if battle.placement != *plans.placement() {
        commands.queue(GoTo::Placing);
    } else if let Some(tick) = plans.plan().first_other_dash(&played).filter(|&tick| tick < battle.played()) {
        commands.queue(GoTo::Tick(tick));
    }
}

/// The hand is emptied when a battle starts, jumps or ends. An archer that is picked up in the review stays in the
/// hand, so that the player can place it.
fn let_go_of_archer(change: On<PhaseChanged>, mut hand: ResMut<Hand>) {
    if change.from.is_fighting() || change.to.is_fighting() {
        hand.let_go();
    }
}
