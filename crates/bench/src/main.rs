//! Times the `ninefold` command beside other solvers.

fn main() {}
