//! The limits on what a level may hold.

pub const FILE_BYTES: usize = 1 << 20;
pub const ROWS: usize = 256;
pub const COLUMNS: usize = 64;
pub const ARCHERS: usize = 8;
pub const RANGE: usize = 64;
/// The most arrows that one monster can need.
pub const TOUGHNESS: u8 = 8;
pub const PLACEMENTS: u64 = 20_000_000;
pub const TARGETS: usize = 20;
pub const HEALTH: usize = 99;
pub const DASHES: usize = 3;
pub const LEVELS_IN_PACK: usize = 200;

/// A person can reason about a level of this size. Only such a level gets a rating, and has clues.
pub mod small {
    pub const ROWS: usize = 12;
    pub const MONSTERS: usize = 30;
    pub const PLACEMENTS: u64 = 30_000;
}

/// A tunnel has lower limits, because its solver searches through the orders of attacks.
pub mod tunnel {
    pub const TARGETS: usize = 8;
    pub const TOTAL_HEALTH: usize = 104;
}

/// A level with dashes has lower limits, because its solver stores every position that can occur.
pub mod with_dashes {
    pub const ROWS: usize = 20;
    pub const COLUMNS: usize = 14;
    pub const RANGE: usize = 6;
    pub const PLACEMENTS: u64 = 2_000;
    /// A level with more positions is still valid, but the solver gives up on it.
    pub const POSITIONS: usize = 25_000_000;
}
