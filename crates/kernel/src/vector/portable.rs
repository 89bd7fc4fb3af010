//! Vectors as plain arrays, which the compiler maps to whatever every processor of the target has.

use std::array::from_fn;

use super::{Bits, Boxes, Cpu, Lanes};

pub struct Baseline;

impl Cpu for Baseline {
    type Boxes = Elements;
    type Lanes = Words;

    #[inline(never)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Elements([u16; 16]);

operators! { Elements, Self::splat(!0);
    BitAnd::bitand = |a, b| Elements(from_fn(|i| a.0[i] & b.0[i]));
    BitOr::bitor = |a, b| Elements(from_fn(|i| a.0[i] | b.0[i]));
    BitXor::bitxor = |a, b| Elements(from_fn(|i| a.0[i] ^ b.0[i]));
    Add::add = |a, b| Elements(from_fn(|i| a.0[i].wrapping_add(b.0[i])));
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
    fn least(self) -> u16 {
        self.0.into_iter().fold(u16::MAX, u16::min)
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

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Words([u64; 2]);

operators! { Words, Self::ALL;
    BitAnd::bitand = |a, b| Words([a.0[0] & b.0[0], a.0[1] & b.0[1]]);
    BitOr::bitor = |a, b| Words([a.0[0] | b.0[0], a.0[1] | b.0[1]]);
    BitXor::bitxor = |a, b| Words([a.0[0] ^ b.0[0], a.0[1] ^ b.0[1]]);
}

impl Bits for Words {
    #[inline(always)]
    fn any(self) -> bool {
        self.0 != [0; 2]
    }
}

impl Lanes for Words {
    const NONE: Self = Words([0; 2]);
    const ALL: Self = Words([!0; 2]);

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn repeat(word: u64) -> Self {
        Words([word; 2])
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Words([self.0[0] << bits, self.0[1] << bits])
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Words([self.0[0] >> bits, self.0[1] >> bits])
    }
}
