//! Runs the `console` blocks of the docs, and checks what they print.
//!
//! A line that begins with `$ gridbreak` is run in a scratch copy of `examples/`, and may end in `> FILE`.
//! The lines under it must be what it prints, where `...` stands for any lines.

use std::fs;
use std::path::{Path, PathBuf};

use crate::binary::{BAD_INPUT, command, finish, root};

const FENCE: &str = "```";

/// A Markdown file.
struct Page {
    path: PathBuf,
    text: String,
}

impl Page {
    /// The pages under `docs/`, and the README.
    fn all() -> Vec<Self> {
        let mut paths: Vec<_> = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
        paths.push(root().join("README.md"));
        paths.into_iter().map(|path| Self { text: fs::read_to_string(&path).unwrap(), path }).collect()
    }

    /// The contents of the code blocks in one language.
    fn blocks(&self, language: &str) -> Vec<&str> {
        let first_line = format!("{language}\n");
        // Split at the fences, the pieces are prose and code in turn.
        let code = self.text.split(FENCE).skip(1).step_by(2);
        code.filter_map(|block| block.strip_prefix(&first_line)).collect()
    }

    fn examples(&self) -> Vec<Example<'_>> {
        let mut examples = Vec::new();
        for block in self.blocks("console") {
            for text in block.split("$ gridbreak ").skip(1) {
                let (line, printed) = text.split_once('\n').unwrap();
                examples.push(Example { page: &self.path, line, expected: printed.trim_end().lines().collect() });
            }
        }
        examples
    }

    /// The targets of the links to other files, without their anchors.
    fn local_links(&self) -> Vec<String> {
        let prose: String = self.text.split(FENCE).step_by(2).collect();
        let mut links = Vec::new();
        for rest in prose.split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            if !target.contains("://") {
                links.push(target.to_owned());
            }
        }
        links
    }
}

/// One command of a `console` block.
struct Example<'a> {
    page: &'a Path,
    /// What follows `gridbreak`.
    line: &'a str,
    expected: Vec<&'a str>,
}

impl Example<'_> {
    fn check_in(&self, folder: &Path) {
        let (args, redirect) = match self.line.split_once(" > ") {
            Some((args, file)) => (args, Some(file)),
            None => (self.line, None),
        };
        let mut ran = finish(command(args).current_dir(folder), b"");
        if let Some(file) = redirect {
            fs::write(folder.join(file), &ran.out).unwrap();
            ran.out.clear();
        }

        let context = format!("{}: {}\n{}{}", self.page.display(), self.line, ran.err, ran.out);
        // Or a command that fails could hide behind `...`.
        let shows_error = self.expected.first().is_some_and(|line| line.starts_with("error"));
        assert!(ran.code != BAD_INPUT || shows_error, "{context}");
        let printed: Vec<_> = ran.err.lines().chain(ran.out.lines()).collect();
        assert!(matches(&self.expected, &printed), "{context}");
    }
}

fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match (expected, printed) {
        ([], _) => printed.is_empty(),
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        (_, []) => false,
        ([line, rest @ ..], [first, later @ ..]) => first.trim_end() == *line && matches(rest, later),
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn commands_print_what_the_docs_say() {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&root().join("examples"), &folder.path().join("examples"));
    let has_python = std::process::Command::new("python3").arg("--version").output().is_ok();
    let mut checked = 0;
    for page in Page::all() {
        for example in page.examples() {
            if has_python || !example.line.contains(".py") {
                example.check_in(folder.path());
                checked += 1;
            }
        }
    }
    assert!(checked > 10);

    check_picture(folder.path(), "docs/dungeon.svg");
    for name in ["floors", "range", "ice", "warehouse", "hike"] {
        check_picture(folder.path(), &format!("docs/cookbook/{name}.svg"));
    }
}

/// Compares a picture in the docs with the file of its name that a command drew in `folder`.
fn check_picture(folder: &Path, picture: &str) {
    let path = root().join(picture);
    let drawn = fs::read_to_string(folder.join(path.file_name().unwrap())).unwrap();
    if std::env::var_os("GRIDBREAK_BLESS").is_some() {
        fs::write(&path, &drawn).unwrap();
    }
    let shown = fs::read_to_string(&path).unwrap();
    assert!(drawn == shown, "{picture} is not what its command draws; GRIDBREAK_BLESS=1 redraws it");
}

#[test]
fn the_recipes_show_the_files_that_they_run() {
    let mut pages = Page::all();
    pages.retain(|page| page.path.ends_with("cookbook.md") || page.path.ends_with("problem-files.md"));
    for block in pages.iter().flat_map(|page| page.blocks("toml")) {
        let (comment, rules) = block.split_once('\n').unwrap();
        let path = comment.strip_prefix("# ").unwrap();
        assert_eq!(fs::read_to_string(root().join(path)).unwrap(), rules, "{path}");
    }
}

#[test]
fn rules_in_the_docs_are_valid() {
    for page in Page::all() {
        for block in page.blocks("toml") {
            let is_manifest_or_problem = block.contains("[dependencies]") || block.contains("[input]");
            if !is_manifest_or_problem {
                assert!(gridbreak_formats::parse_rules(block).is_ok(), "{}: {block}", page.path.display());
            }
        }
    }
}

#[test]
fn links_in_the_docs_lead_somewhere() {
    for page in Page::all() {
        let folder = page.path.parent().unwrap();
        for link in page.local_links() {
            assert!(folder.join(&link).exists(), "{}: {link}", page.path.display());
        }
    }
}
