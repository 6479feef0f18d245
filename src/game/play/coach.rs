//! The banner above the board. It shows prompts that guide the player through the first levels, or a file's error.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Session,
    castle::{CastleGame, Forecast, Hand, Phase},
    is_playing,
    mutalisk::{MutaliskGame, MutaliskHints},
    panels::PlayPart,
};
use crate::{
    game::{
        assets::{Art, Campaign},
        platform::FollowedFileError,
        ui::{Banner, DescribeScreen, GOLD, ScreenLayout, Widgets},
    },
    level::{Lesson, Level, Tile},
    store::{LevelRef, PlayerProgress},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.describe(is_playing, show_banner);
}

fn show_banner(mut widgets: Widgets, coach: Coach, fault: Res<FollowedFileError>, layout: Res<ScreenLayout>) {
    // A phone has no room for both a prompt and a hint. During the proof, the board has nothing that a prompt speaks of.
    let is_proving = coach.castle.as_ref().is_some_and(|game| game.proof_step().is_some());
    let prompt = coach.prompt().filter(|_| !(is_proving || layout.is_compact() && coach.is_player_reading()));
    let is_crossing_out =
        coach.castle.is_some() && coach.hand.as_ref().is_some_and(|hand| hand.crossing_for().is_some());
    let prompt = prompt.map(|prompt| if is_crossing_out { say!("how-to-cross-out") } else { prompt });
    let speaker = if coach.castle.is_some() { Art::Archer5 } else { Art::Mutalisk };
    let prompt = prompt.map(|words| Banner { picture: (speaker, Color::WHITE), words, edge: GOLD });
    let mut banner = fault.0.as_ref().map(Banner::of_error).or(prompt);
    widgets.get(PlayPart::BannerInPanel).list(banner.take_if(|_| layout.is_cramped), Banner::bundle);
    widgets.get(PlayPart::Banner).list(banner, Banner::bundle);
}

/// What the choice of a prompt depends on.
#[derive(SystemParam)]
struct Coach<'w> {
    session: Res<'w, Session>,
    campaign: Res<'w, Campaign>,
    progress: Res<'w, PlayerProgress>,
    castle: Option<CastleGame<'w>>,
    hand: Option<Res<'w, Hand>>,
    forecast: Option<Res<'w, Forecast>>,
    game: Option<Res<'w, MutaliskGame>>,
    raid_hints: Option<Res<'w, MutaliskHints>>,
}

impl Coach<'_> {
    fn is_player_reading(&self) -> bool {
        self.raid_hints.is_some() || self.castle.as_ref().is_some_and(CastleGame::is_player_reading)
    }

    fn prompt(&self) -> Option<Phrase> {
        let (session, forecast) = (&*self.session, self.forecast.as_deref());
        match (session.level.lesson, &self.castle, &self.game) {
            (Some(lesson), Some(castle), _) if let Some(prompt) = castle_prompt(lesson, castle, forecast) => {
                Some(prompt)
            }
            (_, Some(castle), _) if let Some(prompt) = newcomers_prompt(session, castle, forecast) => Some(prompt),
            (_, Some(castle), _) if let Some(prompt) = self.new_piece_prompt(castle) => Some(prompt),
            (_, Some(castle), _) if castle.has_dashes() && self.needs(Lesson::Dashes) => {
                Some(dash_prompt(castle, self.hand.as_ref()?))
            }
            (_, _, Some(game)) if game.health().is_tunnel() => self.needs(Lesson::Tunnel).then(|| tunnel_prompt(game)),
            (Some(Lesson::Attacks), _, Some(game)) => Some(attack_prompt(game)),
            (_, _, Some(game)) if is_newcomer(session) && game.held.is_none() && game.laid().is_empty() => {
                Some(attack_prompt(game))
            }
            (_, _, Some(game)) if self.needs(Lesson::Pieces) => Some(pieces_prompt(game)),
            _ => None,
        }
    }

    /// Introduces sheep or kegs while the archers are placed. If the player needs both lessons, the prompt about kegs
    /// follows the first archer.
    fn new_piece_prompt(&self, game: &CastleGame) -> Option<Phrase> {
        let is_new = |tile, lesson| game.phase() == Phase::Placing && game.plans.castle.has(tile) && self.needs(lesson);
        let has_begun = game.plans.placement().placed().next().is_some();
        match (is_new(Tile::Sheep, Lesson::Sheep), is_new(Tile::Keg, Lesson::Kegs)) {
            (true, true) if has_begun => Some(say!("coach-kegs")),
            (true, false) if has_begun => Some(say!("coach-sheep-cover")),
            (true, _) => Some(say!("coach-sheep")),
            (false, true) => Some(say!("coach-kegs")),
            (false, false) => None,
        }
    }

    /// A player who has skipped the levels with a lesson gets that lesson on any level that needs it.
    fn needs(&self, lesson: Lesson) -> bool {
        let is_solved = |level: &Level| self.progress.is_solved(&level.puzzle);
        let is_skipped = !self.session.is_draft() && !self.campaign.levels_that_teach(lesson).any(is_solved);
        self.session.level.lesson == Some(lesson) || is_skipped
    }
}

