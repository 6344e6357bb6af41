//! Players and monsters: their walk, their death, and the signs of what protects or ails them.

use super::{
    frame::{Moment, SpriteSet, layer, visible_if},
    glide::{Glide, in_world},
};
use crate::bomber::{
    sim::{bosses::Boss, items::shield::Invulnerable, modes::revenge::Cart},
    view::{
        cast::{Pose, team_colour},
        prelude::*,
        shown::Seated,
    },
};

const SIDE: f32 = 1.3;
const BOSS_SIDE: f32 = 2.0;
/// Where a body's feet are, from the centre of its cell.
const FEET: f32 = -0.36;
const ELBOW_ROOM: f32 = 0.16;
const DEATH_SECONDS: f32 = 1.3;

/// Where the body was one tick ago.
#[derive(Component)]
pub struct Previous(Position);

/// A sprite under the body's entity, which itself only marks the place.
#[derive(Component, Clone, Copy, PartialEq)]
enum Limb {
    Shadow,
    TeamRing,
    Figure,
    Bubble,
    Skull,
    Cart,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(GameTick, remember_positions.in_set(TickSet::Begin))
        .add_systems(Update, (add_limbs, place_bodies, (pose_figures, show_accessories)).chain().in_set(SpriteSet));
}

fn remember_positions(mut bodies: Query<(&Position, Option<&Cart>, &mut Previous)>) {
    for (&position, cart, mut previous) in &mut bodies {
        previous.0 = cart.map_or(position, |cart| cart.0);
    }
}

fn add_limbs(
    mut commands: Commands,
    moment: Moment,
    new: Query<(Entity, &Position, Option<&Seated>, Has<Boss>), Without<Previous>>,
) {
    for (entity, &position, seated, is_boss) in &new {
        let side = if is_boss { BOSS_SIDE } else { SIDE };
        let limb = |limb, name, side, y, z| {
            (limb, Look { picture: Picture::named(name), side }, Transform::from_xyz(0.0, y, z))
        };
        let mut body = commands.entity(entity);
        body.insert((Previous(position), Transform::default(), Visibility::default()))
            .with_child(limb(Limb::Shadow, "bomber/shadow", side * 0.7, FEET + 0.04, -3.5))
            .with_child(limb(Limb::Figure, "bomber/shadow", side, 0.0, 0.0));
        let Some(seated) = seated else { continue };
        body.with_child(limb(Limb::Bubble, "bomber/bubble", 1.35, 0.17, 0.001));
        body.with_child(limb(Limb::Cart, "bomber/cart", SIDE, FEET + SIDE * 0.44, 0.001));
        body.with_child(limb(Limb::Skull, "bomber/items/skull", 0.45, 0.95, 2.0));
        if let Some(team) = seated.team {
            let (ring, look, transform) = limb(Limb::TeamRing, "bomber/puff", 1.1, FEET + 0.04, -3.4);
            let colour = Sprite { color: theme::tint(team_colour(team, &moment.settings)), ..default() };
            body.with_child((ring, look, transform.with_scale(Vec3::new(1.0, 0.45, 1.0)), colour));
        }
    }
}

/// Lower bodies are drawn in front, and two in one place stand a little apart so that neither is hidden.
fn place_bodies(
    moment: Moment,
    mut bodies: Query<(&Id, &Position, &Previous, Option<&Cart>, Has<Dead>, &mut Transform)>,
    glides: Query<(&Id, &Glide)>,
) {
    let shown = |position: &Position, previous: &Previous| {
        // One who boards a cart or comes back is there at once.
        let from = if position.is_within(CELL, previous.0) { &previous.0 } else { position };
        in_world(from).lerp(in_world(position), moment.between_ticks())
    };
    let living: Vec<(Id, Vec2)> = bodies
        .iter()
        .filter(|&(.., dead, _)| !dead)
        .map(|(&id, position, previous, ..)| (id, shown(position, previous)))
        .collect();
    for (id, position, previous, cart, _, mut transform) in &mut bodies {
        let glide = glides.iter().find(|&(body, _)| body == id && cart.is_none()).map(|(_, glide)| glide.offset);
        let here = shown(cart.map_or(position, |cart| &cart.0), previous) + glide.unwrap_or_default();
        let push =
            |(other, there): &(Id, Vec2)| f32::from(id.cmp(other) as i8) * (1.0 - here.distance(*there) / 0.6).max(0.0);
        let aside = ELBOW_ROOM * living.iter().map(push).sum::<f32>().clamp(-1.5, 1.5);
        // A cart on the top edge sits lower, or its rider's head would be out of the window.
        let sunk = if cart.is_some() { (0.36 + here.y).max(0.0) } else { 0.0 };
        transform.translation = Vec3::new(here.x + aside, here.y - sunk, layer::BODY - here.y / 100.0);
    }
}

