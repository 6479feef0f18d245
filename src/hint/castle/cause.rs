//! Why a plan misses par: the tick at which the plan's ceiling drops below par, and the crowd that proves this.

use std::{collections::BTreeSet, sync::Arc};

use itertools::Itertools;

use super::{
    astray::{self, WrongShots},
    ceiling::{Crowd, Matching, ShotOptions, Situation},
    mistiming::{self, MistimedDash},
};
use crate::{
    battle::{Arrow, March, Record},
    level::{Castle, MonsterId, Plan},
    solver::pause,
};

/// A huge level can have thousands of crowds, and any crowd is a valid proof.
const MAX_CROWDS_COMPARED: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The player's plan. If that plan can no longer reach par, this is the best way to continue the plan.
    pub plan: Plan,
    pub battle: Arc<Record>,
    /// After this many ticks, par is out of reach even if the archers could choose their targets.
    pub lost_at: usize,
    /// After this many ticks, the crowd has too few arrows left. If par lets some monsters through, this number can be
    /// less than `lost_at`.
    pub played: usize,
    /// `Some` if the fault was found by counting only some monsters. These are the monsters that the goal kills, except
    /// those that the battle trades for another kill.
    pub counted: Option<BTreeSet<MonsterId>>,
    pub fault: Fault,
    /// The crowd after `played` ticks. The goal kills more of the crowd than the battle does.
    pub crowd: Crowd,
    /// How many monsters par lets through.
    pub allowed: usize,
    /// The monsters that get through in the battle.
    pub lost: Vec<MonsterId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The crowd has too few arrows from the start, or from the first tick on which the plan differs from the goal.
    TooFewArrows(Option<MistimedDash>),
    /// The crowd has too few arrows because of the shots of the last tick that was played.
    WrongShots(WrongShots),
}

impl Cause {
    /// The tick of the arrows to blame, if the fault is [`Fault::WrongShots`].
    pub fn tick(&self) -> Option<usize> {
        matches!(self.fault, Fault::WrongShots(_)).then(|| self.played - 1)
    }
}

/// A plan and its battle, compared with a goal that kills more.
pub(super) struct Comparison<'a> {
    pub castle: &'a Castle,
    pub plan: &'a Plan,
    pub battle: &'a Record,
    /// The player's own battle. It differs from `battle` only if `plan` is an improved version of the player's plan.
    pub player_battle: &'a Record,
    pub goal: &'a Plan,
    pub goal_battle: &'a Record,
}

