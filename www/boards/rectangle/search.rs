// Reads the number of cases, then the side, start and target of each.  //~ about
use std::collections::*;

type Square = (i32, i32);

const BOARD: &[&str] = &[];  //~ drawing

fn is_wall((r, c): Square) -> bool {  //~ wall
    BOARD.get(r as usize).and_then(|row| row.as_bytes().get(c as usize)) == Some(&b'#')  //~ wall
}  //~ wall

fn search(rows: i32, cols: i32, start: Square, target: Square) -> i32 {  //~ head
    let moves = [(-1,-2), (-2,-1), (-2,1), (-1,2), (2,1), (1,2), (2,-1), (1,-2)];  //: table
    let on_board = |(r, c): Square| {  //~ bounds
        0 <= r && r < rows && 0 <= c && c < cols  //~ bounds
    };  //~ bounds
    let mut queue = VecDeque::from([start]);  //: start queue
    let mut dist = HashMap::from([(start, 0)]);  //: start dist
    while let Some(here) = queue.pop_front() {  //: loop take
        if here == target { return dist[&here]; }  //: found
        for (dr, dc) in moves {  //: moves
            let there = (here.0 + dr, here.1 + dc);  //: move
            if !on_board(there) { continue; }  //: off-board
            if is_wall(there) { continue; }  //: wall
            if dist.contains_key(&there) { continue; }  //: seen
            dist.insert(there, dist[&here] + 1);  //: mark
            queue.push_back(there);  //: enqueue
        }  //:
    }  //:
    -1  //: none
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();  //~ read
    let mut words = input.split_whitespace();  //~ read
    let mut read = || words.next().unwrap().parse::<i32>().unwrap();  //~ read
    for _ in 0..read() {  //~ cases
        let side = read();  //~ read
        println!("{:?}", search(side, side, (read(), read()), (read(), read())));  //~ read
    }  //~ read
}
