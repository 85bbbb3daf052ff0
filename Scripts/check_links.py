"""Fails if a relative link or an anchor in one of the repository's Markdown files leads nowhere."""

import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parent.parent
FENCE = re.compile(r"[ >]*(`{3,}(?!.*`)|~{3,})")
CODE_SPAN = re.compile(r"(`+).+?\1")
HEADING = re.compile(r" {0,3}#{1,6} +(.*?)[ #]*")
# The target of [text](target), of [name]: target, or of an HTML attribute.
TARGET = re.compile(r"""(?:\]\( *|^ {0,3}\[[^\]^]+\]: *|\b(?:href|src)=["'])(?:<([^>]+)>|([^\s)"']+))""")


def markdown_files() -> list[Path]:
    """Those that Git tracks or would add."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "*.md"]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return sorted({ROOT / name for name in names if (ROOT / name).is_file()})


def prose(page: Path) -> Iterator[tuple[int, str]]:
    """The lines outside fenced code, with their numbers."""
    open_fence = ""
    for number, line in enumerate(page.read_text(encoding="utf-8").splitlines(), 1):
        fence = FENCE.match(line)
        if open_fence:
            if fence and fence[1].startswith(open_fence):
                open_fence = ""
        elif fence:
            open_fence = fence[1]
        else:
            yield number, line


@cache
def anchors(page: Path) -> set[str]:
    """Those that GitHub makes of the headings. A repeated one ends in -1, -2 and so on."""
    found: set[str] = set()
    for _, line in prose(page):
        if heading := HEADING.fullmatch(line):
            text = re.sub(r"\]\([^)]*\)", "", heading[1])
            anchor = base = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{base}-{repeats}"
            found.add(anchor)
    return found


def fault(page: Path, target: str) -> str | None:
    """Why a link on a page leads nowhere. None if it is sound, or leads to another site."""
    url = urlsplit(target)
    if url.scheme or url.netloc:
        return None
    path = unquote(url.path)
    folder = ROOT if path.startswith("/") else page.parent
    file = (folder / path.lstrip("/")).resolve() if path else page
    if not file.is_relative_to(ROOT) or not file.exists():
        return "there is no such file in the repository"
    if url.fragment and file.suffix == ".md" and unquote(url.fragment) not in anchors(file):
        return "there is no such heading"
    return None


def main() -> None:
    faults = []
    for page in markdown_files():
        for number, line in prose(page):
            for match in TARGET.finditer(CODE_SPAN.sub("", line)):
                target = match[1] or match[2]
                if reason := fault(page, target):
                    faults.append(f"{page.relative_to(ROOT)}:{number}: {target}: {reason}")
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
