//! The Help page: a picture and a line for every item, tile, monster and blob.

use crate::{
    bomber::arena::{ItemKind, MonsterKind},
    shell::prelude::*,
};

const COLUMNS: usize = 3;
const GAP: f32 = 14.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    #[default]
    Items,
    Tiles,
    Monsters,
    Water,
}

impl Topic {
    /// The message of each entry's name, and its pictures from the bottom up.
    pub fn entries(self) -> Vec<(String, Vec<Picture>)> {
        let garden = Picture::named("bomber/worlds/garden");
        let tile = |name| Picture::of("bomber/tiles", name);
        let drops = |name| Picture::of("drops", name);
        let family = |family: &str, members: Vec<(&str, Vec<Picture>)>| {
            members.into_iter().map(|(name, pictures)| (format!("{family}-{name}"), pictures)).collect()
        };
        let blob = |frame| vec![drops("cell"), drops("water").frame(frame)];
        match self {
            Self::Items => family(
                "item",
                ItemKind::VARIANTS.iter().map(|&kind| (kind.into(), vec![Picture::of("bomber/items", kind)])).collect(),
            ),
            Self::Monsters => {
                let entry = |&kind: &MonsterKind| (kind.into(), vec![Picture::of("bomber/monsters", kind)]);
                family("monster", MonsterKind::VARIANTS.iter().map(entry).collect())
            }
            Self::Tiles => family(
                "tile",
                vec![
                    ("floor", vec![garden]),
                    ("steel", vec![garden.frame(2)]),
                    ("brick", vec![garden.frame(3)]),
                    ("ice", vec![tile("ice")]),
                    ("hole", vec![tile("hole").frame(1)]),
                    ("arrow", vec![garden, tile("arrow")]),
                    ("mortar", vec![garden, tile("mortar")]),
                    ("exit", vec![garden, tile("exit").frame(1)]),
                    ("warning", vec![garden, tile("warning")]),
                ],
            ),
            Self::Water => family(
                "water",
                vec![
                    ("small", blob(0)),
                    ("two", blob(1)),
                    ("three", blob(2)),
                    ("full", blob(3)),
                    ("droplet", vec![drops("cell"), drops("droplet")]),
                    ("mark", [blob(1), vec![drops("mark")]].concat()),
                    ("splash", vec![drops("splash")]),
                    ("spread", vec![drops("water").frame(3)]),
                    ("tank", vec![drops("drop")]),
                ],
            ),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Topic>()
        .add_systems(OnEnter(Cover::Help), open_at_this_game)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Cover).run_if(in_state(Cover::Help)));
}

fn open_at_this_game(screen: Res<State<Screen>>, mut topic: ResMut<Topic>) {
    *topic = if *screen == Screen::Drops { Topic::Water } else { Topic::Items };
}

fn show(mut commands: Commands, gui: Gui, mut open: ResMut<Topic>) {
    let (ui, body) = gui.page("help-title");
    let (tabs, cards) = body.split_top_bottom_at_y(body.top() + 44.0);
    for (slot, &topic) in slots_across(tabs, Topic::VARIANTS.len(), GAP).zip(Topic::VARIANTS) {
        let accent = if topic == Topic::Water { theme::WATER } else { theme::AMBER };
        let button = gui.button(&format!("help-{}", <&str>::from(topic))).accent(accent);
        if button.lit(topic == *open).first(topic == *open).at(&ui, slot).clicked() {
            *open = topic;
        }
    }
    let cards = cards.with_min_y(cards.top() + GAP);
    let entries = open.entries();
    let pitch = (cards.size() + vec2(GAP, GAP)) / vec2(COLUMNS as f32, entries.len().div_ceil(COLUMNS).max(3) as f32);
    for (index, (name, pictures)) in entries.into_iter().enumerate() {
        let corner = cards.min + pitch * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        entry(&gui, ui.painter(), Rect::from_min_size(corner, pitch - vec2(GAP, GAP)), &name, &pictures);
    }
    if gui.back_button(&ui) {
        commands.set_state(Cover::None);
    }
}

fn entry(gui: &Gui, painter: &Painter, slot: Rect, name: &str, pictures: &[Picture]) {
    card(painter, slot);
    pictures.iter().for_each(|&picture| icon(painter, picture, slot.left_center() + vec2(76.0, 0.0), 104.0));
    let words = slot.shrink2(vec2(18.0, 6.0)).with_min_x(slot.left() + 148.0);
    label_left(painter, words.left_center() - vec2(0.0, 32.0), gui.words.get(name), 23.0, theme::CREAM);
    let detail = words.with_min_y(words.center().y - 12.0);
    paragraph(painter, detail, Align2::LEFT_TOP, gui.words.get(&format!("help-{name}")), 16.0, theme::MUTED);
}
