//! Vector instructions behind two traits, so that each algorithm is written once for all of them.

/// Methods that each call intrinsics on registers alone.
#[cfg(target_arch = "x86_64")]
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the processor has the instructions.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(super) mod avx512;
pub(super) mod portable;

/// The games in a group, and the bits in a mask of them.
pub(super) const WIDTH: usize = 64;

/// A value for each game of a group. A vector that straddled two cache lines would cost double.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Row<T = u8>(pub [T; WIDTH]);

/// A table of bytes that is small enough to be looked up by shuffling registers.
#[derive(Clone, Copy)]
pub(super) struct Shuffle {
    entries: [Row; 2],
    /// For AVX2, which looks up 16 entries at a time: each 16 XORed with the 16 before.
    differences: [[u8; 16]; 8],
    len: usize,
}

impl Shuffle {
    pub const CAPACITY: usize = 128;

    /// `None` if the entries are too many.
    pub fn new(entries: &[u8]) -> Option<Self> {
        let mut table = Self {
            entries: [Row([0; WIDTH]); 2],
            differences: Default::default(),
            len: entries.len(),
        };
        for (index, &entry) in entries.iter().enumerate() {
            table.entries.get_mut(index / WIDTH)?.0[index % WIDTH] = entry;
            let before = index.checked_sub(16).map_or(0, |before| entries[before]);
            table.differences[index / 16][index % 16] = entry ^ before;
        }
        Some(table)
    }
}

/// What dice are made with. Holding a value proves that the processor has the instructions.
pub(super) trait Lanes: Copy {
    /// [`Self::BYTES`] bytes, or an eighth as many numbers of 64 bits.
    type Vector: Copy;
    /// The 64 numbers of 16 bits in two rows.
    type Pair: Copy;
    const BYTES: usize;

    /// Calls `work`, and compiles all that is inlined into it with these instructions.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;

    /// The vector that begins at the place `first` of `row`.
    fn load(self, row: &Row, first: usize) -> Self::Vector;
    fn store(self, vector: Self::Vector, row: &mut Row, first: usize);
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn rotate_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    /// The entry for each byte of `row`, which must be in the table unless
    /// [`ByteLanes::look_up`] would take it.
    fn look_up_row(self, table: &Shuffle, row: &Row) -> Row;

    /// Eight numbers of the first row, eight of the second, and so on.
    fn load_pair(self, rows: &[Row; 2]) -> Self::Pair;
    /// Multiplies each number by `base`. It keeps the low half, and the row gets the high half.
    fn take_digits(self, pair: &mut Self::Pair, base: u16) -> Row;
    fn any_below(self, pair: Self::Pair, threshold: u16) -> bool;
}

/// What pieces of one byte are moved with. A byte is true if its top bit is set.
pub(super) trait ByteLanes: Lanes {
    fn splat(self, byte: u8) -> Self::Vector;
    fn add_bytes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The entry for each byte of `indices`, or 0 where it is true.
    fn look_up(self, table: &Shuffle, indices: Self::Vector) -> Self::Vector;
    /// 255 where the bytes are equal, and 0 elsewhere.
    fn equal(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn select(self, test: Self::Vector, yes: Self::Vector, no: Self::Vector) -> Self::Vector;
    /// A bit for each byte that is true.
    fn mask(self, test: Self::Vector) -> u64;
    /// Writes the bytes whose bit is set in `keep` to the front of `out`, and any behind them.
    fn pack(self, row: Row, keep: u64, out: &mut [u8; WIDTH]);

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
