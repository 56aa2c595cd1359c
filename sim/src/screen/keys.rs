//! SDL's keys as inputs. What a character means is the core's business.

use embedded_graphics_simulator::sdl2::Keycode;
use hanoi_core::{Input, Mode};

const KEYPAD: [(Keycode, char); 13] = [
    (Keycode::KP_0, '0'),
    (Keycode::KP_1, '1'),
    (Keycode::KP_2, '2'),
    (Keycode::KP_3, '3'),
    (Keycode::KP_4, '4'),
    (Keycode::KP_5, '5'),
    (Keycode::KP_6, '6'),
    (Keycode::KP_7, '7'),
    (Keycode::KP_8, '8'),
    (Keycode::KP_9, '9'),
    (Keycode::KP_PLUS, '+'),
    (Keycode::KP_MINUS, '-'),
    (Keycode::KP_ENTER, '\r'),
];

/// Escape does too, but arrives as the window's own event.
pub fn quits(key: Keycode) -> bool {
    key == Keycode::Q
}

pub fn input(key: Keycode, is_repeat: bool, mode: Mode) -> Option<Input> {
    let input = match key {
        Keycode::LEFT => Input::Left,
        Keycode::RIGHT => Input::Right,
        Keycode::UP => Input::Up,
        Keycode::DOWN => Input::Down,
        Keycode::HOME => Input::Restart,
        Keycode::END => Input::Solve,
        // SDL reports the key, not what Shift makes of it.
        Keycode::SLASH | Keycode::F1 => Input::Key('?'),
        _ => Input::Key(match KEYPAD.iter().find(|(code, _)| *code == key) {
            Some(&(_, character)) => character,
            None => char::from_u32(key.into_i32().try_into().ok()?)?,
        }),
    };
    // A held key must not lift and drop, or open and close, over and over.
    let repeats = match input {
        Input::Left | Input::Right => true,
        Input::Up | Input::Down => mode != Mode::Play,
        Input::Key(character) => "+=-[]uzyo\x08".contains(character),
        _ => false,
    };
    (repeats || !is_repeat).then_some(input)
}
