//! The line that a program reads before each reply. The Python package makes its planes from it.

use serde::{Deserialize, Serialize};

use super::{Way, rules::Rules};
use crate::bomber::{
    ai::{
        forecast::Forecast,
        survey::{SeenBody, SeenBomb, Survey},
    },
    arena::{Symbol, map_rows},
    sim::prelude::*,
};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub tick: Tick,
    pub you: Seat,
    pub map: Vec<String>,
    pub players: Vec<Player>,
    pub monsters: Vec<Cell>,
    pub bombs: Vec<Bomb>,
    pub flames: Vec<Cell>,
    pub items: Vec<Item>,
    pub burns: Vec<Burn>,
    pub walk_through_bombs: bool,
    pub friendly_fire: bool,
    pub time_left: Option<Ticks>,
    pub monster_details: Vec<Monster>,
    pub flame_details: Vec<Flame>,
    #[serde(skip_serializing_if = "Option::is_none", skip_deserializing)]
    rules: Option<Rules>,
}

/// What players and monsters share.
#[derive(Serialize, Deserialize)]
pub struct Body {
    pub at: Cell,
    pub position: [i32; 2],
    pub speed: i32,
    pub facing: Way,
    pub moving: bool,
    pub shield: u8,
    pub safe_until: Option<Tick>,
}

#[derive(Serialize, Deserialize)]
pub struct Monster {
    pub kind: MonsterKind,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub team: u8,
    #[serde(flatten)]
    pub body: Body,
    pub bombs: u8,
    pub power: u8,
    pub kick: bool,
    pub throw: bool,
    pub remote: bool,
    pub pierce: bool,
    pub curse: Option<String>,
    pub curse_until: Option<Tick>,
    pub own_speed: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Bomb {
    pub at: Cell,
    pub owner: Option<Seat>,
    pub power: u8,
    pub due: Option<Tick>,
    pub in_air: bool,
    pub pierce: bool,
    pub motion: Option<Travel>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Travel {
    Sliding { heading: Way, next: Tick },
    Loaded { target: Cell, next: Tick },
    Flying { heading: Way, next: Tick, bounces: u8 },
}

#[derive(Serialize, Deserialize)]
pub struct Flame {
    pub at: Cell,
    pub until: Tick,
    pub owner: Option<Seat>,
}

#[derive(Serialize, Deserialize)]
pub struct Item {
    pub at: Cell,
    pub kind: ItemKind,
}

#[derive(Serialize, Deserialize)]
pub struct Burn {
    pub at: Cell,
    pub from: Tick,
    pub until: Option<Tick>,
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
            curse: body.cursed.map(|cursed| <&str>::from(cursed.curse).to_owned()),
            curse_until: body.cursed.map(|cursed| cursed.until),
            own_speed: powers.speed.0,
        })
    }
}
