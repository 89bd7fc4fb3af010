//! The files of the page, compiled into the program.

use include_dir::{Dir, include_dir};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The media type and bytes of the file at a URL's path.
pub fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    Some((mime_guess::from_path(name).first_raw()?, WEB.get_file(name)?.contents()))
}
