//! The ceiling: the most that a plan's archers could kill if they chose their targets.
//!
//! It is the kills so far, plus a largest matching of the other monsters with the arrows still to come. The monsters
//! that such a matching cannot all serve are the proof that no more can be had.

use std::collections::BTreeSet;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use crate::{
    battle::{Arrow, March, Record},
    level::{Castle, MonsterId, Plan},
    solver::pause,
};

/// A bit for each of [`Chances::arrows`].
type Arrows = FixedBitSet;

/// Which of a plan's arrows could help to kill which monster.
#[derive(Clone)]
pub struct Chances {
    /// In the order of their ticks.
    arrows: Vec<Arrow>,
    /// In reading order.
    monsters: Vec<(MonsterId, Arrows)>,
}

/// A battle between two ticks, or with only some of a tick's arrows shot.
#[derive(Clone)]
pub struct Situation {
    pub dead: BTreeSet<MonsterId>,
    unshot: Arrows,
}

/// More monsters than there are arrows for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// In reading order.
    pub monsters: Vec<MonsterId>,
    pub arrows: Vec<Arrow>,
}

impl Crowd {
    /// How many get through, at the least.
    pub fn excess(&self) -> usize {
        self.monsters.len() - self.arrows.len()
    }

    /// Those that its arrows come from.
    pub fn slots(&self) -> Vec<usize> {
        self.arrows.iter().map(|arrow| arrow.slot).sorted().dedup().collect()
    }
}

impl Chances {
    pub async fn of(castle: &Castle, march: &March, plan: &Plan) -> Self {
        let none = Arrows::with_capacity(march.ticks() * castle.roster().len());
        let mut chances =
            Self { arrows: Vec::new(), monsters: castle.monsters().map(|id| (id, none.clone())).collect() };
        for tick in 0..march.ticks() {
            let first = chances.arrows.len();
            chances.arrows.extend(Arrow::all_on(plan, tick));
            for step in march.field(tick) {
                let in_range = (first..chances.arrows.len()).filter(|&it| chances.arrows[it].reaches(castle, step.to));
                // Too few arrows do nothing to a shield.
                if in_range.clone().count() >= castle.toughness(step.monster).into() {
                    let index = chances.index(step.monster);
                    chances.monsters[index].1.extend(in_range);
                }
            }
            if tick % 16 == 15 {
                pause().await;
            }
        }
        chances
    }

    /// The same arrows, as if these were the only monsters.
    pub fn only_for(&self, wanted: &BTreeSet<MonsterId>) -> Self {
        let monsters = self.monsters.iter().filter(|(monster, _)| wanted.contains(monster)).cloned().collect();
        Self { arrows: self.arrows.clone(), monsters }
    }

    pub fn counts(&self, monster: MonsterId) -> bool {
        self.monsters.get(self.index(monster)).is_some_and(|&(found, _)| found == monster)
    }

    /// After so many ticks of the plan's battle.
    pub fn situation(&self, battle: &Record, played: usize) -> Situation {
        Situation {
            dead: battle.ticks.iter().take(played).flat_map(|tick| tick.killed.iter().copied()).collect(),
            unshot: self.arrows.iter().positions(|arrow| arrow.tick >= played).collect(),
        }
    }

    /// Takes some arrows out of a situation.
    pub fn spend(&self, situation: &mut Situation, is_spent: impl Fn(&Arrow) -> bool) {
        situation.unshot.difference_with(&self.arrows.iter().positions(is_spent).collect());
    }

    pub fn ceiling(&self, situation: &Situation) -> usize {
        self.matching(situation, |_| true).ceiling()
    }

    /// The same, if one monster may not be shot on this tick.
    pub fn ceiling_sparing(&self, situation: &Situation, spared: MonsterId, tick: usize) -> usize {
        let mut chances = self.clone();
        let of_the_tick = self.arrows.iter().positions(|arrow| arrow.tick == tick).collect();
        chances.monsters[self.index(spared)].1.difference_with(&of_the_tick);
        chances.ceiling(situation)
    }

    /// Whether any of these arrows could help to kill a monster.
    pub fn has_any(&self, monster: MonsterId, is_meant: impl Fn(&Arrow) -> bool) -> bool {
        self.monsters[self.index(monster)].1.ones().any(|arrow| is_meant(&self.arrows[arrow]))
    }

