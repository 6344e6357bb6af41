//! A match or an attempt at the campaign: what lasts from round to round, and the stepping of each.

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    Character, Reel, SeatLook,
    sitting::{self, Log},
};
use crate::{
    bomber::{
        campaign::{Expedition, Progress, StageReport, Verdict},
        game::Fixture,
        outside::Programs,
        plan::Plan,
        sim::{
            GameTick,
            bodies::{Monster, Player, Seat, Team},
            harm::Dead,
            items::Powers,
            round::{Goal, Outcome, Round},
            time::{Clock, TICKS_PER_SECOND},
            tuning::Tuning,
        },
        tape::Tape,
        tournament::Tally,
    },
    ecs::despawn_game,
    shell::{
        Seeds,
        controls::Device,
        notices::Notices,
        power::Wakefulness,
        screen::Screen,
        settings::Settings,
        words::{Words, say},
    },
};

/// Skipping plays this many ticks for each real one, which ends any round within a few seconds.
const SKIP_TICKS: u32 = 60;

#[derive(Resource)]
pub struct Session {
    pub plan: Plan,
    /// By seat.
    pub seats: Vec<SeatLook>,
    pub tallies: Vec<Tally>,
    /// From 1.
    pub round: u32,
    /// The round on the stage.
    pub fixture: Fixture,
    pub pace: Pace,
    pub shows_panel: bool,
    pub ending: Option<Ending>,
    /// It was started from the Lab, and leads back there.
    pub is_trial: bool,
    pub(super) log: Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Running,
    /// With the pause menu up.
    Paused,
    /// Stopped from the analysis panel, with this many ticks to play first.
    Frozen(u32),
    /// Racing to the end of a round in which every person is dead.
    Skipping,
}

pub struct Ending {
    pub outcome: Outcome,
    /// For a stage of the campaign.
    pub stage: Option<(StageReport, Verdict)>,
}

impl Session {
    /// Queue it as a command to start playing.
    pub fn new(plan: Plan, seats: Vec<SeatLook>) -> Self {
        Self {
            tallies: vec![Tally::default(); seats.len()],
            shows_panel: matches!(plan, Plan::Scenario(_)),
            fixture: plan.fixture(0),
            round: 0,
            pace: Pace::Running,
            ending: None,
            is_trial: false,
            log: Log::default(),
            plan,
            seats,
        }
    }

    /// Characters in order; people get the keyboard's halves, the mouse, and then the gamepads.
    pub fn with_default_seats(plan: Plan) -> Self {
        let seats: Vec<_> = plan.controllers().into_iter().zip(Character::VARIANTS.iter().copied()).collect();
        Self::new(plan, SeatLook::seat_all(&seats, Device::all()))
    }

    pub fn is_paused(&self) -> bool {
        self.pace == Pace::Paused
    }

    pub fn seat(&self, seat: Seat) -> SeatLook {
        self.seats[seat.index()]
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        (0..).zip(&self.seats).filter(|(_, look)| look.hands.is_some()).map(|(seat, _)| Seat(seat))
    }

    /// Whether some in a battle are on the same side.
    pub fn has_teams(&self) -> bool {
        let entrants = &self.fixture.setup.entrants;
        let shares = |team: Team| entrants.iter().filter(|entrant| entrant.team == team).count() > 1;
        self.fixture.setup.goal == Goal::Battle && entrants.iter().any(|entrant| shares(entrant.team))
    }

    /// The rounds that win a battle.
    pub fn wins_needed(&self) -> Option<u32> {
        if let Plan::Battle { options, .. } = &self.plan { Some(options.wins.into()) } else { None }
    }

    pub fn match_is_won(&self) -> bool {
        self.wins_needed().is_some_and(|needed| self.tallies.iter().any(|tally| tally.wins >= needed))
    }
}

/// A command that ends the sitting, and begins another with the same plan.
pub(super) fn start_over(world: &mut World) {
    sitting::conclude(world);
    let mut session = world.resource_mut::<Session>();
    session.tallies.fill(Tally::default());
    (session.round, session.log) = (0, Log::default());
    if let Plan::Campaign(expedition) = &mut session.plan {
        *expedition = Expedition::new(expedition.stage, expedition.players());
    }
    world.resource_mut::<NextState<Screen>>().set(Screen::Bomber);
}

