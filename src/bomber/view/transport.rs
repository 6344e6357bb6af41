//! The controls under a round that is being watched, with its explosions and deaths marked on their track.

use super::{marks::seconds, prelude::*};
use crate::bomber::play::BlastMark;

pub fn transport(gui: &Gui, ui: &Ui, rect: Rect, playback: &mut Playback<RoundScript>, seats: &[SeatLook]) {
    let (at, RoundScript { length, blasts, deaths, .. }) = (playback.step, &playback.timeline.script);
    let controls = Transport {
        at,
        length: length.0,
        skip: ("transport-explosion", blasts.iter().map(|blast| blast.step).find(|&step| step > at)),
        key: "transport-dots",
        readout: say!(gui.words, "transport-time", now = seconds(Ticks(at), 2), end = seconds(*length, 0)),
        accent: theme::AMBER,
    };
    controls.show(gui, ui, rect, &mut playback.head, |track, x| {
        // The explosions of a chain step down the track.
        let deepest = blasts.iter().map(|blast| blast.depth).max().unwrap_or(0);
        let lanes = if deepest > 0 { track.shrink(9.0).y_range() } else { egui::Rangef::point(track.center().y) };
        let dot = |blast: &BlastMark| {
            egui::pos2(x(blast.step), egui::lerp(lanes, blast.depth as f32 / deepest.max(2) as f32))
        };
        let radius = if blasts.len() > 60 { 3.0 } else { 4.5 };
        for (blast, source) in blasts.iter().filter_map(|blast| Some((blast, &blasts[blast.lit_by?]))) {
            ui.painter().line_segment([dot(source), dot(blast)], (radius / 2.2, theme::FOAM));
        }
        for blast in blasts {
            let colour = if blast.lit_by.is_some() { theme::FOAM } else { theme::FIRE };
            ui.painter().circle_filled(dot(blast), radius, colour);
        }
        for &(step, seat) in deaths {
            let mark = Rect::from_center_size(egui::pos2(x(step), track.center().y), vec2(26.0, 26.0));
            Picture::named("bomber/icons/skull").paint(ui.painter(), mark, seats[seat.index()].character.colour());
        }
    });
}
