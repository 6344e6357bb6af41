//! Packets over one connection. The reliable ones share a stream, each after its length.

use std::time::Duration;

use iroh::endpoint::{Connection, RecvStream, SendStream};
use n0_future::time::timeout;
use tokio::sync::mpsc;

use crate::net::Packet;

/// For the other side to read the last of the stream.
pub(super) const GOODBYE: Duration = Duration::from_secs(2);

/// Carries packets both ways until the connection is lost, or `outgoing` is closed and all of it has been read.
pub async fn carry<T>(
    connection: &Connection,
    (mut writer, mut reader): (SendStream, RecvStream),
    longest_incoming: usize,
    mut outgoing: mpsc::Receiver<Vec<u8>>,
    incoming: &mpsc::Sender<T>,
    wrap: impl Fn(Packet) -> T,
) {
    let write = async {
        while let Some(bytes) = outgoing.recv().await {
            let framed = [&(bytes.len() as u32).to_be_bytes()[..], &bytes].concat();
            if writer.write_all(&framed).await.is_err() {
                break;
            }
        }
        _ = writer.finish();
        _ = timeout(GOODBYE, connection.closed()).await;
    };
    let read = async {
        while let Some(bytes) = read_message(&mut reader, longest_incoming).await {
            _ = incoming.send(wrap(Packet::Reliable(bytes))).await;
        }
    };
    let read_datagrams = async {
        while let Ok(bytes) = connection.read_datagram().await {
            _ = incoming.send(wrap(Packet::Datagram(bytes.into()))).await;
        }
        // The stream may still hold a goodbye.
        std::future::pending().await
    };
    tokio::select! {
        biased;
        () = read => {}
        () = write => {}
        () = read_datagrams => {}
    }
    connection.close(0_u8.into(), b"");
}

async fn read_message(reader: &mut RecvStream, longest: usize) -> Option<Vec<u8>> {
    let mut length = [0; 4];
    reader.read_exact(&mut length).await.ok()?;
    let mut bytes = vec![0; Some(u32::from_be_bytes(length) as usize).filter(|&length| length <= longest)?];
    reader.read_exact(&mut bytes).await.ok()?;
    Some(bytes)
}

/// The way into [`carry`]. Dropping it ends the connection, after what has been sent.
pub struct Sender {
    pub connection: Connection,
    pub stream: mpsc::Sender<Vec<u8>>,
}

impl Sender {
    /// One who reads so little that the queue is full is cut off, and can come back.
    pub fn send(&self, packet: Packet) {
        match packet {
            Packet::Datagram(bytes) => _ = self.connection.send_datagram(bytes.into()),
            Packet::Reliable(bytes) => {
                if self.stream.try_send(bytes).is_err() {
                    self.connection.close(0_u8.into(), b"");
                }
            }
        }
    }
}
