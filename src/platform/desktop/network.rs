//! What only a desktop has of the network: a thread for it, its own sockets, the local network, and a relay to run.

use std::{
    collections::BTreeMap,
    io,
    net::{Ipv4Addr, SocketAddr},
    thread::{self, JoinHandle},
};

use iroh::{Endpoint, EndpointAddr, SecretKey, dns::DnsResolver, endpoint::Builder};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use n0_future::StreamExt;
use tokio::{runtime, sync::watch};

const SERVICE: &str = "fuseflood";
const MOST_NEARBY: usize = 16;

/// It goes on when this is dropped.
pub struct NetworkTask(JoinHandle<()>);

impl NetworkTask {
    pub fn start<F: Future<Output = ()> + 'static>(work: impl FnOnce() -> F + Send + 'static) -> Self {
        Self(thread::spawn(move || _ = block_on(work())))
    }

    pub fn wait(self) {
        _ = self.0.join();
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> io::Result<T> {
    Ok(runtime::Builder::new_current_thread().enable_all().build()?.block_on(work))
}

/// For tests and scripts that work the window, which must not leave this machine whatever they press.
pub fn is_kept_local() -> bool {
    std::env::var_os("FUSEFLOOD_LOCAL").is_some()
}

pub fn on_loopback(builder: Builder) -> Builder {
    let builder = builder.dns_resolver(DnsResolver::builder().disable_fallback().build()).clear_ip_transports();
    builder.bind_addr((Ipv4Addr::LOCALHOST, 0)).expect("it is an address")
}

/// A network without multicast has no rooms nearby, and invites work all the same.
pub fn announce_room(endpoint: &Endpoint, name: String) {
    endpoint.set_user_data_for_address_lookup(name.try_into().ok());
    if let (Ok(lookups), Ok(mdns)) =
        (endpoint.address_lookup(), MdnsAddressLookup::builder().service_name(SERVICE).build(endpoint.id()))
    {
        lookups.add(mdns);
    }
}

/// Keeps a list of the rooms on the local network, each with its name, for as long as anyone reads it.
pub async fn watch_nearby_rooms(list: watch::Sender<Vec<(String, EndpointAddr)>>) {
    let listener = MdnsAddressLookup::builder().service_name(SERVICE).advertise(false);
    let Ok(mdns) = listener.build(SecretKey::generate().public()) else { return };
    let (mut events, mut rooms) = (mdns.subscribe().await, BTreeMap::new());
    loop {
        tokio::select! {
            Some(event) = events.next() => match event {
                DiscoveryEvent::Discovered { endpoint_info: found, .. } if rooms.len() < MOST_NEARBY => {
                    let name = found.user_data().map(ToString::to_string).unwrap_or_default();
                    rooms.insert(found.endpoint_id, (name, found.into()));
                }
                DiscoveryEvent::Expired { endpoint_id } => _ = rooms.remove(&endpoint_id),
                _ => {}
            },
            () = list.closed() => return,
        }
        list.send_replace(rooms.values().cloned().collect());
    }
}

/// Serves plain HTTP until it fails.
pub fn run_relay(address: SocketAddr, on_listening: impl FnOnce(SocketAddr) -> io::Result<()>) -> io::Result<()> {
    block_on(async {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(address));
        let mut server = Server::spawn(config).await.map_err(|error| io::Error::other(format!("{error:#}")))?;
        on_listening(server.http_addr().unwrap_or(address))?;
        server.join().await?.map_err(io::Error::other)
    })?
}
