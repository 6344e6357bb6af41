//! The left panel: the arena's name, the palette, and what applies to the whole arena.

use bevy_egui::egui::{self, Key, Rect, Ui, vec2};
use strum::VariantArray;

use super::Lab;
use crate::{
    bomber::{
        ai::bots::Level,
        arena::{Brush, ItemKind, MAX_SIDE, Mirror, MonsterKind, SMALLEST_SIDE, Theme, Tile},
        view::{
            cast::{Character, Pose},
            sprites::{ground_picture, tile_overlay},
        },
    },
    grid::{Cell, Direction},
    shell::{
        art::Picture,
        lab::{ROW, cycler, describe_tool},
        theme,
        widgets::{Button, Glyph, Gui, outlined, row_of, size_steppers, slots_across, stepper},
        words::say,
    },
};

const COLUMNS: usize = 7;
const LONGEST_NAME: usize = 40;
const FUSE_STEP_MS: i32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Chooses cells and bodies for the overlays.
    Pick,
    Paint(Brush),
}

pub struct Tools {
    pub tool: Tool,
    pub mirror: Mirror,
    /// Of the bots on the spawns.
    pub level: Level,
    power: u8,
    fuse_ms: u32,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Paint(Brush::Tile(Tile::Brick)),
            mirror: Mirror::Off,
            level: Level::Normal,
            power: 2,
            fuse_ms: 3000,
        }
    }
}

impl Tools {
    fn bomb(&self) -> Tool {
        Tool::Paint(Brush::Bomb { power: self.power, fuse_ms: self.fuse_ms })
    }

    /// What every arena needs, the special tiles, the items and the monsters.
    fn groups(&self) -> [Vec<Tool>; 4] {
        let tile = |tile| Tool::Paint(Brush::Tile(tile));
        let [floor, steel, brick] = [Tile::Floor, Tile::Steel, Tile::Brick].map(tile);
        [
            vec![
                Tool::Pick,
                floor,
                steel,
                brick,
                Tool::Paint(Brush::MaybeBrick),
                Tool::Paint(Brush::Spawn),
                self.bomb(),
            ],
            [Tile::Ice, Tile::Hole, Tile::Mortar]
                .into_iter()
                .chain(Direction::ALL.map(Tile::Arrow))
                .map(tile)
                .collect(),
            ItemKind::VARIANTS.iter().map(|&kind| Tool::Paint(Brush::Item(kind))).collect(),
            MonsterKind::VARIANTS.iter().map(|&kind| Tool::Paint(Brush::Monster(kind))).collect(),
        ]
    }
}

impl Tool {
    /// The message of its name. With `help-` in front, it is that of its description.
    fn message(self) -> String {
        let (family, member): (&str, &str) = match self {
            Self::Pick => ("tool", "pick"),
            Self::Paint(Brush::Tile(Tile::Floor)) => ("tool", "eraser"),
            Self::Paint(Brush::MaybeBrick) => ("tool", "chance"),
            Self::Paint(Brush::Spawn) => ("tool", "spawn"),
            Self::Paint(Brush::Bomb { .. }) => ("tool", "bomb"),
            Self::Paint(Brush::Tile(tile)) => ("tile", tile.into()),
            Self::Paint(Brush::Item(kind)) => ("item", kind.into()),
            Self::Paint(Brush::Monster(kind)) => ("monster", kind.into()),
        };
        format!("{family}-{member}")
    }

    /// From the bottom up.
    fn pictures(self, theme: Theme) -> Vec<Picture> {
        let ground = |tile| ground_picture(theme, Cell::new(1, 1), tile, Tile::Floor);
        match self {
            Self::Pick => vec![Glyph::Pointer.picture()],
            Self::Paint(Brush::Tile(Tile::Floor)) => vec![Glyph::Eraser.picture()],
            Self::Paint(Brush::Tile(tile @ Tile::Arrow(_))) => vec![ground(tile)],
            Self::Paint(Brush::Tile(tile)) => [ground(tile)].into_iter().chain(tile_overlay(tile)).collect(),
            Self::Paint(Brush::MaybeBrick) => vec![ground(Tile::Brick)],
            Self::Paint(Brush::Spawn) => vec![Character::Ember.picture(Pose::Front)],
            Self::Paint(Brush::Bomb { .. }) => vec![ground(Tile::Floor), Picture::named("bomber/bomb")],
            Self::Paint(Brush::Item(kind)) => vec![Picture::of("bomber/items", kind)],
            Self::Paint(Brush::Monster(kind)) => vec![Picture::of("bomber/monsters", kind)],
        }
    }
}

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
    let field = ui.add(field.char_limit(LONGEST_NAME).desired_width(f32::INFINITY).margin(vec2(10.0, 7.0)));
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
    // The field would keep the arrows for itself, and a gamepad has no Tab to leave it by.
    if field.has_focus() && !field.gained_focus() && gui.pressed(Key::ArrowDown) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Down));
    }
    field.has_focus() || field.lost_focus()
}

/// Under it is what the tool in hand does, or the one that is pointed at.
fn palette(gui: &Gui, ui: &mut Ui, lab: &mut Lab) {
    let (mut placed, mut described) = (Vec::new(), None);
    for group in lab.tools.groups() {
        for tools in group.chunks(COLUMNS) {
            let [row] = row_of(ui, 32.0);
            placed.extend(slots_across(row, COLUMNS, 3.0).zip(tools.iter().copied()));
        }
        let [rule] = row_of(ui, 3.0);
        ui.painter().hline(rule.x_range(), rule.center().y, (1.0, theme::LINE));
    }
    for (index, (slot, tool)) in placed.into_iter().enumerate() {
        let button = Button::new(("tool", index), "").lit(tool == lab.tools.tool);
        let (response, face) = (button.at(ui, slot), Rect::from_center_size(slot.center(), vec2(27.0, 27.0)));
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
    let ([power], [fuse]) = (row_of(ui, ROW), row_of(ui, ROW));
    tools.power = stepper(gui, ui, power, "lab-power", tools.power.to_string(), tools.power.into(), 1..=10) as u8;
    let shown = say!(gui.words, "seconds", seconds = format!("{:.1}", tools.fuse_ms as f32 / 1000.0));
    tools.fuse_ms =
        (FUSE_STEP_MS * stepper(gui, ui, fuse, "lab-fuse", shown, tools.fuse_ms as i32 / FUSE_STEP_MS, 1..=20)) as u32;
    tools.tool = tools.bomb();
}
