//! Why a hunt could not be carried out.

use std::path::PathBuf;

/// Why a hunt could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum HuntError {
    /// A compiler, an interpreter or the command is not installed.
    #[error("`{0}` was not found; install it, or add it to PATH")]
    MissingTool(String),
    /// The compiler has already said why.
    #[error("`{0}` could not compile the program")]
    Compile(String),
    /// It is no program for this problem; the text says why.
    #[error("{0}")]
    Unsuitable(String),
    /// The source file's extension is not known.
    #[error("{}: unknown language; use .c, .cpp, .rs, .java, .kt, .go, .py or .js, or give a command after `--`", .0.display())]
    UnknownLanguage(PathBuf),
    /// Anything else that the user must mend.
    #[error("{0}")]
    Setup(String),
    /// The problem cannot be used for this.
    #[error(transparent)]
    Problem(#[from] gridbreak_formats::Error),
    /// A temporary file could not be used.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The user stopped the hunt.
    #[error("interrupted")]
    Interrupted,
}
