//! The steps of a Mutalisk hint. Outside a tunnel, they describe attacks as the pieces on the table.

use itertools::{Itertools, chain};

use super::Naming;
use crate::{
    hint::mutalisk::{Advice, Demand, Gap, HintStep, Mistake, Obstacle, Route, RouteToPar, TunnelRoute},
    mutalisk::{Attack, Piece, Pieces, Side},
    words::{Phrase, say},
};

/// A larger count of one kind of piece is written in digits.
const MAX_IN_WORDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MutaliskStep {
    pub kind: HintStep,
    pub words: Phrase,
    /// The sappers that the step points at.
    pub sappers: Vec<usize>,
}

/// The words of a step, and the sappers that they are about.
type Claim = (Phrase, Vec<usize>);

pub fn mutalisk_steps(advice: &Advice, naming: Naming) -> Vec<MutaliskStep> {
    let of_kind = |kind, claims: Vec<Claim>| {
        claims.into_iter().map(move |(words, sappers)| MutaliskStep { kind, words, sappers })
    };
    let [count, share, answer] = match &advice.route {
        Some(Route::Pieces(route)) => route_with_pieces(route, naming),
        Some(Route::Tunnel(route)) => route_in_tunnel(route, naming),
        None => return of_kind(HintStep::Distance, vec![plain(say!("hint-done", attacks = advice.made))]).collect(),
    };
    let mut steps = chain!(
        of_kind(HintStep::Distance, distance(advice, naming)),
        of_kind(HintStep::Count, count),
        of_kind(HintStep::Share, share),
        of_kind(HintStep::Answer, answer),
    )
    .collect_vec();
    // The window goes back by itself.
    if let Some(mistake) = advice.mistake.as_ref().filter(|_| naming == Naming::Coordinates)
        && let Some(next) = steps.iter_mut().find(|step| step.kind > HintStep::Distance)
    {
        next.words = Phrase::sentences([say!("hint-go-back", attack = mistake.attack + 1), next.words.clone()]);
    }
    steps
}

/// The claims for the last three kinds of step.
fn route_with_pieces(route: &RouteToPar, naming: Naming) -> [Vec<Claim>; 3] {
    let count = match &route.scarcest {
        Some(scarcest) if route.take_back.is_empty() => demand(scarcest, naming),
        _ => take_back(&route.take_back, naming),
    };
    let share = route.share().map(|(target, share)| {
        (say!("hint-share", sapper = naming.sappers(&[target]), pieces = pieces(share)), vec![target])
    });
    let answer = (share.is_some() || route.obstacle.is_some()).then(|| plain(answer(route, naming)));
    [count, Vec::from_iter(share), Vec::from_iter(answer)]
}

fn route_in_tunnel(route: &TunnelRoute, naming: Naming) -> [Vec<Claim>; 3] {
    let about = |target: usize, words: fn(Phrase) -> Phrase| (words(naming.sappers(&[target])), vec![target]);
    let order = match &route.gap {
        Some(gap) => vec![about(gap.far, |sapper| say!("hint-later-bounce", sapper)), gap_to_close(gap, naming)],
        None => vec![about(route.first_to_go, |sapper| say!("hint-first-to-go", sapper))],
    };
    let attack = &route.plan[0];
    let answer = match naming {
        Naming::Pointing => say!("hint-shown-attack", side = attack.side().map_or("none", Side::name)),
        Naming::Coordinates => numbered_attack(attack),
    };
    [order, vec![about(attack.0[0], |sapper| say!("hint-start-on", sapper))], vec![(answer, attack.0.clone())]]
}

fn gap_to_close(Gap { between, .. }: &Gap, naming: Naming) -> Claim {
    (say!("hint-once-gone", sappers = naming.sappers(between), count = between.len()), between.clone())
}

