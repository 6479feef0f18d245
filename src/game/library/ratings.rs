//! The difficulty and par on the cards. The difficulty is the author's, or else comes from the depth of the clues. A
//! level is solved in the background, and only if its card is near the visible area and the level is small.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    design::Metrics,
    game::{
        flow::{GameSystems, Screen},
        platform::{forget, start_job},
        ui::{GOLD, GREEN, MUTED, RED, SMALL, label},
    },
    level::{Difficulty, Puzzle},
    solver::castle::{Clues, Limit},
    words::{Phrase, say},
};

/// The highest `cost` of a level that is solved in one job with other levels. A level with a higher cost gets a job of
/// its own, so that it does not delay other cards.
const MAX_COST_IN_A_BATCH: u64 = 20_000_000;
/// Each dash multiplies the cost of a placement by about this factor.
const COST_OF_A_DASH: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ratings>();
    let needs_update = any_match_filter::<Added<RatingOf>>.or_eager(resource_exists::<NewRatings>);
    app.add_systems(Update, update_ratings.run_if(needs_update).in_set(GameSystems::React));
    app.add_systems(OnExit(Screen::Library), forget::<NewRatings>);
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct RatingOf {
    pub puzzle: Puzzle,
    pub by_author: Option<Difficulty>,
}

/// A level that is too large to be solved for its card has neither number.
#[derive(Clone, Copy, Default)]
struct Rating {
    par: Option<usize>,
    depth: Option<usize>,
}

#[derive(Resource, Default)]
struct Ratings(HashMap<Puzzle, Rating>);

#[derive(Resource)]
struct NewRatings(Vec<(Puzzle, Rating)>);

pub(super) fn rating(level: RatingOf) -> impl Bundle {
    (level, label(say!("solving"), SMALL, MUTED))
}

fn update_ratings(
    mut commands: Commands,
    labels: Query<(&RatingOf, &mut Phrase, &mut TextColor)>,
    (mut ratings, rated): (ResMut<Ratings>, Option<Res<NewRatings>>),
) {
    ratings.0.extend(rated.iter().flat_map(|rated| rated.0.clone()));
    commands.queue(forget::<NewRatings>);
    let mut to_solve = Vec::new();
    for (RatingOf { puzzle, by_author }, mut words, mut color) in labels {
        let is_too_large = puzzle.as_castle().is_some_and(|castle| castle.check_is_small().is_err());
        let Some(rating) = ratings.0.get(puzzle).copied().or(is_too_large.then(Rating::default)) else {
            to_solve.push(puzzle.clone());
            continue;
        };
        let difficulty = Difficulty::for_players(*by_author, rating.depth);
        words.set_if_neq(match (difficulty.map(Difficulty::phrase), rating.par) {
            (Some(difficulty), Some(par)) => say!("card-rating", difficulty, par),
            (None, Some(par)) => say!("card-par", par),
            (difficulty, None) => difficulty.unwrap_or("".into()),
        });
        color.set_if_neq(TextColor(match difficulty {
            None => MUTED,
            Some(Difficulty::Easy) => GREEN,
            Some(Difficulty::Medium) => GOLD,
            Some(Difficulty::Hard) => RED,
        }));
    }
    if to_solve.is_empty() {
        return;
    }
    to_solve.sort_by_key(cost);
    to_solve.truncate(to_solve.partition_point(|puzzle| cost(puzzle) <= MAX_COST_IN_A_BATCH).max(1));
    start_job(&mut commands, |progress| async move {
        let mut rated = Vec::new();
        for puzzle in to_solve {
            let par = Metrics::of(&puzzle, Limit::USUAL, &progress).await.ok().map(|metrics| metrics.best());
            let depth = if let Puzzle::Castle(castle) = &puzzle { Clues::depth_of(castle).await } else { None };
            rated.push((puzzle, Rating { par, depth }));
        }
        NewRatings(rated)
    });
}

/// An estimate of the work to solve a puzzle: placements times cells, and more for each dash.
fn cost(puzzle: &Puzzle) -> u64 {
    let Some(castle) = puzzle.as_castle() else { return 0 };
    castle.placements() * (castle.rows() * castle.columns()) as u64 * COST_OF_A_DASH.pow(castle.dashes() as u32)
}
