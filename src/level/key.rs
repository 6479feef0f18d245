//! The key under which the player's progress on a puzzle is stored.

use itertools::Itertools;

use super::{Archer, Castle, Puzzle, Slot, Targets, Tile};

impl Puzzle {
    /// A hash of the puzzle's content. Renaming or moving a level does not change it.
    ///
    /// The key of an existing puzzle must never change, or players lose their stars. So a new rule adds to the text only
    /// on levels that use the rule, as dashes do. The patterns here name every field: if one is left out, this does not
    /// compile.
    pub fn key(&self) -> String {
        let text = match self {
            Self::Castle(Castle { field, wall, roster, dashes }) => format!(
                "castle {} {} {}{}",
                roster.iter().map(|Archer { range, ties }| format!("{range}{}", ties.side())).join(","),
                field.iter().map(|row| String::from_iter(row.iter().copied().map(tile_in_key))).join(","),
                String::from_iter(wall.iter().copied().map(slot_in_key)),
                if *dashes > 0 { format!(" {dashes} dashes") } else { String::new() }
            ),
            Self::Mutalisk(Targets { health, is_tunnel }) => {
                format!("mutalisk {}{}", health.iter().join(","), if *is_tunnel { " tunnel" } else { "" })
            }
        };
        blake3::hash(text.as_bytes()).to_hex()[..32].to_owned()
    }
}

/// A tile's symbol never changes, because every release has to read the level files of earlier releases.
fn tile_in_key(tile: Tile) -> char {
    if tile == Tile::Empty { '0' } else { tile.symbol() }
}

fn slot_in_key(slot: Slot) -> char {
    match slot {
        Slot::Open => '0',
        Slot::Broken => '1',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_tiles_share_a_character_in_the_key_or_in_a_file() {
        assert!(Tile::all().map(tile_in_key).all_unique());
        assert!(Tile::all().all(|tile| Tile::from_symbol(tile.symbol()) == Some(tile)));
    }
}
