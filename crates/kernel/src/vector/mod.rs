//! The vector types that the engines are written over, and the logic they share.
//!
//! All `unsafe` code of the project is in this folder. Its one obligation is that the vectors of a
//! [`Cpu`] are used only on a processor that has its instructions. `Solver::with_width` meets it:
//! nothing else names a `Cpu`, and the engines reach vector types only through theirs.
//!
//! Whatever touches a vector is `#[inline(always)]`, so that it is compiled as a part of
//! [`Cpu::run`], with that processor's instructions.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Implements operators from one expression each.
macro_rules! operators {
    ($vector:ty: $($name:ident::$method:ident = |$a:ident, $b:ident| $body:expr;)+) => {$(
        impl std::ops::$name for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    )+};
}

pub mod portable;
#[cfg(target_arch = "x86_64")]
pub mod x86;

/// A kind of processor: its vectors, and a way to run code compiled for it.
pub trait Cpu: Send + Sync + 'static {
    type Boxes: Boxes;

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
    /// One bit for each element of a vector whose elements are all ones or zero.
    fn to_bits(self) -> u16;
    /// The sum of elements that are each under 256.
    fn sum(self) -> u32;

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

macro_rules! each {
    ($i:ident in [$($value:literal),+] $body:expr) => {
        [$({
            let $i: usize = $value;
            $body
        }),+]
    };
}

pub(crate) use {each, nine, three};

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
        (a[p] & b[q]) | (a[q] & b[p])
    })
}
