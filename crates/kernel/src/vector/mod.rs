//! The vector types that the engines are written over, and the logic they share.
//!
//! All `unsafe` code of the project is in this folder. Its one obligation is that the vectors of a
//! [`Cpu`] are used only on a processor that has its instructions. `Solver::with_width` meets it:
//! nothing else names a `Cpu`, and the engines reach vector types only through theirs.
//!
//! Whatever touches a vector is `#[inline(always)]`, so that it is compiled as a part of
//! [`Cpu::run`], with that processor's instructions.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Implements operators from one expression each, and `!` from a vector of all ones.
macro_rules! operators {
    ($vector:ty, $ones:expr; $($name:ident::$method:ident = |$a:ident, $b:ident| $body:expr;)+) => {
        impl std::ops::Not for $vector {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ $ones
            }
        }
        $(impl std::ops::$name for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        })+
    };
}

/// The part of [`Lanes`] that views a register as so many 64-bit words.
#[cfg(target_arch = "x86_64")]
macro_rules! made_of_words {
    ($words:literal) => {
        // SAFETY: the register is as large as the words, and any bits are a valid value.
        const NONE: Self = unsafe { std::mem::transmute([0u64; $words]) };
        // SAFETY: as above.
        const ALL: Self = unsafe { std::mem::transmute([!0u64; $words]) };

        #[inline(always)]
        fn words(&self) -> &[u64] {
            // SAFETY: the sizes are equal, or `NONE` would not compile; the register is aligned
            // at least as strictly; and any bits are valid for both.
            unsafe { &*std::ptr::from_ref(self).cast::<[u64; $words]>() }
        }

        #[inline(always)]
        fn words_mut(&mut self) -> &mut [u64] {
            // SAFETY: as in `words`.
            unsafe { &mut *std::ptr::from_mut(self).cast::<[u64; $words]>() }
        }
    };
}

pub mod portable;
#[cfg(target_arch = "x86_64")]
pub mod x86;

/// A kind of processor: its vectors, and a way to run code compiled for it.
pub trait Cpu: Send + Sync + 'static {
    type Boxes: Boxes;
    type Lanes: Lanes;

    /// Runs `work`, which must be marked `#[inline(always)]`, with this processor's instructions.
    fn run<R>(work: impl FnOnce() -> R) -> R;
}

/// A vector of bits. The functions of three inputs are single instructions on some processors.
pub trait Bits:
    Copy
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// Whether any bit is set.
    fn any(self) -> bool;

    /// Where at least one of three is set.
    #[inline(always)]
    fn some([a, b, c]: [Self; 3]) -> Self {
        a | b | c
    }

    /// Where at least two of three are set.
    #[inline(always)]
    fn several([a, b, c]: [Self; 3]) -> Self {
        (a & b) | ((a | b) & c)
    }

    /// Where all three are set.
    #[inline(always)]
    fn all([a, b, c]: [Self; 3]) -> Self {
        a & b & c
    }

    #[inline(always)]
    fn or_both(self, b: Self, c: Self) -> Self {
        self | (b & c)
    }

    #[inline(always)]
    fn and_either(self, b: Self, c: Self) -> Self {
        self & (b | c)
    }
}

/// One truth value for each of many searches. Lane `n` is bit `n % 64` of word `n / 64`.
pub trait Lanes: Bits {
    const COUNT: usize = size_of::<Self>() * 8;
    const NONE: Self;
    const ALL: Self;

    fn words(&self) -> &[u64];
    fn words_mut(&mut self) -> &mut [u64];
    fn repeat(word: u64) -> Self;
    /// Shifts each word towards its high end.
    fn shift_up(self, bits: u32) -> Self;
    /// Shifts each word towards its low end.
    fn shift_down(self, bits: u32) -> Self;

