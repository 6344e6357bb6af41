//! The colours on the floor, in a round of paint. Each side also has its own emblem.

use super::{
    frame::{SpriteSet, visible_if},
    ground::tile_overlay,
};
use crate::bomber::{
    arena::MAX_SEATS,
    sim::modes::paint::Painted,
    view::{cast::side_colour, prelude::*, shown::ShownRound},
};

const OPACITY: f32 = 0.8;
/// An arrow or a mortar must still show through.
const OPACITY_ON_MACHINES: f32 = 0.3;

#[derive(Component)]
struct Splash;

/// On a tile that has its [`Splash`].
#[derive(Component)]
struct Splashed;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_splashes, colour_splashes).chain().in_set(SpriteSet));
}

fn add_splashes(mut commands: Commands, tiles: Query<Entity, (With<Painted>, With<Look>, Without<Splashed>)>) {
    for tile in &tiles {
        let look = Look::cell(Picture::named("bomber/tiles/paint"));
        commands.entity(tile).insert(Splashed).with_child((Splash, look, Transform::from_xyz(0.0, 0.0, 0.15)));
    }
}

fn colour_splashes(
    settings: Res<Settings>,
    shown: Res<ShownRound>,
    tiles: Query<(&Painted, &Tile)>,
    mut splashes: Query<(&ChildOf, &mut Look, &mut Sprite, &mut Visibility), With<Splash>>,
) {
    let has_teams = shown.config.has_teams();
    for (child_of, mut look, mut sprite, mut visibility) in &mut splashes {
        let painted = tiles.get(child_of.parent()).ok();
        visibility.set_if_neq(visible_if(painted.is_some()));
        if let Some((&Painted(Player { seat, team }), &tile)) = painted {
            look.set_if_neq(Look::cell(look.picture.frame(team.0 % MAX_SEATS as u8)));
            let colour = side_colour(shown.seats[seat.index()].character, has_teams.then_some(team), &settings);
            sprite.color = theme::tint(colour).with_alpha(if tile_overlay(tile).is_some() {
                OPACITY_ON_MACHINES
            } else {
                OPACITY
            });
        }
    }
}
