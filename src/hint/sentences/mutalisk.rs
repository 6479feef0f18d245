//! The Mutalisk ladder, rung by rung, in the pieces that lie on the table.

use itertools::Itertools;

use crate::{
    hint::mutalisk::{Advice, Demand, Obstacle, Rung, Slip, Way},
    mutalisk::{Piece, Pieces},
    words::{Phrase, say},
};

/// More sappers than this are counted, and not named.
const MOST_NAMED: usize = 6;
const MOST_SPELLED: usize = 12;

pub fn mutalisk_steps(advice: &Advice) -> Vec<Phrase> {
    let Some(way) = &advice.way else { return vec![say!("hint-done", attacks = advice.made)] };
    let sentence = |rung| match rung {
        Rung::Distance => Some(distance(advice, way)),
        Rung::Count if !way.take_back.is_empty() => Some(take_back(&way.take_back)),
        Rung::Count => way.scarcest.as_ref().map(demand),
        Rung::Share => {
            way.share().map(|(target, share)| say!("hint-share", sapper = target + 1, pieces = pieces(share)))
        }
        Rung::Answer => Some(answer(way)),
    };
    let mut steps = advice.rungs().into_iter().filter_map(sentence).collect_vec();
    if let Some(slip) = &advice.slip {
        steps[1] = Phrase::sentences([say!("hint-go-back", attack = slip.attack + 1), steps[1].clone()]);
    }
    steps
}

/// "two 9s and one 1".
fn pieces(pieces: Pieces) -> Phrase {
    Phrase::list(
        Piece::ALL.into_iter().filter(|&piece| pieces[piece] > 0).map(|piece| some(pieces[piece], Some(piece))),
    )
}

fn some(count: usize, piece: Option<Piece>) -> Phrase {
    match piece.map_or(0, Piece::damage) {
        damage @ 1.. if count > MOST_SPELLED => say!("many-pieces", count, damage),
        damage => say!("pieces", count, amount = say!("amount", count), damage),
    }
}

fn distance(advice: &Advice, way: &Way) -> Phrase {
    match (&advice.slip, &way.obstacle) {
        (Some(Slip { attack, spill, spare, left }), _) => {
            let (attack, spill, spare) = (attack + 1, *spill, *spare);
            match left {
                Obstacle::TooLittle { .. } => say!("hint-spilled", attack, spill, spare),
                _ => Phrase::sentences([say!("hint-slip", attack), obstacle(left)]),
            }
        }
        (None, Some(why)) => Phrase::sentences([say!("hint-not-so"), obstacle(why)]),
        (None, None) if way.next_target.is_none() => say!("hint-layout-works"),
        (None, None) => say!("hint-in-reach", left = way.attacks),
    }
}

fn obstacle(obstacle: &Obstacle) -> Phrase {
    match *obstacle {
        Obstacle::Overloaded { target, pieces, attacks } => say!("overloaded", sapper = target + 1, pieces, attacks),
        Obstacle::TooLittle { damage, health } => say!("hint-too-little", damage, health),
        Obstacle::TooTough { target, hits, room } => say!("hint-too-tough", sapper = target + 1, hits, room),
        Obstacle::NoFit { target, health, room } => {
            say!("hint-no-fit", sapper = target + 1, health, room, amount = say!("amount", count = room))
        }
        Obstacle::TooFew(ref too_few) => demand(too_few),
        Obstacle::TooMany { piece, have, spare, rests_on_room } => {
            given(rests_on_room, say!("hint-no-room", pieces = some(have, Some(piece)), spare))
        }
        Obstacle::Jammed { stock, spare, rests_on_room } => {
            given(rests_on_room, say!("hint-jammed", stock = pieces(stock), spare))
        }
    }
}

fn demand(Demand { piece, targets, need, have, rests_on_room }: &Demand) -> Phrase {
    let (count, need, have) = (targets.len(), some(*need, *piece), say!("amount", count = *have));
    let claim = match count {
        ..=MOST_NAMED => {
            say!("hint-demand", count, sappers = Phrase::list(targets.iter().map(|it| it + 1)), need, have)
        }
        _ => say!("hint-demand-of-many", count, need, have),
    };
    given(*rests_on_room, claim)
}

/// Without the rule that it rests on, a count would look false.
fn given(rests_on_room: bool, claim: Phrase) -> Phrase {
    Phrase::sentences(rests_on_room.then(|| say!("hint-one-hit-each")).into_iter().chain([claim]))
}

fn take_back(taken: &[(usize, Piece)]) -> Phrase {
    let from_one = |taken: &[(usize, Piece)]| {
        let share = taken.iter().fold(Pieces::default(), |share, &(_, piece)| share + piece.into());
        say!("hint-taken", pieces = pieces(share), sapper = taken[0].0 + 1)
    };
    say!("hint-take-back", pieces = Phrase::list(taken.chunk_by(|a, b| a.0 == b.0).map(from_one)))
}

fn answer(way: &Way) -> Phrase {
    let hit = |(target, piece): (usize, Piece)| say!("hint-hit", damage = piece.damage(), sapper = target + 1);
    let attack = say!("hint-attack", hits = Phrase::list(way.first_attack.hits().map(hit)));
    let is_as_laid = way.first_attack.hits().all(|(target, piece)| way.goal.0[target][piece] > 0);
    Phrase::sentences([attack].into_iter().chain((!is_as_laid).then(|| say!("hint-moves-up"))))
}
