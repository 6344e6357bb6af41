//! The rows of `bench net`, a few rounds of each. Nothing here is timed.

use fuseflood::bench::net::{Row, play};

#[test]
fn on_a_good_link_nobody_stalls_whatever_one_other_guest_does() {
    for row in [Row::Good, Row::OneFar, Row::OneSilent] {
        let totals = play(row, 2, 1, |_| {});
        assert_eq!((totals.agreed, totals.stalls), (2, 0), "{row:?}");
        assert!(totals.inputs > 100 && totals.late_percent() < 1.0 && totals.slowest_echo <= 2, "{row:?}");
        assert!(totals.bytes_per_second < 10_000.0, "{row:?}: {}", totals.bytes_per_second);
    }
}

#[test]
fn a_bad_link_is_still_playable() {
    let totals = play(Row::Bad, 6, 1, |_| {});
    assert_eq!(totals.agreed, 6);
    assert!(totals.late > 0 && totals.late_percent() < 5.0 && totals.slowest_echo <= 2, "{}", totals.late_percent());
    assert!(totals.bytes_per_second < 10_000.0, "{}", totals.bytes_per_second);
}
