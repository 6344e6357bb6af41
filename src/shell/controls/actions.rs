//! Everything that an input can be bound to, where each is heard, and what it is bound to at first.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::layout::Layout;
use crate::grid::Direction;

#[derive(
    Actionlike,
    Reflect,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    /// Walk to the cell under the pointer.
    WalkTo,
    Bomb,
    Second,
    Rewatch,
    /// Take a seat with a gamepad that has none.
    Join,
    CursorUp,
    CursorLeft,
    CursorDown,
    CursorRight,
    Drop,
    Undo,
    Redo,
    Restart,
    Hint,
    Copy,
    NewBoard,
    Panel,
    Step,
    AutoSolve,
    Values,
    Groups,
    Plans,
    NextPage,
    NextSolver,
    RunAll,
    Pause,
    /// Run or stop a timeline, or a round under the analysis panel.
    Freeze,
    StepOn,
    Save,
    FullScreen,
}

/// The pages on which actions are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ActionGroup {
    #[default]
    Bomber,
    Drops,
    Analysis,
    General,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Scheme {
    KeysLeft,
    KeysRight,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

/// The screens that listen for different actions.
#[derive(Clone, Copy, PartialEq)]
enum Listener {
    Round,
    Board,
    Timeline,
}

impl Action {
    pub const WALKS: [(Self, Direction); 4] = [
        (Self::Up, Direction::Up),
        (Self::Left, Direction::Left),
        (Self::Down, Direction::Down),
        (Self::Right, Direction::Right),
    ];
    pub const CURSOR: [(Self, Direction); 4] = [
        (Self::CursorUp, Direction::Up),
        (Self::CursorLeft, Direction::Left),
        (Self::CursorDown, Direction::Down),
        (Self::CursorRight, Direction::Right),
    ];

    fn listeners(self) -> &'static [Listener] {
        use Listener::*;
        match self {
            Self::Panel | Self::Pause => &[Round, Board],
            Self::Undo | Self::Redo => &[Board, Timeline],
            Self::Freeze | Self::StepOn => &[Round, Timeline],
            Self::Save => &[Timeline],
            Self::FullScreen => &[Round, Board, Timeline],
            _ if ActionGroup::Bomber.actions().contains(&self) => &[Round],
            _ => &[Board],
        }
    }

    /// Whether some screen listens for both, so that they should not share an input.
    pub fn meets(self, other: Self) -> bool {
        self.listeners().iter().any(|listener| other.listeners().contains(listener))
    }

    fn moves_cursor(self) -> bool {
        Self::CURSOR.iter().any(|&(action, _)| action == self)
    }

    /// Whether holding it does it again and again.
    pub(super) fn repeats(self) -> bool {
        self.moves_cursor() || matches!(self, Self::Undo | Self::Redo | Self::Step | Self::StepOn)
    }
}

impl ActionGroup {
    pub fn actions(self) -> &'static [Action] {
        let (first, last) = match self {
            Self::Bomber => (Action::Up, Action::Join),
            Self::Drops => (Action::CursorUp, Action::NewBoard),
            Self::Analysis => (Action::Panel, Action::RunAll),
            Self::General => (Action::Pause, Action::FullScreen),
        };
        &Action::VARIANTS[first as usize..=last as usize]
    }
}

impl Scheme {
    /// Whether the action can be bound on it.
    pub fn offers(self, action: Action) -> bool {
        match action {
            Action::Bomb | Action::Second => true,
            Action::WalkTo => self == Self::Mouse,
            Action::Join => self == Self::Pad,
            Action::Up | Action::Left | Action::Down | Action::Right | Action::Drop => self != Self::Mouse,
            _ if action.moves_cursor() => self != Self::Mouse,
            _ => matches!(self, Self::KeysLeft | Self::Pad),
        }
    }

    /// Keys for playing go by their place, and shortcuts by the letter on them.
    pub(super) fn default_input(self, action: Action, layout: &Layout) -> Option<Input> {
        use Action::*;
        use GamepadButton as Pad;
        use KeyCode as Key;
        let letter = |sign| layout.key_of(sign);
        let (left, right, pad) = match action {
            Up => (Some(Key::KeyW), Some(Key::ArrowUp), Some(Pad::DPadUp)),
            Left => (Some(Key::KeyA), Some(Key::ArrowLeft), Some(Pad::DPadLeft)),
            Down => (Some(Key::KeyS), Some(Key::ArrowDown), Some(Pad::DPadDown)),
            Right => (Some(Key::KeyD), Some(Key::ArrowRight), Some(Pad::DPadRight)),
            WalkTo => (None, None, None),
            Bomb | Drop => (Some(Key::Space), Some(Key::Enter), Some(Pad::South)),
            Second => (Some(Key::KeyE), Some(Key::Backspace), Some(Pad::East)),
            Rewatch => (Some(Key::KeyR), None, Some(Pad::North)),
            Join => (None, None, Some(Pad::West)),
            CursorUp => (None, Some(Key::ArrowUp), Some(Pad::DPadUp)),
            CursorLeft => (None, Some(Key::ArrowLeft), Some(Pad::DPadLeft)),
            CursorDown => (None, Some(Key::ArrowDown), Some(Pad::DPadDown)),
            CursorRight => (None, Some(Key::ArrowRight), Some(Pad::DPadRight)),
            Undo => (letter('Z'), None, Some(Pad::LeftTrigger)),
            Redo => (letter('Y'), None, Some(Pad::RightTrigger)),
            Restart => (letter('R'), None, None),
            Hint => (letter('H'), None, Some(Pad::West)),
            Copy => (letter('C'), None, None),
            NewBoard => (letter('N'), None, None),
            Panel => (Some(Key::Tab), None, Some(Pad::Select)),
            Step | Save => (letter('S'), None, Some(Pad::North)),
            AutoSolve => (letter('A'), None, None),
            Values => (Some(Key::Digit1), None, None),
            Groups => (Some(Key::Digit2), None, None),
            Plans => (Some(Key::Digit3), None, None),
            NextPage => (Some(Key::Digit0), None, Some(Pad::LeftTrigger2)),
            NextSolver => (Some(Key::Digit4), None, Some(Pad::RightTrigger2)),
            RunAll => (Some(Key::Digit5), None, Some(Pad::RightThumb)),
            Pause => (Some(Key::KeyP), None, Some(Pad::Start)),
            Freeze => (Some(Key::F2), None, Some(Pad::LeftTrigger2)),
            StepOn => (Some(Key::F3), None, Some(Pad::RightTrigger2)),
            FullScreen => (Some(Key::F11), None, None),
        };
        match (self, action) {
            (Self::KeysLeft, _) => left.map(Input::Key),
            (Self::KeysRight, _) => right.map(Input::Key),
            (Self::Pad, _) => pad.map(Input::Pad),
            (Self::Mouse, WalkTo) => Some(Input::Mouse(MouseButton::Left)),
            (Self::Mouse, Bomb) => Some(Input::Mouse(MouseButton::Right)),
            (Self::Mouse, Second) => Some(Input::Mouse(MouseButton::Middle)),
            (Self::Mouse, _) => None,
        }
    }
}
