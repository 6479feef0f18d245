//! One tick of the castle rules, shared by all lineups that have the same set of dead monsters.

use crate::{
    level::limits,
    solver::castle::{aim_lists::AimLists, lanes::ones},
};

/// A bit for each monster, counted from the first monster that is still on the field. Only monsters within range of the
/// wall can have been shot, and the limits on a level with dashes make those monsters fit in 128 bits.
pub type Monsters = u128;
const _: () = assert!(limits::with_dashes::RANGE * limits::with_dashes::COLUMNS <= Monsters::BITS as usize);

pub struct Volley<'a> {
    /// The target of each post, as a set with at most one monster.
    targets: [Monsters; limits::ARCHERS * limits::with_dashes::COLUMNS],
    shielded: Monsters,
    toughness: &'a [u8],
    dead: Monsters,
    /// How many monsters, dead or alive, step off the field in this tick.
    leaving: usize,
}

impl<'a> Volley<'a> {
    /// Chooses the target of every post once, for all lineups that use the post.
    pub fn new(aims: &'a AimLists, tick: usize, dead: Monsters) -> Self {
        let front = aims.front[tick];
        let (toughness, leaving) = (&aims.toughness[front..], aims.front[tick + 1] - front);
        let mut volley = Self { targets: [0; _], shielded: 0, toughness, dead, leaving };
        for post in 0..aims.posts() {
            let mut in_range = aims.in_range(tick, post).iter().map(|&monster| usize::from(monster) - front);
            if let Some(target) = in_range.find(|&monster| dead >> monster & 1 == 0) {
                volley.targets[post] = 1 << target;
                volley.shielded |= Monsters::from(toughness[target] > 1) << target;
            }
        }
        volley
    }

    /// The monsters that die when these posts shoot.
    #[inline(always)]
    pub fn fire(&self, posts: &[u8]) -> Monsters {
        let targets = || posts.iter().map(|&post| self.targets[usize::from(post)]);
        let mut killed = targets().fold(0, |hit, target| hit | target);
        let mut shields = killed & self.shielded;
        while shields != 0 {
            let monster = shields.trailing_zeros() as usize;
            let arrows = targets().filter(|&target| target == 1 << monster).count();
            killed ^= Monsters::from(arrows < self.toughness[monster].into()) << monster;
            shields &= shields - 1;
        }
        killed
    }

    /// The set of dead monsters, numbered for the next tick.
    #[inline(always)]
    pub fn dead_after(&self, killed: Monsters) -> Monsters {
        (self.dead | killed) >> self.leaving
    }
}

/// The bit positions of the monsters in a set.
#[inline(always)]
pub fn each(monsters: Monsters) -> impl Iterator<Item = usize> {
    ones(monsters as u64).chain(ones((monsters >> 64) as u64).map(|bit| bit + 64))
}
