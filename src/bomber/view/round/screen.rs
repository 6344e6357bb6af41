//! The screen of a round that is being played, and the keys that are not a player's.

use super::{banners, cards, guide, layout::Layout, overlays, panel, scene::Scene};
use crate::bomber::view::{marks::danger, pace::Pace, prelude::*, stepping::ShowsPanel};

pub fn show(
    gui: Gui,
    scene: Scene,
    devices: Query<&ActionState<Action>>,
    game: Res<Match>,
    mut pace: ResMut<Pace>,
    mut shows_panel: ResMut<ShowsPanel>,
    mut field: ResMut<Playfield>,
) {
    let mut ui = gui.canvas("bomber");
    let layout = Layout::of(&gui, &ui, &mut field, &scene, 0.0);
    let board = field.board_rect();
    let standing = match game.plan {
        MatchPlan::Battle { .. } => say!(gui.words, "round-number", number = game.round()),
        MatchPlan::Scenario(_) => String::new(),
        _ => say!(gui.words, "monsters-left", monsters = scene.monsters_left()),
    };
    banners::top_bar(&gui, ui.painter(), layout.bar, &scene, &game.config.setup, standing);
    cards::show(&gui, &mut ui, layout.left, &scene, Some(&game));

    let mut side = column(&mut ui, layout.right);
    let [toggle] = row_of(&mut side, 40.0);
    let key = scene.bindings.label(gui.scheme(), Action::Panel, &gui.words);
    let has_keys = *pace != Pace::Paused && game.ending.is_none();
    let toggled = has_keys && devices.iter().any(|device| device.just_pressed(&Action::Panel));
    if gui.button("analysis").key(key).lit(shows_panel.0).unfocusable().at(&side, toggle).clicked() || toggled {
        shows_panel.0 ^= true;
        if matches!(*pace, Pace::Frozen(_)) {
            *pace = Pace::Running;
        }
    }
    let foot = foot_of(side.max_rect());
    let pause = scene.bindings.label(gui.scheme(), Action::Pause, &gui.words);
    let menu = gui.button("menu").key(if gui.uses_pad() { pause } else { gui.key_name(egui::Key::Escape) });
    if menu.accent(theme::AMBER).unfocusable().enabled(game.ending.is_none()).at(&side, foot).clicked() {
        *pace = Pace::Paused;
    }
    let body = side.available_rect_before_wrap().with_max_y(foot.top() - 8.0);
    let mut body = side.new_child(egui::UiBuilder::new().max_rect(body));
    if shows_panel.0 {
        let survey = scene.surveyor.survey();
        let forecast = Forecast::of(&survey);
        danger(&gui, ui.painter(), &field, &survey, &forecast);
        overlays::analysis(ui.painter(), &field, &scene, &forecast);
        panel::show(&gui, &mut body, &scene, &mut pace, &survey, &forecast);
    } else {
        guide::show(&gui, &mut body, &scene, &game);
    }
    overlays::signs(&gui, ui.painter(), &field, &scene);
    banners::announce(&gui, ui.painter(), board, &scene);

    let people_are_dead = scene.players.iter().all(|parts| parts.input.is_none() || parts.dead.is_some());
    if game.has_people() && people_are_dead && *pace == Pace::Running && game.ending.is_none() {
        let slot = egui::Rect::from_center_size(board.center_bottom() - vec2(0.0, 34.0), vec2(300.0, 44.0));
        let key = scene.bindings.label(gui.scheme(), Action::Second, &gui.words);
        if gui.button("skip-round").key(key).lit(true).unfocusable().at(&ui, slot).clicked()
            || devices.iter().any(|device| device.just_pressed(&Action::Second))
        {
            *pace = Pace::Skipping;
        }
    }
}
