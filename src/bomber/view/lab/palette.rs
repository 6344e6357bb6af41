//! The panel of tools: the arena's name, the palette, and what applies to the whole arena.

use super::{
    Lab,
    tools::{Tool, Tools},
};
use crate::{
    bomber::{
        arena::{Brush, MAX_SIDE, SMALLEST_SIDE},
        view::prelude::*,
    },
    shell::lab::{ROW, cycler, describe_tool},
};

const TOOL: f32 = 32.0;
const TOOL_GAP: f32 = 3.0;
const LONGEST_NAME: usize = 40;
const FUSE_STEP_MS: i32 = 500;

/// Says whether the keys are busy with the name.
pub fn show(gui: &Gui, ui: &mut Ui, lab: &mut Lab) -> bool {
    ui.spacing_mut().item_spacing.y = 4.0;
    let is_typing = name(gui, ui, lab);
    ui.add_space(4.0);
    palette(gui, ui, lab);

    let Tools { mirror, level, .. } = lab.tools;
    lab.tools.mirror = cycler(gui, ui, "lab-mirror", "lab-mirror", mirror);
    let (theme, size) = (lab.arena().theme, lab.arena().size());
    let chosen = cycler(gui, ui, "lab-world", "world", theme);
    let wanted = size_steppers(gui, ui, ROW, size, SMALLEST_SIDE..=MAX_SIDE as i32);
    if chosen != theme || wanted != size {
        lab.edit(true, |arena| {
            arena.theme = chosen;
            arena.resize(wanted);
        });
    }
    if !lab.document.history.present().is_carried() {
        lab.tools.level = cycler(gui, ui, "lab-bots", "level", level);
        lab.is_stale |= lab.tools.level != level;
    }
    if lab.tools.tool == lab.tools.bomb() {
        bomb(gui, ui, &mut lab.tools);
    }
    is_typing
}

fn name(gui: &Gui, ui: &mut Ui, lab: &mut Lab) -> bool {
    let mut name = lab.arena().name.clone();
    let field = egui::TextEdit::singleline(&mut name).id("arena-name".into()).font(egui::FontId::proportional(19.0));
    let field = ui.add(
        field.char_limit(LONGEST_NAME).desired_width(f32::INFINITY).margin(vec2(10.0, gui.target(36.0) / 2.0 - 11.0)),
    );
    if field.changed() || field.gained_focus() {
        lab.edit(field.gained_focus(), |arena| arena.name = name);
    }
    // So that typing replaces the name, rather than adds to it.
    if field.gained_focus() {
        let mut state = egui::TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
        let ends = [0, lab.arena().name.chars().count()].map(egui::text::CCursor::new);
        state.cursor.set_char_range(Some(egui::text::CCursorRange::two(ends[0], ends[1])));
        state.store(ui.ctx(), field.id);
    }
    if gui.leaves_field(&field, Key::ArrowDown) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Down));
    }
    field.has_focus() || field.lost_focus()
}

/// Under it is what the tool in hand does, or the one that is pointed at.
fn palette(gui: &Gui, ui: &mut Ui, lab: &mut Lab) {
    let (mut placed, mut described) = (Vec::new(), None);
    let columns = ((ui.available_width() + TOOL_GAP) / (gui.target(TOOL) + TOOL_GAP)) as usize;
    let columns = columns.clamp(1, 7);
    for group in lab.tools.groups() {
        for tools in group.chunks(columns) {
            let [row] = row_of(ui, gui.target(TOOL));
            placed.extend(slots_across(row, columns, TOOL_GAP).zip(tools.iter().copied()));
        }
        let [rule] = row_of(ui, 3.0);
        ui.painter().hline(rule.x_range(), rule.center().y, (1.0, theme::LINE));
    }
    for (index, (slot, tool)) in placed.into_iter().enumerate() {
        let button = Button::new(("tool", index), "").lit(tool == lab.tools.tool);
        let (response, face) =
            (button.at(ui, slot), Rect::from_center_size(slot.center(), egui::Vec2::splat(gui.target(TOOL) - 5.0)));
        for picture in tool.pictures(lab.arena().theme) {
            picture.paint(ui.painter(), face, egui::Color32::WHITE);
        }
        match tool {
            Tool::Paint(Brush::Tile(Tile::Arrow(heading))) => {
                Picture::named("bomber/tiles/arrow").paint_turned(ui.painter(), face, heading)
            }
            Tool::Paint(Brush::MaybeBrick) => outlined(ui.painter(), slot.center(), "?", 20.0, theme::CREAM),
            _ => {}
        }
        if tool == lab.tools.tool {
            ui.painter().rect_stroke(slot, 9.0, (3.0, theme::CREAM), egui::StrokeKind::Middle);
        }
        described = described.or(response.has_focus().then_some(tool));
        if response.clicked() {
            lab.tools.tool = tool;
        }
    }
    let message = described.unwrap_or(lab.tools.tool).message();
    describe_tool(ui, gui.words.get(&message), gui.words.get(&format!("help-{message}")), theme::AMBER);
}

fn bomb(gui: &Gui, ui: &mut Ui, tools: &mut Tools) {
    let ([power], [fuse]) = (row_of(ui, gui.target(ROW)), row_of(ui, gui.target(ROW)));
    tools.power = stepper(gui, ui, power, "lab-power", tools.power.to_string(), tools.power.into(), 1..=10) as u8;
    let shown = say!(gui.words, "seconds", seconds = format!("{:.1}", tools.fuse_ms as f32 / 1000.0));
    tools.fuse_ms =
        (FUSE_STEP_MS * stepper(gui, ui, fuse, "lab-fuse", shown, tools.fuse_ms as i32 / FUSE_STEP_MS, 1..=20)) as u32;
    tools.tool = tools.bomb();
}
