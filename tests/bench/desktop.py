"""Measures the built game as a process on a virtual desktop, beside Enigma. Takes the build folder."""
import contextlib
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
GRANARY = str(BUILD / "bin/granary")
WIDTH, HEIGHT = 1920, 1080
SHARED_ROW = 440  # in both windows: Granary's is centred, and Enigma's 640x480 lies in the corner
SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}


def row(name, figure, reach):
    print(f"{name:<44}{figure:<44}reach: {reach}", flush=True)


class Desktop:
    def __init__(self, folder):
        self.folder = folder
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-noreset", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"],
            pass_fds=[writer], stderr=subprocess.DEVNULL)
        self.env = {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": folder, "LANG": "C.UTF-8",
                    "DISPLAY": ":" + os.read(reader, 16).decode().strip(), "SDL_AUDIODRIVER": "dummy"}
        with open(Path(folder) / "Xvfb_screen0", "rb") as screen:
            self.pixels = mmap.mmap(screen.fileno(), 0, prot=mmap.PROT_READ)

    def shows_something(self):
        start = len(self.pixels) - WIDTH * 4 * (HEIGHT - SHARED_ROW)
        return len(set(self.pixels[start:start + WIDTH * 4 * 20:4])) > 8

    @contextlib.contextmanager
    def running(self, *command, **variables):
        """Gives the process, without a network, once its first frame is on the screen, and the seconds to then."""
        while self.shows_something():
            time.sleep(0.01)
        start = time.perf_counter()
        process = subprocess.Popen(["unshare", "--map-root-user", "--net", *command], env=self.env | variables,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            while not self.shows_something():
                if process.poll() is not None or time.perf_counter() - start > 30:
                    raise RuntimeError(f"{command[0]} showed nothing in a network namespace of its own")
                time.sleep(0.002)
            yield process, time.perf_counter() - start
        finally:
            process.kill()
            process.wait()

    def xdotool(self, process, *words):
        subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(process.pid), "--name", "Granary",
                        "windowfocus", "--sync", "sleep", "0.2", *words], env=self.env, check=True)


def cpu_percent(process):
    def nanoseconds():
        return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat"))
    time.sleep(1.5)
    before = nanoseconds()
    time.sleep(5)
    return f"{(nanoseconds() - before) / 5e7:.1f}% of a core"


def peak_memory(process):
    return f"{int(Path(f'/proc/{process.pid}/status').read_text().split('VmHWM:')[1].split()[0]) / 1024:.0f} MiB"


def measure(desktop):
    with desktop.running(GRANARY) as (process, first):
        row("first launch, with no variables", f"{first * 1000:.0f} ms, {peak_memory(process)}", "none")
    starts = ((GRANARY, {}), (GRANARY, SOFTWARE), ("enigma", SOFTWARE))
    launches, memory = [[] for _ in starts], {}
    for _ in range(21):
        for number, (program, variables) in enumerate(starts):
            with desktop.running(program, **variables) as (process, launch):
                launches[number].append(launch)
                memory[number] = peak_memory(process)
    own, told, peer = (statistics.median(seconds) for seconds in launches)
    row("later launches", f"{own * 1000:.0f} ms, {own / peer:.2f} of Enigma's, {memory[0]}", "1")
    row("the same with the software renderer asked for", f"{told * 1000:.0f} ms, {memory[1]}", "the row above")
    for name, level, keys in (("maze", "four-winds", []), ("side level", "weathervane", []),
                              ("3D", "four-winds", ["key", "v"])):
        with desktop.running(GRANARY, "play", "--level", level) as (process, _):
            desktop.xdotool(process, *keys, "keydown", "Right", "sleep", "3", "keyup", "Right", "key", "Escape")
            row(f"peak memory, {name}", peak_memory(process), "60 MiB")
            if name == "maze":
                row("paused, with music", cpu_percent(process), "2%")
    large = Path(desktop.folder, "large.yaml")
    large.write_text("levels:\n  - generate: {size: 201x201, loops: 1, seed: 1}\n")
    with desktop.running(GRANARY, "play", str(large)) as (process, _):
        desktop.xdotool(process, "keydown", "Right", "keydown", "Down", "sleep", "6", "keyup", "Right", "keyup", "Down",
                        "key", "v", "keydown", "Up", "sleep", "2", "keyup", "Up", "key", "Escape")
        row("peak memory, scrolling and then 3D", peak_memory(process), "60 MiB")
    outdoors = Path(__file__).parents[1] / "e2e/moving-parts.yaml"
    with desktop.running(GRANARY, "play", str(outdoors)) as (process, _):
        desktop.xdotool(process, "keydown", "Right", "sleep", "3", "keyup", "Right", "key", "Escape")
        row("peak memory, outdoors", peak_memory(process), "60 MiB")
    with desktop.running(GRANARY, "edit") as (process, _):
        row("idle in the editor", cpu_percent(process), "2%")
    print("Frames with presenting, in a real window:", flush=True)
    subprocess.run([BUILD / "bin/granary_bench", "--benchmark_filter=frame/.*1920x1080"],
                   env=desktop.env | {"GRANARY_VIDEO_DRIVER": "x11"})


with tempfile.TemporaryDirectory() as scratch:
    subprocess.run(["cmake", "--install", BUILD, "--strip", "--prefix", scratch + "/tree"], stdout=subprocess.DEVNULL)
    size = sum(path.stat().st_size for path in Path(scratch, "tree").rglob("*") if path.is_file())
    row("installed size", f"{size / 2 ** 20:.1f} MiB", "20 MiB")
    virtual = Desktop(scratch)
    try:
        measure(virtual)
    except RuntimeError as error:
        print("not measured:", error)
    finally:
        virtual.server.terminate()
        virtual.server.wait()
