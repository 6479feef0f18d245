//! A level's figures, and remarks on what its designer probably did not intend.

use super::{CastleMetrics, Metrics, Unrated};
use crate::{
    level::{Archer, Castle, MonsterId, Puzzle},
    solver::{
        Progress,
        castle::{Limit, TooManyPositions, spare_archers},
    },
    words::{Phrase, say},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelReview {
    pub metrics: Metrics,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// No archer reaches these monsters from any open slot.
    Unreachable(Vec<MonsterId>),
    /// These shields are within reach, but no placement breaks them.
    Unbreakable(Vec<MonsterId>),
    /// The optimum stays the same if one archer of this kind is removed.
    SpareArcher(Archer),
    /// The optimum needs fewer dashes than the level has.
    SpareDashes {
        needed: usize,
    },
    Unrated(Unrated),
}

impl LevelReview {
    pub async fn of(puzzle: &Puzzle, limit: Limit, progress: &Progress) -> Result<Self, TooManyPositions> {
        let metrics = Metrics::of(puzzle, limit, progress).await?;
        let remarks = match (puzzle, &metrics) {
            (Puzzle::Castle(castle), Metrics::Castle(metrics)) => remarks(castle, metrics, limit, progress).await,
            _ if metrics.difficulty().is_none() => vec![Remark::Unrated(Unrated::TooFewAttacks)],
            _ => Vec::new(),
        };
        Ok(Self { metrics, remarks })
    }
}

pub(super) async fn remarks(
    castle: &Castle,
    metrics: &CastleMetrics,
    limit: Limit,
    progress: &Progress,
) -> Vec<Remark> {
    let (mut shields, unreachable): (Vec<MonsterId>, Vec<MonsterId>) =
        metrics.solution.never_killed.iter().partition(|monster| castle.is_reachable(monster.start().column));
    shields.retain(|&monster| castle.toughness(monster) > 1);

    let mut remarks = Vec::new();
    remarks.extend((!unreachable.is_empty()).then_some(Remark::Unreachable(unreachable)));
    remarks.extend((!shields.is_empty()).then_some(Remark::Unbreakable(shields)));
    remarks
        .extend(spare_archers(castle, &metrics.solution, limit, progress).await.into_iter().map(Remark::SpareArcher));
    let needed = metrics.solution.dashes_needed();
    remarks.extend((needed < castle.dashes()).then_some(Remark::SpareDashes { needed }));
    if metrics.difficulty().is_none() {
        remarks.push(Remark::Unrated(metrics.failed_condition.unwrap_or(Unrated::TooManyOptima)));
    }
    remarks
}

impl Remark {
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreachable(monsters) => {
                say!("remark-unreachable", count = monsters.len(), cells = first_cells(monsters))
            }
            Self::Unbreakable(monsters) => {
                say!("remark-unbreakable", count = monsters.len(), cells = first_cells(monsters))
            }
            Self::SpareArcher(archer) => say!("remark-spare-archer", archer = *archer),
            Self::SpareDashes { needed } => say!("remark-spare-dashes", needed = *needed),
            Self::Unrated(Unrated::SpareDash) => say!("unrated-dashes"),
            Self::Unrated(Unrated::TooManyRows) => say!("unrated-rows"),
            Self::Unrated(Unrated::TooManyMonsters) => say!("unrated-monsters"),
            Self::Unrated(Unrated::TooManyPlacements) => say!("unrated-placements"),
            Self::Unrated(Unrated::TooFewKills) => say!("unrated-kills"),
            Self::Unrated(Unrated::TooManyShields) => say!("unrated-shields"),
            Self::Unrated(Unrated::TooManyOptima) => say!("unrated-optima"),
            Self::Unrated(Unrated::TooFewAttacks) => say!("unrated-attacks"),
        }
    }
}

/// The cells of all the monsters, if there are two or three. Otherwise only the cell of the first monster.
fn first_cells(monsters: &[MonsterId]) -> Phrase {
    match monsters.len() {
        2 | 3 => Phrase::list(monsters.iter().map(|monster| say!("cell-in-list", cell = monster.start()))),
        _ => monsters[0].start().into(),
    }
}
