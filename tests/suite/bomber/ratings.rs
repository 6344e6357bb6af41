//! The statistics of a match, against textbook values.

use fuseflood::bomber::ratings::{confidence_interval, elo, elo_margins};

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

#[test]
fn a_ratings_margin_is_that_of_the_binomial() {
    let margins = |points: &[Vec<f64>]| -> Vec<_> {
        elo_margins(points, &elo(points)).iter().map(|margin| (margin * 10.0).round() / 10.0).collect()
    };
    // Half of 1.96 × 173.7 ÷ √(10,001 × ¾ × ¼), since each has half of the difference.
    assert_eq!(margins(&[vec![0.0, 7500.0], vec![2500.0, 0.0]]), [3.9; 2]);
    // Among three equals with 100 games a pair, the variance is 2 ÷ (9 × 100 × ¼).
    assert_eq!(margins(&[vec![0.0, 49.5, 49.5], vec![49.5, 0.0, 49.5], vec![49.5, 49.5, 0.0]]), [32.1; 3]);
}
