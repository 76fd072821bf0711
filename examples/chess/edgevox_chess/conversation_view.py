"""What was said, as plain text."""

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from edgevox_chess.nodes import NAME

YOU, NOTE = "You", "Note"
COLOURS = {YOU: "#7fb4ff", NAME: "#e9c46a", NOTE: "#9aa1ad"}
MAX_ENTRIES = 1000


class ConversationView(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setPlaceholderText('Say "pawn to e4", or "what can you do".')
        self.document().setMaximumBlockCount(MAX_ENTRIES)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda least, most: bar.setValue(most))

    def add(self, who: str, text: str) -> None:
        cursor, spacing, name = QTextCursor(self.document()), QTextBlockFormat(), QTextCharFormat()
        spacing.setTopMargin(14 if who == YOU else 4)
        name.setForeground(QColor(COLOURS[who]))
        name.setFontWeight(QFont.Weight.Bold)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock(spacing)
        cursor.insertText(f"{who}  ", name)
        cursor.insertText(text, QTextCharFormat())
