"""The application's one error."""


class ChessError(Exception):
    """A problem that the user can mend. The message is fit to be spoken; `detail` is only shown."""

    def __init__(self, message: str, detail: object = "") -> None:
        super().__init__(message)
        self.detail = str(detail)

    @property
    def in_full(self) -> str:
        return f"{self} ({self.detail})" if self.detail else str(self)
