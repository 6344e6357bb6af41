//! The screen before a match of Versus: the rules, and whom to play.

use super::{prelude::*, scoreboard::portrait};
use crate::drops::{sim::TURNS_EACH, solve::Opponent};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Versus)));
}

fn show(mut commands: Commands, gui: Gui, mut seeds: ResMut<Seeds>, mut rules: Local<Rules>) {
    let (mut page, body) = gui.page("title-versus");
    if gui.back_button(&page) {
        commands.queue(TitlePage::Drops);
    }
    let height = if gui.is_narrow() {
        780.0_f32
    } else if gui.is_upright() {
        620.0
    } else {
        496.0
    };
    let sheet = Rect::from_center_size(body.center(), vec2(body.width().min(840.0), height.min(body.height())));
    if let Some(mode) = scrolling_column(&mut page, sheet, |ui| choices(&gui, ui, &mut rules)) {
        commands.queue(NewGame { setup: Setup::Versus { rules: *rules, seed: seeds.seed() }, mode });
    }
}

fn choices(gui: &Gui, ui: &mut Ui, rules: &mut Rules) -> Option<Mode> {
    let tall = if gui.is_upright() && !gui.is_compact() {
        108.0
    } else if gui.is_compact() {
        78.0
    } else {
        84.0
    };
    let (columns, space) = (if gui.is_narrow() { 1 } else { 2 }, if gui.is_compact() { 0.0 } else { 14.0 });
    text(
        ui,
        say!(gui.words, "versus-how", turns = TURNS_EACH),
        if gui.is_compact() { 15.0 } else { 18.0 },
        theme::CREAM,
    );
    ui.add_space(space);
    text(ui, gui.words.get("drops-rules"), 17.0, theme::FOAM);
    for (slot, &choice) in rows_of(ui, Rules::VARIANTS.len(), columns, tall).into_iter().zip(Rules::VARIANTS) {
        let button = Button::new(("versus-rules", <&str>::from(choice)), gui.words.of("rules", choice));
        let button = button.detail(gui.words.of("drops-how", choice)).accent(theme::WATER).lit(*rules == choice);
        if button.at(ui, slot).clicked() {
            *rules = choice;
        }
    }
    ui.add_space(space);
    text(ui, gui.words.get("versus-against"), 17.0, theme::FOAM);
    let (slots, mut chosen) = (rows_of(ui, Opponent::VARIANTS.len() + 1, columns, tall), None);
    for (slot, opponent) in slots.into_iter().zip(Opponent::VARIANTS.iter().copied().map(Some).chain([None])) {
        let name = opponent.map_or("friend", Into::into);
        let button = Button::new(("opponent", name), gui.words.of("opponent", name))
            .detail(gui.words.of("opponent-detail", name))
            .icon(opponent.map_or(Picture::named("drops/drop"), portrait));
        if button.accent(theme::WATER).first(opponent == Some(Opponent::Greedy)).at(ui, slot).clicked() {
            chosen = Some(Mode::Versus(opponent));
        }
    }
    chosen
}
