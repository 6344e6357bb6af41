//! Ready boards, each set up to show one thing. Their words are the messages `lab-lesson-KEY…`.

use super::{
    Lab,
    state::{Overlay, Tool},
};
use crate::drops::view::prelude::*;

pub struct Lesson {
    pub key: &'static str,
    pub(super) picture: &'static str,
    board: &'static str,
    rules: Rules,
    overlay: Overlay,
}

pub static LESSONS: [Lesson; 3] = [
    Lesson {
        key: "cascade",
        picture: "drops/splash",
        board: "40404/00000/40304/00000/00403",
        rules: Rules::Splash,
        overlay: Overlay::Waves,
    },
    Lesson {
        key: "greedy",
        picture: "drops/rivals",
        board: "0044/4303/0303",
        rules: Rules::Splash,
        overlay: Overlay::Plans,
    },
    Lesson {
        key: "spread",
        picture: "drops/drop",
        board: "000/040/000",
        rules: Rules::Spread,
        overlay: Overlay::Waves,
    },
];

impl Lesson {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { board: self.board.parse().expect("a lesson has a valid board"), rules: self.rules }
    }

    pub(super) fn open(&self, lab: &mut Lab) {
        lab.edit(true, |puzzle| *puzzle = self.puzzle());
        lab.lesson = Some(self.key);
        lab.overlay = self.overlay;
        lab.tool = Tool::Click;
        lab.is_stale = true;
    }
}
