"""A sentence to chess words in one spelling each. A word that is not known stays as it is."""

import re
from pathlib import Path

import chess
import tomllib

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_SPELLINGS, _FILES, _RANKS = (
    {form: word for word, forms in _DATA[key].items() for form in (word, *forms)}
    for key in ("spellings", "files", "ranks")
)
_MEANINGS: dict[str, str] = _SPELLINGS | _FILES | dict.fromkeys(_DATA["fillers"], "")
_LONGEST = max(len(phrase.split()) for phrase in _MEANINGS)
BLOCKERS = frozenset(_DATA["blockers"])
SQUARES, PIECES = frozenset(chess.SQUARE_NAMES), frozenset(map(chess.piece_name, chess.PIECE_TYPES))
KNOWN = SQUARES | set(_MEANINGS.values()) | set(chess.RANK_NAMES)
MAYBE = "maybe"

# A small b is a file, as in "bxc4". Recognisers write "B4" for b4, and that does not fit.
_NOTATION = re.compile(r"([KQRBNkqrn])?([a-h]?[1-8]?)([x-]?)([a-h][1-8])(?:=?([QRBNqrbn]))?([+#]?)")
_RUN_TOGETHER = re.compile(r"\b([a-h][1-8])2([a-h][1-8])\b")  # "f12e2"
_CASTLING = re.compile(r"([Oo0])-\1(-\1)?[+#]?")


def _spelled_out(text: str) -> str:
    """Written notation, such as Nxf3+, as words."""
    if castling := _CASTLING.fullmatch(text):
        return "castle queenside" if castling[2] else "castle kingside"
    if text in SQUARES or not (match := _NOTATION.fullmatch(text)):
        return text
    piece, origin, link, target, promotion, check = match.groups("")
    piece, promotion = (s and chess.piece_name(chess.PIECE_SYMBOLS.index(s.lower())) for s in (piece, promotion))
    if piece or not origin.isdigit():
        start = f"{piece or ('' if origin in SQUARES else 'pawn')} {origin and f'from {origin}'}"
        end = f"{promotion and f'promote {promotion}'} {({'+': 'check', '#': 'checkmate'}).get(check, '')}"
        return f"{start} {'takes' if link == 'x' else 'to'} {target} {end}"
    return text


def _square_at(raw: list[str], at: int) -> str:
    file, rank = [*raw[at : at + 2], "", ""][:2]
    return _FILES[file] + _RANKS[rank] if file in _FILES and rank in _RANKS else ""


def chess_words(text: str) -> list[str]:
    """Given its own result, joined by spaces, it gives the same again."""
    text = _RUN_TOGETHER.sub(r"\1 to \2", text)
    text = " ".join(_spelled_out(piece.strip(".,!?")) for piece in text.split())
    raw = re.findall(r"\d+|[^\W\d_]+(?:'[^\W\d_]+)*", text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    words: list[str] = []
    at = 0
    while at < len(raw):
        square = _square_at(raw, at)
        if square and not (raw[at + 1] in ("to", "too") and _square_at(raw, at + 2)):  # "rook a to d1"
            word, length = square, 2
        elif raw[at] in chess.RANK_NAMES and words[-1:] == ["from"]:
            word, length = raw[at], 1
        else:
            phrases = ((" ".join(raw[at : at + n]), n) for n in range(min(_LONGEST, len(raw) - at), 0, -1))
            word, length = next(((_MEANINGS[p], n) for p, n in phrases if p in _MEANINGS), (raw[at], 1))
        if word and not (word == "a" and words[-1:] in (["takes"], ["promote"], ["to"]) and _is_piece(raw, at + 1)):
            words.append(word)
        at += length
    return words


def has_everyday_word(text: str) -> bool:
    return not set(_DATA["everyday"]).isdisjoint(re.findall(r"\w+", text.lower()))


def _is_piece(raw: list[str], at: int) -> bool:
    return at < len(raw) and _SPELLINGS.get(raw[at]) in PIECES
