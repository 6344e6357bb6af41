//! The menu, and doing what is chosen in it or in any other dialog over the board.

use super::{
    captions::{game_title, goal},
    choice::{Choice, ways_out, ways_out_of_room},
    controls::{Dialog, Switches},
    lab::OpenInLab,
    new_board::{self, Draft},
    pace::Pacing,
    packs::OpenPack,
    pending_puzzle::GeneratePuzzle,
    picture::save_picture,
    prelude::*,
    results,
    review::open_review,
    seed,
    sharing::{copy_game, copy_result, copy_run},
    shown::ShownGame,
};
use crate::{
    drops::board::free_deal,
    play::{InRoom, RoomWish},
    shell::controls::ActionGroup,
};

const RESULT_HEIGHT: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialog).run_if(in_state(Screen::Drops)));
}

fn show(
    mut commands: Commands,
    gui: Gui,
    game: ShownGame,
    pacing: Res<Pacing>,
    hud: Res<Hud>,
    room: Option<Res<InRoom>>,
    mut session: ResMut<Session>,
    mut switches: ResMut<Switches>,
    mut seeds: ResMut<Seeds>,
    mut draft: Local<Option<Draft>>,
    mut typed_seed: Local<String>,
) {
    let (board, rules, mode) = (&game.analysis.board, game.cascade.rules, session.mode);
    let (mut ui, result) = (gui.canvas("drops-result"), hud.panel.filter(|_| results::are_due(&game, mode, &pacing)));
    let room = room.as_deref().copied();
    // A gamepad's east button is Escape, unless it has been given a use on the board.
    let is_board_key = ActionGroup::Drops.actions().iter().any(|&action| gui.did(action));
    let wants_menu = result.is_none()
        && (gui.menu_button(&ui, true) || gui.did(Action::Pause) || (gui.wants_back() && !is_board_key));
    if game.dialog.as_deref() != Some(&Dialog::NewBoard) {
        *draft = None;
    }
    if game.dialog.as_deref() != Some(&Dialog::Seed) {
        typed_seed.clear();
    }
    let choice = match game.dialog.as_deref() {
        Some(_) if gui.wants_back() => Some(Choice::Close),
        Some(Dialog::Menu) if wants_menu => Some(Choice::Close),
        Some(Dialog::Menu) => gui.dialog("drops-menu", 440.0, |ui| menu(&gui, ui, &game, &session, &switches, room)),
        Some(Dialog::NewBoard) => {
            let draft = draft.get_or_insert_with(|| Draft::of(board));
            gui.dialog("drops-new", 440.0, |ui| new_board::show(&gui, ui, draft, rules))
        }
        Some(Dialog::Seed) => {
            gui.dialog("drops-seed", 400.0, |ui| seed::show(&gui, ui, &session.setup, &mut typed_seed))
        }
        Some(Dialog::Replace(next)) => gui
            .confirm_loss("confirm-replace", theme::WATER)
            .map(|is_confirmed| if is_confirmed { Choice::Start(next.clone()) } else { Choice::Close }),
        Some(&Dialog::Confirm(wish)) => {
            let note = if wish == RoomWish::Leave { "room-confirm-leave" } else { "room-confirm-stop" };
            let answer = gui.confirm_loss(note, theme::WATER);
            commands
                .queue(move |world: &mut World| _ = world.write_message_batch((answer == Some(true)).then_some(wish)));
            answer.map(|_| Choice::Close)
        }
        None if wants_menu => return commands.insert_resource(Dialog::Menu),
        None => result.and_then(|side| {
            let [(_, back), _] = ways_out(mode, game.place_in_pack(&session).map(|place| place.0), true);
            let leaves =
                gui.back_button(&ui).then_some(if room.is_some() { Choice::Ask(RoomWish::Back) } else { back });
            let chosen = scrolling_column(&mut ui, side, |ui| {
                ui.add_space((ui.available_height() - RESULT_HEIGHT).max(0.0) / 2.0);
                ui.vertical_centered(|ui| results::show(&gui, ui, &game, &session, room)).inner
            });
            chosen.or(leaves)
        }),
    };
    let Some(choice) = choice else { return };
    if matches!(
        choice,
        Choice::Close | Choice::Rewind(_) | Choice::Copy | Choice::SavePicture | Choice::AutoSolve | Choice::Previews
    ) {
        commands.remove_resource::<Dialog>();
    }
    match choice {
        Choice::Close => {}
        Choice::Ask(RoomWish::Back) if result.is_some() => _ = commands.write_message(RoomWish::Back),
        Choice::Ask(wish) => commands.insert_resource(Dialog::Confirm(wish)),
        Choice::NewBoard => commands.insert_resource(Dialog::NewBoard),
        Choice::Rewind(rewind) => commands.queue(rewind),
        Choice::Copy => copy_game(&mut commands, &gui, &session),
        Choice::ShareResult => copy_result(&mut commands, &gui, &game, &session),
        Choice::ShareRun => copy_run(&mut commands, &gui, &game, &session),
        Choice::SavePicture => commands.run_system_cached(save_picture),
        Choice::Previews => switches.previews ^= true,
        Choice::Review => commands.queue(open_review),
        Choice::Seed => commands.insert_resource(Dialog::Seed),
        Choice::ToPack(pack) => commands.queue(OpenPack(pack)),
        Choice::AutoSolve => switches.toggle_auto_solve(),
        Choice::ToLab => {
            session.helped = true;
            commands.queue(OpenInLab(Puzzle { board: board.clone(), rules }));
        }
        Choice::Start(next) => commands.queue(next),
        Choice::Deal(size) => {
            commands.queue(NewGame::of(Setup::Free { board: free_deal(size, rules, &mut seeds), rules }))
        }
        Choice::NewRun => commands.queue(NewGame::classic(&mut seeds)),
        Choice::Rematch => commands.queue(NewGame { setup: Setup::Versus { rules, seed: seeds.seed() }, mode }),
        Choice::Another(recipe) => {
            commands.queue(GeneratePuzzle(Origin::Endless(recipe), Recipe { seed: seeds.seed(), ..recipe }))
        }
        Choice::Cover(cover) => commands.set_state(cover),
        Choice::Go(screen) => commands.set_state(screen),
        Choice::Modes => commands.queue(TitlePage::Drops),
    }
}

