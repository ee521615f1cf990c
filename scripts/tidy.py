"""Runs clang-tidy on every source of a build.

Nearly all of clang-tidy's time goes on Qt's and the standard library's headers, so the sources of one
folder are checked together, as one translation unit. Names at file level must therefore differ within a folder.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("app", "editor", "example", "simcore", "tests")


@cache
def library_of(compiler: str) -> str:
    """Has clang read that compiler's standard library, which may be newer than the system's."""
    runtime = subprocess.check_output([compiler, "-print-libgcc-file-name"], text=True)
    return f"--gcc-install-dir={Path(runtime.strip()).resolve().parent}"


def flags_of(command: str) -> tuple[str, ...]:
    """What clang needs of a GCC command line: no precompiled header, warnings or output."""
    words = shlex.split(command)
    flags = [library_of(words[0])]
    for word, following in zip(words, words[1:]):
        if word == "-isystem":
            flags += [word, following]
        elif re.match(r"-(D|I|std=|fPIC)", word):
            flags.append(word)
    return tuple(flags)


def sources_of(unit: Path, build: Path) -> list[Path]:
    """The project's own files in what the compiler was given, which may be a unity file that includes them."""
    is_unity = unit.parent.name == "Unity"
    files = re.findall(r'#include "(.+)"', unit.read_text()) if is_unity else [unit]
    return [source for file in files if not (source := Path(file).resolve()).is_relative_to(build)]


def check(unit: Path, flags: tuple[str, ...]) -> bool:
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"clang-tidy {unit.stem}: {'clean' if result.returncode == 0 else result.stdout + result.stderr}", flush=True)
    return result.returncode == 0


def main(build: Path, only: list[str]) -> int:
    groups: dict[tuple[Path, tuple[str, ...]], list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for source in sources_of(Path(entry["file"]), build):
            # Highway includes a kernel's file again by itself, so that one stays alone.
            is_kernel = "foreach_target.h" in source.read_text()
            groups[source if is_kernel else source.parent, flags_of(entry["command"])].append(source)

    checked = {source for sources in groups.values() for source in sources}
    missed = {source for folder in FOLDERS for source in (ROOT / folder).rglob("*.cpp")} - checked
    if missed:
        sys.exit(f"Not in the build, so not checked: {', '.join(map(str, sorted(missed)))}")

    jobs: list[tuple[Path, tuple[str, ...]]] = []
    (build / "tidy").mkdir(exist_ok=True)
    for number, ((place, flags), sources) in enumerate(groups.items()):
        name = place.relative_to(ROOT).with_suffix("").as_posix()
        if only and not any(name.startswith(prefix) for prefix in only):
            continue
        unit = build / "tidy" / f"{name.replace('/', '-')}-{number}.cpp"
        unit.write_text("".join(f'#include "{source}"  // NOLINT\n' for source in sorted(sources)))
        jobs.append((unit, flags))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: check(*job), jobs))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
