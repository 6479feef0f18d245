//! A battle with dashes waits at each tick. This is going on, going back, and keeping the battle true to the plan.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    OwnBoard,
    battle::{Entrance, Playback, Played},
    hand::Hand,
    placing::PlacingInput,
    setup::Setup,
};
use crate::{
    game::{
        board::{Footage, Garrison, Playhead},
        flow::{GameSystems, Phase, Screen, Turn},
        input::Action,
    },
    level::Plan,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Castle)));
    let following = follow_plan.run_if(resource_exists_and_changed::<Setup>).after(PlacingInput);
    app.add_systems(Update, following.in_set(GameSystems::Act));
}

/// Where a battle stands.
#[derive(SystemParam)]
pub(super) struct Standstill<'w> {
    played: Res<'w, Played>,
    phase: Res<'w, State<Phase>>,
    turn: Option<Res<'w, State<Turn>>>,
    now: Res<'w, Playhead>,
    playback: Res<'w, Playback>,
}

impl Standstill<'_> {
    pub fn phase(&self) -> Phase {
        **self.phase
    }

    pub fn now(&self) -> Playhead {
        *self.now
    }

    pub fn played(&self) -> usize {
        self.played.0
    }

    /// Whether nothing moves until the player does.
    pub fn is_players_move(&self, setup: &Setup) -> bool {
        *self.phase == Phase::Placing || self.tick(setup).is_some()
    }

    /// The tick that is next, if the battle waits for the player's word on it.
    pub fn tick(&self, setup: &Setup) -> Option<usize> {
        let is_waiting = self.turn.as_ref().is_some_and(|turn| **turn == Turn::Waiting);
        (is_waiting && setup.castle.has_dashes()).then_some(self.played.0)
    }

    /// The tick that a dash can be ordered for. A quick player need not wait for the one before it to finish playing.
    pub fn open_tick(&self, setup: &Setup) -> Option<usize> {
        let is_next = self.tick(setup).is_some() || *self.playback == Playback::Until(self.played.0);
        Some(self.played.0).filter(|&tick| is_next && setup.dashes_left(tick) > 0 && !self.shows_another_tick(setup))
    }

    /// Whether a hint has the board at a tick on which the archers may stand elsewhere.
    pub fn shows_another_tick(&self, setup: &Setup) -> bool {
        setup.castle.has_dashes() && self.is_players_move(setup) && self.now.0.fract() != 0.0
    }
}

fn respond(action: On<Action>, mut commands: Commands, standstill: Standstill, setup: Res<Setup>) {
    let now = *standstill.now;
    match *action {
        Action::NextTick | Action::RunOn => commands.run_system_cached_with(go_on, *action),
        Action::TickBack => {
            // While a tick plays, that is the one to take back.
            let tick = standstill.tick(&setup).map_or(now.tick(), |next| next.saturating_sub(1));
            Entrance::Waiting(tick).make(&mut commands);
        }
        Action::TakeOver => Entrance::Waiting(now.tick()).make(&mut commands),
        _ => {}
    }
}

fn go_on(
    In(action): In<Action>,
    mut commands: Commands,
    standstill: Standstill,
    (mut setup, mut hand): (ResMut<Setup>, ResMut<Hand>),
) {
    let now = standstill.tick(&setup).map_or(*standstill.now, |tick| Playhead(tick as f32));
    commands.insert_resource(now);
    // What the board shows is what is played, even if the slot was only pointed at.
    if let Some(dash) = standstill.open_tick(&setup).and_then(|tick| hand.pointed_dash(&setup, tick)) {
        setup.order(dash);
    }
    hand.let_go();
    let wait_at = |tick| if setup.dashes_left(tick) > 0 { Playback::Until(tick) } else { Playback::Playing };
    let playback = match (action, *standstill.playback) {
        (Action::RunOn, _) => Playback::Playing,
        (_, Playback::Playing | Playback::Skipping) => Playback::Until(now.tick() + 1),
        (_, Playback::Until(tick)) if tick > now.tick() => wait_at(tick + 1),
        _ => wait_at(now.tick() + 1),
    };
    commands.insert_resource(playback);
    commands.set_state_if_different(Turn::Running);
}

/// Undo, a hint or a token can change what has been played. The battle then goes back to where that begins.
fn follow_plan(
    mut commands: Commands,
    (setup, played, phase): (Res<Setup>, Res<Played>, Res<State<Phase>>),
    board: Single<(&Garrison, &Footage), With<OwnBoard>>,
    next_phase: Res<NextState<Phase>>,
) {
    if setup.is_added() || *phase == Phase::Placing || !matches!(*next_phase, NextState::Unchanged) {
        return;
    }
    let (garrison, battle) = *board;
    let made = Plan::new(garrison.placement.clone(), battle.dashes());
    if garrison.placement != *setup.placement() {
        commands.set_state(Phase::Placing);
    } else if let Some(tick) = setup.plan().first_other_dash(&made).filter(|&tick| tick < played.0) {
        Entrance::Waiting(tick).make(&mut commands);
    }
}
