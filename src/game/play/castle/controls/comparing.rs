//! Choosing the battle that is shown beside the player's own: another attempt, or the nearest best plan.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    battle::simulate_in_slices,
    game::{
        board::Playhead,
        flow::{GameSystems, Screen},
        input::{AddShortcuts, Chord},
        platform::{JobDelivery, forget, start_job},
        play::{
            actions::GameAction,
            castle::state::{Battle, CastleGame, Comparison, PhaseChanged, PlanHistory, Seek, Shown},
            panels::moves_for,
        },
    },
    level::{Castle, Plan},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_compare_action)
        .add_observer(compare_with_attempt.run_if(in_state(Screen::Castle)))
        .add_shortcuts([
            (CompareAction::Compare, Chord::Char('c')),
            (CompareAction::CompareWithOptimum, Chord::digit(0)),
            (CompareAction::OtherBoard, Chord::Char('v')),
        ]);
    app.add_observer(|_: On<PhaseChanged>, mut commands: Commands| commands.queue(forget::<FoundComparison>));
    app.add_systems(OnExit(Screen::Castle), forget::<FoundComparison>);
    let showing = show_comparison.run_if(resource_exists::<FoundComparison>);
    app.add_systems(Update, showing.after(JobDelivery).in_set(GameSystems::Receive));
}

#[derive(Event, Clone, Copy, Debug)]
pub enum CompareAction {
    /// Starts comparing, or stops.
    Compare,
    CompareWithOptimum,
    /// Shows the other board, if the screen has room for only one.
    OtherBoard,
}

/// The result of the job that simulates the other battle.
#[derive(Resource, Clone)]
pub struct FoundComparison {
    other: Comparison,
    /// An attempt that becomes the player's own battle, so that Retry continues from that attempt.
    new_own: Option<Comparison>,
}

fn handle_compare_action(action: On<CompareAction>, mut commands: Commands, game: CastleGame) {
    let castle = game.plans.castle.clone();
    match (*action, game.shown.comparison(), &game.par) {
        (CompareAction::OtherBoard, Some(other), _) => {
            commands.insert_resource(Shown::Compare(Comparison { is_in_front: !other.is_in_front, ..other.clone() }));
        }
        (CompareAction::Compare, Some(_), _) => {
            commands.queue(forget::<FoundComparison>);
            commands.insert_resource(Shown::Live);
        }
        (_, _, Some(par)) if game.offers_optimum() => {
            let optimum = par.nearest(castle.clone(), game.plans.plan().clone());
            start_job(&mut commands, |_| async move {
                FoundComparison {
                    other: Comparison { is_optimum: true, ..simulate_plan(&castle, optimum.await).await },
                    new_own: None,
                }
            });
        }
        _ if let Some(plan) = game.other_attempt() => {
            start_job(&mut commands, |_| async move {
                FoundComparison { other: simulate_plan(&castle, plan).await, new_own: None }
            });
        }
        _ => {}
    }
}

/// The last two attempts that were picked are compared. The best plan never becomes the player's own battle.
fn compare_with_attempt(action: On<GameAction>, mut commands: Commands, game: CastleGame) {
    let Some((other, picked)) = game.shown.comparison().zip(moves_for(*action, &game.session.record)) else { return };
    let new_own = (!other.is_optimum).then(|| other.clone());
    let is_own = game.plans.is_same(picked, new_own.as_ref().map_or(game.plans.plan(), |own| &own.plan));
    if let Some(plan) = game.plans.plan_of(picked).filter(|_| !is_own) {
        let castle = game.plans.castle.clone();
        start_job(
            &mut commands,
            |_| async move { FoundComparison { other: simulate_plan(&castle, plan).await, new_own } },
        );
    }
}

async fn simulate_plan(castle: &Castle, plan: Plan) -> Comparison {
    Comparison { record: Arc::new(simulate_in_slices(castle, &plan).await), plan, is_optimum: false, is_in_front: true }
}

/// Both boards start at the tick where the two battles first differ.
fn show_comparison(
    mut commands: Commands,
    found: Res<FoundComparison>,
    (mut plans, mut battle, mut shown): (ResMut<PlanHistory>, ResMut<Battle>, ResMut<Shown>),
) {
    let FoundComparison { other, new_own } = found.clone();
    commands.remove_resource::<FoundComparison>();
    if let Some(Comparison { plan, record, .. }) = new_own {
        *battle = Battle::finished(plan.placement.clone(), record);
        plans.set(plan);
    }
    commands
        .trigger(Seek(battle.record().first_difference(&other.record).map_or(0.0, |tick| Playhead::still_of(tick).0)));
    *shown = Shown::Compare(other);
}
