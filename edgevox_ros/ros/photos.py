"""Camera images as pictures."""

from typing import Any

from PIL import Image

_MODES = {"rgb8": "RGB", "bgr8": "BGR", "rgba8": "RGBX", "bgra8": "BGRX", "mono8": "L"}


def photo_of(image: Any) -> Image.Image | None:
    """None for another encoding than these, or if the data is short."""
    layout = _MODES.get(image.encoding)
    if not layout or not 0 < image.step * image.height <= len(image.data) or image.step < image.width * len(layout):
        return None
    mode, size = "L" if layout == "L" else "RGB", (image.width, image.height)
    return Image.frombytes(mode, size, image.data, "raw", layout, image.step)
