//! The Mutalisk ladder: whether par is in reach, then the next target, then the whole attack.

use crate::{
    mutalisk::{Attack, DAMAGE, Fight},
    solver::mutalisk::{par, plan},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Par for the level.
    pub best: usize,
    /// The attacks made so far.
    pub made: usize,
    /// The fewest attacks from here.
    pub remaining: usize,
    /// A next attack that achieves `remaining`.
    pub attack: Option<Attack>,
    pub slip: Option<Slip>,
}

/// The first attack after which par was out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many attacks came before it, which is where to rewind to.
    pub attack: usize,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It spilled more damage than there was to spare.
    Spilled { spill: usize, spare: usize },
    /// It left one target needing more hits than there are attacks.
    TooTough { target: usize, health: u8, hits: usize, attacks: usize },
    /// It left healths that force a later spill of more than the `spare` damage.
    Awkward { healths: Vec<u8>, spare: usize },
}

pub fn advise(fight: &Fight) -> Advice {
    let best = par(fight.health_after(0));
    let plan = plan(fight.health());
    let made = fight.attacks().len();
    let loses_par = |&attack: &usize| attack + 1 + par(fight.health_after(attack + 1)) > best;
    let slip = (0..made).find(loses_par).map(|attack| Slip { attack, reason: reason(fight, attack, best - attack) });
    Advice { best, made, remaining: plan.len(), attack: plan.into_iter().next(), slip }
}

/// Why the game could not be finished in `allowed` attacks, starting with this one.
fn reason(fight: &Fight, attack: usize, allowed: usize) -> Reason {
    let (before, after) = (fight.health_after(attack), fight.health_after(attack + 1));
    let attacks = allowed - 1;
    let Some(spare) = after.spare(attacks) else {
        let spare = before.spare(allowed).unwrap_or_default();
        return Reason::Spilled { spill: before.spill(&fight.attacks()[attack]), spare };
    };
    let hits = |target: usize| usize::from(after.each()[target].div_ceil(DAMAGE[0]));
    match after.healthiest().find(|&target| hits(target) > attacks) {
        Some(target) => Reason::TooTough { target, health: after.each()[target], hits: hits(target), attacks },
        None => Reason::Awkward { healths: after.living().map(|target| after.each()[target]).collect(), spare },
    }
}
