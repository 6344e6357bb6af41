//! The screen of puzzles: the levels by chapter, the day's puzzle, endless ones, and a friend's.

use super::{
    pending_puzzle::{GeneratePuzzle, PendingPuzzle},
    prelude::*,
};
use crate::{
    drops::{
        puzzles::{LEVELS_PER_CHAPTER, MOST_STARS, Solved},
        solve::MOST_PAR,
    },
    store::today,
};

const SIDE: f32 = 290.0;
const SIDE_HEIGHT: f32 = 540.0;
const LOWEST_CARD: f32 = 114.0;

#[derive(Resource)]
struct Choices {
    /// The level that starts with the focus.
    level: usize,
    chapter: usize,
    rules: Rules,
    par: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Choices { level: 0, chapter: 0, rules: Rules::Splash, par: 4 })
        .add_systems(OnEnter(Screen::Puzzles), turn_to_chapter)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Puzzles)));
}

fn turn_to_chapter(session: Option<Res<Session>>, solved: Res<Solved>, mut choices: ResMut<Choices>) {
    choices.level = match session.map(|session| session.mode) {
        Some(Mode::Puzzle(Challenge { origin: Origin::Level(index), .. })) => index,
        _ => solved.frontier(),
    };
    choices.chapter = choices.level / LEVELS_PER_CHAPTER;
}

fn show(
    mut commands: Commands,
    gui: Gui,
    solved: Res<Solved>,
    pending: Option<Res<PendingPuzzle>>,
    mut choices: ResMut<Choices>,
    mut seeds: ResMut<Seeds>,
) {
    let (mut page, body) = gui.page("title-puzzles");
    let tally = format!("{} / {}", solved.stars(), MOST_STARS * LEVELS.len() as u32);
    let tally = label_right(
        page.painter(),
        body.right_top() - vec2(0.0, 32.0),
        tally,
        if gui.is_narrow() { 16.0 } else { 20.0 },
        theme::AMBER,
    );
    icon(page.painter(), Picture::named("shell/star"), tally.left_center() - vec2(20.0, 0.0), 30.0);
    let width = body.width() - GAP - if gui.is_upright() { 0.0 } else { SIDE + GAP };
    let (columns, tab_lines) = match width {
        800.0.. => (4, 1),
        530.0.. => (3, 1),
        _ => (2, 2),
    };
    let tabs_height = height_of_rows(tab_lines, 44.0);
    let levels_height = tabs_height + GAP + height_of_rows(LEVELS_PER_CHAPTER / columns, LOWEST_CARD);
    let height = if gui.is_upright() { levels_height + GAP + SIDE_HEIGHT } else { levels_height.max(SIDE_HEIGHT) };
    scrolled(&mut page, body, height, |ui, room| {
        let (levels, side) = if gui.is_upright() { split_bottom(room, SIDE_HEIGHT) } else { split_right(room, SIDE) };
        let (tabs, cards) = split_top(levels, tabs_height);
        chapters(&gui, ui, tabs, tab_lines, &mut choices.chapter);
        for (place, slot) in grid_slots(cards, LEVELS_PER_CHAPTER, columns).into_iter().enumerate() {
            let index = choices.chapter * LEVELS_PER_CHAPTER + place;
            if level_card(&gui, ui, slot, index, &solved, place == choices.level % LEVELS_PER_CHAPTER) {
                commands.queue(NewGame::level(index));
            }
        }
        let mut side = column(ui, side);
        if let Some(order) = daily(&gui, &mut side, &solved).or(endless(&gui, &mut side, &mut choices, &mut seeds)) {
            commands.queue(order);
        }
        side.add_space(14.0);
        text(&mut side, gui.words.get("puzzle-shared"), 20.0, theme::FOAM);
        text(&mut side, gui.words.get("puzzle-shared-note"), 14.0, theme::MUTED);
        if gui.button("puzzle-paste").accent(theme::WATER).show(&mut side).clicked() {
            commands.write_message(Transfer::Paste);
        }
    });
    if gui.back_button(&page) && pending.is_none() {
        commands.queue(TitlePage::Drops);
    }
}

fn chapters(gui: &Gui, ui: &Ui, room: Rect, lines: usize, open: &mut usize) {
    let count = LEVELS.len() / LEVELS_PER_CHAPTER;
    for (chapter, slot) in grid_slots(room, count, count / lines).into_iter().enumerate() {
        let button = Button::new(("chapter", chapter), gui.words.get(&format!("chapter-{}", chapter + 1)));
        if button.accent(theme::WATER).lit(chapter == *open).at(ui, slot).clicked() {
            *open = chapter;
        }
    }
}

