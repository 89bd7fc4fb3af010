//! Puzzles laid out for printing, with their answers at the back.

mod page;
mod paper;

use itertools::Itertools;

use super::figure::{Point, point};
use super::scene::Scene;
use super::svg::{self, Ground};
use super::{Picture, pdf, words};
use crate::prose::harmless;
pub use paper::{Paper, PerPage};

/// Numbered puzzles, to print as a PDF or to see together as one SVG.
///
/// ```
/// use ninefold::draw::{Book, Paper, PerPage, Picture};
/// use ninefold::{Builder, Position};
///
/// let puzzle = Builder::sudoku(4).givens(&[1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4]).build()?;
/// let answer = Position::with_entries(puzzle.clone(), &puzzle.solve().unwrap())?;
///
/// let mut book = Book::default().with_paper(Paper::Letter).with_per_page(PerPage::Two);
/// book.add(Picture::new(puzzle), Some("easy"), Some(Picture::new(answer)));
/// assert!(book.to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Book {
    title: Option<String>,
    paper: Paper,
    per_page: Option<PerPage>,
    puzzles: Vec<Item>,
    answers: Vec<Item>,
}

/// Why a book could not be printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// A PDF needs a page.
    #[error("there is no puzzle to print")]
    Empty,
    /// A title, a name or a label has a letter that the PDF's font lacks.
    #[error(
        "a PDF cannot show the {letter:?} in {text:?}: it has Western European letters only, where SVG has all"
    )]
    #[non_exhaustive]
    Letter {
        /// The first such letter.
        letter: char,
        /// The text that it is in.
        text: String,
    },
}

#[derive(Clone, Debug)]
struct Item {
    number: usize,
    label: String,
    picture: Picture,
}

/// The two halves of a book.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Puzzles,
    Answers,
}

impl Book {
    /// Puts a title at the head of each page.
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(harmless(title)), ..self }
    }

    /// Chooses the paper.
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Fixes how many puzzles share a page. Otherwise it is as many as leave room to write.
    pub fn with_per_page(self, per_page: PerPage) -> Self {
        Self { per_page: Some(per_page), ..self }
    }

    /// Adds a puzzle, with a label such as its level, and an answer for the back of the book.
    pub fn add(&mut self, picture: Picture, label: Option<&str>, answer: Option<Picture>) {
        let (number, label) = (self.puzzles.len() + 1, harmless(label.unwrap_or_default()));
        self.answers.extend(answer.map(|picture| Item { number, label: label.clone(), picture }));
        self.puzzles.push(Item { number, label, picture });
    }

    /// The bytes of a PDF file.
    pub fn to_pdf(&self) -> Result<Vec<u8>, PrintError> {
        self.check_printable()?;
        let pages = [Part::Puzzles, Part::Answers].into_iter().flat_map(|part| {
            let per_page = self.per_page(part);
            self.items(part).chunks(per_page as usize).map(move |items| (part, per_page, items))
        });
        let scenes = pages
            .zip(1..)
            .map(|((part, per_page, items), number)| self.page(part, number, per_page, items));
        Ok(pdf::write(self.title.as_deref(), scenes))
    }

    /// One SVG of all the puzzles, two abreast. It has no pages, and leaves out the answers.
    pub fn to_svg(&self) -> String {
        let scenes = self.puzzles.iter().map(|item| {
            let label = (!item.label.is_empty()).then(|| item.label.clone());
            let heading = self.heading(item, Part::Puzzles).into_iter().chain(label).join(" · ");
            item.picture.scene_under(&heading)
        });
        let mut sheet = Scene::new(Point::default());
        for row in &scenes.chunks(2) {
            let mut at = point(0.0, sheet.bottom_right.y);
            for scene in row {
                let size = scene.size();
                sheet.paste(scene, 1.0, at);
                sheet.include(at + size, 0.0);
                at.x += size.x;
            }
        }
        if let Some(title) = &self.title {
            sheet.add_heading(title, 0.3);
        }
        svg::write(&sheet, Ground::Paper)
    }

    fn check_printable(&self) -> Result<(), PrintError> {
        let items = self.puzzles.iter().chain(&self.answers);
        let texts = items
            .flat_map(|item| [words::heading(item.picture.puzzle()), Some(item.label.clone())]);
        for text in texts.chain([self.title.clone()]).flatten() {
            if let Some(letter) = text.chars().find(|&letter| !pdf::can_print(letter)) {
                return Err(PrintError::Letter { letter, text });
            }
        }
        if self.puzzles.is_empty() { Err(PrintError::Empty) } else { Ok(()) }
    }

    fn items(&self, part: Part) -> &[Item] {
        if part == Part::Puzzles { &self.puzzles } else { &self.answers }
    }

    fn per_page(&self, part: Part) -> PerPage {
        let fitting = |item: &Item| {
            let shape = item.picture.puzzle().shape();
            let is_bare = item.picture.puzzle().rules().iter().all(|rule| rule.sum().is_none());
            match (part, shape.rows().max(shape.cols())) {
                (Part::Puzzles, ..=6) | (Part::Answers, ..=12) => PerPage::Six,
                (Part::Puzzles, ..=9) if is_bare => PerPage::Four,
                (Part::Answers, ..=16) => PerPage::Four,
                (Part::Puzzles, ..=12) | (Part::Answers, ..=21) => PerPage::Two,
                _ => PerPage::One,
            }
        };
        let most = self.items(part).iter().map(fitting).min().unwrap_or(PerPage::One);
        match (part, self.per_page) {
            (Part::Puzzles, Some(asked)) => asked,
            (Part::Puzzles, None) if self.puzzles.len() == 1 => PerPage::One,
            (Part::Puzzles, None) => most,
            (Part::Answers, asked) => most.max(asked.unwrap_or(most)),
        }
    }

    fn heading(&self, item: &Item, part: Part) -> Option<String> {
        let is_numbered = self.puzzles.len() > 1;
        match words::heading(item.picture.puzzle()) {
            Some(title) if is_numbered => Some(format!("{}. {title}", item.number)),
            None if is_numbered && part == Part::Answers => Some(format!("Answer {}", item.number)),
            None if is_numbered => Some(format!("Puzzle {}", item.number)),
            title => title,
        }
    }
}
