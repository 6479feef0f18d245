//! What the searches for edits have in common: their result, their time limit, and that they keep a pinned answer.

use std::time::Duration;

use bevy::{platform::time::Instant, tasks::futures_lite::future};

use super::{AnswerCheck, Edit, LevelReview};
use crate::{
    level::{Level, Puzzle, Slot},
    solver::{Progress, castle::Limit, pause},
    words::{Phrase, say},
};

pub(super) const MAX_SUGGESTIONS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub edits: Vec<Edit>,
    /// The level's figures after the edits.
    pub review: LevelReview,
}

impl Suggestion {
    /// `edited` is the puzzle of `level` after the `edits`, and `current` is the review of `level`. Returns `None` if the
    /// edits spoil a pinned answer: an answer that reaches par must still reach it, and must stay alone if it is alone.
    pub(super) async fn checked(
        level: &Level,
        current: &LevelReview,
        edits: Vec<Edit>,
        edited: &Puzzle,
    ) -> Option<Self> {
        let review = LevelReview::of(edited, Limit::USUAL, &Progress::default()).await.ok()?;
        let is_spoiled = level.answer.as_ref().is_some_and(|answer| {
            let before = AnswerCheck::of(answer, &level.puzzle, current);
            before.reaches_par() && AnswerCheck::of(answer, edited, &review) < before
        });
        (!is_spoiled).then_some(Self { edits, review })
    }

    pub fn phrase(&self) -> Phrase {
        match self.edits[..] {
            [Edit::Paint { cell, tile }] => {
                say!("suggest-tile", cell, kind = tile.kind(), toughness = tile.toughness().unwrap_or(0))
            }
            [Edit::Wall { column, slot: Slot::Broken }] => say!("suggest-break", slot = column + 1),
            [Edit::Wall { column, slot: Slot::Open }] => say!("suggest-mend", slot = column + 1),
            [Edit::Dashes(dashes)] => say!("suggest-dashes", dashes),
            [Edit::Health { target, health }] => say!("suggest-health", sapper = target + 1, health),
            _ => say!("suggest-changes", count = self.edits.len()),
        }
    }
}

/// Runs a search until it ends, or until `budget` has passed. The timer runs beside the search, so it can also stop the
/// search in the middle of one long solve.
pub(super) async fn search_for(budget: Duration, progress: &Progress, search: impl Future<Output = ()>) {
    let timer = async {
        let start = Instant::now();
        while start.elapsed() < budget {
            progress.set(start.elapsed().div_duration_f32(budget));
            pause().await;
        }
    };
    future::or(search, timer).await;
}
