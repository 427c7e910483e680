//! Cuts source code into brackets and values, as far as its languages agree.

use std::borrow::Cow;

#[derive(Clone, PartialEq)]
pub(super) enum Token<'a> {
    Open(char),
    Close,
    Comma,
    Semicolon,
    /// Without its quotes.
    Quoted(Cow<'a, str>),
    /// A number, a name or an operator.
    Word(&'a str),
    End,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the last token began.
    start: usize,
    position: usize,
    /// Within a row, `#` is a wall, as Java prints one. Anywhere else it begins a comment.
    pub is_in_row: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, start: 0, position: 0, is_in_row: false }
    }

    /// The byte offset of the last token.
    pub(super) fn offset(&self) -> usize {
        self.start
    }

    /// Whether the last token comes right after a name or a bracket, as the bracket of a call or a subscript does.
    pub(super) fn is_attached(&self) -> bool {
        self.text[..self.start].ends_with(|before: char| before.is_alphanumeric() || "_])".contains(before))
    }

    /// A call on one value, such as `float('inf')` or `np.int64(1)`, is just that value.
    pub(super) fn next(&mut self) -> Token<'a> {
        let token = self.next_plain();
        if matches!(token, Token::Word(_)) && self.rest().starts_with('(') {
            let mut ahead = self.clone();
            ahead.next_plain();
            let argument = ahead.next_plain();
            if matches!(argument, Token::Word(_) | Token::Quoted(_)) && ahead.next_plain() == Token::Close {
                self.position = ahead.position;
                return argument;
            }
        }
        token
    }

    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    fn next_plain(&mut self) -> Token<'a> {
        self.skip_space_and_comments();
        self.start = self.position;
        let rest = self.rest();
        let prefix = usize::from(rest.starts_with(['b', 'r', 'u', 'L']));
        if let Some((content, length)) = quoted(&rest[prefix..]) {
            self.position += prefix + length;
            return Token::Quoted(content);
        }
        let Some(first) = rest.chars().next() else { return Token::End };
        let punctuation = match first {
            '[' | '{' | '(' => Some(Token::Open(first)),
            ']' | '}' | ')' => Some(Token::Close),
            ',' => Some(Token::Comma),
            ';' => Some(Token::Semicolon),
            _ => None,
        };
        let length = if punctuation.is_some() { 1 } else { word_length(rest) };
        self.position += length;
        punctuation.unwrap_or(Token::Word(&rest[..length]))
    }

    fn skip_space_and_comments(&mut self) {
        loop {
            let rest = self.rest().trim_start();
            let comment_end = if rest.starts_with("/*") {
                rest.find("*/").map(|end| end + "*/".len())
            } else if rest.starts_with("//") || (rest.starts_with('#') && !self.is_in_row) {
                rest.find(['\n', '\r'])
            } else {
                self.position = self.text.len() - rest.len();
                return;
            };
            self.position = self.text.len() - rest.len() + comment_end.unwrap_or(rest.len());
        }
    }
}

/// At least one character.
fn word_length(text: &str) -> usize {
    let ends_word = |&(offset, symbol): &(usize, char)| {
        let begins_comment = text[offset..].starts_with("//") || text[offset..].starts_with("/*");
        symbol.is_whitespace() || "[]{}(),;'\"".contains(symbol) || begins_comment
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(offset, _)| offset)
}

/// What a string at the start of `text` holds, and its length with the quotes. It must end on its line.
fn quoted(text: &str) -> Option<(Cow<'_, str>, usize)> {
    let quote = text.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    let mut symbols = text.char_indices().skip(1);
    while let Some((offset, symbol)) = symbols.next() {
        match symbol {
            '\n' | '\r' => return None,
            '\\' => drop(symbols.next()),
            _ if symbol == quote => return Some((unescaped(&text[1..offset]), offset + 1)),
            _ => {}
        }
    }
    None
}

/// Rows that were read from a file may still end in `\n`. Any other escape stands for its own character.
fn unescaped(content: &str) -> Cow<'_, str> {
    if !content.contains('\\') {
        return content.into();
    }
    let mut plain = String::new();
    let mut symbols = content.chars();
    while let Some(symbol) = symbols.next() {
        if symbol == '\\' {
            plain.extend(symbols.next().filter(|escaped| !matches!(escaped, 'n' | 'r')));
        } else {
            plain.push(symbol);
        }
    }
    plain.into()
}