fn menu(
    gui: &Gui,
    ui: &mut Ui,
    game: &ShownGame,
    session: &Session,
    switches: &Switches,
    room: Option<InRoom>,
) -> Option<Choice> {
    text(ui, game_title(&gui.words, game, session), 26.0, theme::CREAM);
    let mut entries = vec![("resume", Choice::Close)];
    let pages = [("help-title", Choice::Cover(Cover::Help)), ("settings-title", Choice::Cover(Cover::Settings))];
    if let Mode::Lesson(_) = session.mode {
        let [skip, to_title] = ways_out(session.mode, None, false);
        entries.extend([skip].into_iter().chain(pages).chain([to_title]));
        return gui.choices(ui, theme::WATER, entries);
    }
    text(ui, goal(&gui.words, game), 15.0, theme::MUTED);
    if let Some(room) = room {
        entries.extend(pages.into_iter().chain(ways_out_of_room(room, false)));
        return gui.choices(ui, theme::WATER, entries);
    }
    if session.can(Rewind::Restart) {
        entries.push(("drops-menu-restart", Choice::Rewind(Rewind::Restart)));
    }
    entries.extend(match session.mode {
        Mode::Classic => Some(("drops-new-run", Choice::NewRun)),
        Mode::Free => Some(("drops-menu-new-board", Choice::NewBoard)),
        Mode::Versus(_) => Some(("versus-rematch", Choice::Rematch)),
        Mode::Puzzle(_) | Mode::Lesson(_) | Mode::Online(_) => None,
    });
    entries.extend(session.mode.has_undo().then_some(("drops-menu-copy", Choice::Copy)));
    entries.extend((session.mode == Mode::Classic).then_some(("seed-menu", Choice::Seed)));
    if game.duel.is_none() {
        entries.extend(session.has_earlier_board().then_some(("review-menu", Choice::Review)));
        entries.push(("drops-menu-auto", Choice::AutoSolve));
        entries.push((if switches.previews { "preview-off" } else { "preview-on" }, Choice::Previews));
        entries.push(("picture-save", Choice::SavePicture));
    }
    entries.push(("open-in-lab", Choice::ToLab));
    entries.extend(pages.into_iter().chain(ways_out(
        session.mode,
        game.place_in_pack(session).map(|place| place.0),
        false,
    )));
    gui.choices(ui, theme::WATER, entries)
}
