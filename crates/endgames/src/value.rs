use std::ops::Neg;

/// The result for the side to move when both play perfectly, the 40-move rule aside.
///
/// Better values are greater, and `-value` is the same result as the opponent sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The inverse of `value as u8`.
    #[inline]
    pub(crate) fn from_symbol(symbol: u8) -> Value {
        match symbol {
            0 => Value::Loss,
            1 => Value::Draw,
            _ => Value::Win,
        }
    }
}

impl Neg for Value {
    type Output = Value;

    #[inline]
    fn neg(self) -> Value {
        Value::from_symbol(Value::Win as u8 - self as u8)
    }
}
