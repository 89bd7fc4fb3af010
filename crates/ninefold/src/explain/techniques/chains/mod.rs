//! Chains: suppose that one candidate is true, or false, and follow what that forces.
//!
//! A true candidate rules out its *rivals*: the other digits of its cell, and its digit in its
//! peers. A *choice* is a cell's candidates or a digit's places in a house, of which one is true;
//! when all but one are ruled out, that one is forced.
//!
//! | File | Job |
//! |---|---|
//! | `graph` | numbers the candidates, and lists their rivals and choices |
//! | `simple` | cycles and chains that never branch |
//! | `hops`, `reach` | their links, and where those can lead |
//! | `spread` | everything that follows from one assumption, and why |
//! | `forcing` | contradictions, and what all the cases of a choice agree on |
//! | `patterns` | locked candidates, pairs and X-wings that appear under an assumption |
//! | `contest` | picks the shortest chain |
//! | `proof` | puts it in words |

mod contest;
pub mod forcing;
mod graph;
mod hops;
mod patterns;
mod proof;
mod reach;
pub mod simple;
mod spread;
