//! Why a plan falls short: the moment at which its ceiling drops below par, and the crowd that proves it.

use std::collections::BTreeSet;

use super::{
    astray::{self, Astray},
    ceiling::{Chances, Crowd, Matching, Situation},
    mistiming::{self, Mistiming},
};
use crate::{
    battle::{March, Record},
    level::{Castle, MonsterId, Plan},
    solver::pause,
};

/// On a huge level there can be thousands, and any of them would do.
const MOST_CROWDS_COMPARED: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The player's plan or, if that has lost par for good, the best that can still be made of it.
    pub plan: Plan,
    pub battle: Record,
    /// After so many ticks, par is out of reach even for archers who choose their targets.
    pub played: usize,
    pub fault: Fault,
    /// As it is after those ticks.
    pub crowd: Crowd,
    /// How many monsters par lets through.
    pub allowed: usize,
    /// How many are lost by then outside the crowd, and the monsters that they are among.
    pub lost_elsewhere: usize,
    pub at_risk_elsewhere: Vec<MonsterId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The crowd is too many from the start, or from where the goal goes another way.
    Outnumbered(Option<Mistiming>),
    /// It is too many after the last tick that was played.
    Astray(Astray),
}

impl Cause {
    /// The tick on which an arrow goes astray, if one does.
    pub fn tick(&self) -> Option<usize> {
        matches!(self.fault, Fault::Astray(_)).then(|| self.played - 1)
    }
}

/// A plan and its battle, beside a goal that kills more.
pub(super) struct Evidence<'a> {
    pub castle: &'a Castle,
    pub plan: &'a Plan,
    pub battle: &'a Record,
    /// The player's, which is the same unless the plan is the best that can be made of theirs.
    pub own_battle: &'a Record,
    pub goal: &'a Plan,
    pub ideal: &'a Record,
}

impl Evidence<'_> {
    pub async fn cause(&self) -> Cause {
        let Self { castle, plan, battle, ideal, .. } = *self;
        let march = March::of(castle).await;
        let (chances, par, parting) = (Chances::of(castle, &march, plan).await, ideal.kills(), self.parting());
        // The ceiling never rises, and it ends at the score.
        let (mut played, mut surely_lost) = (parting, battle.ticks.len().max(parting));
        while played < surely_lost {
            let middle = played.midpoint(surely_lost);
            match chances.ceiling(&chances.situation(battle, middle)) < par {
                true => surely_lost = middle,
                false => played = middle + 1,
            }
            pause().await;
        }
        let (situation, monsters) = (chances.situation(battle, played), castle.monsters().count());
        let all = chances.matching(&situation, |_| true);
        let (fault, crowd) = if played == parting {
            let crowd = self.telling_crowd(&chances, &situation, &all, monsters > par);
            (Fault::Outnumbered(mistiming::find(self, &march, &crowd, parting)), crowd)
        } else {
            let (astray, crowd) = astray::find(self, &march, &chances, &all, played - 1).await;
            (Fault::Astray(astray), crowd)
        };
        let mut at_risk_elsewhere = all.at_risk();
        at_risk_elsewhere.retain(|monster| crowd.monsters.binary_search(monster).is_err());
        Cause {
            plan: plan.clone(),
            battle: battle.clone(),
            played,
            fault,
            allowed: monsters - par,
            lost_elsewhere: monsters - all.ceiling() - crowd.excess(),
            at_risk_elsewhere,
            crowd,
        }
    }

    /// The ticks that the plan shares with the goal. Nothing in them can be to blame.
    fn parting(&self) -> usize {
        let has_same_start = self.plan.placement == self.goal.placement;
        self.plan.first_other_dash(self.goal).filter(|_| has_same_start).unwrap_or(0)
    }

    /// A crowd that the goal does better against. Where par lets some through, one arrow short proves nothing, so it
    /// comes with all who want the same arrows.
    fn telling_crowd(&self, chances: &Chances, situation: &Situation, all: &Matching, some_may_go: bool) -> Crowd {
        let wanted: BTreeSet<MonsterId> = self.ideal.killed().collect();
        let matching = chances.matching(situation, |monster| wanted.contains(&monster));
        let mut crowds = matching.smallest_crowds().take(MOST_CROWDS_COMPARED);
        // Dashes are mended in the order of their ticks.
        let smallest =
            if self.castle.has_dashes() { crowds.next() } else { crowds.min_by_key(|crowd| crowd.monsters.len()) };
        let smallest = smallest.expect("the goal kills more than the ceiling");
        let first = smallest.monsters[0];
        let is_alike = |other: MonsterId| {
            other.start().column == first.start().column && self.castle.toughness(other) == self.castle.toughness(first)
        };
        match smallest.arrows.len() {
            0 if !self.castle.has_dashes() => all.crowd_around(is_alike),
            _ if some_may_go => all.crowd_around(|monster| monster == first),
            _ => smallest,
        }
    }
}
