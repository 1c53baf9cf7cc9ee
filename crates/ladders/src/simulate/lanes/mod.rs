//! Vector instructions behind two traits, so that each algorithm is written once for all of them.

/// Methods that each call intrinsics on registers alone.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the processor has the instructions.
            unsafe { $body }
        }
    )*};
}

/// `load` and `store`, a register at a time. A copy of all the bytes could become a call.
macro_rules! load_and_store {
    ($register:ty; $count:tt) => {
        #[inline(always)]
        fn load(self, bytes: &[u8; WIDTH]) -> [$register; $count] {
            const { assert!(size_of::<[$register; $count]>() == WIDTH) };
            let registers = bytes.as_ptr().cast::<$register>();
            // SAFETY: the registers are just the size of `bytes`, and hold any bytes.
            unsafe { unroll!(i in 0..$count => registers.add(i).read_unaligned()) }
        }

        #[inline(always)]
        fn store(self, vector: [$register; $count], bytes: &mut [u8; WIDTH]) {
            const { assert!(size_of::<[$register; $count]>() == WIDTH) };
            let registers = bytes.as_mut_ptr().cast::<$register>();
            // SAFETY: the registers are just the size of `bytes`, and have no padding.
            unsafe { unroll!(i in 0..$count => registers.add(i).write_unaligned(vector[i])) };
        }
    };
}

/// An array of `$body` for each `$index`. A build for size, as the page's is, unrolls no loop.
macro_rules! unroll {
    ($index:ident in 0..2 => $body:expr) => { unroll!($index in [0 1] => $body) };
    ($index:ident in 0..4 => $body:expr) => { unroll!($index in [0 1 2 3] => $body) };
    ($index:ident in [$($value:literal)*] => $body:expr) => {
        [$({
            let $index: usize = $value;
            $body
        }),*]
    };
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
#[cfg(target_arch = "aarch64")]
pub(super) mod neon;
pub(super) mod portable;
#[cfg(target_feature = "simd128")]
pub(super) mod simd128;

/// The games in a group, the bytes in a vector, and the bits in a mask of them.
pub(super) const WIDTH: usize = 64;

/// A value for each game of a group. A register that straddled two cache lines would cost double.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row<T = u8>(pub [T; WIDTH]);

/// A table of bytes that is small enough to be looked up by shuffling registers.
#[repr(C, align(64))]
pub(super) struct Shuffle {
    /// Padded with zeros.
    entries: [u8; 256],
    /// For AVX2: in each half of the table, each 16 entries XORed with the 16 before.
    #[cfg(target_arch = "x86_64")]
    differences: [[[u8; 16]; 8]; 2],
    len: usize,
}

impl Shuffle {
    /// There must be 1 to 256 entries.
    pub fn new(entries: &[u8]) -> Self {
        let mut padded = [0; 256];
        padded[..entries.len()].copy_from_slice(entries);
        Self {
            entries: padded,
            #[cfg(target_arch = "x86_64")]
            differences: avx2::differences(&padded),
            len: entries.len(),
        }
    }
}

/// For each half of 16 bytes and each mask of its places, the shuffle that packs those places.
static PACKINGS: [[u64; 256]; 2] = {
    let mut packings = [[0; 256]; 2];
    let mut mask = 1_usize;
    while mask < 256 {
        packings[0][mask] = packings[0][mask & (mask - 1)] << 8 | mask.trailing_zeros() as u64;
        packings[1][mask] = packings[0][mask] | 0x0808_0808_0808_0808;
        mask += 1;
    }
    packings
};

/// The shuffle that packs each eight of the sixteen places from `16 * index`.
#[inline(always)]
fn packing(keep: u64, index: usize) -> [u64; 2] {
    unroll!(half in 0..2 => PACKINGS[half][usize::from(keep.to_le_bytes()[2 * index + half])])
}

/// Ends [`ByteLanes::pack`] once each eight places are packed, by closing the gaps between them.
#[inline(always)]
fn join_eights<L: Lanes>(lanes: L, eights: L::Vector, keep: u64, out: &mut [u8; WIDTH]) {
    let mut packed = [0; WIDTH];
    lanes.store(eights, &mut packed);
    let mut kept = 0;
    for (eight, mask) in packed.as_chunks::<8>().0.iter().zip(keep.to_le_bytes()) {
        out[kept..kept + 8].copy_from_slice(eight);
        kept += mask.count_ones() as usize;
    }
}

/// What dice are made with. Holding a value proves that the processor has the instructions.
pub(super) trait Lanes: Copy {
    /// [`WIDTH`] bytes, or an eighth as many numbers of 64 bits, in as many registers as it takes.
    type Vector: Copy;
    /// The 64 numbers of 16 bits in two vectors.
    type Pair: Copy;
    /// With more outcomes, comparing a pair with each one's threshold is slower than a table.
    const MAX_COMPARED: usize = 12;

    /// Calls `work`, and compiles all that is inlined into it with these instructions.
    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn load(self, bytes: &[u8; WIDTH]) -> Self::Vector;
    fn store(self, vector: Self::Vector, bytes: &mut [u8; WIDTH]);
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn rotate_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    /// The entry for each byte of `indices`. Only 255 may lie outside the table, and then gives 0.
    fn look_up(self, table: &Shuffle, indices: Self::Vector) -> Self::Vector;

    /// Eight numbers of the first vector, eight of the second, and so on.
    fn pair(self, first: Self::Vector, second: Self::Vector) -> Self::Pair;
    /// Multiplies each number by `base`, at most 256. It keeps the low half, and returns the high.
    fn take_digits(self, pair: &mut Self::Pair, base: u16) -> Self::Vector;
    /// A byte of 1 for each number that is at least `threshold`, and of 0 for the others.
    fn at_least(self, pair: Self::Pair, threshold: u16) -> Self::Vector;
    fn any_below(self, pair: Self::Pair, threshold: u16) -> bool;
}

/// What pieces of one byte are moved with. A byte is true if its top bit is set.
pub(super) trait ByteLanes: Lanes {
    fn splat(self, byte: u8) -> Self::Vector;
    fn saturating_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// 255 where the bytes are equal, and 0 elsewhere.
    fn equal(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn select(self, test: Self::Vector, yes: Self::Vector, no: Self::Vector) -> Self::Vector;
    /// A bit for each byte that is true.
    fn mask(self, test: Self::Vector) -> u64;
    /// Writes the bytes whose bit is set in `keep` to the front of `out`, and any behind them.
    fn pack(self, bytes: Self::Vector, keep: u64, out: &mut [u8; WIDTH]);

    /// `yes` where `tested` is `byte`, and `no` elsewhere.
    #[inline(always)]
    fn replace(
        self,
        tested: Self::Vector,
        byte: u8,
        yes: Self::Vector,
        no: Self::Vector,
    ) -> Self::Vector {
        self.select(self.equal(tested, self.splat(byte)), yes, no)
    }
}