    /// `yes` in the lanes that are set, and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        (self & yes) | (!self & no)
    }

    /// Where one or all of three are set.
    #[inline(always)]
    fn odd([a, b, c]: [Self; 3]) -> Self {
        a ^ b ^ c
    }

    #[inline(always)]
    fn has(&self, lane: usize) -> bool {
        self.words()[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, lane: usize) {
        self.words_mut()[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The lanes that are set, in order.
    #[inline(always)]
    fn iter(&self) -> SetLanes<'_> {
        SetLanes { words: self.words(), index: 0, rest: self.words()[0] }
    }
}

pub struct SetLanes<'a> {
    words: &'a [u64],
    index: usize,
    rest: u64,
}

impl Iterator for SetLanes<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.index += 1;
            self.rest = *self.words.get(self.index)?;
        }
        let lane = self.index * 64 + self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(lane)
    }
}

/// Sixteen 16-bit elements, of which nine stand for the boxes:
///
/// ```text
///  0  1  2  .      band 0
///  4  5  6  .      band 1
///  8  9 10  .      band 2
///  .  .  .  .
/// ```
pub trait Boxes: Bits + std::ops::Add<Output = Self> {
    fn from_array(elements: [u16; 16]) -> Self;
    fn to_array(self) -> [u16; 16];

    /// All ones in the elements that are zero, and zero in the others.
    fn is_zero(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The least element.
    fn least(self) -> u16;

    /// For each box, the elements of the two others in its band.
    fn others_in_band(self) -> [Self; 2];
    /// For each box, the elements of the two others in its stack.
    fn others_in_stack(self) -> [Self; 2];

    #[inline(always)]
    fn splat(element: u16) -> Self {
        Self::from_array([element; 16])
    }
}

/// `[f(0), f(1), f(2)]`. Unlike `array::from_fn` it leaves no closure that might not be inlined.
macro_rules! three {
    (|$i:ident| $body:expr) => {
        $crate::vector::each!($i in [0, 1, 2] $body)
    };
}

/// `[f(0), …, f(8)]`, as [`three`].
macro_rules! nine {
    (|$i:ident| $body:expr) => {
        $crate::vector::each!($i in [0, 1, 2, 3, 4, 5, 6, 7, 8] $body)
    };
}

/// `[f(0), …, f(3)]`, as [`three`].
macro_rules! four {
    (|$i:ident| $body:expr) => {
        $crate::vector::each!($i in [0, 1, 2, 3] $body)
    };
}

macro_rules! each {
    ($i:ident in [$($value:literal),+] $body:expr) => {
        [$({
            let $i: usize = $value;
            $body
        }),+]
    };
}

pub(crate) use {each, four, nine, three};

/// Of the nine cells of a box, whether each row holds one that is set.
#[inline(always)]
pub fn by_row<V: Bits>(cells: &[V; 9]) -> [V; 3] {
    three!(|row| V::some(three!(|col| cells[row * 3 + col])))
}

/// Of the nine cells of a box, whether each column holds one that is set.
#[inline(always)]
pub fn by_col<V: Bits>(cells: &[V; 9]) -> [V; 3] {
    three!(|col| V::some(three!(|row| cells[row * 3 + col])))
}

/// The lines of a band (or stack) that a digit may take in one box, given those it can take in the
/// other two: a line is left to it only if they can take the other two lines between them.
#[inline(always)]
pub fn left_by<V: Bits>(a: &[V; 3], b: &[V; 3]) -> [V; 3] {
    three!(|line| {
        let (p, q) = ((line + 1) % 3, (line + 2) % 3);
        (a[p] & b[q]).or_both(a[q], b[p])
    })
}

/// Where `a[i]` and `b[i]` are both set, for some `i`.
#[inline(always)]
pub fn meet<V: Bits, const N: usize>(a: &[V; N], b: &[V; N]) -> V {
    let mut met = a[0] & b[0];
    for i in 1..N {
        met = met.or_both(a[i], b[i]);
    }
    met
}
