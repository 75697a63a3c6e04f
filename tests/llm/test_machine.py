from types import SimpleNamespace

import pytest

from tui_rpg.llm import catalogue, llamacpp, machine
from tui_rpg.llm.machine import Machine
from tui_rpg.llm.worker import threads


@pytest.mark.parametrize(
    ("host", "name"),
    [
        (Machine(8, 16 * 10**9), "smollm2-1.7b"),
        (Machine(4, 16 * 10**9, "Metal"), "smollm2-1.7b"),
        (Machine(16, 8 * 10**9), "smollm2-1.7b"),
        (Machine(4, 6 * 10**9), "smollm2-1.7b"),
        (Machine(2, 8 * 10**9), "smollm2-1.7b"),
        (Machine(1, 8 * 10**9), None),
        (Machine(4, 2 * 10**9, "CUDA"), None),
    ],
)
def test_the_recommendation_follows_cores_memory_and_gpu(host, name):
    assert catalogue.recommend(host) == (name and catalogue.get(name))


def test_each_model_can_be_fetched_and_leads_only_to_one_that_is_recommended():
    assert all(entry.ready or entry.source for entry in catalogue.entries())
    assert all(all(entry.source.shards.values()) for entry in catalogue.entries() if entry.source)
    assert {catalogue.next_after(name).name for name in ("qwen3-4b", "smollm3-3b")} == {"smollm2-1.7b"}
    assert catalogue.next_after("smollm2-1.7b") is None


@pytest.mark.parametrize("installed", [False, True])
@pytest.mark.parametrize(("processor", "gpu"), [("arm64", "Metal"), ("x86_64", "")])
def test_metal_counts_only_on_apple_silicon(monkeypatch, tmp_path, installed, processor, gpu):
    (tmp_path / "llama_cpp/lib").mkdir(parents=True)
    (tmp_path / "llama_cpp/lib/libggml-metal.dylib").touch()
    monkeypatch.setattr(llamacpp, "location", lambda: tmp_path if installed else None)
    monkeypatch.setattr(machine, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(machine, "platform", SimpleNamespace(machine=lambda: processor))
    assert machine.gpu() == gpu


@pytest.fixture
def linux(tmp_path, monkeypatch):
    """Four cores, each with two logical processors."""
    monkeypatch.setattr(machine, "allowed_cpus", lambda: list(range(8)))

    def write(files):
        topology = {f"sys/devices/system/cpu/cpu{n}/topology/thread_siblings_list": str(n % 4) for n in range(8)}
        for name, text in (topology | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path

    return write


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({}, 4),
        ({"proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "max 100000"}, 4),
        ({"proc/self/cgroup": "0::/a/b", "sys/fs/cgroup/a/cpu.max": "250000 100000"}, 2),
        ({"proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "20000 100000"}, 1),
        (
            {
                "proc/self/cgroup": "3:cpu,cpuacct:/docker/x",
                "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": "300000",
                "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": "100000",
            },
            3,
        ),
    ],
)
def test_cores_are_physical_and_within_the_quota(linux, files, cores):
    assert machine.cores(linux(files)) == cores


def test_affinity_and_a_memory_limit_count(linux, monkeypatch):
    root = linux({"proc/self/cgroup": "0::/", "sys/fs/cgroup/memory.max": "1000000"})
    monkeypatch.setattr(machine, "allowed_cpus", lambda: [0, 4, 1])
    assert (machine.cores(root), machine.memory(root)) == (2, 1_000_000)


class Clock:
    """Time on a four-core machine where other programs keep `busy` cores busy."""

    now = others = busy = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self.others += seconds * self.busy


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(machine, "allowed_cpus", lambda: list(range(4)))
    monkeypatch.setattr(machine, "cores", lambda: 4)
    monkeypatch.setattr(threads, "time", clock)
    monkeypatch.setattr(threads.Threads, "_seconds_used_by_others", lambda _: clock.others)
    return clock


@pytest.mark.parametrize(("setting", "counts"), [(0, [4, 3, 1, 4]), (2, [2, 2, 2, 2])])
def test_threads_give_way_to_other_programs_unless_they_are_set(clock, setting, counts):
    pool, seen = threads.Threads(setting), []
    for busy in (0.2, 0.7, 4, 0):
        clock.busy = busy
        clock.sleep(1)
        seen.append(pool.for_batch(1))
    assert seen == counts


def test_a_long_batch_keeps_every_thread(clock):
    pool = threads.Threads(0)
    clock.busy = 2
    clock.sleep(1)
    assert (pool.for_batch(1), pool.for_batch(100)) == (2, 4)
