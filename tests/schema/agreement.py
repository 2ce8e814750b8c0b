"""Checks that the JSON Schema and the reader take and refuse the same packs. Takes the program's path."""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "data/pack.schema.json").read_text())


def level(fields):
    return "levels:\n  - {%s}\n" % fields


GOOD = [path.read_text() for path in ROOT.glob("data/packs/*.yaml")]
GOOD += re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/packs.md").read_text(), re.S)
GOOD += [level("map: M.G, " + fields) for fields in (
    "time: 90", 'time: "1:30"', 'time: "090"', "time: 90.0", "par: 2.5", "night: true", "name: 2048",
    "name: {en: One, zh: 一}", "id: a1", "theme: cellar", "proof: R20", "grain-proof: R10 -4 RJ10")]
GOOD += [level("generate: {%s}" % fields) for fields in (
    "size: 5x5", "size: 2048x5", "size: 9x9, algorithm: wilson, loops: 1, seed: 0, slack: 1.5")]
GOOD += [level("map: M..G, " + fields) for fields in (
    "time: none", "objects: [{at: [1, 0], kind: sign, text: {en: Go, zh: 走}}]", "objects: [{at: '1,0', kind: grain}]")]
GOOD += [level("map: ~G, objects: [{at: [0, 0], kind: mouse}]"), "format: 2\n" + level("map: MG")]
GOOD += [level("map: MSp, goal: plates")]
GOOD += [level("map: M.G, %s: null" % field)
         for field in SCHEMA["definitions"]["level"]["properties"] if field != "map"]
GOOD += ["%s: null\n" % field + level("map: MG") for field in SCHEMA["properties"] if field != "levels"]
GOOD += [level("map: M..G, " + fields) for fields in (
    "view: Maze", "theme: BARN", "time: None", "night: 'yes'", "night: 1", "id: 1.5", "id: true", "par: '1:30.5'",
    "name: {en: null}", "objects: [{at: [1, 0], kind: Sign, facing: null}]")]
GOOD += [level("map: null, generate: {size: 9x9, algorithm: Prim, loops: '0.5', seed: '7', slack: null}"),
         "revision: 3\nformat: '1'\n" + level("map: MG")]

BAD = ["name: Empty\n", "levels: []\n", "format: 3\n" + level("map: MG"), level("name: No map"), level("map: null")]
BAD += ["revision: soon\n" + level("map: MG")]
BAD += [level("map: " + rows) for rows in ("M..", "G..", "MMG", "M$G", "MHG", "MCG, view: side")]
BAD += [level("map: M.G, " + fields) for fields in (
    "time: '0:00'", "par: '0.0'", "time: '99999:00'", "id: 12",
    "time: 0", "time: 1000000", "time: 1.5", "time: soon", "par: 0", "night: dusk", "id: '12'", "theme: moon",
    "view: top", "proof: R", "proof: Q10", "name: [a]", "generate: {size: 9x9}", "tmie: 30")]
BAD += [level("generate: {%s}" % fields) for fields in (
    "seed: 1", "size: 4x9", "size: 2049x9", "size: 9", "size: 9x9, loops: 2", "size: 9x9, algorithm: magic",
    "size: 9x9, seed: -1", "size: 9x9, slack: 0")]
BAD += [level("map: M..G, objects: [{%s}]" % fields) for fields in (
    "at: [1, 0]", "at: [1], kind: sign", "at: [1, 0], kind: turtle", "at: [1, 0], kind: sign, facing: up",
    "at: [1, 0], kind: cat, facing: north", "at: [1, 0], kind: cat, text: Hi")]
BAD += ["format: 1\n" + level("map: M.G, " + fields) for fields in (
    "time: none", "objects: [{at: [1, 0], kind: sign}]")]

BAD += ["journey: {%s}\n" % fields + level("map: MG") for fields in (
    "open: many", "stones: [{at: [1, 2]}]", "scenery: [{look: castle, at: [1, 2]}]", "ending: {title: End}",
    "scenery: [{look: river, through: [[1, 2]]}]", "ending: {panels: [{picture: moon}]}")]


def reader_takes(text):
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        file.write(text)
        file.flush()
        ran = subprocess.run([sys.argv[1], "check", file.name], capture_output=True, text=True)
    return ran.returncode == 0 and not ran.stderr


jsonschema.Draft7Validator.check_schema(SCHEMA)
validator = jsonschema.Draft7Validator(SCHEMA)
for text in GOOD + BAD:
    verdicts = (validator.is_valid(yaml.safe_load(text)), reader_takes(text))
    assert verdicts == (text in GOOD, text in GOOD), f"schema and reader say {verdicts} of:\n{text[:400]}"
print(f"schema: agrees with the reader on {len(GOOD)} good packs and {len(BAD)} bad ones")
