//! The kinds of arithmetic that the solver runs in. It never subtracts, so none of them needs to.

use std::ops::{Add, Div, Mul};

pub(crate) trait Number: Copy + PartialEq + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    /// What one multiply-add costs, beside one of doubles.
    const COST: u64;

    fn reciprocal(self) -> Self;

    fn reciprocal_or_zero(self) -> Self {
        if self == Self::ZERO {
            self
        } else {
            self.reciprocal()
        }
    }
}

/// A number that stands for a real one.
pub(crate) trait Real: Number + Div<Output = Self> {
    fn of(number: f64) -> Self;
    /// The nearest double, which may be infinite or zero.
    fn get(self) -> f64;
    fn extended(self) -> ExtendedFloat;
    fn sqrt(self) -> Self;
}

impl Number for f64 {
    const ZERO: Self = 0.0;
    const COST: u64 = 1;

    fn reciprocal(self) -> Self {
        self.recip()
    }
}

impl Real for f64 {
    fn of(number: f64) -> Self {
        number
    }

    fn get(self) -> f64 {
        self
    }

    fn extended(self) -> ExtendedFloat {
        ExtendedFloat::of(self)
    }

    fn sqrt(self) -> Self {
        self.sqrt()
    }
}

/// A non-negative double with a far wider exponent, for games that take 10^1000 turns.
///
/// Its value is `digits * STEP^scale`, where `digits` is 0 or within a `STEP` of 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ExtendedFloat {
    digits: f64,
    scale: i32,
}

/// 2^256.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl ExtendedFloat {
    #[inline]
    fn new(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits < 1.0 / STEP {
            (digits, scale) = (digits * STEP, scale - 1);
        }
        while digits >= STEP && digits.is_finite() {
            (digits, scale) = (digits / STEP, scale + 1);
        }
        Self { digits, scale }
    }

    pub fn log2(self) -> f64 {
        self.digits.log2() + 256.0 * f64::from(self.scale)
    }
}

impl Number for ExtendedFloat {
    // The lowest scale by far, so that zero is the smaller term of any sum.
    const ZERO: Self = Self {
        digits: 0.0,
        scale: i32::MIN / 4,
    };
    const COST: u64 = 10;

    fn reciprocal(self) -> Self {
        Self::of(1.0) / self
    }
}

impl Real for ExtendedFloat {
    fn of(number: f64) -> Self {
        Self::new(number, 0)
    }

    fn get(self) -> f64 {
        let step = if self.scale < 0 { 1.0 / STEP } else { STEP };
        (0..self.scale.abs().min(6)).fold(self.digits, |number, _| number * step)
    }

    fn extended(self) -> ExtendedFloat {
        self
    }

    fn sqrt(self) -> Self {
        let odd = if self.scale & 1 == 1 { STEP } else { 1.0 };
        Self::new((self.digits * odd).sqrt(), self.scale >> 1)
    }
}

impl Add for ExtendedFloat {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (high, low) = if self.scale >= other.scale {
            (self, other)
        } else {
            (other, self)
        };
        let shift = match high.scale - low.scale {
            0 => 1.0,
            1 => 1.0 / STEP,
            2 => 1.0 / (STEP * STEP),
            _ => return high,
        };
        Self::new(high.digits + low.digits * shift, high.scale)
    }
}

impl Mul for ExtendedFloat {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Div for ExtendedFloat {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::new(self.digits / other.digits, self.scale - other.scale)
    }
}

/// `sum += factor * term`, lane by lane.
#[inline(always)]
pub(crate) fn add_scaled<T: Number>(sum: &mut [T], factor: T, term: &[T]) {
    // Built for size, as the page is, a loop would keep a pair out of the registers.
    if let ([a, b], &[c, d]) = (&mut *sum, term) {
        (*a, *b) = (*a + factor * c, *b + factor * d);
        return;
    }
    for (sum, &term) in sum.iter_mut().zip(term) {
        *sum = *sum + factor * term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extended_floats_survive_far_beyond_a_double() {
        let power = |base: f64| {
            (0..1001).fold(ExtendedFloat::of(1.0), |power, _| {
                power * ExtendedFloat::of(base)
            })
        };
        let (huge, tiny) = (power(8.0), power(0.125));
        assert_eq!((huge.get(), tiny.get()), (f64::INFINITY, 0.0));
        assert_eq!((huge * tiny).get(), 1.0);
        assert_eq!(
            ((huge + huge + tiny + ExtendedFloat::ZERO) / huge).get(),
            2.0
        );
        assert_eq!((tiny * ExtendedFloat::of(2.0)).sqrt().log2(), -1501.0);
    }
}
