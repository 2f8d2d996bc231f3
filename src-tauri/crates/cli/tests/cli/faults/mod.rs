//! Short seeded runs of what `scripts/soak` does at length.

mod disks;
mod fuzz;
mod games;
mod kills;
#[cfg(target_os = "linux")]
mod memory;
mod power;

/// Which of two amounts this run is to do.
fn short_or_long<T>(short: T, long: T) -> T {
    if std::env::var_os("SOAK").is_some() { long } else { short }
}

/// A soak can be given another, to try what no run has yet.
fn seed() -> u64 {
    std::env::var("SOAK").map_or(0, |seed| seed.parse().expect("SOAK is a seed"))
}

fn sample(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}
