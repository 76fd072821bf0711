"""The settings, and their file. The window and the skills both read and write it."""

from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from edgevox_chess.errors import ChessError
from edgevox_chess.files import config_dir, damaged, read_record, write_record
from edgevox_chess.personas import PERSONAS

WHAT = "settings file"
MAX_LEVEL = 20


def settings_path() -> Path:
    return config_dir() / "settings.json"


@dataclass(frozen=True)
class Settings:
    persona: str = "casual"
    level: int = 3
    engine: str = "stockfish"  # a command line
    careful: bool = False  # ask whenever a move that sounds like the spoken one is legal too
    needs_name: bool = False  # speech counts only with the name in it

    def __post_init__(self) -> None:
        for is_right, rule in (
            (isinstance(self.persona, str) and self.persona in PERSONAS, f"persona must be in {list(PERSONAS)}"),
            (type(self.level) is int and 0 <= self.level <= MAX_LEVEL, f"level must be from 0 to {MAX_LEVEL}"),
            (isinstance(self.engine, str) and self.engine.strip(), "engine must be a command"),
            (isinstance(self.careful, bool), "careful must be true or false"),
            (isinstance(self.needs_name, bool), "needs_name must be true or false"),
        ):
            if not is_right:
                raise ChessError(f"The setting {rule}.")

    @classmethod
    def load(cls) -> "Settings":
        record = read_record(WHAT, settings_path()) or {}
        try:
            if unknown := record.keys() - {field.name for field in fields(cls)}:
                raise ChessError(f"There is no setting {min(unknown)!r}.")
            return cls(**record)
        except ChessError as error:
            raise damaged(WHAT, settings_path(), error) from None

    @classmethod
    def change(cls, **values: Any) -> "Settings":
        """Starts from the file, since another process may have changed it."""
        settings = replace(cls.load(), **values)
        write_record(settings_path(), asdict(settings))
        return settings
