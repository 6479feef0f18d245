//! Everything around the board of the castle screen.

mod attempts;
mod bubble;
mod buttons;
mod captions;
mod card;
mod crossing;
mod legend;
mod side;
mod tick_cell;
mod timeline;
mod tokens;

use bevy::prelude::*;

use crate::{
    game::{
        assets::Campaign,
        board::{BoardUse, board_area, height_split_for},
        flow::Screen,
        input::named,
        play::{
            Session,
            panels::{PlayPart, header},
        },
        ui::{above_board, below_board, column, footer_area, frame, header_area, overflow_menu, side_area, stage},
    },
    level::Castle,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((attempts::plugin, bubble::plugin, buttons::plugin, captions::plugin, card::plugin));
    app.add_plugins((crossing::plugin, side::plugin, timeline::plugin, tokens::plugin));
}

pub(super) fn screen(session: &Session, campaign: &Campaign, castle: &Castle) -> impl Bundle + use<> {
    let areas = children![
        header_area(header(session, campaign)),
        above_board(children![(named(PlayPart::Banner), column(0))]),
        stage(board_area(BoardUse::Playing)),
        below_board(children![timeline::timeline(castle)]),
        side_area(side::contents(session, castle), side::foot()),
        footer_area(buttons::footer(session)),
        bubble::bubble(),
        overflow_menu(),
    ];
    (frame(Screen::Castle, height_split_for(castle)), areas)
}
