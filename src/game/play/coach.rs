//! The strip above the board: prompts that teach the first levels by doing, or a file's error.

use bevy::prelude::*;

use super::{
    Session,
    castle::CastleGame,
    is_playing,
    mutalisk::Duel,
    panels::{IsReading, PlayPart},
};
use crate::{
    game::{
        assets::{Art, Campaign},
        flow::{GameSystems, Origin, Phase},
        platform::FileFault,
        ui::{Banner, Fit, GOLD, Widgets},
    },
    store::Achievements,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsReading>();
    app.add_systems(Update, show_banner.run_if(is_playing).in_set(GameSystems::Describe));
}

/// So many castle levels have prompts.
const LESSONS: usize = 5;
const DASH_LESSONS: usize = 2;

fn show_banner(
    mut parts: Widgets<PlayPart>,
    (session, campaign, achievements, fault): (Res<Session>, Res<Campaign>, Res<Achievements>, Res<FileFault>),
    (castle, duel): (Option<CastleGame>, Option<Res<Duel>>),
    (fit, is_reading): (Res<Fit>, Res<IsReading>),
) {
    let prompt = match (&session.origin, castle, duel) {
        // A phone has no room for a prompt and a hint.
        _ if !is_reading.leaves_room(*fit) => None,
        (&Origin::Campaign(lesson @ ..LESSONS), Some(castle), _) => Some(castle_prompt(lesson, &castle)),
        (_, Some(castle), _) if let Some(prompt) = newcomers_prompt(&session, &castle) => Some(prompt),
        (_, Some(castle), _) if teaches_dashes(&session, &campaign, &achievements) => Some(dash_prompt(&castle)),
        (&Origin::Campaign(index), _, Some(duel)) if campaign.number(index) == 1 => Some(attack_prompt(&duel)),
        (_, _, Some(duel)) if is_newcomer(&session) && duel.held.is_none() && duel.laid().is_empty() => {
            Some(attack_prompt(&duel))
        }
        (_, _, Some(duel)) if teaches_pieces(&session, &campaign, &achievements) => Some(pieces_prompt(&duel)),
        _ => None,
    };
    let speaker = if session.level.puzzle.as_castle().is_some() { Art::Archer5 } else { Art::Mutalisk };
    let prompt = prompt.map(|words| Banner { picture: (speaker, Color::WHITE), words, edge: GOLD });
    let mut banner = fault.0.as_ref().map(Banner::of_error).or(prompt);
    parts.get(PlayPart::BannerInPanel).list(banner.take_if(|_| fit.is_cramped), Banner::bundle);
    parts.get(PlayPart::Banner).list(banner, Banner::bundle);
}

/// Somebody who starts outside the campaign, as from a friend's link.
fn is_newcomer(session: &Session) -> bool {
    session.is_first_of_its_kind && !matches!(session.origin, Origin::Campaign(_))
}

/// Those of the first level. Dashes have their own once the archers stand.
fn newcomers_prompt(session: &Session, game: &CastleGame) -> Option<Phrase> {
    let is_new = is_newcomer(session) && !(session.has_dashes() && game.setup.placement().is_complete());
    is_new.then(|| if game.is_solved() { say!("coach-par-alone") } else { castle_prompt(0, game) })
}

fn castle_prompt(lesson: usize, game: &CastleGame) -> Phrase {
    let placement = game.setup.placement();
    match (game.phase(), lesson) {
        (Phase::Placing, 3) => say!("coach-look-ahead"),
        (Phase::Placing, 4) => say!("coach-pencil"),
        (Phase::Placing, 0) if placement.is_complete() => say!("coach-fight"),
        (Phase::Placing, 1) if placement.is_complete() => say!("coach-drag"),
        (Phase::Placing, _) if placement.is_complete() => say!("coach-first-shots"),
        (Phase::Placing, 0) if placement.placed().count() == 0 => say!("coach-place"),
        (Phase::Placing, 1) if placement.placed().count() == 0 => say!("coach-reach"),
        (Phase::Placing, 0) => say!("coach-place-others"),
        (Phase::Placing, 1) => say!("coach-both-sides"),
        (Phase::Placing, _) => say!("coach-crowd"),
        (Phase::Fighting, _) => say!("coach-ticks"),
        (Phase::Reviewing, 2) if game.is_solved() => say!("coach-timeline"),
        (Phase::Reviewing, _) if game.is_solved() => say!("coach-par"),
        (Phase::Reviewing, 3..) => say!("coach-stamps"),
        (Phase::Reviewing, 2) => say!("coach-inspect"),
        (Phase::Reviewing, _) => say!("coach-retry"),
    }
}

/// The first levels with dashes do. So does any other, for a player who has passed those by.
fn teaches_dashes(session: &Session, campaign: &Campaign, achievements: &Achievements) -> bool {
    if !session.has_dashes() {
        return false;
    }
    let puzzles = campaign.levels.iter().map(|entry| &entry.level.puzzle);
    let mut lessons = puzzles.filter(|puzzle| puzzle.has_dashes()).take(DASH_LESSONS);
    let is_lesson = lessons.clone().any(|lesson| *lesson == session.level.puzzle);
    is_lesson || session.origin != Origin::Draft && lessons.all(|lesson| !achievements.is_solved(lesson))
}

fn dash_prompt(game: &CastleGame) -> Phrase {
    let tick = game.ticks_played();
    match game.phase() {
        _ if game.shows_another_tick() => say!("coach-dash-hinted"),
        Phase::Placing if game.setup.placement().is_complete() => say!("coach-dash-fight"),
        Phase::Placing => say!("coach-dash-place"),
        Phase::Fighting if game.setup.dashes_left(tick) == 0 => say!("coach-dash-spent"),
        Phase::Fighting if game.has_picked_a_runner() => say!("coach-dash-where"),
        Phase::Fighting if game.setup.plan().dash_on(tick).is_some() => say!("coach-dash-go"),
        Phase::Fighting => say!("coach-dash-who"),
        Phase::Reviewing if game.is_solved() => say!("coach-dash-par"),
        Phase::Reviewing => say!("coach-dash-again"),
    }
}

/// The second raid does. So does any other level, for a player who has passed that by.
fn teaches_pieces(session: &Session, campaign: &Campaign, achievements: &Achievements) -> bool {
    let Some(lesson) = campaign.levels.get(campaign.castles() + 1).map(|entry| &entry.level.puzzle) else {
        return false;
    };
    *lesson == session.level.puzzle || session.origin != Origin::Draft && !achievements.is_solved(lesson)
}

fn pieces_prompt(duel: &Duel) -> Phrase {
    match duel.held {
        _ if duel.health().is_cleared() => say!("coach-fewest"),
        _ if duel.can_play_pieces() => say!("coach-play-pieces"),
        None => say!("coach-take-a-piece"),
        Some(_) if duel.laid().is_empty() => say!("coach-lay-it"),
        Some(_) => say!("coach-cover-all"),
    }
}

fn attack_prompt(duel: &Duel) -> Phrase {
    match (duel.health().is_cleared(), duel.fight().attacks().len(), duel.aimed.len()) {
        (true, ..) => say!("coach-fewest"),
        (_, 0, 0) => say!("coach-nine"),
        (_, 0, 1) => say!("coach-three"),
        (_, 0, _) => say!("coach-one"),
        _ => say!("coach-undo"),
    }
}
