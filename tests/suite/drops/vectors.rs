//! Results from a separate implementation of the rules.

use fuseflood::{
    drops::{
        board::Rules,
        solve::{Components, Request, Scores, Solver},
    },
    grid::Cell,
};
use serde::Deserialize;

use super::{board, sandbox};
use crate::support::vectors;

#[derive(Deserialize)]
struct Case {
    board: String,
    clicks: Vec<Cell>,
    after: String,
    bursts: u32,
    scores: Vec<Vec<Option<f32>>>,
}

#[derive(Deserialize)]
struct SpreadCase {
    #[serde(flatten)]
    case: Case,
    best: Option<Cell>,
    labels: Vec<Vec<i32>>,
    sizes: Vec<usize>,
    greedy: Vec<Cell>,
}

fn check(line: usize, case: &Case, rules: Rules) {
    let mut game = sandbox(board(&case.board), rules);
    let bursts: u32 = case.clicks.iter().map(|&cell| game.click(cell)).sum();
    assert_eq!((game.board().to_string(), bursts), (case.after.clone(), case.bursts), "line {line}");
    let scores = Scores::of(&board(&case.board), rules).0.map(|terms| terms.map(|terms| terms.total().value()));
    assert_eq!(scores.values(), case.scores.concat(), "line {line}");
}

#[test]
fn splash_vectors_match() {
    for (line, case) in vectors(include_str!("../../vectors/drops-splash.jsonl")) {
        check(line, &case, Rules::Splash);
    }
}

#[test]
fn spread_vectors_match() {
    for (line, spread) in vectors::<SpreadCase>(include_str!("../../vectors/drops-spread.jsonl")) {
        check(line, &spread.case, Rules::Spread);
        let board = board(&spread.case.board);
        assert_eq!(Scores::of(&board, Rules::Spread).best(), spread.best, "line {line}");
        let components = Components::of(&board);
        let labels = components.labels.map(|label| label.map_or(-1, |label| label as i32));
        assert_eq!((labels.values(), components.sizes), (&spread.labels.concat()[..], spread.sizes), "line {line}");
        let greedy = Request::new(board, Rules::Spread, Solver::Greedy).solve().clicks;
        assert_eq!(greedy, spread.greedy, "line {line}");
    }
}
