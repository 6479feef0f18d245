//! Checks the reason in a castle hint, with a ceiling worked out afresh from the written rules.

use std::collections::{BTreeMap, BTreeSet};

use bevy::tasks::block_on;
use castle_defense::{
    battle::{Fate, March, burst_now, simulate},
    hint::castle::{Advice, Cause, Fault, LostSheep, MissedBurst, Reason, Scare, Timing, WrongShots},
    level::{Castle, MonsterId},
};
use itertools::Itertools;

/// A tick and a slot.
type Arrow = (usize, usize);

struct Judge<'a> {
    castle: &'a Castle,
    cause: &'a Cause,
    /// The monsters that the proof counts.
    counted: BTreeSet<MonsterId>,
}

impl Judge<'_> {
    fn arrows_at(&self, monster: MonsterId) -> Vec<Arrow> {
        let (cell, plan) = (monster.start(), &self.cause.plan);
        let rows_to_go = self.castle.rows() - cell.row;
        let on = |tick: usize| {
            let runner = plan.dash_on(tick).map(|dash| dash.archer);
            let standing = plan.placement_at(tick);
            let near = standing.placed().filter(|&(id, slot)| {
                Some(id) != runner && rows_to_go - tick + slot.abs_diff(cell.column) <= self.castle.archer(id).range
            });
            Some(near.map(|(_, slot)| (tick, slot)).collect_vec())
                .filter(|near| near.len() >= self.castle.toughness(monster).into())
        };
        (0..rows_to_go).filter_map(on).flatten().collect()
    }

    fn dead_after(&self, played: usize) -> BTreeSet<MonsterId> {
        self.cause.battle.ticks.iter().take(played).flat_map(|tick| tick.killed.clone()).collect()
    }

    fn ceiling(&self, dead: &BTreeSet<MonsterId>, may_use: impl Fn(MonsterId, Arrow) -> bool) -> usize {
        fn serve(
            it: usize,
            all: &[Vec<Arrow>],
            taken: &mut BTreeMap<Arrow, usize>,
            tried: &mut BTreeSet<Arrow>,
        ) -> bool {
            let found = all[it].iter().find(|&&arrow| {
                tried.insert(arrow) && taken.get(&arrow).copied().is_none_or(|other| serve(other, all, taken, tried))
            });
            found.map(|&arrow| taken.insert(arrow, it)).is_some()
        }
        let usable = |monster| self.arrows_at(monster).into_iter().filter(|&arrow| may_use(monster, arrow)).collect();
        let all: Vec<Vec<Arrow>> = self.counted.difference(dead).copied().map(usable).collect();
        let mut taken = BTreeMap::new();
        self.counted.intersection(dead).count()
            + (0..all.len()).filter(|&it| serve(it, &all, &mut taken, &mut BTreeSet::new())).count()
    }

    fn ceiling_after(&self, played: usize) -> usize {
        self.ceiling(&self.dead_after(played), |_, (tick, _)| tick >= played)
    }

    /// With only the shots at these targets as they were.
    fn ceiling_with(&self, tick: usize, targets: &[MonsterId]) -> usize {
        let (report, mut dead) = (&self.cause.battle.ticks[tick], self.dead_after(tick));
        let spent = targets.iter().flat_map(|&target| report.shooters(target)).collect_vec();
        dead.extend(targets.iter().filter(|target| report.killed.contains(target)));
        self.ceiling(&dead, |_, (when, slot)| when > tick || when == tick && !spent.contains(&slot))
    }

    fn check_sheep(&self, &LostSheep { sheep, tick, ref scare }: &LostSheep) {
        let (battle, report) = (&self.cause.battle, &self.cause.battle.ticks[tick]);
        assert!(report.bolted.contains(&sheep));
        match *scare {
            Scare::Burst { keg } => {
                assert!(report.killed.contains(&keg) && self.castle.neighbours(keg).contains(&sheep))
            }
            Scare::Arrow { ref shot, cover } => {
                assert!(shot.target == sheep && report.shots.contains(shot));
                let Some((cover, killed)) = cover else { return };
                let rank = |it: MonsterId| {
                    self.castle.archer(shot.archer).preference(shot.from, self.castle.position_of(it.start()))
                };
                assert!(killed < tick && battle.fate_of(cover) == Some(Fate::Killed { tick: killed }));
                assert!(rank(cover) < rank(sheep) && self.castle.rows() - cover.start().row > tick);
            }
        }
    }

    fn check_burst(&self, &MissedBurst { monster, target, last_tick, ref other_shot }: &MissedBurst) {
        let battle = &self.cause.battle;
        assert!(
            matches!(battle.fate_of(monster), Some(Fate::Breached { .. }))
                && !self.dead_after(last_tick + 1).contains(&target)
        );
        let in_time = self.arrows_at(target).into_iter().filter(|&(tick, _)| tick <= last_tick).collect_vec();
        match other_shot {
            Some((tick, shot)) => assert!(battle.ticks[*tick].shots.contains(shot) && shot.target != target),
            None => assert_eq!(in_time, []),
        }
        if target != monster {
            let before = &block_on(March::of(self.castle)).record.ticks[..last_tick];
            assert!(burst_now(self.castle, target, before).killed.contains(&monster));
        }
    }

    fn check_astray(&self, WrongShots { archers, targets, reason }: &WrongShots, tick: usize, par: usize) {
        let (report, target) = (&self.cause.battle.ticks[tick], targets[0]);
        assert_eq!(*archers, targets.iter().flat_map(|&it| report.shooters(it)).sorted().collect_vec());
        // Those shots lose par whatever the others do, and each of them is needed for that.
        assert!(self.ceiling_after(tick) >= par && self.ceiling_with(tick, targets) < par);
        assert!(targets.iter().copied().combinations(targets.len() - 1).all(|it| self.ceiling_with(tick, &it) >= par));
        let needs = usize::from(self.castle.toughness(target));
        match reason {
            Reason::TooFewHits { hitting, busy } => {
                let in_range = |slot: &usize| self.arrows_at(target).contains(&(tick, *slot));
                assert!(*hitting == report.shooters(target) && hitting.len() < needs);
                assert!(hitting.len() + busy.len() >= needs && busy.iter().all(in_range));
            }
            Reason::TooFewInRange => assert!(self.arrows_at(target).iter().all(|&(when, _)| when != tick)),
            Reason::Overkill { needed } => {
                assert!(archers.len() > needs);
                // With that one arrow free, fewer are lost.
                let ceiling_with =
                    |slot| self.ceiling(&self.dead_after(tick + 1), |_, arrow| arrow.0 > tick || arrow == (tick, slot));
                assert!(needed.is_none_or(|(slot, _)| ceiling_with(slot) > self.ceiling_after(tick + 1)));
            }
            Reason::Shield => assert!(archers.len() == needs && needs > 1),
            Reason::NextToAKeg => assert!(self.castle.neighbours(target).any(|it| self.castle.is_keg(it))),
            Reason::NotInGoal => assert!(report.taken().contains(&target) && !self.counted.contains(&target)),
            Reason::TooMany => assert!(targets.len() > 1),
            Reason::WrongTarget { tie, could_wait } => {
                // Par can be had with the target killed as the hint says.
                let is_as_said =
                    |(when, slot): Arrow| if *could_wait { when > tick } else { when == tick && slot != archers[0] };
                let reaches_par_by = |by: Arrow| {
                    let dead = self.dead_after(tick).into_iter().chain([target]).collect();
                    self.ceiling(&dead, |_, arrow| arrow.0 >= tick && arrow != by) >= par
                };
                assert!(self.arrows_at(target).into_iter().filter(|&arrow| is_as_said(arrow)).any(reaches_par_by));
                let loses_fewer = |&other: &MonsterId| {
                    let dead =
                        self.dead_after(tick + 1).into_iter().filter(|&it| it != target).chain([other]).collect();
                    self.ceiling(&dead, |_, (when, _)| when > tick) > self.ceiling_after(tick + 1)
                };
                let shot = report.shots.iter().find(|shot| shot.target == target).unwrap();
                assert!(tie.is_none() || shot.tied_with.iter().any(loses_fewer));
            }
        }
    }
}

