//! Exact distributions: element `k` is the chance of exactly `k`.

/// How many of some independent dice succeed, given each die's own chance.
pub fn successes(chances: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut exactly = vec![1.0];
    for chance in chances {
        add_die(&mut exactly, chance);
    }
    exactly
}

pub fn add_die(exactly: &mut Vec<f64>, chance: f64) {
    exactly.push(0.0);
    for k in (1..exactly.len()).rev() {
        exactly[k] = exactly[k] * (1.0 - chance) + exactly[k - 1] * chance;
    }
    exactly[0] *= 1.0 - chance;
}

pub fn mean(exactly: &[f64]) -> f64 {
    exactly.iter().enumerate().map(|(k, chance)| k as f64 * chance).sum()
}
