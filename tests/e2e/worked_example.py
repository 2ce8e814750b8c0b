"""Follows docs/adding-a-creature.md on a copy of the code, and rides the creature."""
import re
import shutil
import subprocess
import tempfile
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/adding-a-creature.md").read_text()
RULES, ROW, KINDS, LOOK = (textwrap.dedent(block) for block in re.findall(r"```cpp\n(.*?) *```", PAGE, re.S))

# The mouse drops onto the snail and presses nothing more, and traps lie between it and the granary.
RIDE = """
int main() {
    using namespace granary;
    Level level;
    level.view = View::side;
    level.format = kFormat2;
    level.map = Map(6, 4, Tile::road);
    const std::string_view rows = "M....." "......" "n^^^G." "######";
    std::transform(rows.begin(), rows.end(), level.map.tiles().begin(), [](char c) { return static_cast<Tile>(c); });
    level.objects = {{{0, 2}, Tile::snail, {{Property::facing, Direction::right}}}};
    const Budget budget = Budget::unlimited().at_most(kChecksForALevel);
    if (reaches(Goal::win, make_stage(level), "F900", budget) != true) return 1;
    if (solve(make_stage(level), budget).status != Status::winnable) return 2;
    Area{{3, 0}, {3, 3}}.each([&](Cell cell) { level.map[cell] = Tile::wall; });
    return solve(make_stage(level), budget).status == Status::unknown ? 0 : 3;
}
"""


def edit(path, pattern, replacement):
    text, count = re.subn(pattern, lambda found: replacement.replace("&&&", found[0]), path.read_text(), count=1)
    assert count == 1, f"{path.name} has no {pattern}"
    path.write_text(text)


def compile_in(folder, *arguments):
    return subprocess.run(["c++", "-std=c++20", "-I.", *arguments], cwd=folder, capture_output=True, text=True)


def expect_stop(folder, place):
    ran = compile_in(folder, "-fsyntax-only", "game/view/actor_look.cpp")
    assert ran.returncode != 0 and place in ran.stderr, f"the compiler did not stop at {place}:\n{ran.stderr}"


with tempfile.TemporaryDirectory() as name:
    copy = Path(name)
    for part in ("engine", "game"):
        shutil.copytree(ROOT / part, copy / part)
    (copy / "game/world/actors/snail.hpp").write_text(RULES)
    edit(copy / "game/level/tiles.hpp", r"turtle = 't',", "&&& snail = 'n',")
    edit(copy / "game/level/tiles.hpp", r"Row\{Tile::turtle,", ROW + "&&&")
    expect_stop(copy, "game/world/actor.hpp")
    edit(copy / "game/world/actor.hpp", r"#include", '#include "game/world/actors/snail.hpp"\n&&&')
    edit(copy / "game/world/actor.hpp", r"using Actor = .*", KINDS)
    expect_stop(copy, "game/view/actor_look.cpp")
    edit(copy / "game/view/actor_look.cpp", r"ActorLook operator\(\)", LOOK + "&&&")

    patterns = ("engine/core/*.cpp", "game/level/*.cpp", "game/world/**/*.cpp", "game/solver/*.cpp",
                "game/solver/side/*.cpp", "game/solver/steps/*.cpp", "game/view/actor_look.cpp")
    includes = "".join(f'#include "{path}"\n' for pattern in patterns for path in sorted(copy.glob(pattern)))
    (copy / "ride.cpp").write_text(includes + RIDE)
    built = compile_in(copy, "ride.cpp", "-lfmt", "-o", "ride")
    assert built.returncode == 0, built.stderr
    subprocess.run([copy / "ride"], check=True)
print("worked example: passed")
