//! The program's commands, run as a script would run them: with no display, from an empty folder.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use fuseflood::drops::{
    board::{BoardError, Rules},
    puzzles::Puzzle,
};
use serde_json::{Value, json};

pub fn program_in(folder: &std::path::Path, arguments: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_fuseflood"));
    program.args(arguments.split_whitespace()).current_dir(folder).env_clear().env("FUSEFLOOD_HOME", folder);
    program
}

pub fn run_with(arguments: &str, files: &[(&str, &str)], input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());

    let mut program = program_in(folder.path(), arguments);
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

pub fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&printed(run_with(&format!("{arguments} --json"), &[], ""))).unwrap()
}

#[test]
fn drops_click_reads_text_a_file_or_standard_input() {
    let expected = "{\"after\":\"0*00/002/020\",\"bursts\":4,\"rules\":\"splash\"}\n";
    assert_eq!(printed(run_with("drops click 4*40/441/010 0,0 --json", &[], "")), expected);
    assert_eq!(
        printed(run_with("drops click b.txt 0,0 --json", &[("b.txt", "\u{feff}4*40\r\n441\r\n010\r\n")], "")),
        expected
    );
    assert_eq!(printed(run_with("drops click - 0,0 --json", &[], "4*40\n441\n010")), expected);
    assert_eq!(
        json_of("drops click 00 0,0 0,1 --rules spread"),
        json!({"after": "11", "bursts": 0, "rules": "spread"})
    );
}

#[test]
fn the_commands_and_the_window_read_whatever_a_command_prints() {
    let made = json_of("drops generate --rules spread --par 4 --seed 1");
    let (small, wide) = (made["board"].as_str().unwrap(), "4*0123401234*1/000000000000/11111111111*1");
    let mut outputs = vec![];
    for format in ["", "--json"] {
        outputs.push((format!("generate --par 4 --seed 1 {format}"), small.to_owned()));
        for board in [small, wide, "3"] {
            for command in [format!("click {board} 0,0"), format!("solve {board} --solver greedy --max-clicks 1")] {
                let after = json_of(&format!("drops {command} --rules spread"))["after"].as_str().unwrap().to_owned();
                outputs.push((format!("{command} {format}"), after));
            }
        }
    }
    outputs.push((format!("analyze {small}"), small.to_owned()));
    outputs.push((format!("analyze {small} --terms"), small.to_owned()));
    let end = json_of(&format!("drops solve {small} --rules spread"))["after"].as_str().unwrap().to_owned();
    outputs.extend(["", "--json"].map(|format| (format!("solve {small} --steps {format}"), end.clone())));
    for (command, board) in outputs {
        let text = printed(run_with(&format!("drops {command} --rules spread"), &[], ""));
        assert_eq!(text.parse(), Ok(Puzzle { board: board.parse().unwrap(), rules: Rules::Spread }), "{text}");
        let analysis: Value = serde_json::from_str(&printed(run_with("drops analyze - --json", &[], &text))).unwrap();
        assert_eq!(analysis, json_of(&format!("drops analyze {board} --rules spread")), "{text}");
        assert!(matches!(text.repeat(2).parse::<Puzzle>(), Err(BoardError::SecondBoard(_))), "{text}");
    }
}

#[test]
fn the_flag_outranks_the_texts_rules_and_a_doubtful_default_is_noted() {
    for (text, flag, rules, is_noted) in [
        ("Ten Drops: Spread\n4*40/441", "", "Spread", false),
        ("Ten Drops: Spread\n4*40/441", "--rules splash", "Splash", false),
        ("440/441", "", "Splash", false),
        ("4*40/441", "", "Splash", true),
    ] {
        let output = run_with(&format!("drops solve - --solver greedy {flag}"), &[], text);
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("--rules spread"), is_noted, "{text} {flag}");
        assert!(printed(output).contains(&format!("\nRules: {rules}\n")), "{text} {flag}");
    }
}

#[test]
fn a_file_whose_name_could_be_a_list_is_read_as_a_file() {
    assert!(printed(run_with("drops click b(1,2) 0,0", &[("b(1,2)", "33/33")], "")).ends_with("leaving 43/33\n"));
}

#[test]
fn drops_analyze_gives_scores_and_components() {
    let expected = json!({"scores": [[15.5, null, -4.0]], "best": [0, 0], "labels": [[0, -1, 1]], "sizes": [1, 1], "rules": "splash"});
    assert_eq!(json_of("drops analyze 401"), expected);
    assert_eq!(json_of("drops analyze 00")["best"], Value::Null);
}

