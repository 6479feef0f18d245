//! One tick of the castle rules, shared by all lineups that have the same set of dead monsters.

use super::bursts::Bursts;
use crate::{
    level::limits,
    solver::castle::{aim_lists::AimLists, lanes::ones},
};

/// A bit for each of the first 128 monsters that are still on the field. Only monsters within range of the wall can have
/// been shot, and the limits on a level with dashes make those monsters fit. A chain of kegs can kill monsters that are
/// farther away, but their deaths follow from the dead kegs in this set.
pub type Monsters = u128;
const _: () = assert!(limits::with_dashes::RANGE * limits::with_dashes::COLUMNS <= Monsters::BITS as usize);

/// The dead monsters after a tick.
#[derive(Clone, Copy, Default)]
pub struct Dead {
    /// Those in the row that passes the wall in this tick.
    pub leaving: u16,
    /// The others, numbered for the next tick.
    pub staying: Monsters,
}
const _: () = assert!(limits::with_dashes::COLUMNS <= u16::BITS as usize);

impl Dead {
    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { leaving: self.leaving | other.leaving, staying: self.staying | other.staying }
    }
}

pub struct Volley<'a> {
    /// The target of each post, as a set with at most one monster.
    targets: [Monsters; limits::ARCHERS * limits::with_dashes::COLUMNS],
    shielded: Monsters,
    toughness: &'a [u8],
    bursts: &'a Bursts,
    /// The monsters that are dead after this tick, whoever shoots.
    dead: Dead,
    /// How many monsters, dead or alive, step off the field in this tick.
    leaving: usize,
    /// The sheep among those monsters.
    leaving_sheep: u16,
}

impl<'a> Volley<'a> {
    /// Chooses the target of every post once, for all lineups that use the post. `bursts` has an entry for each tick.
    pub fn new(aims: &'a AimLists, bursts: &'a [Bursts], tick: usize, dead: Monsters) -> Self {
        let (front, next_front) = (aims.front[tick], aims.front[tick + 1]);
        let sheep = aims.sheep.iter().filter(|sheep| (front..next_front).contains(sheep));
        let mut volley = Self {
            targets: [0; _],
            shielded: 0,
            toughness: &aims.toughness[front..],
            bursts: &bursts[tick],
            dead: Dead::default(),
            leaving: next_front - front,
            leaving_sheep: sheep.map(|sheep| 1 << (sheep - front)).sum(),
        };
        volley.dead = volley.with_deaths_of(dead);
        for post in 0..aims.posts() {
            let mut in_range = aims.in_range(tick, post).iter().map(|&monster| usize::from(monster) - front);
            if let Some(target) = in_range.find(|&monster| dead >> monster & 1 == 0) {
                volley.targets[post] = 1 << target;
                volley.shielded |= Monsters::from(volley.toughness[target] > 1) << target;
            }
        }
        volley
    }

    /// The monsters that are dead after these posts have shot.
    #[inline(always)]
    pub fn fire(&self, posts: &[u8]) -> Dead {
        let targets = || posts.iter().map(|&post| self.targets[usize::from(post)]);
        let mut killed = targets().fold(0, |hit, target| hit | target);
        let mut shields = killed & self.shielded;
        while shields != 0 {
            let monster = shields.trailing_zeros() as usize;
            let arrows = targets().filter(|&target| target == 1 << monster).count();
            killed ^= Monsters::from(arrows < self.toughness[monster].into()) << monster;
            shields &= shields - 1;
        }
        self.with_deaths_of(killed)
    }

    /// A point is counted when its row passes the wall: one for each dead monster, and one for each sheep that is there.
    #[inline(always)]
    pub fn points(&self, dead: Dead) -> u16 {
        (dead.leaving ^ self.leaving_sheep).count_ones() as u16
    }

    #[inline(always)]
    fn with_deaths_of(&self, killed: Monsters) -> Dead {
        let own = Dead { leaving: killed as u16 & ((1 << self.leaving) - 1), staying: killed >> self.leaving };
        self.bursts.add_caught(killed, self.dead.and(own))
    }
}

/// The bit positions of the monsters in a set.
#[inline(always)]
pub fn each(monsters: Monsters) -> impl Iterator<Item = usize> {
    ones(monsters as u64).chain(ones((monsters >> 64) as u64).map(|bit| bit + 64))
}
