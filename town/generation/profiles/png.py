"""Finds the character card in a PNG file, without decoding its picture."""

import base64
import codecs
import io
import struct
from pathlib import Path

from PIL.PngImagePlugin import PngStream
from pydantic_core import from_json

from town.errors import BadInput
from town.files import read_bytes
from town.generation.profiles.profile import UnknownFormat

SIGNATURE = b"\x89PNG\r\n\x1a\n"
CHECKSUM = 4  # bytes after each chunk
MOST_CHUNKS = 100_000


def embedded_card(path: Path) -> object:
    """V3's chunk is preferred, as its specification asks."""
    texts = _text_chunks(path)
    if not (encoded := texts.get("ccv3") or texts.get("chara")):
        raise UnknownFormat(
            f"{path}: this picture holds no character card. An image editor may have removed it."
        )
    try:
        return from_json(base64.b64decode(f"{encoded}==").removeprefix(codecs.BOM_UTF8))
    except ValueError as error:
        raise BadInput(f"{path}: the card in this picture is not JSON in base64: {error}.") from None


def _text_chunks(path: Path) -> dict[str, str]:
    file = io.BytesIO(read_bytes(path))
    if file.read(len(SIGNATURE)) != SIGNATURE:
        raise UnknownFormat(f"{path}: this is not a PNG file. Export the card again, as PNG or JSON.")
    stream = PngStream(file)
    try:
        for _ in range(MOST_CHUNKS):
            kind, start, length = stream.read()
            if kind == b"IEND":
                return {key.casefold(): text for key, text in stream.im_text.items()}
            if kind in (b"tEXt", b"zTXt", b"iTXt"):
                stream.call(kind, start, length)
            file.seek(start + length + CHECKSUM)
    except (OSError, SyntaxError, ValueError, struct.error):
        raise BadInput(f"{path}: this PNG file is damaged, or a text in it unpacks to over 1 MB.") from None
    raise BadInput(f"{path}: a PNG file may have at most {MOST_CHUNKS:,} chunks.")
