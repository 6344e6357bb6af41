//! What has been chosen in the lobby. It is remembered, so the next battle starts from the last.

use crate::{
    bomber::{
        ai::bots::Temper,
        arena::{Kind, MAX_SEATS},
        play::{ArenaChoice, BattleOptions},
        view::prelude::*,
    },
    play::PlayerName,
    store::{Folder, Record},
};

pub const MOST_WINS: u8 = 9;
/// In seconds, like the next.
pub const TIME_STEP: u16 = 30;
pub const LONGEST_TIME: u16 = 300;

#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lobby {
    /// A built-in name, or the path of a file.
    pub arena: String,
    pub draw: ArenaDraw,
    /// The keys of the arenas that [`ArenaDraw::Few`] draws from.
    pub pool: Vec<String>,
    pub teams: bool,
    pub options: BattleOptions,
    /// The items that were on offer when `options` were chosen. Any that came later are on.
    #[serde(default = "original_items")]
    pub offered: Vec<ItemKind>,
    pub seats: [SeatChoice; MAX_SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatChoice {
    pub occupant: Occupant,
    pub character: Character,
    pub team: Team,
    pub name: Option<PlayerName>,
    /// Of a bot.
    #[serde(default)]
    pub temper: Temper,
}

/// How each round gets its arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ArenaDraw {
    #[default]
    One,
    All,
    Few,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    Empty,
    Person(Device),
    Bot(Level),
    /// A bot whose level follows how the people do.
    Matching,
}

impl Occupant {
    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_) | Self::Matching)
    }
}

/// Why the battle cannot start yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    OneSide,
    Unplugged(Device),
    TooFewSpawns { spawns: usize, seats: usize },
}

impl Record for Lobby {
    const NAME: &'static str = "lobby";
    const FOLDER: Folder = Folder::Settings;
    const VERSION: u32 = 3;
}

fn original_items() -> Vec<ItemKind> {
    ItemKind::ORIGINAL.to_vec()
}

impl Default for Lobby {
    fn default() -> Self {
        let seat = |seat: usize| SeatChoice {
            occupant: match seat {
                0 => Occupant::Person(Device::KeysLeft),
                1 | 2 => Occupant::Bot(Level::Easy),
                3 => Occupant::Bot(Level::Normal),
                _ => Occupant::Empty,
            },
            character: Character::VARIANTS[seat],
            team: Team(seat as u8 % 2),
            name: None,
            temper: Temper::Balanced,
        };
        Self {
            arena: "classic".to_owned(),
            draw: ArenaDraw::One,
            pool: Vec::new(),
            teams: false,
            options: BattleOptions::default(),
            offered: ItemKind::VARIANTS.to_vec(),
            seats: std::array::from_fn(seat),
        }
    }
}

/// The first connected device after this one that is not taken.
pub fn next_device(after: Option<Device>, connected: &[Device], taken: &[Device]) -> Option<Device> {
    Device::all().find(|device| Some(*device) > after && connected.contains(device) && !taken.contains(device))
}

impl Lobby {
    /// Those that are switched on.
    pub fn items(&self) -> Vec<ItemKind> {
        let is_on = |kind: &ItemKind| self.options.items.contains(kind) || !self.offered.contains(kind);
        ItemKind::VARIANTS.iter().copied().filter(is_on).collect()
    }

    pub fn battle_options(&self) -> BattleOptions {
        BattleOptions {
            items: self.items(),
            wins: self.options.wins.clamp(1, MOST_WINS),
            rounds: None,
            round_seconds: self.options.round_seconds.clamp(TIME_STEP, LONGEST_TIME),
            ..self.options.clone()
        }
    }

    pub fn toggle_item(&mut self, kind: ItemKind) {
        let before = self.items();
        self.offered = ItemKind::VARIANTS.to_vec();
        self.options.items = self.offered.clone();
        self.options.items.retain(|other| before.contains(other) != (*other == kind));
    }

    /// Makes it the arena, and sends away the last bots if it has no room for them.
    pub fn move_to(&mut self, arena: String, spawns: usize) {
        let surplus = self.seated().saturating_sub(spawns);
        let bots = self.seats.iter_mut().rev().filter(|seat| seat.occupant.is_bot());
        bots.take(surplus).for_each(|seat| seat.occupant = Occupant::Empty);
        self.choose_arena(arena);
    }

    pub fn choose_arena(&mut self, arena: String) {
        self.arena = arena;
        self.draw = ArenaDraw::One;
    }

    pub fn seated(&self) -> usize {
        self.seats.iter().filter(|seat| seat.occupant != Occupant::Empty).count()
    }

