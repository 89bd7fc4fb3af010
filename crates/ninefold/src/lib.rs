//! Solves, checks, explains and makes Sudoku, its variants and Kakuro.
