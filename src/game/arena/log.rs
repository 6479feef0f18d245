//! A game's attacks as a table. Each attack has a row, and each piece is in the column of the sapper that it hit.

use bevy::prelude::*;

use super::pips::piece_shape;
use crate::{
    game::ui::{INK, MUTED, RED, SMALL, column, each, fill_remaining, label, row},
    mutalisk::{Attack, Fight, Health},
    words::{Phrase, say},
};

/// With more sappers than this, a column is too narrow for a number.
const MOST_NUMBERED: usize = 10;

pub fn attack_log(heading: Phrase, fight: &Fight) -> impl Bundle + use<> {
    let sappers = fight.health().each().len();
    let pip_size = if sappers > MOST_NUMBERED { 3.0 } else { 6.0 };
    let attack = |(number, (before, attack)): (usize, (&Health, &Attack))| {
        let hit =
            |sapper| attack.hits().find_map(|(target, piece)| (target == sapper).then(|| piece_shape(piece, pip_size)));
        let spill = Some(before.spill(attack)).filter(|&spill| spill > 0).map(|damage| say!("damage", damage));
        (line(number.into(), (0..sappers).map(hit).collect(), spill.unwrap_or("".into())), BackgroundColor(INK))
    };
    let numbers = (1..=sappers)
        .map(|sapper| (sappers <= MOST_NUMBERED).then(|| label(say!("sapper-number", sapper), SMALL - 1.0, MUTED)));
    let lines = (Node { row_gap: px(2), ..column(0) }, each((1..).zip(fight.steps()).map(attack)));
    (column(0), children![label(heading, SMALL, MUTED), line("".into(), numbers.collect(), "".into()), lines])
}

fn line<B: Bundle>(number: Phrase, cells: Vec<Option<B>>, spill: Phrase) -> impl Bundle {
    let centred = |node| Node { justify_content: JustifyContent::Center, align_items: AlignItems::Center, ..node };
    let margin =
        |words, color| (centred(Node { width: px(28), ..default() }), children![label(words, SMALL - 1.0, color)]);
    let cells = (fill_remaining(), each(cells.into_iter().map(|cell| (centred(fill_remaining()), each(cell)))));
    (Node { height: px(22), ..row(0) }, children![margin(number, MUTED), cells, margin(spill, RED)])
}
