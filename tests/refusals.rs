//! Bad problems and links: each gets its code, and a message with the value and what is allowed.

use bfs_board::{Problem, Search};

#[test]
fn bad_links_are_refused_with_their_cause() {
    let cases = [
        ("size=0", "out-of-range", ["\"0\"", "1 to 4096"]),
        ("size=-1", "out-of-range", ["-1", "1 to 4096"]),
        ("size=2.5", "out-of-range", ["2.5", "whole number"]),
        ("size=NaN", "out-of-range", ["NaN", "1 to 4096"]),
        ("size=8x100000", "out-of-range", ["100000", "4096"]),
        ("size=99999999999999999999", "out-of-range", ["99999999999999999999", "4096"]),
        ("board=snakes&size=100000", "out-of-range", ["100000", "1 to 10000"]),
        ("board=snakes&die=0", "out-of-range", ["die", "1 to 100"]),
        ("start=8,0", "off-board", ["8,0", "0,0 to 7,7"]),
        ("target=7", "bad-value", ["\"7\"", "7,0"]),
        ("walls=0,0", "on-wall", ["start", "0,0"]),
        ("walls=1,1;9,9", "off-board", ["walls", "9,9"]),
        ("walls=bits:8:30:C", "walls-cut-off", ["30", "holds 1"]),
        ("walls=bits:0:1:C", "bad-value", ["bits:0", "1,2;3,4"]),
        ("leap=0,0", "zero-leap", ["0,0", "1 or more"]),
        ("leap=0,1;0,0", "zero-leap", ["0,0", "1 or more"]),
        ("leap=0,1;0,2;0,3;0,4;0,5", "leap-count", ["5 leaps", "1 to 4"]),
        ("leap=0,1;2", "bad-value", ["\"2\"", "0,1;1,1"]),
        ("starts=", "bad-value", ["starts", "0,0;7,7"]),
        ("starts=0,0;8,8", "off-board", ["starts: 8,8", "0,0 to 7,7"]),
        ("board=grid&starts=0,0;1,1&walls=1,1", "on-wall", ["starts", "1,1"]),
        ("start=3,3&starts=3,3;1,1", "conflicting-starts", ["3,3", "1,1"]),
        ("starts=bits:8:30:C", "walls-cut-off", ["starts", "holds 1"]),
        ("board=snakes&starts=1;2", "key-of-other-board", ["starts", "snakes"]),
        ("jumps=2-3", "key-of-other-board", ["jumps", "walls"]),
        ("board=chess", "bad-choice", ["chess", "knight, snakes"]),
        ("board=snakes&target=0", "off-board", ["target: 0", "1 to 100"]),
        ("board=snakes&jumps=2-60,2-70", "conflicting-jumps", ["60", "70"]),
        ("board=snakes&jumps=2-60,30-", "bad-value", ["\"30-\"", "32-62"]),
        ("at=layer:-1", "bad-value", ["layer:-1", "move:130"]),
        ("speed=0", "bad-value", ["speed", "0.5"]),
        ("loop=layer:1", "bad-value", ["loop", "layer:1..layer:3"]),
        ("v=2&shape=hex", "newer-version", ["v=2", "v=1"]),
    ];
    for (link, code, words) in cases {
        let error = link.parse::<Problem>().unwrap_err();
        assert_eq!(error.code(), code, "{link}");
        assert!(words.iter().all(|word| error.to_string().contains(word)), "{link}: {error}");
    }
}

#[test]
fn odd_but_real_boards_are_accepted() {
    let cases = [
        ("size=1", Some(0)),
        ("size=1x4096&leap=4095,0", Some(1)),
        ("start=1%2C2&start=9,9&target=0,0&colour=red", Some(1)),
        ("board=grid", Some(14)),
        ("board=grid&leap=0,1;1,1;1,0", Some(7)),
        ("board=grid&start=1,1&starts=7,5;1,1;7,5", Some(2)),
        ("board=snakes&size=1", Some(0)),
        ("board=snakes&jumps=1-100", Some(17)),
        ("board=snakes&start=0&jumps=1-100,1-100", Some(1)),
        ("board=snakes&size=7&jumps=7-7", Some(1)),
        ("board=snakes&jumps=100-1", None),
    ];
    for (link, distance) in cases {
        assert_eq!(Search::new(link.parse().unwrap()).unwrap().result().distance, distance, "{link}");
    }
}

#[test]
fn far_apart_walls_make_a_short_link() {
    let problem = Problem::knight(4096, 4096).walls((1..100).map(|n| (n * 40, n))).build().unwrap();
    assert!(problem.to_string().len() < 1000);
    assert_eq!(problem.to_string().parse(), Ok(problem));
}

#[test]
fn grids_and_starts_have_one_spelling() {
    let link = |text: &str| text.parse::<Problem>().unwrap().to_string();
    assert_eq!(link("board=grid&starts=2,2&leap=1,0"), "v=1&board=grid&size=8&start=2,2&target=7,7");
    assert_eq!(
        link("board=grid&starts=7,7;0,0&target=none&leap=1,0;1,1"),
        "v=1&board=grid&size=8&starts=0,0;7,7&target=none&leap=0,1;1,1"
    );
    let rows = Problem::knight(9, 30).starts((0..30).map(|col| (1, col))).build().unwrap();
    assert_eq!(rows.to_string(), "v=1&board=knight&size=9x30&starts=bits:30:30:.5._____&target=8,29");
}
