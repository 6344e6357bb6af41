//! A page has no sockets of its own, so all of its traffic goes through a relay, and it sees no local network.

use iroh::{Endpoint, EndpointAddr, endpoint::Builder};
use tokio::sync::watch;

/// It goes on when this is dropped.
pub struct NetworkTask(());

impl NetworkTask {
    pub fn start<F: Future<Output = ()> + 'static>(work: impl FnOnce() -> F + Send + 'static) -> Self {
        n0_future::task::spawn(work());
        Self(())
    }

    /// A page is closed without being asked.
    pub fn wait(self) {}
}

/// For tests that work the page, which must not leave this machine whatever they press.
pub fn is_kept_local() -> bool {
    super::is_probed()
}

pub fn on_loopback(builder: Builder) -> Builder {
    builder
}

pub fn announce_room(_: &Endpoint, _: String) {}

pub async fn watch_nearby_rooms(_: watch::Sender<Vec<(String, EndpointAddr)>>) {}
