//! A level's figures, and remarks on what its designer probably did not intend.

use super::{CastleMetrics, Metrics, MutaliskMetrics, Unrated};
use crate::{
    level::{Archer, Castle, MonsterId, Puzzle},
    mutalisk::{Health, Layout},
    solver::{
        Progress,
        castle::{Clues, Limit, TooManyPositions, solve, spare_archers},
        mutalisk::Packing,
    },
    words::{Phrase, say},
};

/// With dashes, and in a Mutalisk level, the best plans are counted only up to this number.
pub const MOST_PLANS_COUNTED: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelReview {
    pub metrics: Metrics,
    /// `None` unless the level is deducible.
    pub depth: Option<usize>,
    /// How many plans reach par. In a Mutalisk level, a plan says which hits each target takes, but not in which order.
    pub best_plans: usize,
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
        match puzzle {
            Puzzle::Castle(castle) => Self::of_castle(castle, limit, progress).await,
            Puzzle::Mutalisk(targets) => {
                let (metrics, health) = (MutaliskMetrics::of(targets), Health::new(targets));
                let best_plans = Packing::new(&health, metrics.par, &Layout::empty(&health)).count(MOST_PLANS_COUNTED);
                let remarks =
                    Vec::from_iter(metrics.difficulty().is_none().then_some(Remark::Unrated(Unrated::TooFewAttacks)));
                Ok(Self { metrics: Metrics::Mutalisk(metrics), depth: None, best_plans, remarks })
            }
        }
    }

    async fn of_castle(castle: &Castle, limit: Limit, progress: &Progress) -> Result<Self, TooManyPositions> {
        let (solution, planner) = solve(castle, limit, progress).await?;
        let best_plans = match &planner {
            Some(planner) => planner.count_best_plans(MOST_PLANS_COUNTED).await,
            None => solution.optimal() as usize,
        };
        let metrics = CastleMetrics::of_solved(castle, solution, planner.as_ref()).await;
        // A planner can fill much of the memory, and the remarks may need another planner.
        drop(planner);
        let depth = if metrics.solution.is_perfect(castle) { Clues::depth_of(castle).await } else { None };
        let remarks = remarks(castle, &metrics, limit, progress).await;
        Ok(Self { metrics: Metrics::Castle(metrics), depth, best_plans, remarks })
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
            Self::Unrated(Unrated::TooLarge(why)) => say!("unrated-size", why = why.phrase()),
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
