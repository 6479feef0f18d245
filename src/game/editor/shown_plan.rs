//! Which placement is shown on the editor's wall: the pinned answer, a placement chosen by rank, the obvious placement,
//! or a placement that the player is trying.

use bevy::prelude::*;
use itertools::Itertools;

use super::verdict::Assessment;
use crate::{
    battle::{Fate, simulate_in_slices},
    design::{AnswerCheck, CastleMetrics},
    game::{
        board::Overlay,
        flow::{GameSystems, Screen},
        platform::{forget, start_fallible_job, start_job},
    },
    level::{Castle, Placement, Plan},
    solver::castle::{Catalogue, Limit, TooManyPositions, score},
    store::Pencil,
};

/// With more kills than this, the signs of the killers would be too small to read, and slow to draw.
const MOST_KILLS_SHOWN: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlacementChoice>();
    app.add_systems(OnExit(Screen::Editor), (forget::<AllPlacements>, forget::<ShownPlan>, forget::<Fates>));
    let forget_all = (forget::<AllPlacements>, forget::<ShownPlan>, forget::<Fates>);
    app.add_systems(Update, forget_all.run_if(resource_added::<TooManyPositions>).in_set(GameSystems::React));
    let needs_update = resource_changed::<PlacementChoice>.or_eager(resource_exists_and_changed::<AllPlacements>);
    let systems = (
        start_listing_placements.run_if(resource_exists_and_changed::<Assessment>),
        update_shown_plan.run_if(needs_update),
    )
        .chain();
    app.add_systems(Update, systems.in_set(GameSystems::React));
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(super) enum PlacementChoice {
    /// The solver's own solution, which has the first rank.
    #[default]
    Best,
    /// The placement at `index`, counted from 0, among the placements with this score.
    Ranked {
        score: usize,
        index: u64,
    },
    Pinned,
    Obvious,
    Trial(Placement),
}

/// All placements of the assessed level.
#[derive(Resource)]
pub(super) struct AllPlacements(Catalogue);

#[derive(Resource, PartialEq)]
pub(super) struct ShownPlan {
    pub plan: Plan,
    pub score: usize,
}

/// A sign for what happens to each monster and sheep with the shown plan, in reading order.
#[derive(Resource)]
pub(super) struct Fates(pub Vec<Overlay>);

impl PlacementChoice {
    pub fn rank(&self, metrics: &CastleMetrics) -> Option<(usize, u64)> {
        match *self {
            Self::Best => Some((metrics.solution.best(), 0)),
            Self::Ranked { score, index } => Some((score, index)),
            Self::Pinned | Self::Obvious | Self::Trial(_) => None,
        }
    }

    /// The next worse or next better placement. After the last placement of one score comes the first placement of the
    /// next lower score. From a placement that has no rank, both directions lead to the best placement.
    pub fn stepped(&self, metrics: &CastleMetrics, is_towards_worse: bool) -> Option<Self> {
        let Some((score, index)) = self.rank(metrics) else { return Some(Self::Best) };
        let counts = &metrics.solution.histogram;
        let (score, index) = match is_towards_worse {
            true if index + 1 < *counts.get(score)? => (score, index + 1),
            true => ((0..score).rfind(|&fewer| counts[fewer] > 0)?, 0),
            false if index > 0 => (score, index - 1),
            false => (score + 1..counts.len()).find(|&more| counts[more] > 0).map(|more| (more, counts[more] - 1))?,
        };
        Some(Self::Ranked { score, index })
    }
}

fn start_listing_placements(mut commands: Commands, assessment: Res<Assessment>, mut choice: ResMut<PlacementChoice>) {
    *choice = if assessment.pinned_plan.is_some() { PlacementChoice::Pinned } else { PlacementChoice::Best };
    commands.queue(forget::<AllPlacements>);
    if let Some((castle, _)) = assessment.castle() {
        let castle = castle.clone();
        start_fallible_job(&mut commands, |progress| async move {
            Catalogue::of(&castle, Limit::USUAL, &progress).await.map(AllPlacements)
        });
    }
}

fn update_shown_plan(
    mut commands: Commands,
    (choice, assessment): (Res<PlacementChoice>, If<Res<Assessment>>),
    (all, previous): (Option<Res<AllPlacements>>, Option<Res<ShownPlan>>),
) {
    let Some((castle, metrics)) = assessment.castle() else { return };
    let found = match (&*choice, all.as_ref().map(|all| &all.0)) {
        (PlacementChoice::Best, _) => Some((metrics.solution.plan.clone(), metrics.solution.best())),
        (&PlacementChoice::Ranked { score, index }, Some(all)) => {
            all.plans(score, index as usize).next().map(|plan| (plan, score))
        }
        (PlacementChoice::Pinned, _) => assessment.pinned_plan.clone().map(|plan| {
            let score = if let Some(AnswerCheck::Short { score, .. }) = assessment.answer {
                score
            } else {
                metrics.solution.best()
            };
            (plan, score)
        }),
        (PlacementChoice::Obvious, all) => best_plan_from(castle, &metrics.obvious, all),
        (PlacementChoice::Trial(placement), all) => best_plan_from(castle, placement, all),
        (PlacementChoice::Ranked { .. }, None) => None,
    };
    let Some(shown) = found.map(|(plan, score)| ShownPlan { plan, score }) else { return };
    if assessment.is_changed() || previous.is_none_or(|previous| *previous != shown) {
        let (castle, plan) = (castle.clone(), shown.plan.clone());
        commands.insert_resource(shown);
        start_job(&mut commands, |_| fates(castle, plan));
    }
}

async fn fates(castle: Castle, plan: Plan) -> Fates {
    let record = simulate_in_slices(&castle, &plan).await;
    let overlay = |(monster, fate)| match fate {
        Fate::Killed { tick }
            if let archers = record.ticks[tick].killers(monster).collect_vec()
                && !archers.is_empty() =>
        {
            Overlay::Pencil(monster, Pencil::Job { archers, tick: Some(tick) })
        }
        _ => {
            let (art, color) = Overlay::icon_of(fate);
            Overlay::Icon(monster, art, color)
        }
    };
    let are_few = record.score() <= MOST_KILLS_SHOWN;
    Fates(
        record
            .fates()
            .filter(|(_, fate)| are_few || !fate.scores())
            .sorted_by_key(|&(monster, _)| monster)
            .map(overlay)
            .collect(),
    )
}

/// A best plan that starts from a placement, and the score of that plan. Only a level with dashes needs the catalogue,
/// and gives `None` until the catalogue is ready. The result is also `None` if the placement does not fit the castle,
/// for example because the placement was made after a later edit.
fn best_plan_from(castle: &Castle, placement: &Placement, all: Option<&Catalogue>) -> Option<(Plan, usize)> {
    let placement = &Some(Placement::fitting(castle, placement.slots())).filter(Placement::is_complete)?;
    let plan = Plan::from(placement.clone());
    match all {
        _ if !castle.has_dashes() => Some((plan, score(castle, placement))),
        Some(Catalogue::WithDashes(planner)) => Some((planner.best_after(&plan, 0), planner.outlook(&plan)[0])),
        _ => None,
    }
}
