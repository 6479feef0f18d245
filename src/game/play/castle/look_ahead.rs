//! Sliding the horde forward with nobody shooting, and the march that this and other aids are read from.

use bevy::prelude::*;

use super::{ladder::CastleHints, setup::Setup};
use crate::{
    battle::March,
    game::{
        board::{Mark, Playhead, has_deadlines},
        flow::{GameSystems, Phase, Screen},
        input::Action,
        platform::{forget, start_job},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LookAhead>().add_observer(look_at).add_observer(respond.run_if(in_state(Phase::Placing)));
    app.add_systems(OnExit(Screen::Castle), (forget::<Unopposed>, look_at_the_start));
    app.add_systems(OnExit(Phase::Placing), look_at_the_start);
    app.add_systems(Update, find_march.run_if(resource_added::<Setup>).in_set(GameSystems::React));
}

/// The tick whose start the board shows while archers are placed.
#[derive(Resource, Default)]
pub(super) struct LookAhead(pub usize);

/// The player turns to a tick, and so away from any that a hint shows.
#[derive(Event)]
pub(super) struct LookAt(pub usize);

#[derive(Resource, Deref)]
pub(super) struct Unopposed(March);

impl Unopposed {
    pub fn deadlines(&self, setup: &Setup) -> Option<Mark> {
        if !has_deadlines(&setup.castle) {
            return None;
        }
        let ticks = self.record.ticks.iter().enumerate();
        let arrivals = ticks.flat_map(|(tick, report)| report.breached.iter().map(move |&monster| (monster, tick)));
        Some(Mark::Deadlines(arrivals.collect()))
    }
}

fn find_march(mut commands: Commands, setup: Res<Setup>) {
    let castle = setup.castle.clone();
    start_job(&mut commands, |_| async move { Unopposed(March::of(&castle).await) });
}

fn look_at(request: On<LookAt>, mut ahead: ResMut<LookAhead>, hints: Option<ResMut<CastleHints>>) {
    ahead.0 = request.0;
    if let Some(mut hints) = hints.filter(|hints| hints.marked_tick().is_some()) {
        hints.is_tick_put_away = true;
    }
}

fn look_at_the_start(mut commands: Commands) {
    commands.trigger(LookAt(0));
}

fn respond(action: On<Action>, mut commands: Commands, mut ahead: ResMut<LookAhead>, now: Res<Playhead>) {
    match *action {
        // From the tick that is shown, which may be a hint's.
        Action::LookAhead => commands.trigger(LookAt(now.tick() + 1)),
        Action::LookBack => commands.trigger(LookAt(now.tick().saturating_sub(1))),
        Action::Retry => commands.trigger(LookAt(0)),
        // A hint marks monsters that may be past the wall by now.
        Action::Hint => ahead.0 = 0,
        _ => {}
    }
}
