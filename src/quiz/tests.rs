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

#[test]
fn a_walk_is_measured_only_if_it_is_legal_and_whole() {
    let detour = |link: &str, squares: &[Square]| walk::detour(&mut recorded(link), squares);
    let rolls = |squares: &[i32]| {
        detour(
            "board=snakes&size=20&jumps=3-18",
            &squares.iter().map(|&n| Square::Number(n)).collect::<Vec<_>>(),
        )
    };
    assert_eq!(rolls(&[1, 18, 20]), Some(0));
    assert_eq!(rolls(&[1, 7, 13, 19, 20]), Some(2));
    for walk in [&[][..], &[1, 18], &[18, 20], &[1, 3, 9, 15, 20], &[1, 8, 14, 20]] {
        assert_eq!(rolls(walk), None, "{walk:?}");
    }

    // From the farther of two starts, even the straight way is not the shortest.
    let corridor = [0, 1, 2].map(|col| Square::At(0, col));
    assert_eq!(detour("board=grid&size=1x4&starts=0,0;0,3&target=0,2", &corridor), Some(1));
}

#[test]
fn a_walker_is_offered_no_wall_and_nothing_off_the_board() {
    let moves = walk::moves_from(recorded("size=8&walls=1,2").board(), Square::At(0, 0));
    assert_eq!(moves.iter().map(|event| event.to).collect::<Vec<_>>(), [Some(Square::At(2, 1))]);
}
