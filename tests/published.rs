//! The library against figures that others have published.

use bfs_board::{Problem, Search, Square};

fn corners(side: i64) -> Search {
    Search::new(Problem::knight(side, side).build().unwrap()).unwrap()
}

fn layer_sizes(problem: Problem) -> Vec<usize> {
    Search::new(problem).unwrap().layers().map(|frame| frame.frontier.len()).collect()
}

#[test]
fn layers_of_an_endless_board_follow_oeis_a018842() {
    let sizes = layer_sizes(Problem::knight(171, 171).start(85, 85).no_target().build().unwrap());
    assert_eq!(sizes[..5], [1, 8, 32, 68, 96]);
    for (moves, &size) in sizes.iter().enumerate().take(43).skip(5) {
        assert_eq!(size, 28 * moves - 20);
    }
}

#[test]
fn paths_between_corners_follow_oeis_a120399() {
    let counts = [1_u32, 0, 2, 2, 8, 4, 6, 108, 40, 20, 858, 252, 70, 5596];
    for (side, count) in (1..).zip(counts) {
        assert_eq!(corners(side).count_paths(), count.into(), "side {side}");
    }
    assert_eq!(corners(38).count_paths(), 2_418_585_240_u32.into());
}

#[test]
fn paths_across_an_empty_maze_are_a_binomial_beyond_128_bits() {
    let factorial = |n: u32| (1..=n).product::<num_bigint::BigUint>();
    let mut search = Search::new(Problem::knight(101, 81).leap(0, 1).build().unwrap()).unwrap();
    assert_eq!(search.count_paths(), factorial(180) / factorial(100) / factorial(80));
}

#[test]
fn greatest_distances_follow_oeis_a232007() {
    for (side, greatest) in (4..).zip([5, 4, 4, 5, 6, 6, 7, 8, 8, 9]) {
        let farthest_from = |index| {
            let flood = Problem::knight(side, side).start(index / side, index % side).no_target();
            layer_sizes(flood.build().unwrap()).len() - 1
        };
        assert_eq!((0..side * side).map(farthest_from).max(), Some(greatest), "side {side}");
    }
}

#[test]
fn other_leapers_on_five_by_five() {
    let distance =
        |a, b| Search::new(Problem::knight(5, 5).leap(a, b).build().unwrap()).unwrap().result().distance;
    assert_eq!([1, 2, 3, 4].map(|b| distance(1, b)), [Some(4), Some(4), Some(2), Some(8)]);
    assert_eq!([1, 2, 3, 4].map(|b| distance(4, b)), [Some(8), Some(4), None, Some(1)]);
}

#[test]
fn the_classic_board_takes_seven_rolls_from_before_it() {
    let link = "board=snakes&start=0&jumps=1-38,4-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100,\
                16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78";
    let result = Search::new(link.parse().unwrap()).unwrap().result();
    assert_eq!(result.distance, Some(7));
    assert_eq!(result.path[..2], [Square::Number(0), Square::Number(38)]);
}
