//! The morning after the last battle.

use bevy::prelude::*;

use crate::{
    game::{
        assets::{Art, Campaign, Sound},
        flow::Screen,
        input::{Action, DefaultFocus},
        ui::{
            BODY, GOLD, Honour, INK, Lit, MUTED, SMALL, TEXT, TITLE, backdrop, button, card, column, each, gap, icon,
            label, row, screen_root, text,
        },
    },
    level::Archer,
    store::Achievements,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ending), spawn);
}

fn spawn(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Achievements>) {
    let (stars, all) = campaign.stars(&achievements, None);
    let earned: Vec<Honour> =
        campaign.levels.iter().flat_map(|entry| Honour::earned_in(achievements.of(&entry.level.puzzle))).collect();
    let honours = Honour::ALL.map(|honour| {
        let (art, color, _) = honour.look();
        let levels = earned.iter().filter(|&&other| other == honour).count();
        match honour {
            Honour::NoHints => (art, color, say!("ending-no-hints", levels)),
            Honour::FirstTry => (art, color, say!("ending-first-try", levels)),
        }
    });
    let tally = [(Art::Star, GOLD, say!("ending-stars", stars, all))].into_iter().chain(honours);
    let tally = tally.map(|(art, color, words)| (row(2), children![icon(art, 22.0, color), label(words, BODY, TEXT)]));
    let archers = (1..=5).map(|range| icon(Art::archer(Archer::with_range(range), false), 68.0, Color::WHITE));
    let contents = children![
        label(say!("ending-title"), TITLE, GOLD),
        text(
            if campaign.next_up(&achievements).is_none() { say!("ending-perfect") } else { say!("ending-story") },
            BODY,
            TEXT
        ),
        (row(0), each(archers)),
        (column(3), each(tally)),
        text(say!("thank-you"), SMALL, MUTED),
        (button(Action::Levels, say!("daily-and-endless-levels")), Lit, DefaultFocus),
        button(Action::Back, say!("to-the-title")),
    ];
    let margin = UiRect::new(percent(5), auto(), auto(), auto());
    let page = Node { width: px(410), margin, padding: gap(6).all(), row_gap: gap(3), ..card() };
    let page = (page, BackgroundColor(INK.with_alpha(0.96)), BorderColor::all(GOLD), contents);
    commands.spawn((screen_root(Screen::Ending), children![backdrop(Art::Dawn), page]));
    commands.trigger(Sound::Victory);
}
