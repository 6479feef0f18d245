//! Why a plan misses par: the tick at which the plan's ceiling drops below par, and the crowd that proves this.

use std::{collections::BTreeSet, sync::Arc};

use itertools::Itertools;

use super::{
    astray::{self, WrongShots},
    ceiling::{Crowd, Matching, ShotOptions, Situation},
    kegs::{self, MissedBurst},
    mistiming::{self, MistimedDash},
    sheep::{self, LostSheep},
};
use crate::{
    battle::{Arrow, Fate, March, Record},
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
    /// The crowd after `played` ticks. The goal scores more of the crowd than the battle does.
    pub crowd: Crowd,
    /// How many monsters and sheep do not score in the goal's battle.
    pub allowed: usize,
    /// The monsters that get through in the battle, and the sheep that bolt.
    pub lost: Vec<MonsterId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The crowd has too few arrows from the start, or from the first tick on which the plan differs from the goal.
    TooFewArrows(Option<MistimedDash>),
    /// The crowd has too few arrows because of the shots of the last tick that was played.
    WrongShots(WrongShots),
    /// The crowd is one sheep, which bolts.
    LostSheep(LostSheep),
    /// The crowd is one monster next to a keg.
    MissedBurst(MissedBurst),
}

impl Cause {
    /// The tick of the arrows to blame, if the fault is [`Fault::WrongShots`].
    pub fn tick(&self) -> Option<usize> {
        matches!(self.fault, Fault::WrongShots(_)).then(|| self.played - 1)
    }
}

/// A plan and its battle, compared with a goal that scores more.
pub(super) struct Comparison<'a> {
    pub castle: &'a Castle,
    pub plan: &'a Plan,
    pub battle: &'a Record,
    /// The player's own battle. It differs from `battle` only if `plan` is an improved version of the player's plan.
    pub player_battle: &'a Record,
    pub goal: &'a Plan,
    pub goal_battle: &'a Record,
}

/// What goes wrong, as in the fields of [`Cause`].
struct Finding {
    played: usize,
    counted: Option<BTreeSet<MonsterId>>,
    fault: Fault,
    crowd: Crowd,
}

