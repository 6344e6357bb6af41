//! A walk through every screen, for what must hold on all of them.

use fuseflood::shell::screen::Screen;

use super::Desk;

impl Desk {
    /// Clicks from the title to each other screen and dialog in turn, calls `visit` there, and
    /// goes back to the title by the buttons on screen.
    pub fn tour(&mut self, mut visit: impl FnMut(&mut Self)) {
        let back_from_a_game: &[&str] = &["menu", "to-title"];
        let stops: [(&[&str], &[&str]); 34] = [
            (&[], &[]),
            (&["title-records"], &["back"]),
            (&["settings-title"], &["back"]),
            (&["settings-title", "controls-title", "controls-drops"], &["back", "back"]),
            (&["help-title"], &["back"]),
            (&["help-title", "help-controls"], &["back"]),
            (&["help-title", "help-curses"], &["back"]),
            (&["title-lesson"], back_from_a_game),
            (&["title-drops-lesson"], back_from_a_game),
            (&["title-campaign"], &["back"]),
            (&["title-battle"], &["back"]),
            (&["title-battle", "back"], &["back"]),
            (&["title-battle", "lobby-arena"], &["back", "back"]),
            (&["title-battle", "lobby-start"], back_from_a_game),
            (&["title-hunt", "analysis", "menu"], &["to-title"]),
            (&["title-demo"], back_from_a_game),
            (&["title-classic", "analysis"], back_from_a_game),
            (&["title-spread", "drops-groups", "menu"], &["to-title"]),
            (&["title-puzzles"], &["back"]),
            (&["title-puzzles", "back"], &["back"]),
            (&["title-puzzles", "dailies-title"], &["back", "back"]),
            (&["title-puzzles", "packs-title"], &["back", "back"]),
            (&["title-drops-solver"], &["back"]),
            (&["title-versus"], &["back"]),
            (&["title-splash", "drops-plans"], back_from_a_game),
            (&["title-splash", "menu", "drops-menu-new-board"], &["cancel", "menu", "to-title"]),
            (&["title-replays"], &["back"]),
            (&["title-bomber-lab"], &["back"]),
            (&["title-bomber-lab", "lab-open"], &["back", "back"]),
            (&["title-bomber-lab", "lab-lessons"], &["back", "back"]),
            (&["title-bomber-lab", "lab-lessons", "lab-lesson-danger"], &["back"]),
            (&["title-drops-lab"], &["back"]),
            (&["title-drops-lab", "lab-lessons", "lab-lesson-greedy"], &["back"]),
            (&["title-battle", "mode-paint", "lobby-start"], back_from_a_game),
        ];
        for (way_in, way_out) in stops {
            way_in.iter().take(1).for_each(|&button| _ = self.choose(button).frames(2));
            way_in.iter().skip(1).for_each(|&button| _ = self.click(button).frames(2));
            visit(self);
            for &button in way_out {
                // A visit may have paused the game, which opens its menu.
                if button != "menu" || self.button("to-title").is_none() {
                    self.click(button).frames(2);
                }
            }
            assert_eq!(self.screen(), Screen::Title, "after {way_in:?}");
        }
    }
}
