//! The limit at which the solver for dashes gives up, so that no level can use up the memory of a phone.

use bevy::prelude::Resource;

use crate::{
    level::limits,
    words::{Phrase, say},
};

/// How many positions the solver may keep. The count is the same on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub positions: usize,
}

impl Limit {
    pub const USUAL: Self = Self { positions: limits::with_dashes::POSITIONS };
    pub const NONE: Self = Self { positions: usize::MAX };
}

/// The solver has reached its [`Limit`], so the level has no par.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct TooManyPositions {
    /// Whether some placement stops every monster without any dash. If so, the advice is to remove the dashes.
    pub is_perfect_without_dashes: bool,
}

impl TooManyPositions {
    /// The error message: the cause, and what to reduce in the level.
    pub fn phrase(self) -> Phrase {
        let advice = if self.is_perfect_without_dashes { say!("cut-all-dashes") } else { say!("cut-something") };
        say!("error-positions", millions = limits::with_dashes::POSITIONS / 1_000_000, advice)
    }
}
