//! A prompt with no line end, which runs into the first move when the input is not echoed.

const LONGEST_PROMPT: usize = 400;
const QUESTION_WORDS: [&str; 9] = [
    "enter",
    "input",
    "how many",
    "number of",
    "?",
    "입력",
    "개수",
    "갯수",
    "몇",
];

#[derive(Clone, Copy, Debug)]
pub struct PromptSplit<'a> {
    pub prompt: &'a str,
    /// Whether the prompt plainly asks for something, where otherwise it may be a title.
    pub asks: bool,
    pub rest: &'a str,
}

/// Whether `prompt` plainly asks for something.
pub fn asks(prompt: &str) -> bool {
    let prompt = prompt.to_lowercase();
    QUESTION_WORDS.iter().any(|word| prompt.contains(word))
}

/// Every way to part `line` between two words, shortest prompt first.
pub fn prompt_splits(line: &str) -> impl Iterator<Item = PromptSplit<'_>> {
    let starts = line.char_indices().skip(1).take(LONGEST_PROMPT);
    starts.filter_map(|(start, next)| {
        let (prompt, rest) = line.split_at(start);
        let last = prompt.chars().next_back()?;
        let is_one_word = (last.is_ascii_digit() && next.is_ascii_digit())
            || (last.is_alphabetic() && next.is_alphabetic() && last.is_ascii() == next.is_ascii());
        (!is_one_word && line.len() <= 8 * LONGEST_PROMPT).then(|| PromptSplit {
            prompt,
            asks: asks(prompt),
            rest,
        })
    })
}
