//! Simulated annealing of a solution that clears the board: change one step, play the rest again, and go on from the result
//! unless it is much worse. A beam has to judge a board by its looks, but this sees what an early drop does at the very end.

use multiversion::multiversion;
use strum::VariantArray;

use super::{
    path::{Clicks, Path},
    problem::Problem,
    search::{Best, Work},
};
use crate::{
    drops::board::Packed,
    ecs::Dice,
    grid::{Cell, CellSet},
};

/// How often a result is taken that is one click worse. That of two more is this squared, and so on.
const WORSE_PERCENT: u32 = 8;
/// How often a new drop may fall in a dry cell.
const ANYWHERE_PERCENT: u32 = 15;

#[derive(Clone, Copy)]
struct Step {
    cell: Cell,
    /// Whether it clicks until the cell bursts, and not at all if that is dry. So it keeps its sense when an earlier step changes.
    bursts: bool,
}

/// What is done to one step of a solution.
#[derive(Clone, Copy, VariantArray)]
enum Change {
    Remove,
    Insert,
    Replace,
    ToggleBurst,
    Move,
    ReplaceElsewhere,
}

/// A board, and the clicks that led to it.
#[derive(Clone, Copy)]
struct Stage<S> {
    water: Packed<S>,
    clicks: u32,
}

pub struct Annealing<S> {
    dice: Dice,
    /// The solution that it has come to, with the stage before each step and the one after the last.
    steps: Vec<Step>,
    stages: Vec<Stage<S>>,
    /// The fewest clicks that it has had.
    least: u32,
    /// Kept only for their memory.
    changed: Vec<Step>,
    played: Vec<(Step, Stage<S>)>,
}

impl<S: CellSet> Annealing<S> {
    /// On a small board the beam alone does better.
    pub fn of(problem: &Problem<S>) -> Option<Self> {
        (problem.is_clearing() && problem.tank.is_none() && S::SIDE > 8).then(|| Self {
            dice: Dice::new(0),
            steps: Vec::new(),
            stages: vec![Stage { water: problem.start, clicks: 0 }],
            least: u32::MAX,
            changed: Vec::new(),
            played: Vec::new(),
        })
    }

    /// It starts again from the `best` solution if that is better than any of its own.
    pub fn improve(&mut self, problem: &Problem<S>, best: &mut Best, work: &mut Work, until: Work) {
        if best.path.cost < self.least {
            self.least = best.path.cost;
            self.changed = best.path.clicks.cells().map(|cell| Step { cell, bursts: false }).collect();
            self.try_changed(problem, 0, self.least, work);
        }
        while *work < until && self.least > 1 {
            let (from, mut most) = (self.change(problem), self.clicks());
            while self.dice.percent(WORSE_PERCENT) {
                most += 1;
            }
            self.try_changed(problem, from, most, work);
            if self.clicks() < self.least {
                self.least = self.clicks();
                best.path = self.path();
            }
        }
    }

    fn clicks(&self) -> u32 {
        self.stages[self.steps.len()].clicks
    }

    fn path(&self) -> Path {
        let mut clicks = Clicks::default();
        for (step, stages) in self.steps.iter().zip(self.stages.windows(2)) {
            (stages[0].clicks..stages[1].clicks).for_each(|_| clicks.push(step.cell));
        }
        Path { clicks, cost: self.clicks() }
    }

    /// Fills `changed`, and returns its first place that differs.
    fn change(&mut self, problem: &Problem<S>) -> usize {
        let Self { dice, steps, stages, changed, .. } = self;
        let [here, there] = [(); 2].map(|()| dice.below(steps.len() as u32) as usize);
        let any_step = |place: usize, dice: &mut Dice| {
            let bursts = dice.percent(50);
            let is_anywhere = !bursts && dice.percent(ANYWHERE_PERCENT);
            Step { cell: any_of(if is_anywhere { problem.basin.cells } else { stages[place].water.wet }, dice), bursts }
        };
        changed.clone_from(steps);
        match dice.pick(Change::VARIANTS).expect("there are changes") {
            Change::Remove => _ = changed.remove(here),
            Change::Insert => changed.insert(here, any_step(here, dice)),
            Change::Replace => changed[here] = any_step(here, dice),
            Change::ToggleBurst => changed[here].bursts ^= true,
            change @ (Change::Move | Change::ReplaceElsewhere) => {
                let step = changed.remove(here);
                changed.insert(there, if matches!(change, Change::Move) { step } else { any_step(there, dice) });
                return here.min(there);
            }
        }
        here
    }

    /// Plays `changed` from this place on, and then bursts the fullest cells. It goes over to that play if it clears the board in
    /// `most` clicks.
    fn try_changed(&mut self, problem: &Problem<S>, from: usize, most: u32, work: &mut Work) {
        let (mut stage, mut steps) = (self.stages[from], self.changed[from..].iter().copied());
        self.played.clear();
        while !stage.water.wet.is_empty() && stage.clicks < most {
            let Stage { water, clicks } = stage;
            let Step { cell, bursts } =
                steps.find(|step| !step.bursts || water.wet.holds(step.cell)).unwrap_or_else(|| Step {
                    cell: any_of(water.within(water.least_need()), &mut self.dice),
                    bursts: true,
                });
            let drops = if bursts { water.need(cell) } else { 1 };
            stage = Stage { water: pour(problem, water, cell, drops, work), clicks: clicks + drops };
            self.played.push((Step { cell, bursts: drops == water.need(cell) }, stage));
        }
        if stage.water.wet.is_empty() && stage.clicks <= most {
            self.steps.splice(from.., self.played.iter().map(|&(step, _)| step));
            self.stages.splice(from + 1.., self.played.iter().map(|&(_, stage)| stage));
        }
    }
}

fn any_of<S: CellSet>(cells: S, dice: &mut Dice) -> Cell {
    cells.cells().nth(dice.below(cells.count()) as usize).expect("it is below their count")
}

#[multiversion(targets("x86_64+avx2"))]
fn pour<S: CellSet>(problem: &Problem<S>, mut water: Packed<S>, cell: Cell, drops: u32, work: &mut Work) -> Packed<S> {
    let mut waves = 0;
    problem.basin.pour(&mut water, cell, drops, |_| waves += 1);
    *work += Work::of_wave::<S>() * (waves + 1);
    water
}
