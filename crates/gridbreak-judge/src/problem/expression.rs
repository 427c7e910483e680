//! Arithmetic on the numbers of an input, as in `N - H + 1` or `2 <= N * M`.

use std::cmp::Ordering;

use crate::problem::alphabet::Symbol;

/// It bounds how deep parsing and evaluating recurse.
const MOST_BYTES: usize = 200;

/// Longer spellings come first. Each has the orderings under which it holds.
const COMPARISONS: [(&str, &[Ordering]); 6] = [
    ("<=", &[Ordering::Less, Ordering::Equal]),
    (">=", &[Ordering::Greater, Ordering::Equal]),
    ("==", &[Ordering::Equal]),
    ("!=", &[Ordering::Less, Ordering::Greater]),
    ("<", &[Ordering::Less]),
    (">", &[Ordering::Greater]),
];

/// What a name stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Variable {
    /// A number of the input, by its position among them.
    Number(usize),
    /// How many cells hold a symbol.
    Count(Symbol),
    /// Only in the output.
    Cost,
    /// Which case of the input it is, from 1. Only in the output.
    Case,
}

/// A name as it is written.
#[derive(Clone, Copy)]
pub(crate) enum Name<'a> {
    Plain(&'a str),
    Count(&'a str),
}

/// Its error says why the name means nothing there.
pub(crate) type Resolve<'a> = &'a dyn Fn(Name<'_>) -> Result<Variable, String>;

pub(crate) enum Expression {
    Whole(i64),
    Variable(Variable),
    Operation(u8, Box<[Self; 2]>),
}

impl Expression {
    pub(crate) fn parse(text: &str, resolve: Resolve<'_>) -> Result<Self, String> {
        let mut parser = Parser::new(text, resolve)?;
        let expression = parser.sum()?;
        parser.finish()?;
        Ok(expression)
    }

    /// It saturates, rounds quotients down, and gives 0 for a division by 0.
    pub(crate) fn value(&self, value_of: &dyn Fn(Variable) -> i64) -> i64 {
        match self {
            Self::Whole(number) => *number,
            Self::Variable(variable) => value_of(*variable),
            Self::Operation(operator, operands) => {
                let [left, right] = operands.each_ref().map(|operand| operand.value(value_of));
                match operator {
                    b'+' => left.saturating_add(right),
                    b'-' => left.saturating_sub(right),
                    b'*' => left.saturating_mul(right),
                    b'/' => left.checked_div_euclid(right).unwrap_or(0),
                    _ => left.checked_rem_euclid(right).unwrap_or(0),
                }
            }
        }
    }

    pub(crate) fn uses(&self, is_sought: &dyn Fn(Variable) -> bool) -> bool {
        match self {
            Self::Whole(_) => false,
            Self::Variable(variable) => is_sought(*variable),
            Self::Operation(_, operands) => operands.iter().any(|operand| operand.uses(is_sought)),
        }
    }

    /// `None` if it depends on the input.
    pub(crate) fn constant(&self) -> Option<i64> {
        (!self.uses(&|_| true)).then(|| self.value(&|_| 0))
    }
}

/// A chain of comparisons.
pub(crate) struct Condition {
    pub text: String,
    terms: Vec<Expression>,
    /// One between each two terms.
    comparisons: Vec<&'static [Ordering]>,
}

impl Condition {
    pub(crate) fn parse(text: &str, resolve: Resolve<'_>) -> Result<Self, String> {
        let mut parser = Parser::new(text, resolve)?;
        let mut condition = Self { text: text.to_owned(), terms: vec![parser.sum()?], comparisons: Vec::new() };
        while let Some((_, orderings)) = COMPARISONS.into_iter().find(|(spelling, _)| parser.take(spelling)) {
            condition.comparisons.push(orderings);
            condition.terms.push(parser.sum()?);
        }
        if condition.comparisons.is_empty() {
            return Err(parser.expected("one of <, <=, ==, !=, >= and >"));
        }
        parser.finish()?;
        Ok(condition)
    }

    pub(crate) fn holds(&self, value_of: &dyn Fn(Variable) -> i64) -> bool {
        let mut pairs = self.terms.array_windows().zip(&self.comparisons);
        pairs.all(|([left, right], orderings)| orderings.contains(&left.value(value_of).cmp(&right.value(value_of))))
    }

    pub(crate) fn uses(&self, is_sought: &dyn Fn(Variable) -> bool) -> bool {
        self.terms.iter().any(|term| term.uses(is_sought))
    }
}

pub(crate) fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| !first.is_ascii_digit()) && word.chars().all(is_in_word)
}

fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

struct Parser<'a> {
    /// Without white space at its start.
    rest: &'a str,
    resolve: Resolve<'a>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, resolve: Resolve<'a>) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("a formula can be {MOST_BYTES} characters long"));
        }
        Ok(Self { rest: text.trim(), resolve })
    }

    fn take(&mut self, spelling: &str) -> bool {
        let Some(rest) = self.rest.strip_prefix(spelling) else { return false };
        self.rest = rest.trim_start();
        true
    }

    fn expected(&self, what: &str) -> String {
        let found = if self.rest.is_empty() { "the end".to_owned() } else { format!("{:?}", self.rest) };
        format!("expected {what}, found {found}")
    }

    fn finish(&self) -> Result<(), String> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("one of +, -, *, / and %")) }
    }

    fn sum(&mut self) -> Result<Expression, String> {
        self.chain(&["+", "-"], Self::product)
    }

    fn product(&mut self) -> Result<Expression, String> {
        self.chain(&["*", "/", "%"], Self::factor)
    }

    fn chain(
        &mut self,
        operators: &[&str],
        operand: fn(&mut Self) -> Result<Expression, String>,
    ) -> Result<Expression, String> {
        let mut left = operand(self)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            left = Expression::Operation(operator.as_bytes()[0], Box::new([left, operand(self)?]));
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Expression, String> {
        if self.take("-") {
            return Ok(Expression::Operation(b'-', Box::new([Expression::Whole(0), self.factor()?])));
        }
        if self.take("(") {
            let inner = self.sum()?;
            return if self.take(")") { Ok(inner) } else { Err(self.expected(")")) };
        }
        if self.take("count('") {
            let (symbol, rest) = self.rest.split_once("')").ok_or_else(|| self.expected("a symbol and then ')"))?;
            self.rest = rest.trim_start();
            return Ok(Expression::Variable((self.resolve)(Name::Count(symbol))?));
        }
        let word = self.rest.split(|symbol| !is_in_word(symbol)).next().unwrap_or_default();
        let factor = match word.parse() {
            Ok(number) => Expression::Whole(number),
            Err(_) if self.rest.starts_with("count(") => {
                return Err("write the symbol in quotes, as in count('a')".to_owned());
            }
            Err(_) if is_name(word) => Expression::Variable((self.resolve)(Name::Plain(word))?),
            Err(_) => return Err(self.expected("a whole number or a name")),
        };
        self.take(word);
        Ok(factor)
    }
}
