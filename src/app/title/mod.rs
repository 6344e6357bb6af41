//! The title: two games to choose from, and one step in, each game's ways to play. Bots play behind it.

use crate::{bomber::view::ShownRound, shell::prelude::*};

mod games;
mod last_played;
mod modes;

pub use modes::Way;

/// How much of the night lies over the bots.
const VEIL: f32 = 0.94;

pub(super) fn plugin(app: &mut App) {
    let is_on = |page: TitlePage| resource_equals(page);
    let pages =
        (backdrop, games::show.run_if(is_on(TitlePage::Games)), modes::show.run_if(not(is_on(TitlePage::Games))));
    app.add_plugins(last_played::plugin).add_systems(
        EguiPrimaryContextPass,
        pages.chain_ignore_deferred().in_set(UiSet::Screen).run_if(in_state(Screen::Title)),
    );
}

fn backdrop(gui: Gui, page: Res<TitlePage>, bots: Res<ShownRound>, mut field: ResMut<Playfield>) {
    let (ui, screen, size) = (gui.canvas("title-backdrop"), gui.screen(), bots.config.setup.arena.size());
    let cells = vec2(size.cols as f32, size.rows as f32);
    field.show(&ui, Rect::from_center_size(screen.center(), cells * ((screen.size() / cells).max_elem() + 2.0)), size);
    ui.painter().rect_filled(
        screen,
        0.0,
        theme::NIGHT.gamma_multiply(if *page == TitlePage::Drops { 1.0 } else { VEIL }),
    );
    if *page == TitlePage::Drops {
        glow(ui.painter(), screen.center_bottom(), screen.width() * 0.7, theme::WATER.gamma_multiply(0.16));
    }
}
