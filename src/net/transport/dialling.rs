//! A guest's side: it dials the host, and dials again when the connection is lost.

use std::{pin::pin, time::Duration};

use iroh::{Endpoint, EndpointAddr, Watcher, endpoint::Connection};
use n0_future::time::{sleep, timeout};
use tokio::sync::mpsc;

use super::{
    Errand, News, Owner, QUEUE, Reach,
    endpoint::ALPN,
    link::{GOODBYE, Sender, carry},
};
use crate::net::{Address, Closure, messages::LONGEST_NOTICE};

const PATIENCE: Duration = Duration::from_secs(7);
/// A guest that was sent away has read why by then, and does not dial again.
const BEFORE_REDIALLING: Duration = Duration::from_millis(300);

pub async fn run(address: Address, reach: Reach, mut owner: Owner) {
    let Some((reach, room)) = reach.towards(&address) else {
        return owner.tell(News::Failed(Closure::WrongInvite)).await;
    };
    let endpoint = match reach.open(false).await {
        Ok(endpoint) => endpoint,
        Err(closure) => return owner.tell(News::Failed(closure)).await,
    };
    let (mut was_in, gone) = (false, owner.news.clone());
    let failure = loop {
        let dialled = tokio::select! {
            dialled = dial(&endpoint, &room, was_in) => dialled,
            () = gone.closed() => break None,
        };
        let has_relay = || endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected());
        match dialled {
            Some(connection) => stay(connection, &mut owner).await,
            None if was_in => break Some(Closure::HostLost),
            None if reach.has_relay(false) && !has_relay() => break Some(Closure::NoRelay),
            None => break Some(Closure::NoAnswer),
        }
        was_in = true;
        owner.tell(News::Disconnected).await;
    };
    if let Some(closure) = failure {
        owner.tell(News::Failed(closure)).await;
    } else {
        _ = timeout(GOODBYE, endpoint.close()).await;
    }
}

async fn dial(endpoint: &Endpoint, room: &EndpointAddr, is_again: bool) -> Option<Connection> {
    if is_again {
        sleep(BEFORE_REDIALLING).await;
    }
    timeout(PATIENCE, endpoint.connect(room.clone(), ALPN)).await.ok()?.ok()
}

async fn stay(connection: Connection, owner: &mut Owner) {
    let Ok(stream) = connection.open_bi().await else { return };
    // These were meant for the connection before.
    while owner.errands.try_recv().is_ok() {}
    owner.tell(News::Connected).await;
    let ((outgoing, to_write), (read, mut incoming)) = (mpsc::channel(QUEUE), mpsc::channel(1));
    let mut sender = Some(Sender { connection: connection.clone(), stream: outgoing });
    let mut carrying = pin!(carry(&connection, stream, LONGEST_NOTICE, to_write, &read, News::Packet));

    loop {
        tokio::select! {
            biased;
            Some(news) = incoming.recv() => owner.tell(news).await,
            () = &mut carrying => break,
            errand = owner.errands.recv(), if sender.is_some() => match (errand, &sender) {
                (Some(Errand::Send(packet)), Some(sender)) => sender.send(packet),
                (Some(_), _) => {}
                (None, _) => sender = None,
            },
        }
    }
    if let Ok(news) = incoming.try_recv() {
        owner.tell(news).await;
    }
}
