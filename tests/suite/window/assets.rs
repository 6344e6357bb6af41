//! Sprites and messages.

use std::fs;

use fuseflood::{
    bomber::{
        ai::{
            bots::{Aim, Level},
            monsters::Motive,
        },
        arena::{ItemKind, Mirror, MonsterKind, Theme, built_in_names},
        play::{Character, STAGES},
        sim::{items::skull::Curse, modes::BattleMode},
    },
    drops::{
        play::LESSON_BOARDS,
        puzzles::LEVELS,
        solve::{Opponent, Solver},
    },
    shell::{
        art::Picture,
        controls::{Action, Scheme},
        words::{Language, Words},
    },
};
use strum::VariantArray;

use crate::{
    bomber::scene::battlegrounds,
    support::{files_under, in_repository},
};

fn names<T: VariantArray>() -> Vec<&'static str>
where
    for<'a> &'a T: Into<&'static str>,
{
    T::VARIANTS.iter().map(Into::into).collect()
}

#[test]
fn every_sprite_draws_something_and_every_kind_has_one() {
    let families = [
        ("items", names::<ItemKind>()),
        ("monsters", names::<MonsterKind>()),
        ("worlds", names::<Theme>()),
        ("characters", names::<Character>()),
        ("modes", names::<BattleMode>()),
    ];
    let kinds = families
        .iter()
        .flat_map(|(folder, names)| names.iter().map(move |&name| Picture::of(&format!("bomber/{folder}"), name)));
    for picture in Picture::all().chain(kinds) {
        assert!(picture.draw([32, 32]).pixels().iter().any(|pixel| pixel.alpha() > 0), "{picture:?}");
    }
}

#[test]
fn every_family_of_messages_is_complete() {
    let words = Words::new(Language::English);
    for (family, members) in [
        ("item", names::<ItemKind>()),
        ("item-effect", names::<ItemKind>()),
        ("monster", names::<MonsterKind>()),
        ("world", names::<Theme>()),
        ("character", names::<Character>()),
        ("curse", names::<Curse>()),
        ("level", names::<Level>()),
        ("aim", names::<Aim>()),
        ("why", [names::<Aim>(), names::<Motive>()].concat()),
        ("lab-mirror", names::<Mirror>()),
        ("action", names::<Action>()),
        ("help-curse", names::<Curse>()),
        ("goal", names::<BattleMode>()),
        ("mode-about", names::<BattleMode>()),
        ("first-lesson", LESSON_BOARDS.iter().map(|lesson| lesson.key).collect()),
        ("scheme", names::<Scheme>()),
        ("solver", names::<Solver>()),
        ("solver-note", names::<Solver>()),
        ("opponent", names::<Opponent>()),
        ("opponent-detail", names::<Opponent>()),
        ("lesson", LEVELS.iter().filter_map(|level| level.lesson.as_deref()).collect()),
        ("arena-name", built_in_names().into_iter().chain(STAGES.iter().map(|stage| stage.key)).collect()),
        ("stage", STAGES.iter().map(|stage| stage.key).collect()),
        ("arena", battlegrounds().collect()),
    ] {
        members.iter().for_each(|member| assert!(words.has(&format!("{family}-{member}")), "{family}-{member}"));
    }
}

#[test]
fn every_message_that_the_source_asks_for_by_name_exists() {
    let source: String =
        files_under(&in_repository("src")).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let source: String = source.split_whitespace().collect();
    let (words, mut found) = (Words::new(Language::English), 0);
    for call in ["words.get(\"", "words,\"", "gui.button(\"", "gui.page(\""] {
        for id in source.split(call).skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(words.has(id), "{id}");
            found += 1;
        }
    }
    assert!(found > 80);
}

#[test]
fn a_frame_is_drawn_as_it_shows_in_its_whole_strip() {
    use resvg::{tiny_skia, usvg};
    const SIDE: u32 = 64;
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in std::fs::read_dir(crate::support::in_repository("assets/sprites").join(&folder)).unwrap() {
            let path = entry.unwrap().path();
            let name = format!("{folder}{}", path.file_stem().unwrap().to_str().unwrap());
            if path.is_dir() {
                folders.push(name + "/");
                continue;
            }
            let tree = usvg::Tree::from_data(&std::fs::read(path).unwrap(), &usvg::Options::default()).unwrap();
            let scale = SIDE as f32 / tree.size().height();
            for frame in 0..(tree.size().width() / tree.size().height()) as u8 {
                let shift = -f32::from(frame) * SIDE as f32;
                let mut wanted = tiny_skia::Pixmap::new(SIDE, SIDE).unwrap();
                let transform = tiny_skia::Transform::from_scale(scale, scale).post_translate(shift, 0.0);
                resvg::render(&tree, transform, &mut wanted.as_mut());
                let drawn = Picture::named(&name).frame(frame).draw([SIDE; 2]);
                let differing = drawn.data().iter().zip(wanted.data()).filter(|&(a, b)| a.abs_diff(*b) > 64).count();
                assert_eq!(differing, 0, "{name}, frame {frame}");
            }
        }
    }
}
