//! The store never loses what a player had.

use std::fs;

use fuseflood::{
    bomber::play::Progress,
    store::{Folder, Record, Store, StoreError},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Sample {
    score: u32,
}

impl Record for Sample {
    const NAME: &'static str = "sample";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;
}

#[test]
fn a_record_starts_as_its_default_and_comes_back_as_saved() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(&home.path().join("not/yet/made"));
    assert_eq!(store.load::<Sample>().unwrap(), Sample::default());
    store.save(&Sample::default(), &Sample { score: 7 }).unwrap();
    assert_eq!(store.load::<Sample>().unwrap(), Sample { score: 7 });
    assert_eq!(fs::read_to_string(home.path().join("not/yet/made/sample.toml")).unwrap(), "version = 1\nscore = 7\n");
}

#[test]
fn each_damaged_file_is_set_aside_whole() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    for (number, damage) in [(1, "version = 1\nscore = "), (2, "score = 3")] {
        fs::write(home.path().join("sample.toml"), damage).unwrap();
        assert!(matches!(store.load::<Sample>(), Err(StoreError::Damaged { .. })));
        store.save(&Sample::default(), &Sample { score: 1 }).unwrap();
        assert_eq!(fs::read_to_string(home.path().join(format!("sample.damaged-{number}.toml"))).unwrap(), damage);
    }
}

#[test]
fn a_file_from_a_newer_version_is_never_touched() {
    let home = tempfile::tempdir().unwrap();
    let (store, path) = (Store::in_folder(home.path()), home.path().join("sample.toml"));
    fs::write(&path, "version = 2\nscore = 'high'\n").unwrap();
    assert!(matches!(store.load::<Sample>(), Err(StoreError::Newer { .. })));
    assert!(matches!(store.save(&Sample::default(), &Sample { score: 1 }), Err(StoreError::Newer { .. })));
    assert_eq!(fs::read_to_string(path).unwrap(), "version = 2\nscore = 'high'\n");
}

#[test]
fn two_copies_saving_at_once_lose_no_progress() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    std::thread::scope(|scope| {
        for copy in [1, 2] {
            let store = &store;
            scope.spawn(move || {
                let mut progress = Progress::default();
                for stage in 0..40 {
                    let before = progress.clone();
                    progress.cleared.extend([(format!("{copy}-{stage}"), stage), ("shared".to_owned(), stage * copy)]);
                    progress.best_score = stage * (3 - copy);
                    store.save(&before, &progress).unwrap();
                }
            });
        }
    });
    let progress = store.load::<Progress>().unwrap();
    assert_eq!((progress.cleared.len(), progress.cleared["shared"], progress.best_score), (81, 78, 78));
}

#[test]
#[cfg(feature = "window")]
fn each_copy_saves_only_the_settings_that_it_changed() {
    use fuseflood::shell::{settings::Settings, words::Language};
    let home = tempfile::tempdir().unwrap();
    let (store, start) =
        (Store::in_folder(home.path()), Settings { language: Some(Language::Chinese), ..Settings::default() });
    store.save(&Settings::default(), &start).unwrap();
    store.save(&start, &Settings { digits: true, language: None, ..start }).unwrap();
    store.save(&start, &Settings { less_motion: true, ..start }).unwrap();
    assert_eq!(store.load::<Settings>().unwrap(), Settings { digits: true, less_motion: true, ..Settings::default() });
}
