//! How far an endpoint may reach, and opening one.

use std::{net::IpAddr, time::Duration};

use bevy::prelude::Resource;
use iroh::{
    Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayConfig, RelayMode, RelayUrl, TransportAddr,
    endpoint::{QuicTransportConfig, presets},
};

use crate::{
    net::{Address, Closure},
    platform::on_loopback,
};

pub(super) const ALPN: &[u8] = b"fuseflood/room";
const KEEP_ALIVE: Duration = Duration::from_secs(1);
const IDLE_MILLIS: u32 = 5000;
/// More would crowd the invite's QR code.
const MOST_DIRECT_ADDRESSES: usize = 4;
const LONGEST_RELAY: usize = 200;
const DATAGRAM_BUFFER_BYTES: usize = 64 << 10;

#[derive(Resource, Clone, Debug, Default)]
pub struct Reach {
    /// Nothing leaves this machine: no public relay, no lookup and no announcement.
    pub is_local: bool,
    /// In the place of the public ones for a host, and of the invite's for a guest.
    relay: Option<RelayUrl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRelay {
    #[error("a relay's address starts with https:// or http://, and has at most {LONGEST_RELAY} characters")]
    NoAddress,
    #[error("a local room can use only a relay on this machine")]
    NotLocal,
}

impl Reach {
    pub fn new(is_local: bool) -> Self {
        Self { is_local, relay: None }
    }

    /// An empty text changes nothing.
    pub fn through(&self, relay: &str) -> Result<Self, BadRelay> {
        match relay.trim() {
            "" => Ok(self.clone()),
            relay => Ok(Self { relay: Some(self.relay_at(relay)?), ..*self }),
        }
    }

    fn relay_at(&self, text: &str) -> Result<RelayUrl, BadRelay> {
        let is_sound = |url: &RelayUrl| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= LONGEST_RELAY;
        let url = text.parse().ok().filter(is_sound).ok_or(BadRelay::NoAddress)?;
        if self.is_local && !is_on_this_machine(&url) { Err(BadRelay::NotLocal) } else { Ok(url) }
    }

    /// The reach of a guest, and where within it the room is. A room on this machine keeps its guests local too.
    pub(super) fn towards(&self, address: &Address) -> Option<(Self, EndpointAddr)> {
        let relay = self.relay.clone().or_else(|| self.relay_at(address.relay.as_ref()?).ok());
        let is_here =
            relay.iter().all(is_on_this_machine) && address.direct.iter().all(|place| place.ip().is_loopback());
        let is_local = self.is_local || is_here;
        let direct =
            address.direct.iter().filter(|place| !is_local || place.ip().is_loopback()).take(MOST_DIRECT_ADDRESSES);
        let ways = direct.copied().map(TransportAddr::Ip).chain(relay.clone().map(TransportAddr::Relay));
        let room = EndpointAddr::from_parts(EndpointId::from_bytes(&address.key).ok()?, ways);
        Some((Self { is_local, relay }, room))
    }

    pub(super) fn has_relay(&self, is_host: bool) -> bool {
        self.relay.is_some() || (is_host && !self.is_local)
    }

    /// No endpoint publishes or looks up a name, or maps a port: the invite says all that there is to find.
    pub(super) async fn open(&self, is_host: bool) -> Result<Endpoint, Closure> {
        let relays = match self.relay.clone() {
            Some(url) if is_on_this_machine(&url) => RelayMode::Custom(RelayConfig::new(url, None).into()),
            Some(url) => RelayMode::Custom(url.into()),
            None if self.has_relay(is_host) => RelayMode::Default,
            None => RelayMode::Disabled,
        };
        let mut probes = NetReportConfig::minimal();
        // Without any probe, no relay is ever chosen.
        probes.https_probes = self.has_relay(is_host);
        let limits = QuicTransportConfig::builder()
            .keep_alive_interval(KEEP_ALIVE)
            .max_idle_timeout(Some(iroh::endpoint::VarInt::from_u32(IDLE_MILLIS).into()))
            .max_concurrent_bidi_streams(u8::from(is_host).into())
            .max_concurrent_uni_streams(0_u8.into())
            .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER_BYTES))
            .datagram_send_buffer_size(DATAGRAM_BUFFER_BYTES);
        let builder = Endpoint::builder(presets::Minimal)
            .relay_mode(relays)
            .net_report_config(probes)
            .portmapper_config(iroh::endpoint::PortmapperConfig::Disabled)
            .transport_config(limits.build())
            .alpns(is_host.then(|| ALPN.to_vec()).into_iter().collect());
        if self.is_local { on_loopback(builder) } else { builder }.bind().await.map_err(|_| Closure::NoNetwork)
    }
}

fn is_on_this_machine(url: &RelayUrl) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']).trim_end_matches('.');
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

impl From<EndpointAddr> for Address {
    fn from(found: EndpointAddr) -> Self {
        Self {
            key: *found.id.as_bytes(),
            relay: found.relay_urls().next().map(ToString::to_string),
            direct: found.ip_addrs().copied().take(MOST_DIRECT_ADDRESSES).collect(),
        }
    }
}
