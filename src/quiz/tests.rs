use super::grade::Miss;
use super::*;

fn recorded(link: &str) -> Recording {
    let mut recording = Recording::new(link.parse().unwrap()).unwrap();
    recording.reach(Position::End);
    recording
}

fn picking(squares: &[Square]) -> Response {
    Response { squares: squares.to_vec(), ..Response::default() }
}

#[test]
fn each_wrong_pick_of_a_layer_has_its_reason() {
    let recording = recorded("size=8&walls=3,3");
    let question = ask(&recording, 0, QuizKind::Layer).unwrap();
    assert!(question.grade(&recording, &picking(&[Square::At(1, 2), Square::At(2, 1)])).correct);

    let [start, wall, far, right] = [(0, 0), (3, 3), (7, 7), (2, 1)].map(|(row, col)| Square::At(row, col));
    let grade = question.grade(&recording, &picking(&[start, wall, far, right]));
    let expected = [
        Miss::Reached { square: start, distance: 0 },
        Miss::Wall { square: wall },
        Miss::OutOfReach { square: far },
        Miss::LeftOut { square: Square::At(1, 2), event: recording.event(7) },
    ];
    assert_eq!((grade.correct, grade.misses.as_slice()), (false, expected.as_slice()));
}

#[test]
fn a_jump_is_blamed_only_where_a_roll_lands_on_it() {
    let recording = recorded("board=snakes&jumps=4-30,95-13");
    let [near, far] = [4, 95].map(Square::Number);
    let grade = ask(&recording, 0, QuizKind::Layer).unwrap().grade(&recording, &picking(&[near, far]));
    assert_eq!(grade.misses[..2], [Miss::Jump { square: near, to: 30 }, Miss::OutOfReach { square: far }]);
}

#[test]
fn only_the_head_answers_a_question_about_the_queue() {
    let recording = recorded("size=8");
    let question = ask(&recording, 0, QuizKind::Square).unwrap();
    let Topic::Square { head, choices } = &question.topic else { panic!("{question:?}") };
    assert_eq!((*head, choices.len()), (Square::At(1, 2), 4));
    for &choice in choices {
        assert_eq!(question.grade(&recording, &picking(&[choice])).correct, choice == *head);
    }
    assert!(!question.grade(&recording, &picking(&[])).correct);
}

#[test]
fn no_way_is_the_answer_for_a_target_out_of_reach() {
    let recording = recorded("size=3&target=1,1");
    let question = ask(&recording, 0, QuizKind::Distance).unwrap();
    let grade = |distance| question.grade(&recording, &Response { distance, ..Response::default() }).correct;
    assert_eq!((grade(None), grade(Some(2))), (true, false));
}
