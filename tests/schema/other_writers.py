"""Checks that a pack reads the same after other programs have loaded and written it. Takes the program's path."""
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import ruamel.yaml
import yaml

NAMES = ["Which way?", "🐭 老鼠", "Niveau\u00a01", "null", "no", "007", "1:30", "a: b # c", "it's \"so\"", "? what",
         "a\u2028b\u2029c\uffff", "back\\_slash", "long words, map: and more " * 8 + "end",
         "穿过树篱、谷仓" * 12, "- dash", "`````", "{braces}", "*star", "two\nlines"]
WIDE = "M" + "." * 100 + "G\n" + "#" * 102 + "\n"
SLOPES = ".?......\n........\n........\nM./#\\..G\n########\n"
PACK = {"name": {"en": "Why?", "zh": "丰收"}, "author": None, "levels": [
    *({"name": name, "hint": {"en": name}, "map": "M.G\n", "par": None} for name in NAMES),
    {"map": WIDE, "time": 60}, {"view": "side", "map": SLOPES, "night": False},
    {"generate": {"size": "9x9", "seed": 3, "loops": 0.1}, "map": None}]}


def by_ruamel(kind):
    stream = io.StringIO()
    ruamel.yaml.YAML(typ=kind, pure=True).dump(PACK, stream)
    return stream.getvalue()


def by_js_yaml(options):
    script = "console.log(require('js-yaml').dump(JSON.parse(require('fs').readFileSync(0, 'utf8')), %s))" % options
    return subprocess.run(["node", "-e", script], input=json.dumps(PACK), capture_output=True, text=True, check=True,
                          env={**os.environ, "NODE_PATH": "/usr/share/nodejs"}).stdout


def read(path):
    ran = subprocess.run([sys.argv[1], "check", path, "--json"], capture_output=True, text=True)
    assert ran.returncode == 0 and not ran.stderr, ran.stderr + ran.stdout
    return json.loads(ran.stdout)["levels"]


TEXTS = {"json": json.dumps(PACK), "indented json": json.dumps(PACK, indent=2, ensure_ascii=False),
         "PyYAML": yaml.safe_dump(PACK), "PyYAML, flow": yaml.safe_dump(PACK, default_flow_style=True),
         "PyYAML, mixed": yaml.safe_dump(PACK, default_flow_style=None), "js-yaml": by_js_yaml("{}"),
         "js-yaml, flow": by_js_yaml("{flowLevel: 2}"), "ruamel": by_ruamel("rt"), "ruamel, safe": by_ruamel("safe")}
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder) / "pack.yaml"
    path.write_text(TEXTS["json"])
    expected = read(path)
    assert [level["name"] for level in expected[:len(NAMES)]] == NAMES
    for writer, text in TEXTS.items():
        path.write_text(text)
        different = [(got, wanted) for got, wanted in zip(read(path), expected, strict=True) if got != wanted]
        assert not different, f"{writer}: {different}"

    path.write_text(TEXTS["json"])
    subprocess.run([sys.argv[1], "check", path, "--write-proofs"], capture_output=True, check=True)
    assert [level["name"] for level in yaml.safe_load(path.read_text())["levels"][:len(NAMES)]] == NAMES
print(f"other writers: {len(TEXTS)} forms of one pack read the same, and PyYAML reads ours")
