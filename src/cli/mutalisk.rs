//! `solve`, `simulate` and `hint` for Mutalisk levels.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    args::Position,
    draw,
    english::count,
    terminal::{Failure, Report},
};
use crate::{
    hint::{
        mutalisk::advise,
        sentences::{Naming, mutalisk_steps},
    },
    level::Targets,
    mutalisk::{Attack, Fight, Health, Layout},
    solver::{finish, mutalisk::plan},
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
    let short_steps = mutalisk_steps(&advice, Naming::Coordinates);
    let groups = short_steps.chunk_by(|a, b| a.kind == b.kind);
    let steps = groups.map(|group| group.iter().map(|step| &step.words).join(" ")).collect_vec();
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
    position.options()?.fight(targets).map_err(Failure::Input)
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
