//! Homework: one link gives each student a board and questions, and a receipt brings their answers back.
//!
//! Links and receipts are stored data. A link holds no board and no question, and a receipt holds no score, so all
//! are made again from the terms and the name. The fields of `Terms`, `Receipt` and `Answer`, their order, and every
//! choice in `questions` belong to version 1. `tests/pinned-homework.json` pins some, and none of those may change.

mod questions;
pub(crate) mod receipt;
pub(crate) mod seal;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::dice::{Dice, is_blank};
use super::{Boards, Criteria, Unmet};
use crate::quiz::{Grade, Question, Response};
use crate::search::recording::Recording;
use crate::{Position, Problem};
use receipt::{Answer, Receipt};

const VERSION: u32 = 1;
const LINK_KEY: &str = "homework=";
const FEWEST_QUESTIONS: u32 = 4;
const MOST_QUESTIONS: u32 = 20;
const LONGEST_NAME: usize = 60;
/// How many boards are drawn for a made-up student before the terms are refused.
const TRIAL_DRAWS: u32 = 20;
/// A real student gets many more. On a small graph few boards may have room for the questions.
const MOST_DRAWS: u32 = 1000;
/// For how many made-up students homework must work before its link is given out.
const TRIAL_STUDENTS: u32 = 5;

/// What a teacher sets. All before `questions` are its [`Criteria`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Terms {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "BoardName"))]
    pub board: String,
    pub size: String,
    pub distance: Option<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Twist | null"))]
    pub twist: Option<String>,
    pub seed: String,
    pub questions: u32,
    pub title: String,
    pub instructions: String,
}

/// Why homework cannot be set, opened or marked.
#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum HomeworkFault {
    #[error(transparent)]
    #[serde(skip)]
    Unmet(#[from] Unmet),
    #[error("Homework has {fewest} to {most} questions.")]
    QuestionCount { fewest: u32, most: u32 },
    #[error(
        "These boards are too easy for {questions} questions. Ask fewer, or choose a larger size or distance."
    )]
    TooFewQuestions { questions: u32 },
    #[error("Type your name or number, in at most {most} letters.")]
    BadName { most: usize },
    #[error("This homework link is cut off or changed. Copy all of it, or ask for it again.")]
    DamagedLink,
    #[error("This homework was set with a newer BFS Board. Open it there.")]
    NewerLink,
    #[error("This receipt is cut off or changed.")]
    DamagedReceipt,
    #[error("This receipt comes from a newer BFS Board.")]
    NewerReceipt,
    #[error("This receipt is for other homework.")]
    ForeignReceipt,
}

/// What makes two names the same: spaces and letter case do not count. The name must be in Unicode's form NFKC.
pub(crate) fn name_key(name: &str) -> String {
    name.replace(is_blank, "").to_lowercase()
}

pub(crate) struct Homework {
    pub terms: Terms,
    /// A checksum of all terms but the instructions, so that those can be mended after the work is given out.
    id: u32,
    boards: Boards,
}

impl Homework {
    /// Sets new homework, or refuses terms that would fail a student.
    pub fn set(terms: Terms) -> Result<Self, HomeworkFault> {
        let mut homework = Self::new(terms)?;
        for student in 0..TRIAL_STUDENTS {
            homework.begin_within(&student.to_string(), TRIAL_DRAWS)?;
        }
        Ok(homework)
    }

    /// Reads a link, whole or from its `#` on. Punctuation and other keys after it do no harm.
    pub fn read(link: &str) -> Result<Self, HomeworkFault> {
        let (_, rest) = link.rsplit_once(LINK_KEY).ok_or(HomeworkFault::DamagedLink)?;
        match seal::split_version(rest) {
            Some((VERSION, rest)) => {
                let sealed: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
                Self::new(seal::open(&sealed.to_ascii_uppercase()).ok_or(HomeworkFault::DamagedLink)?)
            }
            Some((version, _)) if version > VERSION => Err(HomeworkFault::NewerLink),
            _ => Err(HomeworkFault::DamagedLink),
        }
    }