#[test]
fn drops_solve_calls_an_answer_optimal_only_when_it_is_proven() {
    let summary = |arguments: &str| {
        let report = json_of(&format!("drops solve {arguments} --solver greedy"));
        assert!(report["ms"].is_number() && report["lower_bound"].is_u64());
        (report["clicks"].as_array().unwrap().len(), report["solved"] == true, report["optimal"] == true)
    };
    assert_eq!(summary("44/44"), (1, true, true));
    assert_eq!(summary("10/01"), (8, true, true));
    assert_eq!(summary("2404/2434/0003"), (3, true, false));
    assert_eq!(summary("10/01 --max-clicks 3"), (3, false, false));
    assert_eq!(summary("12/34 --rules spread"), (50, false, false));
}

#[test]
fn every_solver_gives_clicks_that_the_game_agrees_with() {
    for solver in ["net", "mcts", "beam", "astar", "astar --time-ms 60000"] {
        let report = json_of(&format!("drops solve 2404/2434/0003 --solver {solver}"));
        let cells = report["clicks"].as_array().unwrap().iter().map(|cell| format!(" {},{}", cell[0], cell[1]));
        assert_eq!(
            json_of(&format!("drops click 2404/2434/0003{}", cells.collect::<String>()))["after"],
            "0000/0000/0000"
        );
        assert_eq!((&report["solved"], report["optimal"] == true), (&json!(true), solver != "net"), "{solver}");
    }
}

#[test]
fn drops_solve_says_when_a_goal_cannot_be_met() {
    for (arguments, verdict) in [
        ("12/34 --rules spread", "cannot all be dry. After"),
        ("2404/2434/0003 --solver astar --max-clicks 1", "It cannot be solved within --max-clicks 1."),
    ] {
        assert!(printed(run_with(&format!("drops solve {arguments}"), &[], "")).contains(verdict), "{arguments}");
    }
    let report = json_of("drops solve 12/34 --rules spread");
    assert_eq!(
        [&report["solved"], &report["goal_impossible"], &report["dry_goal_cells"]],
        [&json!(false), &json!(true), &json!(2)]
    );
}

#[test]
fn drops_generate_repeats_with_its_seed_and_its_par_is_the_solvers() {
    let puzzle = json_of("drops generate --rules spread --par 4 --seed 9");
    assert_eq!(puzzle, json_of("drops generate --rules spread --par 4 --seed 9"));
    let solved = json_of(&format!("drops solve {} --rules spread --solver astar", puzzle["board"].as_str().unwrap()));
    assert_eq!([&puzzle["par"], &solved["lower_bound"], &solved["optimal"]], [&json!(4), &json!(4), &json!(true)]);
    assert_eq!(json_of("drops generate --daily 2027-01-04")["clicks"].as_array().unwrap().len(), 3);
}

#[test]
fn bomber_analyze_plays_the_demo() {
    let mut report = json_of("bomber analyze demo --at 2000 --from 1,1 --to 9,9");
    let case: Value = serde_json::from_str(include_str!("../vectors/bomber.jsonl").lines().next().unwrap()).unwrap();
    report["explosions"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|blast| _ = blast.as_object_mut().unwrap().remove("set_off_by"));
    for key in ["explosions", "map_after", "danger"] {
        assert_eq!(report[key], case[key]);
    }
    assert_eq!(report["path"].as_array().unwrap().len(), 17);
    assert_eq!(json_of("bomber analyze demo --at 1983")["danger"], json!([]));
    assert_eq!(json_of("bomber analyze demo --at 1984")["danger"], case["danger"]);
    assert_eq!(json_of("bomber analyze demo --at 4000000000")["danger"], json!([]));
}

#[test]
fn bomber_arena_draws_the_map_and_keeps_names_as_text() {
    assert_eq!(json_of("bomber arena classic")["spawns"], json!([[1, 1], [1, 13], [11, 1], [11, 13]]));
    let text = printed(run_with(
        "bomber arena a.toml",
        &[("a.toml", "name = \"Café 十 { $x } \\u001b[2J\"\nmap = \"1+\"")],
        "",
    ));
    assert!(text.starts_with("Café 十 { $x } \\u{1b}[2J (1×2)"), "{text}");
    assert!(text.contains("Warning") && !text.contains('\u{1b}'), "{text}");
}

#[test]
fn bomber_match_gives_one_result_on_any_number_of_threads() {
    let play = |options: &str| {
        let mut report = json_of(&format!("bomber match --players idle,random,easy,normal --rounds 6 {options}"));
        assert!(report["seconds"].take().is_number());
        report["players"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|player| assert!(player["decide_p99_us"].take().is_u64()));
        report
    };
    let report = play("--seed 4 --threads 1");
    assert_eq!(report, play("--seed 4 --threads 3"));
    assert_ne!(report["hash"], play("--seed 5")["hash"]);
    let wins: u64 = report["players"].as_array().unwrap().iter().map(|player| player["wins"].as_u64().unwrap()).sum();
    assert_eq!((wins + report["draws"].as_u64().unwrap(), &report["players"][2]["name"]), (6, &json!("easy")));
}

