"""Calls a solution's function with the lines of standard input as its arguments: SOURCE NAME SITE."""

import json
import sys
import traceback

ANSWER_MARK = "\x1e"
# LeetCode imports these, each with all of its names. The builtins come late, since `math` has a `pow` too.
MODULES = "string re collections heapq bisect copy math random itertools functools operator io sys builtins typing"
# These take long to import, so they are given only to a solution that has one of the words.
RARE_MODULES = {
    "statistics": [b"mean", b"median", b"statistics"],
    "datetime": [b"datetime"],
    "sortedcontainers": [b"SortedList", b"SortedSet", b"SortedDict"],
}
RECURSION_LIMIT = 550_000


def import_as_leetcode_does(names: "dict[str, object]", source: bytes) -> None:
    rare = [module for module, words in RARE_MODULES.items() if any(word in source for word in words)]
    for module in rare + MODULES.split():
        try:
            exec(f"from {module} import *\nimport {module}", names)
        except ImportError:
            continue
    exec("import json", names)
    sys.setrecursionlimit(RECURSION_LIMIT)


def main() -> None:
    path, name, site = sys.argv[1:]
    arguments = [json.loads(line) for line in sys.stdin]
    with open(path, "rb") as file:
        source = file.read()
    module = type(sys)("solution")
    # A dataclass looks its module up.
    sys.modules[module.__name__] = module
    if site == "leetcode":
        import_as_leetcode_does(vars(module), source)
    try:
        exec(compile(source, path, "exec"), vars(module))
        owner = module if hasattr(module, name) else module.Solution()
        answer = getattr(owner, name)(*arguments)
    except Exception as error:
        # Without our own frame.
        traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        sys.exit(1)
    print(ANSWER_MARK + json.dumps(answer, separators=(",", ":"), default=str) + ANSWER_MARK)


main()
