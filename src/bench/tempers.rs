//! How differently the tempers play.

use rayon::prelude::*;
use strum::VariantArray;

use super::Figure;
use crate::bomber::{
    ai::{
        bitboard::Window,
        bots::{Level, Temper},
        forecast::Forecast,
        freedom::{Outlook, Start},
        survey::Survey,
    },
    arena::built_in,
    play::{Controller, Game, RoundConfig},
    sim::prelude::*,
};

const SEED: u64 = 2027;
const ROUNDS: u64 = 40;
/// Later there are no items left to find.
const WATCHED: Tick = Tick::from_ms(60_000);
/// A rival is near within so many cells, and a bomb that is laid then is an attack.
const NEAR: u32 = 4;

/// Of the first seat.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    ticks: u32,
    ticks_near: u32,
    items: u32,
    attacks: u32,
    /// From the rival, by the attacks.
    room_taken: i32,
}

impl Habits {
    /// In duels on `classic` against `expert`, who lives long enough to let them show.
    pub fn of(level: Level, temper: Temper, rounds: u64) -> Self {
        let sum = |all: Self, one: Self| Self {
            ticks: all.ticks + one.ticks,
            ticks_near: all.ticks_near + one.ticks_near,
            items: all.items + one.items,
            attacks: all.attacks + one.attacks,
            room_taken: all.room_taken + one.room_taken,
        };
        (0..rounds).into_par_iter().map(|round| Self::watch(level, temper, SEED + round)).reduce(Self::default, sum)
    }

    fn watch(level: Level, temper: Temper, seed: u64) -> Self {
        let players = [level, Level::Expert].map(Controller::Bot).to_vec();
        let mut config = RoundConfig::battle(built_in("classic", 0).expect("it is built in"), players, seed);
        config.setup = config.setup.without_countdown();
        config.tempers = vec![temper];
        let (mut game, mut habits) = (Game::new(&config), Self::default());
        while game.now() < WATCHED {
            game.step();
            let mut survey = game.survey();
            let [me, rival] = survey.bodies[..] else { break };
            let (player, powers) = me.player.expect("there are no monsters");
            let is_near = me.cell().distance(rival.cell()) <= NEAR;
            habits.ticks += 1;
            habits.ticks_near += u32::from(is_near);
            habits.items = powers.items(&survey.tuning).len() as u32;
            let laid =
                survey.bombs.iter().position(|seen| seen.fuse.laid == survey.now && seen.bomb.owner == Some(player));
            if let Some(laid) = laid.filter(|_| is_near) {
                let room = |survey: &Survey| {
                    let outlook =
                        Outlook::of(survey, &Forecast::of(survey), Window::around(rival.cell(), survey.tiles.size()));
                    outlook.freedom(Start { cell: rival.cell(), from: survey.now, speed: rival.legs.speed }).room
                };
                let after = room(&survey);
                survey.bombs.remove(laid);
                habits.attacks += 1;
                habits.room_taken += room(&survey) - after;
            }
        }
        habits
    }

    pub fn percent_near(self) -> f64 {
        100.0 * f64::from(self.ticks_near) / f64::from(self.ticks)
    }

    pub fn items_a_minute(self) -> f64 {
        self.a_minute(self.items)
    }

    pub fn attacks_a_minute(self) -> f64 {
        self.a_minute(self.attacks)
    }

    /// In percent of full room.
    pub fn harm_of_an_attack(self) -> f64 {
        f64::from(self.room_taken) / 10.0 / f64::from(self.attacks.max(1))
    }

    fn a_minute(self, count: u32) -> f64 {
        f64::from(count * 60 * TICKS_PER_SECOND) / f64::from(self.ticks)
    }
}

pub fn figures() -> Vec<Figure> {
    let measures: [(&str, &str, fn(Habits) -> f64); 4] = [
        ("time near its rival", "%", Habits::percent_near),
        ("attacks", "a minute", Habits::attacks_a_minute),
        ("items", "a minute", Habits::items_a_minute),
        ("room that an attack takes", "%", Habits::harm_of_an_attack),
    ];
    let mut figures = Vec::new();
    for &level in Level::OPPONENTS {
        let balanced = Habits::of(level, Temper::Balanced, ROUNDS);
        for &temper in &Temper::VARIANTS[1..] {
            let habits = Habits::of(level, temper, ROUNDS);
            figures.extend(measures.map(|(what, unit, measure)| Figure {
                name: format!("{} {}, {what}", <&str>::from(level), <&str>::from(temper)),
                unit,
                value: measure(habits),
                baseline_name: "balanced",
                baseline: measure(balanced),
            }));
        }
    }
    figures
}
