//! What `room host` and `room join` share: their flags, a member without a window, and its report.

use std::{
    io::{self, Write},
    path::PathBuf,
    thread,
};

use bevy::prelude::*;
use serde::Serialize;

use super::{
    arguments::{RecordArgument, cannot_write},
    output::{Failure, Format, counted},
    window,
};
use crate::{
    Launch,
    bomber::play::{Controller, Game, Inputs, Match, SeatLook},
    drops::solve::{Opponent, VersusTurn},
    ecs::StateHash,
    net::{Closure, GuestEvent, OnlineProfile, Request, STEP, Visit, VisitPlan, transport::Reach},
    platform::write_file,
    replay::{Archive, Recording, Replay},
    store::{Store, printable},
};

#[derive(clap::Args)]
pub struct RoomArguments {
    /// Go through this relay, and not a public one
    #[arg(long, value_name = "URL")]
    relay: Option<String>,
    /// Stay on this machine: bind to loopback, with no public relay, lookup, discovery or port mapping
    #[arg(long)]
    local: bool,
    /// Open the game's window
    #[arg(long)]
    window: bool,
    #[command(flatten)]
    record: RecordArgument,
}

#[derive(Serialize)]
struct Report {
    rounds: usize,
    ticks: u64,
    hash: StateHash,
    /// By seat, in Bomber.
    wins: Vec<u32>,
}

impl RoomArguments {
    pub fn reach(&self) -> Result<Reach, Failure> {
        let relay = self.relay.as_deref().unwrap_or_default();
        Reach::new(self.local).through(relay).map_err(|error| Failure::BadInput(format!("--relay: {error}")))
    }

    pub fn run(&self, plan: VisitPlan, format: Format) -> Result<(), Failure> {
        let record = self.record.checked()?;
        if self.window || plan.player == Some(Controller::Human) {
            return window::open(Launch::Room(Box::new(plan)), rand::random(), record);
        }
        let mut member = Headless::new(plan);
        let ended = member.stay();
        let recording = member.visit.guest.recording(&mut member.world);
        let wins = member.world.get_resource::<Match>().filter(|_| matches!(recording, Some(Recording::Bomber(_))));
        let wins = wins.iter().flat_map(|game| &game.tallies).map(|tally| tally.wins).collect();
        member.visit.close().wait();
        let Some(recording) = recording else { return ended };
        let report = Report::of(&recording, wins);
        let saved = record
            .map_or(Ok(()), |path| Replay::new(recording).save(&path).map_err(|cause| cannot_write(&path, &cause)));
        let line = format!(
            "{}, {} ticks; wins {:?}; hash {}",
            counted(report.rounds, "round"),
            report.ticks,
            report.wins,
            report.hash
        );
        saved.and(format.print(&report, || vec![line])).and(ended)
    }
}

impl Report {
    /// Its figures are those that `replay verify` finds.
    fn of(recording: &Recording, wins: Vec<u32>) -> Self {
        let (ticks, hash) = match recording {
            Recording::Bomber(saved) => saved.rounds.iter().fold((0, StateHash::default()), |(ticks, hash), round| {
                (ticks + u64::from(round.ticks.0), hash.and(round.hash))
            }),
            Recording::Drops(saved) => (saved.record.moves.len() as u64, saved.record.hash),
        };
        Self { rounds: recording.rounds(), ticks, hash, wins }
    }
}

struct Headless {
    visit: Visit,
    world: World,
    store: Store,
    profile: OnlineProfile,
    invite_file: Option<PathBuf>,
    /// Of Versus, when this member last acted.
    moves_seen: Option<usize>,
}

impl Headless {
    fn new(plan: VisitPlan) -> Self {
        let (store, mut world) = (Store::of_user(), Game::default().world);
        let profile = store.load().unwrap_or_else(|error| {
            note(&error.to_string());
            OnlineProfile::default()
        });
        world.insert_resource(plan.programs.clone());
        Self {
            invite_file: plan.invite_file.clone(),
            visit: Visit::begin(plan, &profile),
            world,
            store,
            profile,
            moves_seen: None,
        }
    }

    /// A host stays for one match, and a guest until the room closes.
    fn stay(&mut self) -> Result<(), Failure> {
        loop {
            self.visit.receive();
            while let Some(event) = self.visit.guest.next_event(&mut self.world) {
                match event {
                    GuestEvent::Closed(Closure::HostLeft) if self.is_between_matches() => return Ok(()),
                    GuestEvent::Closed(closure) => return Err(Failure::Unavailable(closure.to_string())),
                    GuestEvent::RoundEnded if self.visit.is_host() && self.is_between_matches() => return Ok(()),
                    event => self.heed(event),
                }
            }
            if let Some((path, invite)) = self.invite_file.as_ref().zip(self.visit.changed_invite()) {
                write_file(path, (invite.text(None) + "\n").as_bytes()).map_err(|cause| cannot_write(path, &cause))?;
            }
            self.take_turn();
            self.world.clear_trackers();
            self.visit.update(Some(&mut self.world), |_| Inputs::default());
            thread::sleep(STEP / 2);
        }
    }

    fn is_between_matches(&mut self) -> bool {
        let is_stopped = self.visit.guest.follows_nothing();
        let is_decided = self.world.get_resource().is_some_and(Match::is_decided);
        self.visit.guest.versus().map_or(is_stopped || is_decided, |versus| versus.is_over())
    }

    fn heed(&mut self, event: GuestEvent) {
        match event {
            GuestEvent::Admitted(pass) if !self.visit.is_host() => {
                let before = self.profile.clone();
                self.visit.invite().into_iter().for_each(|invite| self.profile.enter(&invite, pass));
                self.store.save(&before, &self.profile).unwrap_or_else(|error| note(&error.to_string()));
                self.visit.guest.request(&Request::Ready(true));
            }
            GuestEvent::RoundBegins => {
                let look = |entry: &crate::net::Entry| SeatLook {
                    character: entry.person.character,
                    name: entry.person.name,
                    hands: None,
                };
                self.visit.guest.load_round(&mut self.world, look);
            }
            GuestEvent::RoundEnded | GuestEvent::MatchStopped => self.visit.guest.request(&Request::Ready(true)),
            GuestEvent::VersusBegins => self.moves_seen = None,
            GuestEvent::Differed(recording) => match Archive::of(&self.store).keep(&Replay::new(*recording)) {
                Ok(path) => note(&format!("this game differed from the host's; please send us {}", path.display())),
                Err(error) => note(&format!("this game differed from the host's; {error}")),
            },
            GuestEvent::NewerGuest => note("someone with a newer version of the game could not join; update this one"),
            GuestEvent::Admitted(_) | GuestEvent::Closed(_) => {}
        }
    }

    /// Players of Bomber know nothing of Ten Drops, so in Versus the careful opponent plays for them.
    fn take_turn(&mut self) {
        let guest = &mut self.visit.guest;
        let (id, lineup) = (guest.id(), guest.lineup().to_vec());
        let Some(versus) = guest.versus() else { return };
        let moves = versus.moves.len();
        let request = match () {
            () if self.moves_seen.replace(moves) == Some(moves) => None,
            () if versus.is_over() => Some(Request::Ready(true)),
            () if versus.game.status().is_over() || versus.to_play(&lineup).member() != id => None,
            () => Opponent::Careful
                .choose(&VersusTurn::of(&mut versus.game, moves as u64))
                .map(|cell| Request::Click(moves, cell)),
        };
        request.iter().for_each(|request| guest.request(request));
    }
}

fn note(text: &str) {
    _ = writeln!(io::stderr(), "note: {}", printable(text));
}
