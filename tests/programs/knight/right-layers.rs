use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for case in numbers[1..].chunks(5) {
        let mut layer = vec![(case[1], case[2])];
        let mut seen: HashSet<_> = layer.iter().copied().collect();
        let mut moves = 0;
        while !seen.contains(&(case[3], case[4])) {
            let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
            let next = layer.iter().flat_map(|&(r, c)| leaps.map(|(a, b)| (r + a, c + b)));
            layer = next.filter(|&(r, c)| r.min(c) >= 0 && r.max(c) < case[0] && seen.insert((r, c))).collect();
            moves += 1;
        }
        println!("{moves}");
    }
}
