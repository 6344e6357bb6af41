//! The best runs of Classic, and the matches won in Versus. A run that was helped does not count.

use super::{analysis::AnalysisSet, prelude::*};
use crate::{
    drops::play::VersusRecords,
    store::{Folder, Record},
};

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    pub score: u32,
    pub level: u32,
}

impl Record for Bests {
    const NAME: &'static str = "classic";
    const FOLDER: Folder = Folder::Saves;
    const VERSION: u32 = 1;

    fn keep_best(&mut self, other: &Self) {
        *self = Self { score: self.score.max(other.score), level: self.level.max(other.level) };
    }
}

pub(super) fn plugin(app: &mut App) {
    remember::<Bests>(app);
    remember::<VersusRecords>(app);
    app.add_systems(Update, (note_run, note_match).in_set(AnalysisSet::Deep));
}

fn note_run(run: If<Res<Run>>, status: Res<Status>, session: Res<Session>, mut bests: ResMut<Bests>) {
    if status.is_changed()
        && *status != Status::Cascading
        && !session.helped
        && session.mode == Mode::Classic
        && run.score > 0
    {
        bests.keep_best(&Bests { score: run.score, level: run.level });
    }
}

fn note_match(duel: If<Res<Duel>>, status: Res<Status>, session: Res<Session>, mut records: ResMut<VersusRecords>) {
    if status.is_changed() {
        records.add_match(session.mode, *status, &duel);
    }
}
