"""The command that the wheel installs."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[2]
SCRIPT = [str(Path(sysconfig.get_path("scripts"), "gridbreak"))]


def run(command, *words, text=""):
    return subprocess.run([*command, *words], input=text, capture_output=True, text=True, cwd=ROOT)


def test_the_script_and_the_module_answer():
    for command in [SCRIPT, [sys.executable, "-m", "gridbreak"]]:
        done = run(command, "judge", "2206", text="1 3\n010\n")
        assert (done.returncode, done.stdout) == (0, "3\n")


def test_bad_usage_has_its_exit_code():
    done = run(SCRIPT, "solve", "--no-such-flag")
    assert done.returncode == 2
    assert "Usage: gridbreak solve" in done.stderr


def test_a_hunt_finds_a_counterexample():
    done = run(SCRIPT, "hunt", "14442", "--json", "--", sys.executable, "-c", "print(-1)")
    assert done.returncode == 1
    assert json.loads(done.stdout)["verdict"] == "wrong_answer"
