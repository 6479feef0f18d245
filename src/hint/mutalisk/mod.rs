//! The Mutalisk hints: whether par is in reach, what to count, one target's pieces, and then all pieces. A tunnel has
//! no pieces, so its hints go from a gap that has to close to the next attack.

mod obstacle;
mod tunnel;

use itertools::Itertools;
pub use obstacle::{Demand, Obstacle};
pub use tunnel::{Gap, TunnelRoute};

use crate::{
    mutalisk::{Attack, Fight, Health, Layout, Piece, Pieces},
    solver::{
        mutalisk::{Packing, counting::take_attack, par, plan},
        pause,
    },
};

/// The kinds of step in a hint. The kind that reveals the least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStep {
    Distance,
    /// Which kind of piece is scarce, or which laid pieces must be taken back. In a tunnel: which target must go first.
    Count,
    /// One target's pieces. In a tunnel: where the next attack starts.
    Share,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Par for the level.
    pub best: usize,
    /// How many attacks have been made so far.
    pub made: usize,
    /// The fewest attacks that finish the game from here.
    pub remaining: usize,
    /// A next attack that finishes the game in `remaining` attacks.
    pub attack: Option<Attack>,
    /// Whether the player has made no attack, and has laid no piece.
    pub is_at_start: bool,
    pub mistake: Option<Mistake>,
    /// How to reach par from here or, if par is lost, from before the attack that lost it. `None` if the level is
    /// solved in par.
    pub route: Option<Route>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Pieces(RouteToPar),
    Tunnel(TunnelRoute),
}

impl Advice {
    pub fn pieces(&self) -> Option<&RouteToPar> {
        if let Some(Route::Pieces(route)) = &self.route { Some(route) } else { None }
    }
}

/// The first attack after which par was out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many attacks came before this attack. The player must rewind to that point.
    pub attack: usize,
    /// The damage that this attack spilled.
    pub spill: usize,
    /// The damage that could be spilled before this attack without losing par.
    pub spare: usize,
    /// Why par is out of reach after this attack.
    pub left: Obstacle,
}

/// How to reach par with pieces, from a position in which par is still in reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteToPar {
    pub attacks: usize,
    /// Why the laid pieces cannot all stay where they are.
    pub obstacle: Option<Obstacle>,
    /// The pieces to take back, each with its target.
    pub take_back: Vec<(usize, Piece)>,
    /// The kind of piece that is scarcest for the health that is not yet covered.
    pub scarcest: Option<Demand>,
    /// The uncovered target that has the fewest ways to be covered. `None` if all targets are covered.
    pub next_target: Option<usize>,
    /// A layout that reaches par. It keeps every laid piece that is not in `take_back`.
    pub goal: Layout,
    pub first_attack: Attack,
}

/// `laid` holds the pieces that the player has laid for the remaining attacks.
pub async fn advise(fight: &Fight, laid: &Layout) -> Advice {
    if fight.health().is_tunnel() {
        return tunnel::advise(fight);
    }
    let (best, plan, made) = (par(fight.health_after(0)), plan(fight.health()), fight.attacks().len());
    // Binary search works because par stays out of reach once it is lost.
    let keeps_par = |&attack: &usize| attack + 1 + par(fight.health_after(attack + 1)) == best;
    let good_attacks = (0..made).collect_vec().partition_point(keeps_par);
    let mistake = (good_attacks < made).then(|| {
        let (allowed, after) = (best - good_attacks, fight.health_after(good_attacks + 1));
        Mistake::of(fight, good_attacks, allowed, Obstacle::find(after, allowed - 1, &Layout::empty(after)))
    });
    let route = match &mistake {
        Some(Mistake { attack, .. }) => {
            let health = fight.health_after(*attack);
            Some(RouteToPar::find(health, best - attack, &Layout::empty(health)).await)
        }
        None if plan.is_empty() => None,
        None => Some(RouteToPar::find(fight.health(), plan.len(), laid).await),
    };
    // Prefer the route's first attack, so that all parts of the advice name the same attack.
    let attack =
        route.as_ref().filter(|_| mistake.is_none()).map(|route| &route.first_attack).or(plan.first()).cloned();
    let is_at_start = made == 0 && laid.is_empty();
    Advice { best, made, remaining: plan.len(), attack, is_at_start, mistake, route: route.map(Route::Pieces) }
}

impl Mistake {
    /// Before the attack at index `attack`, the game could be finished in `allowed` attacks. That attack made this
    /// impossible.
    fn of(fight: &Fight, attack: usize, allowed: usize, left: Obstacle) -> Self {
        let before = fight.health_after(attack);
        Self {
            attack,
            spill: before.spill(&fight.attacks()[attack]),
            spare: before.spare(allowed).unwrap_or_default(),
            left,
        }
    }
}

impl RouteToPar {
    async fn find(health: &Health, attacks: usize, laid: &Layout) -> Self {
        let finish = |layout: &Layout| {
            Packing::new(health, attacks, layout).solve().filter(|_| layout.overloaded(attacks).is_none())
        };
        let as_laid = finish(laid);
        let obstacle = as_laid.is_none().then(|| Obstacle::find(health, attacks, laid));
        let take_back = if obstacle.is_some() { blocking_pieces(health, laid, finish).await } else { Vec::new() };
        let kept = take_back.iter().fold(laid.clone(), |kept, &(target, piece)| kept.without(target, piece));
        let goal = as_laid.or_else(|| finish(&kept)).expect("par is in reach");
        let rest = Packing::new(health, attacks, &kept);
        let ways_to_cover = |&target: &usize| obstacle::affordable_shares(&rest, target).count();
        let next_target =
            (0..rest.targets.len()).filter(|&target| rest.targets[target].health > 0).min_by_key(ways_to_cover);
        let first_attack = take_attack(&mut goal.clone(), health, attacks);
        Self { attacks, obstacle, take_back, scarcest: Demand::scarcest(&rest), next_target, goal, first_attack }
    }

    /// All the pieces of the next target.
    pub fn share(&self) -> Option<(usize, Pieces)> {
        self.next_target.map(|target| (target, self.goal.0[target]))
    }
}

/// The pieces to take back so that the layout can be finished. Usually only one piece is wrong, so single pieces are
/// tried first. Otherwise, each piece is kept if the layout can be finished with it and the pieces kept before it.
async fn blocking_pieces(
    health: &Health,
    laid: &Layout,
    finish: impl Fn(&Layout) -> Option<Layout>,
) -> Vec<(usize, Piece)> {
    let shares = laid.0.iter().enumerate();
    let pieces = shares.flat_map(|(target, share)| share.each().map(move |piece| (target, piece))).collect_vec();
    for &(target, piece) in pieces.iter().dedup() {
        if finish(&laid.without(target, piece)).is_some() {
            return vec![(target, piece)];
        }
        pause().await;
    }
    let (mut kept, mut blocking) = (Layout::empty(health), Vec::new());
    for (target, piece) in pieces {
        match finish(&kept.with(target, piece)) {
            Some(_) => kept = kept.with(target, piece),
            None => blocking.push((target, piece)),
        }
        pause().await;
    }
    blocking
}
