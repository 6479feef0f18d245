//! The tabs, which are a Bevy list box. The shown tab is saved, and is shown again when the game next starts.

use bevy::{
    prelude::*,
    ui::Selected,
    ui_widgets::{ListBox, ListItem, ValueChange, observe},
};

use super::LibraryPart;
use crate::{
    game::{
        assets::{Art, Campaign},
        board::Landscape,
        flow::{Ready, Screen, ShowLibrary, ShownTab},
        input::{ArrowAsTab, Direction, named},
        saves::Saver,
        ui::{
            BODY, DescribeScreen, Fill, GOLD, MUTED, OverflowAction, PANEL, RAISED, Reveal, SMALL, ScreenLayout, TEXT,
            Widgets, column, focusable, gap, icon, label, responsive, row, spacer,
        },
    },
    store::{PlayerProgress, Tab},
    words::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restore_tab).add_observer(save_tab).add_observer(click_shown_tab);
    app.describe(in_state(Screen::Library), show_tabs).add_systems(Update, scroll_to_shown_tab);
}

#[derive(Component)]
struct TabRow(Tab);

#[derive(Debug, PartialEq)]
enum TabPart {
    Row(Tab),
    Title(Tab),
    Stars(Tab),
}

pub(super) fn tab_list() -> impl Bundle {
    (
        named(LibraryPart::Tabs),
        ListBox,
        say!("levels"),
        focusable(),
        ArrowAsTab(Direction::Right),
        column(0),
        observe(choose_tab),
    )
}

fn choose_tab(choice: On<ValueChange<Entity>>, mut commands: Commands, rows: Query<&TabRow>) {
    if let Ok(&TabRow(tab)) = rows.get(choice.value) {
        commands.trigger(ShowLibrary(tab));
    }
}

/// The list box reports no change for a click on the tab that is already shown. Such a click must still close the list,
/// and leave any open pack.
fn click_shown_tab(
    click: On<PointerClick>,
    mut commands: Commands,
    rows: Query<&TabRow>,
    (mut layout, shown): (ResMut<ScreenLayout>, Res<ShownTab>),
) {
    if let Ok(&TabRow(tab)) = rows.get(click.entity) {
        if tab == shown.0 {
            commands.trigger(ShowLibrary(tab));
        }
        layout.set_if_neq(ScreenLayout { open_overflow: None, ..*layout });
    }
}

fn restore_tab(_: On<Ready>, campaign: Res<Campaign>, progress: Res<PlayerProgress>, mut shown: ResMut<ShownTab>) {
    let next_chapter = Tab::Chapter(campaign.next_castle(&progress).map_or(0, |index| campaign.levels[index].chapter));
    shown.0 = progress.tab.filter(|&saved| all_tabs(&campaign).any(|tab| tab == saved)).unwrap_or(next_chapter);
}

fn save_tab(request: On<ShowLibrary>, mut saver: Saver<PlayerProgress>) {
    let tab = request.0;
    saver.update(move |progress| progress.tab = Some(tab));
}

/// In a small window, not all tabs fit.
fn scroll_to_shown_tab(mut commands: Commands, rows: Query<Entity, (With<TabRow>, Added<Selected>)>) {
    for row in rows {
        commands.entity(row).try_insert(Reveal);
    }
}

fn all_tabs(campaign: &Campaign) -> impl Iterator<Item = Tab> {
    (0..campaign.chapters.len()).map(Tab::Chapter).chain([Tab::Endless, Tab::Own])
}

fn title_of(tab: Tab, campaign: &Campaign) -> Phrase {
    match tab {
        Tab::Chapter(index) => Phrase::name(campaign.chapters.get(index).map_or("", String::as_str)),
        Tab::Endless => say!("daily-and-endless"),
        Tab::Own => say!("my-levels"),
    }
}

fn show_tabs(mut widgets: Widgets, campaign: Res<Campaign>, progress: Res<PlayerProgress>, shown: Res<ShownTab>) {
    list_rows(&mut widgets, &campaign);
    show_stars(&mut widgets, &campaign, &progress);
    highlight_shown_tab(&mut widgets, &campaign, &shown);
}

fn list_rows(widgets: &mut Widgets, campaign: &Campaign) {
    let first_mutalisk_chapter = campaign.castle_chapters();
    let rows = all_tabs(campaign).map(|tab| {
        let art = match tab {
            Tab::Chapter(index) if index >= first_mutalisk_chapter => Art::Mutalisk,
            Tab::Chapter(index) => Landscape::of_chapter(index).scenery[0],
            Tab::Endless => Art::Goblin,
            Tab::Own => Art::Icon,
        };
        (tab, title_of(tab, campaign), art, tab == Tab::Chapter(first_mutalisk_chapter) || tab == Tab::Endless)
    });
    widgets.get(LibraryPart::Tabs).list(rows, |&(tab, ref title, art, starts_a_group): &(Tab, Phrase, Art, bool)| {
        let node = responsive(move |layout| Node {
            height: layout.target(36.0),
            padding: gap(2).horizontal(),
            margin: gap(if starts_a_group { 3 } else { 0 }).top(),
            border: px(4).left(),
            border_radius: BorderRadius::all(gap(1)),
            ..row(2)
        });
        let words = (named(TabPart::Title(tab)), label(title.clone(), BODY, TEXT));
        let contents = children![icon(art, 30.0, Color::WHITE), words, spacer(), (named(TabPart::Stars(tab)), row(0))];
        (TabRow(tab), named(TabPart::Row(tab)), ListItem, title.clone(), Fill(PANEL), node, contents)
    });
}

fn show_stars(widgets: &mut Widgets, campaign: &Campaign, progress: &PlayerProgress) {
    for tab in all_tabs(campaign) {
        let count = Some(campaign.stars(progress, Some(tab))).filter(|&(_, all)| all > 0);
        widgets.get(TabPart::Stars(tab)).list_with(count, |&(stars, all), node| {
            match stars == all {
                true => node.insert(icon(Art::Star, 20.0, GOLD)),
                false => node.insert(label(say!("star-count", stars, all), SMALL, MUTED)),
            };
        });
    }
}

fn highlight_shown_tab(widgets: &mut Widgets, campaign: &Campaign, shown: &ShownTab) {
    widgets.get(OverflowAction::ToggleDrawer).write(say!("chosen-page", page = title_of(shown.0, campaign)));
    for tab in all_tabs(campaign) {
        let (fill, border, text_color) = if tab == shown.0 { (RAISED, GOLD, GOLD) } else { (PANEL, Color::NONE, TEXT) };
        widgets
            .get(TabPart::Row(tab))
            .set_marker(Selected, tab == shown.0)
            .set(Fill(fill))
            .set(BorderColor::all(border));
        widgets.get(TabPart::Title(tab)).set(TextColor(text_color));
    }
}
