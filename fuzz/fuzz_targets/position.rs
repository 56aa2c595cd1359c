//! The arguments of `hanoi solve`: two positions with a space between them.
#![no_main]

use hanoi_core::{Position, ShortestPath};
use libfuzzer_sys::fuzz_target;

const MOVES_FOLLOWED: usize = 40;

fuzz_target!(|text: &str| {
    let (start, goal) = text.split_once(' ').unwrap_or((text, text));
    let (Some(mut position), Some(goal)) = (parse(start), parse(goal)) else {
        return;
    };
    let Ok(mut path) = ShortestPath::new(position, goal) else {
        return assert_ne!(position.disks(), goal.disks());
    };
    let back = ShortestPath::new(goal, position).unwrap();
    assert_eq!(path.remaining(), back.remaining());
    for _ in 0..MOVES_FOLLOWED {
        let distance = path.remaining();
        let Some(step) = path.next() else {
            return assert_eq!((position, distance), (goal, 0));
        };
        position.apply(step).unwrap();
        assert_eq!(path.remaining(), distance - 1);
    }
});

fn parse(text: &str) -> Option<Position> {
    match text.parse::<Position>() {
        Ok(position) => {
            assert_eq!(usize::from(position.disks()), text.len());
            assert_eq!(position.to_string().parse(), Ok(position));
            Some(position)
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            None
        }
    }
}