pub fn check(castle: &Castle, advice: &Advice) {
    let Some(cause) = advice.cause() else { return };
    let (ideal, par) = (simulate(castle, &advice.goal), advice.best);
    let judge = Judge { castle, cause, counted: castle.horde().filter(|&it| castle.needs_arrows(it)).collect() };
    assert_eq!(*cause.battle, simulate(castle, &cause.plan));
    let own = simulate(castle, &advice.from);
    let (crowd, played, monsters) = (&cause.crowd, cause.played, castle.horde().count());

    // Each sheep and each monster next to a keg counts until it is lost.
    let is_lost = |fate| matches!(fate, Fate::Bolted { tick } | Fate::Breached { tick } if tick < cause.lost_at);
    let others = cause.battle.fates().filter(|&(it, fate)| !judge.counted.contains(&it) && !is_lost(fate)).count();
    assert!(judge.ceiling_after(cause.lost_at) + others < par);
    if let Fault::WrongShots(_) | Fault::TooFewArrows(_) = cause.fault {
        let arrows = crowd.monsters.iter().flat_map(|&it| judge.arrows_at(it)).filter(|&(tick, _)| tick >= played);
        assert_eq!(BTreeSet::from_iter(arrows), crowd.arrows.iter().map(|arrow| (arrow.tick, arrow.slot)).collect());
        assert!(crowd.excess() > 0 && crowd.monsters.iter().all(|it| !judge.dead_after(played).contains(it)));
        assert!(played <= cause.lost_at || judge.counted.len() < monsters);
    }

    // The crowd made a difference, and the numbers are those of the battle.
    let [mine, theirs] =
        [&cause.battle, &ideal].map(|battle| battle.scored().filter(|it| crowd.monsters.contains(it)).count());
    assert!(mine < theirs, "the goal does no better against {crowd:?}");
    assert_eq!((cause.allowed, cause.lost.len()), (monsters - par, monsters - cause.battle.score()));

    match &cause.fault {
        Fault::LostSheep(lost) => judge.check_sheep(lost),
        Fault::MissedBurst(missed) => judge.check_burst(missed),
        Fault::WrongShots(astray) => {
            let needed = cause.counted.as_ref().map_or(par, BTreeSet::len);
            assert!(cause.counted.iter().flatten().all(|it| ideal.killed().contains(it)));
            let counted = cause.counted.clone().unwrap_or(judge.counted.clone());
            Judge { counted, ..judge }.check_astray(astray, played - 1, needed);
            assert_ne!(cause.battle.ticks.get(..played), ideal.ticks.get(..played), "the goal does the same");
        }
        Fault::TooFewArrows(dash) => {
            let stopped_by_the_goal = ideal.killed().filter(|monster| crowd.monsters.contains(monster)).count();
            assert!(stopped_by_the_goal > crowd.arrows.len() || cause.allowed > 0 && stopped_by_the_goal > 0);
            assert!(castle.has_dashes() || played == 0);
            if let Some(dash) = dash {
                assert_eq!(own.ticks[dash.tick].run, Some(dash.run), "the player never made it");
                assert!(
                    advice.from.placement == advice.goal.placement
                        && (dash.timing != Timing::TooLate || dash.tick > played)
                );
            }
        }
    }
    // The way to spare a sheep may be to kill nothing.
    let Some(job) = advice.job else { return assert!(matches!(cause.fault, Fault::LostSheep(_))) };
    assert_eq!(ideal.ticks[job.tick].shot_by(job.archer).map(|shot| shot.target), Some(job.monster));
    assert!(own.ticks.get(job.tick).is_none_or(|own| !own.killed.contains(&job.monster)), "it is done already");
}
