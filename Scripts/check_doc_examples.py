"""Type-checks every Swift block in README.md, CONTRIBUTING.md and docs/ against the modules of a build.

A block's first line says how it is compiled, and none can be skipped:

    // swift-tools-version: 6.2     As a package manifest.
    // Sources/Badge/Badge.swift    As that file, in one module with the earlier such blocks of its page. A later block
                                    with the same path replaces the earlier. Only a main.swift has top-level code.
    anything else                   As top-level code, on its own.

A block that has no imports gets DEFAULT_IMPORTS.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

ROOT: Path = Path(__file__).resolve().parent.parent
DEFAULT_IMPORTS: list[str] = "SwiftUI BrioKit BrioMap BrioModels BrioShaders BrioTesting BrioWindow Testing".split()
FENCE: re.Pattern[str] = re.compile(r"([ >]*)(`{3,}|~{3,})\s*(\w*)[^`]*")
IMPORT: re.Pattern[str] = re.compile(r"^ *(?:@?\w+ )?import (\w+).*", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    page: str
    # That of its first line of code.
    line: int
    code: str

    @property
    def tools_version(self) -> str | None:
        match = re.match(r"// swift-tools-version: *([\d.]+)", self.code)
        return match[1] if match else None

    @property
    def path(self) -> PurePosixPath | None:
        match = re.match(r"// ([\w./+-]+\.swift)\n", self.code)
        return PurePosixPath(match[1]) if match else None

    @property
    def module(self) -> str | None:
        """The target that its path lies in."""
        match = re.search(r"(?:^|/)(?:Sources|Tests)/(\w+)/", str(self.path))
        return match[1] if match else None

    @property
    def is_top_level(self) -> bool:
        return self.path is None or self.path.name == "main.swift"

    @property
    def imports(self) -> list[str]:
        return IMPORT.findall(self.code) or DEFAULT_IMPORTS

    def source(self, own_modules: set[str]) -> str:
        """The text to compile, whose errors name the page's lines."""
        heading = "" if IMPORT.search(self.code) else "".join(f"import {name}\n" for name in DEFAULT_IMPORTS)
        code = IMPORT.sub(lambda match: "" if match[1] in own_modules else match[0], self.code)
        return f'{heading}#sourceLocation(file: "{self.page}", line: {self.line})\n{code}'


def read_blocks(page: Path) -> Iterator[Block]:
    name = str(page.relative_to(ROOT))
    lines = enumerate(page.read_text(encoding="utf-8").splitlines(), 1)
    for number, line in lines:
        if not (opening := FENCE.fullmatch(line)):
            continue
        margin, fence, language = opening.groups()
        code = ""
        for _, inner in lines:
            if inner.strip(" >").startswith(fence):
                break
            code += re.sub(rf"^[ >]{{0,{len(margin)}}}", "", inner) + "\n"
        if language.lower() == "swift":
            yield Block(name, number + 1, code)


def read_examples(page: Path) -> Iterator[list[Block]]:
    """For each block, those that are compiled together. It is the last of them."""
    files: list[Block] = []
    for block in read_blocks(page):
        if block.path is None:
            yield [block]
            continue
        # A module has one main.swift at most.
        files = [old for old in files if old.path != block.path and not (old.is_top_level and block.is_top_level)]
        files.append(block)
        yield files.copy()


class Compiler:
    def __init__(self, build: Path) -> None:
        modules, macros = build / "Modules", build / "BrioMacros-tool"
        for part in (modules / "SwiftUI.swiftmodule", macros):
            if not part.exists():
                sys.exit(f"Doc examples: there is no {part}; build Brio first.")
        target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))
        self.libraries = Path(target["paths"]["runtimeResourcePath"])

        # No C declaration is part of Brio's API, so empty modules will do. The compiler caches them by the map's path.
        c_modules = sorted(folder.name for folder in ROOT.glob("Sources/*/C*") if any(folder.rglob("*.h")))
        module_map = build / "doc-examples.modulemap"
        module_map.write_text("".join(f"module {name} {{}}\n" for name in c_modules))
        self.brio_flags = [
            *("-I", str(modules)),
            *("-Xcc", f"-fmodule-map-file={module_map}"),
            *("-load-plugin-executable", f"{macros}#BrioMacros"),
            *("-plugin-path", str(self.libraries / "host/plugins/testing")),
        ]

    def flags(self, blocks: list[Block]) -> list[str]:
        if version := blocks[-1].tools_version:
            return ["-I", str(self.libraries / "pm/ManifestAPI"), "-package-description-version", version]
        flags = list(self.brio_flags)
        if not any(block.is_top_level for block in blocks):
            flags.append("-parse-as-library")
        if any("SwiftUI" in block.imports for block in blocks):
            flags.append(str(ROOT / "Sources/Apple/SwiftUI/StandIns.swift"))
        return flags

    def errors(self, blocks: list[Block]) -> str | None:
        """None if the blocks compile."""
        own_modules = {block.module for block in blocks if block.module}
        command = ["swiftc", "-typecheck", "-swift-version", "6", "-wmo", "-module-name", "DocExample"]
        command += ["-suppress-warnings", "-diagnostic-style", "llvm", *self.flags(blocks)]
        with tempfile.TemporaryDirectory() as folder:
            for block in blocks:
                file = Path(folder, "main.swift" if block.is_top_level else f"Block{block.line}.swift")
                file.write_text(block.source(own_modules), encoding="utf-8")
                command.append(str(file))
            result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
        return result.stdout if result.returncode else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="the folder with Modules and BrioMacros-tool, such as .build/release")
    compiler = Compiler(parser.parse_args().build.resolve())
    pages = [ROOT / "README.md", *ROOT.glob("CONTRIBUTING.md"), *sorted(ROOT.glob("docs/**/*.md"))]
    examples = [example for page in pages for example in read_examples(page)]
    if not examples:
        sys.exit("Doc examples: no page has a Swift block.")

    failures = 0
    with ThreadPoolExecutor(max_workers=2) as pool:
        for example, errors in zip(examples, pool.map(compiler.errors, examples), strict=True):
            if errors is not None:
                failures += 1
                print(f"{example[-1].page}:{example[-1].line}: this example does not compile\n{errors}", flush=True)
    if failures:
        sys.exit(f"Doc examples: {failures} of {len(examples)} do not compile.")
    print(f"Doc examples: all {len(examples)} compile.")


if __name__ == "__main__":
    main()
