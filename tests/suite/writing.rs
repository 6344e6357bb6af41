//! A command that writes a file harms nothing else.

use std::{fs, path::Path};

use fuseflood::replay::Replay;

use crate::commands::program_in;

const MATCH: &str = "bomber match --players random,random --rounds 1";

/// What it said, if it refused.
fn refusal(folder: &Path, arguments: &str) -> Option<String> {
    let output = program_in(folder, arguments).output().unwrap();
    (output.status.code() == Some(2)).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
fn record_replaces_only_a_replay_or_an_empty_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("m.toml");
    for text in ["map = '1....2'", "{\"version\": 1}"] {
        fs::write(&file, text).unwrap();
        for command in [MATCH, "bomber play", "drops play"] {
            let said = refusal(folder.path(), &format!("{command} --record m.toml")).unwrap();
            assert!(said.contains("m.toml cannot be written: it holds something that is not a replay"), "{said}");
            assert_eq!(fs::read_to_string(&file).unwrap(), text);
        }
    }
    fs::write(&file, "").unwrap();
    for _ in 0..2 {
        assert_eq!(refusal(folder.path(), &format!("{MATCH} --record m.toml")), None);
        Replay::open(&file).unwrap();
    }
}

#[test]
fn folders_are_made_only_when_the_file_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        (format!("{MATCH} --record new/"), "it names a folder"),
        (format!("{MATCH} --record new/."), "it names a folder"),
        (format!("{MATCH} --record new/deep/.."), "it names a folder"),
        (format!("{MATCH} --record new/{}", "x".repeat(300)), "cannot be written"),
        (format!("{MATCH}001 --record new/deep/m.json"), "at most 1000 rounds"),
    ] {
        assert!(refusal(folder.path(), &arguments).unwrap().contains(cause), "{arguments}");
    }
    // It finds no display.
    assert_eq!(refusal(folder.path(), "drops play --record new/deep/m.json"), None);
    assert!(!folder.path().join("new").exists());
    assert_eq!(refusal(folder.path(), &format!("{MATCH} --record new/deep/m.json")), None);
    Replay::open(&folder.path().join("new/deep/m.json")).unwrap();
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use fuseflood::platform::{check_writable, write_file};

    let folder = tempfile::tempdir().unwrap();
    let [link, middle, target, ring] = ["link", "middle", "deep/target", "ring"].map(|name| folder.path().join(name));
    symlink("middle", &link).unwrap();
    symlink("deep/target", &middle).unwrap();
    symlink("ring", &ring).unwrap();
    write_file(&link, b"first").unwrap();
    fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
    write_file(&link, b"second").unwrap();
    assert!(link.is_symlink() && middle.is_symlink());
    assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o600);

    fs::set_permissions(&target, PermissionsExt::from_mode(0o400)).unwrap();
    for refused in [&link, &target, &ring] {
        assert!(check_writable(refused).is_err() && write_file(refused, b"third").is_err(), "{refused:?}");
    }
    assert_eq!(fs::read(&target).unwrap(), b"second");
}
