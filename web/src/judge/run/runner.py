"""Runs a solution many times in one interpreter, each time with streams and globals of its own."""

import atexit
import builtins
import contextlib
import errno
import io
import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

SOLUTION = "solution.py"
MOST_OUTPUT = 32 << 20
USUAL_RECURSION_LIMIT = 1000
# The standard streams are files, so that their descriptors work too. `python.ts` stops a flood.
STREAM_FILES = ["input.stream", "output.stream", "errors.stream"]
STREAMS: dict[int | str, int] = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
system_open = io.open


def syntax_error() -> "str | None":
    try:
        with system_open(SOLUTION, "rb") as file:
            compile(file.read(), SOLUTION, "exec")
    except SyntaxError as error:
        return "".join(traceback.format_exception_only(error))
    return None


def open_with_streams(file: Any, *arguments: Any, **options: Any) -> Any:
    if isinstance(file, (int, str)) and file in STREAMS:
        # A copy, since the old one may be closed only during a later run.
        file = os.dup(STREAMS[file])
    return system_open(file, *arguments, **options)


def open_streams(text: str) -> None:
    Path(STREAM_FILES[0]).write_text(text)
    for descriptor, path in enumerate(STREAM_FILES):
        opened = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC if descriptor else os.O_RDONLY)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = system_open(descriptor, "w" if descriptor else "r", encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        # It may be closed, detached or full.
        with contextlib.suppress(ValueError, OSError, AttributeError):
            if stream:
                stream.flush()


def ending_of(error: BaseException, said: str) -> tuple[str, str]:
    if os.path.getsize(STREAM_FILES[1]) > MOST_OUTPUT:
        return "flood", said
    if isinstance(error, SystemExit):
        return ("crashed" if error.code else "finished"), said
    if isinstance(error, KeyboardInterrupt):
        return "slow", said
    is_lacking = isinstance(error, (ImportError, MemoryError)) or getattr(error, "errno", None) == errno.ENOSYS
    if is_lacking or "thread" in str(error):
        return "unsupported", f"this page cannot run it ({type(error).__name__}: {error})"
    # Without our own frame.
    frames = error.__traceback__ and error.__traceback__.tb_next
    return "crashed", said + "".join(traceback.format_exception(type(error), error, frames))


def run(text: str, *arguments: str) -> str:
    """`arguments` are those of the interpreter. The result is JSON."""
    open_streams(text)
    sys.argv = list(arguments)
    builtins.open = io.open = open_with_streams
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    names = {"__name__": "__main__"}
    failure: BaseException = SystemExit()
    try:
        exec(compile(Path(arguments[0]).read_bytes(), arguments[0], "exec"), names)
    except BaseException as error:
        failure = error
    # As an interpreter ends. Dropping the globals flushes the program's own writers.
    atexit._run_exitfuncs()
    flush_streams()
    names.clear()
    output, errors = (Path(path).read_text(errors="replace") for path in STREAM_FILES[1:])
    ending, said = ending_of(failure, errors)
    return json.dumps({"ending": ending, "output": output[:MOST_OUTPUT], "errors": said})
