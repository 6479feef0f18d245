//! The most that a level may hold.

pub const FILE_BYTES: usize = 1 << 20;
pub const ROWS: usize = 256;
pub const COLUMNS: usize = 64;
pub const ARCHERS: usize = 8;
pub const RANGE: usize = 64;
/// Arrows that one monster can need.
pub const TOUGHNESS: u8 = 8;
pub const PLACEMENTS: u64 = 20_000_000;
pub const TARGETS: usize = 20;
pub const HEALTH: usize = 99;
