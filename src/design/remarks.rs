//! A level's figures, with the things about it that its designer probably did not intend.

use std::fmt;

use itertools::Itertools;

use super::{CastleFigures, Figures};
use crate::{
    english::list,
    level::{Archer, Castle, MonsterId, Puzzle},
    solver::{Progress, castle::solve},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub figures: Figures,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// No archer reaches these monsters from any open slot.
    Unreachable(Vec<MonsterId>),
    /// These shields are within reach, but no placement breaks them.
    Unbreakable(Vec<MonsterId>),
    /// The optimum is no lower with one archer fewer of this kind.
    SpareArcher(Archer),
    Unrated(&'static str),
}

impl Verdict {
    pub async fn of(puzzle: &Puzzle, progress: &Progress) -> Self {
        let figures = Figures::of(puzzle, progress).await;
        let remarks = match (puzzle, &figures) {
            (Puzzle::Castle(castle), Figures::Castle(figures)) => remarks(castle, figures, progress).await,
            _ if figures.difficulty().is_none() => vec![Remark::Unrated("par is under 3")],
            _ => Vec::new(),
        };
        Self { figures, remarks }
    }
}

pub(super) async fn remarks(castle: &Castle, figures: &CastleFigures, progress: &Progress) -> Vec<Remark> {
    let (mut shields, unreachable): (Vec<MonsterId>, Vec<MonsterId>) =
        figures.solution.never_killed.iter().partition(|monster| castle.is_reachable(monster.start().column));
    shields.retain(|&monster| castle.toughness(monster) > 1);

    let mut remarks = Vec::new();
    remarks.extend((!unreachable.is_empty()).then_some(Remark::Unreachable(unreachable)));
    remarks.extend((!shields.is_empty()).then_some(Remark::Unbreakable(shields)));
    for (index, archer) in castle.roster().iter().copied().enumerate().unique_by(|&(_, archer)| archer).collect_vec() {
        let without = match castle.edited(|_, _, roster| _ = roster.remove(index)) {
            Ok(smaller) => solve(&smaller, progress).await.best(),
            Err(_) => 0,
        };
        remarks.extend((without >= figures.solution.best()).then_some(Remark::SpareArcher(archer)));
    }
    if figures.difficulty().is_none() {
        remarks.push(Remark::Unrated(figures.unreasonable.unwrap_or("more than 5% of its placements are optimal")));
    }
    remarks
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreachable(monsters) => write!(f, "Nobody can reach {}.", named("monster", monsters)),
            Self::Unbreakable(monsters) => write!(f, "No placement breaks {}.", named("shield", monsters)),
            Self::SpareArcher(archer) => write!(f, "A {archer} adds nothing: the optimum is as high without it."),
            Self::Unrated(why) => write!(f, "Unrated, because {why}."),
        }
    }
}

fn named(noun: &str, monsters: &[MonsterId]) -> String {
    let monsters = monsters.iter().map(|monster| monster.start()).collect_vec();
    match &monsters[..] {
        [monster] => format!("the {noun} at {monster}"),
        [_, _] | [_, _, _] => format!("the {noun}s at {}", list(monsters.iter().map(|monster| format!("({monster})")))),
        _ => format!("{} {noun}s, the first at {}", monsters.len(), monsters[0]),
    }
}
