//! The title screen.

use bevy::{prelude::*, text::LineHeight};

use crate::{
    game::{
        assets::{Art, Campaign},
        flow::{GameSystems, Screen},
        input::{Action, DefaultFocus},
        platform::Calendar,
        ui::{
            BODY, Fit, FittedFont, GOLD, HEADING, HUGE, INK, Lit, Shape, TEXT, Widgets, backdrop, button, column,
            fitted, gap, label, legend, only_if, overlay, remainder, row, screen_root, scrolling, sized_button, text,
            wrapping_row,
        },
    },
    store::Achievements,
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
    let is_stale =
        state_changed::<Screen>.or_eager(resource_changed::<Achievements>).or_eager(resource_changed::<Calendar>);
    app.add_systems(
        Update,
        show_progress.run_if(is_stale.and_then(in_state(Screen::Title))).in_set(GameSystems::Describe),
    );
}

#[derive(Component, PartialEq)]
enum TitlePart {
    FirstButton,
    Totals,
}

fn show_progress(
    mut parts: Widgets<TitlePart>,
    (campaign, achievements, calendar): (Res<Campaign>, Res<Achievements>, Res<Calendar>),
) {
    let (stars, all) = campaign.stars(&achievements, None);
    let first = match campaign.can_continue(&achievements) {
        true if stars > 0 || campaign.unfinished(&achievements).is_some() => (Action::Continue, say!("continue")),
        true => (Action::Continue, say!("play")),
        false => (Action::Ending, say!("see-the-ending")),
    };
    parts
        .get(TitlePart::FirstButton)
        .list([first], |(action, words)| (sized_button(*action, words.clone(), HEADING), Lit, DefaultFocus));
    let days = calendar.streak(&achievements);
    let total = (stars > 0).then(|| (Art::Star, GOLD, say!("stars-of", stars, all)));
    let streak = (days > 0).then(|| (Art::Torch, Color::WHITE, say!("streak", days)));
    parts.get(TitlePart::Totals).list(total.into_iter().chain(streak), |(art, color, words): &(Art, Color, Phrase)| {
        legend(*art, 20.0, *color, label(words.clone(), BODY, TEXT))
    });
}

fn spawn(mut commands: Commands) {
    let others = [
        button(Action::Levels, say!("levels")),
        button(Action::Dailies, say!("daily-puzzles")),
        button(Action::Edit, say!("level-editor")),
        button(Action::Open, say!("open-a-level")),
        button(Action::Rules, say!("how-to-play")),
        button(Action::Settings, say!("settings")),
    ];
    let quit = cfg!(not(target_family = "wasm")).then(|| button(Action::Quit, say!("quit")));
    let first = (TitlePart::FirstButton, Node { grid_column: GridPlacement::span(2), ..column(0) });
    let buttons = Children::spawn((Spawn(first), SpawnIter(others.into_iter().chain(quit))));
    let shadow = TextShadow { offset: Vec2::new(0.0, 4.0), color: INK };
    let name = (label(say!("title"), HUGE, GOLD), FittedFont(HUGE, 56.0), shadow, LineHeight::RelativeToFont(0.95));
    let heading = children![name, text(say!("motto"), BODY, TEXT)];
    // On its side, a phone has the buttons in two columns beside the name.
    let menu = fitted(|fit| match fit.shape {
        Shape::Sideways => {
            let columns = RepeatedGridTrack::auto(2);
            Node { display: Display::Grid, grid_template_columns: columns, align_items: AlignItems::Stretch, ..row(2) }
        }
        _ => Node { width: px(fit.pick(260, 310)), max_width: vw(86), ..column(fit.pick(2, 1)) },
    });
    let choices = children![(menu, buttons), (TitlePart::Totals, wrapping_row(4))];
    let heading_node = fitted(|fit| {
        let width = if fit.shape == Shape::Sideways && fit.board_width < 400.0 { 230 } else { 310 };
        Node { width: fit.pick(auto(), px(width)), max_width: vw(86), ..column(fit.pick(5, 2)) }
    });
    let contents = children![(heading_node, heading), (fitted(|fit| column(fit.pick(5, 2))), choices)];
    let page = fitted(|fit| {
        let page = Node { flex_grow: 1.0, padding: UiRect::axes(percent(7), gap(2)), ..default() };
        match fit.shape {
            Shape::Sideways => Node {
                flex_wrap: FlexWrap::Wrap,
                align_items: AlignItems::Center,
                align_content: AlignContent::Center,
                justify_content: JustifyContent::SpaceEvenly,
                column_gap: gap(4),
                padding: gap(2).all(),
                ..page
            },
            _ => Node {
                flex_direction: FlexDirection::Column,
                justify_content: JustifyContent::Center,
                align_items: fit.pick(AlignItems::Start, AlignItems::Center),
                row_gap: gap(fit.pick(5, 3)),
                ..page
            },
        }
    });
    // On a phone the words lie over the moon and the castle.
    let dusk = (only_if(Fit::is_compact, overlay()), BackgroundColor(INK.with_alpha(0.7)));
    let front = (remainder(), scrolling(column(0), children![(page, contents)]));
    commands.spawn((screen_root(Screen::Title), children![backdrop(Art::Dusk), dusk, front]));
}
