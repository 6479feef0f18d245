//! The sentences that say why a plan misses par. They form a proof that the player can check on the board.

use itertools::{Itertools, chain};

use super::{castle_steps::dashes, monster, slot_list};
use crate::{
    hint::castle::{Cause, Crowd, Fault, MistimedDash, Reason, Timing, WrongShots},
    level::{Castle, Plan, Ties},
    words::{Phrase, say},
};

/// `player_plan` differs from `cause.plan` if the cause is about the best way to continue the player's plan.
pub(super) fn why(castle: &Castle, cause: &Cause, player_plan: &Plan) -> Phrase {
    let assumption = (cause.plan != *player_plan).then(|| say!("hint-at-best", dashes = dashes(&cause.plan)));
    let proof = match &cause.fault {
        Fault::TooFewArrows(dash) => chain([outnumbered(castle, cause)], dash.map(mistimed)).collect(),
        Fault::WrongShots(astray) => {
            vec![wrong_shots(castle, astray, cause.played), consequence(castle, &cause.crowd, astray)]
        }
    };
    let (here, elsewhere) = (cause.lost_here, cause.lost_elsewhere.len());
    let tally = say!("hint-tally", allowed = cause.allowed, elsewhere, here);
    Phrase::sentences(chain!(assumption, proof, (cause.allowed > 0).then_some(tally)))
}

fn outnumbered(castle: &Castle, cause: &Cause) -> Phrase {
    let Crowd { monsters, arrows } = &cause.crowd;
    let (count, shots, first) = (monsters.len(), arrows.len(), monsters[0]);
    let (column, needs, tick) = (first.start().column + 1, castle.toughness(first), cause.played + 1);
    let slots = cause.crowd.slots();
    let (archers, slots) = (slots.len(), slot_list(&slots));
    match (shots, castle.has_dashes()) {
        (0, _) if needs > 1 => say!("hint-unbroken", count, column, row = first.start().row + 1, needs, tick),
        (0, false) => say!("hint-unreached", count, column),
        (0, true) => say!("hint-no-shot", monster = monster(castle, first), tick),
        (_, has_dashes) => {
            let has_shields = monsters.iter().any(|&monster| castle.toughness(monster) > 1);
            let shots = if has_shields { say!("shots-that-count", shots) } else { say!("shots", shots) };
            let crowd = crowd(&cause.crowd);
            match has_dashes {
                true => say!("hint-outnumbered-from", crowd, shots, tick),
                false => say!("hint-outnumbered", crowd, archers, slots, shots),
            }
        }
    }
}

/// "5 monsters in columns 1 and 3".
fn crowd(crowd: &Crowd) -> Phrase {
    let columns = crowd.monsters.iter().map(|monster| monster.start().column + 1).sorted().dedup().collect_vec();
    let columns = match columns[..] {
        [left, _, _, _, .., right] => say!("columns-between", left, right),
        _ => say!("columns-listed", count = columns.len(), columns = Phrase::list(columns.iter().copied())),
    };
    say!("crowd", count = crowd.monsters.len(), columns)
}

fn mistimed(MistimedDash { tick, run, timing }: MistimedDash) -> Phrase {
    let tick = tick + 1;
    match timing {
        Timing::GivesUpAShot => say!("hint-gives-up-a-shot", tick, slot = run.from + 1),
        Timing::TooSoon => say!("hint-too-soon", tick, slot = run.from + 1),
        Timing::TooLate => say!("hint-too-late", tick, slot = run.to + 1),
    }
}

fn wrong_shots(castle: &Castle, astray: &WrongShots, tick: usize) -> Phrase {
    let target = astray.targets[0];
    let (archers, slots) = (astray.archers.len(), slot_list(&astray.archers));
    let (monster, needs) = (monster(castle, target), castle.toughness(target));
    match &astray.reason {
        Reason::TooFewHits { hitting, busy } => {
            let bounce =
                say!("hint-bounced", tick, archers = hitting.len(), slots = slot_list(hitting), monster, needs);
            let others = say!("hint-busy", archers = busy.len(), slots = slot_list(busy));
            Phrase::sentences([bounce, others])
        }
        Reason::TooFewInRange => say!("hint-futile", tick, archers, slots, monster, needs),
        &Reason::Overkill { needed } => {
            let needed =
                needed.map(|(slot, tie)| say!("hint-needed", slot = slot + 1, tie = tie.map_or("none", Ties::side)));
            Phrase::sentences(chain([say!("hint-doubled", tick, archers, slots, monster, needs)], needed))
        }
        Reason::Shield => say!("hint-shield", tick, slots, monster),
        &Reason::WrongTarget { tie, could_wait } => {
            let choice = tie.map_or(say!("by-distance"), |ties| say!("by-tie", side = ties.side()));
            let why = if could_wait { say!("could-wait") } else { say!("others-job") };
            say!("hint-misaimed", tick, slot = slots, choice, monster, why)
        }
        Reason::NotInGoal => say!("hint-needless", tick, archers, slots, monster),
        Reason::TooMany => say!("hint-too-many", tick, slots),
    }
}

fn consequence(castle: &Castle, left: &Crowd, astray: &WrongShots) -> Phrase {
    match left.monsters[..] {
        [only] if only == astray.targets[0] && astray.reason != Reason::TooMany => say!("hint-it-gets-through"),
        [only] => say!("hint-gets-through", monster = monster(castle, only)),
        _ => say!("hint-leaves", crowd = crowd(left), arrows = left.arrows.len()),
    }
}
