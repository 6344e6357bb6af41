//! The line that a program reads before each reply.

use serde::Serialize;

use super::{Way, rules::Rules};
use crate::bomber::{
    ai::{
        forecast::Forecast,
        survey::{SeenBody, SeenBomb, Survey},
    },
    arena::{Symbol, map_rows},
    sim::prelude::*,
};

#[derive(Serialize)]
pub struct State {
    tick: Tick,
    you: Seat,
    map: Vec<String>,
    players: Vec<Player>,
    monsters: Vec<Cell>,
    bombs: Vec<Bomb>,
    flames: Vec<Cell>,
    items: Vec<Item>,
    burns: Vec<Burn>,
    walk_through_bombs: bool,
    friendly_fire: bool,
    time_left: Option<Ticks>,
    monster_details: Vec<Monster>,
    flame_details: Vec<Flame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
}

/// What players and monsters share.
#[derive(Serialize)]
struct Body {
    at: Cell,
    position: [i32; 2],
    speed: i32,
    facing: Way,
    moving: bool,
    shield: u8,
    safe_until: Option<Tick>,
}

#[derive(Serialize)]
struct Monster {
    kind: MonsterKind,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize)]
struct Player {
    seat: Seat,
    team: u8,
    #[serde(flatten)]
    body: Body,
    bombs: u8,
    power: u8,
    kick: bool,
    throw: bool,
    remote: bool,
    pierce: bool,
    curse: Option<&'static str>,
    curse_until: Option<Tick>,
    own_speed: i32,
}

#[derive(Serialize)]
struct Bomb {
    at: Cell,
    owner: Option<Seat>,
    power: u8,
    due: Option<Tick>,
    in_air: bool,
    pierce: bool,
    motion: Option<Travel>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Travel {
    Sliding { heading: Way, next: Tick },
    Loaded { target: Cell, next: Tick },
    Flying { heading: Way, next: Tick, bounces: u8 },
}

#[derive(Serialize)]
struct Flame {
    at: Cell,
    until: Tick,
    owner: Option<Seat>,
}

#[derive(Serialize)]
struct Item {
    at: Cell,
    kind: ItemKind,
}

#[derive(Serialize)]
struct Burn {
    at: Cell,
    from: Tick,
    until: Option<Tick>,
}

fn unless_never(tick: Tick) -> Option<Tick> {
    (tick != Tick::NEVER).then_some(tick)
}

impl State {
    pub fn of(survey: &Survey, forecast: &Forecast, you: Seat, rules: Option<Rules>) -> Self {
        let bomb = |seen: &SeenBomb| Bomb {
            at: seen.at,
            owner: seen.bomb.owner.map(|owner| owner.seat),
            power: seen.bomb.power,
            due: unless_never(seen.fuse.due),
            in_air: !seen.motion.is_grounded(),
            pierce: seen.bomb.pierces,
            motion: Travel::of(seen.motion),
        };
        let flames = survey.flames.iter().map(|&(at, flame)| Flame {
            at,
            until: flame.out,
            owner: flame.owner.map(|owner| owner.seat),
        });
        let flame_details = flames.collect();
        let monster = |body: &SeenBody| body.monster.map(|kind| Monster { kind, body: Body::of(body) });
        let burns = |at: Cell| {
            forecast.burns(at).iter().map(move |span| Burn { at, from: span.start, until: unless_never(span.end) })
        };
        let mut flames: Vec<Cell> = survey.flames.iter().map(|&(cell, _)| cell).collect();
        flames.dedup();
        Self {
            tick: survey.now,
            you,
            map: map_rows(&survey.tiles.map(|&tile| Symbol::Tile(tile))),
            players: survey.bodies.iter().filter_map(Player::of).collect(),
            monsters: survey.bodies.iter().filter(|body| body.player.is_none()).map(SeenBody::cell).collect(),
            bombs: survey.bombs.iter().map(bomb).collect(),
            flames,
            items: survey.items.iter().map(|&(at, kind)| Item { at, kind }).collect(),
            burns: survey.tiles.size().cells().flat_map(burns).collect(),
            walk_through_bombs: survey.rules.walk_through_bombs,
            friendly_fire: survey.rules.friendly_fire,
            time_left: survey.time_left,
            monster_details: survey.bodies.iter().filter_map(monster).collect(),
            flame_details,
            rules,
        }
    }
}

impl Travel {
    fn of(motion: Motion) -> Option<Self> {
        Some(match motion {
            Motion::Resting => return None,
            Motion::Sliding { heading, moves } => Self::Sliding { heading: heading.into(), next: moves },
            Motion::Loaded { target, fires } => Self::Loaded { target, next: fires },
            Motion::Flying { heading, lands, bounces, .. } => {
                Self::Flying { heading: heading.into(), next: lands, bounces }
            }
        })
    }
}

impl Body {
    fn of(body: &SeenBody) -> Self {
        Self {
            at: body.cell(),
            position: [body.position.y, body.position.x],
            speed: body.legs.speed.0,
            facing: body.facing.into(),
            moving: body.is_moving,
            shield: body.shield.map_or(0, |shield| shield.hits),
            safe_until: body.invulnerable.map(|invulnerable| invulnerable.until),
        }
    }
}

impl Player {
    fn of(body: &SeenBody) -> Option<Self> {
        let (player, powers) = body.player?;
        Some(Self {
            seat: player.seat,
            team: player.team.0,
            body: Body::of(body),
            bombs: powers.bombs,
            power: powers.power,
            kick: powers.kick,
            throw: powers.throw,
            remote: powers.remote,
            pierce: powers.pierce,
            curse: body.cursed.map(|cursed| cursed.curse.into()),
            curse_until: body.cursed.map(|cursed| cursed.until),
            own_speed: powers.speed.0,
        })
    }
}
