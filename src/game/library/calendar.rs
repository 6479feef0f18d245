//! A month of daily puzzles with their stars. Any day up to today can be played.

use bevy::{platform::collections::HashSet, prelude::*, ui::Checked, ui_widgets::ValueChange};
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    design::{Mode, Recipe, generate},
    game::{
        flow::{GameSystems, Menu, OpenMenu, PlayLevel},
        input::{AddShortcuts, Chord, named, triggers},
        platform::{Calendar, date_number, forget, start_job},
        saves::Saver,
        ui::{
            BODY, DescribeScreen, EDGE, GOLD, HEADING, MUTED, RAISED, SMALL, TARGET, TEXT, Widgets, column, each, form,
            gap, key_button, label, menu_page, pressable, radios, responsive, spread, star_row, text,
        },
    },
    level::Puzzle,
    store::{LevelRef, PlayerProgress},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcuts([(OpenMenu(Menu::Calendar), Chord::Char('d'))]);
    app.add_shortcuts([(MonthAction::EarlierMonth, Chord::Char(',')), (MonthAction::LaterMonth, Chord::Char('.'))]);
    app.add_observer(change_month).add_observer(choose).add_observer(play);
    app.add_systems(OnEnter(Menu::Calendar), spawn).add_systems(OnExit(Menu::Calendar), forget::<MonthsPuzzles>);
    let is_new_month = resource_exists_and_changed::<Sheet>.or_eager(resource_changed::<Calendar>);
    let systems = (note_puzzles, find_puzzles.run_if(is_new_month)).chain().run_if(in_state(Menu::Calendar));
    app.add_systems(Update, systems.in_set(GameSystems::React)).describe(in_state(Menu::Calendar), show_month);
}

#[derive(Event, Clone, Copy, Debug)]
enum MonthAction {
    EarlierMonth,
    LaterMonth,
}

/// What the calendar is open at.
#[derive(Resource, Clone, Copy, PartialEq, Eq, Hash)]
struct Sheet {
    mode: Mode,
    /// Its first day.
    month: NaiveDate,
}

impl Sheet {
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

/// Those of days with no record noted. They may have been played from a link, or in a release without a calendar.
#[derive(Resource)]
struct MonthsPuzzles(Sheet, Vec<(u32, Puzzle)>);

#[derive(Resource, Default)]
struct Searched(HashSet<Sheet>);

fn spawn(mut commands: Commands, calendar: Res<Calendar>, earlier: Option<Res<Sheet>>) {
    let this_month = Sheet { mode: Mode::Castle, month: calendar.today().with_day(1).unwrap_or_default() };
    commands.insert_resource(earlier.map_or(this_month, |sheet| *sheet));
    commands.insert_resource(Searched::default());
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
        radios(say!("daily-puzzles"), Mode::ALL.map(|mode| (ModeRadio(mode), mode.phrase()))),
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

fn change_month(action: On<MonthAction>, mut sheet: ResMut<Sheet>) {
    sheet.month = match *action {
        MonthAction::EarlierMonth => sheet.month - Months::new(1),
        MonthAction::LaterMonth => sheet.month + Months::new(1),
    };
}

fn choose(change: On<ValueChange<bool>>, radios: Query<&ModeRadio>, mut sheet: If<ResMut<Sheet>>) {
    if let Ok(&ModeRadio(mode)) = radios.get(change.source) {
        sheet.mode = mode;
    }
}

fn play(request: On<PlayDay>, mut commands: Commands, sheet: Res<Sheet>) {
    commands.set_state(Menu::None);
    commands.trigger(PlayLevel(LevelRef::Daily(sheet.mode, date_number(request.0))));
}

fn find_puzzles(
    mut commands: Commands,
    (sheet, searched): (Res<Sheet>, Res<Searched>),
    (progress, calendar): (Res<PlayerProgress>, Res<Calendar>),
) {
    if searched.0.contains(&*sheet) {
        return;
    }
    let sheet = *sheet;
    let days = sheet.days().filter(|&day| day <= calendar.today()).map(date_number);
    let unknown: Vec<u32> = days.filter(|&date| progress.daily(date, sheet.mode).is_none()).collect();
    start_job(&mut commands, |_| async move {
        let mut puzzles = Vec::new();
        for date in unknown {
            puzzles.push((date, generate(Recipe::daily(sheet.mode, date)).await.puzzle));
        }
        MonthsPuzzles(sheet, puzzles)
    });
}

fn note_puzzles(
    mut commands: Commands,
    found: If<Res<MonthsPuzzles>>,
    (mut searched, mut saver): (ResMut<Searched>, Saver<PlayerProgress>),
) {
    let (sheet, puzzles) = (found.0.0, found.1.clone());
    commands.remove_resource::<MonthsPuzzles>();
    searched.0.insert(sheet);
    saver.update(move |progress| {
        for (date, puzzle) in &puzzles {
            progress.note_daily(*date, sheet.mode, puzzle);
        }
    });
}

fn show_month(mut widgets: Widgets, (sheet, progress, calendar): (Res<Sheet>, Res<PlayerProgress>, Res<Calendar>)) {
    let (month, year) = (u64::from(sheet.month.month()), sheet.month.year().to_string());
    widgets.get(CalendarPart::Month).write(say!("month-and-year", month, year));
    widgets.get(CalendarPart::Streak).write(say!("streak", days = calendar.streak(&progress)));
    widgets.get(MonthAction::LaterMonth).enable(sheet.month + Months::new(1) <= calendar.today());
    for mode in Mode::ALL {
        widgets.get(ModeRadio(mode)).mark(Checked, mode == sheet.mode);
    }
    let stars = |day| progress.daily(date_number(day), sheet.mode).map_or(0, |record| record.stars());
    let days = sheet.days().map(|date| Day { date, today: calendar.today(), stars: stars(date) });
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
            height: px(TARGET + 2.0),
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
        let edge = BorderColor::all(if self.date == self.today { GOLD } else { Color::NONE });
        entity.insert((pressable(say!("short-date", month, day), RAISED), triggers(PlayDay(self.date)), edge));
        entity.with_child(label(day, BODY, TEXT)).with_child(star_row(self.stars, 11.0));
    }
}
