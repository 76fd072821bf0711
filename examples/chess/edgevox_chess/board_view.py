"""The board, from the player's side."""

import chess
import chess.svg
from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

LIGHT, DARK = QColor("#ecdab9"), QColor("#ae8a68")
LAST_MOVE, CHECK, LABELS = QColor(246, 214, 70, 120), QColor(220, 60, 50, 170), QColor("#b7bcc6")
MARGIN = 26


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(380, 380)
        self.board, self._bottom = chess.Board.empty(), chess.WHITE
        pieces = map(chess.Piece.from_symbol, "PNBRQKpnbrqk")
        self._pictures = {piece.symbol(): QSvgRenderer(QByteArray(chess.svg.piece(piece).encode())) for piece in pieces}

    def show_position(self, board: chess.Board, bottom: chess.Color) -> None:
        self.board, self._bottom = board, bottom
        self.update()

    def place_of(self, square: chess.Square) -> QRectF:
        size = (min(self.width(), self.height()) - MARGIN) // 8
        left, top = (self.width() + MARGIN - 8 * size) // 2, (self.height() - MARGIN - 8 * size) // 2
        row, column = divmod(square if self._bottom == chess.WHITE else 63 - square, 8)
        return QRectF(left + column * size, top + (7 - row) * size, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        board = self.board
        moved = [square for move in board.move_stack[-1:] for square in (move.from_square, move.to_square)]
        with QPainter(self) as painter:
            for square in chess.SQUARES:
                place = self.place_of(square)
                painter.fillRect(place, LIGHT if chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES else DARK)
                if square in moved:
                    painter.fillRect(place, LAST_MOVE)
                if board.is_check() and square == board.king(board.turn):
                    painter.fillRect(place, CHECK)
                if piece := board.piece_at(square):
                    self._pictures[piece.symbol()].render(painter, place)
            self._paint_labels(painter)

    def _paint_labels(self, painter: QPainter) -> None:
        painter.setPen(LABELS)
        edge, centred = 0 if self._bottom == chess.WHITE else 7, Qt.AlignmentFlag.AlignCenter
        for index, (file, rank) in enumerate(zip(chess.FILE_NAMES, chess.RANK_NAMES, strict=True)):
            above, beside = self.place_of(8 * edge + index), self.place_of(8 * index + edge)
            painter.drawText(QRectF(above.left(), above.bottom(), above.width(), MARGIN), centred, file)
            painter.drawText(QRectF(beside.left() - MARGIN, beside.top(), MARGIN, beside.height()), centred, rank)
