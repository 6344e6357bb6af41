//! Users' programs in a seat, well behaved and not.

mod documented_tick;
mod model;
mod wants;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};

fn program(folder: &Path, arena: &str, players: &str, rounds: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_fuseflood"));
    program
        .args(["bomber", "match", "--json", "--arena", arena, "--rounds", rounds, "--players", players])
        .current_dir(folder);
    program
}

/// The report, and what was said on standard error.
fn play(folder: &Path, players: &str) -> (Value, String) {
    let output = program(folder, "duel", players, "3").output().unwrap();
    assert!(output.status.success());
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn json_lines<T: serde::de::DeserializeOwned>(file: &Path) -> Vec<T> {
    fs::read_to_string(file).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Polls for something that another process is about to do.
fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..600).any(|_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(50));
            false
        }
    })
}

/// Whether all the processes whose ids the file lists have ended.
fn all_ended(list: &Path) -> bool {
    let has_ended =
        |id: &str| fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |status| status.contains(") Z "));
    fs::read_to_string(list).unwrap().split_whitespace().all(has_ended)
}

#[test]
fn the_example_bot_beats_idle() {
    let (report, errors) = play(Path::new(env!("CARGO_MANIFEST_DIR")), "exec:python3 examples/bot.py,idle");
    let bot = &report["players"][0];
    assert_eq!(
        (&bot["name"], &bot["kills"], &bot["forfeit"], errors.as_str()),
        (&json!("exec:python3 examples/bot.py"), &json!(3), &Value::Null, "")
    );
}

#[test]
fn a_program_is_told_the_state_as_documented() {
    let folder = tempfile::tempdir().unwrap();
    program(folder.path(), "duel", "idle,exec:head -n 1 > state.json", "1").output().unwrap();
    let state: Value = serde_json::from_str(&fs::read_to_string(folder.path().join("state.json")).unwrap()).unwrap();
    let documented = include_str!("../../../../docs/programs.md");
    for key in state.as_object().unwrap().keys().chain(state["players"][0].as_object().unwrap().keys()) {
        assert!(documented.contains(&format!("`{key}`")), "{key}");
    }
    assert_eq!((&state["tick"], &state["you"], &state["players"][1]["at"]), (&json!(0), &json!(1), &json!([7, 9])));
}

#[test]
fn a_bad_program_forfeits_with_the_reason_and_leaves_no_process() {
    for (script, reason) in [
        ("exit 3", "it ended"),
        ("read state; echo hello; wait", "it printed \"hello\", which is not an intent"),
        ("read state; echo '{\"wlak\": \"up\"}'; wait", "unknown field `wlak`"),
        ("cat /dev/zero", "a line of more than 4096 bytes"),
        ("read state; echo {}; wait", "did not reply within 1 s"),
        ("yes {}", "it does not read its input"),
        (r#"read state; echo '{"wants": {"evry": 2}}'; wait"#, "unknown field `evry`"),
        (r#"read state; echo '{"wants": {"every": 0}}'; wait"#, "`every` that is not from 1 to 60"),
        (r#"read state; echo '{"wants": {"exit_seconds": -1}}'; wait"#, "`exit_seconds` that is not from 0 to 60"),
        (r#"read state; echo {}; read state; echo '{"wants": {"every": 2}}'; wait"#, "changed after its first reply"),
        ("while read state; do sleep 0.8; echo {}; done", "20 ms a reply on average"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("bot.sh"), format!("sleep 600 >/dev/null & echo $$ $! >> ids; {script}")).unwrap();
        let (report, errors) = play(folder.path(), "exec:sh bot.sh,idle");
        assert!(
            errors.starts_with("exec:sh bot.sh forfeited the match: ") && errors.contains(reason),
            "{script}: {errors}"
        );
        assert_eq!((&report["players"][1]["wins"], errors.lines().count()), (&json!(3), 1), "{script}");
        assert!(eventually(|| all_ended(&folder.path().join("ids"))), "{script}");
    }
}

#[test]
fn a_program_does_not_outlive_a_match_that_is_killed() {
    let folder = tempfile::tempdir().unwrap();
    let ids = folder.path().join("ids");
    let mut running = program(folder.path(), "duel", "exec:echo $$ > new && mv new ids && exec sleep 600,idle", "1")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    assert!(eventually(|| ids.exists()));
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(eventually(|| all_ended(&ids)));
}
