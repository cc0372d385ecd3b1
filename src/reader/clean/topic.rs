//! What a heading announces. Structure decides most things; known words only settle what structure cannot.

/// Of several words in one heading, the one whose topic comes last in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::reader) enum Topic {
    Unknown,
    Sample,
    Output,
    /// The right answer, which outranks a plain output beside it.
    Answer,
    /// What a faulty program printed.
    Wrong,
    Input,
}

const WORDS: [(Topic, &str); 5] = [
    (Topic::Input, "input in stdin 입력 입출력 入力 输入 輸入 entrada eingabe entrée Ввод Входные"),
    (Topic::Wrong, "wrong wa my your mine got actual 오답 틀린"),
    (Topic::Answer, "answer ans expect correct 답 기대 答"),
    (
        Topic::Output,
        "output out stdout result 출력 결과 出力 输出 輸出 salida saída ausgabe sortie Вывод Выходные",
    ),
    (Topic::Sample, "sample example test tests testcase case cases tc ex 예제 예시 반례 테스트 例"),
];

impl Topic {
    pub(super) fn of(word: &str) -> Self {
        let word = word.trim_end_matches(|c: char| c.is_ascii_digit()).as_bytes();
        let matches = |known: &[u8]| {
            // A short English word would turn up inside many others.
            if known.len() < 5 && known.is_ascii() {
                word.eq_ignore_ascii_case(known)
            } else {
                word.windows(known.len()).any(|part| part.eq_ignore_ascii_case(known))
            }
        };
        let found = WORDS.iter().find(|(_, known)| known.as_bytes().split(|&byte| byte == b' ').any(matches));
        found.map_or(Self::Unknown, |entry| entry.0)
    }

    pub fn is_output(self) -> bool {
        matches!(self, Self::Output | Self::Answer | Self::Wrong)
    }
}
