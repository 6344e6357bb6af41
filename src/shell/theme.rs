//! The look of the interface: warm fire and cool water on a night sky.

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{self, Color32},
};

use super::settings::Settings;
use crate::platform::Host;

pub const NIGHT: Color32 = Color32::from_rgb(0x14, 0x18, 0x2b);
pub const PANEL: Color32 = Color32::from_rgb(0x1e, 0x24, 0x40);
pub const RAISED: Color32 = Color32::from_rgb(0x2c, 0x34, 0x5b);
pub const LINE: Color32 = Color32::from_rgb(0x44, 0x50, 0x86);
pub const CREAM: Color32 = Color32::from_rgb(0xff, 0xf4, 0xe0);
pub const MUTED: Color32 = Color32::from_rgb(0xb6, 0xbf, 0xe2);
pub const FADED: Color32 = Color32::from_rgb(0x74, 0x7d, 0xa8);
pub const FIRE: Color32 = Color32::from_rgb(0xff, 0x7a, 0x2f);
pub const AMBER: Color32 = Color32::from_rgb(0xff, 0xc1, 0x45);
pub const WATER: Color32 = Color32::from_rgb(0x35, 0xb6, 0xf2);
pub const FOAM: Color32 = Color32::from_rgb(0x9b, 0xe7, 0xff);
pub const GOOD: Color32 = Color32::from_rgb(0x66, 0xdd, 0x88);
pub const BAD: Color32 = Color32::from_rgb(0xff, 0x5d, 0x6c);
pub const VIOLET: Color32 = Color32::from_rgb(0xc0, 0x8c, 0xff);

/// A larger window is zoomed so that it has about this many points.
pub const DESIGN_SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);
const LEAST_ZOOM: f32 = 0.4;

/// In CSS pixels, on a screen that is not zoomed out.
pub const SMALLEST_TEXT: f32 = 14.0;
/// The side of what a finger can hit.
pub const FINGER: f32 = 44.0;
/// Under a mouse, a window that is nearly roomy is zoomed out by up to this, rather than laid out as a phone.
const NEARLY_ROOMY: f32 = 0.85;

/// Screens reflow down to this many points, for a window of that shape. Only a smaller one is zoomed out.
pub fn least_size(window: egui::Vec2) -> egui::Vec2 {
    if window.x < window.y { egui::vec2(360.0, 600.0) } else { egui::vec2(740.0, 330.0) }
}

/// With fewer points than this, a screen is laid out as for a phone.
pub fn roomy_size(window: egui::Vec2) -> egui::Vec2 {
    if window.x < window.y { egui::vec2(560.0, 800.0) } else { egui::vec2(880.0, 640.0) }
}

/// The colours that carry a meaning by themselves. All others come with a word, a number or a shape.
pub struct Palette {
    pub teams: [Color32; 4],
    /// The message that names them.
    pub team_names: &'static str,
    /// Drawn on the arena's floor.
    pub danger: Color32,
    pub gain: Color32,
    pub loss: Color32,
    /// For groups of cells and for routes, in turn.
    series: [Color32; 6],
}

impl Palette {
    pub const USUAL: Self = Self {
        teams: [BAD, WATER, GOOD, AMBER],
        team_names: "team-name",
        danger: Color32::from_rgb(0xff, 0x30, 0x40),
        gain: GOOD,
        loss: BAD,
        series: [VIOLET, AMBER, GOOD, BAD, FOAM, FIRE],
    };

    /// These differ in lightness or along blue and yellow, and never only along red and green.
    pub const SAFE: Self = {
        let [orange, blue, purple] = [
            Color32::from_rgb(0xf5, 0x9a, 0x00),
            Color32::from_rgb(0x3c, 0xa8, 0xff),
            Color32::from_rgb(0x9a, 0x34, 0x86),
        ];
        Self {
            teams: [orange, blue, Color32::WHITE, purple],
            team_names: "team-name-safe",
            danger: Color32::from_rgb(0x5a, 0x28, 0xff),
            gain: blue,
            loss: orange,
            series: [
                orange,
                blue,
                Color32::WHITE,
                purple,
                Color32::from_rgb(0xff, 0xf2, 0x50),
                Color32::from_gray(0x88),
            ],
        }
    };

    pub fn in_turn(&self, index: usize) -> Color32 {
        self.series[index % self.series.len()]
    }
}

/// The same colour for a sprite.
pub fn tint(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(tint(NIGHT))).add_systems(
        PreUpdate,
        (apply_style, zoom_to_fit).after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
    );
}

fn apply_style(mut context: Single<&mut EguiContext, Added<PrimaryEguiContext>>) {
    let ctx = context.get_mut();
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A second pass would run the screens' systems, and act on one key press, twice.
        options.max_passes = std::num::NonZero::<usize>::MIN;
    });
    ctx.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::vec2(10.0, 8.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        style.visuals.override_text_color = Some(CREAM);
        style.visuals.extreme_bg_color = NIGHT;
        let field = egui::style::WidgetVisuals {
            bg_stroke: (1.5, LINE).into(),
            corner_radius: 10.into(),
            ..style.visuals.widgets.inactive
        };
        let widgets = &mut style.visuals.widgets;
        (widgets.inactive, widgets.hovered, widgets.active) =
            (egui::style::WidgetVisuals { bg_fill: LINE, ..field }, field, field);
        (widgets.hovered.bg_fill, widgets.active.bg_fill) = (FADED, MUTED);
        style.visuals.selection.bg_fill = LINE;
        style.visuals.selection.stroke = egui::Stroke::new(2.0, WATER);
    });
}

fn zoom_to_fit(
    settings: Res<Settings>,
    host: Res<Host>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut context: Single<&mut EguiContext>,
) {
    let size = egui::vec2(window.width(), window.height()) * host.pixel_size;
    let [design, roomy, least] = [DESIGN_SIZE, roomy_size(size), least_size(size)].map(|of| (size / of).min_elem());
    let usual = if roomy >= NEARLY_ROOMY && !host.has_touch { roomy } else { least }.min(1.0).max(design);
    let zoom = (usual * settings.interface.share()).min(least);
    // In steps, because each new zoom draws every glyph again.
    context.get_mut().set_zoom_factor(((zoom * 20.0).floor() / 20.0).max(LEAST_ZOOM) / host.pixel_size);
}
