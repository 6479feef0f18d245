//! Sheep and kegs in generated levels. A level without them must draw no random number here, or its seed would give
//! another level.

use super::random::Random;
use crate::{
    battle::simulate,
    level::{Castle, Tile},
    solver::{
        Progress,
        castle::{Limit, Solution, solve},
    },
};

/// The chance in percent that a new piece is a sheep, or a keg.
const SHEEP_PERCENT: usize = 22;
const KEG_PERCENT: usize = 18;

/// Which of the extra pieces a generated castle has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub sheep: bool,
    pub kegs: bool,
}

impl Extras {
    /// A sheep or a keg to put in place of a plain monster, or `None` to keep the monster.
    pub(super) fn pick(self, random: &mut Random) -> Option<Tile> {
        let choices = [(self.sheep, SHEEP_PERCENT, Tile::Sheep), (self.kegs, KEG_PERCENT, Tile::Keg)];
        choices.into_iter().find(|&(is_wanted, percent, _)| is_wanted && random.chance(percent)).map(|(.., tile)| tile)
    }

    pub(super) fn scattered_on(self, castle: Castle, random: &mut Random) -> Castle {
        replace(&castle, Tile::PLAIN_MONSTER, || self.pick(random).unwrap_or(Tile::PLAIN_MONSTER))
    }

    /// Whether a player has to think about each extra piece. The best plan of a player who ignores the sheep has to
    /// miss par, and par has to need the bursts.
    pub(super) async fn matter_in(self, castle: &Castle, solution: &Solution) -> bool {
        let solved =
            async |castle| solve(&castle, Limit::NONE, &Progress::default()).await.expect("there is no limit").0;
        if self.sheep {
            let careless_plan = solved(replace(castle, Tile::Sheep, || Tile::Empty)).await.plan;
            if simulate(castle, &careless_plan).score() == solution.best()
                || simulate(castle, &solution.plan).sheep_home() == 0
            {
                return false;
            }
        }
        !self.kegs || solved(replace(castle, Tile::Keg, || Tile::PLAIN_MONSTER)).await.best() < solution.best()
    }
}

fn replace(castle: &Castle, old: Tile, mut new: impl FnMut() -> Tile) -> Castle {
    let edited = castle.edited(|field, _, _| {
        field.iter_mut().flatten().filter(|tile| **tile == old).for_each(|tile| *tile = new());
    });
    edited.expect("a tile does not make a level invalid")
}
