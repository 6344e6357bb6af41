//! What a program can ask for in its first reply.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{all_ended, eventually, json_lines, play, program};

/// Plays three rounds against `idle`, with a program that always gives `reply`, and keeps what it reads in `lines`.
fn play_replying(reply: Value, afterwards: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        r#"echo $$ >> ids
        while read -r line; do
            printf '%s\n' "$line" >> lines
            case $line in *'"outcome"'*) ;; *) echo '{reply}' ;; esac
        done
        {afterwards}"#
    );
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    let (report, errors) = play(folder.path(), "exec:sh bot.sh,idle");
    assert_eq!((&report["players"][0]["self_kills"], errors.as_str()), (&json!(3), ""));
    assert!(eventually(|| all_ended(&folder.path().join("ids"))));
    folder
}

fn count_lines(folder: &TempDir, file: &str) -> usize {
    fs::read_to_string(folder.path().join(file)).unwrap_or_default().lines().count()
}

#[test]
fn a_program_that_asks_for_nothing_gets_only_states_and_is_killed_after_each_round() {
    let folder = play_replying(json!({"bomb": true}), "echo >> saved");
    let lines: Vec<Value> = json_lines(&folder.path().join("lines"));
    assert!(lines.iter().all(|line| line.get("map").is_some() && line.get("rules").is_none()));
    assert_eq!((lines.len(), count_lines(&folder, "ids"), count_lines(&folder, "saved")), (3 * 181, 3, 0));
}

#[test]
fn a_program_has_the_time_to_save_that_it_asked_for_and_may_print_as_it_exits() {
    let afterwards = "sleep 0.2; head -c 200000 /dev/zero && echo >> saved";
    let folder = play_replying(json!({"bomb": true, "wants": {"exit_seconds": 60}}), afterwards);
    assert_eq!((count_lines(&folder, "ids"), count_lines(&folder, "saved")), (3, 3));
}

#[test]
fn a_program_that_overstays_is_killed() {
    let folder = play_replying(json!({"bomb": true, "wants": {"exit_seconds": 0.1}}), "sleep 600; echo >> saved");
    assert_eq!(count_lines(&folder, "saved"), 0);
}

#[test]
fn one_process_plays_a_whole_match_and_is_told_the_rules_and_outcome_of_each_round() {
    let wants = json!({"whole_match": true, "rules": true, "outcome": true, "every": 60, "exit_seconds": 60});
    let folder = play_replying(json!({"bomb": true, "wants": wants}), "echo >> saved");
    assert_eq!((count_lines(&folder, "ids"), count_lines(&folder, "saved")), (1, 1));

    let lines: Vec<Value> = json_lines(&folder.path().join("lines"));
    let ticks: Vec<_> = lines.iter().map(|line| line["tick"].as_u64().unwrap()).collect();
    assert_eq!(ticks, [0, 60, 120, 180, 181].repeat(3));
    let with_rules: Vec<_> = (0..lines.len()).filter(|&line| lines[line]["rules"]["fuse"] == 180).collect();
    assert_eq!(with_rules, [1, 5, 10]);
    let ending = json!({"outcome": "lost", "tick": 181, "you": 0, "death": {"tick": 181, "cause": "flame", "by": 0}});
    assert_eq!([&lines[4], &lines[9], &lines[14]], [&ending; 3]);
}

#[test]
fn between_questions_the_walk_is_held_and_a_press_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let arena =
        "map = '1.......2'\nitems = [{ kind = 'bomb', at = [0, 1] }]\nmonsters = [{ kind = 'toad', at = [0, 5] }]";
    fs::write(folder.path().join("hall.toml"), arena).unwrap();
    let script = r#"read a; echo '{"walk": "right", "bomb": true, "wants": {"every": 30}}'; head -n 1 > state"#;
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    program(folder.path(), "hall.toml", "exec:sh bot.sh,idle", "1").output().unwrap();
    let state = &json_lines::<Value>(&folder.path().join("state"))[0];
    let (me, toad) = (&state["players"][0], &state["monster_details"][0]);
    assert_eq!((&state["tick"], &state["time_left"]), (&json!(30), &json!(7170)));
    assert_eq!((&me["position"], &me["bombs"], &me["facing"]), (&json!([0, 480]), &json!(2), &json!("right")));
    assert_eq!(state["bombs"].as_array().unwrap().len(), 1);
    assert_eq!((&toad["kind"], &toad["shield"], &toad["at"]), (&json!("toad"), &json!(3), &state["monsters"][0]));
}
