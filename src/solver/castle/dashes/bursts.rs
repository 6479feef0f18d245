//! What each keg takes on each tick. Kegs that touch always burst together, so this does not depend on the plan.

use super::volley::{Dead, Monsters};
use crate::solver::castle::aim_lists::AimLists;

/// The bursts that are possible on one tick. A *chain* is a group of kegs that set each other off.
#[derive(Default)]
pub struct Bursts {
    /// The kegs that have neighbours.
    kegs: Monsters,
    /// For each keg: all kegs of its chain, and everything that the chain takes.
    chains: Vec<(Monsters, Dead)>,
}

impl Bursts {
    pub fn on_each_tick(aims: &AimLists) -> Vec<Self> {
        (0..aims.ticks())
            .map(|tick| if aims.kegs.is_empty() { Self::default() } else { Self::on(tick, aims) })
            .collect()
    }

    fn on(tick: usize, aims: &AimLists) -> Self {
        let (front, next_front) = (aims.front[tick], aims.front[tick + 1]);
        let as_set = |monsters: &[usize], first: usize| -> Monsters {
            monsters.iter().filter_map(|monster| Monsters::checked_shl(1, monster.checked_sub(first)? as u32)).sum()
        };
        let count = (aims.monsters.len() - front).min(Monsters::BITS as usize);
        let mut bursts = Self { kegs: 0, chains: vec![Default::default(); count] };
        for keg in 0..count {
            if aims.kegs.takes_others(front + keg) && bursts.kegs >> keg & 1 == 0 {
                let mut taken = taken_with(front + keg, front, aims);
                let leaving = as_set(&taken, front) as u16 & ((1 << (next_front - front)) - 1);
                let dead = Dead { leaving, staying: as_set(&taken, next_front) };
                taken.retain(|&monster| aims.kegs.takes_others(monster));
                let chain = as_set(&taken, front);
                bursts.kegs |= chain;
                super::volley::each(chain).for_each(|link| bursts.chains[link] = (chain, dead));
            }
        }
        bursts
    }

    /// Adds to `dead` everything that the kegs among `killed` take.
    #[inline(always)]
    pub fn add_caught(&self, killed: Monsters, mut dead: Dead) -> Dead {
        let mut kegs = killed & self.kegs;
        while kegs != 0 {
            let (chain, caught) = self.chains[kegs.trailing_zeros() as usize];
            (kegs, dead) = (kegs & !chain, dead.and(caught));
        }
        dead
    }
}

/// A keg, and everything that goes with it.
fn taken_with(keg: usize, front: usize, aims: &AimLists) -> Vec<usize> {
    let (mut taken, mut next) = (vec![keg], 0);
    while let Some(&monster) = taken.get(next) {
        for neighbour in aims.kegs.taken_by(monster, front) {
            if !taken.contains(&neighbour) {
                taken.push(neighbour);
            }
        }
        next += 1;
    }
    taken
}
