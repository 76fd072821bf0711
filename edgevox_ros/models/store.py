"""Models by hub name or from a folder. What is cached is used with no network access at all."""

import os
import shutil
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from edgevox_ros.errors import SetupError
from edgevox_ros.paths import cache_dir


def copy_files(source: Path, target: Path) -> None:
    for file in source.rglob("*"):
        if file.is_file() and ".cache" not in file.relative_to(source).parts:
            shutil.copyfile(file, target / file.name)


@dataclass(frozen=True)
class Model:
    """Files of a Hugging Face repository, a URL or a local folder, and how they are made ready for use."""

    name: str  # as the user gave it
    source: str | Path
    files: Sequence[str] | Callable[[Collection[str]], Sequence[str]] = ()  # or what picks them from a listing
    prepare: Callable[[Path, Path], object] | None = copy_files  # None: the local folder is ready as it is
    size_mb: int | None = None

    @property
    def folder(self) -> Path:
        if self.prepare is None:
            return Path(self.source)
        key = self.name
        if isinstance(self.source, Path):  # converted again when the user replaces the files
            key = f"{self.source.resolve()}-{max(f.stat().st_mtime_ns for f in self.source.iterdir())}"[-200:]
        return cache_dir() / "models" / key.strip("/.").replace("/", "--")

    def fetch(self) -> Path:
        """The ready folder, downloaded and converted if need be. It appears whole or not at all."""
        folder = self.folder
        if folder.is_dir() or self.prepare is None:
            return folder
        folder.parent.mkdir(parents=True, exist_ok=True)
        download, unfinished = (folder.with_name(f"{folder.name}.{end}") for end in ("download", "unfinished"))
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():  # unless another process did it meanwhile
                source = self.source if isinstance(self.source, Path) else self._download(download)
                shutil.rmtree(unfinished, ignore_errors=True)
                unfinished.mkdir()
                self.prepare(source, unfinished)
                os.sync()
                unfinished.rename(folder)
                shutil.rmtree(download, ignore_errors=True)
        return folder

    def _download(self, folder: Path) -> Path:
        source, size = str(self.source), f" ({self.size_mb} MB)" if self.size_mb else ""
        is_url = "://" in source
        print(f"Downloading {self.name}{size} from {'' if is_url else 'huggingface.co/'}{source}", file=sys.stderr)
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        import huggingface_hub as hub  # slow to import, and rarely needed

        with self._explaining("the list of files"):
            listing = hub.list_repo_files(source) if callable(self.files) else []
        for file in self.files(listing) if callable(self.files) else self.files:
            with self._explaining(file):
                if is_url:
                    _retrieve(f"{source}/{file}", folder / file)
                else:
                    # With no network this fails at once, where the download would retry for half a minute.
                    hub.get_hf_file_metadata(hub.hf_hub_url(source, file))
                    hub.hf_hub_download(source, file, local_dir=folder)
        return folder

    @contextmanager
    def _explaining(self, what: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the hub's errors and its HTTP client's share no base class
            cause = (str(error).strip() or repr(error)).splitlines()[0]
            raise SetupError(
                f"could not download {what} of the model {self.name}: {cause}\n"
                "Check the name and the network, then run 'edgevox-ros setup' with the same language and parameters."
            ) from error


def _retrieve(url: str, file: Path) -> None:
    import httpx2

    file.parent.mkdir(exist_ok=True)
    with httpx2.stream("GET", url, follow_redirects=True, timeout=30) as response, file.open("wb") as stream:
        stream.writelines(response.raise_for_status().iter_bytes())
