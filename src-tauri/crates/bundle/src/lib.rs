//! The built UI, embedded for the window and the server.

use include_dir::{Dir, File, include_dir};

static UI: Dir = include_dir!("$OUT_DIR/ui");

/// `path` is as in a URL: "/index.html".
pub fn file(path: &str) -> Option<&'static [u8]> {
    UI.get_file(path.trim_start_matches('/')).map(File::contents)
}

/// Each file's path and contents.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let files = UI.files().chain(UI.dirs().flat_map(Dir::files));
    files.filter_map(|file| Some((file.path().to_str()?, file.contents())))
}
