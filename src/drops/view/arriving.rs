//! Puzzles, packs and runs that come in: as a link, from the clipboard or in a file.

use bevy::window::FileDragAndDrop;

use super::{
    causes::{explain, explain_pack},
    controls::Dialog,
    packs::OpenPack,
    pending_puzzle::GeneratePuzzle,
    prelude::*,
    solver::OwnBoard,
};
use crate::{
    drops::{
        pack::{Pack, PuzzleOrPack, PuzzleOrPackError},
        puzzles::named_rules,
    },
    store::{Link, read_text_file, today},
};

/// Opens the text as a puzzle or a pack, or says why it is neither.
pub struct Paste(pub String);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_pasted_boards, take_dropped_files));
}

/// The error is the cause, in words.
pub fn open_puzzle_link(world: &mut World, value: &str) -> Result<(), String> {
    let words = world.resource::<Words>();
    let named = value.split_once(':').and_then(|(rules, board)| Some((named_rules(rules)?, board)));
    let (rules, board) = named.ok_or_else(|| words.get("link-no-rules"))?;
    let board = board.parse().map_err(|error| explain(&error, words))?;
    NewGame::unrated(Puzzle { board, rules }, Origin::Pasted).apply(world);
    Ok(())
}

/// With no date it is today's.
pub fn open_daily_link(world: &mut World, value: &str) -> Result<(), String> {
    let date = if value.is_empty() { Ok(today()) } else { value.parse() };
    let date = date.map_err(|_| world.resource::<Words>().get("link-no-date"))?;
    GeneratePuzzle(Origin::Daily(date), Recipe::daily(date)).apply(world);
    Ok(())
}

pub fn open_pack_link(world: &mut World, value: &str) -> Result<(), String> {
    OpenPack(Pack::from_link(value).map_err(|error| explain_pack(&error, world.resource()))?).apply(world);
    Ok(())
}

pub fn open_classic_link(world: &mut World, value: &str) -> Result<(), String> {
    let seed = value.parse().map_err(|_| world.resource::<Words>().get("seed-not-a-number"))?;
    NewGame::of(Setup::Classic { seed }).apply(world);
    Ok(())
}

/// Links are followed on any screen, but plain text is taken for a board only where one is expected.
fn take_pasted_boards(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    cover: Res<State<Cover>>,
    session: Option<Res<Session>>,
    dialog: Option<Res<Dialog>>,
    mut arrivals: MessageReader<Arrival>,
) {
    let is_in_game =
        *screen == Screen::Drops && dialog.is_none() && session.is_some_and(|session| session.mode.has_undo());
    let is_expected = *cover == Cover::None
        && (is_in_game || matches!(**screen, Screen::Puzzles | Screen::Packs | Screen::DropsSolver));
    for arrival in arrivals.read() {
        if let Arrival::Pasted(text) = arrival
            && is_expected
            && Link::find(text).is_none()
        {
            commands.queue(Paste(text.clone()));
        }
    }
}

fn take_dropped_files(mut commands: Commands, screen: Res<State<Screen>>, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop
            && screen.takes_as_boards(path)
        {
            let text = read_text_file(path).map_err(|error| error.to_string());
            let name = path.file_name().unwrap_or_default().display().to_string();
            commands.queue(move |world: &mut World| {
                if let Err(cause) = text.and_then(|text| open_text(world, &text)) {
                    world.resource_mut::<Notices>().post(&format!("{name}: {cause}"));
                }
            });
        }
    }
}

impl Command for Paste {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(cause) = open_text(world, &self.0) {
            let notice = say!(world.resource::<Words>(), "puzzle-paste-failed", cause = cause);
            world.resource_mut::<Notices>().post(&notice);
        }
    }
}

fn open_text(world: &mut World, text: &str) -> Result<(), String> {
    if *world.resource::<State<Screen>>() == Screen::DropsSolver {
        return world.resource_mut::<OwnBoard>().paste(text).map_err(|error| explain(&error, world.resource()));
    }
    match text.parse() {
        Ok(PuzzleOrPack::Puzzle(puzzle)) => NewGame::unrated(puzzle, Origin::Pasted).apply(world),
        Ok(PuzzleOrPack::Pack(pack)) => OpenPack(pack).apply(world),
        Err(PuzzleOrPackError::Puzzle(error)) => return Err(explain(&error, world.resource())),
        Err(PuzzleOrPackError::Pack(error)) => return Err(explain_pack(&error, world.resource())),
    }
    Ok(())
}
