//! Board text in the forms that people write it.

use fuseflood::{
    drops::board::Board,
    ecs::Dice,
    grid::{Grid, Size},
};
use proptest::prelude::*;

use super::board;
use crate::support::{seeded, through_json};

#[test]
fn every_way_of_writing_a_board_reads_the_same() {
    for text in [
        "4*40/401/013*",
        "4*40\n401\n013*\n",
        "\n  4* 4 0  \n\n  4 0 1\n\n  0 1 3*",
        "4*,4,0,\n4,0,1,\n0,1,3*",
        "4*40,\n401,\n013*,",
        "4*40 401 013*",
        "4*40,401,013*",
        "4* 4 0; 4 0 1; 0 1 3*;",
        "4*40 // 401 // 013*",
        "4*40 /\n401 / 013*",
        r"4*40\n401\n013*",
        "Level (2)\n4*40\n401  # the middle\n013*",
        "Level = 2\n4*40\n401\n013*",
        "```text\n4*40\n401\n013*\n```",
        "board = \"4*40/401/013*\";",
        "board = '''\n4*40\n401\n013*\n'''",
        "['4*40', '401', '013*']",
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
fn lists_and_arrays_of_common_languages_are_boards() {
    for text in [
        include_str!("../../inputs/c-array.txt"),
        include_str!("../../inputs/python-list.txt"),
        include_str!("../../inputs/string-list.txt"),
        include_str!("../../inputs/semicolon-rows.txt"),
        include_str!("../../inputs/semicolon-rows-commas.txt"),
        "/* level 7 */\nstatic const int board[3][3] = {\n\t{4, 4, 0}, // row 0\n\t{4, 4, 1},\n\n\t{0, 1, 0},\n};",
        "int board[9] = {\r\n  4, 4, 0,\r\n  4, 4, 1,\r\n  0, 1, 0,\r\n};",
        "std::array<std::array<int, 3>, 3> board{{{4, 4, 0}, {4, 4, 1}, {0, 1, 0}}};",
        "board: list[list[int]] = [[4, 4, 0,], [4, 4, 1], [0, 1, 0],]  # 3 by 3",
        "((4, 4, 0), (4, 4, 1), (0, 1, 0))",
        "[4, 4, 0]\n[4, 4, 1]\n[0, 1, 0]",
        "[['4', '4', '0'], ['4', '4', '1'], ['0', '1', '0']]",
        "[[4 4 0]\n [4 4 1]\n [0 1 0]]",
        "[[4. 4. 0.]\n [4. 4. 1.]\n [0. 1. 0.]]",
        "array([[4, 4, 0],\n       [4, 4, 1],\n       [0, 1, 0]], dtype=int8)",
        "import numpy as np\nboard = np.array([[4, 4, 0], [4, 4, 1], [0, 1, 0]], dtype=np.uint8)\nprint(board)",
        "[array([4, 4, 0]), array([4, 4, 1]), array([0, 1, 0])]",
        "4.000e+00 4.000e+00 0.000e+00\n4.000e+00 4.000e+00 1.000e+00\n0.000e+00 1.000e+00 0.000e+00",
        "   0  1  2\n0  4  4  0\n1  4  4  1\n2  0  1  0",
        "[\n  [\n    4,\n    4,\n    0\n  ],\n  [\n    4,\n    4,\n    1\n  ],\n  [\n    0,\n    1,\n    0\n  ]\n]",
        "{\"par\": 1, \"board\": [[4, 4, 0], [4, 4, 1], [0, 1, 0]], \"clicks\": [[0, 0]]}",
        "let board: [[u8; 3]; 3] = [[4u8, 4, 0], [4, 4, 1], [0, 1, 0]];",
        "vec![vec![4, 4, 0], vec![4, 4, 1], vec![0, 1, 0]]",
        "int[][] board = new int[][] { new int[] {4, 4, 0}, new int[] {4, 4, 1}, new int[] {0, 1, 0} };",
        "board := [3][3]int{{4, 4, 0}, {4, 4, 1}, {0, 1, 0}}",
        "B = [4 4 0; 4 4 1; 0 1 0]; % level 7",
        "B = [4, 4, 0;\n     4, 4, 1\n     0, 1, 0];",
        "B =\n\n     4     4     0\n     4     4     1\n     0     1     0\n",
    ] {
        assert_eq!(text.parse::<Board>().map(String::from).as_deref(), Ok("440/441/010"), "{text:?}");
    }
}

#[test]
fn one_row_and_one_column_keep_their_shape() {
    for text in ["4401", "4 4 0 1", "4,4,0,1", "4;4;0;1", "4\t4\t0\t1", "[[4, 4, 0, 1]]", "[\"4401\"]"] {
        assert_eq!(board(text).to_string(), "4401", "{text:?}");
    }
    for text in ["4/4/0", "4\n4\n0", "[4; 4; 0]", "[[4], [4], [0]]"] {
        assert_eq!(board(text).to_string(), "4/4/0", "{text:?}");
    }
    assert_eq!(board("[4, 4, 0]").to_string(), "440");
    assert_eq!(board("4\t4\n\t\n1\t1").to_string(), "44/00/11");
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
        ("4,4,\n4,1,", "line 1, column 1: an empty row or column at the edge"),
        ("\t4\t4\n\t4\t1", "line 1, column 1: an empty row or column at the edge"),
        ("4\t4\n4\t1\n\t\n", "line 3, column 1: an empty row or column at the edge"),
        ("4,4,#N/A\n4,1,#N/A", "line 1, column 5: '#'"),
        ("440 441\n010 222", "line 1, column 1: this could be one row or several"),
        ("4,4;4,1\n0,1;2,2", "line 1, column 1: this could be one row or several"),
        ("[[4, 10], [4, 11]]", "line 1, column 3: this could be one row or several"),
        ("int b[3][3] = {4,4,0,4,4,1,0,1,0};", "line 1, column 16: this could be one row or several"),
        ("440 44", "line 1, column 5: this row has 2 cells, but the first has 3"),
        ("440\n441\n\n010\n222", "line 4, column 1: this could be a second board"),
        ("440/441\n\n010/222", "line 3, column 1: this could be a second board"),
        ("440/441\n010/222", "line 2, column 1: this could be a second board"),
        ("a = [[4, 4]]\nb = [[1, 1]]", "line 2, column 6: this could be a second board"),
        ("[[[4, 4]], [[1, 1]]]", "line 1, column 13: this could be a second board"),
        ("[4, 4]\n[1, 1]\n\n[2, 2]", "line 4, column 1: this could be a second board"),
        ("[[4, 4], None, [1, 1]]", "line 1, column 16: this could be a second board"),
        ("[[4, 4]; 3]", "line 1, column 10: this could be a second board"),
        ("{\"board\": \"44\"}\n{\"board\": \"11\"}", "line 2, column 11: this could be a second board"),
        ("[[4, 4],\n [4, 1],", "line 2, column 9: the text ends before its brackets are closed"),
        ("[[4, 4], # é\n [4, 5]]", "line 2, column 6: '5' is not a number of drops"),
        ("[[None, None], [4, 4]]", "line 1, column 3: 'N'"),
        ("[[4, -1], [4, 4]]", "line 1, column 6: '-'"),
        ("[[4.5, 1], [4, 4]]", "line 1, column 4: '.'"),
        ("[[0; 2], [4, 4]]", "line 1, column 4: ';'"),
        ("[4 4; 1 0]'", "line 1, column 1: '['"),
        ("board (2).txt", "line 1, column 1: 'b'"),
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
    fn whatever_is_accepted_prints_as_text_that_reads_back(text in "[0-5*/,;\t\n a\"]{0,14}|[014,;\n a=#·\\[\\](){}]{0,14}") {
        if let Ok(parsed) = text.parse::<Board>() {
            prop_assert_eq!(board(&parsed.to_string()), parsed);
        }
    }

    #[test]
    fn any_board_reads_back_from_its_nested_list_and_its_stored_form(rows in 1..=16, cols in 1..=16, seed: u64) {
        let mut dice = Dice::new(seed);
        let dealt = Board::unmarked(Grid::from_fn(Size::new(rows, cols), |_| dice.below(5) as u8));
        let lists: Vec<&[u8]> = dealt.water.rows().collect();
        let text = if seed.is_multiple_of(2) { format!("{lists:?}") } else { format!("{lists:#?}") };
        prop_assert_eq!(&board(&text), &dealt);
        prop_assert_eq!(through_json(&dealt), dealt);
    }
}
