"""Runs a script as Linux would, with a large stack and a /dev/stdin: SCRIPT ARGUMENTS..."""

import builtins
import io
import os
import signal
import sys
import threading
import traceback
from typing import Any

# The most that Windows gives a thread.
STACK_BYTES = 255 << 20
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
system_open = io.open
exit_code: "str | int | None" = None


def open_as_on_linux(file: Any, *arguments: Any, **options: Any) -> Any:
    if isinstance(file, str) and file in STREAMS:
        file = os.dup(STREAMS[file])
    return system_open(file, *arguments, **options)


def run(path: str) -> None:
    global exit_code
    module = type(sys)("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    try:
        with system_open(path, "rb") as file:
            exec(compile(file.read(), path, "exec"), vars(module))
    except SystemExit as ending:
        exit_code = ending.code
    except BaseException as error:
        # Without our own frame.
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        exit_code = 1


def ignore(*_arguments: Any) -> int:
    return 0


def spare_requests_for_stack() -> None:
    """The stack is large already, and on Windows these would raise. So would a handler, outside the main thread."""
    limits = type(sys)("resource")
    vars(limits).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, setrlimit=ignore, getrlimit=lambda _: (-1, -1))
    sys.modules["resource"] = limits
    vars(threading)["stack_size"] = vars(signal)["signal"] = ignore


del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
builtins.open = io.open = open_as_on_linux
threading.stack_size(STACK_BYTES)
spare_requests_for_stack()
thread = threading.Thread(target=run, args=sys.argv[:1])
thread.start()
thread.join()
sys.exit(exit_code)
