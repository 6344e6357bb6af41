//! The heat map: how good each cell looks to the greedy score, to the network or to the tree search.

use super::{
    Switches,
    analysis::{AnalysisSet, BoardAnalysis},
    controls::Tab,
    prelude::*,
};
use crate::drops::solve::net::expected_clicks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    #[default]
    Greedy,
    /// The clicks that the network expects in all.
    Net,
    /// The share of the tree search's visits, in percent.
    Mcts,
}

type Ranking = Vec<(Cell, f32)>;

#[derive(Resource, Default)]
pub struct Heat {
    pub source: Source,
    /// The source of `ranked`, if that is of the board on screen.
    measured: Option<Source>,
    /// From best to worst.
    pub ranked: Ranking,
    measuring: Option<Background<Ranking>>,
}

impl Heat {
    pub fn best(&self) -> Option<Cell> {
        self.ranked.first().map(|&(cell, _)| cell)
    }

    pub fn is_measuring(&self) -> bool {
        self.measuring.is_some()
    }

    /// A value's place between the worst and the best on the board, from 0 to 1.
    pub fn warmth(&self, value: f32) -> f32 {
        match (self.ranked.first(), self.ranked.last()) {
            (Some(&(_, best)), Some(&(_, worst))) if best != worst => (value - worst) / (best - worst),
            _ => 1.0,
        }
    }

    /// `brief` is for a small cell.
    pub fn caption(&self, value: f32, brief: bool) -> String {
        match self.measured.unwrap_or_default() {
            Source::Greedy if brief => format!("{}", value.round() as i32).replace('-', "−"),
            Source::Greedy => signed(value),
            Source::Net if brief && value >= 10.0 => format!("{value:.0}"),
            Source::Net => format!("{value:.1}"),
            Source::Mcts if brief => format!("{value:.0}"),
            Source::Mcts if value < 0.1 => "<0.1%".to_owned(),
            Source::Mcts => format!("{value:.1}%"),
        }
    }
}

pub fn signed(value: f32) -> String {
    if value == 0.0 { "0".to_owned() } else { format!("{value:+}").replace('-', "−") }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Heat>()
        .add_systems(OnExit(Screen::Drops), |mut heat: ResMut<Heat>| *heat = Heat { source: heat.source, ..default() })
        .add_systems(Update, measure.in_set(AnalysisSet::Deep));
}

fn measure(
    analysis: If<Res<BoardAnalysis>>,
    switches: Res<Switches>,
    mut heat: ResMut<Heat>,
    mut activity: ResMut<Activity>,
) {
    let (source, is_shown) = (heat.source, switches.panel == Some(Tab::Heat));
    if analysis.is_changed() || !is_shown || heat.measured != Some(source) {
        *heat = Heat { source, measured: is_shown.then_some(source), ..default() };
        match heat.measured {
            Some(Source::Greedy) => {
                heat.ranked =
                    analysis.scores.ranked().into_iter().map(|(cell, points)| (cell, points.value())).collect();
            }
            Some(Source::Net) => heat.measuring = Some(Background::start(AskNetwork(analysis.puzzle()))),
            Some(Source::Mcts) => heat.measuring = Some(Background::start(CountVisits(analysis.position()))),
            None => {}
        }
    }
    let Some(measuring) = &heat.measuring else { return };
    activity.keep_drawing();
    if let Some(Report { value, is_final }) = measuring.news() {
        heat.ranked = value;
        heat.measuring.take_if(|_| is_final);
    }
}

#[derive(Serialize, Deserialize)]
struct AskNetwork(Puzzle);

impl Task for AskNetwork {
    type Output = Ranking;

    fn steps(self) -> impl FnMut() -> Option<Report<Ranking>> {
        let (Puzzle { board, rules }, mut ranked) = (self.0, Ranking::new());
        let mut cells = board.size().cells();
        move || {
            let Some(cell) = cells.next() else { return Some(Report::last(ranked.clone())) };
            let clicks = expected_clicks(&board, rules, cell);
            ranked.insert(ranked.partition_point(|&(_, other)| other <= clicks), (cell, clicks));
            Some(Report { value: ranked.clone(), is_final: false })
        }
    }
}

#[derive(Serialize, Deserialize)]
struct CountVisits(Position);

impl Task for CountVisits {
    type Output = Ranking;

    fn steps(self) -> impl FnMut() -> Option<Report<Ranking>> {
        let mut job = Request::of(self.0, Solver::Mcts).start();
        move || {
            let is_final = !job.step_on();
            let visits = job.answer().visits.expect("the tree search counts its visits");
            let total: u32 = visits.values().iter().sum();
            let shares =
                visits.cells_where(|&count| count > 0).map(|cell| (cell, 100.0 * visits[cell] as f32 / total as f32));
            let mut ranked: Ranking = shares.collect();
            ranked.sort_by(|first, second| second.1.total_cmp(&first.1));
            Some(Report { value: ranked, is_final })
        }
    }
}
