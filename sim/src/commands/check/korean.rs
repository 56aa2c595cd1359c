//! `check` in Korean.

use std::path::Path;

use hanoi_core::MoveError;

use super::wording::{Wording, quotes};
use crate::move_list::Particle::{Object, Subject, Topic};
use crate::move_list::{Advice, Fault, Labels, Note, PATIENCE_MIB, PEGS, Place, Refusal};

pub struct Korean;

fn reason(fault: &Fault, labels: &Labels) -> String {
    match *fault {
        Fault::NoSuchPeg(name) => {
            let (name, pegs) = (Topic.on(name), PEGS.map(|peg| labels.name(peg)).join(", "));
            format!("기둥 {name} 없습니다. 기둥은 {pegs}뿐입니다(다른 이름은 --labels로 지정)")
        }
        Fault::NoSuchDisk(disk) => format!("원반 {} 없습니다", Topic.on(disk)),
        Fault::Rule(MoveError::SamePeg { peg }) => {
            format!("출발 기둥과 도착 기둥이 모두 {}입니다", labels.name(peg))
        }
        Fault::Rule(MoveError::EmptyPeg { peg }) => {
            format!("기둥 {} 비어 있습니다", Subject.on(labels.name(peg)))
        }
        Fault::Rule(MoveError::NotOnTop { disk, peg, top }) => {
            let (disk, peg, top) = (Object.on(disk), labels.name(peg), Subject.on(top));
            format!("원반 {disk} 옮긴다고 했지만 기둥 {peg}의 맨 위에는 원반 {top} 있습니다")
        }
        Fault::Rule(MoveError::LargerOnSmaller { disk, onto }) => {
            format!(
                "원반 {} 더 작은 원반 {onto} 위에 놓을 수 없습니다",
                Object.on(disk)
            )
        }
        Fault::Rule(rule) => rule.to_string(),
    }
}

impl Wording for Korean {
    fn invitation(&self, end_key: &str) -> String {
        format!("이동 목록을 입력하거나 붙여 넣은 뒤 {end_key} 키를 누르세요.")
    }

    fn optimal(&self, moves: u64) -> String {
        format!("{moves}회 만에 풀었습니다. 최소 횟수입니다.")
    }

    fn roundabout(&self, moves: u64, least: u64) -> String {
        let extra = moves - least;
        format!("{moves}회 만에 풀었습니다. 최소 횟수인 {least}회보다 {extra}회 많습니다.")
    }

    fn wrong_peg(&self, moves: u64, found: &str, goal: &str) -> String {
        let goal = Subject.on(goal);
        format!(
            "규칙은 지켰지만 {moves}회 옮긴 뒤 탑이 기둥 {goal} 아니라 기둥 {found}에 있습니다."
        )
    }

    fn unfinished(&self, moves: u64, short: u64) -> String {
        format!(
            "규칙은 지켰지만 아직 끝나지 않았습니다. {moves}회 옮겼고 {short}회 더 옮겨야 합니다."
        )
    }

    fn illegal(&self, line: u64, number: u64, fault: &Fault, labels: &Labels) -> String {
        format!(
            "{line}번째 줄({number}번째 이동)이 규칙에 어긋납니다. {}.",
            reason(fault, labels)
        )
    }

