//! The name under which a puzzle's record is stored.

use itertools::Itertools;

use crate::level::{Puzzle, Slot};

/// Names a puzzle by what it is, not by its name or place. Stored progress depends on this
/// spelling, so it must never change.
pub(super) fn key(puzzle: &Puzzle) -> String {
    let spelled = match puzzle {
        Puzzle::Castle(castle) => format!(
            "castle {} {} {}{}",
            castle.roster().iter().map(|archer| format!("{}{}", archer.range, archer.ties.side())).join(","),
            castle.field().iter().map(|row| row.iter().map(|tile| tile.digit()).join("")).join(","),
            castle.wall().iter().map(|&slot| u8::from(slot == Slot::Broken)).join(""),
            if castle.has_dashes() { format!(" {} dashes", castle.dashes()) } else { String::new() }
        ),
        Puzzle::Mutalisk(targets) => format!("mutalisk {}", targets.health().iter().join(",")),
    };
    blake3::hash(spelled.as_bytes()).to_hex()[..32].to_owned()
}
