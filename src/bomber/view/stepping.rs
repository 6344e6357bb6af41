//! Plays a match by the window's clock: starts its rounds, hands in people's inputs, and has it saved.

use super::{input::use_up_presses, pace::Pace, prelude::*, shown::ShownRound};
use crate::{
    bomber::{
        outside::Programs,
        play::{BomberRecords, InputLog, Inputs, Prediction, Rewatch, advance},
    },
    play::{InRoom, abandon, save, unwatched},
    shell::hosting::host_play,
};

/// Skipping plays this many ticks for each real one, which ends any round within a few seconds.
const SKIP_TICKS: u32 = 60;
/// The most play that being killed can cost.
const AUTOSAVE: Ticks = Ticks::from_seconds(3);

#[derive(Resource)]
struct LastSaved(Tick);

/// Whether the analysis panel is open.
#[derive(Resource, Default)]
pub struct ShowsPanel(pub bool);

impl Command for Match {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(ShowsPanel(matches!(self.plan, MatchPlan::Scenario(_))));
        enter(Screen::Bomber, |world| world.insert_resource(self)).apply(world);
    }
}

/// A command that ends the match, and begins another like it.
pub fn start_over(world: &mut World) {
    abandon::<Match>(world);
    let again = world.resource::<Match>().rematch();
    enter(Screen::Bomber, |world| world.insert_resource(again)).apply(world);
}

/// Entering the screen, even from itself, starts the match's next round.
pub(super) fn plugin(app: &mut App) {
    host_play::<Match>(app, Screen::Bomber);
    app.init_resource::<ShowsPanel>()
        .add_systems(OnEnter(Screen::Bomber), begin_round)
        .add_systems(OnExit(Screen::Bomber), stop_recording.after(save::<Match>))
        .add_systems(
            FixedUpdate,
            (step, settle, announce_forfeits)
                .chain()
                .run_if(in_state(Screen::Bomber).and_then(not(resource_exists::<Rewatch>)))
                .run_if(not(resource_exists::<InRoom>)),
        );
    remember::<BomberRecords>(app);
}

fn begin_round(world: &mut World) {
    let (seed, is_online) = (world.resource_mut::<Seeds>().seed(), world.contains_resource::<InRoom>());
    world.resource_scope(|world, mut game: Mut<Match>| {
        // A room has loaded its own.
        if !is_online {
            game.begin_round(world, seed);
        }
        ShownRound::of(&game).install(world);
    });
    let now = world.resource::<Clock>().now;
    world.insert_resource(LastSaved(now));
    world.insert_resource(if now > Tick::START && !is_online { Pace::Paused } else { Pace::Running });
}

fn stop_recording(mut commands: Commands) {
    commands.remove_resource::<InputLog>();
    commands.remove_resource::<Rewatch>();
    commands.queue(Prediction::forget);
}

/// A room plays on under the menu, whose keys must not steer.
pub fn online_inputs(world: &mut World) -> Inputs {
    let inputs = world.run_system_cached(use_up_presses).expect("a round is loaded");
    if *world.resource::<Pace>() == Pace::Paused { Inputs::default() } else { inputs }
}

/// For a round that has just been settled.
pub fn show_ending(world: &mut World) {
    world.insert_resource(Pace::Running);
    world.write_message_batch(closing_sound(world.resource()).map(Play::from));
    save::<Match>(world);
}

fn step(world: &mut World) {
    let play = |world: &mut World| {
        let inputs = world.run_system_cached(use_up_presses).expect("a round is loaded");
        advance(world, inputs);
        world.resource::<Round>().outcome().is_none()
    };
    match &mut *world.resource_mut::<Pace>() {
        Pace::Running => _ = play(world),
        Pace::Paused => {}
        Pace::Frozen(pending) => _ = (0..std::mem::take(pending)).all(|_| play(world)),
        Pace::Skipping => unwatched(world, |world| _ = (0..SKIP_TICKS).all(|_| play(world))),
    }
}

/// Here every tick is final. Saves when a round ends, when it is paused, and every few seconds of play.
fn settle(world: &mut World) {
    let has_ended = world.resource_scope(|world, mut game: Mut<Match>| game.settle(world));
    if has_ended {
        show_ending(world);
    }
    let (now, pace) = (world.resource::<Clock>().now, *world.resource::<Pace>());
    let is_on = world.resource::<Match>().ending.is_none();
    let unsaved = now - world.resource::<LastSaved>().0;
    let is_due = (unsaved >= AUTOSAVE && pace != Pace::Skipping) || (pace == Pace::Paused && unsaved > Ticks(0));
    if is_on && is_due {
        world.insert_resource(LastSaved(now));
        save::<Match>(world);
    }
    if is_on && matches!(pace, Pace::Running | Pace::Skipping) {
        world.resource_mut::<Activity>().keep_drawing();
    }
}

fn closing_sound(game: &Match) -> Option<Sound> {
    let mut teams = game
        .config
        .setup
        .entrants
        .iter()
        .map(|entrant| entrant.team)
        .zip(game.seats.iter().map(|seat| seat.hands.is_some()));
    match game.ending.as_ref()?.outcome {
        Outcome::Cleared => Some(Sound::Win),
        Outcome::Won(team) if teams.any(|seat| seat == (team, true)) => Some(Sound::Win),
        Outcome::BurnedOut => None,
        _ => Some(Sound::Lose),
    }
}

fn announce_forfeits(
    programs: Res<Programs>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut announced: Local<Vec<usize>>,
) {
    for (index, program) in programs.list.iter().enumerate() {
        if let Some(forfeit) = program.forfeit.get().filter(|_| !announced.contains(&index)) {
            notices.post(&say!(words, "program-forfeits", command = &program.command, reason = forfeit.to_string()));
            announced.push(index);
        }
    }
}
