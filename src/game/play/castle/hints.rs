//! Giving hints on a castle level. Each press of Hint shows one more step.

use bevy::prelude::*;

use super::{
    controls::set_up_plan,
    state::{Battle, CastleGame, CastleHints, ClockSystems, GoTo, Hand, Par, PencilMarks, Phase, PlanHistory, Shown},
};
use crate::{
    game::{
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord},
        platform::{Jobs, cancel_job, start_job},
        play::{actions::HintAction, results::RecordWriter},
    },
    hint::{
        StepKind,
        castle::{Mistake, advise, advise_towards, advise_with_dashes},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_hint_action.run_if(in_state(Screen::Castle)));
    app.add_observer(watch_answer).add_shortcuts([(Watch, Chord::Char('w'))]);
    let has_moved = resource_exists_and_changed::<PlanHistory>.or_eager(resource_exists_and_changed::<Battle>);
    let dropping = drop_stale_advice.run_if(has_moved.and_then(in_state(Screen::Castle)));
    app.add_systems(Update, dropping.after(ClockSystems).in_set(GameSystems::React));
}

/// Sets up the answer, and plays its battle.
#[derive(Event, Clone, Debug)]
pub(super) struct Watch;

fn handle_hint_action(
    action: On<HintAction>,
    mut commands: Commands,
    hints: Option<Res<CastleHints>>,
    (mut plans, mut pencil, shown): (ResMut<PlanHistory>, ResMut<PencilMarks>, Res<Shown>),
) {
    match (*action, hints.as_deref()) {
        (HintAction::Hint, _) => commands.run_system_cached(give_hint),
        (HintAction::Previous, Some(_)) if !matches!(*shown, Shown::Proof(_)) => {
            commands.run_system_cached(|mut hints: ResMut<CastleHints>| hints.steps_shown -= 1);
            commands.run_system_cached(show_tick_of_hint);
        }
        (HintAction::Apply, Some(hints)) if let Some(clue) = hints.step().and_then(|step| step.clue()) => {
            pencil.on_slots.extend(clue.crosses())
        }
        (HintAction::Rewind, Some(hints)) if let Some(mistake) = hints.advice.mistake() => {
            go_back(&mut commands, mistake)
        }
        // The battle keeps the played ticks that agree with the answer.
        (HintAction::Apply, Some(hints)) if hints.advice.correction().is_some() => plans.set(hints.advice.goal.clone()),
        (HintAction::Apply, Some(hints)) => commands.run_system_cached_with(set_up_plan, hints.advice.goal.clone()),
        _ => {}
    }
}

fn watch_answer(_: On<Watch>, mut commands: Commands, hints: Res<CastleHints>) {
    commands.run_system_cached_with(set_up_plan, hints.advice.goal.clone());
    commands.queue(GoTo::Start);
}

fn go_back(commands: &mut Commands, mistake: Mistake) {
    commands.queue(mistake.tick.map_or(GoTo::Placing, GoTo::Tick));
}

/// Shows the next step, or asks for new advice if the current advice is about another plan.
fn give_hint(mut commands: Commands, game: CastleGame, hints: Option<Res<CastleHints>>, jobs: Res<Jobs>) {
    let plans = &game.plans;
    if jobs.progress::<CastleHints>().is_some() {
        // The advice that was asked for earlier is still being worked out.
    } else if game.hints().is_some() && game.step().is_none() {
        // The player has left the scene of the current step, so that step is shown again.
    } else if hints.is_some_and(|hints| hints.is_about(plans.plan())) {
        commands.run_system_cached(show_next_hint_step);
    } else {
        commands.run_system_cached(ask_for_advice);
    }
    // Without dashes, a hint is about the placement.
    if !plans.castle.has_dashes() {
        commands.queue(GoTo::Placing);
    }
    commands.run_system_cached(show_tick_of_hint);
}

fn show_tick_of_hint(hints: Option<Res<CastleHints>>, mut shown: ResMut<Shown>) {
    if hints.is_some_and(|hints| hints.step().is_some_and(|step| step.scene.is_some())) {
        *shown = Shown::Hint;
    } else if shown.comparison().is_none() {
        *shown = Shown::Live;
    }
}

