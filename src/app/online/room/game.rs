//! The game that a room plays next. Only the host can change it.

use super::ROW;
use crate::{
    bomber::{
        arena::{Arena, generate},
        play::{ArenaChoice, HUNT_CHASERS, Progress, STAGES},
        view::{ArenaList, Lobby, LobbyPage, arena_name, mode_key, paint_preview},
    },
    drops::board::Rules,
    net::{GameChoice, Visit},
    shell::prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    Battle,
    Hunt,
    Campaign,
    Versus,
}

impl GameKind {
    fn of(game: &GameChoice) -> Self {
        match game {
            GameChoice::Battle { .. } => Self::Battle,
            GameChoice::Hunt { .. } => Self::Hunt,
            GameChoice::Campaign { .. } => Self::Campaign,
            GameChoice::Versus(_) => Self::Versus,
        }
    }

    /// With the arena and the rules of the player's own lobby.
    pub fn choice(self, world: &World) -> GameChoice {
        let (lobby, arenas) = (world.resource::<Lobby>(), world.resource::<ArenaList>());
        match self {
            Self::Battle => GameChoice::Battle {
                arena: arenas.choice(lobby, 2),
                options: lobby.battle_options(),
                has_teams: lobby.teams,
            },
            Self::Hunt => GameChoice::Hunt { arena: Box::new(arenas.chosen(lobby).1.clone()), chasers: HUNT_CHASERS },
            Self::Campaign => GameChoice::Campaign { stage: world.resource::<Progress>().frontier() },
            Self::Versus => GameChoice::Versus(Rules::default()),
        }
    }

    fn picture(self) -> Picture {
        match self {
            Self::Battle => Picture::named("bomber/bomb"),
            Self::Hunt => Picture::named("bomber/monsters/chaser"),
            Self::Campaign => Picture::named("bomber/monsters/toad"),
            Self::Versus => Picture::named("drops/drop"),
        }
    }
}

fn offer(world: &mut World, game: GameChoice) {
    world
        .get_resource_mut::<Visit>()
        .into_iter()
        .for_each(|mut visit| visit.change_offer(|offer| offer.game = game.clone()));
}

pub fn take_lobbys_choices(world: &mut World) {
    if let Some(kind) = world.resource::<Visit>().offer().map(|offer| GameKind::of(&offer.game)) {
        offer(world, kind.choice(world));
    }
}

pub fn card(commands: &mut Commands, gui: &Gui, ui: &Ui, rect: Rect, game: &GameChoice, is_host: bool) {
    crate::shell::widgets::card(ui.painter(), rect);
    let (mut inside, kind) = (rect.shrink(12.0), GameKind::of(game));
    if is_host {
        let (kinds, rest) = split_top(inside, ROW);
        for (slot, &other) in slots_across(kinds, GameKind::VARIANTS.len(), 6.0).zip(GameKind::VARIANTS) {
            if Button::new(("room-game", <&str>::from(other)), "").lit(other == kind).at(ui, slot).clicked() {
                commands.queue(move |world: &mut World| offer(world, other.choice(world)));
            }
            icon(ui.painter(), other.picture(), slot.center(), 38.0);
        }
        let change;
        (inside, change) = split_bottom(rest, ROW);
        if Button::new("room-change", gui.words.of("room-change", kind)).small().at(ui, change).clicked() {
            let game = game.clone();
            commands.queue(move |world: &mut World| change_details(world, game));
        }
    }
    let (picture, words) = split_left(inside, (inside.height() * 1.15).min(inside.width() * 0.45));
    let name = |arena: &Arena| {
        paint_preview(ui.painter(), picture, arena);
        arena_name(arena, &gui.words)
    };
    let details = match game {
        GameChoice::Battle { arena, options, .. } => {
            let place = match arena {
                ArenaChoice::Fixed(arena) => name(arena),
                ArenaChoice::Generated => name(&generate(0)),
                ArenaChoice::Among(arenas) => {
                    grid_slots(picture, 4, 2)
                        .into_iter()
                        .zip(arenas)
                        .for_each(|(slot, arena)| paint_preview(ui.painter(), slot, arena));
                    gui.words.get("lobby-drawn")
                }
            };
            let (message, count) =
                options.rounds.map_or(("room-wins", options.wins.into()), |rounds| ("room-rounds", rounds));
            format!(
                "{place}\n{}",
                say!(gui.words, message, mode = gui.words.of("mode", mode_key(options.mode)), count = count)
            )
        }
        GameChoice::Hunt { arena, .. } => name(arena),
        GameChoice::Campaign { stage } => {
            say!(gui.words, "room-stage", number = stage + 1, name = name(&STAGES[*stage].arena))
        }
        GameChoice::Versus(rules) => {
            icon(
                ui.painter(),
                Picture::named("drops/water").frame(3),
                picture.center(),
                picture.size().min_elem().min(128.0).floor(),
            );
            format!("{}\n{}", gui.words.get("game-drops"), gui.words.of("rules", *rules))
        }
    };
    let (title, rest) =
        Rect::from_center_size(words.center(), vec2(words.width(), 110.0)).split_top_bottom_at_fraction(0.3);
    paragraph(ui.painter(), title, Align2::LEFT_CENTER, gui.words.of("title", kind), 22.0, theme::CREAM);
    paragraph(ui.painter(), rest, Align2::LEFT_TOP, details, 15.0, theme::MUTED);
}

fn change_details(world: &mut World, game: GameChoice) {
    match game {
        GameChoice::Battle { .. } => LobbyPage::Main.apply(world),
        GameChoice::Hunt { .. } => LobbyPage::OnlyGallery.apply(world),
        GameChoice::Campaign { stage } => {
            let open: Vec<usize> =
                (0..STAGES.len()).filter(|&stage| world.resource::<Progress>().is_open(stage)).collect();
            offer(world, GameChoice::Campaign { stage: next_of(&open, stage) });
        }
        GameChoice::Versus(rules) => offer(world, GameChoice::Versus(next_of(Rules::VARIANTS, rules))),
    }
}