impl Comparison<'_> {
    pub async fn cause(&self) -> Cause {
        let Self { castle, plan, battle, goal_battle, .. } = *self;
        let march = March::of(castle).await;
        let options = ShotOptions::of(castle, &march, plan).await;
        let (killed, killed_by_goal): (BTreeSet<_>, BTreeSet<_>) =
            (battle.killed().collect(), goal_battle.killed().collect());
        let kills_in = |crowd: &Crowd, all: &BTreeSet<_>| crowd.monsters.iter().filter(|&it| all.contains(it)).count();

        let (lost_at, mut fault, mut crowd) = self.first_shortage(&march, &options, goal_battle.kills()).await;
        let (mut played, mut counted) = (lost_at, None);
        // The goal may not do better against this crowd than the battle does. In that case the real mistake came
        // earlier.
        if kills_in(&crowd, &killed_by_goal) <= kills_in(&crowd, &killed) {
            let wanted = self.without_trades(&options, killed_by_goal);
            (played, fault, crowd) = self.first_shortage(&march, &options.only_for(&wanted), wanted.len()).await;
            counted = Some(wanted);
        }
        Cause {
            plan: plan.clone(),
            battle: Arc::new(battle.clone()),
            lost_at,
            played,
            counted,
            fault,
            allowed: castle.monsters().count() - goal_battle.kills(),
            lost: castle.monsters().filter(|monster| !killed.contains(monster)).collect(),
            crowd,
        }
    }

    /// Returns the number of ticks after which the ceiling is first below `needed` kills, the fault, and the crowd that
    /// proves the fault.
    async fn first_shortage(&self, march: &March, options: &ShotOptions, needed: usize) -> (usize, Fault, Crowd) {
        let shared_ticks = self.shared_ticks();
        // Binary search works because the ceiling never rises, and it ends at the battle's score.
        let (mut played, mut surely_lost) = (shared_ticks, self.battle.ticks.len().max(shared_ticks));
        while played < surely_lost {
            let middle = played.midpoint(surely_lost);
            match options.ceiling(&options.situation(self.battle, middle)) < needed {
                true => surely_lost = middle,
                false => played = middle + 1,
            }
            pause().await;
        }
        let situation = options.situation(self.battle, played);
        let all = options.matching(&situation, |_| true);
        if played == shared_ticks {
            let par_allows_breaches =
                self.castle.monsters().filter(|&monster| options.includes(monster)).count() > needed;
            let crowd = self.crowd_to_show(options, &situation, &all, par_allows_breaches);
            (played, Fault::TooFewArrows(mistiming::find(self, march, &crowd, shared_ticks)), crowd)
        } else {
            let (astray, crowd) = astray::find(self, march, options, &all, played - 1, needed).await;
            (played, Fault::WrongShots(astray), crowd)
        }
    }

    /// Removes the traded monsters from `wanted`, which holds the goal's kills. A monster is traded if the battle lets
    /// it through, but uses an arrow that could hit it to kill a monster that the goal lets through.
    fn without_trades(&self, options: &ShotOptions, mut wanted: BTreeSet<MonsterId>) -> BTreeSet<MonsterId> {
        let mut lost = self.goal_battle.kills_missing_from(self.battle);
        for (tick, report) in self.battle.ticks.iter().enumerate() {
            for &gained in report.killed.iter().filter(|monster| !wanted.contains(monster)).collect_vec() {
                let slots = report.shooters(gained);
                let killed_it = |arrow: &Arrow| arrow.tick == tick && slots.contains(&arrow.slot);
                if let Some(index) = lost.iter().position(|&monster| options.has_any(monster, killed_it)) {
                    wanted.remove(&lost.swap_remove(index));
                }
            }
        }
        wanted
    }

    /// For how many ticks the plan is the same as the goal. Nothing in these ticks can be to blame.
    fn shared_ticks(&self) -> usize {
        let has_same_start = self.plan.placement == self.goal.placement;
        self.plan.first_other_dash(self.goal).filter(|_| has_same_start).unwrap_or(0)
    }

    /// Chooses a crowd of which the goal kills more. If par lets some monsters through, a crowd that lacks one arrow
    /// proves nothing. The crowd then includes all monsters that compete for the same arrows.
    fn crowd_to_show(
        &self,
        options: &ShotOptions,
        situation: &Situation,
        all: &Matching,
        par_allows_breaches: bool,
    ) -> Crowd {
        let wanted: BTreeSet<MonsterId> = self.goal_battle.killed().collect();
        let matching = options.matching(situation, |monster| wanted.contains(&monster));
        let mut crowds = matching.smallest_crowds().take(MAX_CROWDS_COMPARED);
        // Hints fix dashes in the order of their ticks, so a level with dashes takes the nearest crowd.
        let smallest =
            if self.castle.has_dashes() { crowds.next() } else { crowds.min_by_key(|crowd| crowd.monsters.len()) };
        let smallest = smallest.expect("the goal kills more than the ceiling");
        let first = smallest.monsters[0];
        // If no arrow can kill the first monster, the same is true of its whole column. If the first monster has a
        // shield, it is true of the monsters in that column with the same toughness.
        let is_also_unreachable = |other: &MonsterId| {
            let needs = self.castle.toughness(first);
            other.start().column == first.start().column && (needs == 1 || self.castle.toughness(*other) == needs)
        };
        match smallest.arrows.len() {
            0 if !self.castle.has_dashes() => {
                Crowd { monsters: self.castle.monsters().filter(is_also_unreachable).collect(), arrows: Vec::new() }
            }
            _ if par_allows_breaches => all.crowd_around(|monster| monster == first),
            _ => smallest,
        }
    }
}
