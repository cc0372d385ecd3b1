use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let last = grid.len() - 1;
        let mut queue = VecDeque::from([(0_usize, 0_usize, 1)]);
        while let Some((r, c, length)) = queue.pop_front() {
            if std::mem::replace(&mut grid[r][c], 1) == 1 {
                continue;
            }
            if (r, c) == (last, last) {
                return length;
            }
            for a in r.saturating_sub(1)..=last.min(r + 1) {
                queue.extend((c.saturating_sub(1)..=last.min(c + 1)).map(|b| (a, b, length + 1)));
            }
        }
        -1
    }
}
