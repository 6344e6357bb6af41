//! Every text that a player reads, from the Fluent files in `assets/locales`.

mod fonts;

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{EguiContext, EguiPreUpdateSet, egui::FontData};
use fluent::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{notices::Notices, settings::Settings};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// The first of the user's languages, such as `zh-Hans-CN`, that the game speaks.
    pub fn nearest(tags: impl IntoIterator<Item = String>) -> Self {
        let known = |tag: String| match tag.split(['-', '_']).next() {
            Some("zh") => Some(Self::Chinese),
            Some("en") => Some(Self::English),
            _ => None,
        };
        tags.into_iter().find_map(known).unwrap_or(Self::English)
    }

    fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub fn files(self) -> &'static Dir<'static> {
        LOCALES.get_dir(self.tag()).expect("each language has its folder")
    }
}

/// What the machine offers for languages. Tests make up their own.
#[derive(Resource, Clone, Copy)]
pub struct Locale {
    pub language: Language,
    pub find_chinese_font: fn() -> Option<Arc<FontData>>,
}

impl Default for Locale {
    fn default() -> Self {
        Self { language: Language::nearest(sys_locale::get_locales()), find_chinese_font: fonts::chinese }
    }
}

#[derive(Resource)]
pub struct Words {
    pub language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// `say!(words, "round-number", number = 3)` is the message with its arguments filled in.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, fluent::fluent_args![$(stringify!($name) => $value),*])
    };
}
pub(crate) use say;

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
        // The marks that isolate arguments from right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        for file in language.files().files() {
            let text = file.contents_utf8().expect("assets are UTF-8").to_owned();
            let messages =
                FluentResource::try_new(text).unwrap_or_else(|(_, errors)| panic!("{:?}: {errors:?}", file.path()));
            bundle.add_resource(messages).unwrap_or_else(|errors| panic!("{:?}: {errors:?}", file.path()));
        }
        Self { language, bundle }
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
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
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "message {id} is missing or incomplete: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    }
}

/// English needs the font too, for the names of players' own arenas, but does not wait for it.
#[derive(Resource)]
enum ChineseFont {
    Unsought,
    Sought(Task<Option<Arc<FontData>>>),
    Found,
    Missing,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Locale>()
        .insert_resource(Words::new(Language::English))
        .insert_resource(ChineseFont::Unsought)
        .add_systems(
            PreUpdate,
            (install_fonts, speak).chain().after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
        );
}

fn install_fonts(
    settings: Res<Settings>,
    locale: Res<Locale>,
    context: Single<&EguiContext>,
    mut font: ResMut<ChineseFont>,
) {
    let is_needed = settings.language.unwrap_or(locale.language) == Language::Chinese;
    let found = match &mut *font {
        ChineseFont::Unsought | ChineseFont::Sought(_) if is_needed => (locale.find_chinese_font)(),
        ChineseFont::Unsought => {
            let find = locale.find_chinese_font;
            *font = ChineseFont::Sought(IoTaskPool::get().spawn(async move { find() }));
            return context.get().set_fonts(fonts::definitions(None));
        }
        ChineseFont::Sought(search) => match check_ready(search) {
            Some(found) => found,
            None => return,
        },
        ChineseFont::Found | ChineseFont::Missing => return,
    };
    *font = if found.is_some() { ChineseFont::Found } else { ChineseFont::Missing };
    context.get().set_fonts(fonts::definitions(found));
}

fn speak(
    _: Single<&EguiContext>,
    settings: Res<Settings>,
    locale: Res<Locale>,
    font: Res<ChineseFont>,
    mut words: ResMut<Words>,
    mut notices: ResMut<Notices>,
    mut last_wanted: Local<Option<Language>>,
) {
    let wanted = settings.language.unwrap_or(locale.language);
    if last_wanted.replace(wanted) == Some(wanted) {
        return;
    }
    if wanted == Language::Chinese && matches!(*font, ChineseFont::Missing) {
        notices.post(&words.get("no-chinese-font"));
    } else {
        *words = Words::new(wanted);
    }
}
