//! Finds the arrows to blame in the tick that loses par.

use itertools::Itertools;

use super::{
    cause::Comparison,
    ceiling::{Crowd, Matching, ShotOptions, Situation},
};
use crate::{
    battle::{Arrow, March, Shot, TickReport},
    level::{MonsterId, Ties},
    solver::pause,
};

/// The arrows to blame. If they are shot as in the battle, no choice of targets for the other arrows reaches par. If
/// the arrows at any one of the `targets` could be aimed freely, par could be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongShots {
    /// The slots of the archers that shot the arrows.
    pub archers: Vec<usize>,
    pub targets: Vec<MonsterId>,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The first target has a shield, and too few arrows hit it. The `busy` archers have that target in range, but
    /// shoot another monster.
    TooFewHits { hitting: Vec<usize>, busy: Vec<usize> },
    /// The arrows hit a shielded monster that too few archers have in range.
    TooFewInRange,
    /// More arrows hit the monster than it needs. `needed` is the slot of an archer whose arrow was needed for the
    /// crowd. It includes the archer's preferred side if a tie made the archer shoot this monster instead.
    Overkill { needed: Option<(usize, Option<Ties>)> },
    /// All the arrows are needed to kill one shielded monster.
    Shield,
    /// One arrow kills a monster without a shield. To reach par, the monster must be shot later or by another archer.
    WrongTarget {
        /// The archer's preferred side, if there was a tie and another choice would lose fewer monsters.
        tie: Option<Ties>,
        could_wait: bool,
    },
    /// The arrows hit a monster that the goal lets through, or a sheep.
    NotInGoal,
    /// The arrows hit a monster that stands next to a keg.
    NextToAKeg,
    /// No single target loses par, but the targets together do.
    TooMany,
}

/// Returns the arrows to blame, and the crowd that has too few arrows because of them. `afterwards` is the matching
/// after the tick. Its ceiling is below `needed` kills.
pub(super) async fn find(
    comparison: &Comparison<'_>,
    march: &March,
    options: &ShotOptions,
    afterwards: &Matching<'_>,
    tick: usize,
    needed: usize,
) -> (WrongShots, Crowd) {
    let [before, after] = [tick, tick + 1].map(|played| options.situation(comparison.battle, played));
    let analysis = TickAnalysis {
        comparison,
        options,
        tick,
        needed,
        report: &comparison.battle.ticks[tick],
        before,
        after,
        ceiling_after: afterwards.ceiling(),
    };
    let mut targets = analysis.fewest_targets_that_lose_par().await;
    targets.sort_by_key(|target| analysis.report.killed.contains(target));
    let archers = analysis.shooters(&targets);

    let lost_an_arrow = |monster| options.has_any(monster, |arrow| arrow.tick == tick && archers.contains(&arrow.slot));
    let mut crowd = afterwards.crowd_around(lost_an_arrow);
    // Because of the tick's other arrows, the monsters that lack an arrow may be out of these archers' range.
    if crowd.monsters.is_empty() {
        let affected =
            options.matching(&analysis.with_shots_at(&targets), |_| true).crowd_around(lost_an_arrow).monsters;
        crowd = afterwards.crowd_around(|monster| affected.binary_search(&monster).is_ok());
    }
    let reason = analysis.reason(march, &targets, &crowd);
    (WrongShots { archers, targets, reason }, crowd)
}

struct TickAnalysis<'a> {
    comparison: &'a Comparison<'a>,
    options: &'a ShotOptions,
    tick: usize,
    needed: usize,
    report: &'a TickReport,
    before: Situation,
    after: Situation,
    ceiling_after: usize,
}

