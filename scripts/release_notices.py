#!/usr/bin/env python3
"""Turn `cargo metadata` on standard input into the licence notices of the crates that it lists."""

import json
import sys
from collections import defaultdict
from pathlib import Path

NOTICES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "OFL", "UFL")


def main() -> None:
    index: list[str] = []
    users: dict[bytes, list[str]] = defaultdict(list)
    for crate in json.load(sys.stdin.buffer)["packages"]:
        if crate["source"] is None:
            continue
        name = f"{crate['name']} {crate['version']}"
        index.append(f"{name}: {crate['license']} {crate['repository'] or ''}".strip())
        root = Path(crate["manifest_path"]).parent
        for path in sorted([*root.glob("*"), *root.glob("*/*")]):
            if path.is_file() and path.name.upper().startswith(NOTICES):
                users[path.read_bytes().strip()].append(name)
    out = sys.stdout.buffer
    out.write("\n".join(["Starburro is built from these crates.\n", *index]).encode())
    for text, names in users.items():
        out.write(f"\n\n{'=' * 80}\n{', '.join(names)}\n\n".encode() + text)


if __name__ == "__main__":
    main()
