"""Installs llama-cpp-python with pip: a prebuilt wheel if there is one that works here, or else by compiling."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import zlib
from collections.abc import Callable
from pathlib import Path

from tui_rpg import paths
from tui_rpg.llm import llamacpp, machine, pipe
from tui_rpg.llm.catalogue import RuntimeEntry
from tui_rpg.llm.download import DownloadError, DownloadProgress, Report
from tui_rpg.llm.fetcher import proof, short_paths
from tui_rpg.llm.fetcher.disk import flush, need_space

_REQUIREMENT = f"{llamacpp.PACKAGE}=={llamacpp.VERSION}"
_ROOM_TO_COMPILE = 700_000_000
_MEMORY_FOR_A_COMPILER = 1_500_000_000
_STEP = re.compile(r"\s*\[(?:(\d+)/(\d+)|\s*(\d+)%)\] ")
"""How Ninja and Make count."""
_COMPILERS = {
    "win32": "Visual Studio's Build Tools, with “Desktop development with C++”",
    "darwin": "Apple's command line tools (xcode-select --install)",
    "linux": "g++ (the package build-essential on Debian and Ubuntu, or gcc-c++ on Fedora)",
}


class _PipFailed(Exception):
    def __init__(self, output: str) -> None:
        self.unreachable = "Retrying (" in output
        self.mismatched = "DO NOT MATCH THE HASHES" in output


def install_runtime(entry: RuntimeEntry, report: Report) -> None:
    """It is put together and proven in the workshop, and then renamed, so no game ever finds half of it."""
    draft = entry.workshop / "draft"
    for leftover in (draft, entry.workshop / "tmp"):
        shutil.rmtree(leftover, ignore_errors=True)
    (entry.workshop / "tmp").mkdir(parents=True, exist_ok=True)
    need_space(entry.workshop, entry.size)
    why_not = "CMAKE_ARGS asks for a build of your own" if os.environ.get("CMAKE_ARGS") else _prebuilt(entry, report)
    if why_not:
        if not has_compiler():
            shutil.rmtree(entry.workshop, ignore_errors=True)
            compiler = _COMPILERS.get(sys.platform, "a C++ compiler")
            raise DownloadError(f"{why_not}, and there is no compiler. Install {compiler}, and try again.")
        note = f"{why_not[0].upper()}{why_not[1:]}, so llama.cpp will be compiled. That takes several minutes, once."
        report(DownloadProgress("fetching llama.cpp's source", note=note))
        shutil.rmtree(draft, ignore_errors=True)
        _compile(entry, _source(entry), report)
    for file in filter(Path.is_file, draft.rglob("*")):
        flush(file)
    draft.rename(entry.path)
    shutil.rmtree(entry.workshop, ignore_errors=True)


def has_compiler() -> bool:
    """pip fetches CMake itself."""
    if sys.platform == "darwin":  # its c++ is always there, if only to offer the real one
        return bool(_said("/usr/bin/xcode-select", "-p"))
    locator = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio", "Installer", "vswhere.exe")
    tools = "Microsoft.VisualStudio.Component.VC.Tools.*"
    if sys.platform == "win32" and _said(str(locator), "-products", "*", "-requires", tools, "-property", "instanceId"):
        return True
    return bool(os.environ.get("CXX")) or any(map(shutil.which, ("c++", "g++", "clang++", "cl")))


def _prebuilt(entry: RuntimeEntry, report: Report) -> str:
    """Returns why no wheel will do, or nothing once one is in the draft."""
    report(DownloadProgress("fetching llama.cpp"))
    draft = entry.workshop / "draft"
    try:
        _pip(entry, "install", "--target", draft, "--only-binary", ":all:", "--index-url", entry.index, _REQUIREMENT)
        report(DownloadProgress("testing llama.cpp"))
        proof.prove(draft)
    except _PipFailed as failure:
        if failure.unreachable:
            return "the index of prebuilt runtimes can't be reached"
        return "no prebuilt runtime could be had for this machine"
    except proof.Unproven as error:
        return f"the prebuilt runtime doesn't work on this machine ({error})"
    return ""


def _source(entry: RuntimeEntry) -> Path:
    """Kept, with what has been compiled from it, so that a build that is stopped goes on from there."""
    source, scratch = entry.workshop / "source", entry.workshop / "tmp"
    if source.exists():
        return source
    need_space(entry.workshop, _ROOM_TO_COMPILE)
    (scratch / "pinned.txt").write_text(f"{_REQUIREMENT} --hash=sha256:{entry.source_sha256}\n", "ascii")
    try:
        _pip(entry, "download", "--no-binary", llamacpp.PACKAGE, "--dest", scratch, "-r", scratch / "pinned.txt")
    except _PipFailed as failure:
        cause = "doesn't match its checksum" if failure.mismatched else "couldn't be downloaded"
        raise DownloadError(f"llama.cpp's source {cause}; see {paths.log()}") from None
    with short_paths.open_trimmed(next(scratch.glob("*.tar.gz"))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(scratch)
        top = Path(archive.getnames()[0]).parts[0]
    (scratch / top).rename(source)
    return source


def _compile(entry: RuntimeEntry, source: Path, report: Report) -> None:
    def count(line: str) -> None:
        if step := _STEP.match(line):
            report(DownloadProgress("compiling llama.cpp", int(step[1] or step[3]), int(step[2] or 100)))

    report(DownloadProgress("compiling llama.cpp"))
    draft = entry.workshop / "draft"
    build = entry.workshop / f"build-{zlib.crc32(os.environ.get('CMAKE_ARGS', '').encode()):x}"
    lean = Path(__file__).with_name("lean.cmake")
    options = f"build-dir={build.as_posix()}", f"cmake.define.CMAKE_PROJECT_INCLUDE={lean.as_posix()}"
    try:
        _pip(entry, "install", "-v", "--target", draft, *(f"--config-settings={o}" for o in options), source, on=count)
        report(DownloadProgress("testing llama.cpp"))
        proof.prove(draft)
    except (_PipFailed, proof.Unproven) as error:
        if isinstance(error, _PipFailed) and error.unreachable:
            raise DownloadError("the tools that build llama.cpp couldn't be downloaded. Try again later.") from None
        shutil.rmtree(build, ignore_errors=True)  # it may be the cause, and would then fail every later attempt too
        if isinstance(error, proof.Unproven):
            raise DownloadError(f"llama.cpp was compiled, but doesn't work ({error}).") from None
        raise DownloadError(f"llama.cpp didn't compile; see {paths.log()}") from None


def _pip(entry: RuntimeEntry, action: str, *arguments: str | Path, on: Callable[[str], None] = lambda _: None) -> None:
    """pip's own settings, such as a mirror or a proxy, apply. What it says goes to the log only if it fails."""
    command = [*pipe.python(short_paths.__name__), action, "--no-deps", "--no-input", "--retries", "1", *arguments]
    jobs = max(1, min(machine.cores(), machine.memory() // _MEMORY_FOR_A_COMPILER))
    environment = {"CMAKE_BUILD_PARALLEL_LEVEL": str(jobs), **os.environ} | {
        "TMPDIR": str(entry.workshop / "tmp"),  # a pip that is stopped leaves hundreds of megabytes there
        "PIP_USER": "0",
        "PIP_REQUIRE_VIRTUALENV": "0",
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    }
    lines = []
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        for line in process.stdout or ():
            lines.append(line.decode("utf-8", "replace"))
            on(lines[-1])
    if process.returncode:
        sys.stderr.writelines(line[:400].rstrip() + "\n" for line in lines[-200:])
        sys.stderr.flush()
        raise _PipFailed("".join(lines))


def _said(*command: str) -> bytes:
    try:
        return subprocess.run(command, capture_output=True, check=True, timeout=30).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return b""
