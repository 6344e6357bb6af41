//! Players' own arenas, in our TOML and in Granatier's format.

use std::{collections::BTreeSet, fs, path::Path};

use fuseflood::{
    bomber::{
        arena::{
            Arena, ItemKind, PlacedBomb, PlacedItem, Symbol, Tile, installed_granatier_folders, map_rows,
            open_arena_file, read_arena_folder,
        },
        play::{Controller, Game, RoundConfig},
        sim::{
            harm::Cause,
            round::{Goal, Round},
            setup::Setup,
        },
    },
    grid::{Cell, Direction, Grid, Size},
    platform::files_in,
    store::read_text,
};
use proptest::prelude::*;

use super::{scene::Scene, soak::play_checked};
use crate::support::seeded;

const TOML: &str = "name = \"Två 十\"\nmap = \"\"\"\n#1.+\n~O?2\n\"\"\"\n\n[[bombs]]\nat = [0, 2]\npower = 3\n";
const XML: &str = "<?xml version=\"1.0\"?>\n<Arena arenaFileVersion=\"1\" rowCount=\"2\" colCount=\"7\">\n  <Row> p_=+x </Row>\n  <Row>-ourdlp</Row>\n</Arena>\n";

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{TOML}").encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let clean = Arena::from_toml("mine", TOML).unwrap();
    for bytes in [
        TOML.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{}", TOML.trim_end()).into_bytes(),
        TOML.replace('\n', "  \n\n\t").into_bytes(),
        TOML.replace("#1", "＃１").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let arena = Arena::from_toml("mine", &read_text(&bytes[..]).unwrap()).unwrap();
        assert_eq!((&arena.name, &arena.map, &arena.bombs), (&clean.name, &clean.map, &clean.bombs));
    }
}

