//! The controls under a game that is being watched, with each wave's bursts marked on their track.

use super::prelude::*;

pub fn transport(gui: &Gui, ui: &Ui, rect: Rect, playback: &mut Playback<MoveScript>) {
    let (at, script) = (playback.step, &playback.timeline.script);
    let (waves, wave) = (&script.waves, script.cascade(at).len().saturating_sub(1));
    let controls = Transport {
        at,
        length: waves.len() as u32,
        skip: ("transport-rest", (at < waves.len() as u32).then(|| script.next_rest(at + 1))),
        key: "transport-bars",
        readout: say!(gui.words, "transport-wave", click = script.clicks_before(at), wave = wave),
        accent: theme::WATER,
    };
    controls.show(gui, ui, rect, &mut playback.head, |track, x| {
        let (inside, width) = (track.shrink(5.0), ((x(1) - x(0)) * 0.5).clamp(1.0, 14.0));
        let most = waves.iter().map(|wave| wave.bursts.len()).max().unwrap_or(0).max(3) as f32;
        for (step, wave) in (1..).zip(waves).step_by((waves.len() / inside.width() as usize).max(1)) {
            let height = 3.0 + (inside.height() - 3.0) * wave.bursts.len() as f32 / most;
            let bar = Rect::from_x_y_ranges(x(step) - width..=x(step), inside.bottom() - height..=inside.bottom());
            ui.painter().rect_filled(bar, 1.5, if wave.intent == Intent::Wait { theme::WATER } else { theme::AMBER });
        }
    });
}
