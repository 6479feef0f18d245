//! The *ceiling* is the most kills that a plan's archers could get if they could choose their targets.
//!
//! The ceiling is the kills so far, plus the size of a maximum matching between the other monsters and the remaining
//! arrows. A group of monsters that cannot all be matched proves that more kills are impossible.
//!
//! This file counts only the monsters that need arrows. Sheep, and monsters next to a keg, can score without an arrow.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use crate::{
    battle::{Arrow, March, Record},
    level::{Castle, MonsterId, Plan},
    solver::pause,
};

/// A bit for each of [`ShotOptions::arrows`].
type Arrows = FixedBitSet;

/// Which of a plan's arrows could help to kill which monster.
#[derive(Clone)]
pub struct ShotOptions {
    /// In the order of their ticks.
    arrows: Vec<Arrow>,
    /// In reading order.
    monsters: Vec<(MonsterId, Arrows)>,
}

/// The state of a battle between two ticks, or after only some of a tick's arrows are shot.
#[derive(Clone)]
pub struct Situation {
    pub dead: BTreeSet<MonsterId>,
    remaining: Arrows,
}

/// A group of monsters, and the arrows that can hit them. There are fewer arrows than monsters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// In reading order.
    pub monsters: Vec<MonsterId>,
    pub arrows: Vec<Arrow>,
}

impl Crowd {
    /// The minimum number of these monsters that get through.
    pub fn excess(&self) -> usize {
        self.monsters.len() - self.arrows.len()
    }

    /// The slots that the crowd's arrows come from.
    pub fn slots(&self) -> Vec<usize> {
        self.arrows.iter().map(|arrow| arrow.slot).sorted().dedup().collect()
    }
}

impl ShotOptions {
    pub async fn of(castle: &Castle, march: &March, plan: &Plan) -> Self {
        let none = Arrows::with_capacity(march.ticks() * castle.roster().len());
        let monsters = castle.horde().filter(|&id| castle.needs_arrows(id)).map(|id| (id, none.clone()));
        let mut options = Self { arrows: Vec::new(), monsters: monsters.collect() };
        for tick in 0..march.ticks() {
            let first = options.arrows.len();
            options.arrows.extend(Arrow::all_on_tick(plan, tick));
            for step in march.field(tick) {
                let in_range = (first..options.arrows.len()).filter(|&it| options.arrows[it].reaches(castle, step.to));
                // Too few arrows do nothing to a shield.
                if in_range.clone().count() >= castle.toughness(step.monster).into() && options.includes(step.monster) {
                    let index = options.index(step.monster);
                    options.monsters[index].1.extend(in_range);
                }
            }
            if tick % 16 == 15 {
                pause().await;
            }
        }
        options
    }

    /// The same arrows, as if these were the only monsters.
    pub fn only_for(&self, wanted: &BTreeSet<MonsterId>) -> Self {
        let monsters = self.monsters.iter().filter(|(monster, _)| wanted.contains(monster)).cloned().collect();
        Self { arrows: self.arrows.clone(), monsters }
    }

    pub fn includes(&self, monster: MonsterId) -> bool {
        self.monsters.get(self.index(monster)).is_some_and(|&(found, _)| found == monster)
    }

    /// The situation after `played` ticks of the plan's battle.
    pub fn situation(&self, battle: &Record, played: usize) -> Situation {
        Situation {
            dead: battle.ticks.iter().take(played).flat_map(|tick| tick.killed.iter().copied()).collect(),
            remaining: self.arrows.iter().positions(|arrow| arrow.tick >= played).collect(),
        }
    }

    /// Takes some arrows out of a situation.
    pub fn remove_arrows(&self, situation: &mut Situation, is_spent: impl Fn(&Arrow) -> bool) {
        situation.remaining.difference_with(&self.arrows.iter().positions(is_spent).collect());
    }

    pub fn ceiling(&self, situation: &Situation) -> usize {
        self.matching(situation, |_| true).ceiling()
    }

    /// The ceiling if the monster `excluded` may not be shot on this tick.
    pub fn ceiling_without_shot_at(&self, situation: &Situation, excluded: MonsterId, tick: usize) -> usize {
        let mut options = self.clone();
        let of_the_tick = self.arrows.iter().positions(|arrow| arrow.tick == tick).collect();
        options.monsters[self.index(excluded)].1.difference_with(&of_the_tick);
        options.ceiling(situation)
    }

    /// Whether any selected arrow could help to kill this monster.
    pub fn has_any(&self, monster: MonsterId, is_selected: impl Fn(&Arrow) -> bool) -> bool {
        self.monsters[self.index(monster)].1.ones().any(|arrow| is_selected(&self.arrows[arrow]))
    }

