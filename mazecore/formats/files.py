"""From the bytes of a file to a maze."""

import io
import json

from ..errors import MazeError
from ..maze import Options, check_input
from ..work import Work
from .ends import Reading
from .link import is_link, read_link
from .reading import read_text, tidy


def is_picture(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8\xff"))


def decode(data: bytes) -> str:
    check_input(len(data))
    return data.decode(json.detect_encoding(data), errors="replace")


def read_any_text(text: str, options: Options, lenient: bool = False) -> Work[Reading]:
    if is_link(tidy(text[:4096])):
        return read_link(tidy(text), options)
    return read_text(text, options, lenient)


def read_file(data: bytes, options: Options) -> Work[Reading]:
    if not is_picture(data):
        return read_any_text(decode(data), options)
    from .picture import check_pixels, read_picture

    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise MazeError(
            "reading a picture needs Pillow: install mazecore's `pictures` extra, or pillow itself"
        ) from None
    check_input(len(data))
    try:
        with Image.open(io.BytesIO(data)) as opened:
            check_pixels(*opened.size)
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                image = image.point(lambda value: value / 257)
            image = image.convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise MazeError(f"the picture cannot be read: {error}") from None
    return read_picture(image.width, image.height, image.tobytes(), options)
