//! A *clue* rules out placements with no battle fought. It names a *crowd* of monsters that all have to die, and rules
//! out each placement that has too few arrows for them. Or it names a sheep, and rules out each placement that is sure
//! to hit that sheep. The placements that no clue rules out are the *candidates*.

mod arrows;
mod deduction;
mod order;
mod sieve;

use itertools::Itertools;

use self::arrows::{ArrowTable, Crowd, post};
pub use self::{
    deduction::{Deduction, UsefulSlot},
    sieve::Sieve,
};
use crate::{
    level::{Castle, MonsterId, Placement, TooLarge},
    words::{Phrase, say},
};

pub const LARGEST_CROWD: usize = 4;
/// A level is *deducible* if its clues leave at most this many candidates.
pub const MOST_CANDIDATES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    /// The size of the largest crowd that is needed to leave few candidates. `None` if the level is not deducible.
    pub depth: Option<usize>,
    pub clues: Vec<Clue>,
    pub candidates: Vec<Placement>,
    table: ArrowTable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// In reading order.
    pub monsters: Vec<MonsterId>,
    /// How many placements are left after this clue and the clues before it.
    pub left: usize,
    crowd: Crowd,
}

/// Why a level has no clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoClues {
    Dashes,
    TooLarge(TooLarge),
    /// Par lets a monster through, or loses a sheep. So no monster is sure to die.
    NotPerfect,
}

impl NoClues {
    /// Checks all that can be checked without solving the level.
    pub fn check_rules_and_size(castle: &Castle) -> Result<(), Self> {
        if castle.has_dashes() { Err(Self::Dashes) } else { castle.check_is_small().map_err(Self::TooLarge) }
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Dashes => say!("no-clues-dashes"),
            Self::TooLarge(why) => why.phrase(),
            Self::NotPerfect => say!("no-clues-not-perfect"),
        }
    }
}

impl Clues {
    pub async fn of(castle: &Castle) -> Result<Self, NoClues> {
        Ok(Self::chosen_from(Self::sieve(castle).await?).await)
    }

    /// `None` unless the level is deducible.
    pub async fn if_deducible(castle: &Castle) -> Option<Self> {
        Some(Self::chosen_from(Self::deducible_sieve(castle).await?).await)
    }

    /// The level's depth alone. This is quicker than choosing the clues.
    pub async fn depth_of(castle: &Castle) -> Option<usize> {
        Self::deducible_sieve(castle).await?.depth()
    }

    /// Whether the archers that are placed so far meet a clue. A sheep is safe only once every archer is placed.
    pub fn is_met(&self, clue: &Clue, placement: &Placement) -> bool {
        let posts = placement.placed().map(|(archer, slot)| post(&self.table.castle, archer, slot));
        self.table.meets(&posts.collect_vec(), clue.crowd)
            && (placement.is_complete() || !self.table.is_sheep(clue.crowd))
    }

    async fn chosen_from(sieve: Sieve) -> Self {
        let clues = order::choose_clues(&sieve).await;
        Self { depth: sieve.depth(), clues, candidates: sieve.candidates(), table: sieve.table }
    }

    async fn deducible_sieve(castle: &Castle) -> Option<Sieve> {
        Self::sieve(castle).await.ok().filter(|sieve| sieve.depth().is_some())
    }

    async fn sieve(castle: &Castle) -> Result<Sieve, NoClues> {
        let sieve = Sieve::up_to(LARGEST_CROWD, castle).await?;
        if sieve.perfect_placements() > 0 { Ok(sieve) } else { Err(NoClues::NotPerfect) }
    }
}
