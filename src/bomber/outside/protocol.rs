//! The JSON that a program reads and writes. It is a promise to outside programs, so it has types
//! of its own, which change only by gaining keys.

use serde::{Deserialize, Serialize};

use super::Forfeit;
use crate::bomber::{
    ai::{
        forecast::Forecast,
        survey::{SeenBody, SeenBomb, Survey},
    },
    arena::{Symbol, map_rows},
    sim::prelude::*,
};

const QUOTED_CHARACTERS: usize = 60;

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
}

#[derive(Serialize)]
struct Player {
    seat: Seat,
    team: u8,
    at: Cell,
    position: [i32; 2],
    speed: i32,
    bombs: u8,
    power: u8,
    kick: bool,
    throw: bool,
    remote: bool,
    pierce: bool,
    curse: Option<&'static str>,
}

#[derive(Serialize)]
struct Bomb {
    at: Cell,
    owner: Option<Seat>,
    power: u8,
    due: Option<Tick>,
    in_air: bool,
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
    pub fn of(survey: &Survey, forecast: &Forecast, you: Seat) -> Self {
        let bomb = |seen: &SeenBomb| Bomb {
            at: seen.at,
            owner: seen.bomb.owner.map(|owner| owner.seat),
            power: seen.bomb.power,
            due: unless_never(seen.fuse.due),
            in_air: !seen.motion.is_grounded(),
        };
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
        }
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("the state is plain data") + "\n"
    }
}

impl Player {
    fn of(body: &SeenBody) -> Option<Self> {
        let (player, powers) = body.player?;
        Some(Self {
            seat: player.seat,
            team: player.team.0,
            at: body.cell(),
            position: [body.position.y, body.position.x],
            speed: body.legs.speed.0,
            bombs: powers.bombs,
            power: powers.power,
            kick: powers.kick,
            throw: powers.throw,
            remote: powers.remote,
            pierce: powers.pierce,
            curse: body.cursed.map(|cursed| cursed.curse.into()),
        })
    }
}

/// An unknown key is refused, so that a misspelt one does not pass for standing still.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Reply {
    walk: Option<Walk>,
    #[serde(default)]
    bomb: bool,
    #[serde(default)]
    second: bool,
}

/// In the order of [`Direction::ALL`].
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Walk {
    Up,
    Right,
    Down,
    Left,
}

pub fn read_intent(line: &str) -> Result<Intent, Forfeit> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let rubbish = |error: serde_json::Error| Forfeit::Rubbish {
        line: line.chars().take(QUOTED_CHARACTERS).collect(),
        cause: error.to_string(),
    };
    let Reply { walk, bomb, second } = serde_json::from_str(line).map_err(rubbish)?;
    Ok(Intent { bomb, second, ..Intent::walking(walk.map(|walk| Direction::ALL[walk as usize])) })
}
