//! The analysis of the board on screen, worked out once each time that it comes to rest.

use bevy::prelude::*;

use crate::{
    drops::{
        board::{Board, Burst, Rules},
        sim::{BoardReader, Cascade, Status},
        solve::{Components, Points, Scores},
    },
    grid::Cell,
    shell::{FrameSet, screen::Screen},
};

#[derive(Resource)]
pub struct Insight {
    /// As it last stood at rest.
    pub board: Board,
    pub rules: Rules,
    pub scores: Scores,
    pub ranked: Vec<(Cell, Points)>,
    pub components: Components,
}

impl Insight {
    pub fn best(&self) -> Option<Cell> {
        self.ranked.first().map(|&(cell, _)| cell)
    }

    /// What a click on the cell would burst.
    pub fn preview(&self, cell: Cell) -> Vec<Burst> {
        let mut bursts = Vec::new();
        self.board.clone().click_traced(cell, self.rules, |burst| bursts.push(burst));
        bursts
    }

    /// A score's place between the worst and the best on the board, from 0 to 1.
    pub fn heat(&self, points: Points) -> f32 {
        let value = |entry: Option<&(Cell, Points)>| entry.map_or(0.0, |(_, points)| points.value());
        let (best, worst) = (value(self.ranked.first()), value(self.ranked.last()));
        if best > worst { (points.value() - worst) / (best - worst) } else { 1.0 }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, analyse.after(FrameSet::Advance).before(FrameSet::Animate).run_if(in_state(Screen::Drops)));
}

fn analyse(mut commands: Commands, status: Res<Status>, cascade: Res<Cascade>, board: BoardReader) {
    if status.is_changed() && *status != Status::Cascading {
        let (board, rules) = (board.read(), cascade.rules);
        let scores = Scores::of(&board, rules);
        commands.insert_resource(Insight {
            ranked: scores.ranked(),
            components: Components::of(&board),
            scores,
            board,
            rules,
        });
    }
}
