use super::*;
use crate::EventKind;
use crate::quiz::Topic;

fn terms(board: &str, size: &str, questions: u32) -> Terms {
    let (seed, title, instructions) = ("seed".into(), "3주차".into(), "By Friday.".into());
    let (board, size) = (board.into(), size.into());
    Terms { board, size, distance: None, twist: None, seed, questions, title, instructions }
}

fn finished(homework: &mut Homework, name: &str) -> Work {
    let mut work = homework.begin(name).unwrap();
    for nth in 0..work.questions.len() {
        let mut response = Response::default();
        match &work.questions[nth].topic {
            Topic::Layer { squares, .. } => response.squares = squares.clone(),
            Topic::Square { head, .. } => response.squares = vec![*head],
            Topic::Move { event } => response.enqueued = Some(event.kind == EventKind::Enqueue),
            Topic::Distance { distance, .. } => response.distance = *distance,
        }
        work.answer(&response);
    }
    work
}

#[test]
fn questions_only_go_forward_and_right_answers_survive_the_receipt() {
    for (board, size) in [("knight", "8"), ("grid", "7x9"), ("snakes", "100"), ("graph", "20")] {
        let mut homework = Homework::set(terms(board, size, 12)).unwrap();
        for student in 0..100 {
            let receipt = finished(&mut homework, &student.to_string()).receipt.to_string();
            let work = homework.resume(&receipt).unwrap();
            assert_eq!(work.marks().filter(|(_, grade)| grade.correct).count(), 12, "{board} {student}");
            let positions = work.questions.iter().flat_map(|question| [question.before, question.after]);
            let ticks: Vec<_> = positions.map(|position| work.recording.locate(position)).collect();
            assert!(ticks.is_sorted() && ticks.last() < Some(&Some(work.recording.last_tick())));
        }
    }
}

#[test]
fn no_changed_or_missing_letter_goes_unnoticed() {
    let mut homework = Homework::set(terms("knight", "8", 8)).unwrap();
    let damaged = |text: &str, sealed: std::ops::Range<usize>| -> Vec<String> {
        let other = |at: usize| if &text[at..=at] == "A" { "B" } else { "A" };
        let both = |at| [text[..at].into(), [&text[..at], other(at), &text[at + 1..]].concat()];
        sealed.flat_map(both).collect()
    };
    let receipt = finished(&mut homework, "Ada").receipt.to_string();
    for text in damaged(&receipt, "BFS1-".len()..receipt.len() - "-END".len()) {
        assert_eq!(homework.resume(&text).err(), Some(HomeworkFault::DamagedReceipt), "{text}");
    }
    let link = homework.link();
    for text in damaged(&link, "homework=1-".len()..link.len()) {
        assert_eq!(Homework::read(&text).err(), Some(HomeworkFault::DamagedLink), "{text}");
    }
    assert_eq!(Homework::read(&format!("(https://example.org/#{link}).")).unwrap().terms, homework.terms);
    assert_eq!(Homework::read(&link.replace("=1-", "=2-")).err(), Some(HomeworkFault::NewerLink));
    assert_eq!(homework.resume(&receipt.replace("BFS1-", "BFS2-")).err(), Some(HomeworkFault::NewerReceipt));
}

#[test]
fn a_receipt_fits_other_instructions_but_no_other_title() {
    let set = terms("grid", "8", 8);
    let receipt = finished(&mut Homework::set(set.clone()).unwrap(), "Ada").receipt.to_string();
    let resume = |terms| Homework::set(terms).unwrap().resume(&receipt).err();
    assert_eq!(resume(Terms { instructions: "By Monday.".into(), ..set.clone() }), None);
    assert_eq!(resume(Terms { title: "4주차".into(), ..set }), Some(HomeworkFault::ForeignReceipt));
}

#[test]
fn receipts_are_found_in_wrapped_and_quoted_mail() {
    let mut homework = Homework::set(terms("snakes", "100", 8)).unwrap();
    let receipt = finished(&mut homework, "김 민수").receipt.to_string();
    let (head, tail) = receipt.split_at(40);
    let mail = format!("Re: BFS2-A, BFS1-homework\n> {head}\r\n> {tail}\n{head}=\n{tail}, and {head}\nbye");
    let found = |receipt: &str, line| receipt::FoundReceipt {
        receipt: receipt.into(),
        name: Some("김 민수".into()),
        homework: (line < 5).then_some(homework.id()),
        line,
    };
    let cut_off = format!("{head}-END");
    assert_eq!(receipt::find_all(&mail), [found(&receipt, 2), found(&receipt, 4), found(&cut_off, 5)]);
}

#[test]
fn terms_and_names_that_cannot_work_are_refused() {
    let too_near = Terms { distance: Some(1), ..terms("knight", "8", 8) };
    assert_eq!(Homework::set(too_near).err(), Some(HomeworkFault::TooFewQuestions { questions: 8 }));
    assert!(matches!(Homework::set(terms("knight", "8", 0)), Err(HomeworkFault::QuestionCount { .. })));
    let mut homework = Homework::set(terms("knight", "8", 8)).unwrap();
    for name in [" \u{200b}", &"a".repeat(61)] {
        assert_eq!(homework.begin(name).err(), Some(HomeworkFault::BadName { most: 60 }));
    }
}

#[test]
fn the_most_questions_that_can_be_set_on_a_small_graph_fail_no_student() {
    for size in ["8", "12"] {
        let mut homework =
            (4..=20).rev().find_map(|count| Homework::set(terms("graph", size, count)).ok()).unwrap();
        assert!((0..500).all(|student| homework.begin(&format!("s{student}")).is_ok()), "{size} nodes");
    }
}
