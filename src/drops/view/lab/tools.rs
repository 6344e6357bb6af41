//! The panel of tools: the palette, what applies to the whole board, and its par.

use super::{Lab, state::Tool};
use crate::{
    drops::{
        board::{FULL, MAX_SIDE, free_deal},
        pack::{MOST_PUZZLES, Pack},
        view::prelude::*,
    },
    ecs::Dice,
    grid::Grid,
    shell::lab::{ROW, cycler, describe_tool},
};

const TOOLS: [Tool; 7] =
    [Tool::Click, Tool::Mark, Tool::Drops(0), Tool::Drops(1), Tool::Drops(2), Tool::Drops(3), Tool::Drops(FULL)];

impl Tool {
    fn name(self) -> &'static str {
        match self {
            Self::Click => "click",
            Self::Mark => "mark",
            Self::Drops(0) => "dry",
            Self::Drops(_) => "drops",
        }
    }

    fn picture(self) -> Picture {
        match self {
            Self::Click => Glyph::Pointer.picture(),
            Self::Mark => Picture::named("drops/mark"),
            Self::Drops(0) => Glyph::Eraser.picture(),
            Self::Drops(drops) => Picture::named("drops/water").frame(drops - 1),
        }
    }
}

/// Says whether the pack that is being made is to be shown.
pub fn show(gui: &Gui, ui: &mut Ui, lab: &mut Lab, draft: &mut Pack, dice: &mut Dice) -> bool {
    text(ui, gui.words.get("title-drops-lab"), 26.0, theme::WATER);
    ui.spacing_mut().item_spacing.y = 5.0;
    palette(gui, ui, lab);

    let (rules, size) = (lab.puzzle().rules, lab.puzzle().board.size());
    let chosen = cycler(gui, ui, "drops-rules", "rules", rules);
    let wanted = size_steppers(gui, ui, ROW, size, 1..=MAX_SIDE);
    let [deal, clear] = row_of(ui, gui.target(ROW));
    let [deals, clears] = [("drops-deal", deal), ("lab-clear", clear)]
        .map(|(message, slot)| gui.button(message).small().accent(theme::WATER).at(ui, slot).clicked());
    if deals || clears || chosen != rules || wanted != size {
        lab.edit(true, |puzzle| {
            puzzle.rules = chosen;
            puzzle.board = match (deals, clears) {
                (true, _) => free_deal(wanted, chosen, dice),
                (_, true) => Board::unmarked(Grid::filled(wanted, 0)),
                _ => puzzle.board.resized(wanted),
            };
        });
    }
    ui.add_space(8.0);
    par(gui, ui, lab);
    pack(gui, ui, lab.puzzle(), draft)
}

fn pack(gui: &Gui, ui: &mut Ui, puzzle: &Puzzle, draft: &mut Pack) -> bool {
    let [add, open] = row_of(ui, gui.target(ROW));
    let is_in = draft.puzzles.contains(puzzle);
    let can_add = !puzzle.board.goal_is_met() && draft.puzzles.len() < MOST_PUZZLES;
    let button = Button::new("pack-add", gui.words.get(if is_in { "pack-added" } else { "pack-add" }));
    if button.small().accent(theme::WATER).lit(is_in).enabled(can_add).at(ui, add).clicked() && !is_in {
        draft.puzzles.push(puzzle.clone());
    }
    let button = Button::new("pack-draft", say!(gui.words, "pack-draft-open", count = draft.puzzles.len()));
    button.small().accent(theme::WATER).enabled(!draft.puzzles.is_empty()).at(ui, open).clicked()
}

/// Under it is what the tool in hand does, or the one that is pointed at.
fn palette(gui: &Gui, ui: &mut Ui, lab: &mut Lab) {
    let mut described = lab.tool;
    let [click, mark, dry, _] = row_of(ui, 57.0);
    let slots: Vec<Rect> = [click, mark, dry].into_iter().chain(row_of::<4>(ui, 57.0)).collect();
    for (index, (slot, tool)) in slots.into_iter().zip(TOOLS).enumerate() {
        let button = Button::new(("tool", index), "").accent(theme::WATER).lit(tool == lab.tool);
        let response = button.at(ui, slot);
        let margin = if matches!(tool, Tool::Click | Tool::Drops(0)) { 13.0 } else { 5.0 };
        icon(ui.painter(), tool.picture(), slot.center(), slot.height() - 2.0 * margin);
        if response.has_focus() {
            described = tool;
        }
        if response.clicked() {
            lab.tool = tool;
        }
    }
    let drops = if let Tool::Drops(drops) = described { drops } else { 0 };
    let name = say!(gui.words, &format!("tool-{}", described.name()), drops = drops);
    describe_tool(ui, name, gui.words.of("help-tool", described.name()), theme::FOAM);
}

fn par(gui: &Gui, ui: &mut Ui, lab: &Lab) {
    let (puzzle, estimate, words) = (lab.puzzle(), &lab.estimate, &gui.words);
    let (value, note) = match &estimate.best {
        _ if puzzle.board.goal_is_impossible(puzzle.rules) => ("–".to_owned(), words.get("lab-par-never")),
        Some(best) if best.is_optimal() => (best.clicks.len().to_string(), words.get("lab-par-proven")),
        Some(best) if best.solved => {
            let note = if estimate.is_final { "lab-par-between" } else { "lab-par-sought" };
            (format!("{}–{}", best.lower_bound, best.clicks.len()), words.get(note))
        }
        Some(_) if estimate.is_final => ("?".to_owned(), words.get("lab-par-unsolved")),
        _ => ("…".to_owned(), words.get("lab-par-sought")),
    };
    let [slot] = row_of(ui, 74.0);
    figure(ui.painter(), slot, words.get("drops-par"), value);
    text(ui, note, 14.0, theme::MUTED);
}
