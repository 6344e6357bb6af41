//! Bombs, flames and items.

use std::f32::consts::PI;

use super::frame::{Moment, SpriteSet, layer, visible_if};
use crate::{
    bomber::{sim::blast::Part, view::prelude::*},
    shell::playfield::heading_rotation,
};

/// The tip of the wick in the bomb's picture.
const WICK: Vec2 = Vec2::new(0.22, 0.375);
const HOT_SECONDS: f32 = 0.8;

#[derive(Component)]
enum BombPart {
    Spark,
    /// Where a bomb in the air, or in a mortar, will come down.
    Target,
}

pub(super) fn plugin(app: &mut App) {
    let bombs = (move_bombs, burn_bombs, show_bomb_parts).chain();
    app.add_systems(Update, (add_looks, (bombs, flicker_flames, bob_items)).chain().in_set(SpriteSet));
}

fn add_looks(
    mut commands: Commands,
    moment: Moment,
    new: Query<(Entity, &At, AnyOf<(&Bomb, &Flame, &Item)>), Without<Look>>,
) {
    for (entity, at, (_, flame, item)) in &new {
        let transform = |layer| Transform::from_translation(place(at.0).extend(layer));
        let mut entity = commands.entity(entity);
        if let Some(Item(kind)) = item {
            entity.insert((
                Look::cell(Picture::of("bomber/items", *kind)),
                transform(layer::ITEM).with_scale(Vec3::splat(if moment.is_still() { 1.0 } else { 0.1 })),
            ));
        } else if flame.is_some() {
            entity.insert((Look::cell(Picture::named("bomber/flame")), transform(layer::FLAME)));
        } else {
            let target = (
                Look::cell(Picture::named("bomber/tiles/target")),
                Sprite { color: theme::tint(theme::BAD), ..default() },
            );
            entity
                .insert((Look::cell(Picture::named("bomber/bomb")), transform(layer::BOMB)))
                .with_child((BombPart::Spark, Look { picture: Picture::named("bomber/spark"), side: 0.5 }))
                .with_child((BombPart::Target, target));
        }
    }
}

fn move_bombs(time: Res<Time>, moment: Moment, tuning: Res<Tuning>, mut bombs: Query<(&At, &Motion, &mut Transform)>) {
    for (at, motion, mut transform) in &mut bombs {
        let home = place(at.0);
        transform.translation = match *motion {
            Motion::Flying { from, left, lands, .. } => {
                let flight = (lands - left).0 as f32;
                let progress = (moment.ticks_since(left) / flight).clamp(0.0, 1.0);
                (place(from).lerp(home, progress) + Vec2::Y * (progress * PI).sin() * flight / 24.0).extend(layer::AIR)
            }
            // The game moves a sliding bomb a cell at a time; its sprite runs after it at that pace.
            _ if moment.is_still() => home.extend(layer::BOMB),
            _ => {
                let shown = transform.translation.truncate();
                let cells_per_second = TICKS_PER_SECOND as f32 / tuning.slide.0 as f32 * shown.distance(home).max(1.0);
                shown.move_towards(home, cells_per_second * time.delta_secs()).extend(layer::BOMB)
            }
        };
    }
}

/// A bomb throbs ever faster as its fuse shortens, and ends red hot.
fn burn_bombs(moment: Moment, mut bombs: Query<(&Bomb, &Fuse, &mut Look, &mut Transform)>) {
    for (bomb, fuse, mut look, mut transform) in &mut bombs {
        let (age, left) = (moment.seconds_since(fuse.laid), -moment.seconds_since(fuse.due));
        let frame = match () {
            () if fuse.awaits_remote() => 2,
            () if left < HOT_SECONDS => 1,
            () if bomb.pierces => 3,
            () => 0,
        };
        look.set_if_neq(Look::cell(look.picture.frame(frame)));
        let urgency = (1.0 - left / 3.0).clamp(0.0, 1.0);
        let throb =
            if fuse.awaits_remote() { 0.0 } else { 0.05 * moment.sway(urgency * urgency * 42.0 + urgency * 12.0) };
        let size = EaseFunction::BackOut.sample_clamped(if moment.is_still() { 1.0 } else { 0.4 + age * 5.0 })
            * (0.92 + 0.14 * urgency);
        transform.scale = Vec3::new(size + throb, size - throb, 1.0);
    }
}

fn show_bomb_parts(
    moment: Moment,
    bombs: Query<(&At, &Fuse, &Motion, &Transform), Without<BombPart>>,
    mut parts: Query<(&ChildOf, &BombPart, &mut Transform, &mut Visibility)>,
) {
    for (child_of, part, mut transform, mut visibility) in &mut parts {
        let Ok((at, fuse, motion, bomb)) = bombs.get(child_of.parent()) else { continue };
        // The spark quickens as the fuse burns down.
        let age = moment.seconds_since(fuse.laid);
        let seconds = if moment.settings.less_flashing { 0.0 } else { age * (0.4 + 0.2 * age) };
        let shown = match (part, *motion) {
            (BombPart::Spark, _) => {
                *transform = Transform::from_translation(WICK.extend(0.1))
                    .with_rotation(Quat::from_rotation_z(seconds * 9.0))
                    .with_scale(Vec3::splat(0.9 + 0.2 * (seconds * 40.0).sin()));
                !fuse.awaits_remote()
            }
            (BombPart::Target, Motion::Resting | Motion::Sliding { .. }) => false,
            (BombPart::Target, motion) => {
                let cell = if let Motion::Loaded { target, .. } = motion { target } else { at.0 };
                let on_ground = GlobalTransform::from_translation(place(cell).extend(layer::ITEM + 0.5));
                *transform = on_ground.reparented_to(&(*bomb).into());
                true
            }
        };
        visibility.set_if_neq(visible_if(shown));
    }
}

/// A flame thins as it dies, but is never hard to see while it can kill.
fn flicker_flames(moment: Moment, mut flames: Query<(&At, &Flame, &mut Look, &mut Transform)>) {
    for (at, flame, mut look, mut transform) in &mut flames {
        let (frame, heading, height) = match flame.part {
            Part::Centre => (0, Direction::Right, 0.3),
            Part::Arm(heading) => (1, heading, 0.2),
            Part::Tip(heading) => (2, heading, 0.1),
        };
        look.set_if_neq(Look::cell(look.picture.frame(frame + 3 * moment.flash(14))));
        let age = moment.ticks_since(flame.lit) / (flame.out - flame.lit).0 as f32;
        let girth = if flame.part == Part::Centre { 1.0 } else { 1.1 - 0.4 * age.powi(4) };
        transform.translation = place(at.0).extend(layer::FLAME + height);
        transform.rotation = heading_rotation(heading);
        transform.scale = Vec3::new(1.0, girth, 1.0);
    }
}

fn bob_items(time: Res<Time>, moment: Moment, mut items: Query<(&At, &mut Transform), With<Item>>) {
    for (at, mut transform) in &mut items {
        let phase = moment.seconds_since(Tick::START) * 4.0 + (at.row + at.col) as f32;
        transform.translation = (place(at.0) + Vec2::Y * 0.04 * moment.sway(phase)).extend(layer::ITEM);
        transform.scale = transform.scale.move_towards(Vec3::ONE, 9.0 * time.delta_secs());
    }
}
