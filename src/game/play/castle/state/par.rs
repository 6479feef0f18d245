//! The solver's answer for the level, and how a battle compares with that answer.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    battle::{Battle, Phase, PhaseChanged},
    plans::PlanHistory,
};
use crate::{
    game::{
        flow::{GameSystems, Screen},
        platform::{JobDelivery, forget, start_fallible_job},
        play::results::announce,
    },
    hint::{Step, sentences},
    level::{Castle, Plan},
    solver::castle::{Clues, Limit, Planner, Solution, TooManyPositions, solve},
    words::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Castle), (forget::<Par>, forget::<TooManyPositions>));
    // Par can take longer to arrive than the battle takes to end.
    app.add_observer(|_: On<PhaseChanged>, mut commands: Commands| commands.run_system_cached(announce_result));
    app.add_systems(
        Update,
        announce_result.run_if(resource_added::<Par>).in_set(GameSystems::Receive).after(JobDelivery),
    );
}

/// The level can be played before this resource arrives, and also if the solver gives up.
#[derive(Resource, Deref)]
pub struct Par {
    #[deref]
    solution: Solution,
    /// Only a level with dashes has a planner. The planner answers any later question without a new search.
    pub planner: Option<Arc<Planner>>,
    /// The steps that Why shows. Only a deducible level has any.
    pub proof: Vec<Step>,
}

impl Par {
    /// The best plan that is most like this plan.
    pub fn nearest(&self, castle: Arc<Castle>, plan: Plan) -> impl Future<Output = Plan> + use<> {
        let (optima, planner) = (self.optima.clone(), self.planner.clone());
        async move {
            match optima {
                Some(optima) => optima.nearest(&castle, &plan.placement).await.into(),
                None => planner.expect("a level with dashes has a planner").nearest(&plan),
            }
        }
    }

    /// The best score that the plan's placement allows, and a sentence that compares this placement with all others.
    pub fn rank(&self, plan: &Plan, score: usize) -> (usize, Phrase) {
        match self.planner.as_ref().map(|planner| planner.outlook(plan)[0]) {
            Some(most) => (most, sentences::potential(self, most, score)),
            None => (score, sentences::rank(self, score)),
        }
    }
}

pub(super) fn start_solving(commands: &mut Commands, castle: Arc<Castle>) {
    start_fallible_job(commands, |progress| async move {
        let (solution, planner) = solve(&castle, Limit::USUAL, &progress).await?;
        let proof = if solution.is_perfect(&castle)
            && let Some(clues) = Clues::if_deducible(&castle).await
        {
            sentences::proof_steps(&castle, &clues).await
        } else {
            Vec::new()
        };
        Ok::<_, TooManyPositions>(Par { solution, planner: planner.map(Arc::new), proof })
    });
}

fn announce_result(mut commands: Commands, plans: Res<PlanHistory>, battle: Res<Battle>, par: Option<Res<Par>>) {
    if let Some(par) = par.filter(|_| battle.phase() == Phase::Reviewing) {
        announce(&mut commands, battle.score(), par.best(), par.rank(plans.plan(), battle.score()).1);
    }
}
