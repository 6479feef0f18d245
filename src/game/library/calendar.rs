//! A month of daily puzzles with their stars. Any day up to today can be played.

use bevy::{platform::collections::HashSet, prelude::*, ui::Checked, ui_widgets::ValueChange};
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    design::{Mode, Recipe, date_number, generate},
    game::{
        flow::{GameSystems, Menu, OpenMenu, PlayLevel},
        input::{AddShortcuts, Chord, named, triggers},
        platform::{Calendar, forget, start_job},
        saves::Saver,
        ui::{
            BODY, DescribeScreen, EDGE, GOLD, HEADING, MIN_TOUCH_SIZE, MUTED, RAISED, SMALL, TEXT, Widgets, column,
            each, form, gap, key_button, label, menu_page, pressable, radios, responsive, spread, star_row, text,
        },
    },
    level::Puzzle,
    store::{LevelRef, PlayerProgress},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([(OpenMenu(Menu::Calendar), Chord::Char('d'))]);
    app.add_shortcuts([(MonthAction::EarlierMonth, Chord::Char(',')), (MonthAction::LaterMonth, Chord::Char('.'))]);
    app.add_observer(change_month).add_observer(choose_mode).add_observer(play_day);
    app.add_systems(OnEnter(Menu::Calendar), spawn).add_systems(OnExit(Menu::Calendar), forget::<GeneratedPuzzles>);
    let is_new_month = resource_exists_and_changed::<CalendarPage>.or_eager(resource_changed::<Calendar>);
    let systems =
        (link_days_to_records, generate_unknown_puzzles.run_if(is_new_month)).chain().run_if(in_state(Menu::Calendar));
    app.add_systems(Update, systems.in_set(GameSystems::React)).describe(in_state(Menu::Calendar), show_month);
}

#[derive(Event, Clone, Copy, Debug)]
enum MonthAction {
    EarlierMonth,
    LaterMonth,
}

/// The mode and the month that the calendar shows.
#[derive(Resource, Clone, Copy, PartialEq, Eq, Hash)]
struct CalendarPage {
    mode: Mode,
    /// The first day of the month.
    month: NaiveDate,
}

impl CalendarPage {
    fn days(self) -> impl Iterator<Item = NaiveDate> {
        self.month.iter_days().take(self.month.num_days_in_month().into())
    }
}

#[derive(Component, Clone, Copy, Debug)]
struct ModeRadio(Mode);

#[derive(Debug)]
enum CalendarPart {
    Month,
    Days,
    Streak,
}

#[derive(Event, Clone)]
struct PlayDay(NaiveDate);

/// The puzzles of the days that are not linked to a record in the progress. The player may have played these puzzles
/// from a link, or in a release that had no calendar.
#[derive(Resource)]
struct GeneratedPuzzles(CalendarPage, Vec<(u32, Puzzle)>);

/// The pages whose puzzles have been generated since the calendar was opened.
#[derive(Resource, Default)]
struct CheckedPages(HashSet<CalendarPage>);

fn spawn(mut commands: Commands, calendar: Res<Calendar>, previous: Option<Res<CalendarPage>>) {
    let this_month = CalendarPage { mode: Mode::Castle, month: calendar.today().with_day(1).unwrap_or_default() };
    commands.insert_resource(previous.map_or(this_month, |page| *page));
    commands.insert_resource(CheckedPages::default());
    let week = Node { display: Display::Grid, grid_template_columns: RepeatedGridTrack::flex(7, 1.0), ..default() };
    let weekdays = (1..=7_u8).map(|day| {
        (label(say!("weekday", day), SMALL, MUTED), Node { justify_self: JustifySelf::Center, ..default() })
    });
    let stepper = children![
        key_button(MonthAction::EarlierMonth, say!("earlier-month"), "‹"),
        (named(CalendarPart::Month), label("", HEADING, TEXT)),
        key_button(MonthAction::LaterMonth, say!("later-month"), "›"),
    ];
    let contents = children![
        radios(say!("daily-puzzles"), Mode::DAILY.map(|mode| (ModeRadio(mode), mode.phrase()))),
        (spread(), stepper),
        (
            column(1),
            children![(week.clone(), each(weekdays)), (named(CalendarPart::Days), responsive(move |_| week.clone()))]
        ),
        (named(CalendarPart::Streak), label("", BODY, GOLD)),
        text(say!("about-streak"), SMALL, MUTED),
    ];
    commands.spawn(menu_page(Menu::Calendar, say!("calendar"), children![(form(4), contents)]));
}

