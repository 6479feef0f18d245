//! While the player has the move, the board shows the present position, a look ahead, or the tick of a hint.

use bevy::prelude::*;

use super::{
    OwnBoard,
    hand::Hand,
    hints::HintUpkeep,
    ladder::CastleHints,
    look_ahead::{LookAhead, Unopposed},
    setup::Setup,
    turns::Standstill,
};
use crate::{
    battle::{Record, Simulation},
    game::{
        board::{Footage, Playhead},
        flow::{GameSystems, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(in_state(Screen::Castle)).after(HintUpkeep).in_set(GameSystems::React));
}

/// What the player's board has for its footage.
#[derive(Clone, Copy, Default, PartialEq)]
enum Reel {
    #[default]
    Own,
    Hint,
    March,
}

fn show(
    mut commands: Commands,
    (setup, hand, standstill): (Res<Setup>, Res<Hand>, Standstill),
    (hints, ahead, march): (Option<Res<CastleHints>>, Res<LookAhead>, Option<Res<Unopposed>>),
    mut footage: Single<&mut Footage, With<OwnBoard>>,
    mut loaded: Local<Reel>,
) {
    let (played, hints) = (standstill.played(), hints.filter(|hints| hints.is_shown(standstill.phase())));
    let own = || Record { ticks: Simulation::new(&setup.castle, setup.plan()).take(played).collect() };
    if !standstill.is_players_move(&setup) {
        // The battle goes on from its own past, and is scored by that.
        if std::mem::take(&mut *loaded) != Reel::Own {
            footage.0 = own();
        }
        return;
    }
    let hinted = hints.as_ref().and_then(|hints| hints.marked_tick()).filter(|_| hand.dragged.is_none());
    let (reel, now, record) = match (hinted, &march) {
        (Some((tick, cause)), _) => (Reel::Hint, Playhead::still_of(tick), Some(&cause.battle)),
        (None, Some(march)) if ahead.0 > 0 => (Reel::March, Playhead(ahead.0 as f32), Some(&march.record)),
        _ => (Reel::Own, Playhead(played as f32), None),
    };
    let has_moved = standstill.now() != now;
    if has_moved {
        commands.insert_resource(now);
    }
    match record {
        Some(record) if *loaded != reel || has_moved && reel == Reel::Hint => footage.0 = record.clone(),
        None if *loaded != reel || footage.ticks.len() > played => footage.0 = own(),
        _ => {}
    }
    *loaded = reel;
}
