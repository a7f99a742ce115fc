use num_rational::Ratio;

/// An exact fraction. [`crate::Puzzle`] limits its cards so that no formula over them overflows.
pub type Number = Ratio<i128>;

/// Whether a child who knows neither fractions nor negative numbers can hold this value.
pub(crate) fn is_whole(value: Number) -> bool {
    value.is_integer() && *value.numer() >= 0
}
