//! The first lesson: a tiny board for each thing that a newcomer must know.

pub struct LessonBoard {
    /// Its words are the message `first-lesson-KEY`.
    pub key: &'static str,
    pub(super) board: &'static str,
    pub(super) tank: Option<u32>,
}

pub const LESSON_BOARDS: [LessonBoard; 4] = [
    LessonBoard { key: "burst", board: "000/030/000", tank: None },
    LessonBoard { key: "chain", board: "440/044/004", tank: None },
    LessonBoard { key: "fly", board: "40004/00000/40004", tank: None },
    LessonBoard { key: "tank", board: "4440/0000/0004", tank: Some(1) },
];
