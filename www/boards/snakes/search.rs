// Reads the numbers of ladders and snakes, then each as from and to.  //~ about
use std::collections::*;

type Square = i32;

fn search(jumps: HashMap<Square, Square>, start: Square, target: Square) -> i32 {  //~ head
    let mut queue = VecDeque::from([start]);  //: start queue
    let mut dist = HashMap::from([(start, 0)]);  //: start dist
    while let Some(here) = queue.pop_front() {  //: loop take
        if here == target { return dist[&here]; }  //: found
        for roll in 1..=6 {  //: moves
            let mut there = here + roll;  //: move
            if there > 100 { continue; }  //: off-board
            there = *jumps.get(&there).unwrap_or(&there);  //: jump
            if dist.contains_key(&there) { continue; }  //: seen
            dist.insert(there, dist[&here] + 1);  //: mark
            queue.push_back(there);  //: enqueue
        }  //:
    }  //:
    -1  //: none
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();  //~ input
    let mut words = input.split_whitespace();
    let mut read = || words.next().unwrap().parse::<i32>().unwrap();
    let jumps = (0..read() + read()).map(|_| (read(), read())).collect();
    println!("{:?}", search(jumps, 1, 100));  //~ print
}
