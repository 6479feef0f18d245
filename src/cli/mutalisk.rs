//! `solve`, `simulate` and `hint` for Mutalisk levels.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    args::{Position, parse_indices},
    draw,
    english::count,
    terminal::{Failure, Report},
};
use crate::{
    hint::{mutalisk::advise, sentences},
    level::Targets,
    mutalisk::{Attack, Fight, Health, Layout},
    solver::{finish, mutalisk::plan},
    words::Phrase,
};

pub fn solve(targets: &Targets) -> Report {
    let plan = plan(&Health::new(targets));
    Report {
        text: format!("{}\nPar is {}.\n", table(&Fight::replay(targets, &plan)), count(plan.len(), "attack")),
        json: json!({"best": plan.len(), "plan": plan.iter().map(attack_json).collect_vec()}),
    }
}

pub fn simulate(targets: &Targets, position: &Position) -> Result<Report, Failure> {
    let fight = read_fight(targets, position)?;
    let left = match fight.health().living().count() {
        0 => "every target is destroyed".into(),
        living => format!("{} left", count(living, "target")),
    };
    Ok(Report {
        text: format!("{}\nAfter {}: {left}.\n", table(&fight), count(fight.attacks().len(), "attack")),
        json: json!({"attacks": fight.attacks().len(), "health": fight.health().each()}),
    })
}

pub fn hint(targets: &Targets, position: &Position, steps_wanted: usize) -> Result<Report, Failure> {
    let fight = read_fight(targets, position)?;
    let advice = finish(async |_| advise(&fight, &Layout::empty(fight.health())).await);
    let steps = sentences::mutalisk_steps(&advice).iter().map(Phrase::in_english).collect_vec();
    Ok(Report {
        text: format!("{}\n{}", table(&fight), draw::steps(&steps, steps_wanted)),
        json: json!({
            "best": advice.best,
            "remaining": advice.remaining,
            "attack": advice.attack.as_ref().map(attack_json),
            "lost_at": advice.mistake.map(|mistake| mistake.attack + 1),
            "steps": steps,
        }),
    })
}

fn read_fight(targets: &Targets, position: &Position) -> Result<Fight, Failure> {
    if position.at.is_some() {
        return Err(Failure::Input("--at is for castle levels; this is a Mutalisk level, which takes --attack".into()));
    }
    let mut fight = Fight::new(targets);
    for (index, list) in position.attack.iter().enumerate() {
        parse_indices(list)
            .and_then(|targets| targets.into_iter().collect::<Option<_>>().ok_or("_ is not a target".into()))
            .and_then(|targets| fight.attack(Attack(targets)).map_err(|error| error.to_string()))
            .map_err(|cause| Failure::Input(format!("attack {}: {cause}", index + 1)))?;
    }
    Ok(fight)
}

/// Each target's health at the start and after each attack.
fn table(fight: &Fight) -> String {
    let start = fight.health_after(0);
    let heading = (1..=start.each().len()).map(|target| format!("{target:>4}")).join("");
    let rows = fight.steps().enumerate().map(|(index, (before, attack))| {
        let spill = Some(before.spill(attack)).filter(|&spill| spill > 0).map(|spill| format!("   spilled {spill}"));
        draw::health_row(&format!("attack {}: {attack}", index + 1), &before.hit(&attack.0))
            + &spill.unwrap_or_default()
            + "\n"
    });
    format!("{:<22}{heading}\n{}\n{}", "target", draw::health_row("health", start), rows.format(""))
}

fn attack_json(attack: &Attack) -> Value {
    attack.0.iter().map(|target| target + 1).collect()
}
