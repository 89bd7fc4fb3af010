//! The vectors of x86-64: AVX2, and AVX-512 with its three-input logic.

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};

use super::{Bits, Boxes, Cpu, Lanes};

/// Defines a `Cpu` and its test from one list of features, so that the two cannot drift apart.
macro_rules! cpu {
    ($name:ident, $test:ident, [$($feature:tt),+], $($vectors:item)+) => {
        pub struct $name;

        pub fn $test() -> bool {
            $(is_x86_feature_detected!($feature))&&+
        }

        impl Cpu for $name {
            $($vectors)+

            #[inline(always)]
            fn run<R>(work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                #[inline(never)]
                fn with_features<R>(work: impl FnOnce() -> R) -> R {
                    // Without an aligned local the compiler spills vectors across cache lines.
                    std::hint::black_box(&mut MaybeUninit::<__m512i>::uninit());
                    work()
                }
                // SAFETY: this `Cpu` is named only after its test has passed; see `vector/mod.rs`.
                unsafe { with_features(work) }
            }
        }
    };
}

cpu! { Avx2, has_avx2, ["avx2", "bmi1", "bmi2", "popcnt"],
    type Boxes = Ymm;
    type Lanes = Ymm;
}

cpu! { Avx512, has_avx512, ["avx512f", "avx512vl", "avx512bw", "bmi1", "bmi2", "popcnt"],
    type Boxes = Ymm;
    type Lanes = Zmm;
}

/// A 256-bit register.
#[derive(Clone, Copy)]
pub struct Ymm(__m256i);

operators! { Ymm, Self::ALL;
    BitAnd::bitand = |a, b| Ymm(intrinsic!(_mm256_and_si256(a.0, b.0)));
    BitOr::bitor = |a, b| Ymm(intrinsic!(_mm256_or_si256(a.0, b.0)));
    BitXor::bitxor = |a, b| Ymm(intrinsic!(_mm256_xor_si256(a.0, b.0)));
    Add::add = |a, b| Ymm(intrinsic!(_mm256_add_epi16(a.0, b.0)));
}

impl Bits for Ymm {
    #[inline(always)]
    fn any(self) -> bool {
        intrinsic!(_mm256_testz_si256(self.0, self.0)) == 0
    }
}

/// Shuffles of four items that rotate the first three.
const NEXT: i32 = 0b11_00_10_01;
const PREVIOUS: i32 = 0b11_01_00_10;

impl Boxes for Ymm {
    #[inline(always)]
    fn from_array(elements: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes, of any value.
        Ymm(unsafe { transmute::<[u16; 16], __m256i>(elements) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes, of any value.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Ymm(intrinsic!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Ymm(intrinsic!(_mm256_min_epu16(self.0, other.0)))
    }

    #[inline(always)]
    fn least(self) -> u16 {
        intrinsic!({
            let (low, high) = (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256(self.0, 1));
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
        })
    }

    #[inline(always)]
    fn others_in_band(self) -> [Self; 2] {
        intrinsic!([
            Ymm(_mm256_shufflehi_epi16(_mm256_shufflelo_epi16(self.0, NEXT), NEXT)),
            Ymm(_mm256_shufflehi_epi16(_mm256_shufflelo_epi16(self.0, PREVIOUS), PREVIOUS)),
        ])
    }

    #[inline(always)]
    fn others_in_stack(self) -> [Self; 2] {
        intrinsic!([
            Ymm(_mm256_permute4x64_epi64(self.0, NEXT)),
            Ymm(_mm256_permute4x64_epi64(self.0, PREVIOUS)),
        ])
    }
}

impl Lanes for Ymm {
    made_of_words!(4);

    #[inline(always)]
    fn repeat(word: u64) -> Self {
        Ymm(intrinsic!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Ymm(intrinsic!(_mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Ymm(intrinsic!(_mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}

/// A 512-bit register.
#[derive(Clone, Copy)]
pub struct Zmm(__m512i);

operators! { Zmm, Self::ALL;
    BitAnd::bitand = |a, b| Zmm(intrinsic!(_mm512_and_si512(a.0, b.0)));
    BitOr::bitor = |a, b| Zmm(intrinsic!(_mm512_or_si512(a.0, b.0)));
    BitXor::bitxor = |a, b| Zmm(intrinsic!(_mm512_xor_si512(a.0, b.0)));
}

impl Bits for Zmm {
    #[inline(always)]
    fn any(self) -> bool {
        intrinsic!(_mm512_test_epi64_mask(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn logic<const TABLE: i32>([a, b, c]: [Self; 3], _: Self) -> Self {
        Zmm(intrinsic!(_mm512_ternarylogic_epi64::<TABLE>(a.0, b.0, c.0)))
    }
}

impl Lanes for Zmm {
    made_of_words!(8);

    #[inline(always)]
    fn repeat(word: u64) -> Self {
        Zmm(intrinsic!(_mm512_set1_epi64(word as i64)))
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Zmm(intrinsic!(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Zmm(intrinsic!(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))))
    }
}
