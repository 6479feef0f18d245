//! The Mutalisk ladder: whether par is in reach, what to count, one target's pieces, and then all of them.

mod obstacle;

use itertools::Itertools;
pub use obstacle::{Demand, Obstacle};

use crate::{
    mutalisk::{Attack, Fight, Health, Layout, Piece, Pieces},
    solver::{
        mutalisk::{Packing, counting::take_attack, par, plan},
        pause,
    },
};

/// The rungs of the ladder, vaguest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rung {
    Distance,
    /// What is scarce, or which pieces are in the way.
    Count,
    Share,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Par for the level.
    pub best: usize,
    /// The attacks made so far.
    pub made: usize,
    /// The fewest attacks from here, and a next one that achieves it.
    pub remaining: usize,
    pub attack: Option<Attack>,
    pub slip: Option<Slip>,
    /// From here, or from before the slip. `None` once the level is solved.
    pub way: Option<Way>,
}

/// The first attack after which par was out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many attacks came before it, which is where to rewind to.
    pub attack: usize,
    /// What it spilled, and what there was to spare before it.
    pub spill: usize,
    pub spare: usize,
    pub left: Obstacle,
}

/// How to reach par from a position where that can be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub attacks: usize,
    /// Why the pieces cannot stay as they lie, and those to take back, each with its target.
    pub obstacle: Option<Obstacle>,
    pub take_back: Vec<(usize, Piece)>,
    /// The kind of piece that is scarcest for what is not yet covered.
    pub scarcest: Option<Demand>,
    /// The target with the fewest ways to be covered, unless all are.
    pub next_target: Option<usize>,
    /// It keeps all the other pieces where they lie.
    pub goal: Layout,
    pub first_attack: Attack,
}

impl Advice {
    pub fn rungs(&self) -> Vec<Rung> {
        let Some(way) = &self.way else { return vec![Rung::Distance] };
        let has_count = way.scarcest.is_some() || !way.take_back.is_empty();
        let rungs = [
            (Rung::Distance, true),
            (Rung::Count, has_count),
            (Rung::Share, way.next_target.is_some()),
            (Rung::Answer, way.next_target.is_some() || way.obstacle.is_some()),
        ];
        rungs.into_iter().filter_map(|(rung, applies)| applies.then_some(rung)).collect()
    }
}

/// `laid` is the player's plan for the attacks that par has left.
pub async fn advise(fight: &Fight, laid: &Layout) -> Advice {
    let (best, plan, made) = (par(fight.health_after(0)), plan(fight.health()), fight.attacks().len());
    // Once out of reach, par stays so.
    let keeps_par = |&attack: &usize| attack + 1 + par(fight.health_after(attack + 1)) == best;
    let sound_attacks = (0..made).collect_vec().partition_point(keeps_par);
    let slip = (sound_attacks < made).then(|| Slip::of(fight, sound_attacks, best - sound_attacks));
    let way = match &slip {
        Some(Slip { attack, .. }) => {
            let health = fight.health_after(*attack);
            Some(Way::find(health, best - attack, &Layout::empty(health)).await)
        }
        None if plan.is_empty() => None,
        None => Some(Way::find(fight.health(), plan.len(), laid).await),
    };
    // All advice names the same attack.
    let attack = way.as_ref().filter(|_| slip.is_none()).map(|way| &way.first_attack).or(plan.first()).cloned();
    Advice { best, made, remaining: plan.len(), attack, slip, way }
}

impl Slip {
    /// The game could be finished in `allowed` attacks, but not starting with this one.
    fn of(fight: &Fight, attack: usize, allowed: usize) -> Self {
        let (before, after) = (fight.health_after(attack), fight.health_after(attack + 1));
        Self {
            attack,
            spill: before.spill(&fight.attacks()[attack]),
            spare: before.spare(allowed).unwrap_or_default(),
            left: Obstacle::find(after, allowed - 1, &Layout::empty(after)),
        }
    }
}

impl Way {
    async fn find(health: &Health, attacks: usize, laid: &Layout) -> Self {
        let finish = |layout: &Layout| {
            Packing::new(health, attacks, layout).solve().filter(|_| layout.overloaded(attacks).is_none())
        };
        let as_laid = finish(laid);
        let obstacle = as_laid.is_none().then(|| Obstacle::find(health, attacks, laid));
        let take_back = if obstacle.is_some() { in_the_way(health, laid, finish).await } else { Vec::new() };
        let kept = take_back.iter().fold(laid.clone(), |kept, &(target, piece)| kept.without(target, piece));
        let goal = as_laid.or_else(|| finish(&kept)).expect("par is in reach");
        let rest = Packing::new(health, attacks, &kept);
        let ways_to_cover = |&target: &usize| obstacle::affordable_shares(&rest, target).count();
        let next_target =
            (0..rest.targets.len()).filter(|&target| rest.targets[target].health > 0).min_by_key(ways_to_cover);
        let first_attack = take_attack(&mut goal.clone(), health, attacks);
        Self { attacks, obstacle, take_back, scarcest: Demand::scarcest(&rest), next_target, goal, first_attack }
    }

    /// All the pieces of the next target.
    pub fn share(&self) -> Option<(usize, Pieces)> {
        self.next_target.map(|target| (target, self.goal.0[target]))
    }
}

/// Pieces without which a layout can be finished. One is the usual slip. Failing that, each piece stays if it goes
/// with those before it.
async fn in_the_way(health: &Health, laid: &Layout, finish: impl Fn(&Layout) -> Option<Layout>) -> Vec<(usize, Piece)> {
    let shares = laid.0.iter().enumerate();
    let pieces = shares.flat_map(|(target, share)| share.each().map(move |piece| (target, piece))).collect_vec();
    for &(target, piece) in pieces.iter().dedup() {
        if finish(&laid.without(target, piece)).is_some() {
            return vec![(target, piece)];
        }
        pause().await;
    }
    let (mut kept, mut in_the_way) = (Layout::empty(health), Vec::new());
    for (target, piece) in pieces {
        match finish(&kept.with(target, piece)) {
            Some(_) => kept = kept.with(target, piece),
            None => in_the_way.push((target, piece)),
        }
        pause().await;
    }
    in_the_way
}