    /// A largest one, for the living monsters that are wanted.
    pub fn matching(&self, situation: &Situation, is_wanted: impl Fn(MonsterId) -> bool) -> Matching<'_> {
        let mut matching = Matching {
            chances: self,
            unshot: situation.unshot.clone(),
            free: situation.unshot.clone(),
            targets: vec![0; self.arrows.len()],
            unserved: Vec::new(),
        };
        // Arrows that once led to no free one never will.
        let mut hopeful = situation.unshot.clone();
        // With the nearest served first, few have to be moved.
        for (index, &(monster, _)) in self.monsters.iter().enumerate().rev() {
            if is_wanted(monster) && !situation.dead.contains(&monster) {
                let mut untried = hopeful.clone();
                if !matching.serve(index, &mut untried) {
                    matching.unserved.push(index);
                    hopeful = untried;
                }
            }
        }
        matching
    }

    fn index(&self, monster: MonsterId) -> usize {
        self.monsters.partition_point(|&(other, _)| other < monster)
    }
}

/// Monsters are indices into [`Chances::monsters`].
pub struct Matching<'a> {
    chances: &'a Chances,
    unshot: Arrows,
    free: Arrows,
    /// By arrow, for those that are not free.
    targets: Vec<usize>,
    unserved: Vec<usize>,
}

impl Matching<'_> {
    /// If every monster was wanted.
    pub fn ceiling(&self) -> usize {
        self.chances.monsters.len() - self.unserved.len()
    }

    /// For each monster that gets no arrow, nearest first: the smallest crowd that it is in, which is one arrow short.
    pub fn smallest_crowds(&self) -> impl Iterator<Item = Crowd> {
        self.unserved.iter().map(|&monster| self.crowd(self.rivals([monster])))
    }

    /// Those of these monsters that are at risk, with all who are at risk for want of the same arrows.
    pub fn crowd_around(&self, is_meant: impl Fn(MonsterId) -> bool) -> Crowd {
        let monsters = &self.chances.monsters;
        let at_risk = self.rivals(self.unserved.iter().copied());
        let (mut crowd, mut others): (Vec<usize>, Vec<usize>) =
            at_risk.iter().partition(|&&it| is_meant(monsters[it].0));
        loop {
            let (arrows, size) = (self.arrows_for(&crowd), crowd.len());
            crowd.extend(others.extract_if(.., |other| !monsters[*other].1.is_disjoint(&arrows)));
            if crowd.len() == size {
                return self.crowd(crowd);
            }
        }
    }

    /// Gives a monster a free arrow, or one whose target can be served otherwise.
    fn serve(&mut self, monster: usize, untried: &mut Arrows) -> bool {
        let own = &self.chances.monsters[monster].1;
        let mut found = (own & &self.free).minimum();
        if found.is_none() {
            let taken = own & untried;
            untried.difference_with(&taken);
            found = taken.ones().find(|&arrow| self.serve(self.targets[arrow], untried));
        }
        let Some(arrow) = found else { return false };
        self.free.remove(arrow);
        self.targets[arrow] = monster;
        true
    }

    /// Some unserved monsters, those that have the arrows which they could use, and so on.
    fn rivals(&self, unserved: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let (mut rivals, mut unseen, mut next) = (Vec::from_iter(unserved), self.unshot.clone(), 0);
        while let Some(&monster) = rivals.get(next) {
            let arrows = &self.chances.monsters[monster].1 & &unseen;
            unseen.difference_with(&arrows);
            rivals.extend(arrows.ones().map(|arrow| self.targets[arrow]));
            next += 1;
        }
        rivals
    }

    fn arrows_for(&self, monsters: &[usize]) -> Arrows {
        let mut arrows = Arrows::new();
        for &monster in monsters {
            arrows.union_with(&self.chances.monsters[monster].1);
        }
        &arrows & &self.unshot
    }

    fn crowd(&self, monsters: Vec<usize>) -> Crowd {
        Crowd {
            arrows: self.arrows_for(&monsters).ones().map(|arrow| self.chances.arrows[arrow]).collect(),
            monsters: monsters.into_iter().sorted().map(|monster| self.chances.monsters[monster].0).collect(),
        }
    }
}
