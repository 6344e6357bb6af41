//! Board text in the forms that people write it.

use fuseflood::drops::board::Board;
use proptest::prelude::*;

use super::board;
use crate::support::seeded;

#[test]
fn every_way_of_writing_a_board_reads_the_same() {
    for text in [
        "4*40/401/013*",
        "4*40\n401\n013*\n",
        "\n  4* 4 0  \n\n  4 0 1\n  0 1 3*",
        "4*,4,0,\n4,0,1,\n0,1,3*,\n,,,\n",
        "4*\t4\t\n4\t\t1\n\t1\t3*",
        "\t4*40\n\t401\n\t013*",
        "\"4*\";\"4\";\"0\"\n4;0;1\n0;1;3*",
        "４＊４０／４０１／０１３＊",
        "My puzzle 12\n4*40\n401\n013*",
        "4*40/401/013*/",
        "4*,\t4,\t0\n4,\t0,\t1\n0,\t1,\t3*",
    ] {
        assert_eq!(board(text).to_string(), "4*40/401/013*", "{text:?}");
    }
}

#[test]
fn a_bad_board_names_the_place_and_the_cause() {
    for (text, message) in [
        ("", "the board is empty"),
        ("440/451", "line 1, column 6: '5' is not a number of drops"),
        ("44o\n441\n010", "line 1, column 3: 'o' is not a number of drops"),
        ("4OO\n441\n010", "line 1, column 2: 'O'"),
        ("NaN,4,0\n4,4,1", "line 1, column 1: 'N'"),
        ("440\n44", "line 2, column 1: this row has 2 cells, but the first has 3"),
        ("4*,4,0,\n4,,1,\n,1,3*,\n,,,\n", "line 2, column 1: an empty row or column at the edge"),
        ("*44", "line 1, column 1: '*' must follow"),
        ("4**4", "line 1, column 3: '*' must follow"),
        (&"1".repeat(17), "at most 16 rows and 16 columns"),
        (&"1\n".repeat(17), "line 17, column 1: a board has at most 16 rows"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_accepted_prints_as_text_that_reads_back(text in "[0-5*/,;\t\n a\"]{0,14}") {
        if let Ok(parsed) = text.parse::<Board>() {
            prop_assert_eq!(board(&parsed.to_string()), parsed);
        }
    }
}
