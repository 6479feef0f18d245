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
    hint::castle::march,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LookAhead>().add_observer(respond.run_if(in_state(Phase::Placing)));
    app.add_systems(OnExit(Screen::Castle), (forget::<Unopposed>, look_at_the_start));
    app.add_systems(OnExit(Phase::Placing), look_at_the_start);
    app.add_systems(Update, put_hinted_tick_away.run_if(resource_changed::<LookAhead>).in_set(GameSystems::Act));
    app.add_systems(Update, find_march.run_if(resource_added::<Setup>).in_set(GameSystems::React));
}

/// The tick whose start the board shows while archers are placed.
#[derive(Resource, Default, PartialEq)]
pub(super) struct LookAhead(pub usize);

#[derive(Resource, Deref)]
pub(super) struct Unopposed(March);

impl Unopposed {
    pub fn deadlines(&self, setup: &Setup) -> Option<Mark> {
        let ticks = self.record.ticks.iter().enumerate();
        let arrivals = ticks.flat_map(|(tick, report)| report.breached.iter().map(move |&monster| (monster, tick)));
        has_deadlines(&setup.castle).then(|| Mark::Deadlines(arrivals.collect()))
    }
}

fn find_march(mut commands: Commands, setup: Res<Setup>) {
    let castle = setup.castle.clone();
    start_job(&mut commands, |_| async move { Unopposed(march(&castle).await) });
}

fn look_at_the_start(mut ahead: ResMut<LookAhead>) {
    ahead.0 = 0;
}

fn respond(action: On<Action>, mut ahead: ResMut<LookAhead>, now: Res<Playhead>) {
    if *action == Action::Hint {
        // A hint marks monsters that may be past the wall by now. This is no move of the player's.
        ahead.bypass_change_detection().0 = 0;
    }
    // From the tick that is shown, which may be a hint's.
    ahead.0 = match *action {
        Action::LookAhead => now.tick() + 1,
        Action::LookBack => now.tick().saturating_sub(1),
        Action::Retry => 0,
        _ => return,
    };
}

/// Looking ahead leaves the tick that a hint shows.
fn put_hinted_tick_away(mut hints: If<ResMut<CastleHints>>) {
    hints.is_tick_put_away |= hints.marked_tick().is_some();
}
