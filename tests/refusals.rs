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
        ("board=graph&size=1000001", "out-of-range", ["1000001", "1 to 1000000"]),
        ("edges=1-2,2-1000001", "bad-edge", ["2-1000001", "1 to 1000000"]),
        ("size=3&edges=1-2,2-9", "bad-edge", ["edges: 2-9", "1 to 3"]),
        ("edges=1-2,3", "bad-value", ["\"3\"", "1-2,1-3"]),
        ("edges=1-2+1-3", "bad-value", ["1-2 1-3", "1-2,1-3"]),
        ("edges=a->b,b->c", "bad-value", ["a->b", "s-a"]),
        ("edges=s-a&target=t", "unknown-name", ["target", "\"t\""]),
        ("edges=0-1,1-2&target=3", "unknown-name", ["target", "\"3\""]),
        ("names=s,a&edges=s-b", "unknown-name", ["edges", "\"b\""]),
        ("size=2&edges=1-2&start=3", "no-such-node", ["start", "1 to 2"]),
        ("edges=1-2&start=1&starts=2", "conflicting-starts", ["is 1", "is 2"]),
        ("edges=1-2&names=a,a", "repeated-name", ["names", "\"a\""]),
        ("size=3&edges=1-2&names=a,b", "node-count", ["which is 3", "lists 2"]),
        ("edges=1-2&places=0,0", "node-count", ["places", "lists 1"]),
        ("edges=1-2&places=0,0;1,x", "bad-value", ["\"1,x\"", "0,0;2,1.5"]),
        ("edges=1-2&places=0,0;1,1e400", "bad-place", ["node 2", "1000000000"]),
        ("edges=s-a,a-t&free=s-t", "not-an-edge", ["free", "s-t"]),
        ("edges=s-a&directed&free=a-s", "not-an-edge", ["free", "a-s"]),
        ("edges=1-2&directed=perhaps", "bad-value", ["perhaps", "true"]),
        ("board=grid&edges=1-2", "key-of-other-board", ["edges", "grid"]),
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

#[test]
fn a_graph_may_be_written_with_names_or_numbers() {
    for (text, spelled) in [
        ("board=graph", "size=1&start=1&target=none"),
        ("edges=s-a,s-b,a-t&target=t", "size=4&edges=1-2,1-3,2-4&names=s,a,b,t&start=1&target=4"),
        ("edges=s-a,a-t&starts=t,s&target=2", "size=3&edges=1-2,2-3&names=s,a,t&starts=1,3&target=2"),
        ("edges=+s+-+a+,%0Aa-t,&free=t-a", "size=3&edges=1-2,2-3&free=3-2&names=s,a,t&start=1&target=none"),
        // Numbers from 0 are names, in every key.
        ("edges=0-1,1-2&start=1&target=2", "size=3&edges=1-2,2-3&names=0,1,2&start=2&target=3"),
        ("names=2,1&edges=1-2&target=2", "size=2&edges=1-2&names=2,1&start=1&target=2"),
        ("names=10,20&edges=20-10&target=20", "size=2&edges=2-1&names=10,20&start=1&target=2"),
        ("edges=2-1&target=5&directed=false", "size=5&edges=2-1&start=1&target=5"),
        (r"edges=a\-b-\beta&directed", "size=2&directed&edges=1-2&names=a-b,%5C%5Cbeta&start=1&target=none"),
        (
            "edges=1-2&places=-.5,100;6e-17,1.2500004",
            "size=2&edges=1-2&places=-0.5,100;0,1.25&start=1&target=none",
        ),
        // What a sentence around a link adds to it is no part of a name.
        ("edges=1-2,2-3).", "size=3&edges=1-2,2-3&start=1&target=none"),
        ("edges=s-t&target=t.", "size=2&edges=1-2&names=s,t&start=1&target=2"),
        ("edges=1-2%252C2-3&amp;target=3", "size=3&edges=1-2,2-3&start=1&target=3"),
    ] {
        assert_eq!(
            text.parse::<Problem>().unwrap().to_string(),
            format!("v=1&board=graph&{spelled}"),
            "{text}"
        );
    }
}