impl Comparison<'_> {
    pub async fn cause(&self) -> Cause {
        let Self { castle, plan, battle, goal_battle, .. } = *self;
        let march = March::of(castle).await;
        let options = ShotOptions::of(castle, &march, plan).await;
        let (lost_at, Finding { played, counted, fault, crowd }) = match castle.horde().all(|it| options.includes(it)) {
            true => self.find_by_counting_arrows(&march, &options).await,
            false => self.find_among_sheep_and_kegs(&march, &options).await,
        };
        let scored: BTreeSet<_> = battle.scored().collect();
        Cause {
            plan: plan.clone(),
            battle: Arc::new(battle.clone()),
            lost_at,
            played,
            counted,
            fault,
            allowed: castle.horde().count() - goal_battle.score(),
            lost: castle.horde().filter(|monster| !scored.contains(monster)).collect(),
            crowd,
        }
    }

    /// Returns `lost_at` and the finding, for a level on which every point needs an arrow.
    async fn find_by_counting_arrows(&self, march: &March, options: &ShotOptions) -> (usize, Finding) {
        let (killed, killed_by_goal): (BTreeSet<_>, BTreeSet<_>) =
            (self.battle.killed().collect(), self.goal_battle.killed().collect());
        let kills_in = |crowd: &Crowd, all: &BTreeSet<_>| crowd.monsters.iter().filter(|&it| all.contains(it)).count();
        let finding = self.first_shortage(march, options, killed_by_goal.len()).await;
        // The goal may not do better against this crowd than the battle does. In that case the real mistake came
        // earlier.
        if kills_in(&finding.crowd, &killed_by_goal) > kills_in(&finding.crowd, &killed) {
            return (finding.played, finding);
        }
        (finding.played, self.first_shortage_among(march, options, self.without_trades(options, killed_by_goal)).await)
    }

    /// Returns `lost_at` and the finding. Here the ceiling also counts each sheep until it bolts, and each monster next
    /// to a keg until it gets through. The finding is about the first point that the battle loses and the goal does not.
    async fn find_among_sheep_and_kegs(&self, march: &March, options: &ShotOptions) -> (usize, Finding) {
        let losses = self.battle.fates().filter_map(|(monster, fate)| match fate {
            Fate::Bolted { tick } | Fate::Breached { tick } => Some((monster, tick)),
            Fate::Killed { .. } | Fate::Home { .. } => None,
        });
        let (losses, others) = (losses.collect_vec(), self.castle.horde().filter(|&it| !options.includes(it)).count());
        let ceiling = |played| {
            let lost = losses.iter().filter(|&&(monster, tick)| tick < played && !options.includes(monster)).count();
            options.ceiling(&options.situation(self.battle, played)) + others - lost
        };
        let lost_at = self.ticks_until_below(self.goal_battle.score(), ceiling).await;

        let mut wanted: BTreeSet<_> = self.goal_battle.scored().collect();
        let missed = losses.iter().filter(|(monster, _)| wanted.contains(monster));
        let &(monster, tick) =
            missed.min_by_key(|&&(monster, tick)| (tick, options.includes(monster))).expect("the goal scores more");
        let fault = if self.castle.is_sheep(monster) {
            Fault::LostSheep(sheep::find(self, march, monster, tick))
        } else if !options.includes(monster) {
            Fault::MissedBurst(kegs::find(self, march, monster))
        } else {
            wanted.retain(|&other| options.includes(other));
            return (lost_at, self.first_shortage_among(march, options, wanted).await);
        };
        let crowd = Crowd { monsters: vec![monster], arrows: Vec::new() };
        (lost_at, Finding { played: tick + 1, counted: None, fault, crowd })
    }

    /// The number of ticks after which a ceiling is first below `needed`.
    async fn ticks_until_below(&self, needed: usize, ceiling_after: impl Fn(usize) -> usize) -> usize {
        // Binary search works because a ceiling never rises, and it ends at the battle's score.
        let (mut played, mut surely_lost) = (self.shared_ticks(), self.battle.ticks.len().max(self.shared_ticks()));
        while played < surely_lost {
            let middle = played.midpoint(surely_lost);
            match ceiling_after(middle) < needed {
                true => surely_lost = middle,
                false => played = middle + 1,
            }
            pause().await;
        }
        played
    }

    /// The first shortage of arrows, if all the `wanted` monsters have to die and no other monster counts.
    async fn first_shortage_among(&self, march: &March, options: &ShotOptions, wanted: BTreeSet<MonsterId>) -> Finding {
        let finding = self.first_shortage(march, &options.only_for(&wanted), wanted.len()).await;
        Finding { counted: Some(wanted), ..finding }
    }

    /// Finds the tick after which the ceiling is first below `needed` kills, and the crowd that proves this.
    async fn first_shortage(&self, march: &March, options: &ShotOptions, needed: usize) -> Finding {
        let shared_ticks = self.shared_ticks();
        let played =
            self.ticks_until_below(needed, |played| options.ceiling(&options.situation(self.battle, played))).await;
        let situation = options.situation(self.battle, played);
        let all = options.matching(&situation, |_| true);
        let (fault, crowd) = if played == shared_ticks {
            let par_allows_breaches = self.castle.horde().filter(|&monster| options.includes(monster)).count() > needed;
            let crowd = self.crowd_to_show(options, &situation, &all, par_allows_breaches);
            (Fault::TooFewArrows(mistiming::find(self, march, &crowd, shared_ticks)), crowd)
        } else {
            let (astray, crowd) = astray::find(self, march, options, &all, played - 1, needed).await;
            (Fault::WrongShots(astray), crowd)
        };
        Finding { played, counted: None, fault, crowd }
    }

    /// Removes the traded monsters from `wanted`, which holds the goal's kills. A monster is traded if the battle lets
    /// it through, but uses an arrow that could hit it to kill a monster that the goal lets through.
    fn without_trades(&self, options: &ShotOptions, mut wanted: BTreeSet<MonsterId>) -> BTreeSet<MonsterId> {
        let mut lost = self.goal_battle.points_missing_from(self.battle);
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
            other.start().column == first.start().column
                && self.castle.needs_arrows(*other)
                && (needs == 1 || self.castle.toughness(*other) == needs)
        };
        match smallest.arrows.len() {
            0 if !self.castle.has_dashes() => {
                Crowd { monsters: self.castle.horde().filter(is_also_unreachable).collect(), arrows: Vec::new() }
            }
            _ if par_allows_breaches => all.crowd_around(|monster| monster == first),
            _ => smallest,
        }
    }
}
