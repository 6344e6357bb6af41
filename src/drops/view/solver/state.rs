//! The board that is being typed in, and how far its answer has been followed.

use crate::{
    drops::{
        board::{BoardError, DEFAULT_SIZE, FULL, MAX_SIDE},
        review::MOST_CLICKS,
        view::{advice::SolverPlan, playout::PlayOut, prelude::*},
    },
    grid::Grid,
    store::narrow,
};

const USUAL_TANK: u32 = 10;

/// It outlasts its screen.
#[derive(Resource)]
pub struct OwnBoard {
    pub puzzle: Puzzle,
    /// With none, the answer has the fewest clicks.
    pub tank: Option<u32>,
    /// Where the next digit goes, in reading order. After the last cell it is the board's area.
    pub cursor: usize,
    /// Once it has been asked for.
    pub plan: Option<SolverPlan>,
    pub(super) to_show: Option<PlayOut>,
}

impl Default for OwnBoard {
    fn default() -> Self {
        let puzzle = Puzzle { board: Board::unmarked(Grid::filled(DEFAULT_SIZE, 0)), rules: Rules::Splash };
        Self { puzzle, tank: Some(USUAL_TANK), cursor: 0, plan: None, to_show: None }
    }
}

impl OwnBoard {
    pub fn suits_tank(&self) -> bool {
        Position::suits_tank(&self.puzzle.board, self.puzzle.rules)
    }

    pub fn start(&self) -> Position {
        let Puzzle { board, rules } = self.puzzle.clone();
        Position { board, rules, tank: self.tank.filter(|_| self.suits_tank()) }
    }

    pub fn cursor_cell(&self) -> Option<Cell> {
        self.puzzle.board.size().cells().nth(self.cursor)
    }

    /// After any change to the board or the tank.
    pub fn go_back_to_typing(&mut self) {
        self.plan = None;
        self.to_show = Some(PlayOut { from: self.start(), clicks: Vec::new() });
    }

    /// The last cell's digit asks for the answer.
    pub fn type_digit(&mut self, drops: u8) {
        let Some(cell) = self.cursor_cell() else { return };
        self.puzzle.board.water[cell] = drops;
        self.cursor += 1;
        if self.cursor_cell().is_some() { self.go_back_to_typing() } else { self.solve() }
    }

    pub fn erase(&mut self) {
        self.cursor = self.cursor.saturating_sub(1);
        self.cursor_cell().into_iter().for_each(|cell| self.puzzle.board.water[cell] = 0);
        self.go_back_to_typing();
    }

    pub fn replace(&mut self, puzzle: Puzzle) {
        self.puzzle = puzzle;
        self.cursor = 0;
        self.go_back_to_typing();
    }

    /// A plain run of digits fills the board if it is as many as its cells, or too many for a row and a square's worth.
    pub fn paste(&mut self, text: &str) -> Result<(), BoardError> {
        let drops = |sign: char| narrow(sign).to_digit(u32::from(FULL) + 1).map(|drops| drops as u8);
        let digits: Vec<u8> = text.trim().chars().map(drops).collect::<Option<_>>().unwrap_or_default();
        let side = digits.len().isqrt() as i32;
        let square = Some(Size::new(side, side)).filter(|size| size.area() > MAX_SIDE as usize && side <= MAX_SIDE);
        let filled =
            [Some(self.puzzle.board.size()), square].into_iter().flatten().find(|size| size.area() == digits.len());
        let fill = |size: Size| Grid::from_fn(size, |cell| digits[(cell.row * size.cols + cell.col) as usize]);
        let puzzle = filled.map(|size| Puzzle { board: Board::unmarked(fill(size)), rules: Rules::Splash });
        self.replace(puzzle.map_or_else(|| text.parse(), Ok)?);
        self.solve();
        Ok(())
    }

    pub fn solve(&mut self) {
        self.go_back_to_typing();
        self.plan =
            (!self.puzzle.board.goal_is_met()).then(|| SolverPlan::ask(self.start(), Solver::Astar, MOST_CLICKS));
    }

    /// A step on is played out. Stepping takes the best answer so far.
    pub fn step(&mut self, by: isize) {
        let start = self.start();
        let Some(plan) = self.plan.as_mut().filter(|_| by != 0) else { return };
        let (before, after) = (plan.played, plan.played.saturating_add_signed(by).min(plan.clicks().len()));
        plan.stop();
        plan.played = after;
        let (made, to_play) = plan.clicks()[..after].split_at(before.min(after));
        self.to_show = Some(PlayOut { from: start.after(made), clicks: to_play.to_vec() });
    }
}
