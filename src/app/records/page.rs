//! The page of records: Bomber's wins, the campaign's stages, and Ten Drops.

use crate::{
    app::title::Way,
    bomber::{
        ai::bots::Level,
        play::{BomberRecords, Progress, STAGES},
    },
    drops::{
        play::VersusRecords,
        puzzles::{LEVELS, MOST_STARS},
        solve::Opponent,
        solved::Solved,
        view::Bests,
    },
    play::WinCount,
    shell::prelude::*,
};

const LINE: f32 = 34.0;
const CARD_HEIGHT: f32 = 540.0;
const NOTHING: &str = "–";

pub(super) fn show(
    mut commands: Commands,
    gui: Gui,
    bomber: Res<BomberRecords>,
    progress: Res<Progress>,
    versus: Res<VersusRecords>,
    solved: Res<Solved>,
    bests: Res<Bests>,
) {
    let (mut page, body) = gui.page("title-records");
    let columns = if gui.is_upright() { 1 } else { 3 };
    let height = height_of_rows(3 / columns, CARD_HEIGHT);
    scrolled(&mut page, body, height, |ui, room| {
        let cards = grid_slots(Rect::from_center_size(room.center(), vec2(room.width(), height)), 3, columns);
        scroll_by_keys(&gui, ui);
        battles(&gui, &mut column(ui, cards[0]), &bomber);
        campaign(&gui, &mut column(ui, cards[1]), &bomber, &progress);
        drops(&gui, &mut column(ui, cards[2]), &bests, &solved, &versus);
    });
    if gui.back_button(&page) {
        commands.set_state(Screen::Title);
    }
}

fn heading(gui: &Gui, ui: &mut Ui, way: Way, colour: Color32) {
    let [line] = row_of(ui, 40.0);
    icon(ui.painter(), way.picture(), line.left_center() + vec2(18.0, 0.0), 36.0);
    label_left(ui.painter(), line.left_center() + vec2(44.0, 0.0), gui.words.get(way.message()), 22.0, colour);
}

fn line(ui: &mut Ui, caption: String, value: Option<String>) {
    let [line] = row_of(ui, LINE);
    let colour = if value.is_some() { theme::CREAM } else { theme::FADED };
    let value = label_right(ui.painter(), line.right_center(), value.as_deref().unwrap_or(NOTHING), 17.0, colour);
    paragraph(ui.painter(), line.with_max_x(value.left() - 6.0), Align2::LEFT_CENTER, caption, 16.0, theme::MUTED);
}

fn wins(gui: &Gui, count: WinCount) -> Option<String> {
    (count.played > 0).then(|| say!(gui.words, "records-wins", won = count.won, played = count.played))
}

fn battles(gui: &Gui, ui: &mut Ui, records: &BomberRecords) {
    heading(gui, ui, Way::Battle, theme::FIRE);
    text(ui, gui.words.get("records-battles"), 15.0, theme::MUTED);
    for &level in Level::OPPONENTS {
        let (count, [block]) = (records.against(level), row_of(ui, 78.0));
        let (painter, inside) = (ui.painter(), block.shrink2(vec2(14.0, 9.0)));
        painter.rect_filled(block, 10.0, theme::NIGHT);
        let trophy = Color32::WHITE.gamma_multiply(if count.won > 0 { 1.0 } else { 0.2 });
        Picture::named("bomber/icons/trophy").paint(painter, Rect::from_min_size(inside.min, vec2(46.0, 46.0)), trophy);
        label_left(painter, inside.min + vec2(56.0, 10.0), gui.words.of("level", level), 19.0, theme::CREAM);
        label_left(
            painter,
            inside.min + vec2(56.0, 34.0),
            wins(gui, count).unwrap_or_else(|| gui.words.get("records-none")),
            15.0,
            theme::MUTED,
        );
        let bar = inside.with_min_y(inside.bottom() - 10.0);
        painter.rect_filled(bar.expand(1.5), 7.0, theme::RAISED);
        meter(painter, bar, count.won as f32 / count.played.max(1) as f32, theme::AMBER);
    }
}

fn campaign(gui: &Gui, ui: &mut Ui, records: &BomberRecords, progress: &Progress) {
    heading(gui, ui, Way::Campaign, theme::FIRE);
    ui.spacing_mut().item_spacing.y = 1.0;
    line(ui, gui.words.get("records-run"), (progress.best_score > 0).then(|| progress.best_score.to_string()));
    for (index, stage) in STAGES.iter().enumerate() {
        let (score, time) =
            (progress.best(index).map(|score| score.to_string()), records.quickest(index).map(|time| time.to_string()));
        let best: Vec<String> = score.into_iter().chain(time).collect();
        line(
            ui,
            format!("{}  {}", stage.key, gui.words.of("arena-name", stage.key)),
            (!best.is_empty()).then(|| best.join(" · ")),
        );
    }
}

fn drops(gui: &Gui, ui: &mut Ui, bests: &Bests, solved: &Solved, versus: &VersusRecords) {
    let words = &gui.words;
    heading(gui, ui, Way::Classic, theme::WATER);
    ui.spacing_mut().item_spacing.y = 4.0;
    let some = |count: u32| (count > 0).then(|| count.to_string());
    line(ui, words.get("records-score"), some(bests.score));
    line(ui, words.get("records-level"), some(bests.level));
    ui.add_space(16.0);
    heading(gui, ui, Way::Puzzles, theme::WATER);
    let levels = LEVELS.iter().filter(|level| solved.level(level).is_solved()).count();
    line(ui, words.get("records-levels"), Some(format!("{levels} / {}", LEVELS.len())));
    line(ui, words.get("records-stars"), Some(format!("{} / {}", solved.stars(), MOST_STARS * LEVELS.len() as u32)));
    line(ui, words.get("records-days"), some(solved.days_solved() as u32));
    line(ui, words.get("dailies-longest"), some(solved.longest_streak() as u32));
    ui.add_space(16.0);
    heading(gui, ui, Way::Versus, theme::WATER);
    for &opponent in Opponent::VARIANTS {
        line(ui, words.of("opponent", opponent), wins(gui, versus.against(opponent)));
    }
}
