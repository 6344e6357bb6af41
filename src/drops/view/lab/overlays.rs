//! The panel of overlays, and what it draws on the board. Each overlay runs the game's own code, with its trace on.

use std::collections::BTreeMap;

use super::{Lab, state::Overlay};
use crate::{
    drops::{play::WaveRecord, solve::Components, view::prelude::*},
    shell::lab::{ROW, legend, patch},
};

const CELLS_PER_SECOND: f32 = 6.0;
/// A large board is labelled faster, so as to take no longer than this.
const LONGEST_SECONDS: f32 = 6.0;
const MOST_LISTED: usize = 12;

type Canvas<'a> = (&'a Painter, &'a Playfield);

/// Says whether anything is in motion.
pub fn show(gui: &Gui, ui: &mut Ui, canvas: Canvas, lab: &mut Lab, cascade: &[WaveRecord], board: &Board) -> bool {
    text(ui, gui.words.get("lab-overlays"), 20.0, theme::FOAM);
    ui.spacing_mut().item_spacing.y = 6.0;
    for (slot, &overlay) in row_of::<3>(ui, gui.target(ROW)).into_iter().zip(Overlay::VARIANTS) {
        let button = Button::new(("overlay", <&str>::from(overlay)), gui.words.of("overlay", overlay)).small();
        if button.accent(theme::WATER).lit(lab.overlay == overlay).at(ui, slot).clicked() {
            lab.overlay = overlay;
            lab.seconds = 0.0;
        }
    }
    ui.add_space(4.0);
    text(ui, gui.words.of("overlay-about", lab.overlay), 15.0, theme::CREAM);
    ui.add_space(2.0);
    match lab.overlay {
        Overlay::Waves => waves(gui, ui, canvas, cascade),
        Overlay::Groups => return groups(gui, ui, canvas, board, &mut lab.seconds),
        Overlay::Plans => plans(gui, ui, canvas, lab),
    }
    false
}

/// `across` runs from −1 at the left of the cell's foot to 1 at its right.
fn tag((painter, field): Canvas, cell: Cell, across: f32, words: String, fill: Color32) {
    let rect = field.cell_rect(cell);
    let size = (rect.width() * 0.19).clamp(theme::SMALLEST_TEXT, 16.0).round();
    let at = rect.center_bottom() + vec2(across * rect.width() * 0.24, -size * 0.9);
    pill(painter, at, words, size, (fill, theme::NIGHT));
}

/// As many as there is room for, and a plus if there are more.
fn listed(numbers: &[usize], room: usize) -> String {
    let shown: Vec<String> = numbers.iter().take(room).map(usize::to_string).collect();
    shown.join(", ") + if numbers.len() > room { "+" } else { "" }
}

fn waves(gui: &Gui, ui: &mut Ui, canvas: Canvas, cascade: &[WaveRecord]) {
    let mut bursts: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    for (wave, record) in cascade.iter().enumerate() {
        record.bursts.iter().for_each(|&cell| bursts.entry(cell).or_default().push(wave));
    }
    for (cell, waves) in bursts {
        let fill = if waves.last() == Some(&(cascade.len() - 1)) { theme::AMBER } else { theme::CREAM };
        tag(canvas, cell, 0.0, listed(&waves, if canvas.1.cell_points() > 60.0 { 2 } else { 1 }), fill);
    }
    legend(ui, gui.words.get("legend-this-wave"), patch(theme::AMBER));
    legend(ui, gui.words.get("legend-earlier-wave"), patch(theme::CREAM));
    ui.add_space(6.0);
    let total: usize = cascade.iter().map(|record| record.bursts.len()).sum();
    text(ui, say!(gui.words, "lab-bursts", bursts = total), 17.0, theme::GOOD);
    let eventful: Vec<_> = cascade.iter().enumerate().filter(|(_, record)| !record.bursts.is_empty()).collect();
    for (wave, record) in &eventful[eventful.len().saturating_sub(MOST_LISTED)..] {
        text(ui, say!(gui.words, "lab-wave", wave = wave, bursts = record.bursts.len()), 14.0, theme::MUTED);
    }
}

fn groups(gui: &Gui, ui: &mut Ui, canvas: Canvas, board: &Board, seconds: &mut f32) -> bool {
    let mut order = Vec::new();
    Components::traced(board, |cell, label| order.push((cell, label)));
    let shown = order.len().min((*seconds * CELLS_PER_SECOND.max(order.len() as f32 / LONGEST_SECONDS)) as usize);
    for (turn, &(cell, label)) in (1..).zip(&order[..shown]) {
        let (rect, colour) = (canvas.1.cell_rect(cell), gui.settings.palette().in_turn(label));
        let rim = if turn == shown && shown < order.len() { Color32::WHITE } else { colour };
        let fill = colour.gamma_multiply(0.25);
        canvas.0.rect(rect.shrink(2.0), rect.width() / 7.0, fill, (3.0, rim), StrokeKind::Inside);
        tag(canvas, cell, 0.0, format!("#{label}"), colour);
    }
    legend(ui, gui.words.get("legend-filling"), patch(Color32::WHITE));
    legend(ui, gui.words.get("legend-labelled"), patch(gui.settings.palette().in_turn(0)));
    ui.add_space(6.0);
    let groups = order[..shown].last().map_or(0, |&(_, label)| label + 1);
    text(ui, say!(gui.words, "lab-labelled", cells = shown, all = order.len(), groups = groups), 17.0, theme::GOOD);
    let [again] = row_of(ui, gui.target(ROW));
    if gui.button("lab-again").small().accent(theme::WATER).at(ui, again).clicked() {
        *seconds = 0.0;
    }
    shown < order.len()
}

/// Both are for the board as it was painted, so they stay up while they are tried out.
fn plans(gui: &Gui, ui: &mut Ui, canvas: Canvas, lab: &Lab) {
    let (puzzle, estimate) = (lab.puzzle(), &lab.estimate);
    if puzzle.board.goal_is_impossible(puzzle.rules) {
        return text(ui, gui.words.get("lab-par-never"), 15.0, theme::MUTED);
    }
    let palette = gui.settings.palette();
    for (answer, message, across, colour) in
        [(&estimate.greedy, "legend-greedy", -1.0, palette.loss), (&estimate.best, "legend-best", 1.0, palette.gain)]
    {
        let clicks = answer.as_ref().filter(|answer| answer.solved).map_or(&[][..], |answer| &answer.clicks);
        legend(ui, say!(gui.words, message, clicks = clicks.len()), patch(colour));
        let mut turns: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
        (1..).zip(clicks).for_each(|(turn, &cell)| turns.entry(cell).or_default().push(turn));
        let room = if canvas.1.cell_points() > 90.0 { 2 } else { 1 };
        turns.into_iter().for_each(|(cell, turns)| tag(canvas, cell, across, listed(&turns, room), colour));
    }
}
