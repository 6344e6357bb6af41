//! A replay being watched, round after round: the players and the arena as in a round, over a timeline.

use super::{banners, cards, layout::Layout, results, scene::Scene};
use crate::{
    bomber::{
        play::SavedMatch,
        view::{lab::carry_position, prelude::*, shown::ShownRound, transport::transport},
    },
    shell::lab::replay_exits,
};

/// Shown after a round's end, for the last flames and the winner's dance.
const AFTER_THE_END: Ticks = Ticks(120);

/// As a command, it opens the screen.
#[derive(Resource)]
pub struct ReplayViewer {
    pub saved: SavedMatch,
    /// An index into its rounds.
    pub round: usize,
}

impl Command for ReplayViewer {
    type Out = ();

    fn apply(self, world: &mut World) {
        enter(Screen::BomberReplay, |world| world.insert_resource(self)).apply(world);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::BomberReplay), load_round)
        .add_systems(Update, go_on.before(FrameSet::Advance).run_if(in_state(Screen::BomberReplay)))
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::BomberReplay)));
}

fn load_round(world: &mut World) {
    let ReplayViewer { saved: SavedMatch { rounds, info }, round } = world.resource();
    let record = rounds[*round].clone();
    let was_left = info.as_ref().is_some_and(|info| info.in_round && round + 1 == rounds.len());
    let seats = info.as_ref().map_or_else(|| SeatLook::defaults(&record.config.controllers), |info| info.seats.clone());
    record.load(world);
    ShownRound::watched(record.config, &seats).install(world);
    let length = record.ticks + if was_left { Ticks(0) } else { AFTER_THE_END } - Tick::START;
    Playback::begin(world, RoundScript::new(Some(record.intents), length), true);
}

fn go_on(mut commands: Commands, playback: Res<Playback<RoundScript>>, mut viewer: ResMut<ReplayViewer>) {
    if playback.head.is_playing && playback.is_at_end() && viewer.round + 1 < viewer.saved.rounds.len() {
        viewer.round += 1;
        commands.queue(load_round);
    }
}

fn show(
    mut commands: Commands,
    gui: Gui,
    scene: Scene,
    mut viewer: ResMut<ReplayViewer>,
    mut playback: ResMut<Playback<RoundScript>>,
    mut field: ResMut<Playfield>,
) {
    let mut ui = gui.canvas("replay");
    let layout = Layout::of(&gui, &ui, &mut field, &scene, TRANSPORT_HEIGHT);
    let (round, rounds) = (viewer.round as i32 + 1, viewer.saved.rounds.len() as i32);
    let setup = &viewer.saved.rounds[viewer.round].config.setup;
    let standing = (setup.goal == Goal::Battle).then(|| say!(gui.words, "round-number", number = round));
    banners::top_bar(&gui, ui.painter(), layout.bar, &scene, setup, standing.unwrap_or_default());
    cards::show(&gui, &mut ui, layout.left, &scene, None);
    transport(&gui, &ui, layout.foot, &mut playback);
    if let Some(outcome) = scene.round.outcome() {
        let (headline, colour) = results::headline(&gui, outcome, &scene, None);
        outlined(ui.painter(), field.board_rect().center() - vec2(0.0, 60.0), headline, 44.0, colour);
    }

    let side = &mut column(&mut ui, layout.right);
    text(side, gui.words.get("replay-title"), 26.0, theme::AMBER);
    if rounds > 1 {
        let [slot] = row_of(side, 40.0);
        let chosen = stepper(&gui, side, slot, "replay-round", format!("{round} / {rounds}"), round, 1..=rounds);
        if chosen != round {
            viewer.round = chosen as usize - 1;
            commands.queue(load_round);
        }
    }
    text(side, gui.words.get("replay-bomber-help"), 15.0, theme::MUTED);
    if replay_exits(&mut commands, &gui, side, theme::AMBER) {
        commands.queue(carry_position);
    }
}
