//! Which placement stands on the editor's wall: any of them by rank, the obvious one, or one that is being tried.

use bevy::prelude::*;
use itertools::Itertools;

use super::verdict::Assessment;
use crate::{
    battle::simulate_in_slices,
    design::CastleMetrics,
    game::{
        flow::{GameSystems, Screen},
        platform::{forget, start_fallible_job, start_job},
    },
    level::{Castle, MonsterId, Placement, Plan},
    solver::castle::{Catalogue, Limit, TooManyPositions, score},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewing>();
    app.add_systems(OnExit(Screen::Editor), (forget::<AllPlacements>, forget::<Shown>, forget::<Survivors>));
    let forget_all = (forget::<AllPlacements>, forget::<Shown>, forget::<Survivors>);
    app.add_systems(Update, forget_all.run_if(resource_added::<TooManyPositions>).in_set(GameSystems::React));
    let is_stale = resource_changed::<Viewing>.or_eager(resource_exists_and_changed::<AllPlacements>);
    let systems = (begin.run_if(resource_exists_and_changed::<Assessment>), look_up.run_if(is_stale)).chain();
    app.add_systems(Update, systems.in_set(GameSystems::React));
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) enum Viewing {
    /// The solver's own answer, which is the first by rank.
    #[default]
    Best,
    /// Among the placements with so many kills, from 0.
    Ranked {
        kills: usize,
        index: u64,
    },
    Obvious,
    Trial(Placement),
}

/// Those of the assessed level.
#[derive(Resource)]
pub(super) struct AllPlacements(Catalogue);

#[derive(Resource, PartialEq)]
pub(super) struct Shown {
    pub plan: Plan,
    pub kills: usize,
}

/// The monsters that get through against what is shown, in reading order.
#[derive(Resource)]
pub(super) struct Survivors(pub Vec<MonsterId>);

impl Viewing {
    pub fn rank(&self, metrics: &CastleMetrics) -> Option<(usize, u64)> {
        match *self {
            Self::Best => Some((metrics.solution.best(), 0)),
            Self::Ranked { kills, index } => Some((kills, index)),
            Self::Obvious | Self::Trial(_) => None,
        }
    }

    /// From the last of one score, the next is the first of the score below. Off the ranking, both ways lead back
    /// to it.
    pub fn stepped(&self, metrics: &CastleMetrics, is_onwards: bool) -> Option<Self> {
        let Some((kills, index)) = self.rank(metrics) else { return Some(Self::Best) };
        let counts = &metrics.solution.histogram;
        let (kills, index) = match is_onwards {
            true if index + 1 < *counts.get(kills)? => (kills, index + 1),
            true => ((0..kills).rfind(|&fewer| counts[fewer] > 0)?, 0),
            false if index > 0 => (kills, index - 1),
            false => (kills + 1..counts.len()).find(|&more| counts[more] > 0).map(|more| (more, counts[more] - 1))?,
        };
        Some(Self::Ranked { kills, index })
    }
}

fn begin(mut commands: Commands, assessment: Res<Assessment>, mut viewing: ResMut<Viewing>) {
    *viewing = Viewing::Best;
    commands.queue(forget::<AllPlacements>);
    if let Some((castle, _)) = assessment.castle() {
        let castle = castle.clone();
        start_fallible_job(&mut commands, |progress| async move {
            Catalogue::of(&castle, Limit::USUAL, &progress).await.map(AllPlacements)
        });
    }
}

fn look_up(
    mut commands: Commands,
    (viewing, assessment): (Res<Viewing>, If<Res<Assessment>>),
    (all, before): (Option<Res<AllPlacements>>, Option<Res<Shown>>),
) {
    let Some((castle, metrics)) = assessment.castle() else { return };
    let found = match (&*viewing, all.as_ref().map(|all| &all.0)) {
        (Viewing::Best, _) => Some((metrics.solution.plan.clone(), metrics.solution.best())),
        (&Viewing::Ranked { kills, index }, Some(all)) => {
            all.plans(kills, index as usize).next().map(|plan| (plan, kills))
        }
        (Viewing::Obvious, all) => best_from(castle, &metrics.obvious, all),
        (Viewing::Trial(placement), all) => best_from(castle, placement, all),
        (Viewing::Ranked { .. }, None) => None,
    };
    let Some(shown) = found.map(|(plan, kills)| Shown { plan, kills }) else { return };
    if assessment.is_changed() || before.is_none_or(|before| *before != shown) {
        let (castle, plan) = (castle.clone(), shown.plan.clone());
        commands.insert_resource(shown);
        start_job(&mut commands, |_| survivors(castle, plan));
    }
}

async fn survivors(castle: Castle, plan: Plan) -> Survivors {
    let record = simulate_in_slices(&castle, &plan).await;
    Survivors(record.ticks.into_iter().flat_map(|tick| tick.breached).sorted().collect())
}

/// A best plan from a placement, and its kills. Only dashes make that wait for the catalogue. `None` if the placement
/// does not fit the castle, as when it was made on the board of a later edit.
fn best_from(castle: &Castle, placement: &Placement, all: Option<&Catalogue>) -> Option<(Plan, usize)> {
    let placement = &Some(Placement::fitting(castle, placement.slots())).filter(Placement::is_complete)?;
    let plan = Plan::from(placement.clone());
    match all {
        _ if !castle.has_dashes() => Some((plan, score(castle, placement))),
        Some(Catalogue::WithDashes(planner)) => Some((planner.best_after(&plan, 0), planner.outlook(&plan)[0])),
        _ => None,
    }
}
