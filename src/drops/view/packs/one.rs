//! One pack: its puzzles with their results, and the ways to play it and to pass it on.

use super::{
    cards::{self, title_of},
    shown::Shown,
};
use crate::{
    drops::{
        pack::Pack,
        packs::Packs,
        solved::Solved,
        view::{prelude::*, sharing::copy_link_or_text, stars::clicks_and_time},
    },
    store::{now, plain_name},
};

#[derive(Clone, Copy)]
enum Choice {
    Play(usize),
    Copy,
    Save,
    Remove,
}

pub fn show(
    commands: &mut Commands,
    gui: &Gui,
    pack: &Pack,
    is_being_removed: &mut bool,
    packs: &mut Packs,
    solved: &Solved,
) {
    let ((mut page, body), words) = (gui.page("pack-title"), &gui.words);
    let (body, row) = split_footer(body);
    let (heading, room) = split_top(body, if gui.is_narrow() { 40.0 } else { 28.0 });
    let (name, tally) = split_right(heading, 90.0);
    paragraph(page.painter(), name, Align2::LEFT_CENTER, title_of(pack, words), 22.0, theme::FOAM);
    label_right(
        page.painter(),
        tally.right_center(),
        format!("{} / {}", pack.solved_count(solved), pack.puzzles.len()),
        19.0,
        theme::AMBER,
    );
    let result = |puzzle: &Puzzle| {
        let best = solved.other(puzzle);
        (clicks_and_time(words, best), if best.alone.is_some() { theme::AMBER } else { theme::VIOLET })
    };
    let picked = cards::show(gui, &mut page, room, pack, result).map(Choice::Play);
    let ways = vec![
        ("pack-play", Choice::Play(pack.frontier(solved))),
        ("pack-copy", Choice::Copy),
        ("pack-save", Choice::Save),
        ("pack-remove", Choice::Remove),
    ];
    let goes_back = gui.back_button(&page) && !*is_being_removed;
    match picked.or(gui.choices_across(&page, narrowed(row, 760.0), theme::WATER, ways)) {
        Some(Choice::Play(index)) => commands.queue(NewGame::unrated(pack.puzzles[index].clone(), Origin::Pasted)),
        Some(Choice::Copy) => copy_link_or_text(commands, gui, &pack.link(), pack.to_string(), "pack-copied"),
        Some(Choice::Save) => {
            let name = format!("{}.txt", plain_name(&title_of(pack, words)));
            commands.write_message(Transfer::SaveFile { name, text: format!("{pack}\n") });
        }
        Some(Choice::Remove) => *is_being_removed = true,
        None if goes_back => commands.queue(Shown::List),
        None => {}
    }
    if *is_being_removed && let Some(is_confirmed) = gui.confirm_loss("pack-confirm-remove", theme::WATER) {
        *is_being_removed = false;
        if is_confirmed {
            packs.remove(pack, now());
            commands.queue(Shown::List);
        }
    }
}
