"""Rewrites `start_up.ld` from the functions that a release binary runs on small inputs. Needs Valgrind.

Usage: python3 crates/gridbreak-cli/link/trace.py target/release/gridbreak
"""

import argparse
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
EXAMPLES = FOLDER.parents[2] / "examples"

# Each gets a stretch of the binary, with the functions that no earlier one runs. They need next to no search.
COMMANDS = [
    ["judge", "boj-14442"],
    ["solve", "walls.txt", "--rules", "dungeon.toml", "--json"],
]
JUDGE_INPUT = b"2 2 1\n01\n00\n"

HEADER = """\
/* Puts the code that every run needs side by side, so that it takes few page faults to load.
   Written by trace.py. A name that is out of date matches nothing, and only costs that function its place. */
"""


def functions_run(binary: Path, command: list[str]) -> set[str]:
    """The mangled names of the Rust functions. The C library lies together as it is."""
    with tempfile.TemporaryDirectory() as scratch:
        profile = Path(scratch, "profile")
        tracer = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={profile}"]
        subprocess.run([*tracer, binary, *command], cwd=EXAMPLES, input=JUDGE_INPUT, stdout=subprocess.PIPE, check=True)
        return set(re.findall(r"^c?fn=\(\d+\) ((?:_ZN|_R)[\w$.]+)", profile.read_text(), re.MULTILINE))


def without_hashes(function: str) -> str:
    """Hashes change with the compiler and the dependencies, in either of Rust's ways to mangle a name."""
    without_own_hash = re.sub(r"17h[0-9a-f]{16}E.*", "17h*", function)
    return re.sub(r"Cs[0-9A-Za-z]+_", "Cs*_", without_own_hash)


def count_namesakes(binary: Path) -> Counter[str]:
    symbols = subprocess.check_output(["nm", "--format=just-symbols", binary], text=True)
    return Counter(without_hashes(symbol) for symbol in symbols.split())


def section_pattern(function: str, namesakes: Counter[str]) -> str:
    """The copies of a generic function differ only by their hashes, and most are not run."""
    name = without_hashes(function)
    return ".text*." + (name if namesakes[name] == 1 else function)


def linker_script(binary: Path) -> str:
    namesakes = count_namesakes(binary)
    lines = ["SECTIONS {", "  .text.start_up : {"]
    placed: set[str] = set()
    for command in COMMANDS:
        patterns = {section_pattern(function, namesakes) for function in functions_run(binary, command)} - placed
        placed |= patterns
        lines += [f"    /* {command[0]} */", "    *(", *(f"      {pattern}" for pattern in sorted(patterns)), "    )"]
    lines += ["  }", "} INSERT AFTER .text;"]
    return HEADER + "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of gridbreak")
    script = linker_script(parser.parse_args().binary.resolve())
    (FOLDER / "start_up.ld").write_text(script)


if __name__ == "__main__":
    main()
