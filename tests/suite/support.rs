//! What tests of several parts need.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proptest::test_runner::{Config, RngSeed};
use serde::de::DeserializeOwned;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The cases of a file in `tests/vectors`, each with its line number.
pub fn vectors<T: DeserializeOwned>(text: &str) -> Vec<(usize, T)> {
    let cases: Vec<_> = (1..).zip(text.lines().map(|line| serde_json::from_str(line).unwrap())).collect();
    assert_eq!(cases.len(), 150);
    cases
}

/// Saving goes through text, so that nothing survives that a file would lose.
pub fn through_json<T: serde::Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// At any depth, by name.
pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let mut files: Vec<PathBuf> = entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect();
    files.sort();
    files
}
