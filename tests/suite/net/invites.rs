//! Invites as people pass them on, and what is remembered of them.

use fuseflood::{
    bomber::play::Character,
    net::{
        Address, BadInvite, Invite, OnlineProfile, Secret,
        transport::{BadRelay, Reach},
    },
    store::Store,
};

use crate::support::in_repository;

fn invite() -> Invite {
    let direct = vec!["192.0.2.7:40000".parse().unwrap(), "[2001:db8::7]:40001".parse().unwrap()];
    let address = Address { key: [9; 32], relay: Some("https://relay.example.org/".to_owned()), direct };
    Invite { address, secret: Some(Secret::fresh()) }
}

#[test]
fn an_invite_is_read_as_a_link_as_text_as_a_code_and_out_of_a_message() {
    let invite = invite();
    let link = invite.text(Some("https://example.org/game/"));
    for text in [
        link.clone(),
        invite.text(None),
        format!(" {invite}\r\n"),
        format!("来玩吧：{link}。"),
        format!("Come (at <{link}>)!"),
    ] {
        assert_eq!(text.parse(), Ok(invite.clone()), "{text}");
    }
}

#[test]
fn an_invite_that_is_cut_or_mistyped_says_so() {
    let code = invite().to_string();
    for place in 0..code.len() {
        let other = if code.as_bytes()[place] == b'A' { "Q" } else { "A" };
        for text in [code[..place].to_owned(), [&code[..place], other, &code[place + 1..]].concat()] {
            assert_eq!(text.parse::<Invite>(), Err(BadInvite::Garbled), "{text}");
        }
    }
    assert_eq!("A".repeat(1 << 20).parse::<Invite>(), Err(BadInvite::Garbled));
}

#[test]
fn a_local_room_takes_only_a_relay_on_this_machine() {
    let through = |relay| Reach::new(true).through(relay).err();
    for relay in ["", "http://127.0.0.1:3340", " http://localhost:1 ", "http://[::1]:3340/"] {
        assert_eq!(through(relay), None, "{relay}");
    }
    assert_eq!(through("https://relay.example.org"), Some(BadRelay::NotLocal));
    for relay in ["relay.example.org", "file:///etc/passwd", "localhost:3340"] {
        assert_eq!(through(relay), Some(BadRelay::NoAddress), "{relay}");
    }
}

#[test]
fn two_copies_in_one_room_keep_each_others_passes() {
    let (home, invite) = (tempfile::tempdir().unwrap(), invite());
    let (store, passes) = (Store::in_folder(home.path()), [Secret::fresh(), Secret::fresh()]);
    for pass in passes {
        let mut profile = OnlineProfile::default();
        profile.enter(&invite, pass);
        store.save(&OnlineProfile::default(), &profile).unwrap();
    }
    let profile: OnlineProfile = store.load().unwrap();
    assert!(passes.iter().all(|pass| profile.passes_for(&invite.address).contains(pass)));
    assert!(profile.passes_for(&Address { key: [1; 32], ..invite.address.clone() }).is_empty());
    assert_eq!(profile.last_invite(), Some(invite));
}

#[test]
fn the_stored_profile_opens_whole() {
    let profile: OnlineProfile = Store::in_folder(&in_repository("tests/stored/1")).load().unwrap();
    let invite = profile.last_invite().unwrap();
    assert_eq!(
        (profile.person.character, profile.person.name.unwrap().to_string().as_str()),
        (Character::Moss, "小明")
    );
    assert_eq!((profile.relay.as_str(), profile.passes_for(&invite.address).len()), ("https://relay.example.org", 1));
}
