//! Level select: tabs down the side, and a page of cards.

mod cards;
mod endless;
mod pages;
mod place;

use bevy::{prelude::*, window::WindowFocused};

pub use self::place::ShownTab;
use super::{Campaign, Screen};
use crate::{
    game::{
        GameSystems, play,
        saves::{Saved, SavedDrafts},
        theme::*,
    },
    level::Kind,
    store::{Achievements, Tab},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((endless::plugin, place::plugin)).add_systems(OnEnter(Screen::Select), spawn);
    let shows = |tab| resource_equals(ShownTab(tab));
    let is_stale = screen_is_new
        .or_eager(resource_changed::<ShownTab>)
        .or_eager(resource_changed::<Saved<Achievements>>)
        .or_eager(resource_exists_and_changed::<endless::Dailies>.and_then(shows(Tab::Endless)))
        .or_eager(resource_changed::<SavedDrafts>.or_eager(is_back_in_front).and_then(shows(Tab::Own)));
    let fills = (fill_tabs, pages::fill).run_if(in_state(Screen::Select).and_then(is_stale));
    app.add_systems(Update, fills.in_set(GameSystems::Describe));
}

/// Another copy of the game may have changed the drafts meanwhile.
fn is_back_in_front(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().last().is_some_and(|change| change.focused)
}

pub fn show_tab(In(tab): In<Tab>, mut shown: ResMut<ShownTab>, mut screen: ResMut<NextState<Screen>>) {
    shown.0 = tab;
    screen.as_mut().set_if_neq(Screen::Select);
}

fn spawn(mut commands: Commands, campaign: Res<Campaign>, achievements: Res<Saved<Achievements>>) {
    commands.spawn((screen_root(Screen::Select), BackgroundColor(INK))).with_children(|ui| {
        ui.spawn(bar()).with_children(|ui| {
            button("Back", Action::go(Screen::Title)).key(Chord::Escape).spawn(ui);
            let (stars, all_stars) = campaign.stars(&achievements, |_, _| true);
            headline(ui, "Levels".into(), format!("★ {stars} of {all_stars}"));
            if play::can_continue(&campaign, &achievements) {
                button("Continue", Action::run(play::continue_playing)).key(Chord::Char('c')).lit(true).spawn(ui);
            }
        });
        ui.spawn(remainder()).with_children(|ui| {
            panel(ui, 280.0, |ui| _ = ui.spawn((Region::Tools, column(2))));
            let page = Node { padding: gap(4).all(), ..column(3) };
            scrolling(ui, remainder(), page, |inside| _ = inside.insert(Region::Main));
        });
    });
}

fn fill_tabs(
    mut panels: Panels,
    shown: Res<ShownTab>,
    campaign: Res<Campaign>,
    achievements: Res<Saved<Achievements>>,
) {
    let chapters = campaign.chapters.iter().enumerate().map(|(index, title)| {
        (
            Tab::Chapter(index),
            title.clone(),
            Look::of_chapter(index).scenery[0],
            Some(campaign.stars(&achievements, |chapter, _| chapter == index)),
        )
    });
    let others = [
        (
            Tab::Mutalisk,
            "Mutalisk".into(),
            Art::Mutalisk,
            Some(campaign.stars(&achievements, |_, level| level.puzzle.kind() == Kind::Mutalisk)),
        ),
        (Tab::Endless, "Daily and endless".into(), Art::Imp, None),
        (Tab::Own, "My levels".into(), Art::Icon, None),
    ];
    panels.fill(Region::Tools, |ui| {
        for (tab, title, art, stars) in chapters.chain(others) {
            let is_shown = tab == shown.0;
            let node = Node {
                height: gap(11),
                padding: gap(2).horizontal(),
                margin: gap(if tab == Tab::Mutalisk { 3 } else { 0 }).top(),
                border: px(4).left(),
                border_radius: BorderRadius::all(gap(1)),
                ..row(2)
            };
            let fill = if is_shown { RAISED } else { PANEL };
            let mut button = ui.spawn((pressable(title.clone(), Action::with(show_tab, tab), fill), node));
            button.insert(BorderColor::all(if is_shown { GOLD } else { Color::NONE }));
            button.with_children(|ui| {
                ui.spawn(icon(art, 30.0, Color::WHITE));
                ui.spawn(label(title, BODY, if is_shown { GOLD } else { TEXT }));
                ui.spawn(spacer());
                match stars {
                    Some((earned, all)) if earned == all => _ = ui.spawn(icon(Art::Star, 20.0, GOLD)),
                    Some((earned, all)) => _ = ui.spawn(label(format!("★ {earned}/{all}"), SMALL, MUTED)),
                    None => {}
                }
            });
        }
    });
}
