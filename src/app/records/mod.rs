//! The player's records. A home from before they were kept starts with what its replays and progress show.

use super::{title::Way, writer::ReplayWriter};
use crate::{
    bomber::play::{BomberRecords, Progress},
    drops::{play::VersusRecords, solved::Solved, view::Bests},
    replay::{Recording, Replay, ReplayFolder},
    shell::prelude::*,
    store::Record,
};

mod page;

#[derive(Resource)]
struct Counting(Background<(BomberRecords, VersusRecords)>);

#[derive(Serialize, Deserialize)]
struct CountWins(Vec<Recording>);

impl Task for CountWins {
    type Output = (BomberRecords, VersusRecords);

    fn steps(mut self) -> impl FnMut() -> Option<Report<Self::Output>> {
        let mut found = Self::Output::default();
        move || {
            match self.0.pop() {
                Some(Recording::Bomber(saved)) => found.0.add_replay(&saved),
                Some(Recording::Drops(saved)) => found.1.add_replay(&saved),
                None => return Some(Report::last(std::mem::take(&mut found))),
            }
            None
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, begin_counting)
        .add_systems(Update, finish_counting)
        .add_systems(EguiPrimaryContextPass, page::show.in_set(UiSet::Screen).run_if(in_state(Screen::Records)));
}

fn begin_counting(
    mut commands: Commands,
    mut bomber: ResMut<BomberRecords>,
    mut versus: ResMut<VersusRecords>,
    progress: Res<Progress>,
    solved: Res<Solved>,
    bests: Res<Bests>,
    mut writer: ResMut<ReplayWriter>,
    mut learned: ResMut<Learned>,
) {
    if bomber.has_old_replays && versus.has_old_replays {
        return;
    }
    let paths = ReplayFolder::VARIANTS.iter().flat_map(|&folder| writer.archive().list(folder));
    let games: Vec<Recording> = paths.filter_map(|path| Replay::open(&path).ok()).map(|replay| replay.game).collect();
    // Someone who has played a game needs no lesson in it.
    if *progress != default() || games.iter().any(|game| matches!(game, Recording::Bomber(_))) {
        learned.add(Way::BomberLesson.message());
    }
    if *solved != default() || *bests != default() || games.iter().any(|game| matches!(game, Recording::Drops(_))) {
        learned.add(Way::DropsLesson.message());
    }
    if games.is_empty() {
        bomber.has_old_replays = true;
        versus.has_old_replays = true;
    } else {
        commands.insert_resource(Counting(Background::start(CountWins(games))));
    }
}

fn finish_counting(
    mut commands: Commands,
    counting: If<Res<Counting>>,
    mut bomber: ResMut<BomberRecords>,
    mut versus: ResMut<VersusRecords>,
) {
    if let Some(found) = counting.0.0.result() {
        bomber.keep_best(&found.0);
        versus.keep_best(&found.1);
        bomber.has_old_replays = true;
        versus.has_old_replays = true;
        commands.remove_resource::<Counting>();
    }
}
