//! Debris, smoke and shaking. A tick only notes them and the frame makes them, once, however often a
//! rollback plays that tick.

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;

use super::frame::{SpriteSet, layer};
use crate::{
    bomber::{
        play::InputLog,
        sim::fuse::Detonated,
        view::{prelude::*, shown::ShownRound},
    },
    play::is_watched,
    shell::particles::{Particle, scatter},
};

const SMOKE: Color = Color::srgba(0.3, 0.28, 0.33, 0.7);
const DUST: Color = Color::srgba(0.85, 0.85, 0.9, 0.7);

/// Longer than any rollback.
const REMEMBERED: Ticks = Ticks::from_seconds(10);

/// Known by its cell rather than by an id, which a rollback may change.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Blast { at: Cell, power: u8 },
    Happened(Cell, Happening),
    Count(Ticks),
    Go,
    Alarm,
}

/// It counts only while a round is being recorded: what is watched again should sound again.
#[derive(Resource, Default)]
struct Made(BTreeSet<(Tick, Effect)>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Effect>()
        .add_systems(OnEnter(Screen::Bomber), |mut commands: Commands| commands.init_resource::<Made>())
        .add_systems(OnExit(Screen::Bomber), |mut commands: Commands| commands.remove_resource::<Made>())
        .add_systems(GameTick, note.in_set(TickSet::Watch).run_if(is_watched))
        .add_systems(Update, show.in_set(SpriteSet));
}

fn note(
    clock: Res<Clock>,
    round: Res<Round>,
    log: Option<Res<InputLog>>,
    mut made: Option<ResMut<Made>>,
    mut blasts: MessageReader<Detonated>,
    mut happenings: MessageReader<Happened>,
    mut effects: MessageWriter<Effect>,
) {
    let call = match round.phase {
        Phase::Countdown { left } if (left.0 + 1).is_multiple_of(TICKS_PER_SECOND) => Some(Effect::Count(left)),
        Phase::Live if clock.now == Tick::START => Some(Effect::Go),
        Phase::Live if round.deadline == Some(clock.now) => Some(Effect::Alarm),
        _ => None,
    };
    let blasts = blasts.read().map(|blast| Effect::Blast { at: blast.at, power: blast.bomb.power });
    let happenings = happenings.read().map(|&Happened(cell, happening)| Effect::Happened(cell, happening));
    let Some(Made(made)) = made.as_deref_mut().filter(|_| log.is_some()) else {
        effects.write_batch(blasts.chain(happenings));
        return;
    };
    effects.write_batch(blasts.chain(happenings).chain(call).filter(|&effect| made.insert((clock.now, effect))));
    while made.first().is_some_and(|&(tick, _)| tick + REMEMBERED < clock.now) {
        made.pop_first();
    }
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

fn show(
    mut emitter: Emitter,
    shown: Res<ShownRound>,
    mut field: ResMut<Playfield>,
    mut effects: MessageReader<Effect>,
) {
    for &effect in effects.read() {
        match effect {
            Effect::Blast { at, power } => {
                if *emitter.screen == Screen::Bomber {
                    field.shake(0.05 + 0.006 * f32::from(power.min(10)));
                }
                emitter.puff(at, SMOKE, 0.9);
            }
            Effect::Happened(cell, Happening::BrickBroke) => {
                let picture = Picture::of("bomber/worlds", shown.config.setup.arena.theme).frame(4);
                emitter.burst(cell, 5, Look { picture, side: 0.55 }, |direction| Particle {
                    velocity: direction * 2.4 + Vec2::Y * 2.5,
                    gravity: 9.0,
                    spin: direction.x * 9.0,
                    seconds: 0.7,
                    ..default()
                });
            }
            Effect::Happened(cell, Happening::ItemTaken(_) | Happening::ShieldHit | Happening::Revived) => {
                let sparkle = |direction: Vec2| Particle { velocity: direction * 2.6, growth: (1.0, 0.3), ..default() };
                emitter.burst(cell, 7, Look { picture: Picture::named("bomber/spark"), side: 0.45 }, sparkle);
            }
            Effect::Happened(cell, Happening::ItemBurned | Happening::BombSwallowed) => emitter.puff(cell, SMOKE, 0.6),
            Effect::Happened(cell, Happening::SteelLanded | Happening::BossStruck) => emitter.puff(cell, DUST, 0.35),
            _ => {}
        }
    }
}
