//! Programs that play at random, whose every state must follow from the last as `docs/tick.md` says.

use std::{collections::BTreeSet, fs};

use fuseflood::ecs::Dice;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    json_lines,
    model::{Motion, Reply, Rules, State, WAYS},
    program,
};

const SEATS: usize = 3;
const ENOUGH_REPLIES: usize = 30_000;
const EVERY_TILE: &str = "1..>..v..\n.#.+.#.~.\n.m.~~~.~2\n^#+#.#m#.\n3..<..+.O";

fn random_replies(seed: u64, bombs_in_1000: u32) -> Vec<Reply> {
    let (mut dice, mut walk) = (Dice::new(seed), None);
    let reply = |_| {
        if dice.percent(8) {
            walk = WAYS.get(dice.below(5) as usize).copied();
        }
        Reply { walk, bomb: dice.below(1000) < bombs_in_1000, second: dice.percent(2) }
    };
    (0..ENOUGH_REPLIES).map(reply).collect()
}

/// Has an item on every cell of plain floor.
fn arena(switches: &str, map: &str) -> String {
    let kinds = "shield throw kick bomb skull shield speed throw remote shield kick fire skull pierce";
    let cells = map.lines().enumerate().flat_map(|(row, line)| line.match_indices('.').map(move |(col, _)| [row, col]));
    let item = |(at, kind)| format!("[[items]]\nkind = '{kind}'\nat = {at:?}\n");
    format!("{switches}\nmap = '''\n{map}'''\n{}", cells.zip(kinds.split(' ').cycle()).map(item).collect::<String>())
}

#[derive(Default)]
struct Round {
    rules: Value,
    /// By tick, with each seat's reply.
    states: Vec<(State, Vec<Reply>)>,
}

fn play(arena: &str, rounds: usize, bombs_in_1000: u32) -> Vec<Round> {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("arena.toml", arena.to_owned());
    let replies: Vec<_> = (0..SEATS).map(|seat| random_replies(seat as u64, bombs_in_1000)).collect();
    for (seat, replies) in replies.iter().enumerate() {
        let mut lines: Vec<_> = replies.iter().map(|reply| json!(reply)).collect();
        lines[0]["wants"] = json!({"rules": true, "whole_match": true, "exit_seconds": 60});
        write(&format!("replies{seat}"), lines.iter().map(|line| format!("{line}\n")).collect());
    }
    let players: Vec<_> = (0..SEATS).map(|seat| format!("exec:cat replies{seat} & cat > states{seat}; :")).collect();
    let output = program(folder.path(), "arena.toml", &players.join(","), &rounds.to_string()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");

    #[derive(Deserialize)]
    struct Line {
        rules: Option<Value>,
        #[serde(flatten)]
        state: State,
    }
    let mut played: Vec<Round> = (0..rounds).map(|_| Round::default()).collect();
    for (seat, replies) in replies.into_iter().enumerate() {
        let mut begun = 0;
        for (Line { rules, state }, reply) in
            json_lines(&folder.path().join(format!("states{seat}"))).into_iter().zip(replies)
        {
            let tick = state.tick as usize;
            begun += usize::from(tick == 0);
            let round = &mut played[begun - 1];
            rules.into_iter().for_each(|rules| round.rules = rules);
            if tick == round.states.len() {
                round.states.push((state, vec![Reply::default(); SEATS]));
            }
            round.states[tick].1[seat] = reply;
        }
    }
    played
}

fn check(round: &Round) {
    let (rules, first) = (Rules(round.rules.clone()), &round.states[0].0);
    for ((before, replies), (after, _)) in round.states.iter().zip(&round.states[1..]) {
        let (mut expected, mut after) = (before.clone(), after.clone());
        expected.step(&rules, replies.clone(), &after);
        let is_uncovered = |cell| first.tile(cell) == '+' && before.burns(cell) && !expected.burns(cell);
        if expected.players.iter().any(|player| is_uncovered(player.cell())) {
            // A hidden item may have been taken as it appeared.
            continue;
        }
        let scatters = expected.players.len() < before.players.len();
        after.items.retain(|item| expected.items.contains(item) || !(scatters || is_uncovered(item.at)));
        after.flame_details.sort();
        expected.flame_details.sort();
        assert_eq!(expected, after, "from {before:?}");
    }
}

#[test]
fn every_item_and_tile_does_as_documented() {
    let mut seen = BTreeSet::new();
    for switches in ["", "walk_through_bombs = true\nmortars_stop_fuses = true"] {
        for round in play(&arena(switches, EVERY_TILE), 12, 12) {
            check(&round);
            for (state, _) in &round.states {
                seen.extend(state.players.iter().filter_map(|player| player.curse.clone()));
                seen.extend(state.players.iter().filter_map(|player| player.safe_until.map(|_| "safe".to_owned())));
                let motions = state.bombs.iter().map(|bomb| match bomb.motion {
                    Some(Motion::Sliding { .. }) => "sliding",
                    Some(Motion::Loaded { .. }) => "loaded",
                    Some(Motion::Flying { bounces: 0, .. }) => "flying",
                    Some(Motion::Flying { .. }) => "bouncing",
                    None if bomb.due.is_none() => "waiting",
                    None if bomb.pierce => "piercing",
                    None => "resting",
                });
                seen.extend(motions.map(str::to_owned));
            }
        }
    }
    let all =
        "bouncing dropping fast flying loaded no-bombs piercing resting reversed safe short-fuse sliding slow waiting";
    assert_eq!(Vec::from_iter(seen).join(" "), all, "the rounds showed everything");
}

#[test]
fn sudden_death_keeps_to_the_documented_timetable() {
    let round = &play("map = '''\n1.....\n......\n..2...\n....3.\n......'''", 1, 0)[0];
    check(round);
    assert!(round.states.last().unwrap().0.map[0] == "######");
    let closings = round.rules["closings"].as_array().unwrap();
    let turns = [0, 1, 8, 9, 18].map(|turn| json!([closings[turn]["at"], closings[turn]["tick"]]));
    assert_eq!(json!(turns), json!([[[0, 0], 7290], [[0, 1], 7305], [[3, 5], 7410], [[4, 5], 7470], [[1, 1], 8010]]));
}

#[test]
fn the_documented_numbers_are_the_rules() {
    let rules = &play(&arena("", EVERY_TILE), 1, 500)[0].rules;
    let rows = include_str!("../../../../docs/tick.md").lines().filter(|line| line.starts_with("| `"));
    let cells: Vec<_> = rows.flat_map(|row| row.trim_matches('|').split('|')).map(str::trim).collect();
    let mut documented = json!({"teams": [0, 1, 2], "closings": rules["closings"]});
    for (name, value) in cells.chunks(2).flat_map(|pair| pair[0].split(", ").zip(pair[1].split(", "))) {
        documented[name.trim_matches('`')] = value.parse().unwrap();
    }
    assert_eq!(&documented, rules);
}