    /// A maximum matching between the remaining arrows and the living monsters that `is_wanted` accepts.
    pub fn matching(&self, situation: &Situation, is_wanted: impl Fn(MonsterId) -> bool) -> Matching<'_> {
        let mut matching = Matching {
            options: self,
            remaining: situation.remaining.clone(),
            free: situation.remaining.clone(),
            targets: vec![0; self.arrows.len()],
            unmatched: Vec::new(),
        };
        // If a search through an arrow has failed to find a free arrow, later searches through that arrow also fail.
        let mut worth_trying = situation.remaining.clone();
        // The monsters nearest to the wall are matched first, so that few arrows have to be reassigned.
        for (index, &(monster, _)) in self.monsters.iter().enumerate().rev() {
            if is_wanted(monster) && !situation.dead.contains(&monster) {
                let mut untried = worth_trying.clone();
                if !matching.assign_arrow(index, &mut untried) {
                    matching.unmatched.push(index);
                    worth_trying = untried;
                }
            }
        }
        matching
    }

    fn index(&self, monster: MonsterId) -> usize {
        self.monsters.partition_point(|&(other, _)| other < monster)
    }
}

/// An assignment of arrows to monsters. Monsters are indices into [`ShotOptions::monsters`].
pub struct Matching<'a> {
    options: &'a ShotOptions,
    remaining: Arrows,
    free: Arrows,
    /// The monster that each arrow is assigned to. The entries of free arrows mean nothing.
    targets: Vec<usize>,
    unmatched: Vec<usize>,
}

impl Matching<'_> {
    /// The result is correct only if the matching was made for all monsters.
    pub fn ceiling(&self) -> usize {
        self.options.monsters.len() - self.unmatched.len()
    }

    /// The smallest crowd around each unmatched monster, nearest monster first. Each crowd has exactly one arrow too
    /// few.
    pub fn smallest_crowds(&self) -> impl Iterator<Item = Crowd> {
        self.unmatched.iter().map(|&monster| self.crowd(self.competitors([monster])))
    }

    /// The selected monsters that are at risk, and all other monsters at risk that compete with them for arrows. A
    /// monster is at risk if some maximum matching gives it no arrow.
    pub fn crowd_around(&self, is_selected: impl Fn(MonsterId) -> bool) -> Crowd {
        let monsters = &self.options.monsters;
        let at_risk = self.competitors(self.unmatched.iter().copied());
        let (mut crowd, mut others): (Vec<usize>, Vec<usize>) =
            at_risk.iter().partition(|&&it| is_selected(monsters[it].0));
        loop {
            let (arrows, size) = (self.arrows_for(&crowd), crowd.len());
            crowd.extend(others.extract_if(.., |other| !monsters[*other].1.is_disjoint(&arrows)));
            if crowd.len() == size {
                return self.crowd(crowd);
            }
        }
    }

    /// Gives a monster a free arrow, or an arrow whose current target can get another arrow. Returns false if that
    /// fails.
    fn assign_arrow(&mut self, monster: usize, untried: &mut Arrows) -> bool {
        let own = &self.options.monsters[monster].1;
        let mut found = (own & &self.free).minimum();
        if found.is_none() {
            let taken = own & untried;
            untried.difference_with(&taken);
            found = taken.ones().find(|&arrow| self.assign_arrow(self.targets[arrow], untried));
        }
        let Some(arrow) = found else { return false };
        self.free.remove(arrow);
        self.targets[arrow] = monster;
        true
    }

    /// These unmatched monsters, then the monsters that are assigned the arrows which they could use, and so on.
    fn competitors(&self, unmatched: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let (mut competitors, mut unseen, mut next) = (Vec::from_iter(unmatched), self.remaining.clone(), 0);
        while let Some(&monster) = competitors.get(next) {
            let arrows = &self.options.monsters[monster].1 & &unseen;
            unseen.difference_with(&arrows);
            competitors.extend(arrows.ones().map(|arrow| self.targets[arrow]));
            next += 1;
        }
        competitors
    }

    fn arrows_for(&self, monsters: &[usize]) -> Arrows {
        let mut arrows = Arrows::new();
        for &monster in monsters {
            arrows.union_with(&self.options.monsters[monster].1);
        }
        &arrows & &self.remaining
    }

    fn crowd(&self, monsters: Vec<usize>) -> Crowd {
        Crowd {
            arrows: self.arrows_for(&monsters).ones().map(|arrow| self.options.arrows[arrow]).collect(),
            monsters: monsters.into_iter().sorted().map(|monster| self.options.monsters[monster].0).collect(),
        }
    }
}
