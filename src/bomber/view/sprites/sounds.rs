//! What a round sounds and feels like: its effects, its music, and the shaking of gamepads.

use super::{effects::Effect, frame::SpriteSet};
use crate::{
    bomber::view::{
        prelude::*,
        shown::{Seated, ShownRound},
    },
    shell::sound::{Soundtrack, Tune},
};

/// A round without sudden death has its music tighten for this long.
const LAST_STRETCH: Ticks = Ticks::from_seconds(15);
/// A blast is felt up to this many cells away.
const FELT_WITHIN: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (sound, rumble).in_set(SpriteSet))
        .add_systems(Update, choose_music.run_if(on_any(&[Screen::Bomber, Screen::BomberReplay])));
}

fn sound(
    screen: Res<State<Screen>>,
    field: Res<Playfield>,
    mut effects: MessageReader<Effect>,
    mut sounds: MessageWriter<Play>,
) {
    let play = |&effect: &Effect| match effect {
        Effect::Blast { at, .. } => {
            Play { sound: Sound::Blast, pitch: 0.9 + ((at.row + 2 * at.col) % 5) as f32 * 0.05, pan: field.pan(at) }
        }
        Effect::Count(_) => Sound::Count.into(),
        Effect::Go => Sound::Go.into(),
        Effect::Alarm => Sound::Alarm.into(),
        Effect::Happened(cell, happening) => Play { pan: field.pan(cell), ..sound_of(happening).into() },
    };
    // The bots behind the title play in silence.
    sounds.write_batch(effects.read().filter(|_| *screen != Screen::Title).map(play));
}

fn sound_of(happening: Happening) -> Sound {
    match happening {
        Happening::BombLaid => Sound::Lay,
        Happening::BombKicked => Sound::Kick,
        Happening::BombThrown | Happening::BossStruck => Sound::Throw,
        Happening::BombSwallowed => Sound::Fall,
        Happening::ItemTaken(ItemKind::Skull) => Sound::Curse,
        Happening::ItemTaken(_) => Sound::Pickup,
        Happening::ShieldHit => Sound::Shield,
        Happening::Died => Sound::Death,
        Happening::Revived => Sound::Respawn,
        Happening::SteelLanded => Sound::Thud,
        Happening::BrickBroke => Sound::Crumble,
        Happening::ItemBurned => Sound::Sizzle,
    }
}

fn choose_music(shown: Res<ShownRound>, round: Res<Round>, clock: Res<Clock>, mut soundtrack: ResMut<Soundtrack>) {
    let tune = match shown.config.setup.arena.theme {
        Theme::Garden => Tune::Garden,
        Theme::Glacier => Tune::Glacier,
        Theme::Foundry => Tune::Foundry,
    };
    let from = if round.goal.has_sudden_death() { Ticks(0) } else { LAST_STRETCH };
    let is_urgent = round.phase == Phase::Live && round.time_left(clock.now).is_some_and(|left| left <= from);
    soundtrack.set_if_neq(Soundtrack { tune, is_urgent });
}

fn rumble(
    clock: Res<Clock>,
    people: Query<(&Seated, &Position, Option<&Dead>)>,
    mut effects: MessageReader<Effect>,
    mut rumbles: MessageWriter<Rumble>,
) {
    for &effect in effects.read() {
        for (seated, position, dead) in
            people.iter().filter(|(.., dead)| dead.is_none_or(|dead| clock.now - dead.since < Ticks(15)))
        {
            let strength = match effect {
                Effect::Blast { at, .. } => 0.7 * (1.0 - at.distance(position.cell()) as f32 / FELT_WITHIN),
                Effect::Happened(cell, _) if cell != position.cell() => 0.0,
                Effect::Happened(_, Happening::Died) if dead.is_some() => 1.0,
                Effect::Happened(_, Happening::ShieldHit) => 0.8,
                Effect::Happened(_, Happening::ItemTaken(_) | Happening::Revived) => 0.3,
                _ => 0.0,
            };
            if let Some(hands) = seated.look.hands.filter(|_| strength > 0.0) {
                let device = if let SeatDevices::One(device) = hands { Some(device) } else { None };
                rumbles.write(Rumble { device, strength });
            }
        }
    }
}
