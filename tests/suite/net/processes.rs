//! The room commands as real processes, on loopback.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use fuseflood::net::{Invite, Secret};
use serde_json::Value;

use crate::commands::{printed, program_in};

/// Only so that a broken test ends.
const PATIENCE: Duration = Duration::from_secs(200);
const CRAMPED: &str = "map = '1.2.3'";

/// It is killed when it is dropped.
struct Running(Child);

impl Running {
    fn start(folder: &Path, arguments: &str) -> Self {
        Self(program_in(folder, arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Its code, its JSON and its complaints.
    fn end(mut self) -> (i32, Value, String) {
        until(|| self.0.try_wait().unwrap().is_some());
        let (mut out, mut errors) = (String::new(), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut out).unwrap();
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        (self.0.wait().unwrap().code().unwrap(), serde_json::from_str(&out).unwrap_or_default(), errors)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[track_caller]
fn until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        sleep(Duration::from_millis(20));
    }
}

fn host(folder: &Path, arguments: &str) -> (Running, Invite) {
    fs::write(folder.join("cramped.toml"), CRAMPED).unwrap();
    let host = Running::start(folder, &format!("room host --local --json --invite-file invite {arguments}"));
    until(|| folder.join("invite").exists());
    (host, fs::read_to_string(folder.join("invite")).unwrap().parse().unwrap())
}

fn join(folder: &Path, invite: &Invite, arguments: &str) -> Running {
    Running::start(folder, &format!("room join {} --local --json {arguments}", invite.text(None)))
}

fn relay(folder: &Path) -> (Running, String) {
    let (mut relay, mut line) = (Running::start(folder, "room relay --bind 127.0.0.1:0 --json"), String::new());
    BufReader::new(relay.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (relay, serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned())
}

#[test]
fn a_host_two_guests_and_a_spectator_report_one_match_that_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let (host, invite) =
        host(folder, "--players guest,random,guest --arena cramped.toml --rounds 2 --record host.json");
    assert!(invite.address.relay.is_none() && invite.address.direct.iter().all(|place| place.ip().is_loopback()));
    let spectator = Running::start(folder, "room join invite --local --json");
    let guests = [
        join(folder, &invite, "--player random --record guest.json"),
        join(folder, &invite, "--player random"),
        spectator,
    ];
    let (code, report, errors) = host.end();
    assert_eq!((code, &report["rounds"], errors.as_str()), (0, &Value::from(2), ""));
    for guest in guests {
        assert_eq!(guest.end(), (0, report.clone(), String::new()));
    }
    for file in ["host.json", "guest.json"] {
        let verified = printed(program_in(folder, &format!("replay verify {file} --json")).output().unwrap());
        let verified: Value = serde_json::from_str(&verified).unwrap();
        assert_eq!((&verified["hash"], &verified["ticks"]), (&report["hash"], &report["ticks"]));
    }
}

#[test]
fn through_a_relay_alone_a_guest_is_killed_and_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, (_relay, url)) = (folder.path(), relay(folder.path()));
    let (host, mut invite) =
        host(folder, &format!("--players guest,random --arena cramped.toml --rounds 3 --relay {url}"));
    invite.address.direct.clear();
    let first = join(folder, &invite, "--player idle");
    until(|| folder.join("online.toml").exists());
    let profile = fs::read_to_string(folder.join("online.toml")).unwrap();
    sleep(Duration::from_secs(1));
    drop(first);
    let (second, (code, report, _)) = (join(folder, &invite, "--player random"), host.end());
    assert_eq!((code, second.end()), (0, (0, report, String::new())));
    // A newcomer would have been given another pass.
    assert_eq!(fs::read_to_string(folder.join("online.toml")).unwrap(), profile);
}

#[test]
fn a_wrong_code_a_closed_room_and_a_dead_relay_each_have_their_own_message() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, (relay, url)) = (folder.path(), relay(folder.path()));
    let (host, invite) = host(folder, &format!("--players guest,guest --relay {url}"));
    let says = |running: Running, code: i32, words: &str| {
        let ended = running.end();
        assert!(ended.0 == code && ended.1.is_null() && ended.2.contains(words), "{ended:?}");
    };
    says(Running::start(folder, &format!("room join {} --local", &invite.to_string()[..40])), 2, "no whole invite");
    says(join(folder, &Invite { secret: Some(Secret::fresh()), ..invite.clone() }, ""), 1, "not good for that room");
    says(join(folder, &Invite { secret: None, ..invite.clone() }, ""), 1, "not good for that room");
    drop(host);
    says(join(folder, &invite, ""), 1, "the room does not answer");
    drop(relay);
    says(join(folder, &invite, ""), 1, "the relay does not answer");
}

#[test]
#[cfg(unix)]
fn a_guest_whose_host_is_killed_says_so_and_keeps_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("stand.sh"), "while read line; do touch asked; echo '{}'; done").unwrap();
    let (host, invite) = host(folder, "--players guest,idle");
    let mut guest = program_in(folder, &format!("room join {invite} --local --json --record so-far.json"));
    let guest = guest.args(["--player", "exec:/bin/sh stand.sh"]).env("PATH", "/usr/bin:/bin");
    let guest = Running(guest.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    until(|| folder.join("asked").exists());
    sleep(Duration::from_secs(2));
    drop(host);
    let (code, report, errors) = guest.end();
    assert!(code == 1 && errors.contains("lost") && report["ticks"].as_u64() > Some(0), "{report} {errors}");
    printed(program_in(folder, "replay verify so-far.json").output().unwrap());
}

#[test]
fn a_host_that_is_refused_opens_nothing_and_harms_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine"), CRAMPED).unwrap();
    for (arguments, cause) in [
        ("--players guest --invite-file i", "2 to 8"),
        ("--players guest,gest --invite-file i", "or guest"),
        ("--players guest,easy --invite-file mine", "not an invite"),
        ("--players guest,easy --invite-file i --relay https://relay.example.org", "only a relay on this machine"),
        ("--players guest,easy --invite-file i --rounds 201", "200"),
    ] {
        let (code, _, errors) = Running::start(folder.path(), &format!("room host --local {arguments}")).end();
        assert!(code == 2 && errors.contains(cause), "{arguments}: {errors}");
    }
    assert_eq!(
        (
            fs::read_dir(folder.path()).unwrap().count(),
            fs::read_to_string(folder.path().join("mine")).unwrap().as_str()
        ),
        (1, CRAMPED)
    );
}
