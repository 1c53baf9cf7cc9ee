//! Arithmetic modulo a prime just below 2^62.

use std::ops::{Add, AddAssign, Mul};

use num_modular::ModularUnaryOps;

use super::number::Number;

const BITS: u32 = 62;

/// A number modulo `2^62 - offset`. A small offset makes reduction two multiplications.
#[derive(Clone, Copy, Debug)]
pub(super) struct Residue {
    pub value: u64,
    /// It is 0 in [`Number::ZERO`], which takes the modulus of whatever it meets.
    offset: u32,
}

impl Residue {
    /// Every modulus has at least this many bits.
    pub const BITS_PER_PRIME: f64 = 61.99;

    /// The number 1 modulo each prime, from the largest down.
    ///
    /// Fermat's test is enough. A composite that passes it either serves as well, or leaves a
    /// number without an inverse and is passed over.
    pub fn ones() -> impl Iterator<Item = Self> {
        let odd = (1..1 << 24).step_by(2);
        odd.map(|offset| Self { value: 1, offset })
            .filter(|one| one.with(3).pow(one.modulus() - 1) == *one)
    }

    pub fn modulus(self) -> u64 {
        (1 << BITS) - u64::from(self.offset)
    }

    /// `number`, which is below 2^124, with the modulus of `self`.
    #[inline]
    pub fn with(self, number: u128) -> Self {
        let fold = |x: u128| {
            (x & ((1 << BITS) - 1)) + u128::from((x >> BITS) as u64) * u128::from(self.offset)
        };
        self.reduced_once(fold(fold(number)) as u64)
    }

    #[inline]
    fn reduced_once(self, number: u64) -> Self {
        let value = number.min(number.wrapping_sub(self.modulus()));
        Self { value, ..self }
    }

    pub fn pow(self, exponent: u64) -> Self {
        (0..u64::BITS - exponent.leading_zeros())
            .rev()
            .fold(self.with(1), |power, bit| match exponent >> bit & 1 {
                1 => power * power * self,
                _ => power * power,
            })
    }

    #[inline]
    fn with_modulus_of_either(self, other: Self) -> Self {
        let offset = self.offset | other.offset;
        Self { offset, ..self }
    }
}

impl Number for Residue {
    const ZERO: Self = Self {
        value: 0,
        offset: 0,
    };
    const COST: u64 = 8;

    /// A number that has no inverse gives zero.
    fn reciprocal(self) -> Self {
        let value = self.value.invm(&self.modulus()).unwrap_or(0);
        Self { value, ..self }
    }
}

impl PartialEq for Residue {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Add for Residue {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.with_modulus_of_either(other)
            .reduced_once(self.value + other.value)
    }
}

impl AddAssign for Residue {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Residue {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.with_modulus_of_either(other)
            .with(u128::from(self.value) * u128::from(other.value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_matches_plain_remainders() {
        let offsets: Vec<_> = Residue::ones().take(4).map(|one| one.offset).collect();
        assert_eq!(offsets, [57, 87, 117, 143]);
        for one in Residue::ones().step_by(20).take(4) {
            let prime = u128::from(one.modulus());
            for a in [1, 2, 6, prime / 3, prime - 2, prime - 1] {
                let (x, y) = (one.with(a), one.with(prime - 5));
                assert_eq!(u128::from((x * y).value), a * (prime - 5) % prime);
                assert_eq!(u128::from((x + y).value), (a + prime - 5) % prime);
                assert_eq!((x * x.reciprocal()).value, 1);
            }
        }
    }
}
