//! Rules out placements with clues of one size after another.

use std::ops::ControlFlow;

use super::{MOST_CANDIDATES, NoClues, arrows::ArrowTable};
use crate::{
    level::{Castle, Placement},
    solver::{castle::Scorer, pause},
};

pub(super) const PLACEMENTS_BETWEEN_PAUSES: usize = 1024;

/// The placements of a level that no clue has ruled out yet.
pub struct Sieve {
    pub(super) table: ArrowTable,
    /// Entry `n` has the placements that are ruled out by a clue of size `n + 1`, but by no smaller clue.
    pub(super) ruled_out: Vec<Vec<usize>>,
    left: Vec<usize>,
}

impl Sieve {
    /// Applies the clues of size 1, then of size 2, and so on up to `largest`. It stops early if few placements are
    /// left.
    pub async fn up_to(largest: usize, castle: &Castle) -> Result<Self, NoClues> {
        NoClues::check_rules_and_size(castle)?;
        Ok(Self::of_table(ArrowTable::new(castle), largest).await)
    }

    /// The sieve for the same level with more monsters. If they only add clues, this starts from the placements that
    /// were left before the last size. Its depth may therefore be too low, but only if the true depth is below
    /// `largest` too.
    pub async fn with_more_monsters(&self, largest: usize, castle: &Castle) -> Self {
        let numbers = self.left.iter().chain(self.ruled_out.last().into_iter().flatten());
        let part = self.table.part_for(castle, numbers.copied());
        Self::of_table(if part.has_the_clues_of(&self.table) { part } else { ArrowTable::new(castle) }, largest).await
    }

    async fn of_table(table: ArrowTable, largest: usize) -> Self {
        let mut sieve = Self { left: (0..table.placements()).collect(), ruled_out: Vec::new(), table };
        while sieve.depth().is_none() && sieve.ruled_out.len() < largest {
            sieve.apply_next_size().await;
        }
        sieve
    }

    /// The size of the largest clues so far, if they leave few enough placements.
    pub fn depth(&self) -> Option<usize> {
        Some(self.ruled_out.len()).filter(|&size| size > 0 && self.left.len() <= MOST_CANDIDATES)
    }

    pub fn count(&self) -> usize {
        self.left.len()
    }

    pub fn candidates(&self) -> Vec<Placement> {
        self.left.iter().map(|&number| self.table.placement(number)).collect()
    }

    /// How many placements have a perfect score. No clue rules out such a placement, so only the candidates are fought.
    pub fn perfect_placements(&self) -> usize {
        let castle = &self.table.castle;
        let perfect = castle.horde().count();
        Scorer::new(castle).scores(&self.candidates()).into_iter().filter(|&score| score == perfect).count()
    }

    async fn apply_next_size(&mut self) {
        let (table, size, mut ruled_out) = (&self.table, self.ruled_out.len() + 1, Vec::new());
        // Placements with neighbouring numbers are alike, so the latest crowd often rules out the next placement too.
        let mut latest = 0;
        for numbers in std::mem::take(&mut self.left).chunks(PLACEMENTS_BETWEEN_PAUSES) {
            for &number in numbers {
                let has_clue = !table.meets(table.posts(number), latest)
                    || table.find_crowds(number, size, &mut ControlFlow::Break).map_break(|it| latest = it).is_break();
                if has_clue { ruled_out.push(number) } else { self.left.push(number) }
            }
            pause().await;
        }
        self.ruled_out.push(ruled_out);
    }
}
