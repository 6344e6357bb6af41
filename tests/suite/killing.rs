//! Kills a process while it saves, again and again, and looks at what it left.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use fuseflood::{
    bomber::play::{Progress, SavedMatch},
    ecs::Dice,
    replay::{Archive, FileName, Recording, Replay, ReplayFolder},
    store::Store,
};

use super::replays::MATCH;

const KILLS: u32 = 200;
const HOME: &str = "FUSEFLOOD_SAVER_HOME";

fn number_of(replay: &Replay) -> u64 {
    let Recording::Bomber(SavedMatch { rounds, .. }) = &replay.game else { panic!("it is Bomber's") };
    rounds[0].config.setup.seed
}

/// Saves ever higher numbers, as a record and as a game in progress, and prints each once it is saved.
#[test]
#[ignore = "the process that the next test kills"]
fn saves_until_killed() {
    let Some(home) = std::env::var_os(HOME) else { return };
    let store = Store::in_folder(Path::new(&home));
    let (archive, name) = (Archive::of(&store), FileName::fresh());
    let (mut progress, mut replay) = (store.load::<Progress>().unwrap(), Replay::parse(MATCH).unwrap());
    loop {
        let before = progress.clone();
        progress.best_score += 1;
        let Recording::Bomber(SavedMatch { rounds, .. }) = &mut replay.game else { panic!("it is Bomber's") };
        rounds[0].config.setup.seed = progress.best_score.into();
        store.save(&before, &progress).unwrap();
        archive.put(&name, &replay, progress.best_score.is_multiple_of(5), None).unwrap();
        println!("saved {}", progress.best_score);
    }
}

#[test]
fn a_process_killed_while_it_saves_loses_nothing_that_it_had_saved() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut dice) = (Store::in_folder(home.path()), Dice::new(2027));
    let archive = Archive::of(&store);
    for kill in 0..KILLS {
        let mut saver = Command::new(std::env::current_exe().unwrap());
        saver.args(["--ignored", "--exact", "--nocapture", "killing::saves_until_killed"]).env(HOME, home.path());
        let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut saved = lines.filter_map(|line| line.rsplit_once("saved ")?.1.parse::<u32>().ok());
        let first = saved.next().expect("it saves at least once");
        std::thread::sleep(Duration::from_micros(dice.below(20_000).into()));
        saver.kill().unwrap();
        saver.wait().unwrap();

        let last = saved.last().unwrap_or(first);
        assert!(store.load::<Progress>().unwrap().best_score >= last, "kill {kill}");
        let files =
            [ReplayFolder::Unfinished, ReplayFolder::Recent].into_iter().flat_map(|folder| archive.list(folder));
        let newest = files.map(|path| number_of(&Replay::open(&path).unwrap())).max();
        assert!(newest >= Some(last.into()), "kill {kill}");
    }
}
