//! What can be told of a source file without compiling it.

use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Kotlin,
    Python,
    JavaScript,
}

impl Language {
    pub(crate) fn of(source: &Path) -> Option<Self> {
        Some(match source.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }
}

/// A source without its comments. A mark within a string is taken for one too, which loses only the rest of a line.
pub(crate) struct Code {
    language: Language,
    text: String,
}

impl Code {
    pub(crate) fn new(language: Language, source: &[u8]) -> Self {
        let source = String::from_utf8_lossy(source);
        let (to_line_end, [open, close]) =
            if language == Language::Python { ("#", ["\"\"\""; 2]) } else { ("//", ["/*", "*/"]) };
        let mut text = String::new();
        let mut rest = &*source;
        while let Some((at, mark)) =
            [to_line_end, open].into_iter().filter_map(|mark| Some((rest.find(mark)?, mark))).min()
        {
            text.push_str(&rest[..at]);
            text.push('\n');
            let end = if mark == open { close } else { "\n" };
            rest = rest[at + mark.len()..].split_once(end).map_or("", |(_, after)| after);
        }
        Self { language, text: text + rest }
    }

    pub(crate) fn has_word(&self, word: &str) -> bool {
        words(&self.text).any(|found| found == word)
    }

    pub(crate) fn can_be_function(&self) -> bool {
        matches!(self.language, Language::Cpp | Language::Java | Language::Python | Language::JavaScript)
    }

    pub(crate) fn contains(&self, text: &str) -> bool {
        self.text.contains(text)
    }

    /// Whether it looks like a whole program that reads its own input.
    pub(crate) fn may_read_input(&self) -> bool {
        let has_any = |names: &[&str]| names.iter().any(|name| self.has_word(name));
        match self.language {
            Language::Cpp => {
                self.has_word("main")
                    && has_any(&["cin", "scanf", "stdin", "getchar", "getchar_unlocked", "gets", "read"])
            }
            Language::Java => {
                self.has_word("main") && ["System.in", "FileDescriptor.in"].iter().any(|name| self.contains(name))
            }
            Language::JavaScript => has_any(&["stdin", "readFileSync", "readSync", "readline"]),
            Language::Python => has_any(&["stdin", "input", "fileinput", "open", "read"]),
            Language::C | Language::Rust | Language::Go | Language::Kotlin => true,
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').filter(|word| !word.is_empty())
}
