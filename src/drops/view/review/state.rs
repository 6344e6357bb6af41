//! Which click of which board is under review, and the review as far as it has been worked out.

use crate::drops::{
    review::{PlayedBoard, Review, Reviewer, Verdict},
    view::{playout::PlayOut, prelude::*},
};

/// What is played out from before the click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Yours,
    Better,
}

#[derive(Resource)]
pub struct Reviewing {
    pub boards: Vec<PlayedBoard>,
    pub board: usize,
    pub click: usize,
    pub line: Option<Line>,
    pub review: Review,
    thinking: Option<Background<Review>>,
}

impl Task for PlayedBoard {
    type Output = Review;

    fn steps(self) -> impl FnMut() -> Option<Report<Review>> {
        let mut reviewer = Reviewer::new(self);
        move || {
            let before = reviewer.review.prospects.len();
            let is_final = !reviewer.step();
            (reviewer.review.prospects.len() > before).then(|| Report { value: reviewer.review.clone(), is_final })
        }
    }
}

impl Reviewing {
    pub fn of_last(boards: Vec<PlayedBoard>) -> Self {
        let last = boards.len() - 1;
        let mut reviewing = Self { boards, board: 0, click: 0, line: None, review: Review::default(), thinking: None };
        reviewing.turn_to(last);
        reviewing
    }

    pub fn turn_to(&mut self, board: usize) {
        self.board = board;
        self.click = 0;
        self.line = None;
        self.review = Review::default();
        self.thinking = Some(Background::start(self.played().clone()));
    }

    pub fn played(&self) -> &PlayedBoard {
        &self.boards[self.board]
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn listen(&mut self) {
        if let Some(Report { value, is_final }) = self.thinking.as_ref().and_then(Background::news) {
            self.review = value;
            self.thinking.take_if(|_| is_final);
        }
    }

    /// The best play from before the click, if that did not keep the best result.
    pub fn better(&self) -> Option<&[Cell]> {
        self.review.verdict(self.click).filter(|&verdict| verdict != Verdict::Best)?;
        Some(&self.review.prospects[self.click].clicks[..]).filter(|clicks| !clicks.is_empty())
    }

    pub fn play_out(&self) -> PlayOut {
        let PlayedBoard { start, clicks } = self.played();
        let line = match self.line {
            None => &[],
            Some(Line::Yours) => &clicks[self.click..=self.click],
            Some(Line::Better) => self.better().unwrap_or_default(),
        };
        PlayOut { from: start.after(&clicks[..self.click]), clicks: line.to_vec() }
    }
}
