"""Puts the page round the program: BUILD/site for any static host, and BUILD/granary.html with everything in it.

    make_site.py BUILD
"""
import base64
import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ICON = HERE.parents[1] / "assets/sprites/app-icon.svg"
CHINESE_FONT = "/assets/fonts/wqy-microhei.ttc"
EMOJI_FONT = "/assets/fonts/Symbola.ttf"
ICON_SIDES = (180, 192, 512)
GROUND = "#1e4033"


@dataclass
class Parcel:
    """Files that travel together. They are gzipped here, since not every host would do it."""
    name: str
    files: dict[str, bytes]
    is_waited_for: bool = False

    def __post_init__(self) -> None:
        content = b"".join(self.files.values())
        self.packed = tightly_gzipped(content) if self.is_waited_for else gzip.compress(content, mtime=0)
        self.file_name = f"{self.name}-{digest(self.packed)}.bin"

    def description(self, source: str) -> dict[str, object]:
        sizes = [[path, len(content)] for path, content in self.files.items()]
        return {"source": source, "size": len(self.packed), "files": sizes}


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def output_of(*command: str | Path) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def tightly_gzipped(content: bytes) -> bytes:
    """Zopfli takes some seconds, and saves four bytes in a hundred."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(content)
        return output_of("zopfli", "--i1", "-c", file.name)


def bundle(entry: str, **constants: object) -> str:
    defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    return output_of("esbuild", HERE / entry, "--bundle", "--minify", "--target=es2020", *defines).decode()


def font_for(text: str, font: Path, scratch: Path) -> bytes:
    """The part of the font that the game's own words need."""
    (scratch / "characters.txt").write_text(text, encoding="utf-8")
    output_of(sys.executable, "-m", "fontTools.subset", font, "--font-number=0", "--drop-tables+=FFTM",
              f"--text-file={scratch / 'characters.txt'}", "--notdef-outline",
              f"--output-file={scratch / 'subset.ttf'}")
    return (scratch / "subset.ttf").read_bytes()


def parcels_of(build: Path) -> list[Parcel]:
    """The program, what the title screen needs, and then the rest in the order in which it is wanted."""
    installed = build / "installed"
    assets = {f"/{path.relative_to(installed)}": path.read_bytes()
              for path in sorted((installed / "assets").rglob("*")) if path.is_file() and path.suffix != ".txt"}

    def take(start: str) -> dict[str, bytes]:
        return {path: assets.pop(path) for path in list(assets) if path.startswith(start)}

    later = [Parcel("sounds", take("/assets/sounds/")), Parcel("music", take("/assets/music/")),
             Parcel("chinese", take(CHINESE_FONT)), Parcel("emoji", take(EMOJI_FONT))]
    own_words = "".join(content.decode() for path, content in assets.items() if path.endswith(".yaml"))
    assets[CHINESE_FONT] = font_for(own_words + "←↑→↓‹›…·", installed / CHINESE_FONT[1:], build)
    program = {name: (build / "bin" / name).read_bytes() for name in ("granary.js", "granary.wasm")}
    return [Parcel("program", program, is_waited_for=True), Parcel("first", assets, is_waited_for=True), *later]


def page(build: Path, parcels: list[Parcel], source_of: Callable[[Parcel], str], links: str, inlined: str) -> str:
    program, first, *later = [parcel.description(source_of(parcel)) for parcel in parcels]
    script = bundle("page/main.ts", PARCELS={"program": program, "first": first, "later": later})
    parts = {"icon": "data:image/svg+xml;base64," + base64.b64encode(ICON.read_bytes()).decode(),
             "links": links, "parcels": inlined, "script": script.replace("</script", r"<\/script")}
    return re.sub(r"\{\{(\w+)}}", lambda slot: parts[slot[1]], (HERE / "index.html").read_text(encoding="utf-8"))


def licences(build: Path) -> str:
    files = sorted((build / "installed").rglob("*.txt"))
    return "\n\n".join(f"===== {path.stem} =====\n\n{path.read_text(encoding='utf-8')}" for path in files)


def single_file(build: Path, parcels: list[Parcel]) -> str:
    blocks = [(parcel.name, base64.b64encode(parcel.packed).decode()) for parcel in parcels]
    blocks.append(("licences", licences(build).replace("<", "&lt;")))
    inlined = "\n".join(f'<script type="text/plain" id="{name}">{text}</script>' for name, text in blocks)
    return page(build, parcels, lambda parcel: "#" + parcel.name, "", inlined)


def site_files(build: Path, parcels: list[Parcel]) -> dict[str, bytes]:
    files = {parcel.file_name: parcel.packed for parcel in parcels}
    for side in ICON_SIDES:
        files[f"icon-{side}.png"] = output_of("rsvg-convert", f"--width={side}", f"--background-color={GROUND}", ICON)
    files["manifest.json"] = json.dumps({
        "name": "Granary", "short_name": "Granary", "start_url": "./", "display": "fullscreen",
        "background_color": GROUND, "theme_color": GROUND,
        "icons": [{"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"} for side in ICON_SIDES],
    }).encode()
    links = ('<link rel="manifest" href="manifest.json">\n<link rel="license" href="licences.txt">\n'
             f'<link rel="apple-touch-icon" href="icon-{ICON_SIDES[0]}.png">')
    index = page(build, parcels, lambda parcel: parcel.file_name, links, "").encode()
    worker = bundle("worker/offline.ts", FILES=["./", *files], VERSION=digest(index))
    return {**files, "index.html": index, "offline.js": worker.encode(), "licences.txt": licences(build).encode()}


def main() -> None:
    build = Path(sys.argv[1])
    site = build / "site"
    parcels = parcels_of(build)
    (build / "granary.html").write_text(single_file(build, parcels), encoding="utf-8")
    shutil.rmtree(site, ignore_errors=True)
    site.mkdir()
    for name, content in site_files(build, parcels).items():
        (site / name).write_bytes(content)
    shutil.copy(build / "granary.html", site)
    print(site / "index.html", build / "granary.html", sep="\n")


if __name__ == "__main__":
    main()