fn change_month(action: On<MonthAction>, mut page: ResMut<CalendarPage>) {
    page.month = match *action {
        MonthAction::EarlierMonth => page.month - Months::new(1),
        MonthAction::LaterMonth => page.month + Months::new(1),
    };
}

fn choose_mode(change: On<ValueChange<bool>>, radios: Query<&ModeRadio>, mut page: If<ResMut<CalendarPage>>) {
    if let Ok(&ModeRadio(mode)) = radios.get(change.source) {
        page.mode = mode;
    }
}

fn play_day(request: On<PlayDay>, mut commands: Commands, page: Res<CalendarPage>) {
    commands.set_state(Menu::None);
    commands.trigger(PlayLevel(LevelRef::Daily(page.mode, date_number(request.0))));
}

fn generate_unknown_puzzles(
    mut commands: Commands,
    (page, checked): (Res<CalendarPage>, Res<CheckedPages>),
    (progress, calendar): (Res<PlayerProgress>, Res<Calendar>),
) {
    if checked.0.contains(&*page) {
        return;
    }
    let page = *page;
    let days = page.days().filter(|&day| day <= calendar.today()).map(date_number);
    let unknown: Vec<u32> = days.filter(|&date| progress.daily(date, page.mode).is_none()).collect();
    start_job(&mut commands, |_| async move {
        let mut puzzles = Vec::new();
        for date in unknown {
            puzzles.push((date, generate(Recipe::daily(page.mode, date)).await.puzzle));
        }
        GeneratedPuzzles(page, puzzles)
    });
}

fn link_days_to_records(
    mut commands: Commands,
    found: If<Res<GeneratedPuzzles>>,
    (mut checked, mut saver): (ResMut<CheckedPages>, Saver<PlayerProgress>),
) {
    let (page, puzzles) = (found.0.0, found.1.clone());
    commands.remove_resource::<GeneratedPuzzles>();
    checked.0.insert(page);
    saver.update(move |progress| {
        for (date, puzzle) in &puzzles {
            progress.note_daily(*date, page.mode, puzzle);
        }
    });
}

fn show_month(
    mut widgets: Widgets,
    (page, progress, calendar): (Res<CalendarPage>, Res<PlayerProgress>, Res<Calendar>),
) {
    let (month, year) = (u64::from(page.month.month()), page.month.year().to_string());
    widgets.get(CalendarPart::Month).write(say!("month-and-year", month, year));
    widgets.get(CalendarPart::Streak).write(say!("streak", days = calendar.streak(&progress)));
    widgets.get(MonthAction::LaterMonth).enable(page.month + Months::new(1) <= calendar.today());
    for mode in Mode::DAILY {
        widgets.get(ModeRadio(mode)).set_marker(Checked, mode == page.mode);
    }
    let stars = |day| progress.daily(date_number(day), page.mode).map_or(0, |record| record.stars());
    let days = page.days().map(|date| Day { date, today: calendar.today(), stars: stars(date) });
    widgets.get(CalendarPart::Days).list_with(days, Day::build);
}

#[derive(PartialEq)]
struct Day {
    date: NaiveDate,
    today: NaiveDate,
    stars: usize,
}

impl Day {
    fn build(&self, entity: &mut EntityWorldMut) {
        let (month, day) = (u64::from(self.date.month()), u64::from(self.date.day()));
        entity.insert(Node {
            grid_column: GridPlacement::start(self.date.weekday().number_from_monday() as i16),
            height: px(MIN_TOUCH_SIZE + 2.0),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border: px(2).all(),
            border_radius: BorderRadius::all(gap(1)),
            ..column(0)
        });
        if self.date > self.today {
            entity.with_child(label(day, BODY, EDGE));
            return;
        }
        let border = BorderColor::all(if self.date == self.today { GOLD } else { Color::NONE });
        entity.insert((pressable(say!("short-date", month, day), RAISED), triggers(PlayDay(self.date)), border));
        entity.with_child(label(day, BODY, TEXT)).with_child(star_row(self.stars, 11.0));
    }
}
