//! A replay being watched, round after round: the players and the arena as in a round, over a timeline.

use super::{overlays, results, scene::Scene, status};
use crate::{
    bomber::{
        play::SavedMatch,
        view::{lab::carry_position, prelude::*, preview::arena_name, shown::ShownRound, transport::transport},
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
    let ui = gui.canvas("replay");
    let (round, rounds, seats) =
        (viewer.round as i32 + 1, viewer.saved.rounds.len() as i32, scene.players.iter().count());
    let half_chips = status::half_chips(&gui, &scene);
    let chips = 1 + seats - half_chips + usize::from(rounds > 1);
    let needs = HudNeeds { chips, half_chips, foot: Transport::height(&gui), ..default() };
    let hud = Hud::of(&gui, &ui, &mut field, scene.surveyor.terrain.size(), needs);
    let place = arena_name(&viewer.saved.rounds[viewer.round].config.setup.arena, &gui.words);
    status::clock(&gui, &ui.painter().with_clip_rect(hud.chips[0]), hud.chips[0], &scene, place);
    status::players(&gui, ui.painter(), &hud, &scene, &[]);
    let looks: Vec<SeatLook> = scene.players_by_seat().iter().map(|parts| parts.seated.look).collect();
    transport(&gui, &ui, hud.foot, &mut playback, &looks);
    overlays::signs(&gui, ui.painter(), &field, &scene);
    if let Some(outcome) = scene.round.outcome() {
        let (headline, colour) = results::headline(&gui, outcome, &scene, None);
        pill(ui.painter(), hud.board.center_top() + vec2(0.0, 24.0), headline, 24.0, (theme::NIGHT, colour));
    }
    if rounds > 1 {
        let chip = hud.chips[needs.chips - 1];
        card(ui.painter(), chip);
        let chosen =
            bare_stepper(&ui, chip.shrink(5.0), "replay-round", format!("{round} / {rounds}"), round, 1..=rounds);
        if chosen != round {
            viewer.round = chosen as usize - 1;
            commands.queue(load_round);
        }
    }
    if replay_exits(&mut commands, &gui, &ui, &hud, theme::AMBER) {
        commands.queue(carry_position);
    }
}
