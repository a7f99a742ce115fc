//! A sequential probability ratio test, which stops a match as soon as it is clear.

/// The log likelihood ratio at which either error has a chance of 5%.
const SURE: f64 = 2.944;
/// The variance counts each result once more. Or else a run of like results would seem to have no luck in it.
const PRIOR: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// Whether the other engine is stronger by some Elo, or not at all.
pub struct Test {
    /// Its share of the points if it is.
    hoped: f64,
    /// Its share of each opening's two games.
    pairs: Vec<f64>,
}

impl Test {
    pub fn new(elo: f64) -> Self {
        Self { hoped: 1.0 / (1.0 + 10f64.powf(-elo / 400.0)), pairs: Vec::new() }
    }

    pub fn add(&mut self, share: f64) {
        self.pairs.push(share);
    }

    /// Whether it is stronger, once that is clear.
    pub fn verdict(&self) -> Option<bool> {
        let count = self.pairs.len() as f64;
        let mean = self.pairs.iter().sum::<f64>() / count;
        let squares = self.pairs.iter().chain(&PRIOR).map(|share| (share - mean).powi(2));
        let variance = squares.sum::<f64>() / (count + PRIOR.len() as f64);
        let evidence = count * (self.hoped - 0.5) * (2.0 * mean - 0.5 - self.hoped) / (2.0 * variance);
        (evidence.abs() >= SURE).then_some(evidence > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verdict on these shares, repeated, and after how many pairs.
    fn run(shares: &[f64]) -> Option<(bool, usize)> {
        let mut test = Test::new(30.0);
        shares.iter().cycle().zip(1..2000).find_map(|(&share, pairs)| {
            test.add(share);
            Some((test.verdict()?, pairs))
        })
    }

    #[test]
    fn it_stops_sooner_the_clearer_the_match() {
        let (slight, wide) = (run(&[0.5, 0.0, 1.0, 0.75]).unwrap(), run(&[0.5, 1.0, 1.0, 0.5]).unwrap());
        assert!(slight.0 && wide.0 && wide.1 < slight.1, "{slight:?} {wide:?}");
        assert_eq!(run(&[0.5, 0.0, 1.0, 0.5]).map(|(is_stronger, _)| is_stronger), Some(false));
        assert!(matches!(run(&[0.5]), Some((false, 30..))));
    }
}
