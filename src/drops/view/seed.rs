//! The dialog of a run's seed: two who play the same one get the same boards.

use super::{choice::Choice, prelude::*};
use crate::store::narrow;

/// Of the largest seed.
const LONGEST: usize = 20;

pub fn show(gui: &Gui, ui: &mut Ui, setup: &Setup, typed: &mut String) -> Option<Choice> {
    let Setup::Classic { seed } = setup else { return Some(Choice::Close) };
    text(ui, say!(gui.words, "seed-title", seed = seed.to_string()), 26.0, theme::CREAM);
    text(ui, gui.words.get("seed-note"), 15.0, theme::MUTED);
    let shares = gui.button("seed-copy").accent(theme::WATER).primary().show(ui).clicked();
    ui.add_space(8.0);
    let [row] = row_of(ui, 46.0);
    let field = line_field(ui, row, "seed-field", typed, gui.words.get("seed-field"), LONGEST);
    for (key, neighbour) in [(Key::ArrowUp, "seed-copy"), (Key::ArrowDown, "cancel")] {
        if gui.leaves_field(&field, key) {
            send_focus(gui, button_id(neighbour));
        }
    }
    let wanted = typed.trim().chars().map(narrow).collect::<String>().parse::<u64>().ok();
    if wanted.is_none() && !typed.trim().is_empty() {
        text(ui, gui.words.get("seed-not-a-number"), 15.0, theme::BAD);
    }
    let [cancel, play] = row_of(ui, 46.0);
    let cancels = gui.button("cancel").accent(theme::WATER).at(ui, cancel).clicked();
    let plays = gui.button("seed-play").accent(theme::WATER).enabled(wanted.is_some()).at(ui, play).clicked()
        || (field.lost_focus() && gui.pressed(Key::Enter));
    let start = wanted.filter(|_| plays).map(|seed| Choice::Start(NewGame::of(Setup::Classic { seed })));
    start.or(shares.then_some(Choice::ShareRun)).or(cancels.then_some(Choice::Close))
}
