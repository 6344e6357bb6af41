//! The screen of puzzles: the levels by chapter, the day's puzzle, endless ones, and a friend's.

use super::{
    packs::Shown,
    pending_puzzle::{GeneratePuzzle, PendingPuzzle},
    prelude::*,
    stars::{clock, miniature, paint_stars},
};
use crate::{
    drops::{
        puzzles::{LEVELS_PER_CHAPTER, MOST_STARS},
        solve::{Difficulty, MOST_PAR},
        solved::Solved,
    },
    store::today,
};

const SIDE: f32 = 290.0;
const SIDE_HEIGHT: f32 = 600.0;
/// At any other, some difficulties are too rare to wait for.
const RATED_PARS: [i32; 2] = [3, 5];
const LOWEST_CARD: f32 = 132.0;

#[derive(Resource)]
struct Choices {
    /// The level that starts with the focus.
    level: usize,
    chapter: usize,
    rules: Rules,
    par: u32,
    difficulty: Option<Difficulty>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Choices { level: 0, chapter: 0, rules: Rules::Splash, par: 4, difficulty: None })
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
        let of_today = daily(&gui, &mut side, &solved);
        let calendar = Button::new("dailies-title", say!(gui.words, "dailies-open", days = solved.streak(today())));
        if calendar.small().accent(theme::WATER).show(&mut side).clicked() {
            commands.set_state(Screen::Dailies);
        }
        if let Some(order) = of_today.or(endless(&gui, &mut side, &mut choices, &mut seeds)) {
            commands.queue(order);
        }
        side.add_space(8.0);
        text(&mut side, gui.words.get("puzzle-shared"), 20.0, theme::FOAM);
        if gui.button("puzzle-paste").accent(theme::WATER).show(&mut side).clicked() {
            commands.write_message(Transfer::Paste);
        }
        if gui.button("packs-title").accent(theme::WATER).show(&mut side).clicked() {
            commands.queue(Shown::List);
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
    let (best, at) =
        (solved.level(level), |down: f32| words.center() + vec2(3.0, down * (slot.height() / 160.0).min(1.0)));
    label_centre(painter, at(-54.0), index + 1, 26.0, theme::CREAM);
    label_centre(painter, at(-22.0), gui.words.of("rules", level.puzzle.rules), 15.0, theme::MUTED);
    label_centre(painter, at(0.0), say!(gui.words, "puzzle-par", par = level.par), 15.0, theme::MUTED);
    paint_stars(painter, at(30.0), 23.0, best.stars(level.par));
    if let Some((clicks, seconds)) = best.shown() {
        let result = seconds.map_or(clicks.to_string(), |seconds| format!("{clicks} · {}", clock(seconds)));
        label_centre(painter, at(58.0), result, 14.0, theme::AMBER);
    }
    clicked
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
    ui.add_space(8.0);
    text(ui, gui.words.get("puzzle-endless"), 20.0, theme::FOAM);
    for (slot, &rules) in row_of::<2>(ui, 44.0).into_iter().zip(Rules::VARIANTS) {
        let button = Button::new(("endless-rules", <&str>::from(rules)), gui.words.of("rules", rules));
        if button.accent(theme::WATER).lit(choices.rules == rules).at(ui, slot).clicked() {
            choices.rules = rules;
        }
    }
    let [least, most] = if choices.difficulty.is_some() { RATED_PARS } else { [1, MOST_PAR as i32] };
    let ([slot], par) = (row_of(ui, 44.0), (choices.par as i32).clamp(least, most));
    choices.par = stepper(gui, ui, slot, "drops-par", par.to_string(), par, least..=most) as u32;
    let ([slot], difficulties) = (row_of(ui, 44.0), Difficulty::VARIANTS.iter().copied().map(Some));
    let name = choices.difficulty.map_or(gui.words.get("difficulty-any"), |chosen| gui.words.of("difficulty", chosen));
    let button = Button::new("puzzle-difficulty", name).small().accent(theme::WATER);
    if button.at(ui, captioned(gui, ui, slot, "puzzle-difficulty")).clicked() {
        choices.difficulty = next_of(&Vec::from_iter(difficulties.chain([None])), choices.difficulty);
    }
    let Choices { rules, par, difficulty, .. } = *choices;
    let clicked = gui.button("puzzle-make").accent(theme::WATER).show(ui).clicked();
    let recipe = clicked.then(|| Recipe { rules, par, difficulty, seed: seeds.seed() })?;
    Some(GeneratePuzzle(Origin::Endless(recipe), recipe))
}
