//! The morning after the last battle.

use bevy::prelude::*;

use super::{Campaign, Screen, select::show_tab};
use crate::{
    english::count,
    game::{saves::Saved, sound::Sound, theme::*},
    level::Archer,
    store::{Achievements, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ending), spawn);
}

fn spawn(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Saved<Achievements>>) {
    let (stars, all_stars) = campaign.stars(&achievements, |_, _| true);
    let solutions = || campaign.levels.iter().filter_map(|(_, level)| achievements.of(&level.puzzle).solution());
    let marks = HONOURS.map(|Honour { art, color, words, is_earned_by }| {
        (
            art,
            color,
            format!("{words}: {}", count(solutions().filter(|solution| is_earned_by(solution)).count(), "level")),
        )
    });
    let tally = std::iter::once((Art::Star, GOLD, format!("{stars} of {all_stars} stars"))).chain(marks);
    let story = if stars == all_stars {
        "The horde is gone, and no captain could have stopped one monster more. Your archers unstring their bows and go down to breakfast."
    } else {
        "The horde is gone, and the wall still stands. Over breakfast your archers argue about the battles that could have gone better."
    };
    commands.trigger(Sound::Victory);
    commands.spawn(screen_root(Screen::Ending)).with_children(|ui| {
        ui.spawn(backdrop(Art::Dawn));
        let page = Node {
            width: px(410),
            margin: UiRect::new(percent(5), auto(), auto(), auto()),
            padding: gap(6).all(),
            row_gap: gap(3),
            ..card()
        };
        ui.spawn((page, BackgroundColor(INK.with_alpha(0.96)), BorderColor::all(GOLD))).with_children(|ui| {
            ui.spawn(label("Dawn", TITLE, GOLD));
            ui.spawn(text(story, BODY, TEXT));
            let archers = (1..=5).map(|range| icon(Art::archer(Archer::with_range(range), false), 68.0, Color::WHITE));
            ui.spawn((row(0), Children::spawn(SpawnIter(archers))));
            for (art, color, words) in tally {
                ui.spawn((row(2), children![icon(art, 22.0, color), label(words, BODY, TEXT)]));
            }
            ui.spawn(text("Thank you for playing.", SMALL, MUTED));
            button("Daily and endless levels", Action::with(show_tab, Tab::Endless))
                .key(Chord::Char('l'))
                .lit(true)
                .focused()
                .spawn(ui);
            button("Title", Action::go(Screen::Title)).key(Chord::Escape).spawn(ui);
        });
    });
}
