//! Every reader of outside input, fed truncated and mutated samples. What it accepts is then used.

use std::{
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    time::{Duration, Instant},
};

use fuseflood::{
    bomber::{
        analysis::Analysis,
        arena::{Arena, flaws, open_arena_file},
        outside::Reply,
        play::{Progress, SavedMatch},
        sim::time::Tick,
    },
    drops::{pack::Pack, packs::Packs, puzzles::Puzzle, solved::Solved},
    ecs::Dice,
    grid::Cell,
    replay::{Recording, Replay},
    store::{Record, Store, read_text},
};

use crate::support::{files_under, in_repository};

const XML: &str = r#"<?xml version="1.0"?><!DOCTYPE a><Arena arenaFileVersion="1" rowCount="2" colCount="5">
<Row>p_x+=</Row><!-- c --><Row> -o&#117;p</Row></Arena>"#;
const ARENA: &str =
    "name = 'é'\ntheme = 'glacier'\nmap = \"\"\"\n1.+?#\n~O>m2\n\"\"\"\nitems = [{ at = [0, 2], kind = 'fire' }]
bombs = [{ at = [0, 1], power = 3, planted_ms = 20, fuse_ms = 90 }]\nmonsters = [{ at = [1, 0], kind = 'toad' }]";
const PIECES: [&str; 16] =
    ["\"", "'", "\n", "\t", ",", "/", "[", "]", "{", "<", "&", "\\", "\0", "４", "\u{feff}", "null"];
const NUMBERS: [&str; 14] = [
    "0",
    "1",
    "2",
    "3",
    "8",
    "-1",
    "60",
    "65",
    "119",
    "255",
    "36000",
    "2147483647",
    "4294967295",
    "18446744073709551615",
];

struct Reader {
    name: &'static str,
    samples: Vec<String>,
    /// Given a folder of its own. Says whether it accepted the bytes.
    read: fn(&[u8], &Path) -> bool,
}

fn text(bytes: &[u8]) -> String {
    read_text(bytes).unwrap_or_default()
}

fn arena_file(bytes: &[u8], path: &Path) -> bool {
    fs::write(path.with_file_name("map.xml"), XML).unwrap();
    fs::write(path, bytes).unwrap();
    let Ok(arena) = open_arena_file(path).inspect_err(|error| assert!(!error.to_string().is_empty())) else {
        return false;
    };
    let again = Arena::from_toml("again", &arena.to_toml()).unwrap();
    assert_eq!((again.to_toml(), flaws(&again)), (arena.to_toml(), flaws(&arena)));
    Analysis::of(arena, Tick(5), 0);
    true
}

fn record<R: Record + PartialEq + std::fmt::Debug>(bytes: &[u8], folder: &Path) -> bool {
    fs::write(folder.join(R::NAME).with_extension("toml"), bytes).unwrap();
    let loaded = Store::in_folder(folder).load::<R>();
    _ = fs::remove_file(folder.join(R::NAME).with_extension("damaged-1.toml"));
    loaded
        .inspect(|record| assert_eq!(&toml::from_str::<R>(&toml::to_string(record).unwrap()).unwrap(), record))
        .is_ok()
}

fn replay(bytes: &[u8], _: &Path) -> bool {
    let Ok(mut replay) = Replay::parse(&text(bytes)) else { return false };
    if let Recording::Bomber(SavedMatch { rounds, .. }) = &mut replay.game {
        rounds.iter_mut().for_each(|take| take.ticks = take.ticks.min(Tick(450)));
    }
    replay.verify(|| {}).unwrap();
    true
}

