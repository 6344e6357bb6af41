//! `docs/tick.md`, step by step. It uses nothing of the game, so that it proves the page to be enough.

use serde::{Deserialize, Serialize};

pub type Pair = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}
pub const WAYS: [Way; 4] = [Way::Up, Way::Right, Way::Down, Way::Left];

#[derive(Clone, Copy, Default, Serialize)]
pub struct Reply {
    pub walk: Option<Way>,
    pub bomb: bool,
    pub second: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct State {
    pub tick: i32,
    pub map: Vec<String>,
    pub players: Vec<Player>,
    pub bombs: Vec<Bomb>,
    pub flame_details: Vec<Flame>,
    pub items: Vec<Item>,
    walk_through_bombs: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Player {
    pub seat: usize,
    position: Pair,
    speed: i32,
    own_speed: i32,
    facing: Way,
    moving: bool,
    shield: i32,
    pub safe_until: Option<i32>,
    bombs: i32,
    power: i32,
    kick: bool,
    throw: bool,
    remote: bool,
    pierce: bool,
    pub curse: Option<String>,
    curse_until: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Bomb {
    at: Pair,
    owner: usize,
    power: i32,
    pub pierce: bool,
    pub due: Option<i32>,
    pub motion: Option<Motion>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Motion {
    Sliding { heading: Way, next: i32 },
    Loaded { target: Pair, next: i32 },
    Flying { heading: Way, next: i32, bounces: i32 },
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Flame {
    pub at: Pair,
    pub until: i32,
    owner: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Item {
    pub at: Pair,
    kind: String,
}

pub struct Rules(pub serde_json::Value);

impl Rules {
    fn get(&self, name: &str) -> i32 {
        self.0[name].as_i64().unwrap() as i32
    }
}

fn go(from: Pair, way: Way, far: i32) -> Pair {
    let [rows, cols] = [[-1, 0], [0, 1], [1, 0], [0, -1]][way as usize];
    [from[0] + rows * far, from[1] + cols * far]
}

fn turned(way: Way, quarters: usize) -> Way {
    WAYS[(way as usize + quarters) % 4]
}

fn centre(cell: Pair) -> Pair {
    cell.map(|index| index * 240)
}

fn within(distance: i32, a: Pair, b: Pair) -> bool {
    (a[0] - b[0]).abs() < distance && (a[1] - b[1]).abs() < distance
}

impl Player {
    pub fn cell(&self) -> Pair {
        self.position.map(|units| (units + 120).div_euclid(240))
    }

    fn past(&self, way: Way) -> i32 {
        let (unit, centre) = (go([0, 0], way, 1), centre(self.cell()));
        (0..2).map(|axis| (self.position[axis] - centre[axis]) * unit[axis]).sum()
    }

    fn has(&self, curse: &str) -> bool {
        self.curse.as_deref() == Some(curse)
    }
}

impl Bomb {
    fn is_in(&self, cell: Pair) -> bool {
        self.at == cell && !matches!(self.motion, Some(Motion::Flying { .. }))
    }
}

impl State {
    pub fn tile(&self, [row, col]: Pair) -> char {
        self.map.get(row as usize).and_then(|line| line.as_bytes().get(col as usize)).map_or('#', |&tile| tile as char)
    }

    fn set_tile(&mut self, [row, col]: Pair, tile: &str) {
        self.map[row as usize].replace_range(col as usize..=col as usize, tile);
    }

    fn size(&self) -> Pair {
        [self.map.len() as i32, self.map[0].len() as i32]
    }

    fn wrap(&self, cell: Pair) -> Pair {
        [0, 1].map(|axis| cell[axis].rem_euclid(self.size()[axis]))
    }

    fn bomb_in(&self, cell: Pair) -> Option<usize> {
        self.bombs.iter().position(|bomb| bomb.is_in(cell))
    }

    fn is_wall(&self, cell: Pair) -> bool {
        "#+".contains(self.tile(cell))
    }

    fn is_free(&self, cell: Pair) -> bool {
        !self.is_wall(cell) && self.bomb_in(cell).is_none() && self.players.iter().all(|player| player.cell() != cell)
    }

    pub fn burns(&self, cell: Pair) -> bool {
        self.flame_details.iter().any(|flame| flame.at == cell)
    }

    fn arrow(&self, cell: Pair) -> Option<Way> {
        "^>v<".find(self.tile(cell)).map(|way| WAYS[way])
    }

    /// `replies` is by seat. Of `dice`, the real next state, only a skull's curse and a mortar's target are read.
    pub fn step(&mut self, rules: &Rules, mut replies: Vec<Reply>, dice: &State) {
        self.tick += 1;
        self.end_timers();
        let crushed = self.close_steel(rules);
        self.move_bombs(rules);
        self.explode(rules);
        self.lay(rules, &replies);
        self.throw(rules, &mut replies);
        self.set_off_remotes(rules, &replies);
        self.players =
            self.players.iter().map(|player| self.walk(player.clone(), rules, replies[player.seat])).collect();
        self.kick(&replies);
        self.load_mortars(rules, dice);
        self.chain(rules);
        self.collect_items(rules, dice);
        self.harm(rules, &crushed);
    }

    fn end_timers(&mut self) {
        let t = self.tick;
        self.flame_details.retain(|flame| flame.until > t);
        for player in &mut self.players {
            player.safe_until.take_if(|until| *until <= t);
            if player.curse_until.take_if(|until| *until <= t).is_some() {
                player.curse = None;
            }
        }
    }

    fn close_steel(&mut self, rules: &Rules) -> Vec<usize> {
        let closing = rules.0["closings"].as_array().unwrap().iter().find(|closing| closing["tick"] == self.tick);
        let Some(at) = closing.map(|closing| Pair::deserialize(&closing["at"]).unwrap()) else { return Vec::new() };
        self.set_tile(at, "#");
        self.bombs.retain(|bomb| !bomb.is_in(at));
        self.flame_details.retain(|flame| flame.at != at);
        self.items.retain(|item| item.at != at);
        for player in &mut self.players {
            if player.cell() != at && within(240, player.position, centre(at)) {
                player.position = centre(player.cell());
            }
        }
        self.players.iter().filter(|player| player.cell() == at).map(|player| player.seat).collect()
    }

    fn move_bombs(&mut self, rules: &Rules) {
        let mut index = 0;
        while index < self.bombs.len() {
            let bomb = self.bombs.remove(index);
            let moved = self.travel(bomb.at, bomb.motion, rules).map(|(at, motion)| Bomb { at, motion, ..bomb });
            if let Some(bomb) = moved.filter(|bomb| !(bomb.is_in(bomb.at) && self.tile(bomb.at) == 'O')) {
                self.bombs.insert(index, bomb);
                index += 1;
            }
        }
    }

    fn travel(&self, at: Pair, motion: Option<Motion>, rules: &Rules) -> Option<(Pair, Option<Motion>)> {
        let t = self.tick;
        let sliding = |heading, wait| Motion::Sliding { heading, next: t + rules.get(wait) };
        let flying = |heading, wait, bounces| Some(Motion::Flying { heading, next: t + rules.get(wait), bounces });
        Some(match motion {
            None => {
                (at, self.arrow(at).filter(|&way| self.is_free(go(at, way, 1))).map(|way| sliding(way, "arrow_delay")))
            }
            Some(Motion::Sliding { heading, next }) if next == t => match go(at, heading, 1) {
                ahead if !self.is_free(ahead) => (at, None),
                ahead if self.tile(ahead) == 'm' => (ahead, None),
                ahead => (ahead, Some(sliding(self.arrow(ahead).unwrap_or(heading), "slide"))),
            },
            Some(Motion::Loaded { target, next }) if next == t => {
                let heading = match (target[1] - at[1], target[0] - at[0]) {
                    (1.., _) => Way::Right,
                    (..0, _) => Way::Left,
                    (0, 1..) => Way::Down,
                    _ => Way::Up,
                };
                (target, flying(heading, "mortar_flight", 0))
            }
            Some(Motion::Flying { next, .. }) if next == t && self.is_free(at) => (at, None),
            Some(Motion::Flying { heading, next, bounces }) if next == t => {
                if bounces >= self.size()[heading as usize % 2] {
                    return None;
                }
                (self.wrap(go(at, heading, 1)), flying(heading, "bounce", bounces + 1))
            }
            _ => (at, motion),
        })
    }

    fn explode(&mut self, rules: &Rules) {
        let t = self.tick;
        let due: Vec<_> =
            self.bombs.extract_if(.., |bomb| bomb.due.is_some_and(|due| due <= t) && bomb.is_in(bomb.at)).collect();
        let mut flames = Vec::new();
        for bomb in due {
            let mut burn = |at| flames.push(Flame { at, until: t + rules.get("flame"), owner: bomb.owner });
            burn(bomb.at);
            for way in WAYS {
                for at in (1..=bomb.power).map(|far| go(bomb.at, way, far)).take_while(|&at| self.tile(at) != '#') {
                    burn(at);
                    if self.tile(at) == '+' && !bomb.pierce {
                        break;
                    }
                }
            }
        }
        for flame in flames {
            if self.tile(flame.at) == '+' {
                self.set_tile(flame.at, ".");
            }
            self.flame_details.push(flame);
        }
    }

    fn lay(&mut self, rules: &Rules, replies: &[Reply]) {
        for player in self.players.clone() {
            let (at, owner) = (player.cell(), player.seat);
            let wants = (replies[owner].bomb || player.has("dropping")) && !player.has("no-bombs");
            let out = self.bombs.iter().filter(|bomb| bomb.owner == owner).count() as i32;
            if wants && out < player.bombs && !"#+O".contains(self.tile(at)) && self.bomb_in(at).is_none() {
                let fuse =
                    if player.has("short-fuse") { Some("short_fuse") } else { (!player.remote).then_some("fuse") };
                let due = fuse.map(|fuse| self.tick + rules.get(fuse));
                self.bombs.push(Bomb { at, owner, power: player.power, pierce: player.pierce, due, motion: None });
            }
        }
    }

    fn throw(&mut self, rules: &Rules, replies: &mut [Reply]) {
        for player in self.players.clone() {
            let (cell, heading) = (player.cell(), player.facing);
            let in_reach = self.bomb_in(cell).or(self.bomb_in(go(cell, heading, 1)));
            if let Some(bomb) = in_reach.filter(|_| player.throw && replies[player.seat].second) {
                self.bombs[bomb].at = self.wrap(go(self.bombs[bomb].at, heading, rules.get("throw_cells")));
                let next = self.tick + rules.get("throw_flight");
                self.bombs[bomb].motion = Some(Motion::Flying { heading, next, bounces: 0 });
                replies[player.seat].second = false;
            }
        }
    }

    fn set_off_remotes(&mut self, rules: &Rules, replies: &[Reply]) {
        for bomb in self.bombs.iter_mut().filter(|bomb| bomb.due.is_none()) {
            let is_alive = self.players.iter().any(|player| player.seat == bomb.owner);
            let wait = if is_alive { replies[bomb.owner].second.then_some(1) } else { Some(rules.get("fuse")) };
            bomb.due = wait.map(|wait| self.tick + wait);
        }
    }

    fn walk(&self, mut player: Player, rules: &Rules, reply: Reply) -> Player {
        let forced = ["slow", "fast"].into_iter().find(|curse| player.has(curse));
        player.speed = forced.map_or(player.own_speed, |curse| rules.get(&format!("{curse}_speed")));
        let (start, is_on_ice) = (player.position, self.tile(player.cell()) == '~');
        let steered = reply.walk.map(|way| turned(way, if player.has("reversed") { 2 } else { 0 }));
        if let Some(way) = steered.or((is_on_ice && player.moving).then_some(player.facing)) {
            let is_open = |cell| !self.is_wall(cell) && (self.walk_through_bombs || self.bomb_in(cell).is_none());
            let mut distance = if is_on_ice { player.speed * rules.get("ice_percent") / 100 } else { player.speed };
            while distance > 0 {
                let side = turned(way, if player.past(turned(way, 1)) >= 0 { 1 } else { 3 });
                let (past, off, ahead) = (player.past(way), player.past(side), go(player.cell(), way, 1));
                let (forward, inward) = if past < 0 || is_open(ahead) && (off == 0 || is_open(go(ahead, side, 1))) {
                    let forward = distance.min(if past < 0 { -past } else { 240 - past });
                    distance -= forward;
                    (forward, off.min(forward / 2))
                } else if is_open(ahead) && off <= rules.get("corner_assist") {
                    let inward = distance.min(off);
                    distance -= inward;
                    (0, inward)
                } else {
                    break;
                };
                player.position = go(go(player.position, way, forward), side, -inward);
            }
            player.facing = way;
        }
        Player { moving: player.position != start, ..player }
    }

    fn kick(&mut self, replies: &[Reply]) {
        for player in self.players.clone().iter().filter(|player| player.kick && replies[player.seat].walk.is_some()) {
            let heading = player.facing;
            let touches = player.past(heading) >= 0 && player.past(turned(heading, 1)).abs() < 120;
            if let Some(bomb) = self.bomb_in(go(player.cell(), heading, 1))
                && touches
                && self.is_free(go(player.cell(), heading, 2))
            {
                self.bombs[bomb].motion.get_or_insert(Motion::Sliding { heading, next: self.tick + 1 });
            }
        }
    }

    fn load_mortars(&mut self, rules: &Rules, dice: &State) {
        for index in 0..self.bombs.len() {
            if self.bombs[index].motion.is_none() && self.tile(self.bombs[index].at) == 'm' {
                let Some(Motion::Loaded { target, .. }) = dice.bombs[index].motion else { continue };
                assert!(self.is_free(target) && ".~".contains(self.tile(target)));
                let (bomb, next) = (&mut self.bombs[index], self.tick + rules.get("mortar_delay"));
                bomb.motion = Some(Motion::Loaded { target, next });
                if !rules.0["landing_fuse"].is_null() {
                    bomb.due = bomb.due.and(Some(next + rules.get("mortar_flight") + rules.get("landing_fuse")));
                }
            }
        }
    }

    fn chain(&mut self, rules: &Rules) {
        let chained = self.tick + rules.get("chain_delay");
        for bomb in self.bombs.iter_mut().filter(|bomb| self.flame_details.iter().any(|flame| bomb.is_in(flame.at))) {
            bomb.due = Some(bomb.due.map_or(chained, |due| due.min(chained)));
        }
    }

    fn collect_items(&mut self, rules: &Rules, dice: &State) {
        for item in std::mem::take(&mut self.items) {
            if self.burns(item.at) {
                continue;
            }
            let away = |player: &&mut Player| player.past(Way::Up).abs() + player.past(Way::Left).abs();
            let Some(player) = self.players.iter_mut().filter(|player| player.cell() == item.at).min_by_key(away)
            else {
                self.items.push(item);
                continue;
            };
            match item.kind.as_str() {
                "bomb" => player.bombs = rules.get("most_bombs").min(player.bombs + 1),
                "fire" => player.power = rules.get("most_power").min(player.power + 1),
                "speed" => player.own_speed = rules.get("most_speed").min(player.own_speed + rules.get("speed_step")),
                "kick" => player.kick = true,
                "throw" => player.throw = true,
                "remote" => player.remote = true,
                "pierce" => player.pierce = true,
                "shield" => player.shield = 1,
                "skull" => {
                    let really = dice.players.iter().find(|really| really.seat == player.seat);
                    player.curse = really.and_then(|really| really.curse.clone());
                    player.curse_until = Some(self.tick + rules.get("curse_time"));
                }
                unknown => panic!("{unknown}"),
            }
        }
        let cursed: Vec<_> = self.players.iter().filter(|player| player.curse.is_some()).cloned().collect();
        for player in self.players.iter_mut().filter(|player| player.curse.is_none()) {
            if let Some(from) =
                cursed.iter().find(|from| within(rules.get("touch_reach"), from.position, player.position))
            {
                (player.curse, player.curse_until) = (from.curse.clone(), from.curse_until);
            }
        }
    }

    fn harm(&mut self, rules: &Rules, crushed: &[usize]) {
        for mut player in std::mem::take(&mut self.players) {
            let touches = |flame: &Flame| within(120 + rules.get("flame_reach"), player.position, centre(flame.at));
            if self.flame_details.iter().any(touches) && player.safe_until.is_none() {
                (player.shield, player.safe_until) = (player.shield - 1, Some(self.tick + rules.get("safe_time")));
            }
            if player.shield >= 0 && !crushed.contains(&player.seat) && self.tile(player.cell()) != 'O' {
                self.players.push(player);
            }
        }
    }
}
