//! A round of Bomber in which agents have some seats, and bots the rest.

use std::{path::Path, sync::Arc};

use fuseflood::{
    bomber::{
        ai::forecast::Forecast,
        arena::{GENERATED, generate, open_arena},
        outside::State,
        play::{Controller, Game, InputLog, Inputs, RoundConfig, RoundRecord, SavedGame, advance, player_bodies},
        sim::prelude::*,
    },
    replay::{Recording, Replay},
};

use crate::{
    episode::{Episode, Report, Saved, Shape},
    planes::{ACTIONS, Action, View, mask},
};

const AGENT: &str = "agent";
const MOST_TICKS_A_STEP: u32 = 60;

#[derive(PartialEq)]
pub struct Settings {
    /// With none, each round has a generated one.
    arena: Option<Arena>,
    /// By seat. An agent's seat is a person's to the game.
    controllers: Vec<Controller>,
    teams: Vec<Team>,
    agents: Vec<Seat>,
    ticks: u32,
    view: View,
    size: Size,
}

impl Settings {
    pub fn new(
        arena: &Path,
        players: &[String],
        teams: Option<Vec<u8>>,
        ticks: u32,
        view: View,
    ) -> Result<Self, String> {
        let opened = open_arena(arena, 0).map_err(|error| error.to_string())?;
        opened.check_seats(players.len()).map_err(|error| error.to_string())?;
        let controller = |name: &String| match name.parse() {
            Ok(bot @ Controller::Bot(_)) => Ok(bot),
            _ if name == AGENT => Ok(Controller::Human),
            _ => Err(format!("{name:?} is neither {AGENT:?} nor a level of bot, such as \"random\" or \"expert\"")),
        };
        let controllers: Vec<Controller> = players.iter().map(controller).collect::<Result<_, _>>()?;
        let seats = || (0..players.len() as u8).map(Seat);
        let agents: Vec<Seat> = seats().filter(|seat| controllers[seat.index()] == Controller::Human).collect();
        let teams = teams.unwrap_or_else(|| seats().map(|seat| seat.0).collect());
        if agents.is_empty() {
            return Err(format!("no player is {AGENT:?}"));
        }
        if teams.len() != players.len() || teams.iter().any(|&team| usize::from(team) >= players.len()) {
            return Err(format!("teams must have a number below {0} for each of the {0} players", players.len()));
        }
        if teams.iter().all(|&team| team == teams[0]) {
            return Err("a round needs at least two sides".to_owned());
        }
        if !(1..=MOST_TICKS_A_STEP).contains(&ticks) {
            return Err(format!("ticks is {ticks}, but must be from 1 to {MOST_TICKS_A_STEP}"));
        }
        let (teams, size) = (teams.into_iter().map(Team).collect(), opened.size());
        Ok(Self {
            arena: (arena.as_os_str() != GENERATED).then_some(opened),
            controllers,
            teams,
            agents,
            ticks,
            view,
            size,
        })
    }

    fn config(&self, seed: u64) -> RoundConfig {
        let arena = self.arena.clone().unwrap_or_else(|| generate(seed));
        let mut config = RoundConfig::battle(arena, self.controllers.clone(), seed);
        config.setup = config.setup.without_countdown();
        config.setup.rotate_spawns((seed % self.controllers.len() as u64) as usize);
        config.setup.entrants.iter_mut().zip(&self.teams).for_each(|(entrant, &team)| entrant.team = team);
        config
    }
}

pub struct Round {
    game: Game,
    course: Course,
}

/// All of a round that is not in its world.
#[derive(Clone)]
struct Course {
    settings: Arc<Settings>,
    seed: u64,
    is_done: Vec<bool>,
}

struct SavedRound {
    game: SavedGame,
    log: InputLog,
    course: Course,
}

impl Round {
    pub fn new(settings: Arc<Settings>) -> Self {
        let mut round = Self { game: Game::default(), course: Course { settings, seed: 0, is_done: Vec::new() } };
        round.restart(0);
        round
    }
}

impl Episode for Round {
    fn shape(&self) -> Shape {
        let Settings { agents, view, size, .. } = &*self.course.settings;
        Shape { agents: agents.len(), planes: view.shape(*size), actions: ACTIONS.len() }
    }

