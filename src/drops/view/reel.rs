//! A film on the stage, as replays and the Lab show it: the playhead, and its controls.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::{Session, pace::WAVE_SECONDS};
use crate::{
    drops::{
        board::Board,
        film::Film,
        sim::{Intent, Setup, Wave},
    },
    ecs::despawn_game,
    grid::Cell,
    shell::{
        FrameSet,
        power::Wakefulness,
        screen::Screen,
        theme,
        widgets::{Gui, Playhead, Transport},
        words::say,
    },
};

/// Slower than in play, to be followed.
const SHOWN_WAVE_SECONDS: f32 = WAVE_SECONDS * 1.5;
const REST_SECONDS: f32 = 0.7;
/// Held droplets show between two cells, where it is plain which way they go.
const HELD_PROGRESS: f32 = 0.45;

#[derive(Resource)]
pub struct Reel {
    pub head: Playhead,
    pub film: Film,
    /// The place in the film that is on the stage.
    pub place: usize,
    /// Towards the next wave, from 0 to 1.
    progress: f32,
}

impl Reel {
    /// Loads the setup, on a new reel that runs as fast as the last.
    pub fn wind(world: &mut World, setup: &Setup, is_playing: bool) {
        let head = world.get_resource::<Self>().map(|reel| reel.head).unwrap_or_default().rewound(is_playing);
        setup.load(world);
        world.insert_resource(Self { head, film: Film::new(setup), place: 0, progress: 0.0 });
    }

    /// Before the cascade that is under way, if one is.
    pub fn board_at_rest(&mut self) -> Board {
        let is_at_rest = self.film.next_rest(self.place) == self.place;
        self.film.board_at(if is_at_rest { self.place } else { self.place - self.film.cascade(self.place).len() })
    }

    /// The cell that is about to be clicked.
    pub fn next_click(&self) -> Option<Cell> {
        if let Intent::Click(cell) = self.film.shots.get(self.place)?.intent { Some(cell) } else { None }
    }

    pub fn show(&mut self, gui: &Gui, ui: &Ui, rect: Rect) {
        let Self { head, film, place, .. } = self;
        let wave = film.cascade(*place).len().saturating_sub(1);
        let transport = Transport {
            at: *place as u32,
            length: film.shots.len() as u32,
            skip: ("transport-rest", (*place < film.shots.len()).then(|| film.next_rest(*place + 1) as u32)),
            key: "transport-bars",
            readout: say!(gui.words, "transport-wave", click = film.clicks_before(*place), wave = wave),
            accent: theme::WATER,
        };
        transport.show(gui, ui, rect, head, |track, x| {
            let (inside, width) = (track.shrink(5.0), ((x(1) - x(0)) * 0.5).clamp(1.0, 14.0));
            let most = film.shots.iter().map(|shot| shot.bursts.len()).max().unwrap_or(0).max(3) as f32;
            let stride = (film.shots.len() / inside.width() as usize).max(1);
            for (step, shot) in (1..).zip(&film.shots).step_by(stride) {
                let height = 3.0 + (inside.height() - 3.0) * shot.bursts.len() as f32 / most;
                let bar = Rect::from_x_y_ranges(x(step) - width..=x(step), inside.bottom() - height..=inside.bottom());
                ui.painter().rect_filled(
                    bar,
                    1.5,
                    if shot.intent == Intent::Wait { theme::WATER } else { theme::AMBER },
                );
            }
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, roll.in_set(FrameSet::Advance).run_if(resource_exists::<Reel>))
        .add_systems(OnExit(Screen::DropsReplay), unload)
        .add_systems(OnExit(Screen::DropsLab), unload);
}

fn unload(world: &mut World) {
    world.remove_resource::<Reel>();
    despawn_game(world);
}

fn roll(world: &mut World) {
    let elapsed = world.resource::<Time>().delta_secs();
    world.resource_scope(|world, mut reel: Mut<Reel>| {
        let Reel { head, film, place, progress } = &mut *reel;
        let mut goal = head.sought.take().map_or(*place, |step| film.shots.len().min(step as usize));
        head.is_playing &= goal < film.shots.len();
        if head.is_playing && goal == *place {
            let seconds = if film.next_rest(goal) == goal { REST_SECONDS } else { SHOWN_WAVE_SECONDS };
            *progress += elapsed * head.speed() / seconds;
            goal += usize::from(*progress >= 1.0);
        }
        if goal == *place + 1 {
            world.insert_resource(film.shots[*place].intent);
            world.run_schedule(Wave);
        } else if goal != *place {
            film.state_at(goal).restore(world);
        }
        if head.is_playing || goal != *place {
            world.resource_mut::<Wakefulness>().stay_awake();
        }
        if !head.is_playing || goal != *place {
            *progress = if head.is_playing { 0.0 } else { HELD_PROGRESS };
        }
        *place = goal;
        world.resource_mut::<Session>().wave_progress = *progress;
    });
}
