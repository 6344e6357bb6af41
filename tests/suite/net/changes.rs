//! Intents on their way.

use fuseflood::{
    bomber::sim::prelude::*,
    net::{ChangeLog, Cursor, Nonsense, Steps},
};
use proptest::prelude::*;

use crate::support::seeded;

const BODY: Id = Id(7);

fn intent() -> impl Strategy<Value = Intent> {
    let way = || (0..5_usize).prop_map(|index| Direction::ALL.get(index).copied());
    (way(), way(), any::<[bool; 3]>()).prop_map(|(walk, otherwise, [bomb, second, resigns])| Intent {
        walk,
        otherwise,
        bomb,
        second,
        resigns,
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn stretches_that_overlap_give_back_every_intent(steps in prop::collection::vec([intent(), intent()], 1..60), most in 1..9_usize) {
        let (mut sent, mut received, mut cursor) = (ChangeLog::default(), ChangeLog::default(), Cursor::default());
        steps.iter().for_each(|&[first, second]| sent.push(vec![(Id(9), second), (BODY, first)]));
        while received.steps() < sent.steps() {
            for from in [received.steps().saturating_sub(2), received.steps()] {
                received.extend(&sent.since(from, most), |_| true).unwrap();
            }
        }
        for expected in steps {
            let read = cursor.next(&received);
            prop_assert_eq!([BODY, Id(9)].map(|body| read.get(&body).copied().unwrap_or_default()), expected);
        }
    }
}

fn late_by(steps: u32) -> [Intent; 2] {
    let (mut sent, mut received, mut cursor) = (ChangeLog::default(), ChangeLog::default(), Cursor::default());
    sent.push(vec![(BODY, Intent { bomb: true, ..Intent::walking(Some(Direction::Up)) })]);
    (0..steps).for_each(|_| assert!(cursor.next(&received).is_empty()));
    received.extend(&sent.since(0, 9), |_| true).unwrap();
    [(); 2].map(|()| cursor.next(&received)[&BODY])
}

#[test]
fn a_late_press_is_moved_and_counts_once_and_a_stale_one_is_dropped() {
    let walking = Intent::walking(Some(Direction::Up));
    assert_eq!(late_by(15), [Intent { bomb: true, ..walking }, walking]);
    assert_eq!(late_by(16), [walking, walking]);
}

#[test]
fn a_stretch_that_no_game_would_send_is_refused() {
    for (from, count, changes) in [
        (1, 1, vec![]),
        (0, u32::MAX, vec![]),
        (0, 1, vec![(1, BODY, 0)]),
        (0, 1, vec![(0, BODY, 8), (0, BODY, 16)]),
        (0, 1, vec![(0, BODY, 200)]),
        (0, 1, vec![(0, Id(8), 8)]),
    ] {
        let steps = Steps { from, count, changes };
        assert_eq!(ChangeLog::default().extend(&steps, |body| body == BODY), Err(Nonsense), "{steps:?}");
    }
}