fn show_next_hint_step(
    mut commands: Commands,
    (plans, battle, shown): (Res<PlanHistory>, Res<Battle>, Res<Shown>),
    (mut hints, mut hand): (ResMut<CastleHints>, ResMut<Hand>),
    mut writer: RecordWriter,
) {
    // After a battle without dashes, the button says only Hint. A press of that button must not reveal the whole
    // answer.
    if hints.next_kind().is_some_and(|next| hints.is_shown(battle.phase()) || next < StepKind::Answer) {
        hints.steps_shown += 1;
    }
    // The later steps are about the position before par was lost.
    if let Some(mistake) = hints.mistake_to_go_back_to(plans.plan(), &battle) {
        go_back(&mut commands, mistake);
    }
    // The named archer is picked for the player, so that one click on the slot follows the hint.
    match (hints.kind(), hints.advice.next_move(), hints.advice.next_dash()) {
        (Some(StepKind::Who), Some(step), _) => hand.choose(step.archer),
        (Some(StepKind::Where), Some(step), _) => {
            hand.choose(step.archer);
            hand.cursor = step.to;
        }
        (Some(StepKind::Where), _, Some(dash)) if battle.open_tick(&plans, &shown) == Some(dash.tick) => {
            hand.choose_runner(&plans, dash.tick, dash.archer);
        }
        _ if battle.phase().is_fighting() => hand.let_go(),
        _ => {}
    }
    writer.hint(hints.kind() == Some(StepKind::Answer));
}

fn ask_for_advice(
    mut commands: Commands,
    (plans, battle): (Res<PlanHistory>, Res<Battle>),
    (par, earlier): (Option<Res<Par>>, Option<Res<CastleHints>>),
    mut writer: RecordWriter,
) {
    let (planner, optima) = par.map(|par| (par.planner.clone(), par.optima.clone())).unwrap_or_default();
    // A player who is following earlier advice keeps its goal.
    let known_clue = earlier.as_ref().and_then(|hints| hints.step()?.clue().cloned());
    let goal = earlier.filter(|hints| hints.is_followed_by(plans.placement())).map(|hints| hints.advice.goal.clone());
    let played = battle.played();
    writer.hint(false);
    let (castle, from) = (plans.castle.clone(), plans.plan().clone());
    start_job(&mut commands, |progress| async move {
        let advice = match (planner, goal) {
            (Some(planner), _) => advise_with_dashes(&planner, &from, played).await,
            (None, Some(goal)) => advise_towards(&castle, &from.placement, goal).await,
            (None, None) if let Some(optima) = optima => {
                advise_towards(&castle, &from.placement, optima.nearest(&castle, &from.placement).await.into()).await
            }
            (None, None) => advise(&castle, &from.placement, &progress).await,
        };
        CastleHints::new(&castle, advice, known_clue).await
    });
}

/// Advice is about one plan, so it is hidden when the plan or the battle moves on. The answer stays for as long as the
/// player is copying it. A clue is true of any plan, so it stays until the battle starts.
fn drop_stale_advice(
    mut commands: Commands,
    plans: Res<PlanHistory>,
    (battle, par): (Res<Battle>, Option<Res<Par>>),
    (hints, mut shown): (Option<ResMut<CastleHints>>, ResMut<Shown>),
    mut played_before: Local<usize>,
) {
    let is_other_tick = std::mem::replace(&mut *played_before, battle.played()) != battle.played();
    if plans.is_changed() || plans.castle.has_dashes() && is_other_tick {
        commands.queue(cancel_job::<CastleHints>);
    }
    let Some(mut hints) = hints else { return };
    let is_copied = match par.as_ref().and_then(|par| par.planner.as_ref()) {
        Some(planner) => plans.placement().is_complete() && planner.score(plans.plan()) == planner.par(),
        None => plans.plan().normalized(&plans.castle) == hints.advice.goal.normalized(&plans.castle),
    };
    let is_copying = hints.kind() == Some(StepKind::Answer) && !is_copied;
    let is_using_clue = hints.kind() == Some(StepKind::Clue) && battle.phase() == Phase::Placing;
    if !(hints.is_about(plans.plan()) && hints.is_valid_after(battle.played()) || is_copying || is_using_clue) {
        hints.steps_shown = 0;
        if matches!(*shown, Shown::Hint) {
            *shown = Shown::Live;
        }
    }
}
