//! What the commands print for a person to follow, or to pass on.

use fuseflood::drops::pack::Pack;
use serde_json::json;

use crate::commands::{json_of, printed, program_in, run_with};

fn text_of(arguments: &str) -> String {
    printed(run_with(arguments, &[], ""))
}

#[test]
fn a_tank_changes_the_answer_and_is_reported_with_the_drop_for_clearing() {
    let report = json_of("drops solve 343 --tank 5");
    assert_eq!(
        [&report["tank_after"], &report["tank_bound"], &report["optimal"]],
        [&json!(5), &json!(5), &json!(true)]
    );
    assert!(text_of("drops solve 343 --tank 5").contains("with 5 drops left, the most possible"));
    assert!(text_of("drops solve 10/01 --tank 7").contains("cannot be solved with this tank"));
    assert_eq!(json_of("drops solve 343")["tank_after"], json!(null));
}

#[test]
fn an_answer_numbers_its_clicks_and_its_steps_name_what_set_off_each_burst() {
    let text = text_of("drops solve 000/002 --steps");
    assert!(text.contains("[1-3]2") && text.contains("Click 3 on row 1, column 2: 1 burst"), "{text}");
    let bursts = &json_of("drops solve 44/43 --solver greedy --steps")["steps"][0]["bursts"];
    let last = bursts.as_array().unwrap().last().unwrap();
    assert_eq!(
        (&bursts[0]["set_off_by"], &last["at"], &last["set_off_by"]),
        (&json!([]), &json!([1, 1]), &json!([[1, 0]]))
    );
}

#[test]
fn an_explosion_names_the_bomb_that_lit_it() {
    let arena =
        "map = '1....'\nbombs = [{ at = [0, 2], power = 1, fuse_ms = 100 }, { at = [0, 3], power = 1, fuse_ms = 900 }]";
    let report = printed(run_with("bomber analyze a.toml --json", &[("a.toml", arena)], ""));
    let explosions = &serde_json::from_str::<serde_json::Value>(&report).unwrap()["explosions"];
    assert_eq!([&explosions[0]["set_off_by"], &explosions[1]["set_off_by"]], [&json!(null), &json!([0, 2])]);
}

#[test]
fn the_five_terms_add_up_to_the_score() {
    let report = json_of("drops analyze 441/132 --terms");
    let terms = report["terms"].as_object().unwrap();
    for (row, col) in (0..2).flat_map(|row| (0..3).map(move |col| (row, col))) {
        let sum: f64 = terms.values().map(|term| term[row][col].as_f64().unwrap()).sum();
        assert_eq!((terms.len(), Some(sum)), (5, report["scores"][row][col].as_f64()));
    }
}

#[test]
fn compare_has_a_line_for_each_solver() {
    let text = text_of("drops compare 2404/2434/0003");
    let lines = text.lines().skip(1).take(5).map(|line| line.split_whitespace().take(3).collect::<Vec<_>>().join(" "));
    assert_eq!(
        Vec::from_iter(lines),
        ["greedy 3 solved", "net 2 solved", "mcts 2 proven", "beam 2 proven", "astar 2 proven"]
    );
}

#[test]
fn generate_prints_a_pack_of_the_size_count_and_difficulty() {
    let wish = "drops generate --par 3 --size 4x5 --count 3 --difficulty unique --seed 1 --title Três";
    let (pack, report): (Pack, _) = (text_of(wish).parse().unwrap(), json_of(wish));
    assert_eq!((pack.title.as_str(), pack.puzzles.len()), ("Três", 3));
    for (puzzle, made) in pack.puzzles.iter().zip(report["puzzles"].as_array().unwrap()) {
        assert_eq!((json!(puzzle.board), &made["solutions"]), (made["board"].clone(), &json!(1)));
        assert_eq!(puzzle.board.size().to_string(), "4×5");
    }
}

#[test]
fn a_picture_is_svg_and_replaces_only_another() {
    let folder = tempfile::tempdir().unwrap();
    for (command, label) in [("solve 000/002", "1-3"), ("analyze 401", "15.5")] {
        printed(program_in(folder.path(), &format!("drops {command} --picture a/b.svg")).output().unwrap());
        let svg = std::fs::read_to_string(folder.path().join("a/b.svg")).unwrap();
        assert!(
            roxmltree::Document::parse(&svg).unwrap().descendants().any(|node| node.text() == Some(label)),
            "{svg}"
        );
    }
    assert_eq!(run_with("drops solve 44 --picture b.svg", &[("b.svg", "<svg/>")], "").status.code(), Some(2));
}
