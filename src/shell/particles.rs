//! Short-lived decoration: debris, smoke and spray. Nothing in a game depends on it.

use bevy::prelude::*;

use super::{FrameSet, look::Look, power::Activity, screen::Screen, settings::Settings};

#[derive(Component, Clone, Copy, Debug)]
pub struct Particle {
    /// In cells a second.
    pub velocity: Vec2,
    pub gravity: f32,
    pub spin: f32,
    pub seconds: f32,
    /// Its scale at birth and at death.
    pub growth: (f32, f32),
    pub colour: Color,
}

#[derive(Component)]
struct Age(f32);

impl Default for Particle {
    fn default() -> Self {
        Self { velocity: Vec2::ZERO, gravity: 0.0, spin: 0.0, seconds: 0.4, growth: (1.0, 1.0), colour: Color::WHITE }
    }
}

impl Particle {
    pub fn at(self, place: Vec3, look: Look, screen: Screen) -> impl Bundle {
        (
            self,
            Age(0.0),
            look,
            Transform::from_translation(place).with_scale(Vec3::splat(self.growth.0)),
            DespawnOnExit(screen),
        )
    }
}

/// `count` directions spread round a circle, no two bursts alike.
pub fn scatter(count: u32) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| {
        let turn = (index as f32 + rand::random::<f32>()) / count as f32;
        Vec2::from_angle(turn * std::f32::consts::TAU) * rand::random_range(0.6..1.0)
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fly.in_set(FrameSet::Animate));
}

fn fly(
    mut commands: Commands,
    time: Res<Time>,
    settings: Res<Settings>,
    mut activity: ResMut<Activity>,
    mut particles: Query<(Entity, &mut Particle, &mut Age, &mut Transform, &mut Sprite)>,
) {
    let step = time.delta_secs() * settings.animation.share();
    for (entity, mut particle, mut age, mut transform, mut sprite) in &mut particles {
        activity.keep_drawing();
        age.0 += step / particle.seconds;
        if age.0 >= 1.0 || (settings.less_motion && particle.velocity != Vec2::ZERO) {
            commands.entity(entity).despawn();
            continue;
        }
        particle.velocity.y -= particle.gravity * step;
        transform.translation += particle.velocity.extend(0.0) * step;
        transform.rotate_z(particle.spin * step);
        transform.scale =
            Vec3::splat(particle.growth.0.lerp(particle.growth.1, EaseFunction::CubicOut.sample_clamped(age.0)));
        sprite.color = particle.colour.with_alpha(particle.colour.alpha() * (1.0 - age.0 * age.0));
    }
}
