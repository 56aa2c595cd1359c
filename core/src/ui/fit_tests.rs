//! Every string fits its place on every supported panel, in every language.
//!
//! That each has its glyphs is checked here too, since a form with a missing glyph never fits,
//! and by the build script, which refuses a character that no font has.

use core::time::Duration;
use std::collections::BTreeSet;
use std::vec::Vec;

use super::layout::{Layout, Screen};
use super::picture::Picture;
use super::text::Text;
use crate::app::scene::Scene;
use crate::app::{App, Input, Language, Mode, Settings, Speed};

const PANELS: [(i32, i32); 5] = [(320, 240), (240, 135), (240, 240), (128, 64), (800, 480)];
const LANGUAGES: &[Language] = &[
    Language::English,
    #[cfg(feature = "korean")]
    Language::Korean,
];

/// The shortest form of each is for panels smaller than these, and says too little.
const WORDY: [Text; 15] = [
    Text::ControlsRunning,
    Text::ControlsPaused,
    Text::ControlsLift,
    Text::ControlsDrop,
    Text::ControlsSolving,
    Text::ControlsWon,
    Text::ControlsMenu,
    Text::ControlsAdjust,
    Text::ControlsTurn,
    Text::ControlsKeys,
    Text::EmptyPeg,
    Text::TooLarge,
    Text::NothingToUndo,
    Text::PerfectDetail,
    Text::SolvedDetail,
];

/// Keys that between them reach every screen. `<` and `>` are Left and Right, and `v` is Down.
const TOURS: [(Mode, &str); 5] = [
    (
        Mode::Watch,
        "> ---- >+s<?<<<<<<<<<<<<?99999999999999999999 m>> <<>> vvvvvvv",
    ),
    (Mode::Learn, ">>>>>>o>o>s<<<<mvvvvvvvv"),
    (Mode::Play, "uybacachxhs   m>>>>>>>>>>>m?>>>>>>>>>>>>>>"),
    (Mode::Play, "ac abbcs"),
    (Mode::Play, "abbc"),
];

fn scenes(language: Language) -> Vec<Scene> {
    let mut scenes = Vec::new();
    for (mode, keys) in TOURS {
        for disks in [0, 1, 3, 7, 10, 20, 33, 64] {
            for speed in [Speed::new(2, 1), Speed::new(8192, 1), Some(Speed::MAX)] {
                let settings = Settings::new().with_mode(mode).with_disks(disks);
                let settings = settings.with_language(language).with_speed(speed.unwrap());
                let mut app = App::new(&settings).unwrap();
                scenes.push(app.scene());
                for key in keys.chars() {
                    app.handle(match key {
                        '<' => Input::Left,
                        '>' => Input::Right,
                        'v' => Input::Down,
                        other => Input::Key(other),
                    });
                    app.advance(Duration::from_secs(1));
                    scenes.push(app.scene());
                }
                app.advance(Duration::from_secs(40));
                scenes.push(app.scene());
            }
        }
    }
    scenes
}

#[test]
fn every_string_is_shown_somewhere_and_always_fits() {
    for &language in LANGUAGES {
        let (mut shown, mut misfits) = (BTreeSet::new(), BTreeSet::new());
        for scene in scenes(language) {
            for (width, height) in PANELS {
                let mono = height == 64;
                let layout = Layout::new(
                    Screen {
                        width,
                        height,
                        mono,
                    },
                    &scene.status,
                );
                let mut picture = Picture::new(&scene, &layout);
                let mut written = Vec::new();
                for y in 0..height {
                    if let Some(line) = picture.line_at(y) {
                        let is_tall_enough = line.rect.height() >= line.style().height();
                        assert!(is_tall_enough || line.written.is_empty(), "{line:?}");
                        if y == line.rect.top {
                            written.extend_from_slice(&line.written);
                        }
                    }
                }
                for (text, has_shorter) in written {
                    shown.insert(text);
                    let needs_words = WORDY.contains(&text) && scene.status.disks <= 10;
                    if has_shorter.is_none() || (needs_words && has_shorter == Some(false)) {
                        misfits.insert((text, width, height, scene.status.disks));
                    }
                }
            }
        }
        assert!(misfits.is_empty(), "{language:?}: {misfits:?}");
        let unseen: Vec<_> = Text::ALL
            .iter()
            .filter(|text| !shown.contains(text))
            .collect();
        assert!(unseen.is_empty(), "no tour shows {unseen:?}");
    }
}
