//! Advice for a tunnel, where place and order matter: which gap has to close, and what an attack did too soon.

use itertools::Itertools;

use super::{Advice, Mistake, Obstacle, Route};
use crate::{
    mutalisk::{Attack, Fight, Health},
    solver::mutalisk::{BestPlans, plan},
};

/// How to reach par in a tunnel, from a position in which par is still in reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TunnelRoute {
    /// The attacks of a best plan.
    pub plan: Vec<Attack>,
    /// The first gap that the plan still has to close.
    pub gap: Option<Gap>,
    /// The target that the plan destroys first.
    pub first_to_go: usize,
}

/// A glaive reaches the `far` target only after the targets `between` are destroyed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub far: usize,
    pub between: Vec<usize>,
}

impl Gap {
    /// `Some` if a later attack hits a target that the same gesture does not reach `now`.
    fn crossed_by(later: &Attack, now: &Health) -> Option<Self> {
        let same_gesture = now.attack_from(later.0[0], later.side()?);
        let far = later.0.iter().copied().find(|target| !same_gesture.0.contains(target))?;
        let is_passed =
            |target: &usize| (later.0[0].min(far)..later.0[0].max(far)).contains(target) && !later.0.contains(target);
        Some(Self { far, between: now.living().filter(is_passed).collect() })
    }
}

pub(super) fn advise(fight: &Fight) -> Advice {
    let (plans, made) = (BestPlans::of(fight.health_after(0)), fight.attacks().len());
    let good_attacks = (0..made).take_while(|&attack| plans.passes(attack + 1, fight.health_after(attack + 1))).count();
    let to_par = plans.plan_from(good_attacks, fight.health_after(good_attacks));
    let mistake = (good_attacks < made)
        .then(|| Mistake::of(fight, good_attacks, to_par.len(), obstacle(&plans, fight, good_attacks)));
    let from_here = if mistake.is_some() { plan(fight.health()) } else { to_par.clone() };
    Advice {
        best: plans.par(),
        made,
        remaining: from_here.len(),
        attack: from_here.into_iter().next(),
        is_at_start: made == 0,
        mistake,
        route: TunnelRoute::of(to_par, fight.health_after(good_attacks)).map(Route::Tunnel),
    }
}

impl TunnelRoute {
    /// `None` if every target is already destroyed.
    fn of(plan: Vec<Attack>, now: &Health) -> Option<Self> {
        let mut health = now.clone();
        let first_to_go = plan.iter().find_map(|attack| {
            health = health.hit(&attack.0);
            attack.0.iter().copied().find(|&target| health.each()[target] == 0)
        })?;
        Some(Self { gap: plan.iter().find_map(|attack| Gap::crossed_by(attack, now)), first_to_go, plan })
    }
}

/// Why par is out of reach after the attack that follows `made` good attacks.
fn obstacle(plans: &BestPlans, fight: &Fight, made: usize) -> Obstacle {
    let (before, attack, after) = (fight.health_after(made), &fight.attacks()[made], fight.health_after(made + 1));
    let (left, good) = (plans.par() - made - 1, plans.attacks_from(made, before));
    let good_attacks = || good.iter().map(|(_, attack)| attack);

    let same_gesture = good_attacks().filter(|later| (later.0[0], later.side()) == (attack.0[0], attack.side()));
    let too_early = same_gesture.filter_map(|later| Gap::crossed_by(later, before)).next().map(Obstacle::TooEarly);
    let wrong_hit = || {
        let (target, piece) = attack.hits().find(|hit| !good_attacks().any(|later| later.hits().contains(hit)))?;
        Some(Obstacle::WrongHit { target, piece })
    };
    let destroyed_too_soon = || {
        let next = plans.next_attacks(made, before);
        let is_kept = |&target: &usize| next.iter().all(|other| before.hit(&other.0).each()[target] > 0);
        attack.0.iter().copied().filter(|&target| after.each()[target] == 0).find(is_kept).map(Obstacle::GoneTooSoon)
    };
    // A spill is easy to see, but it is not the real cause if the same attack is right later.
    too_early
        .or_else(|| Obstacle::too_much_health(after, left))
        .or_else(wrong_hit)
        .or_else(destroyed_too_soon)
        .unwrap_or(Obstacle::EveryOrderSpills { spare: after.spare(left).unwrap_or_default() })
}
