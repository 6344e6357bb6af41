//! Gives cells their basins and blobs, and droplets their flight.

use super::{
    Heat, Switches,
    analysis::BoardAnalysis,
    controls::{Cursor, WATER_SCREENS},
    overlays::basin_colour,
    prelude::*,
};
use crate::{
    drops::{
        board::FULL,
        sim::{Droplet, Marked, Water},
    },
    ecs::{At, CellIndex},
    shell::{
        hosting::StepProgress,
        playfield::{heading_rotation, heading_vector},
    },
};

const TINT_LAYER: f32 = 0.5;
const BLOB_LAYER: f32 = 1.0;
const MARK_LAYER: f32 = 2.0;
const DROPLET_LAYER: f32 = 3.0;
/// Held droplets show between two cells, where it is plain which way they go.
const HELD_PROGRESS: f32 = 0.45;

/// The water in its parent cell.
#[derive(Component, Default)]
struct Blob {
    shown: u8,
    seconds_since_change: f32,
}

#[derive(Component)]
struct Mark;

/// The analysis's colour, under the water.
#[derive(Component)]
struct Tint;

pub(super) fn plugin(app: &mut App) {
    let systems = (add_basins, tint_basins, wobble_blobs, tick_marks, add_droplets, fly_droplets);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Animate).run_if(on_any(WATER_SCREENS)));
}

fn add_basins(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    cells: Query<(Entity, &At, &Water, Has<Marked>), Without<Look>>,
) {
    for (entity, &At(cell), water, marked) in &cells {
        // A game's board wells up. One that is being painted is loaded too often for that.
        let settled = Blob { shown: water.0, seconds_since_change: 10.0 };
        let blob = if *screen == Screen::Drops { Blob::default() } else { settled };
        let water = Picture::named("drops/water").frame(water.0.clamp(1, FULL) - 1);
        let basin = Picture::named("drops/cell").frame(((cell.row + cell.col) % 2) as u8);
        let layer = |z| Transform::from_xyz(0.0, 0.0, z);
        let mut entity = commands.entity(entity);
        entity.insert((Look::cell(basin), Transform::from_translation(place(cell).extend(0.0))));
        entity.with_child((blob, Look::cell(water), layer(BLOB_LAYER)));
        entity.with_child((Tint, Look::cell(Picture::named("drops/tint")), layer(TINT_LAYER), Visibility::Hidden));
        if marked {
            entity.with_child((Mark, Look::cell(Picture::named("drops/mark")), layer(MARK_LAYER)));
        }
    }
}

fn tint_basins(
    screen: Res<State<Screen>>,
    switches: Res<Switches>,
    status: Res<Status>,
    analysis: If<Res<BoardAnalysis>>,
    heat: Res<Heat>,
    settings: Res<Settings>,
    cells: Query<&At>,
    mut tints: Query<(&ChildOf, &mut Sprite, &mut Visibility), With<Tint>>,
) {
    let overlay = switches.panel.filter(|_| *status == Status::Ready && *screen == Screen::Drops);
    for (child_of, mut sprite, mut visibility) in &mut tints {
        let colour = overlay
            .zip(cells.get(child_of.parent()).ok())
            .and_then(|(overlay, at)| basin_colour(overlay, &analysis, &heat, &settings, at.0));
        visibility.set_if_neq(if colour.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        sprite.color = theme::tint(colour.unwrap_or_default());
    }
}

/// A blob that takes a drop rings like a struck bell, and a full one trembles, the more under the cursor.
fn wobble_blobs(
    time: Res<Time>,
    settings: Res<Settings>,
    cursor: Res<Cursor>,
    cells: Query<(&At, &Water)>,
    mut blobs: Query<(&ChildOf, &mut Blob, &mut Look, &mut Transform, &mut Visibility)>,
) {
    for (child_of, mut blob, mut look, mut transform, mut visibility) in &mut blobs {
        let Ok((at, &Water(drops))) = cells.get(child_of.parent()) else { continue };
        blob.seconds_since_change += time.delta_secs() * settings.animation.share();
        if blob.shown != drops {
            *blob = Blob { shown: drops, seconds_since_change: 0.0 };
            look.picture = look.picture.frame(drops.clamp(1, FULL) - 1);
        }
        *visibility = if drops > 0 { Visibility::Inherited } else { Visibility::Hidden };
        let age = blob.seconds_since_change;
        let liveliness = f32::from(!settings.less_motion);
        let ring = liveliness * 0.22 * (-6.0 * age).exp() * (26.0 * age).cos();
        let is_pointed_at = cursor.0 == Some(at.0);
        let tremble = time.elapsed_secs_wrapped() * 30.0 + (3 * at.row + 2 * at.col) as f32;
        let strain =
            if drops == FULL { liveliness * if is_pointed_at { 0.02 } else { 0.007 } * tremble.sin() } else { 0.0 };
        let size = if is_pointed_at { 1.0 } else { 0.94 } - 0.25 * (-18.0 * age).exp();
        transform.scale = Vec3::new(size + ring + strain, size - ring - strain, 1.0);
    }
}

fn tick_marks(cells: Query<&Water>, mut marks: Query<(&ChildOf, &mut Look), With<Mark>>) {
    for (child_of, mut look) in &mut marks {
        let is_dry = cells.get(child_of.parent()).is_ok_and(|water| water.0 == 0);
        look.set_if_neq(Look::cell(look.picture.frame(is_dry.into())));
    }
}

fn add_droplets(mut commands: Commands, droplets: Query<Entity, (With<Droplet>, Without<Look>)>) {
    for droplet in &droplets {
        commands.entity(droplet).insert(Look { picture: Picture::named("drops/droplet"), side: 0.8 });
    }
}

/// A droplet is drawn on its way to the cell that the next wave takes it to, so it is seen to land
/// just as it does.
fn fly_droplets(
    progress: Res<StepProgress>,
    index: Res<CellIndex>,
    mut droplets: Query<(&At, &Droplet, &mut Transform, &mut Sprite)>,
) {
    let flown = if progress.is_moving { progress.share } else { HELD_PROGRESS };
    for (at, &Droplet { heading }, mut transform, mut sprite) in &mut droplets {
        let position = place(at.0) + heading_vector(heading) * flown;
        let stretch = 1.0 + 0.25 * (flown * std::f32::consts::PI).sin();
        *transform = Transform {
            translation: position.extend(DROPLET_LAYER),
            rotation: heading_rotation(heading),
            scale: Vec3::new(stretch, 1.0 / stretch, 1.0),
        };
        let is_leaving = !index.size().contains(at.step(heading));
        sprite.color.set_alpha(if is_leaving { (1.0 - 2.3 * flown).max(0.0) } else { 1.0 });
    }
}
