//! Help, bad usage, and output that cannot be written.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::run::{HANOI, hanoi, printed};

#[test]
fn bad_usage_gets_one_message_with_the_cause() {
    for (command, phrase) in [
        ("moves 65", "0 to 64"),
        ("moves -1", "0 to 64"),
        ("moves abc", "0 to 64"),
        ("trace 256", "0 to 64"),
        ("check 65", "0 to 64"),
        ("count 129", "0 to 128"),
        ("count -1", "0 to 128"),
        ("at 3 8", "solved at move 7"),
        ("at 3 -1", "whole number"),
        ("at 64 18446744073709551616", "0 to 18446744073709551615"),
        ("moves 3 --skip 8", "solved at move 7"),
        ("moves 3 --take -1", "whole number"),
        ("moves 3 --from C", "both peg C"),
        ("at 3 1 --to D", "A, B or C"),
        ("moves 3 --format xml", "judge"),
        ("moves 3 --labels AB", "three pegs"),
        ("moves 3 --labels AaB", "must differ"),
        ("moves 3 --labels a,,b", "letters or digits"),
        ("moves 3 --template {form}", "\"{form}\" is not one of"),
        (
            "moves 3 --template {to} --format json",
            "cannot be used with",
        ),
        ("--lang ko moves 2", "after the command: 'hanoi moves"),
        ("solve ABX", "character 3 is 'X'"),
        ("solve AB CCC", "lengths differ"),
        (&format!("solve {}", "A".repeat(65)), "at most 64"),
    ] {
        let outcome = hanoi(command);
        assert_eq!(outcome.tells(2, &[phrase]).err.matches("error:").count(), 1);
    }
}

#[test]
fn every_command_has_examples_and_completions() {
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|shell| printed(&format!("completions {shell}")));
    for command in [
        "moves",
        "count",
        "at",
        "solve",
        "trace",
        "check",
        "completions",
    ] {
        let help = printed(&format!("{command} --help"));
        let (_, examples) = help.split_once("Examples:").expect(command);
        assert!(examples.contains(&format!("hanoi {command} ")));
        assert!(scripts.iter().all(|script| script.contains(command)));
    }
    assert!(printed("--help").contains("Examples:"));
    assert_eq!(
        printed("--version"),
        concat!("hanoi ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let solve = format!("solve {}", "A".repeat(64));
    for words in [
        "moves 64",
        "moves 64 --format board",
        "moves 64 --method recursion",
        "trace 64",
        &solve,
    ] {
        let mut command = Command::new(HANOI);
        command
            .args(words.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), Vec::new()),
            "{words}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    for words in [
        "moves 3",
        "moves 64",
        "count 3",
        "at 3 1",
        "trace 2",
        "check 0",
        "completions bash",
        "--help",
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = Command::new(HANOI)
            .args(words.split(' '))
            .stdout(full)
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(
            message.contains("cannot write") && message.lines().count() == 1,
            "{message}"
        );
    }
}
