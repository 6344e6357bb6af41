//! What a guest does with each of the host's messages. None is believed before it has been checked.

use bevy::prelude::*;

use super::{Closure, Following, Guest, GuestEvent, GuestRound, GuestVersus};
use crate::{
    bomber::{
        play::{Controller, Match, RoundConfig},
        sim::{SavedState, round::Round},
    },
    ecs::StateHash,
    net::{LONGEST_MATCH, Nonsense, Notice, Request, Steps},
};

/// A guest whose game differs more often than this, with no round ending well between, gives up.
const MOST_DIFFERENCES: u32 = 3;

type Heeded = Result<Option<GuestEvent>, Nonsense>;

impl Guest {
    /// Reads the host's messages until one calls for something. The world is that of [`Self::load_round`].
    pub fn next_event(&mut self, world: &mut World) -> Option<GuestEvent> {
        match &self.following {
            Following::Loading(..) => return None,
            Following::Round(round) if round.differs() => return self.differ(world),
            _ => {}
        }
        while let Some(bytes) = self.inbox.pop_front() {
            match Notice::decode(&bytes).and_then(|notice| self.heed(notice, world)) {
                Ok(None) => {}
                Ok(event) => return event,
                Err(Nonsense) => self.give_up(Closure::Nonsense),
            }
        }
        self.closure.map(GuestEvent::Closed)
    }

    fn heed(&mut self, notice: Notice, world: &mut World) -> Heeded {
        match (notice, &mut self.following) {
            (Notice::Bye(farewell), _) => self.give_up(farewell.into()),
            (Notice::Knocked, _) => self.has_knocked = true,
            (Notice::Welcome { you, pass, party }, following) if party.is_sound() => {
                if matches!(following, Following::Round(_)) {
                    *following = Following::Awaiting;
                }
                self.id = Some(you);
                self.is_admitted = true;
                self.passes = vec![pass];
                self.party = party;
                return Ok(Some(GuestEvent::Admitted(pass)));
            }
            _ if self.id.is_none() => return Err(Nonsense),
            (Notice::Room(room), _) if room.is_sound() => self.room = Some(room),
            (Notice::Game(game), _) if game.is_sound() => self.game = Some(game),
            (Notice::NewerGuest, _) => return Ok(Some(GuestEvent::NewerGuest)),
            (Notice::Stopped, following) => {
                let was_following = !matches!(std::mem::replace(following, Following::Nothing), Following::Nothing);
                return Ok(was_following.then_some(GuestEvent::MatchStopped));
            }
            (Notice::Match { lineup, standing }, following)
                if standing.is_sound(lineup.len()) && standing.finished.len() < LONGEST_MATCH.into() =>
            {
                *following = Following::Announced(standing);
                self.lineup = lineup;
            }
            (Notice::Versus { lineup, rules, seed, moves }, following) if lineup.len() == 2 => {
                *following = Following::Versus(Box::new(GuestVersus::new(rules, seed, moves)?));
                self.lineup = lineup;
                return Ok(Some(GuestEvent::VersusBegins));
            }
            (Notice::Round { .. } | Notice::RoundOver { .. } | Notice::Moved(..), Following::Awaiting) => {}
            (Notice::Round { tag, config, so_far }, _) => {
                return self.begin_round(config, GuestRound::new(tag, &so_far)?, world);
            }
            (Notice::RoundOver { rest, hash }, _) => return self.end_round(&rest, hash, world),
            (Notice::Moved(intent, hash), Following::Versus(versus)) => {
                if versus.play(intent).is_err() || versus.hash() != hash {
                    return Ok(self.differ(world));
                }
            }
            _ => return Err(Nonsense),
        }
        Ok(None)
    }

    fn begin_round(&mut self, config: Box<RoundConfig>, round: GuestRound, world: &World) -> Heeded {
        let has_program = config.controllers.iter().any(|controller| matches!(controller, Controller::Outside(_)));
        if has_program || config.check().is_err() || config.controllers.len() != self.lineup.len() {
            return Err(Nonsense);
        }
        let goes_on = |game: &Match| !game.is_decided() && game.finished().len() < LONGEST_MATCH.into();
        let standing = match std::mem::replace(&mut self.following, Following::Nothing) {
            Following::Announced(standing) => Some(standing),
            Following::RoundOver(_) if world.get_resource().is_some_and(goes_on) => None,
            _ => return Err(Nonsense),
        };
        self.following = Following::Loading(standing, config, round);
        Ok(Some(GuestEvent::RoundBegins))
    }

    fn end_round(&mut self, rest: &Steps, hash: StateHash, world: &mut World) -> Heeded {
        let Following::Round(mut round) = std::mem::replace(&mut self.following, Following::Nothing) else {
            return Err(Nonsense);
        };
        round.hear_steps(rest)?;
        round.play_final_steps(world, &mut self.counts);
        if SavedState::capture(world).hash() != hash || world.resource::<Round>().outcome().is_none() {
            return Ok(self.differ(world));
        }
        world.resource_scope(|world, mut game: Mut<Match>| game.settle(world));
        self.following = Following::RoundOver(round);
        self.differences = 0;
        Ok(Some(GuestEvent::RoundEnded))
    }

    /// It is put right by playing the match again from its inputs. No state is ever taken from the network.
    fn differ(&mut self, world: &mut World) -> Option<GuestEvent> {
        let recording = self.recording(world);
        self.following = Following::Awaiting;
        self.differences += 1;
        if self.differences > MOST_DIFFERENCES {
            self.give_up(Closure::KeepsDiffering);
        } else {
            self.request(&Request::SendMatch);
        }
        recording.map(|recording| GuestEvent::Differed(Box::new(recording)))
    }
}
