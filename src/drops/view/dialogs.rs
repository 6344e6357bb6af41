//! The menu, and doing what is chosen in it or in any other dialog over the board.

use super::{
    Dialog, Pacing, Switches,
    choice::{Choice, ways_out},
    lab::OpenInLab,
    new_board::{self, Draft},
    pace::APPLAUSE_SECONDS,
    pending_puzzle::GeneratePuzzle,
    prelude::*,
    results,
    sharing::copy,
    shown::ShownGame,
};
use crate::drops::board::free_deal;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialog).run_if(in_state(Screen::Drops)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    game: ShownGame,
    pacing: Res<Pacing>,
    mut session: ResMut<Session>,
    mut switches: ResMut<Switches>,
    mut seeds: ResMut<Seeds>,
    mut draft: Local<Option<Draft>>,
) {
    let (board, rules, mode) = (&game.analysis.board, game.cascade.rules, session.mode);
    let has_ended = mode.has_ended(*game.status, game.duel.as_deref());
    if game.dialog.as_deref() != Some(&Dialog::NewBoard) {
        *draft = None;
    }
    let choice = match game.dialog.as_deref() {
        Some(_) if gui.wants_back() => Some(Choice::Close),
        Some(Dialog::Menu) => gui.dialog("drops-menu", 320.0, |ui| menu(&gui, ui, &game, &session)),
        Some(Dialog::NewBoard) => {
            let draft = draft.get_or_insert_with(|| Draft::of(board));
            gui.dialog("drops-new", 440.0, |ui| new_board::show(&gui, ui, draft, rules))
        }
        Some(Dialog::Replace(next)) => gui
            .confirm_loss("confirm-replace", theme::WATER)
            .map(|is_confirmed| if is_confirmed { Choice::Start(next.clone()) } else { Choice::Close }),
        None if has_ended && pacing.seconds_at_rest >= APPLAUSE_SECONDS / 2.0 => gui
            .dialog("drops-result", 380.0, |ui| results::show(&gui, ui, &game, &session))
            .or(gui.wants_back().then(|| ways_out(mode).swap_remove(0).1)),
        None if gui.wants_back() => return commands.insert_resource(Dialog::Menu),
        None => None,
    };
    let Some(choice) = choice else { return };
    if matches!(choice, Choice::Close | Choice::Rewind(_) | Choice::Copy | Choice::AutoSolve) {
        commands.remove_resource::<Dialog>();
    }
    match choice {
        Choice::Close => {}
        Choice::NewBoard => commands.insert_resource(Dialog::NewBoard),
        Choice::Rewind(rewind) => commands.queue(rewind),
        Choice::Copy => copy(&gui, &session.setup, &mut switches),
        Choice::AutoSolve => switches.toggle_auto_solve(),
        Choice::ToLab => {
            session.helped = true;
            commands.queue(OpenInLab(Puzzle { board: board.clone(), rules }));
        }
        Choice::Start(next) => commands.queue(next),
        Choice::Deal(size) => {
            commands.queue(NewGame::of(Setup::Free { board: free_deal(size, rules, &mut seeds), rules }))
        }
        Choice::NewRun => commands.queue(NewGame::of(Setup::Classic { seed: seeds.seed() })),
        Choice::Rematch => commands.queue(NewGame { setup: Setup::Versus { rules, seed: seeds.seed() }, mode }),
        Choice::Another(recipe) => {
            commands.queue(GeneratePuzzle(Origin::Endless(recipe), Recipe { seed: seeds.seed(), ..recipe }))
        }
        Choice::Cover(cover) => commands.set_state(cover),
        Choice::Go(screen) => commands.set_state(screen),
    }
}

/// It repeats those of the sidebar's buttons that a gamepad has no button for.
fn menu(gui: &Gui, ui: &mut Ui, game: &ShownGame, session: &Session) -> Option<Choice> {
    text(ui, gui.words.get("paused"), 32.0, theme::CREAM);
    let mut entries = vec![("resume", Choice::Close)];
    if session.can(Rewind::Restart) {
        entries.push(("drops-menu-restart", Choice::Rewind(Rewind::Restart)));
    }
    entries.extend(match session.mode {
        Mode::Classic => Some(("drops-new-run", Choice::NewRun)),
        Mode::Free => Some(("drops-menu-new-board", Choice::NewBoard)),
        Mode::Versus(_) => Some(("versus-rematch", Choice::Rematch)),
        Mode::Puzzle(_) => None,
    });
    entries.extend(session.mode.has_undo().then_some(("drops-menu-copy", Choice::Copy)));
    entries.extend(game.duel.is_none().then_some(("drops-menu-auto", Choice::AutoSolve)));
    entries.push(("open-in-lab", Choice::ToLab));
    entries.extend([("help-title", Choice::Cover(Cover::Help)), ("settings-title", Choice::Cover(Cover::Settings))]);
    entries.extend(ways_out(session.mode));
    gui.choices(ui, theme::WATER, entries)
}
