//! What is on the screen.

use std::sync::{Arc, Mutex};

use bevy_egui::egui::{self, Galley, Rect};

use super::Desk;

pub struct Text {
    pub galley: Arc<Galley>,
    /// Of its ink.
    pub rect: Rect,
    pub clip: Rect,
    pub layer: egui::LayerId,
}

#[derive(Default)]
struct Reader(Arc<Mutex<Vec<Text>>>);

impl egui::Plugin for Reader {
    fn debug_name(&self) -> &'static str {
        "reader"
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        let mut layers: Vec<_> = ui.memory(|memory| memory.layer_ids().collect());
        layers.retain(|&layer| layer != egui::LayerId::background());
        let mut texts = self.0.lock().unwrap();
        texts.clear();
        for layer in [egui::LayerId::background()].into_iter().chain(layers) {
            ui.graphics(|graphics| {
                for clipped in graphics.get(layer).into_iter().flat_map(|list| list.all_entries()) {
                    if let egui::Shape::Text(text) = &clipped.shape {
                        let (galley, rect) = (text.galley.clone(), text.visual_bounding_rect());
                        texts.push(Text { galley, rect, clip: clipped.clip_rect, layer });
                    }
                }
            });
        }
    }
}

impl Desk {
    /// Of the next frame.
    pub fn texts(&mut self) -> Vec<Text> {
        self.egui().add_plugin(Reader::default());
        self.frames(1).egui().with_plugin(|reader: &mut Reader| std::mem::take(&mut *reader.0.lock().unwrap())).unwrap()
    }

    /// Whether some text on the screen has these words in it.
    pub fn says(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.layer == egui::LayerId::background() && text.galley.text().contains(words))
    }

    /// Those that no dialog covers.
    pub fn widgets(&mut self) -> Vec<egui::WidgetRect> {
        let ctx = self.egui();
        let mut widgets: Vec<egui::WidgetRect> =
            ctx.viewport(|viewport| viewport.prev_pass.widgets.layers().flat_map(|(_, all)| all).copied().collect());
        widgets.retain(|widget| widget.enabled && ctx.memory(|memory| memory.is_above_modal_layer(widget.layer_id)));
        widgets
    }
}
