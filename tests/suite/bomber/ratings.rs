//! The statistics of a match, against textbook values.

use fuseflood::bomber::ratings::{confidence_interval, elo};

#[test]
fn wilsons_interval_matches_the_tables() {
    let rounded = |hits, trials| confidence_interval(hits, trials).map(|share| (share * 1000.0).round() as u32);
    assert_eq!([rounded(50, 100), rounded(0, 10), rounded(10, 10)], [[404, 596], [0, 278], [722, 1000]]);
}

#[test]
fn winning_three_games_in_four_is_191_elo() {
    let ratings = elo(&[vec![0.0, 7500.0], vec![2500.0, 0.0]]);
    assert_eq!(((ratings[0] - ratings[1]).round(), (ratings[0] + ratings[1]).round()), (191.0, 3000.0));
}
