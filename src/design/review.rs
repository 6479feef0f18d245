//! A level's figures, and remarks on what its designer probably did not intend.

use itertools::chain;

use super::{CastleMetrics, Metrics, MutaliskMetrics, Unrated};
use crate::{
    level::{Archer, Castle, MonsterId, Puzzle},
    mutalisk::{Health, Layout},
    solver::{
        Progress,
        castle::{Clues, Limit, TooManyPositions, solve, spare_archers},
        mutalisk::{BestPlans, Packing},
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
    /// These sheep get home whatever the player does.
    SafeSheep(Vec<MonsterId>),
    /// These kegs have nothing in the cells around them.
    LoneKegs(Vec<MonsterId>),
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
                let best_plans = match targets.is_tunnel() {
                    true => BestPlans::of(&health).count(MOST_PLANS_COUNTED),
                    false => Packing::new(&health, metrics.par, &Layout::empty(&health)).count(MOST_PLANS_COUNTED),
                };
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
    let (sheep, monsters): (Vec<_>, Vec<_>) =
        metrics.solution.never_killed.iter().partition(|&&it| castle.is_sheep(it));
    let (mut shields, unreachable): (Vec<_>, Vec<_>) =
        monsters.into_iter().partition(|monster: &MonsterId| castle.is_reachable(monster.start().column));
    shields.retain(|&monster| castle.toughness(monster) > 1);
    let lone_kegs = castle.horde().filter(|&keg| castle.is_keg(keg) && castle.neighbours(keg).next().is_none());

    let about = |monsters: Vec<MonsterId>, remark: fn(_) -> Remark| (!monsters.is_empty()).then(|| remark(monsters));
    let mut remarks = Vec::from_iter(chain!(
        about(unreachable, Remark::Unreachable),
        about(shields, Remark::Unbreakable),
        about(sheep, Remark::SafeSheep),
        about(lone_kegs.collect(), Remark::LoneKegs),
    ));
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
    /// The pieces on the field that the remark is about.
    pub fn monsters(&self) -> &[MonsterId] {
        match self {
            Self::Unreachable(all) | Self::Unbreakable(all) | Self::SafeSheep(all) | Self::LoneKegs(all) => all,
            Self::SpareArcher(_) | Self::SpareDashes { .. } | Self::Unrated(_) => &[],
        }
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unreachable(monsters) => {
                say!("remark-unreachable", count = monsters.len(), cells = first_cells(monsters))
            }
            Self::Unbreakable(monsters) => {
                say!("remark-unbreakable", count = monsters.len(), cells = first_cells(monsters))
            }
            Self::SafeSheep(sheep) => say!("remark-safe-sheep", count = sheep.len(), cells = first_cells(sheep)),
            Self::LoneKegs(kegs) => say!("remark-lone-kegs", count = kegs.len(), cells = first_cells(kegs)),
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
