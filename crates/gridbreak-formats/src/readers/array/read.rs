//! Finds the array among the code around it, and makes a grid of its rows.

use std::borrow::Cow;

use gridbreak::Grid;

use super::tokens::{Token, Tokens};
use crate::error::Error;
use crate::input::symbols::symbols;
use crate::readers::legend::Legend;
use crate::readers::numbers::{is_number, number_or_no_data};
use crate::readers::tiler::{Tiler, wrong_row_length};

/// In `new int[] {`, the tokens between `new` and the brace.
const MOST_TOKENS_OF_A_TYPE: usize = 6;
/// What C and its kin put after a number to give its type.
const NUMBER_SUFFIXES: [char; 7] = ['f', 'F', 'u', 'U', 'l', 'L', 'd'];
const LEFT_OUT: &str =
    "NumPy left cells out when it printed this; use numpy.save, or numpy.set_printoptions(threshold=sys.maxsize)";

/// A cell's text, and the offset of the token that holds it.
type Cell<'a> = (Cow<'a, str>, usize);

pub(crate) fn holds_one(text: &str) -> bool {
    open_array(&mut Tokens::new(text))
}

pub(crate) fn read(text: &str, legend: Legend<'_>) -> Result<Grid, Error> {
    let mut parser = Parser { text, tokens: Tokens::new(text), legend };
    if !open_array(&mut parser.tokens) {
        return Err(Error::at(1, 1, "there is no array of rows; each row needs brackets or quotes of its own"));
    }
    let grid = parser.rows()?;
    if open_array(&mut parser.tokens) {
        return Err(parser.fault("a second array begins here; keep only the map"));
    }
    Ok(grid)
}

/// Says what to change, if the text that gave `error` has rows but no array of them.
pub(crate) fn with_advice(text: &str, error: Error) -> Error {
    let inside = text.trim_start().trim_start_matches('[');
    let (first_row, rest) = inside.split_once(']').unwrap_or((inside, ""));
    if text.matches('[').count() == 1 && first_row.contains(';') {
        Error::at(
            1,
            1,
            "this looks like a matrix of MATLAB; save it with `writematrix`, or put each row on a line without brackets",
        )
    } else if inside.len() + 1 == text.trim_start().len() && !first_row.contains('[') && rest.contains('[') {
        Error::at(1, 1, "the rows need one more pair of brackets around them all, as in [[0, 1], [0, 0]]")
    } else {
        error
    }
}

/// Goes past the next bracket that has a row as its first item. False if there is none.
fn open_array(tokens: &mut Tokens<'_>) -> bool {
    loop {
        match tokens.next() {
            Token::End => return false,
            Token::Open(bracket) if (bracket == '{' || !tokens.is_attached()) && begins_row(tokens.clone()) => {
                return true;
            }
            _ => {}
        }
    }
}

fn begins_row(mut tokens: Tokens<'_>) -> bool {
    let first = tokens.next();
    if matches!(first, Token::Quoted(_)) {
        // A key would be followed by a colon.
        return matches!(tokens.next(), Token::Comma | Token::Close | Token::Quoted(_));
    }
    if !open_row(&first, &mut tokens) {
        return false;
    }
    tokens.is_in_row = true;
    // A semicolon gives away a type in Rust, such as `[[u8; 5]; 3]`.
    matches!(tokens.next(), Token::Word(_) | Token::Quoted(_)) && tokens.next() != Token::Semicolon
}

/// Goes past the bracket of a row that begins with `first`, if one does.
fn open_row(first: &Token<'_>, tokens: &mut Tokens<'_>) -> bool {
    match first {
        Token::Open(_) => true,
        Token::Word("vec!") => matches!(tokens.next(), Token::Open(_)),
        Token::Word("new") => (0..MOST_TOKENS_OF_A_TYPE).any(|_| tokens.next() == Token::Open('{')),
        _ => false,
    }
}

struct Parser<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    legend: Legend<'a>,
}

impl<'a> Parser<'a> {
    /// Reads up to and including the array's closing bracket.
    fn rows(&mut self) -> Result<Grid, Error> {
        let mut row = self.next_row()?;
        let cols = row.as_ref().map_or(0, Vec::len);
        let mut tiler = Tiler::new(self.legend, 1, cols).map_err(|error| self.fault(error.cause()))?;
        while let Some(cells) = row {
            if cells.len() != cols {
                return Err(self.fault(&wrong_row_length(cells.len(), cols)));
            }
            for (cell, offset) in cells {
                tiler.push_cell(&cell).map_err(|error| Error::in_text(self.text, offset, error.cause()))?;
            }
            tiler.end_row()?;
            row = self.next_row()?;
        }
        tiler.finish()
    }

    fn next_row(&mut self) -> Result<Option<Vec<Cell<'a>>>, Error> {
        loop {
            match self.tokens.next() {
                Token::Comma => {}
                Token::Close => return Ok(None),
                Token::Quoted(row) => {
                    let offset = self.tokens.offset();
                    return Ok(Some(symbols(&row).map(|symbol| (symbol.to_owned().into(), offset)).collect()));
                }
                first if open_row(&first, &mut self.tokens) => return self.cells().map(Some),
                other => return Err(self.unexpected(&other, "a row")),
            }
        }
    }

    /// Reads up to and including the row's closing bracket.
    fn cells(&mut self) -> Result<Vec<Cell<'a>>, Error> {
        let mut cells = Vec::new();
        self.tokens.is_in_row = true;
        loop {
            match self.tokens.next() {
                Token::Comma => {}
                Token::Close => break,
                Token::Quoted(cell) => cells.push((cell, self.tokens.offset())),
                Token::Word(word) if word != "..." => cells.push((self.plain(word).into(), self.tokens.offset())),
                other => return Err(self.unexpected(&other, "a cell")),
            }
        }
        self.tokens.is_in_row = false;
        Ok(cells)
    }

    /// A number without its suffix, or a constant such as `np.inf` without its module.
    fn plain(&self, word: &'a str) -> &'a str {
        if is_number(word) || self.legend.is_cell(word) {
            return word;
        }
        let number = word.trim_end_matches(NUMBER_SUFFIXES);
        if is_number(number) {
            return number;
        }
        let constant = word.rsplit_once('.').map(|(_module, name)| name);
        constant.filter(|name| !name.is_empty() && number_or_no_data(name).is_some()).unwrap_or(word)
    }

    fn unexpected(&self, token: &Token<'_>, expected: &str) -> Error {
        match token {
            Token::End => self.fault("the array is cut short: a closing bracket is missing"),
            Token::Word("...") => self.fault(LEFT_OUT),
            _ => self.fault(&format!("expected {expected}; the array must have two dimensions, and be written out")),
        }
    }

    /// An error at the last token.
    fn fault(&self, cause: &str) -> Error {
        Error::in_text(self.text, self.tokens.offset(), cause)
    }
}
