//! Plays a score round and round, synthesising each note when its time comes.

mod chord;
mod instrument;
mod line;
mod reverb;
mod score;
mod voice;

use reverb::Reverb;
pub use score::Tune;
use score::{Layer, Score};
use voice::Voice;

use super::block::{BLOCK_FRAMES, BLOCK_SECONDS, Block, SILENCE, approach};

const URGENT_TEMPO: f32 = 1.2;
const TIGHTENING_SECONDS: f32 = 3.0;
/// The rare peak above this is rounded off.
const KNEE: f32 = 0.75;

pub struct Band {
    pub tune: Tune,
    score: Score,
    /// In bars.
    position: f64,
    next_note: usize,
    /// From 0 to 1.
    urgency: f32,
    voices: Vec<Voice>,
    reverb: Reverb,
}

impl Band {
    pub fn new(tune: Tune) -> Self {
        let score = Score::of(tune);
        let reverb = Reverb::new(score.reverb_seconds);
        Self { tune, score, position: 0.0, next_note: 0, urgency: 0.0, voices: Vec::new(), reverb }
    }

    /// The one being played, counted from 0.
    pub fn section(&self) -> usize {
        self.score.section_ends.partition_point(|&end| end as f64 <= self.position)
    }

    /// From -1 to 1.
    pub fn next_block(&mut self, is_urgent: bool) -> Block {
        self.urgency = approach(self.urgency, f32::from(is_urgent), TIGHTENING_SECONDS);
        let bar_seconds = self.score.bar_seconds / (1.0 + (URGENT_TEMPO - 1.0) * self.urgency);
        self.position += f64::from(BLOCK_SECONDS / bar_seconds);
        self.start_due_notes(bar_seconds);
        let bars = self.score.section_ends[self.score.section_ends.len() - 1] as f64;
        if self.position >= bars {
            (self.position, self.next_note) = (self.position - bars, 0);
        }
        let (mut block, mut to_reverb) = (SILENCE, [0.0; BLOCK_FRAMES]);
        self.voices.retain_mut(|voice| voice.add_to(&mut block, &mut to_reverb));
        self.reverb.add_to(&mut block, to_reverb);
        for peak in block.as_flattened_mut().iter_mut().filter(|sample| sample.abs() > KNEE) {
            *peak = (KNEE + (1.0 - KNEE) * ((peak.abs() - KNEE) / (1.0 - KNEE)).tanh()).copysign(*peak);
        }
        block
    }

    fn start_due_notes(&mut self, bar_seconds: f32) {
        while let Some(note) =
            self.score.notes.get(self.next_note).filter(|note| f64::from(note.starts) < self.position)
        {
            self.next_note += 1;
            let presence = match note.layer {
                Layer::Always => 1.0,
                Layer::Calm => 1.0 - self.urgency,
                Layer::Urgent => self.urgency,
            };
            if presence > 0.0 {
                self.voices.push(Voice::new(note, presence, bar_seconds));
            }
        }
    }
}
