"""Files on Hugging Face. Its library finds them; the transfer is done here, because the library's can't resume."""

import hashlib
import re
import time
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path

import httpx
from huggingface_hub import constants, hf_hub_url, try_to_load_from_cache
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from tui_rpg.llm.download import DownloadError, DownloadProgress, Report, Unobtainable
from tui_rpg.llm.text import one_line

_ATTEMPTS = 3
"""In a row without a byte gained."""
_TIMEOUT = httpx.Timeout(max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT), connect=15)


class Withheld(Unobtainable):
    """The hub answered, and said no."""


@dataclass(frozen=True)
class Remote:
    repo: str
    name: str
    revision: str
    size: int
    checksum: str
    """SHA-256 for a large file. The hub knows a small one by its Git object id."""

    @classmethod
    def look_up(cls, repo: str, name: str, revision: str, sha256: str = "") -> "Remote":
        if constants.HF_HUB_OFFLINE:
            raise DownloadError("HF_HUB_OFFLINE is set.")
        url = hf_hub_url(repo, name, revision=revision)
        try:
            with _client() as client:
                first = response = client.head(url)
                # A large file's redirect leads to storage, and itself carries the size and the checksum.
                if response.is_redirect and not {"x-linked-size", "x-linked-etag"} <= set(response.headers):
                    response = client.head(url, follow_redirects=True)
        except httpx.HTTPError as error:
            raise DownloadError(f"{httpx.URL(url).host} can't be reached ({_cause(error)}).") from error
        _check(response, repo)
        size = response.headers.get("x-linked-size") or response.headers.get("content-length", "")
        tag = (
            first.headers.get("x-linked-etag")
            or response.headers.get("x-linked-etag")
            or response.headers.get("etag", "")
        )
        checksum = sha256 or tag.removeprefix("W/").strip('"')
        if not (size.isdecimal() and re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", checksum)):
            raise DownloadError(f"the hub gave no size and checksum for {name}, so it couldn't be verified.")
        return cls(repo, name, revision, int(size), checksum)

    def bytes_in(self, folder: Path) -> int:
        path = self._place(folder)
        return path.stat().st_size if path.exists() else 0

    def in_shared_cache(self, report: Report) -> Path | None:
        """A sound copy that another program has already downloaded. It is only ever read."""
        found = try_to_load_from_cache(self.repo, self.name, revision=self.revision)
        return Path(found) if isinstance(found, str) and self._matches(Path(found), report) else None

    def fetch(self, folder: Path, report: Report) -> Path:
        path, failures = self._place(folder), 0
        while (had := self.bytes_in(folder)) < self.size:
            cause = "the connection closed early"
            try:
                self._transfer(path, had, report)
            except httpx.HTTPError as error:
                cause = _cause(error)
            failures = 0 if self.bytes_in(folder) > had else failures + 1
            if failures == _ATTEMPTS:
                raise DownloadError(f"the download broke off ({cause}). It will resume where it left off.")
            time.sleep(failures / 2)
        if not self._matches(path, report):
            path.unlink()
            raise DownloadError(f"{self.name} doesn't match its checksum, and was deleted. Try again.")
        return path

    def discard(self, folder: Path) -> None:
        self._place(folder).unlink(missing_ok=True)

    def _place(self, folder: Path) -> Path:
        # Named for its content, so that half of one version is never continued with half of another.
        return folder / f"{self.checksum[:16]}-{Path(self.name).name}"

    def _transfer(self, path: Path, done: int, report: Report) -> None:
        url = hf_hub_url(self.repo, self.name, revision=self.revision)
        headers = {"Range": f"bytes={done}-"} if done else {}
        with _client() as client, client.stream("GET", url, headers=headers, follow_redirects=True) as response:
            if response.is_server_error:
                raise httpx.TransportError(f"HTTP {response.status_code}")
            _check(response, self.repo)
            if response.status_code != httpx.codes.PARTIAL_CONTENT:
                done = 0
            with path.open("ab" if done else "wb") as file:
                for chunk in response.iter_bytes():
                    done += file.write(chunk)
                    report(DownloadProgress("downloading", done, self.size))
                    if done > self.size:
                        break

    def _matches(self, path: Path, report: Report) -> bool:
        if path.stat().st_size != self.size:
            return False
        if len(self.checksum) == 64:
            return digest(path, report) == self.checksum
        git_object = b"blob %d\0" % self.size + path.read_bytes()
        return hashlib.sha1(git_object, usedforsecurity=False).hexdigest() == self.checksum


def digest(path: Path, report: Report) -> str:
    sha256, size = hashlib.sha256(), path.stat().st_size
    with path.open("rb") as file:
        while chunk := file.read(1 << 22):
            sha256.update(chunk)
            report(DownloadProgress("verifying", file.tell(), size))
    return sha256.hexdigest()


class _TokenIfAccepted(httpx.Auth):
    """The hub answers a token that has expired with 401, even for a file that anyone may have."""

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        response = yield request
        if response.status_code == httpx.codes.UNAUTHORIZED and "authorization" in request.headers:
            del request.headers["authorization"]
            yield request


def _client() -> httpx.Client:
    # Uncompressed, so that sizes and ranges count the file's own bytes. httpx drops the token on leaving the hub.
    headers = build_hf_headers(library_name="tui-rpg") | {"Accept-Encoding": "identity"}
    try:
        return httpx.Client(headers=headers, auth=_TokenIfAccepted(), timeout=_TIMEOUT)
    except (ValueError, httpx.InvalidURL) as error:
        raise DownloadError(f"the proxy that the environment names can't be used ({one_line(error)}).") from error


def _check(response: httpx.Response, repo: str) -> None:
    if response.status_code in (401, 403, 404, 410, 451):
        raise Withheld(f"the hub refused {repo} (HTTP {response.status_code}).")
    if response.is_error:
        raise DownloadError(f"the hub is having trouble (HTTP {response.status_code}). Try again later.")


def _cause(error: httpx.HTTPError) -> str:
    return one_line(error) or type(error).__name__