    fn before_that_move(&self) -> &'static str {
        "옮기기 직전의 상태:"
    }

    fn at_the_end(&self) -> &'static str {
        "마지막 상태:"
    }

    fn first_wasted(&self, line: u64, number: u64) -> String {
        format!("처음 나온 불필요한 이동은 {line}번째 줄({number}번째 이동)입니다:")
    }

    fn wrong_count(&self, count: &Place, moves: u64) -> String {
        let Place { line, quote } = count;
        format!(
            "이동 횟수가 틀렸습니다. {line}번째 줄에는 {quote}회라고 적혀 있지만 실제로는 {moves}회입니다."
        )
    }

    fn only_the_count(&self, extra: u64) -> String {
        match extra {
            0 => "횟수만 고치면 됩니다.".into(),
            _ => format!("탑은 다 옮겼지만 최소 횟수보다 {extra}회 많습니다."),
        }
    }

    fn note(&self, note: &Note) -> String {
        match note {
            Note::OtherSize(disks) => {
                format!("원반이 {disks}개라면 맞는 풀이입니다. N을 확인해 보세요.")
            }
            Note::MayBeHeading(place) => {
                format!(
                    "{}번째 줄을 이동으로 읽었습니다. 머리글이라면 빼 주세요:",
                    place.line
                )
            }
            Note::PegsFromZero => "기둥 번호가 0부터 시작하는 것으로 읽었습니다.".into(),
            Note::DisksFromZero => {
                "원반 번호가 0부터 시작하는 것으로 읽었습니다. 여기서는 가장 작은 원반이 1입니다."
                    .into()
            }
            Note::UncheckedNumbers => "순번, 원반, 기둥이 아닌 숫자는 검사하지 않았습니다.".into(),
            Note::Misnumbered(place) => {
                format!("{}번째 줄에서 순번이 이어지지 않습니다:", place.line)
            }
            Note::OtherTotal(place) => format!(
                "{}번째 줄에 적힌 횟수는 실제 이동 횟수와 다릅니다:",
                place.line
            ),
            Note::UnrelatedNumber(place) => {
                format!(
                    "{}번째 줄의 수는 이동 횟수로 보기에 너무 커서 건너뛰었습니다:",
                    place.line
                )
            }
            Note::Skipped(count, _) => format!("이동이 없는 줄이 {count}개 있습니다:"),
        }
    }

    fn refusal(&self, refusal: &Refusal, file: Option<&Path>, has_template: bool) -> String {
        let input = file.map_or("표준 입력".into(), |file| format!("{file:?} 파일"));
        let advice = if has_template {
            "줄 전체가 --template과 맞아야 이동으로 읽습니다."
        } else {
            "`A C`, `1 -> 3`, `원반 1을 A에서 C로 이동` 같은 줄을 읽을 수 있습니다. \
             기둥 이름이 다르면 --labels 시작,보조,목표처럼 알려 주고, 줄 모양이 다르면 --template을 지정하세요."
        };
        match refusal {
            Refusal::Unreadable(error) => format!("{input}을 읽을 수 없습니다: {error}"),
            Refusal::Binary => {
                format!("{input}은 텍스트가 아니라 바이너리입니다. 프로그램의 출력을 넣어 주세요.")
            }
            Refusal::NoMoves(None) => {
                format!("{input}이 비어 있어 이동을 찾지 못했습니다.\n{advice}")
            }
            Refusal::NoMoves(first) => {
                format!(
                    "{input}에서 이동을 찾지 못했습니다. 첫 줄:{}\n{advice}",
                    quotes(first, false)
                )
            }
            Refusal::NeedsOption(Advice::Labels(labels)) => format!(
                "{input}에서 이동을 찾지 못했습니다. 기둥 이름이 다른 것 같습니다.\n\
                 왼쪽 기둥부터 차례로 알려 주세요. 예: --labels {}",
                PEGS.map(|peg| labels.name(peg)).join(",")
            ),
            Refusal::NeedsOption(Advice::JoinedDigits) => format!(
                "{input}에서 이동을 찾지 못했습니다.\n\
                 `13` 같은 줄이 기둥 1에서 3으로 옮긴다는 뜻이면 --template '{{from}}{{to}}' 옵션을 붙이세요."
            ),
            Refusal::GaveUp(0) => {
                format!(
                    "{input}의 처음 {PATIENCE_MIB} MiB에 이동이 없어 읽기를 멈췄습니다.\n{advice}"
                )
            }
            Refusal::GaveUp(line) => {
                format!(
                    "{line}번째 줄 뒤로 {PATIENCE_MIB} MiB가 넘도록 이동이 없어 읽기를 멈췄습니다."
                )
            }
            Refusal::TwoReadings { stray, model } => format!(
                "{}번째 줄은 이동처럼 보이지만 {}번째 줄의 이동과 모양이 다릅니다:{}\n\
                 모든 이동을 같은 모양으로 출력하거나, 어느 줄이 이동인지 --template으로 알려 주세요. \
                 예: --template '원반 {{disk}}: {{from}} -> {{to}}'",
                stray.line,
                model.line,
                quotes([stray, model], false),
            ),
            Refusal::BadTemplate => {
                "--template은 한 줄이어야 하며, {to} 그리고 {from} 또는 {disk}가 들어가야 합니다"
                    .into()
            }
        }
    }
}
