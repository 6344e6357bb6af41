//! A replay being watched, round after round.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Character, Reel, SeatLook, Session, Sitting};
use crate::{
    bomber::{
        plan::Plan,
        recording::Take,
        sim::time::{Clock, Tick, Ticks},
    },
    shell::{FrameSet, screen::Screen},
};

/// Shown after a round's end, for the last flames and the winner's dance.
const CURTAIN: Ticks = Ticks(120);

/// As a command, it opens the screen.
#[derive(Resource)]
pub struct Screening {
    pub rounds: Vec<Take>,
    /// An index into them.
    pub round: usize,
    sitting: Option<Sitting>,
}

impl Screening {
    pub fn new(rounds: Vec<Take>, sitting: Option<Sitting>) -> Self {
        Self { rounds, round: 0, sitting }
    }

    /// A command that shows another of the rounds.
    pub fn turn_to(round: usize) -> impl Command<Out = ()> {
        move |world: &mut World| {
            world.resource_mut::<Self>().round = round;
            cue_round(world);
        }
    }
}

impl Command for Screening {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.resource_mut::<NextState<Screen>>().set(Screen::BomberReplay);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::BomberReplay), cue_round)
        .add_systems(Update, go_on.before(FrameSet::Advance).run_if(in_state(Screen::BomberReplay)));
}

fn cue_round(world: &mut World) {
    let Screening { rounds, round, sitting } = world.resource();
    let (take, number) = (rounds[*round].clone(), *round + 1);
    let was_left = sitting.as_ref().is_some_and(|sitting| sitting.in_round && number == rounds.len());
    let look = |seat: usize| SeatLook {
        character: sitting.as_ref().map_or(Character::VARIANTS[seat], |sitting| sitting.seats[seat].character),
        hands: None,
    };
    let seats = (0..take.fixture.controllers.len()).map(look).collect();
    let session = Session::new(Plan::Exhibit(Box::new(take.fixture.clone())), seats);
    world.insert_resource(Session { round: number as u32, ..session });
    take.cue(world);
    Reel::wind(world, take.ticks + if was_left { Ticks(0) } else { CURTAIN } - Tick::START, true);
}

fn go_on(mut commands: Commands, screening: Res<Screening>, reel: Res<Reel>, clock: Res<Clock>) {
    let is_at_end = reel.head.is_playing && reel.head.sought.is_none() && clock.now >= reel.timeline.end;
    if is_at_end && screening.round + 1 < screening.rounds.len() {
        commands.queue(Screening::turn_to(screening.round + 1));
    }
}
