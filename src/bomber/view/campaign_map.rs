//! The campaign's map: three worlds of four stages, and who is playing.

use super::{
    cast::Pose,
    lobby::next_device,
    prelude::*,
    preview::{arena_name, paint_preview},
};
use crate::bomber::play::{CampaignRun, Progress, STAGES};

const STAGES_PER_WORLD: usize = 4;

/// The devices of a party of two.
#[derive(Default)]
struct Party(Option<[Device; 2]>);

pub(super) fn plugin(app: &mut App) {
    remember::<Progress>(app);
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Screen).run_if(in_state(Screen::Campaign)));
}

fn show(mut commands: Commands, gui: Gui, progress: Res<Progress>, devices: Query<&Device>, mut party: Local<Party>) {
    let (ui, body) = gui.page("title-campaign");
    if progress.best_score > 0 {
        let best = say!(gui.words, "campaign-best", score = progress.best_score);
        label_right(ui.painter(), body.right_top() - vec2(0.0, 34.0), best, 18.0, theme::AMBER);
    }
    let pitch =
        vec2(body.width() + 12.0, body.height() + 6.0) / vec2(STAGES_PER_WORLD as f32, Theme::VARIANTS.len() as f32);
    let mut chosen = None;
    for (index, stage) in STAGES.iter().enumerate() {
        let corner = body.min + pitch * vec2((index % STAGES_PER_WORLD) as f32, (index / STAGES_PER_WORLD) as f32);
        if index % STAGES_PER_WORLD == 0 {
            let caption = gui.words.of("world", stage.arena.theme);
            label_left(ui.painter(), corner + vec2(4.0, 10.0), caption, 18.0, theme::AMBER);
        }
        let slot = Rect::from_min_size(corner + vec2(0.0, 26.0), pitch - vec2(12.0, 36.0));
        if stage_card(&gui, &ui, slot, index, &progress) {
            chosen = Some(index);
        }
    }
    choose_party(&gui, &ui, &mut party, &devices.iter().copied().collect::<Vec<_>>());

    if let Some(stage) = chosen {
        let seats = [(Controller::Human, Character::Ember), (Controller::Human, Character::Tide)];
        let seats = &seats[..if party.0.is_some() { 2 } else { 1 }];
        let plan = MatchPlan::Campaign(CampaignRun::new(stage, seats.len()));
        commands.queue(Match::new(plan, SeatLook::seat_all(seats, party.0.into_iter().flatten())));
    } else if gui.back_button(&ui) {
        commands.set_state(Screen::Title);
    }
}

fn stage_card(gui: &Gui, ui: &Ui, rect: Rect, index: usize, progress: &Progress) -> bool {
    let (stage, is_open) = (&STAGES[index], progress.is_open(index));
    let clicked =
        Button::new(("stage", index), "").enabled(is_open).first(index == progress.frontier()).at(ui, rect).clicked();
    let (picture, words) = rect.shrink(10.0).split_left_right_at_x(rect.left() + 160.0);
    let words = words.with_min_x(words.left() + 10.0);
    let mut painter = ui.painter().clone();
    painter.multiply_opacity(if is_open { 1.0 } else { 0.6 });
    paint_preview(&painter, picture, &stage.arena);
    label(&painter, words.left_top() + vec2(0.0, 8.0), Align2::LEFT_TOP, stage.key, 15.0, theme::MUTED);
    let caption = arena_name(&stage.arena, &gui.words);
    paragraph(&painter, words.shrink2(vec2(0.0, 30.0)), Align2::LEFT_TOP, caption, 19.0, theme::CREAM);
    if let Some(best) = progress.best(index) {
        icon(&painter, Picture::named("shell/star"), words.left_bottom() + vec2(11.0, -16.0), 24.0);
        label_left(&painter, words.left_bottom() + vec2(28.0, -16.0), best, 17.0, theme::AMBER);
    } else if !is_open {
        icon(ui.painter(), Picture::named("bomber/icons/lock"), picture.center(), 44.0);
    }
    clicked
}

fn choose_party(gui: &Gui, ui: &Ui, party: &mut Party, connected: &[Device]) {
    let slot = gui.footer_slot(230.0);
    let count = if party.0.is_some() { 2 } else { 1 };
    if Button::new("party", say!(gui.words, "campaign-players", players = count)).at(ui, slot).clicked() {
        party.0 = party.0.xor(Some([Device::KeysLeft, Device::KeysRight]));
    }
    let Some(devices) = &mut party.0 else { return };
    for (seat, character) in [(0, Character::Ember), (1, Character::Tide)] {
        let is_unplugged = !connected.contains(&devices[seat]);
        let button =
            Button::new(("party-device", seat), devices[seat].name(&gui.words)).icon(character.picture(Pose::Front));
        if button.at(ui, slot.translate(vec2((seat as f32 - 2.0) * 242.0, 0.0))).clicked() || is_unplugged {
            let free = |after| next_device(after, connected, &[devices[1 - seat]]);
            devices[seat] = free(Some(devices[seat])).or(free(None)).unwrap_or(devices[seat]);
        }
    }
}
