//! Eight machines in one room, over modelled links.

use std::time::Duration;

use rayon::prelude::*;

use super::{
    Figure,
    link::Conditions,
    room::{Machine, ModelRoom},
};
use crate::{
    bomber::{
        arena::{MAX_SEATS, built_in},
        play::{ArenaChoice, BattleOptions},
        sim::prelude::*,
    },
    net::{GameChoice, Offer, Party, Slot},
};

const ROUNDS_PER_ROOM: u16 = 25;
const LONG_ENOUGH: Duration = Duration::from_secs(24 * 3600);
const REJOIN_AT: Ticks = Ticks::from_seconds(180);
const REJOINS: u32 = 10;
const ROWS: [(Row, &str); 4] =
    [(Row::Good, "100 ms"), (Row::Bad, "250 ms"), (Row::OneFar, "one at 1 s"), (Row::OneSilent, "one silent")];
/// Fewer frames and shorter rounds, or the soak would take hours.
const SOAK_FRAME: Duration = Duration::from_millis(100);
const SOAK_BOMB_PERCENT: u32 = 50;

pub const GOOD: Conditions = Conditions {
    round_trip: Duration::from_millis(100),
    jitter: Duration::from_millis(20),
    loss_percent: 2,
    burst_every: None,
};
pub const BAD: Conditions = Conditions {
    round_trip: Duration::from_millis(250),
    jitter: Duration::from_millis(50),
    loss_percent: 10,
    burst_every: Some(Duration::from_secs(30)),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Good,
    Bad,
    /// The last guest is a second away, and the rest are good.
    OneFar,
    /// The last guest has no frames once the match has begun.
    OneSilent,
}

/// Over the guests that a row is about.
#[derive(Debug, Default)]
pub struct Totals {
    pub rounds: u32,
    /// Rounds that ended on one hash at every machine that has frames, with none put right on the way.
    pub agreed: u32,
    pub inputs: u64,
    pub late: u64,
    pub stalls: u32,
    pub slowest_echo: u32,
    /// The busiest guest's, both ways together.
    pub bytes_per_second: f64,
    frame_times: Vec<u64>,
}

pub fn battle(rounds: u16, round_seconds: u16) -> Offer {
    let arena = ArenaChoice::Fixed(Box::new(built_in("grand", 0).expect("it is built in")));
    let options = BattleOptions { rounds: Some(rounds), round_seconds, ..BattleOptions::default() };
    Offer {
        game: GameChoice::Battle { arena, options, has_teams: false },
        slots: vec![Slot::Open; MAX_SEATS],
        starts_when_full: true,
    }
}

fn full_room(offer: Offer, row: Row, seed: u64) -> ModelRoom {
    let mut room = ModelRoom::new(offer, Party::default(), seed);
    for guest in 1..MAX_SEATS {
        let conditions = match row {
            Row::Bad => BAD,
            Row::OneFar if guest + 1 == MAX_SEATS => Conditions { round_trip: Duration::from_secs(1), ..GOOD },
            _ => GOOD,
        };
        room.invite(Party::default(), conditions);
        if row == Row::Bad {
            room.machines[guest].clock_rate = if guest % 2 == 0 { 1010 } else { 990 };
        }
    }
    room.run_until(LONG_ENOUGH, |room| room.host.is_playing());
    room
}

pub fn play(row: Row, rounds: u16, seed: u64, prepare: fn(&mut Machine)) -> Totals {
    let mut room = full_room(battle(rounds, 30), row, seed);
    room.machines.iter_mut().for_each(prepare);
    room.machines[MAX_SEATS - 1].is_frozen = row == Row::OneSilent;
    let is_done = |machine: &Machine| {
        machine.is_frozen || machine.closure.is_some() || machine.seen.hashes.len() >= rounds.into()
    };
    room.run_until(LONG_ENOUGH, |room| room.machines.iter().all(is_done));
    let awake = || room.machines.iter().filter(|machine| !machine.is_frozen);
    let agrees = |&round: &usize| {
        room.machines[0].seen.hashes.get(round).is_some_and(|hosts| {
            awake().all(|machine| machine.seen.differences == 0 && machine.seen.hashes.get(round) == Some(hosts))
        })
    };
    let whole =
        Totals { rounds: rounds.into(), agreed: (0..rounds.into()).filter(agrees).count() as u32, ..Totals::default() };
    let guests = &room.machines[1..MAX_SEATS - usize::from(matches!(row, Row::OneFar | Row::OneSilent))];
    let of_guest = |machine: &Machine| Totals {
        inputs: machine.guest.input_counts().made,
        late: machine.guest.input_counts().late,
        stalls: machine.seen.stalls,
        slowest_echo: machine.seen.slowest_echo,
        bytes_per_second: machine.link.bytes as f64 / room.now.as_secs_f64(),
        frame_times: machine.seen.frame_times.clone(),
        ..Totals::default()
    };
    guests.iter().map(of_guest).fold(whole, Totals::and)
}

