//! Vectors as plain arrays, which the compiler maps to whatever every processor of the target has.

use std::array::from_fn;

use super::{Bits, Boxes, Cpu};

pub struct Baseline;

impl Cpu for Baseline {
    type Boxes = Elements;

    #[inline(never)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Elements([u16; 16]);

operators! { Elements:
    BitAnd::bitand = |a, b| Elements(from_fn(|i| a.0[i] & b.0[i]));
    BitOr::bitor = |a, b| Elements(from_fn(|i| a.0[i] | b.0[i]));
    BitXor::bitxor = |a, b| Elements(from_fn(|i| a.0[i] ^ b.0[i]));
    Add::add = |a, b| Elements(from_fn(|i| a.0[i].wrapping_add(b.0[i])));
}

impl std::ops::Not for Elements {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }
}

impl Bits for Elements {
    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, |any, element| any | element) != 0
    }
}

impl Boxes for Elements {
    #[inline(always)]
    fn from_array(elements: [u16; 16]) -> Self {
        Elements(elements)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        self.0
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Elements(from_fn(|i| if self.0[i] == 0 { !0 } else { 0 }))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Elements(from_fn(|i| self.0[i].min(other.0[i])))
    }

    #[inline(always)]
    fn to_bits(self) -> u16 {
        (0..16).fold(0, |bits, i| bits | (self.0[i] & 1 << i))
    }

    #[inline(always)]
    fn sum(self) -> u32 {
        self.0.iter().sum::<u16>().into()
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        [[1, 2, 0, 3], [2, 0, 1, 3]].map(|to| Elements(from_fn(|i| self.0[i / 4 * 4 + to[i % 4]])))
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        [[1, 2, 0, 3], [2, 0, 1, 3]].map(|to| Elements(from_fn(|i| self.0[to[i / 4] * 4 + i % 4])))
    }
}
