//! A round on a timeline, as replays and the Lab show it: the playhead, and its controls.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Ui};

use super::{
    marks::seconds,
    session::{Pace, Session},
};
use crate::{
    bomber::{
        sim::{
            GameTick,
            time::{Clock, Tick, Ticks},
        },
        tape::Playback,
        timeline::{Bang, Scout, Timeline},
    },
    ecs::despawn_game,
    shell::{
        FrameSet,
        background::{Background, Report},
        power::Wakefulness,
        screen::{Aside, Screen},
        theme,
        widgets::{Gui, Playhead, Transport},
        words::say,
    },
};

#[derive(Resource)]
pub struct Reel {
    pub head: Playhead,
    pub timeline: Timeline,
    scout: Background<Timeline>,
}

impl Reel {
    /// Puts the world's round, from where it stands, on a new reel that runs as fast as the last.
    pub fn wind(world: &mut World, length: Ticks, is_playing: bool) {
        let mut scout = Scout::new(world, length);
        let head = world.get_resource::<Self>().map(|reel| reel.head).unwrap_or_default().rewound(is_playing);
        let timeline = scout.timeline.clone();
        let step = move || Report { is_final: !scout.advance(), value: scout.timeline.clone() };
        world.insert_resource(Self { head, timeline, scout: Background::reporting(step) });
    }

    pub fn is_scouted(&self) -> bool {
        self.timeline.known >= self.timeline.end
    }

    pub fn show(&mut self, gui: &Gui, ui: &Ui, rect: Rect, now: Tick) {
        let timeline = &self.timeline;
        let step = |tick: Tick| (tick - timeline.start).0;
        let transport = Transport {
            at: step(now),
            length: step(timeline.end),
            skip: ("transport-explosion", timeline.next_bang(now).map(step)),
            key: "transport-dots",
            readout: say!(
                gui.words,
                "transport-time",
                now = seconds(now - timeline.start, 2),
                end = seconds(timeline.end - timeline.start, 0)
            ),
            accent: theme::AMBER,
        };
        transport.show(gui, ui, rect, &mut self.head, |track, x| {
            // The explosions of a chain step down the track.
            let lanes = if timeline.bangs.iter().any(|bang| bang.depth > 0) {
                track.shrink(9.0).y_range()
            } else {
                egui::Rangef::point(track.center().y)
            };
            let deepest = timeline.bangs.iter().map(|bang| bang.depth).max().unwrap_or(0).max(2);
            let dot =
                |bang: &Bang| egui::pos2(x(step(bang.tick)), egui::lerp(lanes, bang.depth as f32 / deepest as f32));
            let radius = if timeline.bangs.len() > 60 { 3.0 } else { 4.5 };
            for (bang, source) in timeline.bangs.iter().filter_map(|bang| Some((bang, &timeline.bangs[bang.lit_by?]))) {
                ui.painter().line_segment([dot(source), dot(bang)], (radius / 2.2, theme::FOAM));
            }
            for bang in &timeline.bangs {
                ui.painter().circle_filled(
                    dot(bang),
                    radius,
                    if bang.lit_by.is_some() { theme::FOAM } else { theme::FIRE },
                );
            }
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (hear_scout, seek).chain().in_set(FrameSet::Advance).run_if(resource_exists::<Reel>))
        .add_systems(FixedUpdate, roll.run_if(resource_exists::<Reel>.and_then(in_state(Aside::None))))
        .add_systems(OnExit(Screen::BomberReplay), unload)
        .add_systems(OnExit(Screen::BomberLab), unload);
}

fn unload(world: &mut World) {
    world.remove_resource::<Reel>();
    world.remove_resource::<Playback>();
    despawn_game(world);
}

fn hear_scout(mut reel: ResMut<Reel>, mut wakefulness: ResMut<Wakefulness>) {
    if let Some(report) = reel.scout.news() {
        reel.timeline = report.value;
    }
    if reel.head.is_playing || !reel.is_scouted() {
        wakefulness.stay_awake();
    }
}

/// A tick that the scout has yet to reach waits for it.
fn seek(world: &mut World) {
    world.resource_scope(|world, mut reel: Mut<Reel>| {
        let Reel { head, timeline, .. } = &mut *reel;
        if let Some(step) =
            head.sought.take_if(|step| timeline.end.min(timeline.start + Ticks(*step)) <= timeline.known)
        {
            // At this pace the ticks that are passed over make no sound and no smoke.
            world.resource_mut::<Session>().pace = Pace::Skipping;
            timeline.seek(world, timeline.start + Ticks(step));
        }
        head.is_playing &= head.sought.is_some() || world.resource::<Clock>().now < timeline.end;
        world.resource_mut::<Session>().pace = if head.is_playing { Pace::Running } else { Pace::Frozen(0) };
    });
}

fn roll(world: &mut World) {
    let reel = world.resource::<Reel>();
    if reel.head.is_playing && reel.head.sought.is_none() && world.resource::<Clock>().now < reel.timeline.known {
        world.run_schedule(GameTick);
    }
}
