//! The files of the page, compiled into the program.

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../web/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "logo.svg",
    "css/backdrop.css",
    "css/board.css",
    "css/controls.css",
    "css/dialogs.css",
    "css/layout.css",
    "css/panels.css",
    "css/print.css",
    "css/theme.css",
    "js/board-size.js",
    "js/board.js",
    "js/card.js",
    "js/diagnosis.js",
    "js/dom.js",
    "js/game.js",
    "js/hints.js",
    "js/icons.js",
    "js/keyboard.js",
    "js/keypad.js",
    "js/main.js",
    "js/new-puzzle.js",
    "js/notice.js",
    "js/open.js",
    "js/panel.js",
    "js/plot.js",
    "js/save.js",
    "js/scene.js",
    "js/selection.js",
    "js/server.js",
    "js/state.js",
    "js/status.js",
    "js/storage.js",
    "js/sums.js",
    "js/techniques.js",
    "js/theme.js",
    "js/tools.js",
    "js/watch.js",
];

/// The media type and text of the file at a URL's path.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}
