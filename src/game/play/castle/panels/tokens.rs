//! The plan's dashes, and the dashes that are left. Each planned dash is a token: a small button that removes the dash.

use bevy::prelude::*;

use crate::{
    game::{
        assets::Art,
        flow::Screen,
        input::{named, triggers},
        play::castle::state::{CastleGame, Phase, PlanHistory},
        ui::{
            DescribeScreen, EDGE, INK, MIN_TOUCH_SIZE, SKY, SMALL, ScreenLayout, TEXT, Widgets, gap, icon, label,
            pressable, row, wrapping_row,
        },
    },
    words::{Phrase, say},
};

/// On a longer timeline, a token has room only for its short text.
const MOST_TICKS_FOR_WORDS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remove_dash);
    app.describe(in_state(Screen::Castle), show_tokens);
}

#[derive(Debug)]
enum TokenPart {
    Lane,
    Tokens,
    Supply,
    Caption,
    Boots,
    /// Tokens that are large enough for a finger. They do not fit above their ticks.
    LargeTokens,
}

/// The row of tokens above the timeline. It is as wide as the timeline, which on a level with dashes has a cell for
/// each row of the field.
pub(super) fn lane() -> impl Bundle {
    let tokens = (named(TokenPart::Tokens), Node { width: percent(100), ..default() });
    (named(TokenPart::Lane), Node { height: gap(7), ..default() }, children![tokens])
}

pub(super) fn supply() -> impl Bundle {
    let parts = children![
        (named(TokenPart::Boots), row(1)),
        (named(TokenPart::Caption), label("", SMALL, TEXT)),
        (named(TokenPart::LargeTokens), row(1))
    ];
    (named(TokenPart::Supply), wrapping_row(2), parts)
}

#[derive(Event, Clone)]
struct RemoveDash(usize);

fn remove_dash(request: On<RemoveDash>, mut plans: ResMut<PlanHistory>) {
    plans.remove_dash(request.0);
}

#[derive(PartialEq)]
struct Token {
    tick: usize,
    /// `None` while the dash's archer is off the wall.
    from: Option<usize>,
    to: usize,
    ticks: usize,
}

fn show_tokens(mut widgets: Widgets, game: CastleGame, layout: Res<ScreenLayout>) {
    let (plan, castle) = (game.plans.plan(), &game.plans.castle);
    widgets.get(TokenPart::Lane).show(castle.has_dashes() && !layout.has_large_targets());
    widgets
        .get(TokenPart::Supply)
        .show(castle.has_dashes() && (game.phase() != Phase::Reviewing || !layout.is_compact()));
    let token = |&dash| Token { from: plan.start_of(dash), tick: dash.tick, to: dash.to, ticks: castle.rows() };
    widgets.get(TokenPart::Tokens).list(plan.dashes().iter().map(token), Token::bundle);
    let large = plan.dashes().iter().filter(|_| layout.has_large_targets());
    widgets.get(TokenPart::LargeTokens).list(large.map(token), Token::large);

    let (left, spare) = (game.plans.dashes_left(game.battle.played()), castle.dashes() - plan.dashes().len());
    let caption =
        if spare < left { say!("dashes-planned", planned = left - spare, spare) } else { say!("dashes-left", left) };
    widgets.get(TokenPart::Caption).write(caption);
    let color = |index| match index {
        _ if index < spare => SKY,
        _ if index < left => SKY.with_alpha(0.5),
        _ => EDGE,
    };
    let boots = (0..castle.dashes()).map(|index| (index, color(index)));
    widgets.get(TokenPart::Boots).list(boots, |&(_, color)| icon(Art::Boot, 20.0, color));
}

impl Token {
    fn bundle(&self) -> impl Bundle + use<> {
        let cell = 100.0 / self.ticks as f32;
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(cell * self.tick as f32),
            width: percent(cell),
            height: percent(100),
            justify_content: JustifyContent::Center,
            overflow: Overflow::clip(),
            border_radius: BorderRadius::all(gap(2)),
            ..row(1)
        };
        self.button(node, self.words(self.ticks <= MOST_TICKS_FOR_WORDS))
    }

    fn large(&self) -> impl Bundle + use<> {
        let node = Node {
            height: px(MIN_TOUCH_SIZE),
            padding: gap(2).horizontal(),
            border_radius: BorderRadius::all(gap(2)),
            ..row(1)
        };
        self.button(node, say!("token-with-tick", tick = self.tick + 1, token = self.words(true)))
    }

    fn words(&self, has_room: bool) -> Phrase {
        match self.from.filter(|_| has_room) {
            Some(from) => say!("token", from = from + 1, to = self.to + 1),
            None => say!("short-token", to = self.to + 1),
        }
    }

    fn button(&self, node: Node, words: Phrase) -> impl Bundle + use<> {
        let contents = children![label(words, SMALL, INK), icon(Art::Cross, 10.0, INK)];
        (pressable(say!("take-off-dash", tick = self.tick + 1), SKY), triggers(RemoveDash(self.tick)), node, contents)
    }
}
