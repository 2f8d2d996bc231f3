//! Stamps the build with a hash of the rules' source, so that it never trusts another build's checkpoints.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        fs::read(path)?.hash(hasher);
        return Ok(());
    }
    let mut children = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    children.sort();
    children.iter().try_for_each(|child| hash_tree(child, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    let games = fs::read_dir("../../games")?.map(|game| Ok(game?.path().join("src")));
    let mut sources = games.chain([Ok("../engine/src".into())]).collect::<io::Result<Vec<_>>>()?;
    sources.sort();
    for source in sources {
        hash_tree(&source, &mut hasher)?;
        println!("cargo::rerun-if-changed={}", source.display());
    }
    println!("cargo::rustc-env=RULES_BUILD={:016x}", hasher.finish());
    // `include_dir!` does not tell cargo what it read.
    println!("cargo::rerun-if-changed=../../../scenarios");
    println!("cargo::rerun-if-changed=../../../assets/firefight/rule-sets");
    Ok(())
}