impl Command for Session {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(Screen::Bomber);
    }
}

/// Entering the screen, even from itself, starts the session's next round.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .add_systems(Update, set_speed)
        .add_systems(OnEnter(Screen::Bomber), start_round)
        .add_systems(OnExit(Screen::Bomber), (sitting::save, end_round).chain())
        .add_systems(
            FixedUpdate,
            (step, record_ending, sitting::keep_up, announce_forfeits).chain().run_if(in_state(Screen::Bomber)),
        );
}

/// A slower game is the same ticks, further apart.
fn set_speed(settings: Res<Settings>, reel: Option<Res<Reel>>, mut time: ResMut<Time<Fixed>>) {
    let speed = reel.map_or(settings.game_speed.share(), |reel| reel.head.speed());
    time.set_timestep_hz(f64::from(TICKS_PER_SECOND) * f64::from(speed));
}

fn start_round(world: &mut World) {
    let seed = world.resource_mut::<Seeds>().seed();
    let mut session = world.resource_mut::<Session>();
    let mut fixture = session.plan.fixture(seed);
    if session.wins_needed().is_some() {
        fixture.setup.rotate_spawns(session.round as usize);
    }
    session.round += 1;
    (session.fixture, session.pace, session.ending) = (fixture.clone(), Pace::Running, None);
    fixture.load(world);
    world.insert_resource(Tape::default());
    sitting::take_up_round(world);
}

fn end_round(world: &mut World) {
    world.remove_resource::<Tape>();
    despawn_game(world);
}

fn step(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    let ticks = match &mut session.pace {
        Pace::Running => 1,
        Pace::Paused => 0,
        Pace::Frozen(pending) => std::mem::take(pending),
        Pace::Skipping => SKIP_TICKS,
    };
    for _ in 0..ticks {
        world.run_schedule(GameTick);
        if world.resource::<Round>().outcome().is_some() {
            break;
        }
    }
}

fn record_ending(
    round: Res<Round>,
    clock: Res<Clock>,
    tuning: Res<Tuning>,
    players: Query<(&Player, Option<&Dead>, &Powers)>,
    slain: Query<&Monster, With<Dead>>,
    mut session: ResMut<Session>,
    mut progress: ResMut<Progress>,
    mut wakefulness: ResMut<Wakefulness>,
) {
    let Some(outcome) = round.outcome() else {
        if matches!(session.pace, Pace::Running | Pace::Skipping) {
            wakefulness.stay_awake();
        }
        return;
    };
    if session.ending.is_some() {
        return;
    }
    Tally::add_round(&mut session.tallies, outcome, players.iter().map(|(player, dead, _)| (player, dead)));
    let stage = match &mut session.plan {
        Plan::Campaign(expedition) => {
            let by_seat = players.iter().sort_by_key::<&Player, _>(|player| player.seat);
            let report = StageReport {
                outcome,
                slain: slain.iter().map(|monster| monster.0).collect(),
                time_left: round.time_left(clock.now).unwrap_or_default(),
                held: by_seat
                    .map(|(_, dead, powers)| if dead.is_some() { Vec::new() } else { powers.items(&tuning) })
                    .collect(),
            };
            let verdict = expedition.conclude(&report, &mut progress);
            Some((report, verdict))
        }
        _ => None,
    };
    (session.ending, session.pace) = (Some(Ending { outcome, stage }), Pace::Running);
}

fn announce_forfeits(
    programs: Res<Programs>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut announced: Local<Vec<usize>>,
) {
    for (index, program) in programs.list.iter().enumerate() {
        if let Some(forfeit) = program.forfeit.get().filter(|_| !announced.contains(&index)) {
            notices.post(&say!(words, "program-forfeits", command = &program.command, reason = forfeit.to_string()));
            announced.push(index);
        }
    }
}
