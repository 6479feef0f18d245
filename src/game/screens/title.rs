//! The title screen.

use bevy::{prelude::*, text::LineHeight};

use super::quit::QuitAction;
use crate::{
    game::{
        assets::{Art, Campaign},
        flow::{Continue, EditLevel, Menu, OpenMenu, Screen, ShowLibrary},
        input::{AddShortcuts, Chord, DefaultFocus, named},
        platform::{AskForFile, Calendar},
        ui::{
            BODY, DescribeScreen, GOLD, HEADING, HUGE, INK, Primary, ResponsiveFont, ScreenLayout, Shape, TEXT,
            Widgets, backdrop, button, column, fill_remaining, full_size, gap, label, legend, only_if, responsive, row,
            screen_root, scrolling, sized_button, text, wrapping_row,
        },
    },
    store::{PlayerProgress, Tab},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
    app.describe(in_state(Screen::Title), show_progress).add_observer(leave_title);
    app.add_shortcuts([
        (TitleAction::Ending, Chord::Char('c')),
        (TitleAction::Levels, Chord::Char('l')),
        (TitleAction::Dailies, Chord::Char('d')),
        (TitleAction::Edit, Chord::Char('e')),
    ]);
}

#[derive(Event, Clone, Copy, Debug)]
enum TitleAction {
    Ending,
    Levels,
    Dailies,
    Edit,
}

fn leave_title(action: On<TitleAction>, mut commands: Commands) {
    match *action {
        TitleAction::Ending => commands.set_state(Screen::Ending),
        TitleAction::Levels => commands.set_state(Screen::Library),
        TitleAction::Dailies => commands.trigger(ShowLibrary(Tab::Endless)),
        TitleAction::Edit => commands.trigger(EditLevel::Latest),
    }
}

#[derive(Debug)]
enum TitlePart {
    Totals,
}

fn show_progress(
    mut widgets: Widgets,
    (campaign, progress, calendar): (Res<Campaign>, Res<PlayerProgress>, Res<Calendar>),
) {
    let (stars, all) = campaign.stars(&progress, None);
    let (can_continue, has_begun) =
        (campaign.can_continue(&progress), stars > 0 || campaign.unfinished(&progress).is_some());
    widgets.get(Continue).show(can_continue).write(if has_begun { say!("continue") } else { say!("play") });
    widgets.get(TitleAction::Ending).show(!can_continue);
    let days = calendar.streak(&progress);
    let total = (stars > 0).then(|| (Art::Star, GOLD, say!("stars-of", stars, all)));
    let streak = (days > 0).then(|| (Art::Torch, Color::WHITE, say!("streak", days)));
    widgets
        .get(TitlePart::Totals)
        .list(total.into_iter().chain(streak), |(art, color, words): &(Art, Color, Phrase)| {
            legend(*art, 20.0, *color, label(words.clone(), BODY, TEXT))
        });
}

fn spawn(mut commands: Commands) {
    let main_buttons = children![
        (sized_button(Continue, say!("play"), HEADING), Primary, DefaultFocus),
        (sized_button(TitleAction::Ending, say!("see-the-ending"), HEADING), Primary, DefaultFocus),
    ];
    let quit = cfg!(not(target_family = "wasm")).then(|| button(QuitAction::Quit, say!("quit")));
    let buttons = Children::spawn((
        Spawn((Node { grid_column: GridPlacement::span(2), ..column(0) }, main_buttons)),
        Spawn(button(TitleAction::Levels, say!("levels"))),
        Spawn(button(TitleAction::Dailies, say!("daily-puzzles"))),
        Spawn(button(TitleAction::Edit, say!("level-editor"))),
        Spawn(button(AskForFile, say!("open-a-level"))),
        Spawn(button(OpenMenu(Menu::Help), say!("how-to-play"))),
        Spawn(button(OpenMenu(Menu::Settings), say!("settings"))),
        SpawnIter(quit.into_iter()),
    ));
    let shadow = TextShadow { offset: Vec2::new(0.0, 4.0), color: INK };
    let name = (label(say!("title"), HUGE, GOLD), ResponsiveFont(HUGE, 56.0), shadow, LineHeight::RelativeToFont(0.95));
    let heading = children![name, text(say!("motto"), BODY, TEXT)];
    // On a phone that is held sideways, the buttons are in two columns beside the name of the game.
    let menu = responsive(|layout| match layout.shape {
        Shape::Sideways => {
            let columns = RepeatedGridTrack::auto(2);
            Node { display: Display::Grid, grid_template_columns: columns, align_items: AlignItems::Stretch, ..row(2) }
        }
        _ => Node { width: px(layout.pick(260, 310)), max_width: vw(86), ..column(layout.pick(2, 1)) },
    });
    let choices = children![(menu, buttons), (named(TitlePart::Totals), wrapping_row(4))];
    let heading_node = responsive(|layout| {
        let width = if layout.shape == Shape::Sideways && layout.board_width < 400.0 { 230 } else { 310 };
        Node { width: layout.pick(auto(), px(width)), max_width: vw(86), ..column(layout.pick(5, 2)) }
    });
    let contents = children![(heading_node, heading), (responsive(|layout| column(layout.pick(5, 2))), choices)];
    let page = responsive(|layout| {
        let page = Node { flex_grow: 1.0, padding: UiRect::axes(percent(7), gap(2)), ..default() };
        match layout.shape {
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
                align_items: layout.pick(AlignItems::Start, AlignItems::Center),
                row_gap: gap(layout.pick(5, 3)),
                ..page
            },
        }
    });
    // On a phone the text covers the moon and the castle, so the picture is darkened.
    let dark_layer = (only_if(ScreenLayout::is_compact, full_size()), BackgroundColor(INK.with_alpha(0.7)));
    let front = (fill_remaining(), scrolling(column(0), children![(page, contents)]));
    commands.spawn((screen_root(Screen::Title), children![backdrop(Art::Dusk), dark_layer, front]));
}
