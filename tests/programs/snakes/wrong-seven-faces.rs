use std::collections::VecDeque;
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut to: Vec<usize> = (0..=100).collect();
    for pair in numbers[2..].chunks(2) {
        to[pair[0]] = pair[1];
    }
    let mut dist = [0; 101];
    let mut queue = VecDeque::from([1]);
    while let Some(now) = queue.pop_front() {
        for landed in now + 1..=(now + 7).min(100) {
            if dist[to[landed]] == 0 {
                dist[to[landed]] = dist[now] + 1;
                queue.push_back(to[landed]);
            }
        }
    }
    println!("{}", dist[100]);
}
