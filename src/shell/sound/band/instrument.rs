//! What the players play on, as assets/music/instruments.toml describes it. Every decay is the seconds in which a
//! sound falls by 60 dB.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

static INSTRUMENTS: LazyLock<BTreeMap<String, Instrument>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/music/instruments.toml")).expect("the instruments are valid")
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Instrument {
    /// Sines: the multiple of the note's frequency, the gain and the decay.
    pub partials: Vec<[f32; 3]>,
    /// A band of noise: the hertz in its middle, the gain and the decay.
    pub noise: Option<[f32; 3]>,
    /// In seconds.
    pub attack: f32,
    /// The decay once the note is let go. Without one it rings on.
    pub release: Option<f32>,
    /// How far off its frequency a note starts, as a share of it, and the decay of that.
    pub bend: Option<[f32; 2]>,
    /// As a share of the frequency.
    pub vibrato: f32,
}

impl Instrument {
    pub fn named(name: &str) -> &'static Self {
        INSTRUMENTS.get(name).unwrap_or_else(|| panic!("{name} is no instrument"))
    }
}
