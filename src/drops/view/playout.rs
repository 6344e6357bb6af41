//! Shows a position on the playfield and plays some clicks out on it, with a strip under the board to step by.

use super::{overlays, prelude::*};

pub const FOOT: f32 = 108.0;
/// For the numbers of the rows and columns.
pub const AXES: f32 = 14.0;

/// As a command, it takes the place of what is on show.
pub struct PlayOut {
    pub from: Position,
    pub clicks: Vec<Cell>,
}

impl Command for PlayOut {
    type Out = ();

    fn apply(self, world: &mut World) {
        Setup::Sandbox { board: self.from.board, rules: self.from.rules }.load(world);
        let moves: Vec<Intent> = self.clicks.into_iter().map(Intent::Click).collect();
        Playback::begin(world, MoveScript::new(&moves), true);
        // The first click waits for nothing.
        world.resource_mut::<Playback<MoveScript>>().head.sought = (!moves.is_empty()).then_some(1);
    }
}

pub fn label_board(gui: &Gui, painter: &Painter, field: &Playfield, board: &Board) {
    overlays::axes(painter, field, board);
    if gui.settings.digits {
        overlays::digits(painter, field, board);
    }
}

/// Writes the line, and gives the row for buttons under it.
pub fn foot(ui: &Ui, foot: Rect, line: String, colour: Color32) -> Rect {
    card(ui.painter(), foot);
    let inside = foot.shrink(7.0);
    let row = inside.with_min_y(inside.bottom() - theme::FINGER);
    paragraph(
        ui.painter(),
        inside.with_max_y(row.top() - 4.0).shrink2(vec2(4.0, 0.0)),
        Align2::CENTER_CENTER,
        line,
        17.0,
        colour,
    );
    row
}

/// Draws the ways back and on at the row's ends. Gives the step that was asked for, and the room between them.
pub fn arrows(gui: &Gui, ui: &Ui, row: Rect, [can_go_back, can_go_on]: [bool; 2]) -> (isize, Rect) {
    let (back, rest) = split_left(row, theme::FINGER + 8.0);
    let (between, on) = split_right(rest, theme::FINGER + 8.0);
    let ways = [
        (back, "step-back", Glyph::StepBack, Action::Undo, can_go_back),
        (on, "step-on", Glyph::StepOn, Action::Redo, can_go_on),
    ];
    let [back, on] = ways.map(|(slot, id, glyph, action, can)| {
        // It is only dimmed at the end, since a disabled button would drop the focus.
        let is_pressed =
            Button::new(id, "").accent(theme::WATER).first(id == "step-on").at(ui, slot).clicked() || gui.did(action);
        let tint = if can { Color32::WHITE } else { theme::LINE };
        glyph.picture().paint(ui.painter(), Rect::from_center_size(slot.center(), vec2(28.0, 28.0)), tint);
        isize::from(is_pressed && can)
    });
    (on - back, between)
}
