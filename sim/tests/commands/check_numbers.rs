//! Which numbers `check` takes for a disk or for the count, and which it only notes.

use crate::run::{check, feed, optimal, solved, styled};

#[test]
fn a_number_with_another_label_is_not_the_disk() {
    for style in [
        "[depth #] %F -> %T",
        "[depth #] %1 -> %3",
        "%F -> %T (남은 횟수 #)",
        "%F -> %T (#번 남음)",
        "%F -> %T (left #)",
        "%1 -> %3 (# left)",
        "level=#: Move %F to %T",
        "k=# %F %T",
    ] {
        for numbers in [["1", "0", "1"], ["2", "1", "0"]] {
            let lines = styled(style, &optimal(2)).into_iter().zip(numbers);
            let list: String = lines
                .map(|(line, number)| line.replace('#', number) + "\n")
                .collect();
            feed("check 2", &[], list).tells(0, &["optimal", "not checked"]);
        }
    }
}

#[test]
fn a_tables_heading_labels_its_numbers() {
    let table = |label| format!("{label},from,to\n2,A,B\n1,A,C\n0,B,C\n");
    feed("check 2", &[], table("depth")).tells(0, &["not checked"]);
    feed("check 2", &[], table("n")).tells(1, &["names disk 2"]);
}

#[test]
fn a_number_that_reads_as_the_disk_is_checked() {
    for style in [
        "#번째 원반을 %F에서 %T로",
        "#번째 원반을 %1에서 %3으로",
        "Move # from %F to %T",
        "Step %s: move # from peg %1 to peg %3",
        "Move the #th disk from %F to %T",
        "%1번 기둥의 #번 원반을 %3번 기둥으로",
        "%1번 기둥에 있는 #번 원반을 %3번 기둥으로",
        "Peg %1: disk # -> peg %3",
    ] {
        check(solved(&style.replace('#', "3"))).tells(1, &["line 1", "names disk 3"]);
        let right = check(solved(&style.replace('#', "%d")));
        assert_eq!(
            right.out, "Solved in 7 moves, which is optimal.\n",
            "{style}"
        );
    }
    for style in ["n=%d: %F %T", "move(%d, %F, %T)", "%F -> %T (%d)"] {
        check(solved(style).replace('3', "2")).tells(1, &["line 4", "names disk 2"]);
    }
}

#[test]
fn a_korean_ordinal_may_still_be_the_step() {
    for style in ["%s번째 원반 이동: %F -> %T", "%s번째 원반 %d을 %F에서 %T로"] {
        check(solved(style)).tells(0, &["optimal"]);
    }
    check(solved("%s번째 원반을 %F에서 %T로")).tells(1, &["line 3", "names disk 3"]);
}

#[test]
fn a_count_after_a_prompt_or_with_a_point_is_compared() {
    for line in [
        "Enter n: #",
        "How many (1-9)? #",
        "원반 개수: #",
        "n: #",
        "#.0",
        "#.000000",
    ] {
        let with = |count| check(format!("{}\n{}", line.replace('#', count), solved("%1 %3")));
        with("8").tells(0, &["Line 1 gives another number"]);
        for harmless in ["7", "3"] {
            assert!(
                !with(harmless).tells(0, &[]).out.contains("another"),
                "{line}"
            );
        }
    }
}

#[test]
fn a_number_far_too_large_is_not_the_count() {
    let list = solved("%F %T");
    check(format!("20231234\n{list}")).tells(0, &["optimal", "too large", "1 | 20231234"]);
    check(format!("20231234\n8\n{list}")).tells(1, &["line 2 says 8"]);
    check(format!("8\n20231234\n{list}")).tells(1, &["line 1 says 8"]);
    check(format!("100\n{list}")).tells(1, &["says 100"]);
    check(format!("208\n{}{list}", "A B\nB A\n".repeat(100))).tells(1, &["says 208", "200 more"]);
}

#[test]
fn a_wrong_count_is_one_verdict() {
    let list = format!("8\n{}", solved("%F %T"));
    assert_eq!(
        check(&list).tells(1, &[]).out,
        "Wrong count: line 1 says 8 moves, but the list has 7. Only the count needs fixing.\n"
    );
    feed("check 3 --lang ko", &[], list).tells(1, &["8회라고", "7회입니다. 횟수만"]);
}
