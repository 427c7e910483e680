//! Runs the `console` blocks of the docs, and checks what they print.
//!
//! A line that begins with `$ gridbreak` is run in a scratch copy of `examples/`, and may end in `> FILE`.
//! The lines under it must be what it prints, where `...` stands for any lines.

use std::fs;

use crate::{command, finish, root};

fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match expected {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => {
            printed.first().is_some_and(|first| first.trim_end() == *line) && matches(rest, &printed[1..])
        }
    }
}

fn pages() -> impl Iterator<Item = (std::path::PathBuf, String)> {
    let paths =
        root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path()).chain([root().join("README.md")]);
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'a>(page: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn commands_print_what_the_docs_say() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("examples")).unwrap();
    for example in
        root().join("examples").read_dir().unwrap().map(Result::unwrap).filter(|entry| entry.path().is_file())
    {
        fs::copy(example.path(), folder.path().join("examples").join(example.file_name())).unwrap();
    }
    let has_python = std::process::Command::new("python3").arg("--version").output().is_ok();
    let mut count = 0;
    for (path, page) in pages() {
        for session in blocks(&page, "console").flat_map(|block| block.split("$ gridbreak ").skip(1)) {
            let (line, expected) = session.split_once('\n').unwrap();
            if line.contains(".py") && !has_python {
                continue;
            }
            let (args, file) = line.split_once(" > ").map_or((line, None), |(args, file)| (args, Some(file)));
            let mut ran = finish(command(args).current_dir(&folder), b"");
            file.iter().for_each(|file| fs::write(folder.path().join(file), std::mem::take(&mut ran.out)).unwrap());
            let (expected, printed): (Vec<_>, Vec<_>) =
                (expected.trim_end().lines().collect(), ran.err.lines().chain(ran.out.lines()).collect());
            let is_failure_shown = ran.code != 2 || expected.first().is_some_and(|line| line.starts_with("error"));
            assert!(
                is_failure_shown && matches(&expected, &printed),
                "{}: {line}\n{}{}",
                path.display(),
                ran.err,
                ran.out
            );
            count += 1;
        }
    }
    assert!(count > 10);
    let drawn = |folder: &std::path::Path| fs::read_to_string(folder.join("dungeon.svg")).unwrap();
    assert!(
        drawn(folder.path()) == drawn(&root().join("docs")),
        "docs/dungeon.svg is not what the README's command draws"
    );
}

#[test]
fn rules_in_the_docs_are_valid_and_links_lead_somewhere() {
    for (path, page) in pages() {
        for rules in blocks(&page, "toml").filter(|block| !block.contains("[dependencies]")) {
            assert!(gridbreak_formats::parse_rules(rules).is_ok(), "{}: {rules}", path.display());
        }
        let prose = page.split("```").step_by(2).collect::<String>();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| !link.contains("://"))
        {
            assert!(path.parent().unwrap().join(link).exists(), "{}: {link}", path.display());
        }
    }
}
