//! Of the tick that loses par, the arrows that do.

use itertools::Itertools;

use super::{
    cause::Evidence,
    ceiling::{Chances, Crowd, Matching, Situation},
};
use crate::{
    battle::{Arrow, March, Shot, TickReport},
    level::{MonsterId, Ties},
    solver::pause,
};

/// With these arrows as they were shot, no choice of the others reaches par. With any of their targets left open, one does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Astray {
    /// By their slots.
    pub archers: Vec<usize>,
    pub targets: Vec<MonsterId>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Too few hit the first target, a shield. The `busy` ones have it in range, and shoot something else.
    Bounced { hitting: Vec<usize>, busy: Vec<usize> },
    /// They hit a shield that too few archers have in range.
    Futile,
    /// They are more than the monster needs. `needed` is one whose arrow the crowd lacks, with its side if a tie led it away.
    Doubled { needed: Option<(usize, Option<Ties>)> },
    /// The shield takes them all.
    Shield,
    /// One arrow kills a plain monster that par needs shot on a later tick, or else by another archer.
    Misaimed {
        /// The side that it leans to, if a tie that went another way would lose fewer.
        tie: Option<Ties>,
        could_wait: bool,
    },
    /// They shoot a monster that the goal lets through.
    Needless,
    /// Each target would do by itself, but not all of them.
    TooMany,
}

/// With the crowd that those arrows leave. `afterwards` is the matching once the tick is over, which has fewer than
/// the `needed` kills.
pub(super) async fn find(
    evidence: &Evidence<'_>,
    march: &March,
    chances: &Chances,
    afterwards: &Matching<'_>,
    tick: usize,
    needed: usize,
) -> (Astray, Crowd) {
    let [before, after] = [tick, tick + 1].map(|played| chances.situation(evidence.battle, played));
    let trial = Trial {
        evidence,
        chances,
        tick,
        needed,
        report: &evidence.battle.ticks[tick],
        before,
        after,
        ceiling_after: afterwards.ceiling(),
    };
    let mut targets = trial.fewest_that_lose().await;
    targets.sort_by_key(|target| trial.report.killed.contains(target));
    let archers = trial.shooters(&targets);

    let was_deprived = |monster| chances.has_any(monster, |arrow| arrow.tick == tick && archers.contains(&arrow.slot));
    let mut crowd = afterwards.crowd_around(was_deprived);
    // The tick's other arrows can pass the shortage on to monsters that these archers do not reach.
    if crowd.monsters.is_empty() {
        let deprived = chances.matching(&trial.with_shots_at(&targets), |_| true).crowd_around(was_deprived).monsters;
        crowd = afterwards.crowd_around(|monster| deprived.binary_search(&monster).is_ok());
    }
    let reason = trial.reason(march, &targets, &crowd);
    (Astray { archers, targets, reason }, crowd)
}

struct Trial<'a> {
    evidence: &'a Evidence<'a>,
    chances: &'a Chances,
    tick: usize,
    needed: usize,
    report: &'a TickReport,
    before: Situation,
    after: Situation,
    ceiling_after: usize,
}

impl Trial<'_> {
    /// Of the tick's targets. Blaming an archer that is right would mislead, so those come last.
    async fn fewest_that_lose(&self) -> Vec<MonsterId> {
        let right = Arrow::all_on(self.evidence.goal, self.tick);
        let shots = self.report.shots.iter();
        let shots = shots.sorted_by_key(|shot| right.iter().any(|it| (it.archer, it.slot) == (shot.archer, shot.from)));
        let mut targets = shots.map(|shot| shot.target).unique().collect_vec();
        for &target in &targets {
            if self.loses_par(&[target]) {
                return vec![target];
            }
            pause().await;
        }
        for index in (0..targets.len()).rev() {
            let target = targets.remove(index);
            if !self.loses_par(&targets) {
                targets.insert(index, target);
            }
            pause().await;
        }
        targets
    }

    /// A shield that holds comes first among the targets.
    fn reason(&self, march: &March, targets: &[MonsterId], crowd: &Crowd) -> Reason {
        let (&Evidence { castle, plan, .. }, target) = (self.evidence, targets[0]);
        let (shooters, needs) = (self.shooters(&[target]), usize::from(castle.toughness(target)));
        let in_range = march.arrows_at(castle, plan, target).into_iter().filter(|arrow| arrow.tick == self.tick);
        let busy = in_range.map(|arrow| arrow.slot).filter(|slot| !shooters.contains(slot)).sorted().collect_vec();
        let could_break_it = shooters.len() + busy.len() >= needs;
        if shooters.len() < needs
            && could_break_it
            && self.shooters(&targets[1..]).iter().all(|slot| busy.contains(slot))
        {
            Reason::Bounced { hitting: shooters, busy }
        } else if targets.len() > 1 {
            Reason::TooMany
        } else if !could_break_it {
            Reason::Futile
        } else if !self.chances.counts(target) {
            Reason::Needless
        } else if shooters.len() > needs {
            Reason::Doubled { needed: self.needed(target, crowd) }
        } else if needs > 1 {
            Reason::Shield
        } else {
            let could_wait = self.chances.ceiling_sparing(&self.before, target, self.tick) >= self.needed;
            Reason::Misaimed { tie: self.costly_tie(target), could_wait }
        }
    }

    fn needed(&self, target: MonsterId, crowd: &Crowd) -> Option<(usize, Option<Ties>)> {
        let castle = self.evidence.castle;
        // One more arrow might do nothing to a shield.
        let plain = || crowd.monsters.iter().copied().filter(|&monster| castle.toughness(monster) == 1);
        let could_help = |shot: &&Shot| {
            plain().any(|monster| {
                self.chances.has_any(monster, |arrow| (arrow.tick, arrow.slot) == (self.tick, shot.from))
            })
        };
        let had_a_tie = |shot: &Shot| plain().any(|monster| shot.passed_over.contains(&monster));
        let shots = self.report.shots.iter().filter(|shot| shot.target == target).filter(could_help);
        let shot = shots.max_by_key(|shot| had_a_tie(shot))?;
        Some((shot.from, had_a_tie(shot).then_some(castle.archer(shot.archer).ties)))
    }

    fn costly_tie(&self, target: MonsterId) -> Option<Ties> {
        let castle = self.evidence.castle;
        let shot = self.report.shots.iter().find(|shot| shot.target == target)?;
        let would_lose_fewer = |&other: &MonsterId| {
            let mut otherwise = self.after.clone();
            otherwise.dead.remove(&target);
            otherwise.dead.insert(other);
            castle.toughness(other) == 1 && self.chances.ceiling(&otherwise) > self.ceiling_after
        };
        shot.passed_over.iter().any(would_lose_fewer).then_some(castle.archer(shot.archer).ties)
    }

    fn loses_par(&self, targets: &[MonsterId]) -> bool {
        self.chances.ceiling(&self.with_shots_at(targets)) < self.needed
    }

    /// The tick's other arrows are still to be aimed.
    fn with_shots_at(&self, targets: &[MonsterId]) -> Situation {
        let (mut situation, shooters) = (self.before.clone(), self.shooters(targets));
        self.chances.spend(&mut situation, |arrow| arrow.tick == self.tick && shooters.contains(&arrow.slot));
        situation.dead.extend(targets.iter().filter(|target| self.report.killed.contains(target)));
        situation
    }

    fn shooters(&self, targets: &[MonsterId]) -> Vec<usize> {
        self.report.shots.iter().filter(|shot| targets.contains(&shot.target)).map(|shot| shot.from).collect()
    }
}
