//! One Sudoku and one Kakuro, and each as it looks in every format.

use itertools::Itertools;
use ninefold::format::Format;
use ninefold::{Position, Puzzle};

pub const SUDOKU: &str =
    "..1638..24.395.......47.319..9..75....4..5..8518..4..78...2..74..274...5.47.89.6.";
/// Its first and last rows are empty, which is where sheets and borders go wrong.
pub const HOLLOW: &str =
    ".........4.395.......47.319..9..75...........518..4..78...2..74..274...5.........";
pub const KAKURO: &str = "\
0\\0|4\\0|7\\0|0\\0
0\\3| 0 | 0 |3\\0
0\\8| 0 | 0 | 0
0\\0|0\\3| 0 | 0
";

pub fn solution() -> String {
    let puzzle: Puzzle = SUDOKU.parse().unwrap();
    puzzle.solve().unwrap().numbers().iter().join("")
}

/// The rows of a one-line puzzle, with another blank and with `between` among the cells.
pub fn rows(line: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |c: char| c.to_string().replace('.', blank);
    line.chars().chunks(9).into_iter().map(|row| row.map(cell).join(between)).collect()
}

pub fn grid(line: &str, blank: &str, between: &str) -> String {
    rows(line, blank, between).join("\n") + "\n"
}

/// A grid with `bar` round its boxes, and `border` round its bands.
pub fn framed(line: &str, blank: &str, between: &str, bar: &str, border: &str) -> String {
    let row = |row: &String| {
        let cells = row.chars().map(|c| c.to_string().replace('.', blank)).collect_vec();
        format!("{bar}{}{bar}\n", cells.chunks(3).map(|three| three.join(between)).join(bar))
    };
    let bands =
        rows(line, ".", "").chunks(3).map(|band| band.iter().map(row).join("")).collect_vec();
    format!("{border}\n{}{border}\n", bands.join(&format!("{border}\n")))
}

/// A one-line puzzle in each way that it can be written, ours and other people's.
pub fn spellings(line: &str) -> Vec<String> {
    let position: Position = line.parse().unwrap();
    let zeros = line.replace('.', "0");
    let nested = rows(line, "0", ", ").iter().map(|row| format!("[{row}]")).join(",\n  ");
    let by_column = (0..81).map(|i| zeros.as_bytes()[i % 9 * 9 + i / 9]);
    let letters: String =
        by_column.map(|b| if b == b'0' { '_' } else { (b - b'0' + b'a').into() }).collect();
    let cells = zeros.chars().enumerate().filter(|(_, c)| *c != '0');
    let cells = cells
        .map(|(i, c)| format!(r#"{{"position":[{},{}],"value":{c},"fixed":true}}"#, i / 9, i % 9));
    let exported = zeros.chars().map(|c| format!("{c}|-|{}|", u8::from(c == '0'))).join("");
    let theirs = [
        format!("17 {zeros} ED=7.1/1.2\n"),
        format!("{}\n", rows(line, "0", "").join(" ")),
        format!("{}\n", rows(line, "", ",").join(",")),
        format!("id,Quizzes,note\n7,\"{zeros}\",\"a, b\"\n"),
        format!(":0100:1:{line}:::\n"),
        format!("https://example.org/play?s={zeros}&level=2\n"),
        format!("https://example.org/?bd=S9B{}\n", zeros.chars().map(|c| format!("0{c}")).join("")),
        format!("[Puzzle]\n{0}[State]\n{0}[PencilMarks]\n12,3,,,45,,,,\n", grid(line, ".", "")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", grid(line, "x", " ")),
        format!("(solve '({}))\n", rows(line, "-", " ").join("\n")),
        format!("board = [\n  {nested}\n]\n"),
        format!("[{nested}]\n"),
        format!("int grid[9][9] = {{ {} }};\n", nested.replace('[', "{").replace(']', "}")),
        format!("|{}\n|{}\n", " |".repeat(9), "-|".repeat(9))
            + &rows(line, " ", " | ").iter().map(|row| format!("| {row} |\n")).join(""),
        format!("{{\"name\": \"One\", \"grid\": {:#?}}}\n", rows(line, ".", ""))
            .replace(",\n]", "]"),
        format!("{{\"status\":\"read\",\"puzzle\":\"{line}\"}}\n"),
        format!("{{\"cells\":[{}]}}\n", { cells }.join(",\n")),
        format!(
            "<opensudoku version=\"2\"><game data=\"version: 1&#10;{exported}\"/></opensudoku>\n"
        ),
        format!(
            "<ksudoku>\n<graph order=\"9\" type=\"sudoku\"/>\n<values>{letters}</values>\n</ksudoku>\n"
        ),
        grid(line, "0", " "),
        grid(line, "-", ""),
        grid(line, "*", " "),
        grid(line, "", ";"),
        grid(line, "", "\t"),
        grid(line, "0", ","),
        grid(line, "", ",").lines().map(|row| format!(",{row},,\n")).collect(),
        framed(line, ".", "", "|", "|---|---|---|"),
        framed(line, "-", "", "|", "|---|---|---|"),
        framed(line, " ", " ", " | ", " +-------+-------+-------+"),
        framed(line, "_", " ", " * ", " * * * * * * * * * * * * *"),
        framed(line, "0", " : ", " ! ", " .............................."),
        framed(line, " ", " │ ", " ║ ", " ╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"),
        framed(line, ".", " ", "┃", "┏━━━━━┳━━━━━┳━━━━━┓"),
    ];
    let ours = Format::writable().filter_map(|format| format.write(&position).ok());
    ours.chain(theirs).collect()
}

pub fn kakuro_spellings() -> Vec<String> {
    let position: Position = KAKURO.parse().unwrap();
    let theirs = [
        KAKURO,
        "\\ 4\\ 7\\ \\\n\\3 _ _ 3\\\n\\8 ___ ___ ___\n\\ \\3 _ _\n",
        "X 4\\ 7\\ X\n\\3 . . 3\\\n\\8 . . .\nx \\3 . .\n",
        "# 4\\ 7\\ #\n\\3 . . 3\\\n\\8 . . .\n# \\3 . .\n",
        "ninefold 1\nkakuro 4x4\nX 4\\ 7\\ *\n\\3 . . 3\\\n\\8 . . .\nx \\3 . .\nend\n",
        "4 4 SPACE\n\\ 4\\ 7\\ \\\n\\3 x x 3\\\n\\8 x x x\n\\ \\3 x x\n",
        "4 4\n- 4, 7, -\n,3 0 0 3,\n,8 0 0 0\n- ,3 0 0\n",
        "{\"data\":{\"1\":{\"problem\":\"4 4\\n- 4, 7, -\\n,3 0 0 3,\\n,8 0 0 0\\n- ,3 0 0\"}}}\n",
        "4,4\n*,C4,C7,*\nF3,?,?,C3\nF8,?,?,?\n*,F3,?,?\n",
        "pzprv3.1\nkakuro\n3\n3\n0 4 7 0\n3 . . -1,3\n8 . . .\n0 3,0 . .\n. . .\n. . .\n. . .\n",
        "pzprv3/kakuro/3/3/0 4 7 0/3 . . 0,3/8 . . ./0 3,0 . ./\n",
        "http://pzv.jp/p.html?type=editor&kakuro_edit/3/3/l30m03l4738/\n",
    ];
    let pipe = Format::Pipe.write(&position).unwrap();
    let spaced = [";", "\t", ","].map(|delimiter| pipe.replace('|', delimiter));
    let ours = Format::writable().filter_map(|format| format.write(&position).ok());
    ours.chain(theirs.map(str::to_owned)).chain(spaced).collect()
}
