//! Boards and histograms, drawn in text.

use itertools::Itertools;

use super::english::count;
use crate::{
    level::{Castle, Cell, MonsterId, Placement, Tile},
    mutalisk::Health,
    words::Phrase,
};

const LONGEST_BAR: u64 = 40;

/// The field, the wall and a legend. `suffix` gives the character to put after a monster.
pub fn board(castle: &Castle, placement: &Placement, suffix: impl Fn(MonsterId) -> char) -> String {
    let line = |label: &str, cell: &dyn Fn(usize) -> String| {
        format!("{label:>4} {}", (0..castle.columns()).map(cell).join("")).trim_end().to_owned() + "\n"
    };
    let kinds = castle.roster().iter().unique().collect_vec();
    let letter = |kind: usize| char::from(b'A' + kind as u8);
    let kind_of = |archer| kinds.iter().position(|&&kind| kind == castle.archer(archer)).unwrap_or(0);

    let field = (0..castle.rows()).map(|row| {
        line(&(row + 1).to_string(), &|column| match castle.tile(Cell { row, column }) {
            Tile::Empty => " . ".into(),
            tile => {
                format!(" {}{}", tile.symbol(), suffix(MonsterId::starting_in(Cell { row, column })))
            }
        })
    });
    let wall = line("wall", &|slot| match placement.archer_at(slot) {
        Some(archer) => format!("[{}]", letter(kind_of(archer))),
        None => if castle.is_open(slot) { "[ ]" } else { " # " }.into(),
    });
    let numbers = line("", &|slot| format!("{:>2} ", slot + 1));
    let legend = kinds
        .iter()
        .enumerate()
        .map(|(kind, &&archer)| format!("{}: {}", letter(kind), Phrase::from(archer).in_english()))
        .join("; ");
    let dashes = ["", "; 1 dash", "; 2 dashes", "; 3 dashes"][castle.dashes()];
    let extras = [Tile::Sheep, Tile::Keg].into_iter().filter(|&tile| castle.has(tile));
    let extras = extras.map(|tile| format!("; {}: {}", tile.symbol(), tile.kind())).join("");
    format!("{}{wall}{numbers}\n{legend}{dashes}{extras}\n", field.format(""))
}

/// Shows how many placements reach each score, best score first. An arrow points at `player_score`, if it is given.
pub fn histogram(histogram: &[u64], player_score: Option<usize>) -> String {
    let highest_count = histogram.iter().copied().max().unwrap_or(1);
    let worst = histogram.iter().position(|&placements| placements > 0).unwrap_or(0);
    let rows = histogram.iter().enumerate().skip(worst).rev().map(|(score, &placements)| {
        let bar = "#".repeat((placements * LONGEST_BAR).div_ceil(highest_count) as usize);
        let pointer = if player_score == Some(score) { "  <- yours" } else { "" };
        format!("{score:>5}  {placements:>10}  {bar}{pointer}").trim_end().to_owned() + "\n"
    });
    format!("score  placements\n{}", rows.format(""))
}

/// The first `steps_wanted` steps of a hint, with numbers.
pub fn steps(steps: &[String], steps_wanted: usize) -> String {
    let shown =
        steps.iter().take(steps_wanted).enumerate().map(|(index, step)| format!("{}. {step}\n", index + 1)).join("");
    match steps.len().saturating_sub(steps_wanted) {
        0 => shown,
        more => format!("{shown}\n{}; --steps {} shows the next.\n", count(more, "more step"), steps_wanted + 1),
    }
}

/// One row of a table with a column for each target.
pub fn health_row(label: &str, health: &Health) -> String {
    let cell = |&health: &u8| if health == 0 { "   -".into() } else { format!("{health:>4}") };
    format!("{label:<22}{}", health.each().iter().map(cell).join(""))
}
