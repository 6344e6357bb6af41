//! The analysis of the board on screen, worked out once each time that it comes to rest.

use super::{controls::WATER_SCREENS, prelude::*};
use crate::drops::{
    board::Burst,
    solve::{Components, Scores},
};

#[derive(Resource)]
pub struct BoardAnalysis {
    /// As it last stood at rest.
    pub board: Board,
    pub rules: Rules,
    pub tank: Option<u32>,
    pub scores: Scores,
    pub components: Components,
}

impl BoardAnalysis {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { board: self.board.clone(), rules: self.rules }
    }

    pub fn position(&self) -> Position {
        Position { board: self.board.clone(), rules: self.rules, tank: self.tank }
    }

    /// What a click on the cell would burst.
    pub fn preview(&self, cell: Cell) -> Vec<Burst> {
        let mut bursts = Vec::new();
        self.board.clone().click_traced(cell, self.rules, |burst| bursts.push(burst));
        bursts
    }
}

/// The order in which a board that has come to rest is looked at.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnalysisSet {
    Quick,
    /// Whatever reads the [`BoardAnalysis`] to start work in the background.
    Deep,
}

pub(super) fn plugin(app: &mut App) {
    let sets = (AnalysisSet::Quick, AnalysisSet::Deep).chain().after(FrameSet::Advance).before(FrameSet::Animate);
    app.configure_sets(Update, sets.run_if(on_any(WATER_SCREENS)))
        .configure_sets(Update, AnalysisSet::Deep.run_if(in_state(Screen::Drops)))
        .add_systems(Update, analyse.in_set(AnalysisSet::Quick));
}

fn analyse(
    mut commands: Commands,
    status: Res<Status>,
    cascade: Res<Cascade>,
    run: Option<Res<Run>>,
    board: BoardReader,
) {
    if status.is_changed() && *status != Status::Cascading {
        let (board, rules) = (board.read(), cascade.rules);
        let scores = Scores::of(&board, rules);
        let (components, tank) = (Components::of(&board), run.map(|run| run.tank));
        commands.insert_resource(BoardAnalysis { components, scores, board, rules, tank });
    }
}
