//! Difficulty and par on the cards. Only the levels near the view are solved, in the background, and only those that
//! are small enough to be rated.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    design::{Difficulty, Metrics, Unrated},
    game::{
        flow::{GameSystems, Screen},
        platform::{forget, start_job},
        ui::{GOLD, GREEN, MUTED, RED, SMALL, label},
    },
    level::Puzzle,
    solver::castle::Limit,
    words::{Phrase, say},
};

/// Placements times cells. A level that is larger is solved by itself, so that it holds up no other card.
const QUICK: u64 = 20_000_000;
/// How many times as much a placement costs for each dash, more or less.
const COST_OF_A_DASH: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ratings>();
    let has_news = any_match_filter::<Added<RatingOf>>.or_eager(resource_exists::<Rated>);
    app.add_systems(Update, rate.run_if(has_news).in_set(GameSystems::React));
    app.add_systems(OnExit(Screen::Library), forget::<Rated>);
}

#[derive(Component)]
struct RatingOf(Puzzle);

/// The difficulty and par of a level, or `None` if it is not solved for its card.
type Rating = Option<(Option<Difficulty>, usize)>;

#[derive(Resource, Default)]
struct Ratings(HashMap<Puzzle, Rating>);

#[derive(Resource)]
struct Rated(Vec<(Puzzle, Rating)>);

pub(super) fn rating(puzzle: Puzzle) -> impl Bundle {
    (RatingOf(puzzle), label(say!("solving"), SMALL, MUTED))
}

fn rate(
    mut commands: Commands,
    labels: Query<(&RatingOf, &mut Phrase, &mut TextColor)>,
    (mut ratings, rated): (ResMut<Ratings>, Option<Res<Rated>>),
) {
    ratings.0.extend(rated.iter().flat_map(|rated| rated.0.clone()));
    commands.queue(forget::<Rated>);
    let mut wanted = Vec::new();
    for (RatingOf(puzzle), mut words, mut color) in labels {
        let is_too_large = puzzle.as_castle().and_then(Unrated::for_size).is_some();
        let Some(rating) = ratings.0.get(puzzle).copied().or(is_too_large.then_some(None)) else {
            wanted.push(puzzle.clone());
            continue;
        };
        let difficulty = rating.and_then(|(difficulty, _)| difficulty);
        words.set_if_neq(match rating {
            Some((_, par)) => say!("card-rating", difficulty = Difficulty::phrase(difficulty), par),
            None => Difficulty::phrase(None),
        });
        color.set_if_neq(TextColor(match difficulty {
            None => MUTED,
            Some(Difficulty::Easy) => GREEN,
            Some(Difficulty::Medium) => GOLD,
            Some(Difficulty::Hard) => RED,
        }));
    }
    if wanted.is_empty() {
        return;
    }
    wanted.sort_by_key(cost);
    wanted.truncate(wanted.partition_point(|puzzle| cost(puzzle) <= QUICK).max(1));
    start_job(&mut commands, |progress| async move {
        let mut rated = Vec::new();
        for puzzle in wanted {
            let metrics = Metrics::of(&puzzle, Limit::USUAL, &progress).await.ok();
            rated.push((puzzle, metrics.map(|metrics| (metrics.difficulty(), metrics.best()))));
        }
        Rated(rated)
    });
}

fn cost(puzzle: &Puzzle) -> u64 {
    let Some(castle) = puzzle.as_castle() else { return 0 };
    castle.placements() * (castle.rows() * castle.columns()) as u64 * COST_OF_A_DASH.pow(castle.dashes() as u32)
}
