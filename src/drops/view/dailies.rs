//! The calendar of daily puzzles, and the streak.

use jiff::{
    ToSpan,
    civil::{Date, date},
};

use super::{
    pending_puzzle::GeneratePuzzle,
    prelude::*,
    stars::{clicks_and_time, paint_stars},
};
use crate::{drops::solved::Solved, store::today};

const FIRST_MONTH: Date = date(2026, 1, 1);
const WIDEST: f32 = 760.0;
const BAR: f32 = 48.0;
const FIGURES: f32 = 66.0;
const WEEKDAYS: f32 = 16.0;
const DAY_HEIGHT: egui::Rangef = egui::Rangef { min: 52.0, max: 76.0 };
const DAY_GAP: f32 = 3.0;

/// The first of the month on show.
#[derive(Resource)]
struct Month(Date);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Dailies), |mut commands: Commands| {
        commands.insert_resource(Month(today().first_of_month()))
    })
    .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Dailies)));
}

fn show(mut commands: Commands, gui: Gui, solved: Res<Solved>, mut month: ResMut<Month>) {
    let ((mut page, body), today, words) = (gui.page("dailies-title"), today(), &gui.words);
    let (body, footer) = split_bottom(narrowed(body, WIDEST), 36.0);
    let (before, days) = (month.0.weekday().to_monday_zero_offset() as usize, month.0.days_in_month() as usize);
    let weeks = (before + days).div_ceil(7);
    let height = |day: f32| FIGURES + BAR + WEEKDAYS + 3.0 * GAP + weeks as f32 * (day + DAY_GAP);
    let mut pointed = None;
    scrolled(&mut page, body, height(DAY_HEIGHT.min), |ui, room| {
        let (figures, room) =
            split_top(room.with_max_y(room.bottom().min(room.top() + height(DAY_HEIGHT.max))), FIGURES);
        let counts = [
            ("dailies-streak", solved.streak(today)),
            ("dailies-longest", solved.longest_streak()),
            ("dailies-solved", solved.days_solved()),
        ];
        for (slot, (message, count)) in parts_of::<3>(figures, 6.0).into_iter().zip(counts) {
            card(ui.painter(), slot);
            figure(ui.painter(), slot.shrink(1.5), words.get(message), count);
        }
        let (bar, room) = split_top(room, BAR);
        turn_months(&gui, ui, bar, &mut month.0, today);
        let (names, grid) = split_top(room, WEEKDAYS);
        for (weekday, slot) in (1..).zip(slots_across(names, 7, DAY_GAP)) {
            label_centre(ui.painter(), slot.center(), say!(words, "weekday", day = weekday), 14.0, theme::MUTED);
        }
        let first = month.0;
        let slots = table_slots(grid, weeks, 7, DAY_GAP).into_iter().skip(before);
        for (date, slot) in first.series(1.day()).take_while(|date| date.month() == first.month()).zip(slots) {
            let response = day(&gui, ui, slot, date, today, &solved);
            pointed = pointed.or(response.has_focus().then_some(date));
            if response.clicked() {
                commands.queue(GeneratePuzzle(Origin::Daily(date), Recipe::daily(date)));
            }
        }
    });
    let note = pointed.map_or(words.get("dailies-note"), |date| {
        let Recipe { rules, par, .. } = Recipe::daily(date);
        let puzzle =
            say!(words, "puzzle-daily-detail", date = date.to_string(), rules = words.of("rules", rules), par = par);
        let result = Some(clicks_and_time(words, solved.day(date))).filter(|result| !result.is_empty());
        format!("{puzzle}\n{}", result.unwrap_or_else(|| words.get("dailies-note")))
    });
    paragraph(page.painter(), footer, Align2::CENTER_CENTER, note, 14.0, theme::MUTED);
    if gui.back_button(&page) {
        commands.set_state(Screen::Puzzles);
    }
}

fn turn_months(gui: &Gui, ui: &Ui, bar: Rect, month: &mut Date, today: Date) {
    let name = say!(gui.words, "month", month = month.month(), year = month.year().to_string());
    let number = |date: Date| 12 * i32::from(date.year()) + i32::from(date.month());
    let months = number(FIRST_MONTH.min(today))..=number(today);
    let chosen = bare_stepper(ui, narrowed(bar, 360.0), "month", name, number(*month), months);
    *month += (chosen - number(*month)).months();
}

/// One that keeps up the streak is lit.
fn day(gui: &Gui, ui: &Ui, slot: Rect, date: Date, today: Date, solved: &Solved) -> egui::Response {
    let (result, is_open) = (solved.day(date), date <= today);
    let button = Button::new(("day", date.day()), "").accent(theme::AMBER).lit(result.is_on_time());
    let response = button.first(date == today).enabled(is_open).at(ui, slot);
    let (size, star) = if gui.is_narrow() { (17.0, 13.0) } else { (20.0, 18.0) };
    let ink = if date == today {
        theme::WATER
    } else if is_open {
        theme::CREAM
    } else {
        theme::FADED
    };
    label_centre(
        ui.painter(),
        slot.center() - vec2(0.0, if is_open { star / 2.0 } else { 0.0 }),
        date.day(),
        size,
        ink,
    );
    if is_open {
        paint_stars(ui.painter(), slot.center() + vec2(0.0, size * 0.7), star, result.stars(Recipe::daily(date).par));
    }
    response
}