impl TickAnalysis<'_> {
    /// A minimal set of this tick's targets whose arrows lose par. Archers that stand on the same slot as in the goal
    /// are blamed last, because blaming them would mislead the player.
    async fn fewest_targets_that_lose_par(&self) -> Vec<MonsterId> {
        let goal_arrows = Arrow::all_on_tick(self.comparison.goal, self.tick);
        let shots = self.report.shots.iter();
        let shots =
            shots.sorted_by_key(|shot| goal_arrows.iter().any(|it| (it.archer, it.slot) == (shot.archer, shot.from)));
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

    /// If a shielded monster among the `targets` survives, it must come first.
    fn reason(&self, march: &March, targets: &[MonsterId], crowd: &Crowd) -> Reason {
        let (&Comparison { castle, plan, .. }, target) = (self.comparison, targets[0]);
        let (shooters, toughness) = (self.shooters(&[target]), usize::from(castle.toughness(target)));
        let in_range = march.arrows_at(castle, plan, target).into_iter().filter(|arrow| arrow.tick == self.tick);
        let busy = in_range.map(|arrow| arrow.slot).filter(|slot| !shooters.contains(slot)).sorted().collect_vec();
        let could_break_it = shooters.len() + busy.len() >= toughness;
        if shooters.len() < toughness
            && could_break_it
            && self.shooters(&targets[1..]).iter().all(|slot| busy.contains(slot))
        {
            Reason::TooFewHits { hitting: shooters, busy }
        } else if targets.len() > 1 {
            Reason::TooMany
        } else if !could_break_it {
            Reason::TooFewInRange
        } else if !castle.needs_arrows(target) && !castle.is_sheep(target) {
            Reason::NextToAKeg
        } else if !self.options.includes(target) {
            Reason::NotInGoal
        } else if shooters.len() > toughness {
            Reason::Overkill { needed: self.needed_archer(target, crowd) }
        } else if toughness > 1 {
            Reason::Shield
        } else {
            let could_wait = self.options.ceiling_without_shot_at(&self.before, target, self.tick) >= self.needed;
            Reason::WrongTarget { tie: self.costly_tie(target), could_wait }
        }
    }

    fn needed_archer(&self, target: MonsterId, crowd: &Crowd) -> Option<(usize, Option<Ties>)> {
        let castle = self.comparison.castle;
        // One more arrow might do nothing to a shield.
        let unshielded = || crowd.monsters.iter().copied().filter(|&monster| castle.toughness(monster) == 1);
        let could_help = |shot: &&Shot| {
            unshielded().any(|monster| {
                self.options.has_any(monster, |arrow| (arrow.tick, arrow.slot) == (self.tick, shot.from))
            })
        };
        let had_a_tie = |shot: &Shot| unshielded().any(|monster| shot.tied_with.contains(&monster));
        let shots = self.report.shots.iter().filter(|shot| shot.target == target).filter(could_help);
        let shot = shots.max_by_key(|shot| had_a_tie(shot))?;
        Some((shot.from, had_a_tie(shot).then_some(castle.archer(shot.archer).ties)))
    }

    fn costly_tie(&self, target: MonsterId) -> Option<Ties> {
        let castle = self.comparison.castle;
        let shot = self.report.shots.iter().find(|shot| shot.target == target)?;
        let would_lose_fewer = |&other: &MonsterId| {
            let mut alternative = self.after.clone();
            alternative.dead.remove(&target);
            alternative.dead.insert(other);
            castle.toughness(other) == 1 && self.options.ceiling(&alternative) > self.ceiling_after
        };
        shot.tied_with.iter().any(would_lose_fewer).then_some(castle.archer(shot.archer).ties)
    }

    fn loses_par(&self, targets: &[MonsterId]) -> bool {
        self.options.ceiling(&self.with_shots_at(targets)) < self.needed
    }

    /// The situation in which only the arrows at `targets` have been shot. The tick's other arrows can still be aimed
    /// freely.
    fn with_shots_at(&self, targets: &[MonsterId]) -> Situation {
        let (mut situation, shooters) = (self.before.clone(), self.shooters(targets));
        self.options.remove_arrows(&mut situation, |arrow| arrow.tick == self.tick && shooters.contains(&arrow.slot));
        situation.dead.extend(targets.iter().filter(|target| self.report.killed.contains(target)));
        situation
    }

    fn shooters(&self, targets: &[MonsterId]) -> Vec<usize> {
        self.report.shots.iter().filter(|shot| targets.contains(&shot.target)).map(|shot| shot.from).collect()
    }
}
