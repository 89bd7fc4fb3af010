//! Classic 9x9 Sudoku in vector registers: arrays in, arrays out.
