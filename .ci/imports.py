"""Checks that imports run one way: no cycle among the files of a crate or of the Python package, and
no folder of the library that uses a later one.

Declaring a module is no import, but re-exporting from it is. So a file that takes a sibling's item from
their parent's re-export forms a cycle with that parent, and must name the sibling itself.
"""

import ast
import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = ROOT / "crates/gridbreak/src"
# Each folder may use only those before it.
LIBRARY_FOLDERS = ["base", "grid", "rules", "world", "query", "route", "space", "search", "questions"]
# It checks the step model, so it must not use it. Nor can replay, since `route` comes before `space`.
ORACLE = LIBRARY / "tests/oracle.rs"

Module = tuple[str, ...]
Imports = dict[Path, set[Path]]

COMMENT_OR_STRING = re.compile(r"""//[^\n]*|r(#+)".*?"\1|'(?:\\.|[^'\\])'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
VISIBILITY = re.compile(r"pub\([^)]*\)")
INLINE_TESTS = re.compile(r"\bmod tests \{.*", re.DOTALL)
USE = re.compile(r"\buse\s+([^;<]+);")
INLINE_PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")


def paths_in_use_tree(tree: str) -> Iterator[Module]:
    """`a::{b, c::d}` gives (a, b) and (a, c, d)."""
    prefixes: list[Module] = [()]
    path: Module = ()
    for token in re.findall(r"\w+|[{},]", re.sub(r"\s+as\s+\w+", "", tree) + ","):
        if token == "{":
            prefixes.append(prefixes[-1] + path)
            path = ()
        elif token in ",}":
            if path:
                yield prefixes[-1] + path
            path = ()
            if token == "}":
                prefixes.pop()
        else:
            path += (token,)


def paths_in_rust(source: str) -> Iterator[Module]:
    code = INLINE_TESTS.sub("", VISIBILITY.sub("", COMMENT_OR_STRING.sub("", source)))
    for tree in USE.findall(code):
        yield from paths_in_use_tree(tree)
    for path in INLINE_PATH.findall(USE.sub("", code)):
        yield tuple(path.split("::"))


def module_of(file: Path, crate: Path) -> Module:
    parts = file.relative_to(crate).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts


def file_of(path: Module, here: Module, files: dict[Module, Path]) -> Path | None:
    """The file of the deepest module on a path, unless the path leaves the crate."""
    if path[0] not in ("crate", "self", "super") and (*here, path[0]) not in files:
        return None
    for name in path:
        if name == "crate":
            here = ()
        elif name == "super":
            here = here[:-1]
        elif (*here, name) in files:
            here = (*here, name)
        elif name != "self":
            break
    return files.get(here)


def rust_imports(crate: Path) -> Imports:
    files = {module_of(file, crate): file for file in crate.rglob("*.rs")}
    imports: Imports = {}
    for module, file in files.items():
        targets = (file_of(path, module, files) for path in paths_in_rust(file.read_text(encoding="utf-8")))
        imports[file] = {target for target in targets if target is not None and target != file}
    return imports


def python_imports(package: Path) -> Imports:
    imports: Imports = {}
    for file in package.glob("*.py"):
        imports[file] = set()
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == 1:
                names = [node.module] if node.module else [alias.name for alias in node.names]
                imports[file].update(package / f"{name}.py" for name in names)
    return imports


def shown(file: Path) -> str:
    return file.relative_to(ROOT).as_posix()


def cycles(imports: Imports) -> Iterator[str]:
    remaining = {file: set(targets) for file, targets in imports.items()}
    while True:
        try:
            TopologicalSorter(remaining).prepare()
            return
        except CycleError as error:
            cycle: list[Path] = error.args[1][::-1]
            remaining[cycle[0]].remove(cycle[1])
            yield "cycle: " + " -> ".join(map(shown, cycle))


def layering_faults(imports: Imports) -> Iterator[str]:
    def rank(file: Path) -> int:
        folder = file.relative_to(LIBRARY).parts[0]
        return LIBRARY_FOLDERS.index(folder) if folder in LIBRARY_FOLDERS else len(LIBRARY_FOLDERS)

    for file, targets in imports.items():
        for target in targets:
            if rank(target) > rank(file):
                yield f"{shown(file)} uses the later {shown(target)}"
            elif file == ORACLE and target.is_relative_to(LIBRARY / "space"):
                yield f"{shown(file)} must not use the step model, {shown(target)}"


def main() -> int:
    crates = [
        entry.parent
        for folder in (ROOT / "crates", ROOT / "python/src")
        for entry in folder.rglob("*.rs")
        if entry.name in ("lib.rs", "main.rs")
    ]
    faults = [fault for crate in crates for fault in cycles(rust_imports(crate))]
    faults += cycles(python_imports(ROOT / "python/gridbreak"))
    faults += layering_faults(rust_imports(LIBRARY))
    for fault in sorted(faults):
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
