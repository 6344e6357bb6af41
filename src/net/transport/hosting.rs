//! A host's side. The room runs here and not in the frames, so it goes on behind a hidden tab or a window that is dragged.

use std::{collections::BTreeMap, time::Duration};

use bevy::platform::time::Instant;
use iroh::{Endpoint, Watcher, endpoint::Incoming};
use n0_future::{
    task::{self, AbortOnDropHandle},
    time::{sleep, timeout},
};
use tokio::sync::mpsc;

use super::{
    Errand, News, Owner, QUEUE, Reach,
    link::{GOODBYE, Sender, carry},
};
use crate::{
    net::{Address, Closure, Host, Output, Packet, PeerId, messages::LONGEST_REQUEST},
    platform::announce_room,
};

const RELAY_PATIENCE: Duration = Duration::from_secs(6);
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(10);
/// With those that are still shaking hands.
const MOST_CONNECTIONS: usize = 64;
/// The longest time between two updates, in a match and outside one.
const BUSY_PAUSE: Duration = Duration::from_millis(4);
const QUIET_PAUSE: Duration = Duration::from_millis(40);

enum PeerNews {
    Connected(Sender),
    Packet(Packet),
    Gone,
}

pub async fn run(mut host: Host, reach: Reach, name: Option<String>, mut owner: Owner) {
    let endpoint = match open(&reach, name).await {
        Ok(endpoint) => endpoint,
        Err(closure) => return owner.tell(News::Failed(closure)).await,
    };
    let (opened, mut address) = (Instant::now(), Address::from(endpoint.addr()));
    owner.tell(News::Address(address.clone())).await;
    owner.tell(News::Connected).await;
    host.connected(PeerId::OWNER, Duration::ZERO);

    let (peer_news, mut news) = mpsc::channel(QUEUE);
    let (mut tasks, mut senders) = (BTreeMap::new(), BTreeMap::new());
    let (mut last_peer, mut is_open, mut updated) = (PeerId::OWNER, true, Duration::ZERO);
    while is_open {
        tokio::select! {
            Some(incoming) = endpoint.accept() => if tasks.len() < MOST_CONNECTIONS {
                last_peer.0 += 1;
                tasks.insert(last_peer, AbortOnDropHandle::new(task::spawn(serve(incoming, last_peer, peer_news.clone()))));
            },
            Some((peer, heard)) = news.recv() => match heard {
                PeerNews::Connected(sender) => {
                    senders.insert(peer, sender);
                    host.connected(peer, opened.elapsed());
                }
                PeerNews::Packet(packet) => host.receive(peer, &packet, opened.elapsed()),
                PeerNews::Gone => {
                    senders.remove(&peer);
                    tasks.remove(&peer);
                    host.disconnected(peer);
                }
            },
            errand = owner.errands.recv() => match errand {
                Some(Errand::Send(packet)) => host.receive(PeerId::OWNER, &packet, opened.elapsed()),
                Some(Errand::Order(order)) => host.order(order, opened.elapsed()),
                None => {
                    host.close();
                    is_open = false;
                }
            },
            () = sleep(if host.is_playing() { BUSY_PAUSE } else { QUIET_PAUSE }) => {
                let current = Address::from(endpoint.addr());
                if !host.is_playing() && current != std::mem::replace(&mut address, current.clone()) {
                    owner.tell(News::Address(current)).await;
                }
            }
        }
        // Inputs that have come count before the step for which they were meant.
        let pause = if news.is_empty() { BUSY_PAUSE / 2 } else { QUIET_PAUSE };
        if opened.elapsed() >= updated + pause {
            updated = opened.elapsed();
            host.update(updated);
        }
        for (peer, output) in host.take_output() {
            match output {
                Output::Send(packet) if peer == PeerId::OWNER => owner.tell(News::Packet(packet)).await,
                Output::Send(packet) => senders.get(&peer).into_iter().for_each(|sender| sender.send(packet.clone())),
                Output::Close => _ = senders.remove(&peer),
            }
        }
    }
    drop((news, senders));
    _ = timeout(GOODBYE, n0_future::join_all(tasks.into_values())).await;
    _ = timeout(GOODBYE, endpoint.close()).await;
}

/// Without its relay, a desktop can still host for its own network.
async fn open(reach: &Reach, name: Option<String>) -> Result<Endpoint, Closure> {
    let endpoint = reach.open(true).await?;
    if let Some(name) = name.filter(|_| !reach.is_local) {
        announce_room(&endpoint, name);
    }
    if reach.has_relay(true) {
        _ = timeout(RELAY_PATIENCE, endpoint.online()).await;
    }
    let mut address = endpoint.watch_addr();
    let is_reachable = async { while address.get().is_empty() && address.updated().await.is_ok() {} };
    timeout(GOODBYE, is_reachable).await.map(|()| endpoint).map_err(|_| Closure::NoRelay)
}

async fn serve(incoming: Incoming, peer: PeerId, news: mpsc::Sender<(PeerId, PeerNews)>) {
    let greet = async {
        let connection = incoming.await.ok()?;
        Some((connection.accept_bi().await.ok()?, connection))
    };
    if let Ok(Some((stream, connection))) = timeout(HANDSHAKE_PATIENCE, greet).await {
        let (outgoing, to_write) = mpsc::channel(QUEUE);
        _ = news.send((peer, PeerNews::Connected(Sender { connection: connection.clone(), stream: outgoing }))).await;
        carry(&connection, stream, LONGEST_REQUEST, to_write, &news, |packet| (peer, PeerNews::Packet(packet))).await;
    }
    _ = news.send((peer, PeerNews::Gone)).await;
}
