//! A player's moves, written as options: `--at 2,4,7 --dash 3,2,6`, or `--attack 1,3,2`. The command line takes these
//! options, and a level's answer is written with them.

use std::{fmt, num::NonZero, str::FromStr};

use itertools::{Itertools, chain};

use crate::{
    battle::simulate,
    level::{Castle, Dash, Placement, Plan, Targets},
    mutalisk::{Attack, Fight},
};

/// The numbers of one option. They count from 0, and `None` stands for `_`.
type Numbers = Vec<Option<usize>>;

/// The moves are not checked until they are read as a [`Plan`] or a [`Fight`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayOptions {
    pub(super) at: Option<Numbers>,
    pub(super) dashes: Vec<Numbers>,
    pub(super) attacks: Vec<Numbers>,
}

impl PlayOptions {
    /// Reads the values of the three options.
    pub fn new(at: Option<&str>, dashes: &[String], attacks: &[String]) -> Result<Self, String> {
        let dash = |text: &String| parse_numbers(text).map_err(|cause| format!("--dash {text}: {cause}"));
        let attack = |(number, text): (usize, &String)| parse_numbers(text).map_err(|cause| in_attack(number, cause));
        Ok(Self {
            at: at.map(parse_numbers).transpose().map_err(|cause| format!("--at: {cause}"))?,
            dashes: dashes.iter().map(dash).try_collect()?,
            attacks: (1..).zip(attacks).map(attack).try_collect()?,
        })
    }

    pub fn of_plan(plan: &Plan) -> Self {
        let dashes = plan.numbered_dashes().map(|numbers| numbers.map(|number| Some(number - 1)).into());
        Self { at: Some(plan.placement.slots().into()), dashes: dashes.collect(), attacks: Vec::new() }
    }

    pub fn of_attacks(attacks: &[Attack]) -> Self {
        Self {
            attacks: attacks.iter().map(|attack| attack.0.iter().copied().map(Some).collect()).collect(),
            ..Self::default()
        }
    }

    /// Some archers of the plan may be unplaced.
    pub fn plan(&self, castle: &Castle) -> Result<Plan, String> {
        if !self.attacks.is_empty() {
            return Err("--attack is for Mutalisk levels; this is a castle level, which takes --at".into());
        }
        let slots = self.at.clone().unwrap_or(vec![None; castle.roster().len()]);
        let mut plan = Plan::from(Placement::new(castle, slots).map_err(|cause| format!("--at: {cause}"))?);
        // An archer's position depends on the earlier dashes, so the dashes are sorted by tick first.
        for numbers in self.dashes.iter().sorted() {
            let dash = next_dash(castle, &plan, numbers);
            plan = plan.with_dash(dash.map_err(|cause| format!("--dash {}: {cause}", format_numbers(numbers)))?);
        }
        Ok(plan)
    }

    /// The plan that a level's answer holds, if that plan is legal and places every archer.
    pub fn complete_plan(answer: &str, castle: &Castle) -> Option<Plan> {
        answer.parse::<Self>().ok()?.plan(castle).ok().filter(|plan| plan.placement.is_complete())
    }

    pub fn fight(&self, targets: &Targets) -> Result<Fight, String> {
        if self.at.is_some() || !self.dashes.is_empty() {
            return Err("--at is for castle levels; this is a Mutalisk level, which takes --attack".into());
        }
        let mut fight = Fight::new(targets);
        for (number, targets) in (1..).zip(&self.attacks) {
            let targets = targets.iter().copied().collect::<Option<_>>();
            let attack = Attack(targets.ok_or_else(|| in_attack(number, "_ is not a target"))?);
            fight.attack(attack).map_err(|cause| in_attack(number, cause))?;
        }
        Ok(fight)
    }
}

impl FromStr for PlayOptions {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const HOW: &str = "write options such as --at 2,4,7 --dash 3,2,6, or --attack 1,3,2";
        let (mut at, mut dashes, mut attacks) = (None, Vec::new(), Vec::new());
        for option in text.trim().strip_prefix("--").ok_or(HOW)?.split("--") {
            match option.split_once(|character: char| character == '=' || character.is_whitespace()) {
                Some(("at", value)) if at.is_none() => at = Some(value),
                Some(("dash", value)) => dashes.push(value.trim().into()),
                Some(("attack", value)) => attacks.push(value.into()),
                _ => return Err(HOW.into()),
            }
        }
        Self::new(at, &dashes, &attacks)
    }
}

impl fmt::Display for PlayOptions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let option = |name: &'static str| move |numbers: &Numbers| format!("--{name} {}", format_numbers(numbers));
        let (at, dashes) = (self.at.iter().map(option("at")), self.dashes.iter().map(option("dash")));
        f.write_str(&chain!(at, dashes, self.attacks.iter().map(option("attack"))).join(" "))
    }
}

fn parse_numbers(list: &str) -> Result<Numbers, String> {
    let number = |word: &str| match word.trim() {
        "_" => Ok(None),
        word => NonZero::<usize>::from_str(word)
            .map(|number| Some(number.get() - 1))
            .map_err(|_| format!("{word:?} is not a number from 1 up; write a list such as 1,3,2")),
    };
    list.split(',').map(number).collect()
}

fn format_numbers(numbers: &Numbers) -> String {
    numbers.iter().map(|number| number.map_or("_".into(), |number| number.saturating_add(1).to_string())).join(",")
}

fn in_attack(number: usize, cause: impl fmt::Display) -> String {
    format!("attack {number}: {cause}")
}

/// The battle would ignore an illegal dash, so this function checks the dash and says what is wrong with it.
fn next_dash(castle: &Castle, plan: &Plan, numbers: &Numbers) -> Result<Dash, String> {
    let [Some(tick), Some(from), Some(to)] = numbers[..] else {
        return Err("write a dash as TICK,FROM,TO, such as 3,2,6".into());
    };
    if plan.dashes().len() == castle.dashes() {
        let allowed = ["no dashes", "only 1 dash", "only 2 dashes", "only 3 dashes"][castle.dashes()];
        return Err(format!("this level has {allowed}"));
    }
    if !plan.placement.is_complete() {
        return Err("every archer needs a column before anybody can dash".into());
    }
    if plan.dash_on(tick).is_some() {
        return Err(format!("tick {} already has a dash, and takes one at most", tick + 1));
    }
    let ticks = simulate(castle, plan).ticks.len();
    if tick >= ticks {
        return Err(format!("the battle has ended by then, after {ticks} tick{}", if ticks == 1 { "" } else { "s" }));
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
