//! Newton's method, for the small convex fits of this module.

const MOST_STEPS: usize = 40;
const SETTLED: f64 = 1e-3;

/// A loss with its first and second derivatives.
pub(super) struct Slope {
    pub loss: f64,
    gradient: Vec<f64>,
    /// The lower triangle.
    curvature: Vec<Vec<f64>>,
}

impl Slope {
    /// Adds a term whose derivatives along `features` are `first` and `second`.
    pub fn add(&mut self, features: &[f32], first: f32, second: f32) {
        for ((gradient, row), &feature) in self.gradient.iter_mut().zip(&mut self.curvature).zip(features) {
            *gradient += f64::from(first * feature);
            for (cell, &other) in row.iter_mut().zip(features) {
                *cell += f64::from(second * feature * other);
            }
        }
    }

    /// Solves curvature × step = gradient, by Cholesky's factors.
    fn step(mut self) -> Vec<f64> {
        let (factor, step) = (&mut self.curvature, &mut self.gradient);
        for i in 0..step.len() {
            for j in 0..=i {
                let rest = factor[i][j] - (0..j).map(|k| factor[i][k] * factor[j][k]).sum::<f64>();
                factor[i][j] = if i == j { rest.max(f64::EPSILON).sqrt() } else { rest / factor[j][j] };
            }
            step[i] = (step[i] - (0..i).map(|k| factor[i][k] * step[k]).sum::<f64>()) / factor[i][i];
        }
        for i in (0..step.len()).rev() {
            let later: f64 = (i + 1..step.len()).map(|k| factor[k][i] * step[k]).sum();
            step[i] = (step[i] - later) / factor[i][i];
        }
        self.gradient
    }
}

/// The weights with the least loss, where straying from `prior` costs `stiffness` times half the square.
pub(super) fn minimise(prior: &[f64], stiffness: f64, add_loss: impl Fn(&[f64], &mut Slope)) -> Vec<f64> {
    let (mut best, mut least, mut tried) = (prior.to_vec(), f64::INFINITY, prior.to_vec());
    for _ in 0..MOST_STEPS {
        let strayed = || tried.iter().zip(prior).map(|(weight, prior)| weight - prior);
        let mut slope = Slope {
            loss: strayed().map(|by| stiffness * by * by / 2.0).sum(),
            gradient: strayed().map(|by| stiffness * by).collect(),
            curvature: (0..prior.len()).map(|i| [vec![0.0; i], vec![stiffness]].concat()).collect(),
        };
        add_loss(&tried, &mut slope);
        let step = if slope.loss < least {
            (best, least) = (tried.clone(), slope.loss);
            slope.step()
        } else {
            // The last step went too far.
            tried.iter().zip(&best).map(|(tried, best)| (tried - best) / 2.0).collect()
        };
        if step.iter().all(|step| step.abs() < SETTLED) {
            break;
        }
        tried.iter_mut().zip(step).for_each(|(weight, step)| *weight -= step);
    }
    best
}
