//! Turns a point of the picture into an input.

use super::layout::{Layout, Screen, Slot};
use super::line::Line;
use super::picture::Picture;
use super::screens::menu_target;
use super::text::Glyph;
use crate::app::input::Target;
use crate::app::scene::{Page, Scene};
use crate::app::{Input, Pointer, Touch};

/// The signs that stand for the buttons in the line of controls.
const BUTTONS: [(Glyph, Input); 4] = [
    (Glyph::LEFT, Input::Left),
    (Glyph::RIGHT, Input::Right),
    (Glyph::ascii(b'O'), Input::Ok),
    (Glyph::MENU, Input::Menu),
];

pub(super) fn input_at(
    x: i32,
    y: i32,
    pointer: Pointer,
    scene: &Scene,
    screen: Screen,
) -> Option<Input> {
    let (status, layout) = (&scene.status, Layout::new(screen, &scene.status));
    let target = match (layout.slot_at(y, status), status.page) {
        _ if layout.stage.area.contains(x, y) => Target::Peg(layout.stage.peg_near(x)),
        (Some((Slot::Controls, _)), _) if pointer == Pointer::Pressed => {
            return button_at(x, Picture::new(scene, &layout).line_at(y)?);
        }
        (Some((Slot::ListRow(row), rect)), Page::Menu(menu)) => {
            menu_target(row, x, &rect, menu, status, &layout).unwrap_or(Target::Bar)
        }
        (_, Page::Main) if layout.list.contains(x, y) => return None,
        _ => Target::Bar,
    };
    Some(Input::Touch(Touch { pointer, target }))
}

/// A button has the columns from just before its sign to just before the next one's.
fn button_at(x: i32, controls: &Line) -> Option<Input> {
    let (mut left, _, glyphs) = controls.run(0)?;
    let (style, mut found) = (controls.style(), None);
    for &glyph in glyphs {
        let button = BUTTONS.iter().find(|(sign, _)| *sign == glyph);
        if button.is_some() && (found.is_none() || x >= left - style.times(2)) {
            found = button.map(|&(_, input)| input);
        }
        left += style.times(style.font.advance(glyph));
    }
    found
}