    fn sibling(&self) -> Box<dyn Episode> {
        Box::new(Self::new(self.course.settings.clone()))
    }

    fn restart(&mut self, seed: u64) {
        self.game.world.insert_resource(InputLog::default());
        self.game.load(&self.course.settings.config(seed));
        self.course.seed = seed;
        self.course.is_done = vec![false; self.course.settings.agents.len()];
    }

    fn step(&mut self, actions: &[i64], reports: &mut [Report]) {
        let settings = self.course.settings.clone();
        let bodies = player_bodies(&mut self.game.world);
        for tick in 0..if self.is_over() { 0 } else { settings.ticks } {
            let intent = |(seat, &action): (&Seat, &i64)| {
                let intent = Action::intent(ACTIONS[action as usize]);
                (bodies[seat.index()].1, if tick == 0 { intent } else { Intent::walking(intent.walk) })
            };
            let intents = settings.agents.iter().zip(actions).map(intent).collect();
            advance(&mut self.game.world, Inputs { intents, is_recorded: false });
            if self.game.outcome().is_some() {
                break;
            }
        }
        let death = |seat: usize| self.game.world.get::<Dead>(bodies[seat].0).map(|dead| dead.since);
        for ((seat, is_done), report) in settings.agents.iter().zip(&mut self.course.is_done).zip(reports) {
            let team = settings.teams[seat.index()];
            let mut mates = (0..bodies.len()).filter(|&mate| settings.teams[mate] == team);
            let wiped_out = mates.try_fold(Tick::START, |last, mate| Some(last.max(death(mate)?)));
            let reward = match (self.game.outcome(), wiped_out) {
                (Some(Outcome::Draw), Some(tick)) if tick == self.game.now() => Some(0.0),
                (_, Some(_)) => Some(-1.0),
                (outcome, None) => outcome.map(|_| 1.0),
            };
            *report = Report { reward: reward.filter(|_| !*is_done).unwrap_or(0.0), is_done: reward.is_some() };
            *is_done = report.is_done;
        }
    }

    fn is_over(&self) -> bool {
        self.course.is_done.iter().all(|&is_done| is_done)
    }

    fn observe(&mut self, planes: &mut [f32], masks: &mut [i8]) {
        let (survey, settings) = (self.game.survey(), &self.course.settings);
        let mut state = State::of(&survey, &Forecast::of(&survey), Seat(0), None);
        let outputs = planes.chunks_mut(planes.len() / settings.agents.len()).zip(masks.chunks_mut(ACTIONS.len()));
        for (&seat, (planes, allowed)) in settings.agents.iter().zip(outputs) {
            state.you = seat;
            settings.view.draw(&state, planes);
            allowed.copy_from_slice(&mask(&state));
        }
    }

    fn state(&mut self, agent: usize) -> serde_json::Value {
        let survey = self.game.survey();
        serde_json::json!(State::of(&survey, &Forecast::of(&survey), self.course.settings.agents[agent], None))
    }

    fn save(&mut self) -> Box<Saved> {
        let world = &mut self.game.world;
        let log = world.resource::<InputLog>().clone();
        Box::new(SavedRound { game: SavedGame::capture(world), log, course: self.course.clone() })
    }

    fn restore(&mut self, saved: &Saved) -> Option<()> {
        let saved = saved.downcast_ref::<SavedRound>().filter(|saved| saved.course.settings == self.course.settings)?;
        self.game.world.clear_trackers();
        saved.game.restore(&mut self.game.world);
        self.game.world.insert_resource(saved.log.clone());
        self.course = saved.course.clone();
        Some(())
    }

    /// If the agents are out, the bots play the round to its end.
    fn replay(&mut self) -> Replay {
        let mut copy = Self::new(self.course.settings.clone());
        copy.restore(&*self.save());
        if copy.is_over() {
            copy.game.play_out();
        }
        let config = self.course.settings.config(self.course.seed);
        Replay::new(Recording::of_match(vec![RoundRecord::capture(&config, &mut copy.game.world)]))
    }
}
