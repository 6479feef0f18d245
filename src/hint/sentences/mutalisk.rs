//! The sentences of the Mutalisk hints, step by step. They describe attacks as the pieces on the table.

use itertools::Itertools;

use crate::{
    hint::mutalisk::{Advice, Demand, HintStep, Mistake, Obstacle, RouteToPar},
    mutalisk::{Piece, Pieces},
    words::{Phrase, say},
};

/// If there are more sappers than this, a sentence gives their count and does not list them.
const MAX_NAMED: usize = 6;
/// A larger count of one kind of piece is written in digits.
const MAX_IN_WORDS: usize = 12;

pub fn mutalisk_steps(advice: &Advice) -> Vec<Phrase> {
    let Some(route) = &advice.way else { return vec![say!("hint-done", attacks = advice.made)] };
    let sentence = |hint_step| match hint_step {
        HintStep::Distance => Some(distance(advice, route)),
        HintStep::Count if !route.take_back.is_empty() => Some(take_back(&route.take_back)),
        HintStep::Count => route.scarcest.as_ref().map(demand),
        HintStep::Share => {
            route.share().map(|(target, share)| say!("hint-share", sapper = target + 1, pieces = pieces(share)))
        }
        HintStep::Answer => Some(answer(route)),
    };
    let mut steps = advice.hint_steps().into_iter().filter_map(sentence).collect_vec();
    if let Some(mistake) = &advice.mistake {
        steps[1] = Phrase::sentences([say!("hint-go-back", attack = mistake.attack + 1), steps[1].clone()]);
    }
    steps
}

/// "two 9s and one 1".
fn pieces(pieces: Pieces) -> Phrase {
    Phrase::list(
        Piece::ALL.into_iter().filter(|&piece| pieces[piece] > 0).map(|piece| piece_count(pieces[piece], Some(piece))),
    )
}

fn piece_count(count: usize, piece: Option<Piece>) -> Phrase {
    match piece.map_or(0, Piece::damage) {
        damage @ 1.. if count > MAX_IN_WORDS => say!("many-pieces", count, damage),
        damage => say!("pieces", count, amount = say!("amount", count), damage),
    }
}

fn distance(advice: &Advice, route: &RouteToPar) -> Phrase {
    match (&advice.mistake, &route.obstacle) {
        (Some(Mistake { attack, spill, spare, left }), _) => {
            let (attack, spill, spare) = (attack + 1, *spill, *spare);
            match left {
                Obstacle::TooLittle { .. } => say!("hint-spilled", attack, spill, spare),
                _ => Phrase::sentences([say!("hint-slip", attack), obstacle(left)]),
            }
        }
        (None, Some(why)) => Phrase::sentences([say!("hint-not-so"), obstacle(why)]),
        (None, None) if route.next_target.is_none() => say!("hint-layout-works"),
        (None, None) => say!("hint-in-reach", left = route.attacks),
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
        Obstacle::TooMany { piece, have, spare, depends_on_hit_limit } => with_hit_limit_note(
            depends_on_hit_limit,
            say!("hint-no-room", pieces = piece_count(have, Some(piece)), spare),
        ),
        Obstacle::NoLayout { stock, spare, depends_on_hit_limit } => {
            with_hit_limit_note(depends_on_hit_limit, say!("hint-jammed", stock = pieces(stock), spare))
        }
    }
}

fn demand(Demand { piece, targets, need, have, depends_on_hit_limit }: &Demand) -> Phrase {
    let (count, need, have) = (targets.len(), piece_count(*need, *piece), say!("amount", count = *have));
    let claim = match count {
        ..=MAX_NAMED => {
            say!("hint-demand", count, sappers = Phrase::list(targets.iter().map(|it| it + 1)), need, have)
        }
        _ => say!("hint-demand-of-many", count, need, have),
    };
    with_hit_limit_note(*depends_on_hit_limit, claim)
}

/// Starts with the rule that an attack hits a sapper only once, if the claim depends on that rule. Without the rule,
/// the count would look wrong.
fn with_hit_limit_note(depends_on_hit_limit: bool, claim: Phrase) -> Phrase {
    Phrase::sentences(depends_on_hit_limit.then(|| say!("hint-one-hit-each")).into_iter().chain([claim]))
}

fn take_back(taken: &[(usize, Piece)]) -> Phrase {
    let from_one_target = |taken: &[(usize, Piece)]| {
        let share = taken.iter().fold(Pieces::default(), |share, &(_, piece)| share + piece.into());
        say!("hint-taken", pieces = pieces(share), sapper = taken[0].0 + 1)
    };
    say!("hint-take-back", pieces = Phrase::list(taken.chunk_by(|a, b| a.0 == b.0).map(from_one_target)))
}

fn answer(route: &RouteToPar) -> Phrase {
    let hit = |(target, piece): (usize, Piece)| say!("hint-hit", damage = piece.damage(), sapper = target + 1);
    let attack = say!("hint-attack", hits = Phrase::list(route.first_attack.hits().map(hit)));
    let is_as_laid = route.first_attack.hits().all(|(target, piece)| route.goal.0[target][piece] > 0);
    Phrase::sentences([attack].into_iter().chain((!is_as_laid).then(|| say!("hint-moves-up"))))
}
