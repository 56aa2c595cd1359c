//! `moves`, `solve`, `trace`, `count` and `at`.

use crate::run::{feed, optimal, printed, styled};

#[test]
fn the_formats_are_exact() {
    let text = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";
    assert_eq!(printed("moves 2"), text);
    assert_eq!(printed("moves 2 --format judge"), "3\n1 2\n1 3\n2 3\n");
    assert_eq!(printed("moves 2 --format json"), "[[1,2],[1,3],[2,3]]\n");
    assert_eq!(
        printed("moves 1 --format json --labels abc"),
        "[[\"a\",\"c\"]]\n"
    );
    assert_eq!(
        printed("moves 1 --lang ko --from 2 --to a"),
        "원반 1을 B에서 A로 이동\n"
    );
}

#[test]
fn no_disks_give_an_empty_list() {
    assert_eq!(printed("moves 0"), "");
    assert_eq!(printed("moves 0 --format judge --method stack"), "0\n");
    assert_eq!(printed("moves 0 --format json"), "[]\n");
    assert_eq!(
        printed("moves 0 --format board"),
        "Start\n|  |  |\n-------\nA  B  C\n"
    );
}

#[test]
fn the_board_follows_the_moves() {
    let expected = "\
After move 2
  |      |      |
  |     =1=   ==2==
-------------------
  A      B      C

3. Move disk 1 from B to C
  |      |     =1=
  |      |    ==2==
-------------------
  A      B      C
";
    assert_eq!(printed("moves 2 --format board --skip 2"), expected);
    let listed = "After move 4096\nA |\nB | 12 11 10 9 8 7 6 5 4 3 2 1\nC | 13\n";
    assert_eq!(
        printed("moves 13 --format board --skip 4096 --take 0"),
        listed
    );
}

#[test]
fn every_method_and_window_gives_the_same_moves() {
    let moves = optimal(17);
    let (text, pairs) = (
        styled("Move disk %d from %F to %T\n", &moves),
        styled("[%1,%3]", &moves),
    );
    for (skip, take) in [
        (0, 1 << 20),
        (1, 100_000),
        (16_384, 49_152),
        (131_070, 5),
        (131_071, 1),
        (9, 0),
    ] {
        let window = skip..moves.len().min(skip + take);
        for method in ["bits", "recursion", "stack"] {
            let command = format!("moves 17 --skip {skip} --take {take} --method {method}");
            assert!(
                printed(&command) == text[window.clone()].concat(),
                "{command}"
            );
            let json = format!("[{}]\n", pairs[window.clone()].join(","));
            assert!(
                printed(&format!("{command} --format json")) == json,
                "{command}"
            );
        }
    }
}

#[test]
fn the_end_of_64_disks_is_reached_at_once() {
    let last = feed(
        "moves 64 --skip 18446744073709551614 --template {step}:{disk}{from}{to}",
        &[],
        "",
    );
    assert_eq!(last.out, "18446744073709551615:1BC\n");
    let tail = printed("moves 64 --skip 18446744073709451615 --format judge");
    assert!(
        tail.starts_with("100000\n") && tail.ends_with("2 3\n") && tail.lines().count() == 100_001
    );
    assert_eq!(
        printed("moves 64 --method recursion --take 1"),
        "Move disk 1 from A to B\n"
    );
}

#[test]
fn korean_particles_follow_the_sound() {
    let list = printed("moves 4 --take 10 --template {step}{을/를},{step}{으로/로}");
    let expected =
        "1을,1로 2를,2로 3을,3으로 4를,4로 5를,5로 6을,6으로 7을,7로 8을,8로 9를,9로 10을,10으로 ";
    assert_eq!(list.replace('\n', " "), expected);
    let list = printed("moves 2 --lang ko --labels 123");
    assert_eq!(
        list,
        "원반 1을 1에서 2로 이동\n원반 2를 1에서 3으로 이동\n원반 1을 2에서 3으로 이동\n"
    );
    assert_eq!(
        printed("moves 2 --labels 산,물,숲 --template {to}{으로/로}"),
        "물로\n숲으로\n숲으로\n"
    );
}

#[test]
fn solve_finds_the_shortest_path() {
    assert_eq!(printed("solve AAAA"), printed("moves 4"));
    assert_eq!(
        printed("solve ACC CAA --format judge"),
        "5\n1 2\n3 2\n3 1\n2 1\n2 3\n"
    );
    assert_eq!(printed("solve 122 --count"), "4\n");
    assert_eq!(printed("solve ccc --format json"), "[]\n");
    assert_eq!(
        printed(&format!("solve {} --count", "A".repeat(64))),
        printed("count 64")
    );
}

#[test]
fn trace_shows_each_call_and_move() {
    let expected = "\
hanoi(2, A, B, C): 2 disks from A to C
├─ hanoi(1, A, C, B): 1 disk from A to B
│  └─ 1. Move disk 1 from A to B
├─ 2. Move disk 2 from A to C
└─ hanoi(1, B, A, C): 1 disk from B to C
   └─ 3. Move disk 1 from B to C
";
    assert_eq!(printed("trace 2"), expected);
    let korean = "hanoi(1, 1, 2, 3): 원반 1개를 1에서 3으로\n└─ 1. 원반 1을 1에서 3으로 이동\n";
    assert_eq!(printed("trace 1 --lang ko --labels 123"), korean);
    assert_eq!(printed("trace 9").matches("hanoi(").count(), 511);
    assert!(printed("trace 0").contains("no disks"));
}

#[test]
fn count_and_at_are_exact() {
    for (command, expected) in [
        ("count 0", "0"),
        ("count 64", "18446744073709551615"),
        ("count 128", "340282366920938463463374607431768211455"),
        ("at 3 0", "AAA"),
        ("at 3 3", "ABB"),
        ("at 3 7 --from c --to 2", "BBB"),
        ("at 0 0", ""),
        ("at 64 18446744073709551615", &"C".repeat(64)),
    ] {
        assert_eq!(printed(command), format!("{expected}\n"));
    }
}