    fn new(terms: Terms) -> Result<Self, HomeworkFault> {
        if !(FEWEST_QUESTIONS..=MOST_QUESTIONS).contains(&terms.questions) {
            return Err(HomeworkFault::QuestionCount { fewest: FEWEST_QUESTIONS, most: MOST_QUESTIONS });
        }
        let Terms { board, size, distance, twist, .. } = terms.clone();
        let criteria =
            Criteria { board: Some(board), size: Some(size), distance, twist, seed: String::new() };
        let id = seal::checksum(&Terms { instructions: String::new(), ..terms.clone() });
        Ok(Self { boards: Boards::new(&criteria)?, id, terms })
    }

    /// The part of a link that follows `#`.
    pub fn link(&self) -> String {
        format!("{LINK_KEY}{VERSION}-{}", seal::close(&self.terms))
    }

    /// The same for all links whose receipts fit each other.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// A student's board and questions, with nothing answered.
    pub fn begin(&mut self, name: &str) -> Result<Work, HomeworkFault> {
        self.begin_within(name, MOST_DRAWS)
    }

    fn begin_within(&mut self, name: &str, draws: u32) -> Result<Work, HomeworkFault> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if name_key(&name).is_empty() || name.chars().count() > LONGEST_NAME {
            return Err(HomeworkFault::BadName { most: LONGEST_NAME });
        }
        let mut fault = HomeworkFault::TooFewQuestions { questions: self.terms.questions };
        for draw in 0..draws {
            let seed = format!("{}/{}/{draw}", self.id, name_key(&name));
            self.boards.reseed(&seed);
            match self.boards.next_board() {
                Ok(problem) => {
                    let recording = record(problem)?;
                    let mut dice = Dice::new(&format!("{seed}/questions"));
                    if let Some(questions) = questions::choose(&recording, self.terms.questions, &mut dice) {
                        let receipt = Receipt { name, homework: self.id, answers: Vec::new() };
                        return Ok(Work { recording, questions, receipt });
                    }
                }
                // A draw that finds no board is slow.
                Err(unmet) if draw >= TRIAL_DRAWS => return Err(unmet.into()),
                Err(unmet) => fault = unmet.into(),
            }
        }
        Err(fault)
    }

    /// The work that a receipt stands for, finished or not.
    pub fn resume(&mut self, receipt: &str) -> Result<Work, HomeworkFault> {
        let receipt: Receipt = receipt.parse()?;
        if receipt.homework != self.id {
            return Err(HomeworkFault::ForeignReceipt);
        }
        if receipt.answers.len() > self.terms.questions as usize {
            return Err(HomeworkFault::DamagedReceipt);
        }
        let mut work = self.begin(&receipt.name)?;
        work.receipt.answers = receipt.answers;
        Ok(work)
    }
}

fn record(problem: Problem) -> Result<Recording, Unmet> {
    let mut recording = Recording::new(problem)?;
    recording.reach(Position::End);
    Ok(recording)
}

/// One student's board, questions and answers so far.
pub(crate) struct Work {
    pub recording: Recording,
    pub questions: Vec<Question>,
    pub receipt: Receipt,
}

impl Work {
    /// Answers the first open question, if there is one.
    pub fn answer(&mut self, response: &Response) {
        if let Some(question) = self.questions.get(self.receipt.answers.len()) {
            self.receipt.answers.push(Answer::new(&question.topic, response, self.recording.board()));
        }
    }

    /// Each answer with its grade.
    pub fn marks(&self) -> impl Iterator<Item = (Response, Grade)> {
        self.questions.iter().zip(&self.receipt.answers).map(|(question, answer)| {
            let response = answer.response(self.recording.board());
            let grade = question.grade(&self.recording, &response);
            (response, grade)
        })
    }
}
