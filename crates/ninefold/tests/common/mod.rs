//! What the integration tests share.

use std::io::Write;
use std::path::{Path, PathBuf};

/// A path in the folder of other people's puzzles, which lies beside the checkout. Without that
/// folder the test is skipped, and says so; in CI it fails.
pub fn shared_data(path: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    if folder.is_dir() {
        return Some(folder.join(path));
    }
    assert!(std::env::var_os("NINEFOLD_REQUIRE_DATA").is_none(), "../shared/data is missing");
    // `eprintln!` would be captured, and hidden because the test passes.
    let _ = writeln!(std::io::stderr(), "skipped: {path} needs the folder ../shared/data");
    None
}