#[test]
fn a_league_plays_every_pair_on_every_arena_and_ranks_them_alike_on_any_threads() {
    let league = "bomber league --players random,normal,idle --arenas duel,random --rounds 2";
    let (one, two) = (json_of(&format!("{league} --threads 1")), json_of(&format!("{league} --threads 2")));
    assert_eq!((&one["rounds"], &one["hash"], &one["players"]), (&json!(12), &two["hash"], &two["players"]));
    assert_eq!(one["players"][1]["wins_against"], json!([4, 0, 4]));
    for player in one["players"].as_array().unwrap() {
        let number = |pointer| player.pointer(pointer).unwrap().as_i64().unwrap();
        assert_eq!(number("/wins") + number("/draws") + number("/losses"), 8);
        assert!(["/elo_interval/0", "/elo", "/elo_interval/1"].map(number).is_sorted());
    }
    let table = printed(run_with(league, &[], ""));
    let first: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!((&first[..2], &first[4..]), (&["1", "normal"][..], &["8", "0", "0", "·", "4–0", "4–0"][..]));
}

#[test]
fn bad_input_exits_2_and_names_the_place_and_the_cause() {
    let huge = "1".repeat(2 << 20);
    let files = [
        ("bad.toml", "map = \"\"\"\n1.\n.Z\n\"\"\""),
        ("bad.txt", "44\n4x"),
        ("huge.txt", &huge),
        ("pack.txt", "Ten Drops pack\n44/44\n44/4"),
    ];
    for (arguments, message) in [
        ("drops click 440/451 0,0", "line 1, column 6: '5'"),
        ("drops click 44 0,0 0,2", "click 2: cell 0,2 is outside the 1×2 board"),
        ("drops click 44 0", "a cell is ROW,COLUMN"),
        ("drops analyze bad.txt", "bad.txt: line 2, column 2: 'x'"),
        ("drops analyze gone.txt", "gone.txt: cannot be read"),
        ("drops analyze huge.txt", "huge.txt: is larger than the limit"),
        ("drops solve 44 --solver psychic", "psychic"),
        ("drops solve 4*4 --tank 3 --rules spread", "--tank: Classic is played under Splash"),
        ("drops solve 44 --picture bad.txt", "bad.txt"),
        ("drops generate --size 17x2", "each from 1 to 16"),
        ("drops generate --size 1 --par 9", "change one of the three"),
        ("drops play pack.txt", "pack.txt: board 2: line 3"),
        ("drops generate --par 0", "1..=9"),
        ("drops generate --daily 2027-02-30", "2027-02-30"),
        ("drops play 45", "line 1, column 2: '5'"),
        ("bomber arena bad.toml", "bad.toml: line 3, column 2: unknown character 'Z'"),
        ("bomber arena clasic", "clasic: no such file or built-in arena; the built-in ones are classic"),
        ("bomber analyze demo --from 1,1 --to 11,0", "--to: cell 11,0 is outside"),
        ("bomber analyze demo --from 1,1", "--to"),
        ("replay verify bad.txt", "bad.txt: is not a replay that can be played"),
        ("replay watch gone.json", "gone.json: cannot be read"),
        ("bomber match --players easy,easy --record bad.txt/x.json", "bad.txt/x.json cannot be written"),
        ("bomber match --players easy,easy --record . ", "not a plain file"),
        ("bomber match --players easy,easy --rounds 1001 --record x.json", "at most 1000 rounds"),
        ("bomber play --chasers 2 --wins 3", "cannot be used with"),
        ("bomber match --players easy", "2 to 8 players"),
        ("bomber match --players easy,human", "no window for a human"),
        ("bomber league --players easy", "2 to 32 players"),
        ("bomber league --players easy,idle --arenas duel,demo", "2 players need 2 spawns"),
        ("bomber match --players easy,wizard", "a player is one of"),
        ("bomber match --players easy,easy --teams 1,1", "same team"),
        ("bomber play --players human,easy,easy,easy,easy", "5 players need 5 spawns, but the map has 4"),
    ] {
        let output = run_with(arguments, &files, "");
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && error.contains(message) && output.stdout.is_empty(),
            "{arguments}: {error}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_commands_say_so() {
    let output = run_with("drops play", &[], "");
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && error.contains(if cfg!(feature = "window") { "no display" } else { "no window" }),
        "{error}"
    );
}

#[test]
fn there_are_a_version_examples_and_completions() {
    assert_eq!(printed(run_with("--version", &[], "")), format!("fuseflood {}\n", env!("CARGO_PKG_VERSION")));
    assert!(printed(run_with("--help", &[], "")).contains("Examples:\n  fuseflood"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(run_with(&format!("completions {shell}"), &[], "")).contains("verify"), "{shell}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["completions bash", "bomber arena classic", "drops analyze 44 --json", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = program_in(folder.path(), arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
