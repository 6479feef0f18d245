//! Why a sheep bolted.

use super::cause::Comparison;
use crate::{
    battle::{Fate, March, Shot},
    level::MonsterId,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LostSheep {
    pub sheep: MonsterId,
    pub tick: usize,
    pub scare: Scare,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scare {
    /// `cover` is a monster that would have drawn this arrow, with the earlier tick on which that monster was killed.
    Arrow {
        shot: Shot,
        cover: Option<(MonsterId, usize)>,
    },
    Burst {
        keg: MonsterId,
    },
}

/// The sheep has to bolt on this tick of the compared battle.
pub(super) fn find(comparison: &Comparison, march: &March, sheep: MonsterId, tick: usize) -> LostSheep {
    let (castle, battle) = (comparison.castle, comparison.battle);
    let report = &battle.ticks[tick];
    let cover_for = |shot: &Shot| {
        let rank = |position| castle.archer(shot.archer).preference(shot.from, position);
        let comes_first = |monster| march.position(monster, tick).is_some_and(|at| rank(at) < rank(shot.at));
        let killed = battle.fates().filter_map(|(monster, fate)| match fate {
            Fate::Killed { tick: earlier } if earlier < tick && comes_first(monster) => Some((monster, earlier)),
            _ => None,
        });
        killed.last()
    };
    let scare = match report.burst_that_caught(sheep) {
        Some(burst) => Scare::Burst { keg: burst.keg },
        None => {
            // An archer that had no cover would hit the sheep in any case, so that archer is the real cause.
            let shots = report.shots.iter().filter(|shot| shot.target == sheep).map(|shot| (shot, cover_for(shot)));
            let (shot, cover) = shots.min_by_key(|(_, cover)| cover.is_some()).expect("something scared the sheep");
            Scare::Arrow { shot: shot.clone(), cover }
        }
    };
    LostSheep { sheep, tick, scare }
}
