//! A small number in each lane, kept as one vector for each binary digit, lowest first.

use crate::vector::{Lanes, logic};

/// How many of three are set.
#[inline(always)]
pub fn count<V: Lanes>([a, b, c]: [V; 3]) -> [V; 2] {
    // Three-input logic overwrites an input. Taking the carry from the sum saves copying one.
    let odd = V::odd([c, a, b]);
    [odd, logic!(a, b, odd => (a & b) | ((a ^ b) & !odd))]
}

/// The sum, which must fit in `SUM` bits.
#[inline(always)]
pub fn add<V: Lanes, const SUM: usize>(a: &[V], b: &[V]) -> [V; SUM] {
    let (mut sum, mut carry) = ([V::NONE; SUM], V::NONE);
    for (k, bit) in sum.iter_mut().enumerate() {
        [*bit, carry] = match (a.get(k), b.get(k)) {
            (Some(&a), Some(&b)) if k == 0 => [a ^ b, a & b],
            (Some(&a), Some(&b)) => count([a, b, carry]),
            (Some(&one), None) | (None, Some(&one)) => [one ^ carry, one & carry],
            (None, None) => [carry, V::NONE],
        };
    }
    sum
}

/// Adds one in the lanes `up` and takes one away in the lanes `down`.
#[inline(always)]
pub fn step<V: Lanes, const N: usize>(number: &mut [V; N], mut up: V, mut down: V) {
    for bit in number {
        (*bit, up, down) = (V::odd([*bit, up, down]), up & *bit, down & !*bit);
    }
}

#[inline(always)]
pub fn at_least<V: Lanes, const N: usize>(a: &[V; N], b: &[V; N]) -> V {
    let mut so_far = V::ALL;
    for k in 0..N {
        so_far = logic!(a = a[k], b = b[k], so_far => (a & !b) | (so_far & !(b & !a)));
    }
    so_far
}

#[inline(always)]
pub fn differ<V: Lanes, const N: usize>(a: &[V; N], b: &[V; N]) -> V {
    let mut so_far = V::NONE;
    for k in 0..N {
        so_far = so_far | (a[k] ^ b[k]);
    }
    so_far
}

/// The lanes whose number is `value`.
#[inline(always)]
pub fn equals<V: Lanes, const N: usize>(number: &[V; N], value: usize) -> V {
    let mut so_far = V::ALL;
    for (k, &bit) in number.iter().enumerate() {
        so_far = so_far & if value >> k & 1 == 1 { bit } else { !bit };
    }
    so_far
}

/// Copies `from` over `to` in the given lanes.
#[inline(always)]
pub fn copy<V: Lanes, const N: usize>(lanes: V, from: &[V; N], to: &mut [V; N]) {
    for k in 0..N {
        to[k] = lanes.select(from[k], to[k]);
    }
}

/// Keeps, in each lane, only the first of the bits that is set. Returns the lanes that have one.
#[inline(always)]
pub fn keep_first<V: Lanes>(bits: &mut [V; 9]) -> V {
    let mut seen = V::NONE;
    for bit in bits {
        (*bit, seen) = (*bit & !seen, seen | *bit);
    }
    seen
}
