"""Counts the calls of each method name: jfront parse --format json src | python3 calls.py"""

import json
import sys
from collections import Counter
from typing import Any

call_counts: Counter[str] = Counter()


def count_call(node: dict[str, Any]) -> dict[str, Any]:
    """An `object_hook` that counts `node` if it is a method invocation."""
    if node.get("kind") == "MethodInvocation":
        call_counts[node["method"].get("name", "?")] += 1
    return node


# json.loads recurses once per nesting level, and `a + b + ...` nests one level per operand.
sys.setrecursionlimit(20_000)
for line in sys.stdin.buffer:
    json.loads(line, object_hook=count_call)
for name, count in call_counts.most_common(10):
    print(count, name)
