//! The dialogs over the room's page.

use super::invite::QrPicture;
use crate::{
    app::online::people::title,
    net::{MemberId, Order, PeerId, Person, Visit},
    play::RoomWish,
    shell::prelude::*,
};

#[derive(Clone, Copy)]
pub enum Question {
    Leave,
    Remove(MemberId, Person),
    Knock(PeerId, Person),
    QrCode,
}

/// Says whether it has been answered. The focus is on no.
pub fn ask(commands: &mut Commands, gui: &Gui, question: Question, visit: &Visit, code: &QrPicture) -> bool {
    let about = |message, person| say!(gui.words, message, name = title(person, &gui.words));
    let (wording, no, yes) = match question {
        Question::Leave if visit.is_host() => (gui.words.get("room-close-question"), "room-stay", "room-close"),
        Question::Leave => (gui.words.get("room-leave-question"), "room-stay", "room-leave"),
        Question::Remove(_, person) => (about("room-remove-question", person), "room-keep", "room-remove"),
        Question::Knock(_, person) => (about("room-knock-question", person), "room-turn-away", "room-let-in"),
        Question::QrCode => return enlarged(gui, code) || gui.wants_back(),
    };
    let answer = gui.dialog("room-question", 380.0, |ui| {
        text(ui, wording, 19.0, theme::CREAM);
        gui.choices(ui, theme::AMBER, vec![(no, false), (yes, true)])
    });
    let Some(is_yes) = answer.or(gui.wants_back().then_some(false)) else { return false };
    match question {
        Question::Knock(peer, _) => visit.order(Order::Answer(peer, is_yes)),
        Question::Remove(member, _) if is_yes => visit.order(Order::Remove(member)),
        Question::Leave if is_yes => _ = commands.write_message(RoomWish::Leave),
        _ => {}
    }
    true
}

fn enlarged(gui: &Gui, code: &QrPicture) -> bool {
    let side = (gui.screen().size() - vec2(60.0, 120.0)).min_elem().min(480.0);
    let done = gui.dialog("room-code", side, |ui| {
        let [room] = row_of(ui, side);
        code.paint(ui.painter(), room);
        gui.choices(ui, theme::AMBER, vec![("done", ())])
    });
    done.is_some()
}
