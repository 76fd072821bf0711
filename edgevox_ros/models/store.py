"""Models by hub name or from a folder. What is cached is used with no network access at all."""

import os
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from edgevox_ros.errors import SetupError
from edgevox_ros.paths import cache_dir


def _copy_files(source: Path, target: Path) -> None:
    for file in source.rglob("*"):
        if file.is_file() and ".cache" not in file.relative_to(source).parts:
            shutil.copyfile(file, target / file.name)


@dataclass(frozen=True)
class Model:
    """Files of a Hugging Face repository, or of a local folder, and how they are made ready for use."""

    name: str  # as the user gave it
    source: str | Path
    files: Sequence[str] = ()
    prepare: Callable[[Path, Path], None] | None = _copy_files  # None: the local folder is ready as it is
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
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        from huggingface_hub import (  # slow to import, and rarely needed
            get_hf_file_metadata,
            hf_hub_download,
            hf_hub_url,
        )

        size = f" ({self.size_mb} MB)" if self.size_mb else ""
        print(f"Downloading {self.name}{size} from huggingface.co/{self.source}", file=sys.stderr)
        for file in self.files:
            try:
                # With no network this fails at once, where the download would retry for half a minute.
                get_hf_file_metadata(hf_hub_url(str(self.source), file))
                hf_hub_download(str(self.source), file, local_dir=folder)
            except Exception as error:  # the hub's errors and its HTTP client's share no base class
                raise SetupError(
                    f"could not download {file} of the model {self.name}: {str(error).strip().splitlines()[0]}\n"
                    "Check the name and the network, then run 'edgevox-ros setup'."
                ) from error
        return folder