/// Whether the player's first level of this kind is outside the campaign, for example from a friend's link.
fn is_newcomer(session: &Session) -> bool {
    session.is_first_of_its_kind && !matches!(session.reference, LevelRef::Campaign(_))
}

/// A newcomer gets the prompts of the campaign's first level. A level with dashes has its own prompts once all archers
/// are placed.
fn newcomers_prompt(session: &Session, game: &CastleGame, forecast: Option<&Forecast>) -> Option<Phrase> {
    let is_new = is_newcomer(session) && !(game.has_dashes() && game.plans.placement().is_complete());
    let prompt =
        if game.is_solved() { Some(say!("coach-par-alone")) } else { castle_prompt(Lesson::Placing, game, forecast) };
    prompt.filter(|_| is_new)
}

/// `None` for a lesson that only introduces a tool, or whose prompts come from another function.
fn castle_prompt(lesson: Lesson, game: &CastleGame, forecast: Option<&Forecast>) -> Option<Phrase> {
    use Lesson::*;
    let placement = game.plans.placement();
    let has_dark_column = forecast.is_some_and(|forecast| !forecast.unreached.is_empty());
    Some(match (game.phase(), lesson) {
        (_, Histogram | SlotScores | Dashes | Sheep | Kegs | Attacks | Pieces | Tunnel) => return None,
        (Phase::Placing, LookAhead) => say!("coach-look-ahead"),
        (Phase::Placing, Pencil) => say!("coach-pencil"),
        (Phase::Placing, Placing) if placement.is_complete() => say!("coach-fight"),
        (Phase::Placing, Placing) if placement.placed().count() == 0 => say!("coach-place"),
        (Phase::Placing, Placing) => say!("coach-place-others"),
        (Phase::Placing, Reach) if placement.is_complete() && has_dark_column => say!("coach-drag"),
        (Phase::Placing, Reach) if placement.is_complete() => say!("coach-fight"),
        (Phase::Placing, Reach) if placement.placed().count() == 0 => say!("coach-reach"),
        (Phase::Placing, Reach) => say!("coach-both-sides"),
        (Phase::Placing, Timeline) if placement.is_complete() => say!("coach-first-shots"),
        (Phase::Placing, Timeline) => say!("coach-crowd"),
        (Phase::Watching | Phase::TakingTurns, _) => say!("coach-ticks"),
        (Phase::Reviewing, Timeline) if game.is_solved() => say!("coach-timeline"),
        (Phase::Reviewing, _) if game.is_solved() => say!("coach-par"),
        (Phase::Reviewing, Placing | Reach) => say!("coach-retry"),
        (Phase::Reviewing, Timeline) => say!("coach-inspect"),
        (Phase::Reviewing, LookAhead | Pencil) => say!("coach-stamps"),
    })
}

fn dash_prompt(game: &CastleGame, hand: &Hand) -> Phrase {
    let tick = game.battle.played();
    match game.phase() {
        _ if game.scene().is_some() => say!("coach-dash-hinted"),
        Phase::Placing if game.plans.placement().is_complete() => say!("coach-dash-fight"),
        Phase::Placing => say!("coach-dash-place"),
        Phase::TakingTurns if game.plans.dashes_left(tick) == 0 => say!("coach-dash-spent"),
        Phase::TakingTurns if hand.runner().is_some() => say!("coach-dash-where"),
        Phase::TakingTurns if game.plans.plan().dash_on(tick).is_some() => say!("coach-dash-go"),
        Phase::TakingTurns | Phase::Watching => say!("coach-dash-who"),
        Phase::Reviewing if game.is_solved() => say!("coach-dash-par"),
        Phase::Reviewing => say!("coach-dash-again"),
    }
}

fn pieces_prompt(game: &MutaliskGame) -> Phrase {
    match game.held {
        _ if game.health().is_cleared() => say!("coach-fewest"),
        _ if game.can_play_pieces() => say!("coach-play-pieces"),
        None => say!("coach-take-a-piece"),
        Some(_) if game.laid().is_empty() => say!("coach-lay-it"),
        Some(_) => say!("coach-cover-all"),
    }
}

fn tunnel_prompt(game: &MutaliskGame) -> Phrase {
    match game.fight().attacks().len() {
        _ if game.health().is_cleared() => say!("coach-fewest"),
        0 => say!("coach-tunnel"),
        _ => say!("coach-tunnel-gap"),
    }
}

fn attack_prompt(game: &MutaliskGame) -> Phrase {
    match (game.health().is_cleared(), game.fight().attacks().len(), game.aimed.len()) {
        (true, ..) => say!("coach-fewest"),
        (_, 0, 0) => say!("coach-nine"),
        (_, 0, 1) => say!("coach-three"),
        (_, 0, _) => say!("coach-one"),
        _ => say!("coach-undo"),
    }
}
