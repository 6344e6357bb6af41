//! Gives the simulation's entities their sprites, and moves them smoothly between its ticks.

mod bodies;
mod effects;
mod frame;
mod glide;
mod ground;
mod ordnance;
mod paint;
mod sounds;

pub use effects::Effect;
pub use ground::{ground_picture, tile_overlay};

use self::frame::SpriteSet;
use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let has_arena = on_any(&[Screen::Title, Screen::Bomber, Screen::BomberReplay, Screen::BomberLab]);
    app.configure_sets(Update, SpriteSet.in_set(FrameSet::Animate).run_if(has_arena))
        .add_systems(Update, strip_reused.in_set(FrameSet::Animate).before(SpriteSet))
        .add_plugins((
            ground::plugin,
            ordnance::plugin,
            bodies::plugin,
            effects::plugin,
            glide::plugin,
            paint::plugin,
            sounds::plugin,
        ));
}

/// What an entity's sprites were made for.
#[derive(Component, Clone, Copy, PartialEq)]
struct Role {
    is_bomb: bool,
    is_flame: bool,
    item: Option<Item>,
    monster: Option<Monster>,
}

/// Winding back can turn a bomb into one that is yet to be planted, and after a rollback an id may go to another
/// kind of thing. Such an entity gets new sprites.
fn strip_reused(
    mut commands: Commands,
    pieces: Query<
        (Entity, Has<Bomb>, Has<Flame>, Option<&Item>, Option<&Monster>, Option<&Role>),
        (With<Id>, Without<Tile>),
    >,
) {
    for (entity, is_bomb, is_flame, item, monster, before) in &pieces {
        let role = Role { is_bomb, is_flame, item: item.copied(), monster: monster.copied() };
        if before != Some(&role) {
            commands
                .entity(entity)
                .despawn_children()
                .remove::<(Look, Sprite, bodies::Previous, glide::Glide)>()
                .insert(role);
        }
    }
}
