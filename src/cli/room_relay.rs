//! `room relay`

use std::{io, net::SocketAddr};

use serde::Serialize;

use super::output::{Failure, Format};
use crate::platform::run_relay;

/// Run a relay for rooms, over plain HTTP, until it is stopped
#[derive(clap::Args)]
pub struct Command {
    /// Port 0 takes any that is free
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:3340")]
    bind: SocketAddr,
}

#[derive(Serialize)]
struct Report {
    url: String,
}

impl Command {
    pub fn run(self, format: Format) -> Result<(), Failure> {
        let announce = |address| {
            let report = Report { url: format!("http://{address}") };
            format.print(&report, || vec![format!("Relaying at {}", report.url)]).map_err(io::Error::other)
        };
        run_relay(self.bind, announce)
            .map_err(|cause| Failure::Unavailable(format!("no relay can run at {}: {cause}", self.bind)))
    }
}
