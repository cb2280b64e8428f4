"""Reads a map and the files that it names: tilesets, templates and images."""

import io
import json
import os
from base64 import b64decode
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from stat import S_ISREG
from typing import Any, TypeVar
from xml.etree import ElementTree

from PIL import Image
from pydantic import BaseModel, ValidationError

from town.world.tiled.document import Map, Pictured, TiledTemplate, TiledTileset
from town.world.tiled.limits import ALL_IMAGES, LARGEST_FILE, Allowance
from town.world.tiled.tmx import as_json

Document = TypeVar("Document", bound=BaseModel)

KINDS: dict[type, str] = {Map: "map", TiledTileset: "tileset", TiledTemplate: "template"}  # a file's "type"
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte order marks and blank space


@dataclass(frozen=True)
class ImageFile:
    content: bytes
    size: tuple[int, int]


class Files:
    """Every fault is raised as a ValueError that reads well after the map's name."""

    def __init__(self, map_file: Path) -> None:
        self.folder, self._map_file = map_file.parent, map_file
        self._documents: dict[tuple[Path, type], Any] = {}
        self._images = Allowance(ALL_IMAGES, f"the map's images come to more than {ALL_IMAGES // 10**6} MB.")
        # Many tiles in a row may be parts of one image.
        self._opened = lru_cache(1)(self._open)

    def document(self, path: Path, model: type[Document]) -> Document:
        """Either format is read, whatever the file's name ends in."""
        if (path, model) not in self._documents:
            self._documents[path, model] = self._parse(path, model)
        document: Document = self._documents[path, model]
        return document

    def picture(
        self, owner: Pictured, folder: Path, part: tuple[int, int, int, int] = (0, 0, 0, 0)
    ) -> ImageFile | None:
        """It is copied into the run file, so it must really be a picture. `part` is a corner and a size."""
        if not (owner.image or owner.imagedata):
            return None
        name = f"the image {owner.image or 'that is held in the file'}"
        try:
            content, image = self._opened(named(folder, owner.image), owner.imagedata, name)
            x, y, width, height = part
            if not (width and height) or part == (0, 0, *image.size):
                self._images.spend(len(content))
                return ImageFile(content, image.size)
            self._images.spend(4 * width * height)
            image.crop((x, y, x + width, y + height)).convert("RGBA").save(cut := io.BytesIO(), "PNG")
            return ImageFile(cut.getvalue(), (width, height))
        except Image.DecompressionBombError:
            raise ValueError(f"cannot read {name}: it has too many pixels.") from None
        except (OSError, SyntaxError):  # Pillow raises the second for a broken PNG
            raise ValueError(f"cannot read {name}: it must be one of {', '.join(FORMATS)}.") from None

    def _open(self, path: Path, embedded: str, name: str) -> tuple[bytes, Image.Image]:
        content = b64decode(embedded) if embedded else _content(path, name)
        return content, Image.open(io.BytesIO(content), formats=FORMATS)

    def _parse(self, path: Path, model: type[Document]) -> Document:
        kind = KINDS[model]
        name = "this" if path == self._map_file else str(path)
        content = _content(path, "the map" if path == self._map_file else f"the {kind} {path}")
        try:
            if not (opening := content.lstrip(BEFORE_TEXT)[:1]):
                raise ValueError("the file is empty")
            plain = as_json(ElementTree.fromstring(content)) if opening == b"<" else json.loads(content)
            if not isinstance(plain, dict) or plain.get("type", kind) != kind:
                raise ValueError("it holds something else")
            return model.model_validate(plain)
        except ValidationError as error:
            cause = _first_fault(error, plain)
        except RecursionError:
            cause = "it is nested too deeply"
        except (ValueError, LookupError, ElementTree.ParseError) as error:  # LookupError: an unknown encoding
            cause = str(error)
        raise ValueError(
            f"{name} is not a Tiled {kind} that can be read ({cause}). Save it again from Tiled."
        )


def named(folder: Path, name: str) -> Path:
    """The file that another file in `folder` refers to. As in Tiled, ".." does not follow links."""
    return Path(os.path.normpath(folder / name.replace("\\", "/")))


def _content(path: Path, name: str) -> bytes:
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):  # a device or a pipe may never end
            raise ValueError(f"cannot read {name}: it is not a file.")
        if status.st_size > LARGEST_FILE:
            raise ValueError(f"cannot read {name}: a file may be at most {LARGEST_FILE // 10**6} MB.")
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot read {name}: {error.strerror}.") from None


def _first_fault(error: ValidationError, plain: Any) -> str:
    """Says where it is by the names and ids that Tiled shows."""
    fault = error.errors(include_url=False, include_input=False)[0]
    steps: list[str] = []
    for step in fault["loc"]:
        if isinstance(plain, list) and isinstance(step, int):
            plain = plain[step]
            known = plain if isinstance(plain, dict) else {}
            label = repr(known["name"]) if known.get("name") else known.get("id", f"number {step + 1}")
            steps[-1] = f"{steps[-1].removesuffix('s')} {label}"
        elif isinstance(plain, dict):
            plain = plain.get(step)
            steps.append(str(step))
    return f"{', '.join(steps)}: {fault['msg']}"