fn plain(words: Phrase) -> Claim {
    (words, Vec::new())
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

fn distance(advice: &Advice, naming: Naming) -> Vec<Claim> {
    let with_reason = |words, reason| chain([plain(words)], obstacle(reason, naming)).collect();
    match (&advice.mistake, advice.pieces().and_then(|route| route.obstacle.as_ref())) {
        (Some(Mistake { attack, spill, spare, left: Obstacle::TooLittle { .. } }), _) => {
            vec![plain(say!("hint-spilled", attack = attack + 1, spill = *spill, spare = *spare))]
        }
        (Some(Mistake { attack, left, .. }), _) => with_reason(say!("hint-slip", attack = attack + 1), left),
        (None, Some(reason)) => with_reason(say!("hint-not-so"), reason),
        // Everybody knows that par is in reach at the start.
        (None, None) if advice.is_at_start => Vec::new(),
        (None, None) if advice.pieces().is_some_and(|route| route.next_target.is_none()) => {
            vec![plain(say!("hint-layout-works"))]
        }
        (None, None) => vec![plain(say!("hint-in-reach", left = advice.remaining))],
    }
}

fn obstacle(obstacle: &Obstacle, naming: Naming) -> Vec<Claim> {
    let sapper = naming.sappers(&obstacle.targets());
    let (words, depends_on_hit_limit) = match *obstacle {
        Obstacle::Overloaded { pieces, attacks, .. } => (say!("overloaded", sapper, pieces, attacks), false),
        Obstacle::TooLittle { damage, health } => (say!("hint-too-little", damage, health), false),
        Obstacle::TooTough { hits, room, .. } => (say!("hint-too-tough", sapper, hits, room), false),
        Obstacle::NoFit { health, room, .. } => {
            (say!("hint-no-fit", sapper, health, room, amount = say!("amount", count = room)), false)
        }
        Obstacle::TooFew(ref too_few) => return demand(too_few, naming),
        Obstacle::TooMany { piece, have, spare, depends_on_hit_limit } => {
            (say!("hint-no-room", pieces = piece_count(have, Some(piece)), spare), depends_on_hit_limit)
        }
        Obstacle::NoLayout { stock, spare, depends_on_hit_limit } => {
            (say!("hint-jammed", stock = pieces(stock), spare), depends_on_hit_limit)
        }
        Obstacle::TooEarly(ref gap) => {
            return vec![(say!("hint-too-early", sapper), obstacle.targets()), gap_to_close(gap, naming)];
        }
        Obstacle::WrongHit { piece, .. } => (say!("hint-wrong-hit", sapper, damage = piece.damage()), false),
        Obstacle::GoneTooSoon(_) => (say!("hint-gone-too-soon", sapper), false),
        Obstacle::EveryOrderSpills { spare } => (say!("hint-every-order-spills", spare), false),
    };
    with_hit_limit_note(depends_on_hit_limit, (words, obstacle.targets()))
}

fn demand(Demand { piece, targets, need, have, depends_on_hit_limit }: &Demand, naming: Naming) -> Vec<Claim> {
    let (need, have) = (piece_count(*need, *piece), say!("amount", count = *have));
    let words = say!("hint-demand", sappers = naming.sappers(targets), need, have);
    with_hit_limit_note(*depends_on_hit_limit, (words, targets.clone()))
}

/// Adds the rule that an attack hits a sapper only once, if the claim depends on that rule. Without the rule, the count
/// would look wrong.
fn with_hit_limit_note(depends_on_hit_limit: bool, claim: Claim) -> Vec<Claim> {
    let note = depends_on_hit_limit.then(|| (say!("hint-one-hit-each"), claim.1.clone()));
    chain([claim], note).collect()
}

fn take_back(taken: &[(usize, Piece)], naming: Naming) -> Vec<Claim> {
    let from_one_target = |taken: &[(usize, Piece)]| {
        let (share, sappers) =
            (taken.iter().fold(Pieces::default(), |share, &(_, it)| share + it.into()), vec![taken[0].0]);
        (say!("hint-take-back", pieces = pieces(share), sapper = naming.sappers(&sappers)), sappers)
    };
    taken.chunk_by(|a, b| a.0 == b.0).map(from_one_target).collect()
}

fn answer(route: &RouteToPar, naming: Naming) -> Phrase {
    if naming == Naming::Pointing {
        return say!("hint-shown-pieces");
    }
    let attack = numbered_attack(&route.first_attack);
    let is_as_laid = route.first_attack.hits().all(|(target, piece)| route.goal.0[target][piece] > 0);
    Phrase::sentences([attack].into_iter().chain((!is_as_laid).then(|| say!("hint-moves-up"))))
}

fn numbered_attack(attack: &Attack) -> Phrase {
    let hit = |(target, piece): (usize, Piece)| say!("hint-hit", damage = piece.damage(), sapper = target + 1);
    say!("hint-attack", hits = Phrase::list(attack.hits().map(hit)))
}
