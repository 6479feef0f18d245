//! The player without insight, whom a hard level has to defeat.

use std::collections::HashMap;

use castle_defense::{
    level::{Dash, Plan},
    solver::castle::Planner,
};
use itertools::{Itertools, iproduct};

use crate::support::placements;

/// It starts from any placement with no dash, and makes whichever one change gains most, until none gains. Between
/// equal changes it tosses a coin. This is how often it ends at par, from 0 to 1.
pub fn success_rate(planner: &Planner) -> f64 {
    let (starts, mut known) = (placements(planner.castle()), HashMap::new());
    let count = starts.len() as f64;
    starts.into_iter().map(|start| chance_from(planner, start.into(), &mut known)).sum::<f64>() / count
}

fn chance_from(planner: &Planner, plan: Plan, known: &mut HashMap<Plan, f64>) -> f64 {
    if let Some(&chance) = known.get(&plan) {
        return chance;
    }
    let kills = planner.score(&plan);
    let scored = changes(planner, &plan).into_iter().map(|changed| (planner.score(&changed), changed));
    let best = scored.filter(|&(score, _)| score > kills).max_set_by_key(|&(score, _)| score);
    let count = best.len() as f64;
    let chance = match kills == planner.par() {
        true => 1.0,
        false => best.into_iter().map(|(_, changed)| chance_from(planner, changed, known) / count).sum(),
    };
    known.insert(plan, chance);
    chance
}

/// An archer moved, or a dash added, taken off or replaced by any other.
fn changes(planner: &Planner, plan: &Plan) -> Vec<Plan> {
    let castle = planner.castle();
    let moves = iproduct!(castle.archer_ids(), castle.open_slots().collect_vec()).collect_vec();
    let mut changes =
        moves.iter().map(|&(archer, to)| plan.placed_as(plan.placement.with(archer, Some(to)))).collect_vec();
    changes.extend(plan.dashes().iter().map(|dash| plan.without_dash(dash.tick)));
    let with_room = plan.dashes().iter().map(|dash| plan.without_dash(dash.tick));
    for base in with_room.chain((plan.dashes().len() < castle.dashes()).then(|| plan.clone())) {
        let dashes = iproduct!(0..castle.rows(), &moves).map(|(tick, &(archer, to))| Dash { tick, archer, to });
        changes.extend(dashes.map(|dash| base.with_dash(dash)));
    }
    changes
}
