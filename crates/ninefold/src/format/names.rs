//! The list of formats: what each is called, and which can be written.

use std::path::Path;

use crate::named::by_name;

/// Declares [`Format`] from one row for each: its name, its file extensions, the nearest format
/// that can be written, and its description.
macro_rules! formats {
    ($($format:ident, $name:literal, $extensions:expr, $written:ident, $about:literal;)*) => {
        /// A way to write a puzzle down.
        ///
        /// ```
        /// use ninefold::format::Format;
        ///
        /// assert_eq!("ipuz".parse(), Ok(Format::Ipuz));
        /// assert_eq!(Format::of_path("Monday.SDK"), Some(Format::Sdk));
        /// assert_eq!(Format::Upc.nearest_writable(), Format::Pipe);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $(#[doc = $about] $format,)*
        }

        impl Format {
            /// Every format. All can be read.
            pub const ALL: &[Self] = &[$(Self::$format),*];
        }

        const FORMATS: &[Facts] = &[$(Facts {
            name: $name,
            extensions: &$extensions,
            written: Format::$written,
            about: $about,
        },)*];
    };
}

struct Facts {
    name: &'static str,
    extensions: &'static [&'static str],
    written: Format,
    about: &'static str,
}

formats! {
    Plain, "plain", ["txt"], Plain, "The shortest text that reads back";
    Line, "line", ["sdm"], Line, "One Sudoku a line, 81 characters each";
    Sdk, "sdk", ["sdk", "skp"], Sdk, "Nine rows of nine cells";
    Grid, "grid", [], Sdk, "A grid drawn with borders";
    Csv, "csv", ["csv"], Csv, "A spreadsheet of nine rows and nine columns";
    DataSet, "dataset", [], Line, "A table whose header names the column of puzzles";
    Comma, "comma", [], Comma, "81 values, each ended by a comma or a newline";
    List, "list", ["lisp"], List, "81 items in parentheses, with a dash for a blank";
    SimpleSudoku, "ss", ["ss"], SimpleSudoku, "Simple Sudoku's grid and moves";
    Sdx, "sdx", ["sdx"], Sdk, "SudoCue's game in progress";
    PencilMarks, "pencilmarks", [], PencilMarks, "A grid with the candidates of each cell";
    Sukaku, "sukaku", [], Sukaku, "Candidates on one line, 729 characters";
    Hodoku, "hodoku", [], Line, "A line of HoDoKu's library";
    Link, "link", [], Plain, "A link that carries a Sudoku, or SudokuWiki's packed string";
    Json, "json", ["json", "jsonl"], Plain, "JSON arrays, or objects that hold a puzzle";
    Ipuz, "ipuz", ["ipuz"], Ipuz, "The ipuz standard";
    Gnome, "gnome", [], Sdk, "GNOME Sudoku's saved game";
    OpenSudoku, "opensudoku", ["opensudoku"], OpenSudoku, "OpenSudoku's collection";
    KSudoku, "ksudoku", [], Plain, "KSudoku's saved game";

    Pipe, "pipe", [], Pipe, "Kakuro, with a bar between cells";
    PuzzLink, "puzzlink", [], PuzzLink, "Kakuro as a puzz.link address";
    Pzprv3, "pzprv3", [], Pipe, "Kakuro as puzz.link saves it";
    Kakuro, "kakuro", ["kakuro"], Pipe, "Kakuro, with spaces between cells";
    Puzzlekit, "puzzlekit", [], Pipe, "Kakuro as in the puzzlekit data set";
    Upc, "upc", ["kak"], Pipe, "Kakuro, with commas between cells";

    Ninefold, "ninefold", ["ninefold"], Ninefold, "Our own format, for any puzzle or saved game";
    FPuzzles, "fpuzzles", [], FPuzzles, "The JSON of f-puzzles";
    FPuzzlesLink, "fpuzzles-link", [], FPuzzlesLink, "A link to f-puzzles";
    SudokuPad, "sudokupad", [], SudokuPad, "A link to SudokuPad";
    Solo, "solo", [], Plain, "A game ID of Simon Tatham's Solo";
    Killer, "killer", [], Plain, "A Killer Sudoku on one line";
    Jigsaw, "jigsaw", [], Plain, "A Jigsaw Sudoku's givens and regions";
    Samurai, "samurai", ["samurai"], Plain, "The five grids of a Samurai";
    Sized, "sized", [], Plain, "A Sudoku of another size than 9x9";
}

impl Format {
    /// The formats that can be written.
    pub fn writable() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|format| format.is_writable())
    }

    /// The format that a file's extension stands for, in any letter case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        let has_it = |format: &Self| {
            format.facts().extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.iter().copied().find(has_it)
    }

    /// The name, as `--from` and `--to` take it.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// A few words for a list of formats.
    pub fn description(self) -> &'static str {
        self.facts().about
    }

    /// The usual extension of a file in this format, without its dot.
    pub fn extension(self) -> &'static str {
        self.facts().extensions.first().unwrap_or(&"txt")
    }

    /// Whether puzzles can be written in this format.
    pub fn is_writable(self) -> bool {
        self.nearest_writable() == self
    }

    /// This format if it can be written, and otherwise the one most like it.
    #[must_use]
    pub fn nearest_writable(self) -> Self {
        self.facts().written
    }

    fn facts(self) -> &'static Facts {
        &FORMATS[self as usize]
    }
}

by_name!(Format, "format");
