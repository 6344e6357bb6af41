//! The Help page: how each mode is won, the controls, and a picture and a line for every thing in either game.

use super::title::Way;
use crate::{
    bomber::{
        arena::{ItemKind, MonsterKind},
        sim::{items::skull::Curse, modes::BattleMode},
        view::Thing,
    },
    shell::{
        controls::{ActionGroup, Scheme},
        prelude::*,
    },
};

/// On a phone, like the next.
const ENTRY_HEIGHT: f32 = 112.0;
const CONTROLS_HEIGHT: f32 = 360.0;
const IN_BOTH_GAMES: &[Action] = &[Action::Panel, Action::Pause];

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    #[default]
    Modes,
    Controls,
    Items,
    Curses,
    Tiles,
    Monsters,
    Water,
}

impl Topic {
    /// The message of each entry's name, and its pictures from the bottom up.
    pub fn entries(self) -> Vec<(String, Vec<Picture>)> {
        let thing = |thing: Thing| (thing.message(), thing.pictures());
        let drops = |name| Picture::of("drops", name);
        let blob = |frame| vec![drops("cell"), drops("water").frame(frame)];
        match self {
            Self::Modes => {
                let battles = ["survival"].into_iter().chain(BattleMode::VARIANTS.iter().map(Into::into));
                let battles =
                    battles.map(|key: &'static str| (format!("mode-{key}"), vec![Picture::of("bomber/modes", key)]));
                let others = [Way::Campaign, Way::Hunt, Way::Classic, Way::Puzzles, Way::Versus]
                    .map(|way| (way.message().to_owned(), vec![way.picture()]));
                battles.chain(others).chain([("mode-free".to_owned(), vec![drops("splash")])]).collect()
            }
            Self::Controls => Vec::new(),
            Self::Items => ItemKind::VARIANTS.iter().map(|&kind| thing(Thing::Item(kind))).collect(),
            Self::Curses => Curse::VARIANTS.iter().map(|&curse| thing(Thing::Curse(curse))).collect(),
            Self::Tiles => Thing::TILES.map(thing).into(),
            Self::Monsters => MonsterKind::VARIANTS.iter().map(|&kind| thing(Thing::Monster(kind))).collect(),
            Self::Water => [
                ("small", blob(0)),
                ("two", blob(1)),
                ("three", blob(2)),
                ("full", blob(3)),
                ("droplet", vec![drops("cell"), drops("droplet")]),
                ("mark", [blob(1), vec![drops("mark")]].concat()),
                ("splash", vec![drops("splash")]),
                ("spread", vec![drops("water").frame(3)]),
                ("tank", vec![drops("drop")]),
            ]
            .map(|(name, pictures)| (format!("water-{name}"), pictures))
            .into(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Topic>()
        .add_systems(OnEnter(Cover::Help), open_at_this_game)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Cover).run_if(in_state(Cover::Help)));
}

fn open_at_this_game(screen: Res<State<Screen>>, mut topic: ResMut<Topic>) {
    *topic = match **screen {
        Screen::Drops => Topic::Water,
        Screen::Bomber => Topic::Items,
        _ => Topic::Modes,
    };
}

fn show(mut commands: Commands, gui: Gui, mut open: ResMut<Topic>) {
    let (mut ui, body) = gui.page("help-title");
    let (tabs, room) = split_top(body, height_of_rows(if gui.is_upright() { 2 } else { 1 }, 44.0));
    *open = gui.tabs(&ui, tabs, "help", *open);
    // Each topic scrolls by itself.
    let mut sheet = ui.new_child(egui::UiBuilder::new().id_salt(*open as u8));
    let least = |rows: usize, height: f32| if gui.is_compact() { height_of_rows(rows, height) } else { 0.0 };
    if *open == Topic::Controls {
        let ((lists, footer), columns) = (split_footer(room), if gui.is_upright() { 1 } else { 2 });
        scrolled(&mut sheet, lists, least(2 / columns, CONTROLS_HEIGHT), |ui, lists| {
            scroll_by_keys(&gui, ui);
            for (slot, group) in
                grid_slots(lists, 2, columns).into_iter().zip([ActionGroup::Bomber, ActionGroup::Drops])
            {
                controls(&gui, ui.painter(), slot, group);
            }
        });
        if gui.button("help-change-controls").icon(Glyph::Gamepad.picture()).at(&ui, narrowed(footer, 320.0)).clicked()
        {
            commands.set_state(Cover::Controls);
        }
    } else {
        let (entries, columns) = (open.entries(), 3 - usize::from(gui.is_upright()) - usize::from(gui.is_compact()));
        let count = entries.len().max(if gui.is_compact() { 0 } else { 9 });
        scrolled(&mut sheet, room, least(count.div_ceil(columns), ENTRY_HEIGHT), |ui, room| {
            scroll_by_keys(&gui, ui);
            for (slot, (name, pictures)) in grid_slots(room, count, columns).into_iter().zip(entries) {
                entry(&gui, ui.painter(), slot, &name, &pictures);
            }
        });
    }
    if gui.back_button(&ui) {
        commands.set_state(Cover::None);
    }
}

fn entry(gui: &Gui, painter: &Painter, slot: Rect, name: &str, pictures: &[Picture]) {
    card(painter, slot);
    let is_roomy = slot.width() > 360.0 && !gui.is_compact();
    let (picture, words) =
        split_left(slot.shrink2(vec2(if is_roomy { 16.0 } else { 8.0 }, 6.0)), if is_roomy { 96.0 } else { 52.0 });
    pictures.iter().for_each(|&each| icon(painter, each, picture.center(), picture.width()));
    let font = egui::FontId::proportional(if is_roomy { 16.0 } else { 15.0 });
    let detail = wrap(
        painter,
        egui::text::LayoutJob::simple(gui.words.get(&format!("help-{name}")), font, theme::MUTED, words.width()),
    );
    let (title, below) = Rect::from_center_size(words.center(), vec2(words.width(), detail.size().y + 30.0))
        .split_top_bottom_at_y(words.center().y - detail.size().y / 2.0 + 15.0);
    paragraph(
        painter,
        title,
        Align2::LEFT_CENTER,
        gui.words.get(name),
        if is_roomy { 22.0 } else { 19.0 },
        theme::CREAM,
    );
    painter.galley(below.min, detail, theme::MUTED);
}

/// As they are bound now, with the four ways of moving on one line.
fn controls(gui: &Gui, painter: &Painter, slot: Rect, group: ActionGroup) {
    card(painter, slot);
    let (moves, rest) = group.actions().split_at(4);
    let mut lines: Vec<(String, &[Action])> = vec![(gui.words.get("legend-move"), moves)];
    lines.extend(rest.chunks(1).chain(IN_BOTH_GAMES.chunks(1)).map(|one| (gui.words.of("action", one[0]), one)));
    let slots = table_slots(slot.shrink2(vec2(14.0, 8.0)), 11, 1, 0.0);
    let accent = if group == ActionGroup::Bomber { theme::FIRE } else { theme::WATER };
    label_left(painter, slots[0].left_center(), gui.words.of("controls", group), 22.0, accent);
    let schemes = || Scheme::VARIANTS.iter().rev().filter(|&&scheme| (scheme == Scheme::Pad) == gui.uses_pad());
    lines.retain(|(_, actions)| schemes().any(|&scheme| gui.bindings.input(scheme, actions[0]).is_some()));
    for (line, (caption, actions)) in slots[1..].iter().zip(lines) {
        painter.hline(line.x_range(), line.top(), (1.0, theme::RAISED));
        label_left(painter, line.left_center(), caption, 17.0, theme::CREAM);
        let on = |&scheme: &Scheme| match scheme {
            Scheme::Pad if actions.len() > 1 => gui.words.get("pad-stick"),
            _ => actions
                .iter()
                .map(|&action| gui.bindings.short_label(scheme, action, &gui.words))
                .collect::<Vec<_>>()
                .join(" "),
        };
        schemes().map(on).filter(|keys| !keys.trim().is_empty()).fold(line.right_center(), |at, keys| {
            keycap(painter, at, Align2::RIGHT_CENTER, &keys).left_center() - vec2(4.0, 0.0)
        });
    }
}
