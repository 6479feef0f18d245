//! A Mutalisk level: the starting health of each target.

use super::limits;
use crate::words::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    pub(super) health: Vec<u8>,
    /// In a tunnel, the targets stand in a row, and an attack bounces along that row.
    pub(super) is_tunnel: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub enum TargetsError {
    Count(usize),
    Health { target: usize },
    TunnelCount(usize),
    TunnelHealth(usize),
}

impl TargetsError {
    pub fn phrase(&self) -> Phrase {
        match *self {
            Self::Count(found) => say!("error-targets", found, most = limits::TARGETS),
            Self::Health { .. } => say!("error-health", most = limits::HEALTH),
            Self::TunnelCount(found) => say!("error-tunnel-targets", found, most = limits::tunnel::TARGETS),
            Self::TunnelHealth(found) => say!("error-tunnel-health", found, most = limits::tunnel::TOTAL_HEALTH),
        }
    }
}

impl Targets {
    /// A level that is not a tunnel.
    pub fn new(health: Vec<u8>) -> Result<Self, TargetsError> {
        if !(1..=limits::TARGETS).contains(&health.len()) {
            return Err(TargetsError::Count(health.len()));
        }
        match health.iter().position(|&health| !(1..=limits::HEALTH).contains(&health.into())) {
            Some(target) => Err(TargetsError::Health { target }),
            None => Ok(Self { health, is_tunnel: false }),
        }
    }

    pub fn with_tunnel(self, is_tunnel: bool) -> Result<Self, TargetsError> {
        let total = self.health.iter().copied().map(usize::from).sum();
        if is_tunnel && self.health.len() > limits::tunnel::TARGETS {
            Err(TargetsError::TunnelCount(self.health.len()))
        } else if is_tunnel && total > limits::tunnel::TOTAL_HEALTH {
            Err(TargetsError::TunnelHealth(total))
        } else {
            Ok(Self { is_tunnel, ..self })
        }
    }

    /// A copy with changed health values. Fails if the result is not a valid level.
    pub fn edited(&self, edit: impl FnOnce(&mut Vec<u8>)) -> Result<Self, TargetsError> {
        let mut health = self.health.clone();
        edit(&mut health);
        Self::new(health)?.with_tunnel(self.is_tunnel)
    }

    pub fn is_tunnel(&self) -> bool {
        self.is_tunnel
    }

    pub fn health(&self) -> &[u8] {
        &self.health
    }
}