#[test]
fn a_bad_toml_arena_names_the_line_the_column_and_the_cause() {
    for (from, to, message) in [
        ("~O?2", "~O?", "mine: line 4, column 4: row 1 of the map has 3 cells, but the first has 4"),
        ("~O?2", "  ~Z?2", "line 4, column 4: unknown character 'Z' in cell 1,1"),
        ("~O?2", "~O?1", "line 4, column 4: spawn 1 appears twice"),
        ("#1.+", &".".repeat(65), "line 3, column 65: the map is larger than the limit of 64×64"),
        ("~O?2\n", &"....\n".repeat(64), "line 67, column 1: the map is larger"),
        ("#1.+\n~O?2", "", "line 2, column 7: the map is empty"),
        ("[0, 2]", "[0, 9]", "line 8, column 6: the bomb at 0,9 is outside the map"),
        ("[0, 2]", "[0, 0]", "line 8, column 6: the bomb at 0,0 is on '#'"),
        ("[0, 2]", "[0, 2, 1]", "line 8, column 6: `at` is a row and a column"),
        ("power = 3", "power = -1", "line 9, column 9: power is -1, but must be from 1 to 64"),
        ("power = 3", "[[bombs]]\nat = [0, 2]", "line 10, column 6: cell 0,2 already holds a bomb"),
        ("power", "pwoer", "line 9, column 1: unknown field `pwoer`"),
    ] {
        let error = Arena::from_toml("mine", &TOML.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let error = Arena::from_toml("mine", TOML).unwrap().check_seats(3).unwrap_err();
    assert_eq!(error.to_string(), "mine: line 2, column 7: 3 players need 3 spawns, but the map has 2");
}

#[test]
fn a_bare_map_is_an_arena() {
    let folder = tempfile::tempdir().unwrap();
    let bare = include_str!("../../inputs/bare-map.txt");
    let open = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        open_arena_file(&folder.path().join(name)).map(|arena| map_rows(&arena.map)).map_err(|error| error.to_string())
    };
    for (name, text) in [("a.txt", bare), ("b.toml", &format!("```\n\n  {bare}```"))] {
        assert_eq!(open(name, text).unwrap(), bare.lines().collect::<Vec<_>>());
    }
    assert_eq!(open("c", "<1.2>").unwrap(), ["<1.2>"]);
    assert!(open("d.txt", "#1#\n #Z#").unwrap_err().contains("d.txt: line 2, column 3: unknown character 'Z'"));
    assert_eq!(read_arena_folder(folder.path()).len(), 2);
}

fn imported(rows: usize, cols: usize, map: &[&str]) -> Arena {
    let map: String = map.iter().map(|row| format!("<Row>{row}</Row>")).collect();
    Arena::from_granatier_xml("theirs", &format!("<Arena rowCount='{rows}' colCount='{cols}'>{map}</Arena>")).unwrap()
}

#[test]
fn granatiers_characters_become_ours_and_spaces_stay_holes() {
    let map = map_rows(&Arena::from_granatier_xml("theirs", XML).unwrap().map);
    assert_eq!(map, ["OOOOOOOOO", "OO1.#+?OO", "O~m^>v<2O", "OOOOOOOOO"]);
    let void = XML.replace("-ourdlp", "       ");
    assert_eq!(map_rows(&Arena::from_granatier_xml("theirs", &void).unwrap().map)[2], "OOOOOOOOO");
}

#[test]
fn granatiers_wrong_sizes_and_unknown_characters_are_forgiven() {
    assert_eq!(map_rows(&imported(4, 5, &["= =====p", "=pZ十", "=_"]).map), ["#O###", "#1..#", "#.###", "#####"]);
    assert_eq!(map_rows(&imported(1, 2, &["==", "pp"]).map), ["##"]);
}

#[test]
fn a_player_falls_off_the_open_edge_of_granatiers_map() {
    let mut scene =
        Scene::with("1", |config| config.setup = Setup::battle(imported(1, 2, &["p_"]), 1, 0).without_countdown());
    scene.game.world.resource_mut::<Round>().goal = Goal::Endless;
    assert_eq!(scene.walk(1, Direction::Up, 1).death(1), Some(Cause::Hole));
    assert_eq!(imported(64, 64, &["p_p"]).size(), Size::new(64, 64));
}

#[test]
fn only_granatiers_spawns_are_shuffled_and_its_rules_survive_in_our_file() {
    let theirs = Arena::from_toml("copy", &imported(1, 8, &["pppppppp"]).to_toml()).unwrap();
    let ours = Arena::drawn("ours", theirs.map.clone());
    let first_spawns = |arena: &Arena| -> BTreeSet<Cell> {
        (0..60).map(|seed| Setup::battle(arena.clone(), 2, seed).entrants[0].spawn).collect()
    };
    assert_eq!([&theirs, &ours].map(|arena| first_spawns(arena).len()), [8, 1]);
    assert_eq!(Setup::battle(theirs.clone(), 8, 5).entrants, Setup::battle(theirs.clone(), 8, 5).entrants);
    let mentions_mortars = |arena| serde_json::to_string(&Setup::battle(arena, 2, 0).rules).unwrap().contains("mortar");
    assert_eq!([theirs.clone(), ours].map(mentions_mortars), [true, false]);

    let hunt = RoundConfig::hunt(theirs, vec![Controller::Human; 4], 4, 5).setup;
    assert!(hunt.entrants.iter().all(|entrant| hunt.arena.monsters.iter().all(|monster| monster.at != entrant.spawn)));
}

#[test]
#[ignore = "the process that the next test starts"]
fn prints_installed_folders() {
    installed_granatier_folders().iter().for_each(|folder| println!("found {}", folder.display()));
}

#[test]
#[cfg(target_os = "linux")]
fn granatiers_installed_folders_are_found_once_each() {
    let root = tempfile::tempdir().unwrap();
    let bases = ["own", "shared", "own/flatpak/app/org.kde.granatier/current/active/files/share"];
    let folders = bases.map(|base| root.path().join(base).join("granatier/arenas"));
    folders.iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
    let mut finder = std::process::Command::new(std::env::current_exe().unwrap());
    finder.args(["--ignored", "--nocapture", "prints_installed_folders"]).env("XDG_DATA_HOME", root.path().join("own"));
    finder.env("XDG_DATA_DIRS", format!("{0}/gone:{0}/shared:{0}/shared/", root.path().display()));
    let printed = String::from_utf8(finder.output().unwrap().stdout).unwrap();
    let found = printed.lines().filter_map(|line| Some(Path::new(line.split_once("found ")?.1)));
    assert_eq!(found.filter(|folder| folder.starts_with(root.path())).collect::<Vec<_>>(), folders);
}

#[test]
fn a_bad_granatier_arena_names_the_line_the_column_and_the_cause() {
    for (from, to, message) in [
        ("rowCount=\"2\"", "rowCount=\"0\"", "line 2, column 1: the map is empty"),
        ("rowCount=\"2\"", "", "line 2, column 1: <Arena> needs a whole number as its rowCount"),
        ("colCount=\"7\"", "colCount=\"99999\"", "line 2, column 1: the map is larger than the limit"),
        ("</Arena>", "</Area>", "line 5, column 1: not valid XML"),
        ("<Arena ", "<!DOCTYPE a [<!ENTITY b \"c\">]><Arena ", "not valid XML"),
        ("</Arena>", &"<a>".repeat(100_000), "more XML tags than the limit"),
    ] {
        let error = Arena::from_granatier_xml("theirs", &XML.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_folder_lists_each_arena_once_and_a_bad_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("a.desktop", "[Arena]\nName[de]=Nein\nName=Pit\nAuthor=Us\nFileName=a.xml\n"),
        ("a.xml", XML),
        ("b.toml", "map = 7"),
        ("c.desktop", "[Arena]\nFileName=../a.xml\n"),
        ("d.toml", TOML),
        ("notes.txt", "not an arena"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let listed: Vec<String> = read_arena_folder(folder.path())
        .into_iter()
        .map(|entry| entry.arena.map_or_else(|error| error.to_string(), |arena| arena.name))
        .collect();
    assert_eq!((listed.len(), listed[0].as_str(), listed[3].as_str()), (4, "Pit", "Två 十"));
    assert!(
        listed[1].contains("b.toml: line 1, column 7") && listed[2].contains("line 2, column 10: FileName"),
        "{listed:?}"
    );
    assert_eq!(open_arena_file(&folder.path().join("a.xml")).unwrap().author.as_deref(), Some("Us"));
}

/// Granatier's arenas are not ours to ship. Point `GRANATIER_ARENAS` at a folder of them to try them.
#[test]
#[ignore = "needs a folder of Granatier's arenas; see docs/development.md"]
fn granatiers_own_arenas_load_with_the_right_map_and_play_to_the_end() {
    let folder = std::env::var_os("GRANATIER_ARENAS").expect("GRANATIER_ARENAS names the folder");
    let mut files = files_in(Path::new(&folder));
    files.retain(|path| path.extension().is_some_and(|extension| extension == "xml" || extension == "desktop"));
    assert!(!files.is_empty());
    let mut game = Game::default();
    for (seed, path) in (0..).zip(files) {
        let arena = open_arena_file(&path).unwrap();
        let xml = fs::read_to_string(path.with_extension("xml")).unwrap();
        let theirs: Vec<&str> = xml.split("<Row>").skip(1).map(|row| row.split_once("</Row>").unwrap().0).collect();
        let is_open = |row: &str| row.contains(|mark| !"= ".contains(mark));
        let sides = theirs.iter().flat_map(|row| [&row[..1], &row[row.len() - 1..]]);
        let rim = usize::from(sides.chain([theirs[0], theirs[theirs.len() - 1]]).any(is_open));
        let holes = vec![" ".repeat(theirs[0].len() + 2); rim];
        let rows = theirs.iter().map(|row| format!("{0}{row}{0}", " ".repeat(rim))).collect();
        let theirs = [holes.clone(), rows, holes].concat();
        let back = |ours: char| ".#+?O~m^>v<".find(ours).map_or('p', |index| b"_=+x -ourdl"[index].into());
        assert_eq!(
            map_rows(&arena.map).iter().map(|row| row.chars().map(back).collect::<String>()).collect::<Vec<_>>(),
            theirs
        );
        assert!(arena.spawns().is_sorted() && arena.author.is_some(), "{path:?}");
        play_checked(&mut game, arena, seed);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_mangled_file_gives_an_arena_or_a_placed_error(cut: prop::sample::Index, length in 0..9_usize, noise in "[\\PC\n\"<>\\[\\]1-9]{0,3}") {
        let mangle = |text: &str| {
            let mut characters: Vec<char> = text.chars().collect();
            let start = cut.index(characters.len());
            characters.splice(start..characters.len().min(start + length * length), noise.chars());
            String::from_iter(characters)
        };
        for result in [Arena::from_toml("mine", &mangle(TOML)), Arena::from_granatier_xml("theirs", &mangle(XML))] {
            prop_assert!(result.map_or_else(|error| error.place.is_some(), |arena| arena.size().area() > 0));
        }
    }
}

#[test]
fn the_fullest_arena_is_read_and_a_file_with_more_in_it_is_refused() {
    let size = Size::new(64, 64);
    let mut full = Arena::drawn("full", Grid::filled(size, Symbol::Tile(Tile::Floor)));

    full.bombs =
        size.cells().map(|at| PlacedBomb { at, power: 64, planted_ms: 600_000, fuse_ms: Some(60_000) }).collect();
    full.items = size.cells().map(|at| PlacedItem { at, kind: ItemKind::Shield }).collect();
    assert_eq!(Arena::from_toml("", &full.to_toml()).unwrap().copy_named("full"), full);

    let bombs = |count| format!("map = '.'\nbombs = [{}]", "{at=[0,0]},".repeat(count));
    for (text, cause) in [
        (bombs(4097), "more bombs than the limit of 4096"),
        (bombs(70_000), "more lists and tables than the limit"),
        ("a.".repeat(40_000), "more lists and tables than the limit"),
        (format!("x = [{}]", "1,".repeat(200_000)), "more values than the limit"),
    ] {
        let error = Arena::from_toml("a", &text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