fn readers() -> Vec<Reader> {
    let stored = files_under(&in_repository("tests/stored"));
    let samples = |is_wanted: &dyn Fn(&Path) -> bool| -> Vec<String> {
        stored.iter().filter(|path| is_wanted(path)).map(|path| fs::read_to_string(path).unwrap()).collect()
    };
    let file = |name: &str| samples(&|path| path.ends_with(name));
    let replays = samples(&fuseflood::store::is_json);
    let texts = |samples: &[&str]| samples.iter().map(|&sample| sample.to_owned()).collect();
    let reader = |name, samples, read| Reader { name, samples, read };
    let puzzle: fn(&[u8], &Path) -> bool = |bytes, _| {
        let round_trip = |puzzle: &Puzzle| assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
        text(bytes).parse().inspect(round_trip).is_ok()
    };
    vec![
        reader(
            "board",
            texts(&[
                "Ten Drops: Spread\n4*40/441/013*",
                "\"4\",4,\r\n,1,3*\r\n",
                "1\t2\n3\t4",
                "b = [[4, 4.], # é\n [0, 1]];",
                "   0  1\n0 *4  ·\n\n1 burst, leaving 4*0",
            ]),
            puzzle,
        ),
        reader("pack", texts(&["Ten Drops pack: é 1\nsplash 440/441 # a\n\nSpread\n4*,4\n0,1\n"]), |bytes, _| {
            let round_trip = |pack: &Pack| {
                assert_eq!(pack.to_string().parse().as_ref(), Ok(pack));
                assert_eq!(Pack::from_link(&pack.link().value).as_ref(), Ok(pack));
            };
            text(bytes).parse().inspect(round_trip).is_ok()
        }),
        reader("packs", file("packs.toml"), record::<Packs>),
        reader("cell", texts(&["12, 3"]), |bytes, _| text(bytes).parse::<Cell>().is_ok()),
        reader("arena", texts(&[ARENA]), |bytes, folder| arena_file(bytes, &folder.join("a.toml"))),
        reader("xml", texts(&[XML]), |bytes, folder| arena_file(bytes, &folder.join("a.xml"))),
        reader(
            "desktop",
            texts(&["[Arena]\nName=A\nName[zh_CN]=十\nAuthor=B\nFileName=map.xml\n"]),
            |bytes, folder| arena_file(bytes, &folder.join("a.desktop")),
        ),
        reader(
            "reply",
            texts(&[r#"{"walk": "up", "bomb": true, "second": false, "wants": {"every": 6, "exit_seconds": 1.5}}"#]),
            |bytes, _| Reply::read(&text(bytes)).is_ok(),
        ),
        reader("replay", replays, replay),
        reader("campaign", file("campaign.toml"), record::<Progress>),
        reader("puzzles", file("puzzles.toml"), record::<Solved>),
        reader("bomber-records", file("bomber-records.toml"), record::<fuseflood::bomber::play::BomberRecords>),
        reader("versus", file("versus.toml"), record::<fuseflood::drops::play::VersusRecords>),
        #[cfg(feature = "window")]
        reader("learned", file("learned.toml"), record::<fuseflood::shell::learned::Learned>),
        #[cfg(feature = "window")]
        reader("classic", file("classic.toml"), record::<fuseflood::drops::view::Bests>),
        #[cfg(feature = "window")]
        reader("bomber-lab", file("bomber-lab.toml"), record::<fuseflood::bomber::view::KeptDraft>),
        #[cfg(feature = "window")]
        reader("drops-lab", file("drops-lab.toml"), record::<fuseflood::drops::view::KeptBoard>),
        #[cfg(feature = "window")]
        reader("settings", file("settings.toml"), record::<fuseflood::shell::settings::Settings>),
        #[cfg(feature = "window")]
        reader("bindings", file("bindings.toml"), record::<fuseflood::shell::controls::Bindings>),
        #[cfg(feature = "window")]
        reader("lobby", file("lobby.toml"), record::<fuseflood::bomber::view::Lobby>),
    ]
}

/// Mostly changes that keep the syntax, since those get furthest in.
fn mangle(sample: &str, dice: &mut Dice) -> Vec<u8> {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..=dice.below(2) {
        let (at, other) = (dice.below(bytes.len() as u32 + 1) as usize, dice.below(bytes.len() as u32 + 1) as usize);
        let end = bytes.len().min(at + dice.below(12) as usize);
        match dice.below(12) {
            0 => bytes.truncate(at),
            1 => _ = bytes.drain(at..end),
            2 => _ = bytes.splice(other..other, bytes[at..end].to_vec()),
            3 => _ = bytes.splice(at..end.min(at + 1), [dice.below(256) as u8]),
            4 => _ = bytes.splice(at..at, dice.pick(&PIECES).unwrap().bytes()),
            5 if at.max(other) < bytes.len() => bytes.swap(at, other),
            _ => {
                let starts_number =
                    |&index: &usize| bytes[index].is_ascii_digit() && !bytes[index - 1].is_ascii_alphanumeric();
                if let Some(start) = dice.pick(&(1..bytes.len()).filter(starts_number).collect::<Vec<_>>()) {
                    let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
                    bytes.splice(start..start + digits, dice.pick(&NUMBERS).unwrap().bytes());
                }
            }
        }
    }
    bytes
}

/// Returns how many cases there were, and how many were accepted.
fn feed(reader: &Reader, seed: u64, goes_on: impl Fn(u32) -> bool) -> (u32, u32) {
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(seed));
    assert!(reader.samples.iter().all(|sample| (reader.read)(sample.as_bytes(), folder.path())), "{}", reader.name);
    let (mut cases, mut accepted) = (0, 0);
    while goes_on(cases) {
        let bytes = mangle(&reader.samples[cases as usize % reader.samples.len()], &mut dice);
        let read = catch_unwind(AssertUnwindSafe(|| (reader.read)(&bytes, folder.path())));
        accepted += u32::from(read.unwrap_or_else(|_| panic!("{} failed on:\n{}", reader.name, bytes.escape_ascii())));
        cases += 1;
    }
    (cases, accepted)
}

#[test]
fn no_reader_panics_on_truncated_or_mutated_input() {
    for reader in readers() {
        let (cases, accepted) = feed(&reader, 2026, |cases| cases < 400);
        assert!(0 < accepted && accepted < cases, "{}: {accepted} of {cases}", reader.name);
    }
}

#[test]
#[ignore = "takes ten minutes; FUZZ=replay picks one reader"]
fn fuzz_every_reader() {
    let (end, seed) = (Instant::now() + Duration::from_secs(600), rand::random());
    let chosen = std::env::var("FUZZ").unwrap_or_default();
    std::thread::scope(|scope| {
        for reader in readers().into_iter().filter(|reader| reader.name.starts_with(&chosen)) {
            scope.spawn(move || {
                let (cases, accepted) = feed(&reader, seed, |_| Instant::now() < end);
                println!("{}: {cases} cases, {accepted} accepted", reader.name);
            });
        }
    });
}
