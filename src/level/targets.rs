//! A Mutalisk level: the starting health of each target.

use super::limits;
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Targets(pub(super) Vec<u8>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum TargetsError {
    Count(usize),
    Health { target: usize },
}

impl TargetsError {
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Count(found) => say!("error-targets", found, most = limits::TARGETS),
            Self::Health { .. } => say!("error-health", most = limits::HEALTH),
        }
    }
}

impl Targets {
    pub fn new(health: Vec<u8>) -> Result<Self, TargetsError> {
        if !(1..=limits::TARGETS).contains(&health.len()) {
            return Err(TargetsError::Count(health.len()));
        }
        match health.iter().position(|&health| !(1..=limits::HEALTH).contains(&health.into())) {
            Some(target) => Err(TargetsError::Health { target }),
            None => Ok(Self(health)),
        }
    }

    /// A copy with changed health values. Fails if the result is not a valid level.
    pub fn edited(&self, edit: impl FnOnce(&mut Vec<u8>)) -> Result<Self, TargetsError> {
        let mut health = self.0.clone();
        edit(&mut health);
        Self::new(health)
    }

    pub fn health(&self) -> &[u8] {
        &self.0
    }
}
