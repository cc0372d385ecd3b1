// Reads the numbers of nodes and edges, then each edge as from and to.  //~ about
use std::collections::*;

type Square = usize;

fn search(neighbours: Vec<Vec<Square>>, start: Square, target: Square) -> i32 {  //~ head
    let mut queue = VecDeque::from([start]);  //: start queue
    let mut dist = HashMap::from([(start, 0)]);  //: start dist
    while let Some(here) = queue.pop_front() {  //: loop take
        if here == target { return dist[&here]; }  //: found
        for &there in &neighbours[here] {  //: moves
            if dist.contains_key(&there) { continue; }  //: seen
            dist.insert(there, dist[&here] + 1);  //: mark
            queue.push_back(there);  //: enqueue
        }  //:
    }  //:
    -1  //: none
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut read = || words.next().unwrap().parse::<usize>().unwrap();
    let mut neighbours = vec![Vec::new(); read() + 1];
    for _ in 0..read() {
        let (a, b) = (read(), read());
        neighbours[a].push(b);
        if a != b { neighbours[b].push(a); }  //~ back
    }
    println!("{:?}", search(neighbours, 1, 2));  //~ print
}