type BodyState<'a> = (
    AnyOf<((&'a Player, &'a Seated), &'a Monster)>,
    &'a Gait,
    &'a Position,
    Option<&'a Boss>,
    Option<&'a Dead>,
    Has<Invulnerable>,
    Has<Cursed>,
    Has<Cart>,
);

fn pose_figures(
    moment: Moment,
    round: Res<Round>,
    bodies: Query<(BodyState, &Transform), Without<Limb>>,
    mut figures: Query<(&ChildOf, &Limb, &mut Look, &mut Sprite, &mut Transform)>,
) {
    for (child_of, _, mut look, mut sprite, mut transform) in
        figures.iter_mut().filter(|(_, limb, ..)| **limb == Limb::Figure)
    {
        let Ok((((player, monster), gait, position, boss, dead, invulnerable, cursed, rides), body)) =
            bodies.get(child_of.parent())
        else {
            continue;
        };
        let dead = dead.filter(|_| !rides);
        let has_won = dead.is_none()
            && !rides
            && player.is_some_and(|(player, _)| {
                [Some(Outcome::Won(player.team)), Some(Outcome::Cleared)].contains(&round.outcome())
            });
        let picture = match (player, monster) {
            (Some((_, seated)), _) => {
                let pose = match gait.facing {
                    _ if dead.is_some() => Pose::Out,
                    _ if has_won => Pose::Victory,
                    _ if rides => Pose::Front,
                    Direction::Down => Pose::Front,
                    Direction::Up => Pose::Back,
                    Direction::Left | Direction::Right => Pose::Side,
                };
                // Steps follow the ground covered, so feet never slip at any speed.
                let step = [1, 0, 2, 0][((position.x + position.y) / (CELL / 2) % 4) as usize];
                let is_walking = gait.moving && dead.is_none() && !rides && !has_won;
                seated.look.character.picture(pose).frame(pose as u8 + if is_walking { step } else { 0 })
            }
            (_, Some(&Monster(kind))) => Picture::of("bomber/monsters", kind).frame(match boss {
                _ if dead.is_some() => 2,
                Some(Boss::WindingUp { .. } | Boss::Dashing { .. }) => 3,
                _ => moment.beat(5),
            }),
            _ => continue,
        };
        look.set_if_neq(Look { picture, ..*look });
        sprite.flip_x = gait.facing == Direction::Left;
        sprite.color = if cursed && moment.flash(4) == 0 { theme::tint(theme::VIOLET) } else { Color::WHITE };
        sprite.color.set_alpha(if invulnerable && moment.flash(10) == 0 { 0.45 } else { 1.0 });

        let seconds = moment.seconds_since(Tick::START);
        *transform = Transform::from_xyz(0.0, FEET + look.side * 0.44, 0.0);
        if let Some(dead) = dead {
            let to_cell = place(position.cell()) - body.translation.truncate();
            die(dead.cause, moment.seconds_since(dead.since) / DEATH_SECONDS, to_cell, &mut transform, &mut sprite);
        } else if has_won {
            transform.translation.y += 0.22 * moment.sway(seconds * 7.0).abs();
        } else if matches!(boss, Some(Boss::WindingUp { .. })) {
            transform.translation.x += 0.04 * (seconds * 60.0).sin();
        }
    }
}

/// `progress` runs from 0 to 1, and on.
fn die(cause: Cause, progress: f32, to_cell: Vec2, transform: &mut Transform, sprite: &mut Sprite) {
    let quick = (progress * 2.5).min(1.0);
    match cause {
        Cause::Hole => {
            transform.translation = transform.translation.lerp(to_cell.extend(0.0), quick);
            transform.scale = Vec3::splat(1.0 - quick);
            transform.rotate_z(quick * 5.0);
        }
        Cause::Steel => transform.scale = Vec3::new(1.0 + quick * 0.4, 1.0 - quick * 0.8, 1.0),
        Cause::Flame(_) | Cause::Monster(_) | Cause::Resigned => {
            transform.translation.y += 0.5 * (quick * std::f32::consts::PI).sin()
        }
    }
    sprite.color = Color::WHITE.with_alpha((3.0 - 3.0 * progress).clamp(0.0, 1.0));
}

fn show_accessories(
    bodies: Query<(Has<Dead>, Has<Shield>, Has<Cursed>, Has<Cart>)>,
    mut limbs: Query<(&ChildOf, &Limb, &mut Visibility)>,
) {
    for (child_of, limb, mut visibility) in &mut limbs {
        let Ok((dead, shielded, cursed, rides)) = bodies.get(child_of.parent()) else { continue };
        visibility.set_if_neq(visible_if(match limb {
            Limb::Figure => true,
            Limb::Shadow | Limb::TeamRing => !dead,
            Limb::Bubble => shielded && !dead,
            Limb::Skull => cursed && !dead,
            Limb::Cart => rides,
        }));
    }
}
