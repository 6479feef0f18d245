//! The answer that a designer has pinned to a level: whether it is still the best, and how it follows an edit.

use super::{Edit, LevelReview, PlayOptions};
use crate::{
    battle::simulate,
    level::{ArcherId, Puzzle},
    words::{Phrase, say},
};

/// The variants go from the worst case to the best.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerCheck {
    /// The answer cannot be played to the end. The text says why, in English.
    Illegal(String),
    Short {
        score: usize,
        par: usize,
    },
    /// The answer reaches par, and so does another plan.
    NotAlone,
    Alone,
}

impl AnswerCheck {
    pub fn of(answer: &str, puzzle: &Puzzle, review: &LevelReview) -> Self {
        let par = review.metrics.best();
        match score(answer, puzzle) {
            Err(cause) => Self::Illegal(cause),
            Ok(score) if score != par => Self::Short { score, par },
            Ok(_) if review.best_plans > 1 => Self::NotAlone,
            Ok(_) => Self::Alone,
        }
    }

    pub fn reaches_par(&self) -> bool {
        *self >= Self::NotAlone
    }

    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Illegal(_) => say!("answer-illegal"),
            Self::Short { score, par } => say!("answer-short", score, par),
            Self::NotAlone => say!("answer-not-alone"),
            Self::Alone => say!("answer-alone"),
        }
    }
}

/// The score or the attacks of an answer.
fn score(answer: &str, puzzle: &Puzzle) -> Result<usize, String> {
    let options: PlayOptions = answer.parse()?;
    match puzzle {
        Puzzle::Castle(castle) => match options.plan(castle)? {
            plan if plan.placement.is_complete() => Ok(simulate(castle, &plan).score()),
            _ => Err("every archer needs a column".into()),
        },
        Puzzle::Mutalisk(targets) => match options.fight(targets)? {
            fight if fight.health().is_cleared() => Ok(fight.attacks().len()),
            _ => Err("its attacks do not destroy every target".into()),
        },
    }
}

/// The answer after an edit to `puzzle`. Its slots move with their columns, and it loses a removed archer or target. If
/// nothing in the answer moves, its text stays as it was typed.
pub(super) fn after_edit(answer: &str, edit: Edit, puzzle: &Puzzle) -> String {
    let Ok(before) = answer.parse::<PlayOptions>() else { return answer.into() };
    let (mut after, columns) = (before.clone(), puzzle.as_castle().map_or(0, |castle| castle.columns()));
    let slots_of_dashes = after.dashes.iter_mut().flat_map(|dash| dash.iter_mut().skip(1));
    for slot in after.at.iter_mut().flatten().chain(slots_of_dashes) {
        *slot = slot.and_then(|slot| if slot < columns { moved_column(slot, edit, columns) } else { Some(slot) });
    }
    match (edit, &mut after.at) {
        (Edit::RemoveArcher(ArcherId(index)), Some(slots)) if index < slots.len() => _ = slots.remove(index),
        (Edit::AddArcher, Some(slots)) => slots.push(None),
        (Edit::RemoveTarget(removed), _) => {
            for attack in &mut after.attacks {
                attack.retain(|&target| target != Some(removed));
                attack.iter_mut().flatten().for_each(|target| *target -= usize::from(*target > removed));
            }
            after.attacks.retain(|attack| !attack.is_empty());
        }
        _ => {}
    }
    if after == before { answer.into() } else { after.to_string() }
}

/// `None` if the edit removes the column.
fn moved_column(column: usize, edit: Edit, columns: usize) -> Option<usize> {
    match edit {
        Edit::InsertColumn(inserted) => Some(column + usize::from(column >= inserted)),
        Edit::RemoveColumns { first, count } if column >= first => (column >= first + count).then(|| column - count),
        Edit::Shift { right, .. } => Some((column as isize + right).rem_euclid(columns as isize) as usize),
        Edit::Mirror => Some(columns - 1 - column),
        _ => Some(column),
    }
}
