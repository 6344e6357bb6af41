//! Packs as text, as links and as a record.

use fuseflood::{
    drops::{
        board::Rules,
        pack::{Pack, PackError, PuzzleOrPack},
        packs::{MOST_PACKS, Packs, TooManyPacks},
        puzzles::Puzzle,
    },
    store::{Link, Record, Store},
};
use jiff::Timestamp;

use super::board;

fn pack(title: &str) -> Pack {
    let puzzles = [("440/441", Rules::Splash), ("4*40/041", Rules::Spread)];
    Pack { title: title.to_owned(), puzzles: puzzles.map(|(text, rules)| Puzzle { board: board(text), rules }).into() }
}

#[test]
fn any_title_survives_as_text_and_in_a_link() {
    for title in ["", "Monday", "十滴水 & <b>__1_2 #3 100%", "440/441", "Spread", "Ten Drops pack: it", "# (a), end."]
    {
        let pack = pack(title);
        assert_eq!(pack.to_string().parse(), Ok(PuzzleOrPack::Pack(pack.clone())), "{title}");
        let message = format!("Try {}.", pack.link().at("https://example.org/"));
        assert_eq!(Pack::from_link(&Link::find(&message).unwrap().value), Ok(pack), "{message}");
    }
}

#[test]
fn a_pack_reads_as_people_type_it() {
    for text in [
        "Ten\u{a0}Drops pack:\u{a0}Mine\r\nsplash 440/441\r\nspread 4*40/041\r\n",
        "```\nTEN DROPS PACK：  Mine \n\n# easy first\n440/441  # par 2\n4*40/041\n```",
        "Mine\n\n440\n441\n\nTen Drops: Spread\n4*40\n041",
        "Mine\nSplash:\n4,4,0\n4,4,1\n\n\nspread:4*40/041",
    ] {
        assert_eq!(text.parse(), Ok(pack("Mine")), "{text}");
    }
    assert!(matches!("Ten Drops: Splash\n440\n441".parse(), Ok(PuzzleOrPack::Puzzle(_))));
}

#[test]
fn a_bad_pack_names_the_board_and_the_cause() {
    let error = |text: &str| text.parse::<Pack>().unwrap_err();
    let cause = error("Mine\n44/44\nsplash 44/45").to_string();
    assert!(cause.starts_with("board 2: line 3, column 12: '5'"), "{cause}");
    assert_eq!(error("Ten Drops pack: Mine\n"), PackError::Empty);
    assert_eq!(error("44/44\n00/00"), PackError::AlreadyMet(2));
    assert_eq!(error(&"44/44\n".repeat(100_000)), PackError::TooMany);
    assert_eq!(error(&format!("{}\n44/44", "十".repeat(61))), PackError::LongTitle);
}

#[test]
fn packs_are_limited_and_a_removed_one_does_not_come_back_from_another_copy() {
    let (mut packs, at) = (Packs::default(), |second: usize| Timestamp::from_second(second as i64).unwrap());
    (0..MOST_PACKS).for_each(|number| packs.open(&pack(&number.to_string()), at(number)).unwrap());
    assert_eq!([packs.open(&pack("new"), at(50)), packs.open(&pack("3"), at(51))], [Err(TooManyPacks), Ok(())]);
    let other = packs.clone();
    packs.remove(&pack("4"), at(52));
    packs.keep_best(&other);
    assert_eq!((packs.all().len(), packs.all()[0]), (MOST_PACKS - 1, &pack("3")));
}

#[test]
fn packs_of_format_1_open_whole() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("packs.toml"), include_str!("../../stored/1/packs.toml")).unwrap();
    let packs: Packs = Store::in_folder(home.path()).load().unwrap();
    assert_eq!((packs.all(), packs.draft.puzzles.len()), (vec![&pack("Monday 十滴水")], 1));
}
