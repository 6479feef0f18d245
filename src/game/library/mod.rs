//! The library screen: a list of tabs at the side, and a page of cards.

mod calendar;
mod cards;
mod endless;
mod keeping;
mod library_change;
mod listing;
mod manage;
mod my_levels;
mod naming;
mod page;
mod ratings;
mod received;
mod scroll;
mod tabs;
mod thumbnail;
mod toolbar;
mod trash;

use bevy::prelude::*;

use crate::{
    game::{
        assets::Campaign,
        flow::{Continue, Screen, ShownPack, ShownTab},
        input::{AddShortcuts, BackAction, Chord, named},
        ui::{
            DescribeScreen, INK, MUTED, OverflowArea, Primary, SMALL, ScreenLayout, Shape, Widgets, bar, button,
            column, display_if, drawer_button, fill_remaining, gap, headline, label, only_if, overflow_menu, panel,
            responsive, screen_root, scrolling, wrapping_row,
        },
    },
    store::{PlayerProgress, Tab},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tabs::plugin, page::plugin, endless::plugin, cards::plugin, scroll::plugin));
    app.add_plugins((listing::plugin, my_levels::plugin, toolbar::plugin, ratings::plugin));
    app.add_plugins((
        keeping::plugin,
        library_change::plugin,
        manage::plugin,
        naming::plugin,
        calendar::plugin,
        trash::plugin,
        received::plugin,
    ));
    app.add_systems(OnEnter(Screen::Library), spawn);
    app.describe(in_state(Screen::Library), show_header).add_shortcuts([(Continue, Chord::Char('c'))]);
}

#[derive(Debug)]
enum LibraryPart {
    Stars,
    Tabs,
    Page,
}

/// On the node that holds the cards.
#[derive(Component)]
struct CardList;

fn spawn(mut commands: Commands) {
    let header = children![
        button(BackAction::Back, say!("back")),
        headline(say!("levels"), (named(LibraryPart::Stars), label("", SMALL, MUTED))),
        (button(Continue, say!("continue")), Primary),
    ];
    let cards = responsive(|layout| Node {
        padding: gap(layout.pick(4, 2)).all(),
        align_items: AlignItems::Stretch,
        align_content: AlignContent::Start,
        ..wrapping_row(layout.pick(3, 2))
    });
    let cards = (fill_remaining(), scrolling(column(0), children![(named(LibraryPart::Page), CardList, cards)]));
    let page = responsive(|layout| Node {
        display: display_if(!has_tabs_in_place_of_page(layout)),
        flex_direction: FlexDirection::Column,
        ..fill_remaining()
    });
    let tabs = responsive(|layout| Node {
        display: display_if(layout.shape != Shape::Upright || has_tabs_in_place_of_page(layout)),
        width: if layout.shape == Shape::Upright { percent(100) } else { px(layout.pick(292, 276)) },
        flex_shrink: 0.0,
        ..column(0)
    });
    let body = children![
        (tabs, panel(children![tabs::tab_list()], Node::default())),
        (page, children![toolbar::toolbar(), cards])
    ];
    let tab_button =
        only_if(|layout| layout.shape == Shape::Upright, Node { padding: UiRect::axes(gap(2), gap(1)), ..column(0) });
    let tab_button = (tab_button, children![drawer_button("".into())]);
    let parts = children![(responsive(bar), header), tab_button, (fill_remaining(), body), overflow_menu()];
    commands.spawn((screen_root(Screen::Library), BackgroundColor(INK), parts));
}

fn has_tabs_in_place_of_page(layout: ScreenLayout) -> bool {
    layout.shape == Shape::Upright && layout.open_overflow == Some(OverflowArea::Drawer)
}

fn show_header(
    mut widgets: Widgets,
    (campaign, progress): (Res<Campaign>, Res<PlayerProgress>),
    (tab, pack): (Res<ShownTab>, Res<ShownPack>),
) {
    let (stars, all) = campaign.stars(&progress, None);
    widgets.get(LibraryPart::Stars).write(say!("star-total", stars, all));
    // A pack has its own Continue button.
    let shows_pack = tab.0 == Tab::Own && pack.0.is_some();
    widgets.get(Continue).show(!shows_pack && campaign.can_continue(&progress));
}
