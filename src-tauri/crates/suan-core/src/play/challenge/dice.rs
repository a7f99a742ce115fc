use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Chance that rests on the ChaCha8 stream alone. The ways in which `rand` samples may change with its version.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(challenge: &str, draw: u32) -> Self {
        let mut key = [0; 32];
        key.iter_mut().zip(challenge.bytes()).for_each(|(place, byte)| *place = byte);
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(draw.into());
        Self(stream)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
