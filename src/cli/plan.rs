//! Reads and writes a plan as command line options: `--at 2,4,7 --dash 3,2,6`.

use itertools::Itertools;

use super::{
    args::{Position, parse_indices},
    english::count,
    terminal::Failure,
};
use crate::{
    battle::simulate,
    level::{Castle, Dash, Placement, Plan},
};

pub fn read(castle: &Castle, position: &Position) -> Result<Plan, Failure> {
    if !position.attack.is_empty() {
        return Err(Failure::Input("--attack is for Mutalisk levels; this is a castle level, which takes --at".into()));
    }
    let Some(list) = &position.at else { return Ok(Placement::empty(castle).into()) };
    let mut plan: Plan = parse_indices(list)
        .and_then(|slots| Placement::new(castle, slots).map_err(|error| error.to_string()))
        .map_err(|cause| Failure::Input(format!("--at: {cause}")))?
        .into();
    // An archer's position depends on the earlier dashes, so the dashes are sorted by tick first.
    for text in position.dash.iter().sorted_by_key(|text| parse_indices(text).ok()) {
        let dash = next_dash(castle, &plan, text).map_err(|cause| Failure::Input(format!("--dash {text}: {cause}")))?;
        plan = plan.with_dash(dash);
    }
    Ok(plan)
}

/// The battle would ignore an illegal dash, so this function checks the dash and says what is wrong with it.
fn next_dash(castle: &Castle, plan: &Plan, text: &str) -> Result<Dash, String> {
    let [Some(tick), Some(from), Some(to)] = parse_indices(text)?[..] else {
        return Err("write a dash as TICK,FROM,TO, such as 3,2,6".into());
    };
    if plan.dashes().len() == castle.dashes() {
        return Err(format!(
            "this level has {}",
            ["no dashes", "only 1 dash", "only 2 dashes", "only 3 dashes"][castle.dashes()]
        ));
    }
    if !plan.placement.is_complete() {
        return Err("every archer needs a column before anybody can dash".into());
    }
    if plan.dash_on(tick).is_some() {
        return Err(format!("tick {} already has a dash, and takes one at most", tick + 1));
    }
    let ticks = simulate(castle, plan).ticks.len();
    if tick >= ticks {
        return Err(format!("the battle has ended by then, after {}", count(ticks, "tick")));
    }
    let placement = plan.placement_at(tick);
    let archer =
        placement.archer_at(from).ok_or(format!("no archer stands at column {} on tick {}", from + 1, tick + 1))?;
    if to == from {
        return Err("a dash has to end on another column".into());
    }
    let mut slots = placement.slots().to_vec();
    slots[archer.0] = Some(to);
    Placement::new(castle, slots).map_err(|error| error.to_string())?;
    Ok(Dash { tick, archer, to })
}

pub fn format_options(plan: &Plan) -> String {
    let dashes = plan.numbered_dashes().map(|[tick, from, to]| format!(" --dash {tick},{from},{to}"));
    format!("--at {}{}", plan.placement, dashes.format(""))
}
