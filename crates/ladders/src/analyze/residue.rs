//! Arithmetic modulo a prime just below 2^62.

use std::ops::{Add, AddAssign, Mul};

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
    /// The number 1 modulo each prime, from the largest down. They all have 61 bits and more.
    pub fn ones() -> impl Iterator<Item = Self> {
        let odd = (1..1 << 24).step_by(2);
        odd.map(|offset| Self { value: 1, offset })
            .filter(|one| one.has_prime_modulus())
    }

    /// The test of Miller and Rabin. These bases leave no doubt below 2^64.
    fn has_prime_modulus(self) -> bool {
        const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
        let minus_one = self.modulus() - 1;
        let twos = minus_one.trailing_zeros();
        let passes = |&base: &u64| {
            let first = self.with(base.into()).pow(minus_one >> twos);
            let mut squares =
                std::iter::successors(Some(first), |&x| Some(x * x)).take(twos as usize);
            first.value == 1 || squares.any(|square| square.value == minus_one)
        };
        BASES
            .iter()
            .all(|&base| !self.modulus().is_multiple_of(base))
            && BASES.iter().all(passes)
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
        self.below_twice(fold(fold(number)) as u64)
    }

    #[inline]
    fn below_twice(self, number: u64) -> Self {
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
    fn meeting(self, other: Self) -> Self {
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

    /// By Euclid's algorithm. Zero, which has no inverse, gives zero.
    fn recip(self) -> Self {
        let (mut a, mut b) = ((self.modulus() as i64, 0), (self.value as i64, 1));
        while b.0 != 0 {
            let quotient = a.0 / b.0;
            (a, b) = (b, (a.0 - quotient * b.0, a.1 - quotient * b.1));
        }
        self.below_twice((a.1 + self.modulus() as i64) as u64)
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
        self.meeting(other).below_twice(self.value + other.value)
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
        self.meeting(other)
            .with(u128::from(self.value) * u128::from(other.value))
    }
}

impl Mul for &Residue {
    type Output = Residue;

    fn mul(self, other: Self) -> Residue {
        *self * *other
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
                assert_eq!((x * x.recip()).value, 1);
            }
        }
    }
}
