//! Tiles, and what is drawn on them: shadows, machines, the exit and sudden death's warnings.

use super::frame::{Moment, SpriteSet, layer, visible_if};
use crate::{
    bomber::{
        sim::{bricks::Exit, sudden_death::Closes},
        view::{prelude::*, shown::ShownRound},
    },
    shell::playfield::heading_rotation,
};

/// Something drawn on its parent tile.
#[derive(Component, Clone, Copy)]
enum Decal {
    Shade,
    Exit,
    Warning,
    Machine,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_decals, show_tiles, show_decals).chain().in_set(SpriteSet));
}

/// A hole shows the edge of the ground above it.
pub fn ground_picture(theme: Theme, cell: Cell, tile: Tile, above: Tile) -> Picture {
    let world = Picture::of("bomber/worlds", theme);
    match tile {
        Tile::Steel => world.frame(2),
        Tile::Brick => world.frame(3),
        Tile::Ice => Picture::named("bomber/tiles/ice"),
        Tile::Hole => Picture::named("bomber/tiles/hole").frame((above != Tile::Hole && cell.row > 0).into()),
        Tile::Floor | Tile::Arrow(_) | Tile::Mortar => world.frame(((cell.row + cell.col) % 2) as u8),
    }
}

pub fn tile_overlay(tile: Tile) -> Option<Picture> {
    match tile {
        Tile::Arrow(_) => Some(Picture::named("bomber/tiles/arrow")),
        Tile::Mortar => Some(Picture::named("bomber/tiles/mortar")),
        _ => None,
    }
}

fn add_decals(mut commands: Commands, tiles: Query<(Entity, &At, &Tile, Has<Exit>, Has<Closes>), Without<Look>>) {
    for (entity, at, &tile, has_exit, closes) in &tiles {
        let named = |name| Picture::of("bomber/tiles", name);
        let heading = if let Tile::Arrow(heading) = tile { heading } else { Direction::Right };
        let decals = [
            (Decal::Machine, tile_overlay(tile), heading),
            (Decal::Exit, has_exit.then(|| named("exit")), Direction::Right),
            (Decal::Shade, (!matches!(tile, Tile::Steel | Tile::Hole)).then(|| named("shade")), Direction::Right),
            (Decal::Warning, closes.then(|| named("warning")), Direction::Right),
        ];
        let mut entity = commands.entity(entity);
        entity.insert((Look::cell(named("shade")), Transform::from_translation(place(at.0).extend(layer::GROUND))));
        for (height, (decal, picture, heading)) in (1_u8..).zip(decals) {
            if let Some(picture) = picture {
                let raised = Transform::from_xyz(0.0, 0.0, f32::from(height) / 10.0);
                entity.with_child((decal, Look::cell(picture), raised.with_rotation(heading_rotation(heading))));
            }
        }
    }
}

fn show_tiles(
    shown: Res<ShownRound>,
    terrain: Terrain,
    mut tiles: Query<(&At, &Tile, &mut Look, &mut Transform), Changed<Tile>>,
) {
    for (&At(cell), &tile, mut look, mut transform) in &mut tiles {
        look.picture =
            ground_picture(shown.config.setup.arena.theme, cell, tile, terrain.tile(cell.step(Direction::Up)));
        transform.translation.z = layer::GROUND + look.picture.batch_height();
    }
}

fn show_decals(
    moment: Moment,
    round: Res<Round>,
    tuning: Res<Tuning>,
    terrain: Terrain,
    monsters: Query<(), (With<Monster>, Without<Dead>)>,
    tiles: Query<(&At, &Tile, Option<&Closes>)>,
    mut decals: Query<(&ChildOf, &Decal, &mut Visibility, &mut Look, &mut Sprite)>,
) {
    for (child_of, decal, mut visibility, mut look, mut sprite) in &mut decals {
        let Ok((at, &tile, closes)) = tiles.get(child_of.parent()) else { continue };
        let pulse = |speed: f32| {
            if moment.settings.less_flashing {
                1.0
            } else {
                0.7 + 0.3 * (moment.seconds_since(default()) * speed).sin()
            }
        };
        let shown = match decal {
            Decal::Machine => tile != Tile::Steel,
            Decal::Shade => !tile.is_wall() && at.row > 0 && terrain.tile(at.step(Direction::Up)).is_wall(),
            // With the monsters dead, the exit glows through its brick: searching would be no fun.
            Decal::Exit => {
                look.set_if_neq(Look::cell(look.picture.frame(monsters.is_empty().into())));
                sprite.color.set_alpha(if tile.is_wall() { pulse(5.0) - 0.25 } else { 1.0 });
                !tile.is_wall() || monsters.is_empty()
            }
            Decal::Warning => {
                let is_near = closes.is_some_and(|closes| closes.0 - moment.clock.now <= tuning.closing_warning);
                if is_near {
                    sprite.color.set_alpha(pulse(12.0));
                }
                is_near && round.phase == Phase::Live
            }
        };
        visibility.set_if_neq(visible_if(shown));
    }
}
