//! Every text that a player reads, from the Fluent files in `assets/locales`.

use bevy::prelude::*;
use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

pub static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");

#[derive(Resource)]
pub struct Words(FluentBundle<FluentResource>);

/// `say!(words, "round-number", number = 3)` is the message with its arguments filled in.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, fluent::fluent_args![$(stringify!($name) => $value),*])
    };
}
pub(crate) use say;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Words>();
}

impl Default for Words {
    fn default() -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
        // The marks that isolate arguments from right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        for file in ENGLISH.files() {
            let text = file.contents_utf8().expect("assets are UTF-8").to_owned();
            let messages =
                FluentResource::try_new(text).unwrap_or_else(|(_, errors)| panic!("{:?}: {errors:?}", file.path()));
            bundle.add_resource(messages).unwrap_or_else(|errors| panic!("{:?}: {errors:?}", file.path()));
        }
        Self(bundle)
    }
}

impl Words {
    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    pub fn get(&self, id: &str) -> String {
        self.format(id, FluentArgs::new())
    }

    /// The message for one of a family, such as `item-kick`.
    pub fn of(&self, family: &str, member: impl Into<&'static str>) -> String {
        self.get(&format!("{family}-{}", member.into()))
    }

    /// A missing message or argument stops a debug build, and shows as its id in a release.
    pub fn format(&self, id: &str, arguments: FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {id} is missing or incomplete: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}
