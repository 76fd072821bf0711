"""Where the shipped files, the cache and the user's data are."""

import os
import sys
from functools import cache
from pathlib import Path

from edgevox_ros.errors import SetupError, unknown


@cache
def share_dir() -> Path:
    """The folder that holds config/ and sim/: the checkout, or share/edgevox_ros of an installation."""
    package = Path(__file__).resolve().parent
    for folder in (package.parent, *(parent / "share" / "edgevox_ros" for parent in package.parents)):
        if (folder / "config" / "languages").is_dir():
            return folder
    raise SetupError(f"no share/edgevox_ros above {package}; install the package again")


def module_command(module: str) -> list[str]:
    """As `python -m`, except that no file in the current folder can shadow a library."""
    code = "import sys; sys.path[:] = filter(None, sys.path); "
    code += f"import runpy; runpy.run_module({module!r}, run_name='__main__')"
    return [sys.executable, "-c", code]


def cache_dir() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "edgevox_ros"


def data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "edgevox_ros"


def find_yaml(what: str, name_or_path: str, shipped_in: str, relative_to: Path = Path()) -> Path:
    """A user's file, or the shipped one of that name."""
    path = relative_to / Path(name_or_path).expanduser()
    if path.is_file():
        return path.resolve()
    if path.suffix or os.sep in name_or_path:
        raise SetupError(f"the {what} file {path} does not exist")
    shipped = {file.stem: file for file in sorted((share_dir() / shipped_in).glob("*.yaml"))}
    if name_or_path.lower() not in shipped:
        raise SetupError(f"{unknown(what, name_or_path, shipped)}, or the path of a YAML file")
    return shipped[name_or_path.lower()]