    /// By seat.
    pub fn devices(&self) -> Vec<Device> {
        self.seats
            .iter()
            .filter_map(|seat| if let Occupant::Person(device) = seat.occupant { Some(device) } else { None })
            .collect()
    }

    /// Empty, then each level of bot, then one that matches, then each free device, and round again.
    pub fn cycle_occupant(&mut self, seat: usize, connected: &[Device]) {
        let person = |after| next_device(after, connected, &self.devices()).map_or(Occupant::Empty, Occupant::Person);
        self.seats[seat].occupant = match self.seats[seat].occupant {
            Occupant::Empty => Occupant::Bot(Level::OPPONENTS[0]),
            Occupant::Bot(level) => Level::OPPONENTS
                .iter()
                .find(|&&other| other > level)
                .map_or(Occupant::Matching, |&next| Occupant::Bot(next)),
            Occupant::Matching => person(None),
            Occupant::Person(device) => person(Some(device)),
        };
    }

    pub fn cycle_temper(&mut self, seat: usize) {
        let temper = &mut self.seats[seat].temper;
        *temper = Temper::VARIANTS[(*temper as usize + 1) % Temper::VARIANTS.len()];
    }

    /// Takes the next character that nobody seated has, swapping with the empty seat that held it.
    pub fn cycle_character(&mut self, seat: usize) {
        let mine = self.seats[seat].character;
        let later = Character::VARIANTS.iter().cycle().skip(mine as usize + 1).take(MAX_SEATS - 1);
        let holders: Vec<usize> =
            later.filter_map(|&character| self.seats.iter().position(|other| other.character == character)).collect();
        if let Some(&other) =
            holders.iter().find(|&&other| self.seats[other].occupant == Occupant::Empty).or(holders.first())
        {
            self.seats[seat].character = std::mem::replace(&mut self.seats[other].character, mine);
        }
    }

    /// A newcomer takes the seat of a keyboard that nobody is at, an empty seat that the arena has
    /// room for, or else a bot's.
    pub fn join(&mut self, device: Device, spawns: usize, desk_is_taken: bool) {
        let is_deserted =
            |seat: &SeatChoice| !desk_is_taken && Device::BUILT_IN.map(Occupant::Person).contains(&seat.occupant);
        let has_room = self.seated() < spawns;
        let empty = self.seats.iter().position(|seat| seat.occupant == Occupant::Empty);
        let bot = self.seats.iter().position(|seat| seat.occupant.is_bot());
        if let Some(seat) = self.seats.iter().position(is_deserted).or(empty.filter(|_| has_room)).or(bot).or(empty) {
            self.seats[seat].occupant = Occupant::Person(device);
        }
    }

    /// `spawns` is the most players that the arenas on offer have room for.
    pub fn to_match(&self, arena: ArenaChoice, spawns: usize, connected: &[Device]) -> Result<Match, Obstacle> {
        let (mut players, mut cast) = (Vec::new(), Vec::new());
        for seat in &self.seats {
            let controller = match seat.occupant {
                Occupant::Empty => continue,
                Occupant::Person(_) => Controller::Human,
                Occupant::Bot(level) => Controller::Bot(level),
                Occupant::Matching => Controller::Bot(Level::Normal),
            };
            players.push((controller, if self.teams { seat.team } else { Team(players.len() as u8) }));
            cast.push((controller, seat.character));
        }
        let devices = self.devices();
        if players.iter().all(|&(_, team)| team == players[0].1) {
            return Err(Obstacle::OneSide);
        }
        if players.len() > spawns {
            return Err(Obstacle::TooFewSpawns { spawns, seats: players.len() });
        }
        if let Some(&missing) = devices.iter().find(|device| devices.len() > 1 && !connected.contains(device)) {
            return Err(Obstacle::Unplugged(missing));
        }

        let mut seats = SeatLook::seat_all(&cast, devices);
        let taken = || self.seats.iter().filter(|seat| seat.occupant != Occupant::Empty);
        seats.iter_mut().zip(taken()).for_each(|(look, seat)| look.name = seat.name);
        // A teammate who grew stronger with each win would not keep a match even.
        let is_peoples_rival = |seat: &Seat| {
            let is_mate = |&player: &(Controller, Team)| player == (Controller::Human, players[seat.index()].1);
            players.iter().any(|&(controller, _)| controller == Controller::Human) && !players.iter().any(is_mate)
        };
        let matching = (0..).map(Seat).zip(taken()).filter(|(_, seat)| seat.occupant == Occupant::Matching);
        let options = BattleOptions {
            tempers: taken().map(|seat| seat.temper).collect(),
            matching: matching.map(|(seat, _)| seat).filter(is_peoples_rival).collect(),
            ..self.battle_options()
        };
        Ok(Match::new(MatchPlan::Battle { arena, players, options }, seats))
    }
}
