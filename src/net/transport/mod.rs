//! Carries a room's packets over iroh: QUIC between keys, directly where that can be had and through a relay where not.

mod dialling;
mod endpoint;
mod hosting;
mod link;
mod nearby;

use std::time::Duration;

use bevy::platform::time::Instant;
use tokio::sync::mpsc;

pub use self::{
    endpoint::{BadRelay, Reach},
    nearby::NearbyRooms,
};
use super::{Address, Closure, Guest, Host, Order, Packet, Person};
use crate::platform::NetworkTask;

/// In packets. A guest that has no frames, as in a hidden tab, loses datagrams past that.
const QUEUE: usize = 256;

enum News {
    /// The host's own, whenever it changes.
    Address(Address),
    Connected,
    Packet(Packet),
    Disconnected,
    Failed(Closure),
}

enum Errand {
    Send(Packet),
    Order(Order),
}

/// A guest's way to its host, which may be in this very program. Dropping it says goodbye.
pub struct Connection {
    errands: mpsc::UnboundedSender<Errand>,
    /// Each with when it came, since a frame may be long.
    news: mpsc::Receiver<(News, Instant)>,
    task: NetworkTask,
    opened: Instant,
    address: Option<Address>,
}

/// The other ends of a [`Connection`].
struct Owner {
    errands: mpsc::UnboundedReceiver<Errand>,
    news: mpsc::Sender<(News, Instant)>,
}

impl Owner {
    async fn tell(&self, news: News) {
        let is_datagram = matches!(news, News::Packet(Packet::Datagram(_)));
        // Half of the queue is kept for what must arrive.
        if !is_datagram || self.news.capacity() > QUEUE / 2 {
            _ = self.news.send((news, Instant::now())).await;
        }
    }
}

impl Connection {
    /// Opens a room. If a person is given, it is announced on the local network as theirs.
    pub fn host(host: Host, reach: Reach, announced: Option<Person>) -> Self {
        let name = announced.as_ref().map(nearby::announcement);
        Self::open(None, move |owner| hosting::run(host, reach, name, owner))
    }

    pub fn join(address: Address, reach: Reach) -> Self {
        Self::open(Some(address.clone()), move |owner| dialling::run(address, reach, owner))
    }

    fn open<F: Future<Output = ()> + 'static>(
        address: Option<Address>,
        run: impl FnOnce(Owner) -> F + Send + 'static,
    ) -> Self {
        let ((errands, their_errands), (their_news, news)) = (mpsc::unbounded_channel(), mpsc::channel(QUEUE));
        let task = NetworkTask::start(move || run(Owner { errands: their_errands, news: their_news }));
        Self { errands, news, task, opened: Instant::now(), address }
    }

    /// A host has none until it is open.
    pub fn address(&self) -> Option<&Address> {
        self.address.as_ref()
    }

    /// The time for this connection's guest.
    pub fn now(&self) -> Duration {
        self.opened.elapsed()
    }

    /// Only a host heeds it.
    pub fn order(&self, order: Order) {
        _ = self.errands.send(Errand::Order(order));
    }

    pub fn receive(&mut self, guest: &mut Guest) {
        for _ in 0..QUEUE {
            match self.news.try_recv() {
                Ok((News::Address(address), _)) => self.address = Some(address),
                Ok((News::Connected, _)) => guest.connected(),
                Ok((News::Packet(packet), came)) => guest.receive(packet, came.duration_since(self.opened)),
                Ok((News::Disconnected, _)) => guest.disconnected(),
                Ok((News::Failed(closure), _)) => guest.close(closure),
                Err(mpsc::error::TryRecvError::Empty) => return,
                Err(mpsc::error::TryRecvError::Disconnected) => return guest.close(Closure::NoNetwork),
            }
        }
    }

    pub fn send(&self, guest: &mut Guest) {
        guest.take_output().into_iter().for_each(|packet| _ = self.errands.send(Errand::Send(packet)));
    }

    /// Gives the task that says the goodbyes, for a program that is about to end to wait for.
    pub fn close(self) -> NetworkTask {
        self.task
    }
}
