//! Turns each wave's messages into spray, sound and rumble.

use super::prelude::*;
use crate::{
    drops::sim::{Bursted, Landed, TankRefilled, Wave, WaveSet},
    play::is_watched,
    shell::{
        particles::{Particle, scatter},
        sound::{Soundtrack, Tune},
    },
};

const LAYER: f32 = 5.0;
/// A combo climbs a semitone a burst, for this many.
const HIGHEST_COMBO: u32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Wave, (splash, celebrate).in_set(WaveSet::Watch).run_if(is_watched));
    app.add_systems(Update, choose_music.run_if(on_any(&[Screen::Drops, Screen::DropsReplay, Screen::DropsReview])));
}

fn choose_music(mut soundtrack: ResMut<Soundtrack>) {
    soundtrack.set_if_neq(Soundtrack { tune: Tune::Flood, is_urgent: false });
}

fn splash(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    field: Res<Playfield>,
    mut rumbles: MessageWriter<Rumble>,
    mut landings: MessageReader<Landed>,
    mut bursts: MessageReader<Bursted>,
    mut sounds: MessageWriter<Play>,
) {
    sounds.write_batch(landings.read().map(|&Landed(cell)| Play { pan: field.pan(cell), ..Sound::Drip.into() }));
    for &Bursted { cell, combo } in bursts.read() {
        sounds.write(Play {
            sound: Sound::Burst,
            pitch: 2_f32.powf((combo.min(HIGHEST_COMBO) - 1) as f32 / 12.0),
            pan: field.pan(cell),
        });
        if *screen == Screen::Drops {
            rumbles.write(Rumble { device: None, strength: 0.2 + 0.03 * combo.min(HIGHEST_COMBO) as f32 });
        }
        let centre = place(cell).extend(LAYER);
        let ring = Particle { growth: (0.45, 1.0), seconds: 0.38, ..default() };
        commands.spawn(ring.at(centre, Look { picture: Picture::named("drops/splash"), side: 1.35 }, **screen));
        for direction in scatter(5) {
            let bead = Particle { velocity: direction * 2.2 + Vec2::Y, gravity: 6.0, growth: (1.0, 0.5), ..default() };
            commands.spawn(bead.at(centre, Look { picture: Picture::named("drops/water"), side: 0.35 }, **screen));
        }
    }
}

fn celebrate(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    status: Res<Status>,
    duel: Option<Res<Duel>>,
    session: Option<Res<Session>>,
    mut refills: MessageReader<TankRefilled>,
    mut sounds: MessageWriter<Play>,
) {
    for cell in refills.read().filter_map(|refill| refill.0) {
        sounds.write(Sound::Refill.into());
        let earned = Particle { velocity: Vec2::Y * 0.9, seconds: 0.8, growth: (0.3, 1.0), ..default() };
        let drop = Look { picture: Picture::named("drops/drop"), side: 0.5 };
        commands.spawn(earned.at(place(cell).extend(LAYER + 1.0), drop, **screen));
    }
    let mode = session.map_or(Mode::Free, |session| session.mode);
    let computer_leads =
        mode.own_side().zip(duel.as_ref().and_then(|duel| duel.leader())).is_some_and(|(own, leader)| own != leader);
    match *status {
        Status::Won if computer_leads => _ = sounds.write(Sound::Lose.into()),
        Status::Won => _ = sounds.write(Sound::Win.into()),
        Status::Ready if duel.is_some_and(|duel| mode.computer_to_play(&duel).is_none()) => {
            _ = sounds.write(Sound::Turn.into())
        }
        Status::Spent => _ = sounds.write(Sound::Lose.into()),
        _ => {}
    }
}
