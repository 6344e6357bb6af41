//! One stay in a room, as its host or not: a guest with its connection.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Guest, Host, Invite, Offer, OnlineProfile, Order, Party, Secret,
    transport::{Connection, Reach},
};
use crate::{
    bomber::{
        outside::Programs,
        play::{Controller, Inputs},
    },
    platform::NetworkTask,
};

#[derive(Clone, Debug)]
pub struct VisitPlan {
    pub role: Role,
    pub reach: Reach,
    /// Without one, it only watches.
    pub player: Option<Controller>,
    /// A host's fill its offer's slots, and a guest's is its player.
    pub programs: Programs,
    pub invite_file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub enum Role {
    Host { offer: Offer, seed: u64 },
    Guest(Invite),
}

#[derive(Resource)]
pub struct Visit {
    pub guest: Guest,
    connection: Connection,
    /// A host's, as it stands.
    offer: Option<Offer>,
    secret: Option<Secret>,
    last_invite: Option<Invite>,
}

impl Visit {
    /// This is where the first socket is opened.
    pub fn begin(VisitPlan { role, reach, player, programs, .. }: VisitPlan, profile: &OnlineProfile) -> Self {
        let has_hands = player.is_none_or(|player| player == Controller::Human);
        // A bot is not the person whose machine it runs on.
        let first = if has_hands { profile.person } else { default() };
        let party = Party { first, others: Vec::new(), only_watches: player.is_none() };
        let (connection, secret, passes, offer) = match role {
            Role::Guest(Invite { address, secret }) => {
                let passes = profile.passes_for(&address);
                (Connection::join(address, reach), secret, passes, None)
            }
            Role::Host { offer, seed } => {
                // Someone must be there to answer a knock.
                let announced = (!offer.starts_when_full).then_some(first);
                let host = Host::new(offer.clone(), programs, seed, announced.is_some());
                let secret = host.secret();
                (Connection::host(host, reach, announced), Some(secret), Vec::new(), Some(offer))
            }
        };
        let guest = Guest::new(secret, passes, party, player.unwrap_or(Controller::Human));
        Self { guest, connection, offer, secret, last_invite: None }
    }

    pub fn is_host(&self) -> bool {
        self.offer.is_some()
    }

    /// Whether people play this machine's seats.
    pub fn has_hands(&self) -> bool {
        self.guest.controller() == Controller::Human
    }

    pub fn is_cut_off(&self) -> bool {
        self.guest.is_cut_off(self.connection.now())
    }

    /// Any member may pass it on.
    pub fn invite(&self) -> Option<Invite> {
        let secret = self.guest.room().map(|room| room.secret).or(self.secret);
        Some(Invite { address: self.connection.address()?.clone(), secret })
    }

    /// The invite, if it is not the one that this gave last.
    pub fn changed_invite(&mut self) -> Option<Invite> {
        let invite = self.invite().filter(|invite| Some(invite) != self.last_invite.as_ref())?;
        Some(self.last_invite.insert(invite).clone())
    }

    pub fn order(&self, order: Order) {
        self.connection.order(order);
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn change_offer(&mut self, change: impl FnOnce(&mut Offer)) {
        if let Some(offer) = &mut self.offer {
            offer.starts_when_full = false;
            change(offer);
            self.connection.order(Order::Offer(Box::new(offer.clone())));
        }
    }

    /// A frame begins with this, then takes the guest's events, and ends with [`Self::update`].
    pub fn receive(&mut self) {
        self.connection.receive(&mut self.guest);
    }

    pub fn update(&mut self, world: Option<&mut World>, decide: impl FnMut(&mut World) -> Inputs) {
        self.guest.update(world, self.connection.now(), decide);
        self.connection.send(&mut self.guest);
    }

    /// A guest's seats are kept for it, unless it has asked to leave.
    pub fn close(mut self) -> NetworkTask {
        self.connection.send(&mut self.guest);
        self.connection.close()
    }
}
