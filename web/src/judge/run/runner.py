"""Runs a solution many times in one interpreter, each time with streams and globals of its own."""

import builtins
import io
import json
import sys
import traceback
from typing import Any

SOLUTION = "solution.py"
MOST_OUTPUT = 32 << 20
USUAL_RECURSION_LIMIT = 1000
system_open = io.open


class Flood(BaseException):
    """The program has printed far more than any answer needs."""


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """It is read after the program has ended."""


def syntax_error() -> "str | None":
    try:
        with system_open(SOLUTION, "rb") as file:
            compile(file.read(), SOLUTION, "exec")
    except SyntaxError as error:
        return "".join(traceback.format_exception_only(error))
    return None


def open_with_streams(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
    if file in (0, "/dev/stdin", 1, "/dev/stdout"):
        stream = sys.stdin if file in (0, "/dev/stdin") else sys.stdout
        return stream.buffer if "b" in mode else stream
    return system_open(file, mode, *arguments, **options)


def ending_of(error: BaseException, said: str) -> tuple[str, str]:
    if isinstance(error, SystemExit):
        return ("crashed" if error.code else "finished"), said
    if isinstance(error, Flood):
        return "flood", said
    if isinstance(error, KeyboardInterrupt):
        return "slow", said
    if isinstance(error, (ImportError, io.UnsupportedOperation, MemoryError)) or "thread" in str(error):
        return "unsupported", f"this page cannot run it ({type(error).__name__}: {error})"
    # Without our own frame.
    frames = error.__traceback__ and error.__traceback__.tb_next
    return "crashed", said + "".join(traceback.format_exception(type(error), error, frames))


def run(text: str, *arguments: str) -> str:
    """`arguments` are those of the interpreter. The result is JSON."""
    output, errors = Output(), Output()
    streams = [io.TextIOWrapper(buffer, encoding="utf-8") for buffer in (io.BytesIO(text.encode()), output, errors)]
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.argv = list(arguments)
    builtins.open = io.open = open_with_streams
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    failure: BaseException = SystemExit()
    try:
        with system_open(arguments[0], "rb") as file:
            exec(compile(file.read(), arguments[0], "exec"), {"__name__": "__main__"})
    except BaseException as error:
        failure = error
    try:
        for stream in streams[1:]:
            stream.flush()
    except Flood as error:
        failure = error
    ending, said = ending_of(failure, errors.getvalue().decode(errors="replace"))
    return json.dumps({"ending": ending, "output": output.getvalue().decode(errors="replace"), "errors": said})
