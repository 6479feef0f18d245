//! The title screen.

use bevy::{prelude::*, text::LineHeight};

use crate::{
    game::{
        assets::{Art, Campaign},
        flow::Screen,
        input::{Action, DefaultFocus},
        ui::{
            BODY, GOLD, HEADING, HUGE, INK, Lit, TEXT, backdrop, button, column, label, legend, screen_root,
            sized_button,
        },
    },
    store::Achievements,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn);
}

fn spawn(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Achievements>) {
    let (stars, all) = campaign.stars(&achievements, None);
    let (action, words) = match campaign.can_continue(&achievements) {
        true if stars > 0 || campaign.unfinished(&achievements).is_some() => (Action::Continue, say!("continue")),
        true => (Action::Continue, say!("play")),
        false => (Action::Ending, say!("see-the-ending")),
    };
    let others = [
        button(Action::Levels, say!("levels")),
        button(Action::Edit, say!("level-editor")),
        button(Action::Open, say!("open-a-level")),
        button(Action::Rules, say!("how-to-play")),
        button(Action::Settings, say!("settings")),
    ];
    let quit = cfg!(not(target_family = "wasm")).then(|| button(Action::Quit, say!("quit")));
    let first = (sized_button(action, words, HEADING), Lit, DefaultFocus);
    let buttons = Children::spawn((Spawn(first), SpawnIter(others.into_iter().chain(quit))));
    let shadow = TextShadow { offset: Vec2::new(0.0, 4.0), color: INK };
    let total = (stars > 0).then(|| legend(Art::Star, 20.0, GOLD, label(say!("stars-of", stars, all), BODY, TEXT)));
    let contents = Children::spawn((
        Spawn((label(say!("title"), HUGE, GOLD), shadow, LineHeight::RelativeToFont(0.95))),
        Spawn(label(say!("motto"), BODY, TEXT)),
        Spawn((Node { width: px(260), ..column(2) }, buttons)),
        SpawnIter(total.into_iter()),
    ));
    let page = Node { height: percent(100), margin: percent(7).left(), ..column(5) };
    let page = Node { justify_content: JustifyContent::Center, align_items: AlignItems::Start, ..page };
    commands.spawn((screen_root(Screen::Title), children![backdrop(Art::Dusk), (page, contents)]));
}
