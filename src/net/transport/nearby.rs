//! The rooms on the local network.

use iroh::EndpointAddr;
use tokio::sync::watch;

use super::Reach;
use crate::{
    net::{Address, Invite, Person},
    platform::{NetworkTask, watch_nearby_rooms},
};

/// It listens until it is dropped.
pub struct NearbyRooms(watch::Receiver<Vec<(String, EndpointAddr)>>);

impl NearbyRooms {
    pub fn watch(reach: &Reach) -> Self {
        let (sender, list) = watch::channel(Vec::new());
        if !reach.is_local {
            NetworkTask::start(move || watch_nearby_rooms(sender));
        }
        Self(list)
    }

    /// Each with its host. Nobody has sent these invites, so they have no secret, and name no relay to be dialled.
    pub fn list(&self) -> Vec<(Person, Invite)> {
        let room = |(host, found): &(String, EndpointAddr)| {
            let address = Address { relay: None, ..found.clone().into() };
            Some((serde_json::from_str(host).ok()?, Invite { address, secret: None }))
        };
        self.0.borrow().iter().filter_map(room).collect()
    }
}

pub(super) fn announcement(host: &Person) -> String {
    serde_json::to_string(host).expect("a person is plain data")
}
