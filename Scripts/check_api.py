"""Fails if a program written against a commit could break on the working tree. Usage: check_api.py COMMIT

SwiftPM's own verdict counts `package` declarations as API. So it only records both sides, and this compares them.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any


def git(*arguments: str, **environment: str) -> str:
    return subprocess.check_output(["git", *arguments], env={**os.environ, **environment}, text=True).strip()


def commit_working_tree(folder: Path) -> str:
    """Changes no branch, and not the index."""
    index = str(folder / "index")
    git("add", "--all", GIT_INDEX_FILE=index)
    tree = git("write-tree", GIT_INDEX_FILE=index)
    if tree == git("rev-parse", "HEAD^{tree}"):
        return git("rev-parse", "HEAD")
    return git("-c", "user.name=Brio", "-c", "user.email=brio@localhost", "commit-tree", tree, "-m", "Working tree")


def without_internals(node: dict[str, Any]) -> dict[str, Any]:
    for key in node.keys() & {"children", "accessors"}:
        node[key] = [without_internals(child) for child in node[key] if not child.get("isInternal")]
    return node


def record(commit: str, folder: Path) -> None:
    """Writes the public API of each module of the library products."""
    command = ["swift", "package", "diagnose-api-breaking-changes", commit, "--baseline-dir", str(folder)]
    print(f"Recording the API of {commit[:7]}", flush=True)
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if "detected in" not in result.stdout:
        sys.exit(result.stdout[-4000:])
    for file in (folder / commit).glob("*.json"):
        root = without_internals(json.loads(file.read_text())["ABIRoot"])
        (folder / file.name).write_text(json.dumps({"ABIRoot": root}))


def breakages(old: Path, new: Path) -> list[str]:
    if not new.exists():
        return ["The module has been removed."]
    command = ["swift", "api-digester", "-diagnose-sdk", "-compiler-style-diags", "-disable-fail-on-error"]
    command += ["-input-paths", str(old), "-input-paths", str(new)]
    report = subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)
    return [line.split("API breakage: ")[1] for line in report.splitlines() if "API breakage: " in line]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        old, new = Path(name, "old"), Path(name, "new")
        record(git("rev-parse", "--verify", f"{sys.argv[1]}^{{commit}}"), old)
        record(commit_working_tree(Path(name)), new)
        modules = sorted(old.glob("*.json"))
        found = [f"{file.stem}: {line}" for file in modules for line in breakages(file, new / file.name)]
    print(*found, f"Breaking changes in {len(modules)} modules: {len(found)}", sep="\n")
    sys.exit(1 if found or not modules else 0)


if __name__ == "__main__":
    main()
