"""What this machine really offers a model. Nothing here loads llama.cpp."""

import math
import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import psutil

from tui_rpg.llm import llamacpp
from tui_rpg.llm.text import one_line

_GPU_LIBRARIES = {"cuda": "CUDA", "metal": "Metal", "hip": "ROCm", "vulkan": "Vulkan", "sycl": "SYCL"}


@dataclass(frozen=True)
class Machine:
    cores: int
    memory: int
    """In bytes."""
    gpu: str = ""
    """The kind of GPU that llama.cpp was built for, if any."""


def detect() -> Machine:
    return Machine(cores(), memory(), gpu())


def allowed_cpus() -> list[int]:
    """The logical processors that this process may run on."""
    if sys.platform != "darwin":  # macOS has no affinity
        with suppress(AttributeError, OSError, psutil.Error):
            return list(psutil.Process().cpu_affinity())
    return list(range(os.cpu_count() or 1))


def cores(root: Path = Path("/")) -> int:
    """Physical cores within the affinity and the container's quota. A second thread on a core only contends."""
    cpus = allowed_cpus()
    limits = [len(cpus), _physical(cpus, root)]
    for group in _control_groups(root, "cpu"):
        quota = _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us")
        if len(quota) == 2:
            limits.append(math.floor(quota[0] / quota[1] + 0.25))
    return max(1, min(limits))


def memory(root: Path = Path("/")) -> int:
    """Bytes of memory, or the container's limit where that is less."""
    limits = [int(psutil.virtual_memory().total)]
    for group in _control_groups(root, "memory"):
        limits += _numbers(group / "memory.max") or _numbers(group / "memory.limit_in_bytes")
    return min(limits)


def gpu() -> str:
    """Told from the libraries that the build installed, since asking llama.cpp would mean loading it."""
    if (folder := llamacpp.location()) is None:  # any that is installed later has Metal on a Mac, and else no GPU
        return "Metal" if sys.platform == "darwin" and not is_intel_mac() else ""
    for library, kind in _GPU_LIBRARIES.items():
        if any((folder / "llama_cpp" / "lib").glob(f"*ggml-{library}*")) and not is_intel_mac():
            return kind
    return ""


def is_intel_mac() -> bool:
    """llama.cpp may be built with Metal there, which then gives garbage."""
    return sys.platform == "darwin" and platform.machine() != "arm64"


def reader_problem() -> str:
    """Why the reader can't run here, or nothing if it can. This imports its libraries."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it would otherwise report to its makers
    for library in ("onnxruntime", "tokenizers"):
        try:
            import_module(library)
        except (ImportError, OSError) as error:
            return f"{library} doesn't load ({one_line(error)})"
    return ""


def _physical(cpus: list[int], root: Path) -> int:
    with suppress(OSError):
        folder = root / "sys/devices/system/cpu"
        return len({(folder / f"cpu{cpu}/topology/thread_siblings_list").read_bytes() for cpu in cpus})
    if sys.platform == "darwin":
        # Every thread waits for the slowest, so the efficiency cores are left out.
        with suppress(OSError, ValueError, subprocess.SubprocessError):
            command = ["/usr/sbin/sysctl", "-n", "hw.perflevel0.physicalcpu"]
            return int(subprocess.run(command, capture_output=True, timeout=2, check=True).stdout)
    return psutil.cpu_count(logical=False) or len(cpus)


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """This process's Linux control group and its ancestors, any of which may set a limit."""
    try:
        lines = (root / "proc/self/cgroup").read_text("utf-8", "replace").splitlines()
    except OSError:
        return
    for line in lines:
        controllers, _, name = line.partition(":")[2].partition(":")
        if not controllers or controller in controllers.split(","):
            group = Path(name.lstrip("/"))
            for part in (group, *group.parents):
                yield root / "sys/fs/cgroup" / controllers / part


def _numbers(*files: Path) -> list[int]:
    """The positive numbers in these files. "No limit" is written as `max` or -1, and so is left out."""
    try:
        return [int(word) for file in files for word in file.read_bytes().split() if word.isdigit() and int(word)]
    except OSError:
        return []
