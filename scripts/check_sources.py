"""Runs a check on every C++ file, with the flags of a build folder's compile_commands.json.

    check_sources.py alone BUILD        compiles each source file and each header on its own
    check_sources.py tidy BUILD TIDY    runs that clang-tidy on the folder-sized units that the compiler gets
    check_sources.py port BUILD TIDY FLAG...    the same for what only a port compiles, with its compiler's own flags
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DRAWING_CODE = "/game/(screens|view)/"
PORTS_CODE = "/engine/platform/(web|windows)/|/game/web_main"


def compile_commands(build: Path) -> dict[Path, list[str]]:
    """By unit, without the output and the input at their ends."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        if not entry["file"].endswith(".rc"):
            commands[Path(entry["file"])] = words[:words.index("-o")]
    return commands


def sources_of(unit: Path) -> list[Path]:
    if "Unity" not in unit.parts:
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text())]


def each_alone(build: Path) -> list[list[str]]:
    """A header gets the flags of a source file in the nearest folder that has one."""
    flags = {source: command for unit, command in compile_commands(build).items() for source in sources_of(unit)}
    by_folder = {source.parent: command for source, command in flags.items()}
    by_folder[ROOT / "tests"] = by_folder[ROOT / "tests/support"] = by_folder[ROOT / "tests/world"]
    by_folder[ROOT / "engine/platform"] = by_folder[ROOT / "engine/platform/desktop"]
    listed = subprocess.run(["git", "ls-files", "*.hpp"], cwd=ROOT, capture_output=True, text=True, check=True)
    for header in (ROOT / name for name in listed.stdout.split()):
        # A source file that includes its own header first has already shown that the header stands alone.
        if header.with_suffix(".cpp") not in flags and not re.search(PORTS_CODE, str(header)):
            command = next(by_folder[folder] for folder in header.parents if folder in by_folder)
            flags[header] = [*command, "-xc++-header", "-Wno-unused", "-Wno-pragma-once-outside-header"]
    return [[*command, "-fsyntax-only", str(path)] for path, command in flags.items()]


def tidy_command(build: Path, tidy: str) -> list[str]:
    return [tidy, "-p", str(build), "--quiet", "--experimental-custom-checks", f"--config-file={ROOT / '.clang-tidy'}"]


def each_of_port(build: Path, tidy: str, flags: list[str]) -> list[list[str]]:
    units = [unit for unit in compile_commands(build) if re.search(PORTS_CODE, str(sources_of(unit)[0]))]
    return [[*tidy_command(build, tidy), *(f"--extra-arg={flag}" for flag in flags), str(unit)] for unit in units]


def each_tidied(build: Path, tidy: str) -> list[list[str]]:
    """Screens and views must also name their numbers."""
    common = tidy_command(build, tidy)
    units = sorted(compile_commands(build), key=lambda unit: -len(sources_of(unit)))
    numbers = ["--checks=-*,readability-magic-numbers", f"--header-filter={DRAWING_CODE}"]
    drawing = [unit for unit in units if re.search(DRAWING_CODE, str(sources_of(unit)[0]))]
    return [[*common, str(unit)] for unit in units] + [[*common, *numbers, str(unit)] for unit in drawing]


def passes(command: list[str]) -> bool:
    ran = subprocess.run(command, capture_output=True, text=True)
    if ran.returncode != 0:
        print(ran.stdout + ran.stderr, flush=True)
    return ran.returncode == 0


def main() -> int:
    build = Path(sys.argv[2])
    if sys.argv[1] == "alone":
        commands = each_alone(build)
    elif sys.argv[1] == "tidy":
        commands = each_tidied(build, sys.argv[3])
    else:
        commands = each_of_port(build, sys.argv[3], sys.argv[4:])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, commands)).count(False)
    print(f"{len(commands)} checks, {failures} with findings")
    return 1 if failures or not commands else 0


if __name__ == "__main__":
    sys.exit(main())
