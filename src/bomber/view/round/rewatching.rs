//! The slow replay of a moment, in the place of the round itself.

use crate::bomber::{play::Rewatch, view::prelude::*};

/// A command.
pub fn rewatch_moment(moment: Tick) -> impl Command<Out = ()> {
    move |world: &mut World| {
        let config = world.resource::<Match>().config.clone();
        Rewatch::begin(world, &config, moment);
    }
}

pub fn show(gui: Gui, hud: Res<Hud>, clock: Res<Clock>, mut rewatch: ResMut<Rewatch>) {
    let ui = gui.canvas("rewatch");
    ui.painter().rect_stroke(hud.board, 4.0, (4.0, theme::AMBER), StrokeKind::Inside);
    let top = hud.board.center_top() + vec2(0.0, 22.0);
    pill(ui.painter(), top, gui.words.get("rewatch"), 19.0, (theme::AMBER, theme::NIGHT));
    let bar = Rect::from_center_size(hud.board.center_bottom() - vec2(0.0, 20.0), vec2(hud.board.width() / 2.0, 10.0));
    meter(ui.painter(), bar, rewatch.share(clock.now), theme::AMBER);
    let is_pressed = [Action::Rewatch, Action::Bomb, Action::Pause].into_iter().any(|action| gui.did(action));
    // The press that began it, in this same frame, is no wish to end it.
    if (gui.back_button(&ui) || is_pressed) && rewatch.share(clock.now) > 0.0 {
        rewatch.skip();
    }
}
