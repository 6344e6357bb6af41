//! The ways out of a round.

use super::rewatching::rewatch_moment;
use crate::{
    bomber::view::{lab::carry_position, pace::Pace, prelude::*, stepping::start_over},
    play::{InRoom, RoomWish},
};

/// A resource from when it is chosen until it is taken.
#[derive(Resource, Clone, Copy)]
pub enum Exit {
    Resume,
    /// The match's next round.
    Onward,
    Rematch,
    To(Screen),
    /// The ways to play.
    Modes,
    Podium,
    Rewatch(Tick),
    Open(Cover),
    /// With the position.
    ToLab,
    Ask(RoomWish),
}

/// A resource while the podium is shown.
#[derive(Resource, Default)]
pub struct Podium {
    pub seconds: f32,
}

impl Exit {
    /// Back to where this plan is chosen, and to the title; or out of a room's match.
    pub fn ways_back(game: &Match, room: Option<&InRoom>) -> Vec<(&'static str, Self)> {
        if let Some(room) = room {
            return room
                .ways_out(game.is_decided())
                .into_iter()
                .map(|(message, wish)| (message, Self::Ask(wish)))
                .collect();
        }
        let chooser = match game.plan {
            _ if game.is_trial => ("to-lab", Self::To(Screen::BomberLab)),
            MatchPlan::Battle { .. } => ("to-lobby", Self::To(Screen::Lobby)),
            MatchPlan::Campaign(_) => ("to-map", Self::To(Screen::Campaign)),
            MatchPlan::Lesson if game.ending.is_none() => ("skip-whole-lesson", Self::Modes),
            MatchPlan::Hunt { .. } | MatchPlan::Scenario(_) | MatchPlan::Lesson => ("to-modes", Self::Modes),
        };
        vec![chooser, ("to-title", Self::To(Screen::Title))]
    }

    /// The message that says what would be lost by it in the middle of this match, if anything would.
    fn loss(self, game: &Match) -> Option<&'static str> {
        let is_practice = game.is_trial || matches!(game.plan, MatchPlan::Lesson);
        match self {
            Self::Ask(RoomWish::Leave) => Some("room-confirm-leave"),
            Self::Ask(RoomWish::Back) if !game.is_decided() => Some("room-confirm-stop"),
            _ if !game.has_people() || game.is_decided() => None,
            Self::Rematch => Some("confirm-replace"),
            Self::To(_) | Self::Modes | Self::ToLab if !game.plan.can_be_resumed() && !is_practice => {
                Some("confirm-leave")
            }
            _ => None,
        }
    }

    fn take(self, commands: &mut Commands) {
        match self {
            Self::Resume => commands.insert_resource(Pace::Running),
            Self::Onward => commands.set_state(Screen::Bomber),
            Self::Rematch => commands.queue(start_over),
            Self::ToLab => commands.queue(carry_position),
            Self::To(screen) => commands.set_state(screen),
            Self::Modes => commands.queue(TitlePage::Bomber),
            Self::Podium => {
                commands.init_resource::<Podium>();
                commands.write_message(Play::from(Sound::Fanfare));
            }
            Self::Rewatch(moment) => commands.queue(rewatch_moment(moment)),
            Self::Ask(wish) => _ = commands.write_message(wish),
            Self::Open(cover) => commands.set_state(cover),
        }
    }
}

/// Takes the exit that a menu has chosen, after a question if it would lose progress.
pub fn take_chosen(mut commands: Commands, gui: Gui, game: Res<Match>, clock: Res<Clock>, exit: Res<Exit>) {
    let loss =
        exit.loss(&game).filter(|_| game.round() > 1 || clock.now > Tick::START || matches!(*exit, Exit::Ask(_)));
    // The press that chose it is no answer.
    let answer = |note| gui.confirm_loss(note, theme::AMBER).filter(|_| !exit.is_added());
    if let Some(is_confirmed) = loss.map_or(Some(true), answer) {
        commands.remove_resource::<Exit>();
        if is_confirmed {
            exit.take(&mut commands);
        }
    }
}
