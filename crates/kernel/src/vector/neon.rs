//! The vectors of 64-bit Arm.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Bits, Boxes, Cpu, Lanes};

pub struct Neon;

pub fn has_neon() -> bool {
    std::arch::is_aarch64_feature_detected!("neon")
}

impl Cpu for Neon {
    type Boxes = Pair;
    type Lanes = Register;

    #[inline(always)]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon")]
        #[inline(never)]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `Solver::with_width` names this `Cpu` only after its test has passed.
        unsafe { with_features(work) }
    }
}

/// A 128-bit register.
#[derive(Clone, Copy)]
pub struct Register(uint64x2_t);

operators! { Register, Self::ALL;
    BitAnd::bitand = |a, b| Register(intrinsic!(vandq_u64(a.0, b.0)));
    BitOr::bitor = |a, b| Register(intrinsic!(vorrq_u64(a.0, b.0)));
    BitXor::bitxor = |a, b| Register(intrinsic!(veorq_u64(a.0, b.0)));
}

impl Bits for Register {
    #[inline(always)]
    fn any(self) -> bool {
        intrinsic!(vmaxvq_u32(vreinterpretq_u32_u64(self.0))) != 0
    }
}

impl Lanes for Register {
    made_of_words!(2);

    #[inline(always)]
    fn repeat(word: u64) -> Self {
        Register(intrinsic!(vdupq_n_u64(word)))
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Register(intrinsic!(vshlq_u64(self.0, vdupq_n_s64(bits.into()))))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Register(intrinsic!(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits)))))
    }
}

/// Two registers: the first two bands, and the third with the spare elements.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Pair(uint16x8_t, uint16x8_t);

operators! { Pair, Self::splat(!0);
    BitAnd::bitand = |a, b| intrinsic!(Pair(vandq_u16(a.0, b.0), vandq_u16(a.1, b.1)));
    BitOr::bitor = |a, b| intrinsic!(Pair(vorrq_u16(a.0, b.0), vorrq_u16(a.1, b.1)));
    BitXor::bitxor = |a, b| intrinsic!(Pair(veorq_u16(a.0, b.0), veorq_u16(a.1, b.1)));
    Add::add = |a, b| intrinsic!(Pair(vaddq_u16(a.0, b.0), vaddq_u16(a.1, b.1)));
}

impl Bits for Pair {
    #[inline(always)]
    fn any(self) -> bool {
        intrinsic!(vmaxvq_u16(vorrq_u16(self.0, self.1))) != 0
    }
}

impl Pair {
    /// Gives each box the element of the next box in its band.
    #[inline(always)]
    fn next_in_band(self) -> Pair {
        // The bytes of the elements 1, 2, 0, 3 of one band.
        const ORDER: u64 = 0x0706_0100_0504_0302;
        intrinsic!({
            let order = vcombine_u8(vcreate_u8(ORDER), vcreate_u8(ORDER + 0x0808_0808_0808_0808));
            Pair(
                vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.0), order)),
                vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(self.1), order)),
            )
        })
    }
}

impl Boxes for Pair {
    #[inline(always)]
    fn from_array(elements: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes, of any value.
        unsafe { transmute(elements) }
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes, of any value.
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        intrinsic!(Pair(vceqzq_u16(self.0), vceqzq_u16(self.1)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        intrinsic!(Pair(vminq_u16(self.0, other.0), vminq_u16(self.1, other.1)))
    }

    #[inline(always)]
    fn least(self) -> u16 {
        intrinsic!(vminvq_u16(vminq_u16(self.0, self.1)))
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        [self.next_in_band(), self.next_in_band().next_in_band()]
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        intrinsic!({
            let (first, second) = (vget_low_u16(self.0), vget_high_u16(self.0));
            let (third, spare) = (vget_low_u16(self.1), vget_high_u16(self.1));
            [
                Pair(vcombine_u16(second, third), vcombine_u16(first, spare)),
                Pair(vcombine_u16(third, first), vcombine_u16(second, spare)),
            ]
        })
    }
}
