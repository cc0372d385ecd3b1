//! Boards of snakes and ladders that are made against known faults.

/// The number of squares and the jumps. By hand, a program gets the first ten that its judge allows.
///
/// Those with no comment of their own were found by a search for boards on which the most variants of a wrong
/// program fail: staying on a jump, overwriting its end, a die with too few faces, and so on.
pub(super) const ESSENTIAL: [(u32, &str); 20] = [
    // Rows that run back and forth.
    (9, "7-2 2-9"),
    // The only way on is a jump that ends on a square where the die has landed before.
    (16, "2-1 3-1 4-1 5-1 6-1 7-6"),
    // No way at all.
    (9, "2-1 3-1 4-1 5-1 6-1 7-1"),
    (36, "3-3 8-13 11-18 14-18 20-20 15-14 18-3 19-15 24-20"),
    (36, "5-11 7-16 11-25 32-33 31-29 33-30"),
    // Ladders that gain nothing multiply the shortest paths, and so the queue of a program that marks late.
    (100, "26-31 38-44 51-56 63-68 75-80 86-85"),
    (100, "14-60 18-52 36-94 71-77 19-13 63-15"),
    (100, "7-59 20-25 26-30 28-87 44-97 61-15 62-23 63-56 93-91"),
    // Three snakes that all help, against sweeping forwards a few times.
    (100, "2-55 35-99 56-48 49-41 42-34"),
    // Rows of snakes that lead into circles, against enqueueing a jump's end unchecked.
    (100, "96-97 7-2 8-3 9-4 10-5 11-6 18-13 19-14 20-15 21-16 22-17"),
    (100, "2-27 3-20 23-22"),
    (100, "9-64 61-76 71-56"),
    (100, "81-89 97-95"),
    // A row of snakes that only one roll passes.
    (100, "2-92 94-3 95-4 96-5 97-6 98-7"),
    (100, "11-56 31-43 38-76 52-69 57-47 58-27 60-51 87-82"),
    (30, "2-13 7-11 15-20 19-28 26-27 17-8"),
    (30, "2-12 5-11 18-17 25-24"),
    (30, "26-27 7-5 20-18 23-22"),
    (30, "7-15 13-27 22-21"),
    // A jump to the last square, and one to the first.
    (30, "7-30 20-1"),
];

pub(super) const TRICKY: [(u32, &str); 17] = [
    // Tiny boards.
    (4, ""),
    (9, ""),
    (9, "7-2"),
    (9, "4-9"),
    (9, "6-9 4-1"),
    (16, "5-16"),
    // A jump that ends where another starts, a circle of two, and a jump to its own square.
    (16, "2-9 9-16"),
    (16, "2-9 9-2"),
    (16, "7-7 2-1 3-1 4-1 5-1 6-1"),
    // No way, from far and from near.
    (100, "2-50 94-10 95-11 96-12 97-13 98-14 99-15"),
    (100, "2-30 20-9 21-10 22-11 23-12 24-13 25-14"),
    // Jumps at the ends of the board, and to a full roll from its end or one square more.
    (100, "7-100 50-1"),
    (100, "2-99 98-3"),
    (100, "7-94 99-2"),
    (100, "8-93 99-2"),
    // A jump whose end has been seen, and a snake that helps.
    (100, "50-71 77-34 88-39"),
    (100, "2-60 30-98 65-25"),
];
