//! Whatever `moves` prints, `check` reads back.

use crate::run::{feed, printed};

#[test]
fn every_format_reads_back_with_no_option() {
    for format in ["text", "text --lang ko", "judge", "json"] {
        for labels in ["ABC", "abc", "123", "012"] {
            for route in [
                "0",
                "1",
                "1 --from B",
                "2 --from C --to B",
                "5 --from B --to A",
            ] {
                let list = printed(&format!(
                    "moves {route} --format {format} --labels {labels}"
                ));
                let outcome = feed(&format!("check {route} --optimal"), &[], &list);
                assert_eq!(outcome.status, 0, "{route}:\n{list}{outcome:#?}");
            }
        }
    }
}

#[test]
fn any_labels_read_back() {
    for labels in [
        "XYZ",
        "SAD",
        "CBA",
        "321",
        "10,20,30",
        "p1,p2,p10",
        "source,aux,target",
        "왼쪽,가운데,오른쪽",
    ] {
        for format in ["text", "text --lang ko", "judge", "json"] {
            let list = printed(&format!("moves 4 --format {format} --labels {labels}"));
            let outcome = feed(&format!("check 4 --optimal --labels {labels}"), &[], &list);
            assert_eq!(outcome.status, 0, "{list}{outcome:#?}");
        }
    }
}

#[test]
fn any_template_reads_back() {
    for template in [
        "{to}<{from}",
        "{step}{disk}{from}{to}",
        "{from}to{to}",
        "{{{disk}}}\t{from}{from} {to} ",
        "{step}{을/를} {disk}{을/를} {from}에서 {to}{으로/로}",
        "-{disk} {to}",
    ] {
        for labels in ["ABC", "123", "L,M,R"] {
            let options = ["--labels", labels, "--template", template];
            let list = feed("moves 11", &options, "").tells(0, &[]).out.clone();
            let outcome = feed("check 11", &options, list);
            assert_eq!(
                outcome.out, "Solved in 2047 moves, which is optimal.\n",
                "{options:?}"
            );
        }
    }
}

#[test]
fn long_lists_stream_across_blocks() {
    for options in ["19 --format judge", "18 --format json", "16 --lang ko"] {
        let list = printed(&format!("moves {options}"));
        assert!(list.len() > 1 << 20);
        let command = format!("check {} --optimal", &options[..2]);
        feed(&command, &[], &list).tells(0, &["optimal"]);
    }
    let list = printed("moves 16 --lang ko").replace('\n', "\r\n") + "원반 2를 C에서 A로 이동";
    feed("check 16", &[], encoding_rs::EUC_KR.encode(&list).0)
        .tells(1, &["Move 65536, on line 65536"]);
}
