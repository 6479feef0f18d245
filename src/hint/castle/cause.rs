//! Why a plan falls short: the moment at which its ceiling drops below par, and the crowd that proves it.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{
    astray::{self, Astray},
    ceiling::{Chances, Crowd, Matching, Situation},
    mistiming::{self, Mistiming},
};
use crate::{
    battle::{Arrow, March, Record},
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
    pub lost_at: usize,
    /// After so many ticks, the crowd has too few arrows left. Where par lets some go, that can be before `lost_at`.
    pub played: usize,
    /// If the fault is one against only some of the monsters: those that the goal kills, less any that are traded.
    pub counted: Option<BTreeSet<MonsterId>>,
    pub fault: Fault,
    /// As it is after those ticks. The goal kills more of it than the battle does.
    pub crowd: Crowd,
    /// How many monsters par lets through.
    pub allowed: usize,
    /// The monsters that get through in the battle: how many of the crowd, and which others.
    pub lost_here: usize,
    pub lost_elsewhere: Vec<MonsterId>,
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
        let chances = Chances::of(castle, &march, plan).await;
        let (killed, killed_by_goal): (BTreeSet<_>, BTreeSet<_>) =
            (battle.killed().collect(), ideal.killed().collect());
        let kills_in = |crowd: &Crowd, all: &BTreeSet<_>| crowd.monsters.iter().filter(|&it| all.contains(it)).count();

        let (lost_at, mut fault, mut crowd) = self.first_shortage(&march, &chances, ideal.kills()).await;
        let (mut played, mut counted) = (lost_at, None);
        // The monsters that lose par may be ones that the goal loses too. The real loss then came earlier.
        if kills_in(&crowd, &killed_by_goal) <= kills_in(&crowd, &killed) {
            let wanted = self.without_trades(&chances, killed_by_goal);
            (played, fault, crowd) = self.first_shortage(&march, &chances.only_for(&wanted), wanted.len()).await;
            counted = Some(wanted);
        }
        let lost = castle.monsters().filter(|monster| !killed.contains(monster));
        Cause {
            plan: plan.clone(),
            battle: battle.clone(),
            lost_at,
            played,
            counted,
            fault,
            allowed: castle.monsters().count() - ideal.kills(),
            lost_here: crowd.monsters.len() - kills_in(&crowd, &killed),
            lost_elsewhere: lost.filter(|monster| crowd.monsters.binary_search(monster).is_err()).collect(),
            crowd,
        }
    }

    /// After how many ticks the ceiling is first below `needed` kills, why, and the crowd that proves it.
    async fn first_shortage(&self, march: &March, chances: &Chances, needed: usize) -> (usize, Fault, Crowd) {
        let parting = self.parting();
        // The ceiling never rises, and it ends at the score.
        let (mut played, mut surely_lost) = (parting, self.battle.ticks.len().max(parting));
        while played < surely_lost {
            let middle = played.midpoint(surely_lost);
            match chances.ceiling(&chances.situation(self.battle, middle)) < needed {
                true => surely_lost = middle,
                false => played = middle + 1,
            }
            pause().await;
        }
        let situation = chances.situation(self.battle, played);
        let all = chances.matching(&situation, |_| true);
        if played == parting {
            let some_may_go = self.castle.monsters().filter(|&monster| chances.counts(monster)).count() > needed;
            let crowd = self.telling_crowd(chances, &situation, &all, some_may_go);
            (played, Fault::Outnumbered(mistiming::find(self, march, &crowd, parting)), crowd)
        } else {
            let (astray, crowd) = astray::find(self, march, chances, &all, played - 1, needed).await;
            (played, Fault::Astray(astray), crowd)
        }
    }

    /// The goal's kills, without those that the battle only trades: it loses them, but kills another with their arrow.
    fn without_trades(&self, chances: &Chances, mut wanted: BTreeSet<MonsterId>) -> BTreeSet<MonsterId> {
        let mut lost = self.ideal.kills_beyond(self.battle);
        for (tick, report) in self.battle.ticks.iter().enumerate() {
            for &gained in report.killed.iter().filter(|monster| !wanted.contains(monster)).collect_vec() {
                let slots = report.shooters(gained);
                let killed_it = |arrow: &Arrow| arrow.tick == tick && slots.contains(&arrow.slot);
                if let Some(index) = lost.iter().position(|&monster| chances.has_any(monster, killed_it)) {
                    wanted.remove(&lost.swap_remove(index));
                }
            }
        }
        wanted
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
        // What holds for the first holds for its whole column, or for all shields like it there.
        let shares_its_fate = |other: &MonsterId| {
            let needs = self.castle.toughness(first);
            other.start().column == first.start().column && (needs == 1 || self.castle.toughness(*other) == needs)
        };
        match smallest.arrows.len() {
            0 if !self.castle.has_dashes() => {
                Crowd { monsters: self.castle.monsters().filter(shares_its_fate).collect(), arrows: Vec::new() }
            }
            _ if some_may_go => all.crowd_around(|monster| monster == first),
            _ => smallest,
        }
    }
}
