//! Vectors made of plain 64-bit words, for any processor.

use std::array::from_fn;

use super::{Bits, Boxes, Cpu, Lanes};

pub struct Baseline;

impl Cpu for Baseline {
    type Boxes = Bands;
    type Lanes = Words;

    #[inline(never)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// A word of four elements for each band. The last four elements are not kept, and read as zero.
#[derive(Clone, Copy)]
pub struct Bands([u64; 3]);

/// The top bit of each element.
const TOP: u64 = 0x8000_8000_8000_8000;

operators! { Bands, Bands([!0; 3]);
    BitAnd::bitand = |a, b| Bands(three!(|i| a.0[i] & b.0[i]));
    BitOr::bitor = |a, b| Bands(three!(|i| a.0[i] | b.0[i]));
    BitXor::bitxor = |a, b| Bands(three!(|i| a.0[i] ^ b.0[i]));
    // The top bits are added apart, so that no carry crosses into the next element.
    Add::add = |a, b| Bands(three!(|i| ((a.0[i] & !TOP) + (b.0[i] & !TOP)) ^ ((a.0[i] ^ b.0[i]) & TOP)));
}

impl Bits for Bands {
    #[inline(always)]
    fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }
}

impl Boxes for Bands {
    #[inline(always)]
    fn from_array(elements: [u16; 16]) -> Self {
        let word = |band: usize, i: usize| u64::from(elements[band * 4 + i]) << (16 * i);
        Bands(three!(|band| word(band, 0) | word(band, 1) | word(band, 2) | word(band, 3)))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        from_fn(|i| self.0.get(i / 4).map_or(0, |word| (word >> (i % 4 * 16)) as u16))
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Bands(three!(|i| (((TOP - self.0[i]) & TOP) >> 15) * 0xFFFF))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        let (a, b) = (self.to_array(), other.to_array());
        Self::from_array(from_fn(|i| a[i].min(b[i])))
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.to_array()[..12].iter().fold(u16::MAX, |least, &element| least.min(element))
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        let next = |word: u64| (word >> 16 & 0xFFFF_FFFF) | (word & 0xFFFF) << 32;
        let others = Bands(three!(|i| next(self.0[i])));
        [others, Bands(three!(|i| next(others.0[i])))]
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        let [a, b, c] = self.0;
        [Bands([b, c, a]), Bands([c, a, b])]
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
