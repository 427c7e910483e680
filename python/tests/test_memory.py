"""A machine that runs out of memory before `max_memory` does."""

import subprocess
import sys

import pytest

PROGRAM = """
import resource
import numpy as np
import gridbreak as gb

world = gb.World.from_walls(np.indices((3000, 3000))[1] % 2, breaks=2000, neighbors=8)
with open("/proc/self/statm") as status:
    taken = int(status.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (taken + (120 << 20), resource.RLIM_INFINITY))
try:
    world.field((0, 0))
except gb.LimitReached as reached:
    print(reached.limit)
try:
    gb.World(cost=np.broadcast_to(1.0, (4000, 4000)))
except MemoryError:
    print("no room")
print(world.cost((0, 0), (0, 2)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
def test_it_is_a_limit_and_the_interpreter_goes_on():
    ran = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=False)
    assert ran.stdout.splitlines() == ["memory", "no room", "2.0"], ran.stderr
