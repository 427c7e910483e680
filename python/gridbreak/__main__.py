"""The `gridbreak` command, which is also `python -m gridbreak`."""

import signal
import sys

from . import _native


def _main() -> int:
    # Python's own handler would wait for the command to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["gridbreak", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(_main())
