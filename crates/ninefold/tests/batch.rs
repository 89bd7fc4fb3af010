//! The batch interface: order, threads, limits and budgets. The kernel's own tests cover the search.

use std::time::Duration;

use ninefold::batch::{self, Digits, Uniqueness};
use ninefold::{Budget, Cancel, Count, GaveUp};

const BLANK: Digits = [0; 81];
const CLASHING: Digits = [1; 81];

fn full() -> Digits {
    std::array::from_fn(|cell| ((cell / 9 * 3 + cell / 27 + cell) % 9 + 1) as u8)
}

fn nearly_full() -> Digits {
    let mut digits = full();
    digits[..9].fill(0);
    digits
}

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let kinds = [
        (nearly_full(), Uniqueness::Unique),
        (BLANK, Uniqueness::Multiple),
        (CLASHING, Uniqueness::NoSolution),
    ];
    let (puzzles, expected): (Vec<_>, Vec<_>) =
        (0..2000).map(|i| kinds[i * i / 7 % 3]).map(|(puzzle, kind)| (puzzle, Ok(kind))).unzip();
    for threads in [1, 2, 5] {
        assert_eq!(batch::check(&puzzles, &Budget::default().with_threads(threads)), expected);
    }
    assert_eq!(batch::check(&[], &Budget::default().with_threads(2)), []);
}

#[test]
fn solutions_come_with_their_puzzles() {
    let (puzzles, budget) = ([CLASHING, nearly_full(), BLANK], Budget::default());
    assert_eq!(batch::solve(&puzzles, &budget)[..2], [Ok(None), Ok(Some(full()))]);
    let mut solver = batch::Solver::new();
    let found: Vec<_> = solver.check_with_solutions(&puzzles, &budget).flatten().collect();
    assert_eq!(found[..2], [&[][..], &[full()]]);
    assert_ne!(found[2][0], found[2][1]);
}

#[test]
fn a_count_says_whether_it_reached_the_limit() {
    let counts = batch::count(&[CLASHING, full(), BLANK], Some(5), &Budget::default());
    assert_eq!(counts, [Ok(Count::Exact(0)), Ok(Count::Exact(1)), Ok(Count::AtLeast(5))]);
}

#[test]
fn a_timeout_gives_up_only_the_slow_puzzles() {
    let mut puzzles = vec![nearly_full(); 300];
    (puzzles[7], puzzles[200]) = (BLANK, BLANK);
    let budget = Budget::default().with_timeout(Duration::from_millis(5));
    for (puzzle, count) in puzzles.iter().zip(batch::count(&puzzles, None, &budget)) {
        assert_eq!(
            count,
            if *puzzle == BLANK { Err(GaveUp::Timeout) } else { Ok(Count::Exact(1)) }
        );
    }
}

#[test]
fn cancelling_ends_an_endless_count_and_refuses_the_next_batch() {
    let cancel = Cancel::default();
    let budget = Budget::default().with_cancel(cancel.clone());
    std::thread::scope(|scope| {
        let counting = scope.spawn(|| batch::count(&[BLANK], None, &budget));
        std::thread::sleep(Duration::from_millis(20));
        cancel.cancel();
        assert_eq!(counting.join().unwrap(), [Err(GaveUp::Cancelled)]);
    });
    assert_eq!(batch::solve(&[full()], &budget), [Err(GaveUp::Cancelled)]);
}
