//! Climbing the hint ladder, one rung for each press.

use bevy::prelude::*;

use super::{
    Par,
    battle::{Entrance, Played},
    hand::Hand,
    ladder::CastleHints,
    placing::{PlacingInput, adopt},
    setup::Setup,
    turns::Standstill,
};
use crate::{
    game::{
        board::{BoardPointer, Gesture},
        flow::{GameSystems, Phase, Screen},
        input::{Action, BoardAction},
        platform::{Jobs, cancel_job, forget, start_job},
        play::results::RecordWriter,
    },
    hint::castle::{Rung, Slip, advise, advise_towards, advise_with_dashes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_state(Screen::Castle)));
    app.add_systems(OnExit(Screen::Castle), forget::<CastleHints>);
    app.add_systems(
        Update,
        put_tick_away.run_if(in_state(Screen::Castle)).after(PlacingInput).in_set(GameSystems::Act),
    );
    let has_moved = resource_exists_and_changed::<Setup>.or_eager(resource_changed::<Played>);
    let upkeep = drop_stale_advice.run_if(has_moved.and_then(in_state(Screen::Castle)));
    app.add_systems(Update, upkeep.in_set(HintUpkeep).in_set(GameSystems::React));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HintUpkeep;

fn respond(action: On<Action>, mut commands: Commands, hints: Option<Res<CastleHints>>, mut setup: ResMut<Setup>) {
    match (*action, hints) {
        (Action::Hint, _) => commands.run_system_cached(climb),
        (Action::Rewind, Some(hints)) if let Some(slip) = hints.advice.slip() => go_back(&mut commands, slip),
        // The battle stays where it is, as far as the answer agrees with it.
        (Action::Apply, Some(hints)) if hints.advice.correction().is_some() => setup.set(hints.advice.goal.clone()),
        (Action::Apply, Some(hints)) => commands.run_system_cached_with(adopt, hints.advice.goal.clone()),
        (Action::Watch, Some(hints)) => {
            commands.run_system_cached_with(adopt, hints.advice.goal.clone());
            Entrance::Running.make(&mut commands);
        }
        _ => {}
    }
}

fn go_back(commands: &mut Commands, slip: Slip) {
    match slip.tick {
        Some(tick) => Entrance::Waiting(tick).make(commands),
        None => commands.set_state(Phase::Placing),
    }
}

fn climb(
    mut commands: Commands,
    (setup, par, standstill): (Res<Setup>, Option<Res<Par>>, Standstill),
    (hints, mut hand): (Option<ResMut<CastleHints>>, ResMut<Hand>),
    jobs: Res<Jobs>,
    mut writer: RecordWriter,
) {
    let (phase, played) = (standstill.phase(), standstill.played());
    let (planner, optima) = par.map(|par| (par.planner.clone(), par.optima.clone())).unwrap_or_default();
    if planner.is_none() {
        commands.set_state_if_different(Phase::Placing);
    }
    if jobs.progress::<CastleHints>().is_some() {
        return;
    }
    let mut goal = None;
    if let Some(mut hints) = hints {
        if hints.is_under_way(setup.plan()) {
            // After a battle without dashes the button says just Hint, which must not give the whole answer away.
            if hints.is_shown(phase) || hints.rung() < Some(Rung::Where) {
                hints.climbed = (hints.climbed + 1).min(hints.advice.rungs().len());
            }
            // The other rungs are about the moment before par was lost.
            if let Some(slip) = hints.slip_to_go_back_to(setup.plan(), phase, played) {
                go_back(&mut commands, slip);
            }
            // With the named archer in hand, one click on the slot follows the hint.
            match (hints.rung(), hints.advice.next_move(), hints.advice.next_dash()) {
                (Some(Rung::Where), Some(step), _) => hand.choose(step.archer),
                (Some(Rung::Where), _, Some(dash)) if standstill.open_tick(&setup) == Some(dash.tick) => {
                    hand.choose_runner(&setup, dash.tick, dash.archer);
                }
                _ if phase == Phase::Fighting => hand.let_go(),
                _ => {}
            }
            return writer.hint(hints.rung() == Some(Rung::Answer));
        }
        goal = hints.is_followed_by(setup.placement()).then(|| hints.advice.goal.clone());
    }
    writer.hint(false);
    let (castle, from) = (setup.castle.clone(), setup.plan().clone());
    start_job(&mut commands, |progress| async move {
        let advice = match (planner, goal) {
            (Some(planner), _) => advise_with_dashes(&planner, &from, played).await,
            (None, Some(goal)) => advise_towards(&castle, &from.placement, goal).await,
            (None, None) if let Some(optima) = optima => {
                advise_towards(&castle, &from.placement, optima.nearest(&castle, &from.placement).await.into()).await
            }
            (None, None) => advise(&castle, &from.placement, &progress).await,
        };
        CastleHints { advice, climbed: 1, has_dashes: castle.has_dashes(), is_tick_put_away: false }
    });
}

/// Advice is about one plan, so it goes when the player moves on. Only the answer stays, for
/// as long as it is being copied.
fn drop_stale_advice(
    mut commands: Commands,
    setup: Res<Setup>,
    (played, par): (Res<Played>, Option<Res<Par>>),
    hints: Option<ResMut<CastleHints>>,
) {
    if setup.is_changed() || setup.castle.has_dashes() {
        commands.queue(cancel_job::<CastleHints>);
    }
    let Some(mut hints) = hints else { return };
    let is_copied = match par.as_ref().and_then(|par| par.planner.as_ref()) {
        Some(planner) => setup.placement().is_complete() && planner.score(setup.plan()) == planner.par(),
        None => setup.plan().tidied(&setup.castle) == hints.advice.goal.tidied(&setup.castle),
    };
    let is_copying = hints.rung() == Some(Rung::Answer) && !is_copied;
    if !(hints.is_under_way(setup.plan()) && hints.holds_after(played.0) || is_copying) {
        hints.climbed = 0;
    }
}

/// A move made on the board of another tick would not be the move that the player sees. So it only brings theirs back.
fn put_tick_away(
    (mut pointer, mut keys): (MessageReader<BoardPointer>, MessageReader<BoardAction>),
    (setup, standstill): (Res<Setup>, Standstill),
    hints: Option<ResMut<CastleHints>>,
) {
    let presses = pointer.read().filter(|pointer| pointer.gesture == Gesture::Press).count() + keys.read().count();
    if let Some(mut hints) = hints.filter(|_| presses > 0 && standstill.shows_another_tick(&setup)) {
        hints.is_tick_put_away = true;
    }
}
