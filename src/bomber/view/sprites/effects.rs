//! Turns each tick's messages into debris, smoke, shaking and sound.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::layer;
use crate::{
    bomber::{
        arena::ItemKind,
        sim::{
            GameTick, Happened, Happening, TickSet,
            bodies::Player,
            fuse::Detonated,
            round::{Outcome, Phase, Round},
            time::{Clock, TICKS_PER_SECOND},
        },
        view::session::{Pace, Session},
    },
    ecs::Id,
    grid::Cell,
    shell::{
        art::Picture,
        look::Look,
        particles::{Particle, scatter},
        screen::Screen,
        sound::{Play, Sound},
        stage::{Stage, place},
    },
};

const SMOKE: Color = Color::srgba(0.3, 0.28, 0.33, 0.7);
const DUST: Color = Color::srgba(0.85, 0.85, 0.9, 0.7);

pub(super) fn plugin(app: &mut App) {
    let is_watched = |session: Res<Session>| session.pace != Pace::Skipping;
    // The bots behind the title play in silence.
    let sounds = (
        sound_events.run_if(is_watched.and_then(not(in_state(Screen::Title)))),
        call_phases.run_if(in_state(Screen::Bomber)),
    );
    app.add_systems(GameTick, ((show_blasts, show_happenings).run_if(is_watched), sounds).in_set(TickSet::Watch));
}

#[derive(SystemParam)]
struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
}

impl Emitter<'_, '_> {
    fn burst(&mut self, cell: Cell, count: u32, look: Look, particle: impl Fn(Vec2) -> Particle) {
        for direction in scatter(count) {
            self.commands.spawn(particle(direction).at(place(cell).extend(layer::DEBRIS), look, **self.screen));
        }
    }

    fn puff(&mut self, cell: Cell, colour: Color, seconds: f32) {
        let look = Look { picture: Picture::named("bomber/puff"), side: 0.8 };
        self.burst(cell, 5, look, |direction| Particle {
            velocity: direction * 1.1,
            gravity: -0.8,
            growth: (0.4, 1.0),
            colour,
            seconds,
            ..default()
        });
    }
}

fn show_blasts(mut emitter: Emitter, mut stage: ResMut<Stage>, mut blasts: MessageReader<Detonated>) {
    for &Detonated { at, bomb, .. } in blasts.read() {
        if *emitter.screen == Screen::Bomber {
            stage.shake(0.05 + 0.006 * f32::from(bomb.power.min(10)));
        }
        emitter.puff(at, SMOKE, 0.9);
    }
}

fn show_happenings(mut emitter: Emitter, session: Res<Session>, mut happenings: MessageReader<Happened>) {
    let sparkle = Look { picture: Picture::named("bomber/spark"), side: 0.45 };
    for &Happened(cell, happening) in happenings.read() {
        match happening {
            Happening::BrickBroke => {
                let shard = Look {
                    picture: Picture::of("bomber/worlds", session.fixture.setup.arena.theme).frame(4),
                    side: 0.55,
                };
                let tumble = |direction: Vec2| Particle {
                    velocity: direction * 2.4 + Vec2::Y * 2.5,
                    gravity: 9.0,
                    spin: direction.x * 9.0,
                    seconds: 0.7,
                    ..default()
                };
                emitter.burst(cell, 5, shard, tumble);
            }
            Happening::ItemTaken(_) | Happening::ShieldHit => {
                emitter.burst(cell, 7, sparkle, |direction| Particle {
                    velocity: direction * 2.6,
                    growth: (1.0, 0.3),
                    ..default()
                });
            }
            Happening::ItemBurned | Happening::BombSwallowed => emitter.puff(cell, SMOKE, 0.6),
            Happening::SteelLanded | Happening::BossStruck => emitter.puff(cell, DUST, 0.35),
            _ => {}
        }
    }
}

fn sound_events(
    mut blasts: MessageReader<Detonated>,
    mut happenings: MessageReader<Happened>,
    mut sounds: MessageWriter<Play>,
) {
    sounds.write_batch(
        blasts
            .read()
            .map(|&Detonated { id: Id(id), .. }| Play { sound: Sound::Blast, pitch: 0.9 + (id % 5) as f32 * 0.05 }),
    );
    for &Happened(_, happening) in happenings.read() {
        sounds.write(Play::from(match happening {
            Happening::BombLaid => Sound::Lay,
            Happening::BombKicked => Sound::Kick,
            Happening::BombThrown | Happening::BossStruck => Sound::Throw,
            Happening::BombSwallowed => Sound::Fall,
            Happening::ItemTaken(ItemKind::Skull) => Sound::Curse,
            Happening::ItemTaken(_) => Sound::Pickup,
            Happening::ShieldHit => Sound::Shield,
            Happening::Died => Sound::Death,
            Happening::SteelLanded => Sound::Thud,
            Happening::BrickBroke => Sound::Crumble,
            Happening::ItemBurned => Sound::Sizzle,
        }));
    }
}

/// The beeps of the countdown, the alarm of the deadline, and the fanfare at the end.
fn call_phases(
    clock: Res<Clock>,
    round: Res<Round>,
    session: Res<Session>,
    players: Query<&Player>,
    mut sounds: MessageWriter<Play>,
) {
    let people_won =
        |team| players.iter().any(|player| player.team == team && session.seat(player.seat).hands.is_some());
    sounds.write(Play::from(match round.phase {
        Phase::Countdown { left } if (left.0 + 1).is_multiple_of(TICKS_PER_SECOND) => Sound::Count,
        Phase::Live if clock.now == default() => Sound::Go,
        Phase::Live if round.deadline == Some(clock.now) => Sound::Alarm,
        Phase::Over { outcome, since } if since == clock.now => match outcome {
            Outcome::Cleared => Sound::Win,
            Outcome::Won(team) if people_won(team) => Sound::Win,
            Outcome::BurnedOut => return,
            _ => Sound::Lose,
        },
        _ => return,
    }));
}
