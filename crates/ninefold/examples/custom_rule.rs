//! A rule of your own: cages whose digits multiply to a product, as in KenKen.

use ninefold::{BuildError, Builder, Candidates, Cell, CustomRule, Digit, Grid, Rule};

struct Product {
    product: u32,
    cells: Vec<Cell>,
}

impl CustomRule for Product {
    fn name(&self) -> String {
        format!("{}x cage", self.product)
    }

    fn cells(&self) -> Vec<Cell> {
        self.cells.clone()
    }

    /// The check is all that a rule needs. Objecting before the cage is full saves search.
    fn holds(&self, grid: &Grid) -> bool {
        let digits: Vec<Digit> = self.cells.iter().filter_map(|&cell| grid.get(cell)).collect();
        let so_far: u32 = digits.iter().map(|digit| u32::from(digit.get())).product();
        if digits.len() == self.cells.len() {
            so_far == self.product
        } else {
            self.product.is_multiple_of(so_far)
        }
    }

    /// Pruning is optional: beside one digit, another must divide what is left of the product.
    fn narrow(&self, _: Cell, digit: Digit, _: Cell, candidates: Candidates) -> Candidates {
        candidates.filter(|other| self.product.is_multiple_of((digit.get() * other.get()).into()))
    }
}

fn main() -> Result<(), BuildError> {
    let cages: [(u32, &[usize]); 7] = [
        (6, &[0, 1, 4]),
        (12, &[2, 3]),
        (8, &[5, 6, 7]),
        (8, &[8, 12]),
        (12, &[9, 10]),
        (3, &[13, 14]),
        (2, &[11, 15]),
    ];
    let rules = cages.map(|(product, cells)| {
        Rule::custom(Product { product, cells: cells.iter().copied().map(Cell::new).collect() })
    });
    let puzzle = Builder::latin_square(4).rules(rules).build()?;
    for solution in puzzle.solutions() {
        println!("{solution}\n");
    }
    Ok(())
}