fn level_card(gui: &Gui, ui: &Ui, slot: Rect, index: usize, solved: &Solved, is_first: bool) -> bool {
    let (level, painter) = (&LEVELS[index], ui.painter());
    let clicked = Button::new(("level", index), "").accent(theme::WATER).first(is_first).at(ui, slot).clicked();
    let (picture, words) = slot.shrink(10.0).split_left_right_at_x(slot.right() - 88.0);
    miniature(painter, picture, &level.puzzle.board);
    let at = |down: f32| words.center() + vec2(3.0, down * (slot.height() / 140.0).min(1.0));
    label_centre(painter, at(-44.0), index + 1, 26.0, theme::CREAM);
    label_centre(painter, at(-10.0), gui.words.of("rules", level.puzzle.rules), 15.0, theme::MUTED);
    label_centre(painter, at(12.0), say!(gui.words, "puzzle-par", par = level.par), 15.0, theme::MUTED);
    paint_stars(painter, at(44.0), 23.0, solved.level(level).stars(level.par));
    clicked
}

fn miniature(painter: &Painter, within: Rect, board: &Board) {
    let cells = vec2(board.size().cols as f32, board.size().rows as f32);
    let side = ((within.size() - vec2(6.0, 6.0)) / cells).min_elem().min(38.0).floor();
    let basin = Rect::from_center_size(within.center(), cells * side);
    painter.rect_filled(basin.expand(3.0), 8.0, theme::NIGHT);
    for (cell, &drops) in board.water.iter() {
        let centre = basin.min + vec2(cell.col as f32 + 0.5, cell.row as f32 + 0.5) * side;
        if board.marks[cell] {
            icon(painter, Picture::named("drops/mark"), centre, side);
        }
        if drops > 0 {
            icon(painter, Picture::named("drops/water").frame(drops - 1), centre, side);
        }
    }
}

/// Those earned alone are gold, those that took help violet, and the rest hollow.
pub fn paint_stars(painter: &Painter, centre: Pos2, side: f32, (alone, at_all): (u32, u32)) {
    for star in 0..MOST_STARS {
        let picture = match star {
            _ if star < alone => Picture::named("shell/star"),
            _ => Picture::named("shell/lesser-stars").frame((star >= at_all).into()),
        };
        icon(painter, picture, centre + vec2((star as f32 - 1.0) * side, 0.0), side);
    }
}

fn daily(gui: &Gui, ui: &mut Ui, solved: &Solved) -> Option<GeneratePuzzle> {
    let (date, [slot]) = (today(), row_of(ui, 84.0));
    let recipe = Recipe::daily(date);
    let rules = gui.words.of("rules", recipe.rules);
    let detail = say!(gui.words, "puzzle-daily-detail", date = date.to_string(), rules = rules, par = recipe.par);
    let clicked = gui.button("puzzle-daily").detail(detail).accent(theme::WATER).at(ui, slot).clicked();
    paint_stars(ui.painter(), slot.right_center() - vec2(50.0, 11.0), 24.0, solved.day(date).stars(recipe.par));
    clicked.then_some(GeneratePuzzle(Origin::Daily(date), recipe))
}

fn endless(gui: &Gui, ui: &mut Ui, choices: &mut Choices, seeds: &mut Seeds) -> Option<GeneratePuzzle> {
    ui.add_space(14.0);
    text(ui, gui.words.get("puzzle-endless"), 20.0, theme::FOAM);
    text(ui, gui.words.get("puzzle-endless-note"), 14.0, theme::MUTED);
    for (slot, &rules) in row_of::<2>(ui, 44.0).into_iter().zip(Rules::VARIANTS) {
        let button = Button::new(("endless-rules", <&str>::from(rules)), gui.words.of("rules", rules));
        if button.accent(theme::WATER).lit(choices.rules == rules).at(ui, slot).clicked() {
            choices.rules = rules;
        }
    }
    let ([slot], par) = (row_of(ui, 44.0), choices.par as i32);
    choices.par = stepper(gui, ui, slot, "drops-par", par.to_string(), par, 1..=MOST_PAR as i32) as u32;
    let clicked = gui.button("puzzle-make").accent(theme::WATER).show(ui).clicked();
    let recipe = clicked.then(|| Recipe { rules: choices.rules, par: choices.par, seed: seeds.seed() })?;
    Some(GeneratePuzzle(Origin::Endless(recipe), recipe))
}