impl Totals {
    fn and(mut self, other: Self) -> Self {
        self.frame_times.resize(self.frame_times.len().max(other.frame_times.len()), 0);
        self.frame_times.iter_mut().zip(other.frame_times).for_each(|(count, more)| *count += more);
        Self {
            rounds: self.rounds + other.rounds,
            agreed: self.agreed + other.agreed,
            inputs: self.inputs + other.inputs,
            late: self.late + other.late,
            stalls: self.stalls + other.stalls,
            slowest_echo: self.slowest_echo.max(other.slowest_echo),
            bytes_per_second: self.bytes_per_second.max(other.bytes_per_second),
            frame_times: self.frame_times,
        }
    }

    fn agreement(&self, link: &str) -> Figure {
        Figure {
            name: format!("{link}: every final hash equal"),
            unit: "rounds",
            value: self.agreed.into(),
            baseline_name: "rounds played",
            baseline: self.rounds.into(),
        }
    }

    pub fn late_percent(&self) -> f64 {
        100.0 * self.late as f64 / self.inputs as f64
    }

    /// That 999 frames in 1,000 stay within.
    fn frame_millis(&self) -> f64 {
        let (all, mut counted) = (self.frame_times.iter().sum::<u64>(), 0);
        let reaches = |count: &u64| {
            counted += count;
            counted * 1000 >= all * 999
        };
        (self.frame_times.iter().position(reaches).unwrap_or(0) + 1) as f64 / 100.0
    }
}

/// The mean from a reload until the guest shows the present: the model's time, and the real time of the catching up.
fn rejoining(row: Row) -> f64 {
    let mut room = full_room(battle(1, 300), row, 7);
    room.machines.iter_mut().for_each(|machine| machine.bomb_percent = 0);
    room.run_until(LONG_ENOUGH, |room| room.machines[0].tick() >= Some(Tick::START + REJOIN_AT));
    let rejoin = |guest: u32| {
        let (guest, left) = (1 + guest as usize % (MAX_SEATS - 1), room.now);
        room.reload(guest, room.host.secret());
        let (mut longest_step, mut began) = (Duration::ZERO, std::time::Instant::now());
        room.run_until(LONG_ENOUGH, |room| {
            longest_step = longest_step.max(std::mem::replace(&mut began, std::time::Instant::now()).elapsed());
            room.machines[guest].tick() >= room.machines[0].tick()
        });
        let took = room.now - left + longest_step;
        room.run_for(Duration::from_secs(2));
        took.as_secs_f64()
    };
    (0..REJOINS).map(rejoin).sum::<f64>() / f64::from(REJOINS)
}

fn over(row: Row, rooms: u64, prepare: fn(&mut Machine)) -> Totals {
    let rooms = (0..rooms).into_par_iter().map(|room| play(row, ROUNDS_PER_ROOM, room * 4 + row as u64, prepare));
    rooms.reduce(Totals::default, Totals::and)
}

pub fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for (row, link) in ROWS {
        let totals = over(row, 2, |_| {});
        figures.push(totals.agreement(link));
        let mut add = |name: &str, unit, value, baseline_name, baseline| {
            figures.push(Figure { name: format!("{link}: {name}"), unit, value, baseline_name, baseline });
        };

        add("own move shown within", "ticks", totals.slowest_echo.into(), "the target", 2.0);
        add(
            "inputs on another tick",
            "%",
            totals.late_percent(),
            "the target",
            if row == Row::Bad { 5.0 } else { 1.0 },
        );
        add("stalls", "stalls", totals.stalls.into(), "rounds played", totals.rounds.into());
        add("the busiest guest", "kB/s", totals.bytes_per_second / 1000.0, "the target", 10.0);
        add("a frame's rollback, 99.9%", "ms", totals.frame_millis(), "the target", 2.0);
        if matches!(row, Row::Good | Row::Bad) {
            add("rejoining 3 minutes in", "s", rejoining(row), "the target", 2.0);
        }
    }
    figures
}

/// Ten thousand rounds.
pub fn soak() -> Vec<Figure> {
    let hurry = |machine: &mut Machine| (machine.frame_length, machine.bomb_percent) = (SOAK_FRAME, SOAK_BOMB_PERCENT);
    ROWS.map(|(row, link)| over(row, 100, hurry).agreement(link)).into()
}
