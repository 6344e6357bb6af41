//! Exporting everything, and importing it elsewhere.

use std::{fs, path::Path};

use fuseflood::{
    Launch,
    drops::solved::Solved,
    platform::Transfer,
    replay::ReplayFolder,
    shell::{notices::Notices, settings::Settings},
};

use super::desk::Desk;
use crate::support::{files_under, in_repository};

const SAMPLE: &str = "tests/stored/1/everything.backup";

fn import(desk: &mut Desk, text: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("backup.json");
    fs::write(&path, text).unwrap();
    desk.drop_file(&path).resource::<Notices>().shown().last().unwrap().to_owned()
}

fn export(desk: &mut Desk) -> String {
    let transfers = desk.click("settings-title").transfers(|desk| _ = desk.click("backup-export"));
    let [Transfer::SaveFile { text, .. }] = &transfers[..] else { panic!("{transfers:?}") };
    text.clone()
}

fn sample() -> String {
    fs::read_to_string(in_repository(SAMPLE)).unwrap()
}

fn names_under(home: &Path) -> Vec<String> {
    files_under(home).iter().map(|path| path.strip_prefix(home).unwrap().display().to_string()).collect()
}

#[test]
fn a_stored_backup_opens_whole_and_what_is_exported_again_is_the_same() {
    let [mut first, mut second] = [(); 2].map(|()| Desk::new(Launch::Menu));
    import(&mut first, &sample());
    assert_eq!((first.resource::<Settings>().effects.get(), first.resource::<Solved>().days_solved()), (30, 1));
    assert_eq!([ReplayFolder::Kept, ReplayFolder::Unfinished].map(|folder| first.files(folder).len()), [1, 1]);
    let text = export(&mut first);
    assert!(text.contains("Mine.toml"));
    import(&mut second, &text);
    assert_eq!(export(&mut second), text);
}

#[test]
fn an_import_takes_nothing_away_and_a_second_adds_nothing() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("puzzles.toml"), "version = 1\n[days.2026-01-01]\nalone = 3").unwrap();
    fs::create_dir(home.path().join("arenas")).unwrap();
    fs::write(home.path().join("arenas/Mine.toml"), "another").unwrap();
    let mut desk = Desk::at_home(Launch::Menu, home.path());
    import(&mut desk, &sample());
    let names = names_under(home.path());
    import(&mut desk, &sample());
    assert_eq!((desk.resource::<Solved>().days_solved(), names_under(home.path())), (2, names));
    assert_eq!(fs::read_to_string(home.path().join("arenas/Mine.toml")).unwrap(), "another");
    assert!(home.path().join("arenas/Mine-2.toml").exists());
}

#[test]
fn a_backup_names_no_place_outside_the_home_and_a_bad_one_says_why() {
    let outer = tempfile::tempdir().unwrap();
    let home = outer.path().join("home");
    let mut desk = Desk::at_home(Launch::Menu, &home);
    import(&mut desk, r#"{"backup_version":1,"records":{"../a.toml":""},"folders":{"arenas":{"../../b.toml":"b"}}}"#);
    assert!(names_under(outer.path()).iter().all(|name| name.starts_with("home")));
    for (text, cause) in [(r#"{"backup_version":2}"#, "newer"), (r#"{"backup_version":1,"records":3}"#, "damaged")] {
        assert!(import(&mut Desk::new(Launch::Menu), text).contains(cause));
    }
}
