//! Errors and warnings as they appear on standard error.

use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstream::{AutoStream, ColorChoice};
use ninefold::format::ReadError;

pub fn error(text: &str) -> String {
    render(Group::with_title(Level::ERROR.primary_title(printable(text))))
}

pub fn warning(text: &str) -> String {
    render(Group::with_title(Level::WARNING.primary_title(printable(text))))
}

/// A reader's error, with a caret under the place in its line.
pub fn read_error(source: &str, error: &ReadError) -> String {
    let title = printable(&format!("{source}:{}: {}", error.line(), error.reason()));
    let snippet = error.text().zip(error.column()).map(|(text, column)| {
        let offset = |column| text.char_indices().nth(column).map_or(text.len(), |(at, _)| at);
        let place = AnnotationKind::Primary.span(offset(column - 1)..offset(column));
        Snippet::source(text).line_start(error.line()).annotation(place)
    });
    render(Group::with_title(Level::ERROR.primary_title(title)).elements(snippet))
}

/// Text from a user, with nothing left in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

fn render(group: Group) -> String {
    let has_colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() };
    renderer.render(&[group]) + "\n"
}
