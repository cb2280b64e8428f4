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
from xml.etree.ElementTree import Element

from PIL import Image
from pydantic import BaseModel, ValidationError

from town.world.tiled.document import (
    ALL_IMAGES,
    LARGEST_FILE,
    Allowance,
    Map,
    Pictured,
    TiledTemplate,
    TiledTileset,
)

Document = TypeVar("Document", bound=BaseModel)

KINDS: dict[type, str] = {Map: "map", TiledTileset: "tileset", TiledTemplate: "template"}  # a file's "type"
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte order marks and blank space

# The type of layer that each XML tag stands for.
LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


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
            plain = _as_json(ElementTree.fromstring(content)) if opening == b"<" else json.loads(content)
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


def _as_json(root: Element) -> dict[str, object]:
    """Puts an XML file (.tmx, .tsx or .tx) into the form of Tiled's JSON ones. Values stay text."""
    plain = _plain(root)
    if root.tag == "map":
        plain["tilesets"] = [_plain(child) for child in root.iterfind("tileset")]
    if root.tag == "template":
        plain |= {child.tag: _plain(child) for child in root}
    return plain | {"type": root.tag}


def _plain(element: Element) -> dict[str, object]:
    plain: dict[str, object] = dict(element.attrib)
    if element.tag in LAYERS:
        plain["type"] = LAYERS[element.tag]
    match element.tag:
        case "map" | "group":
            plain["layers"] = [_plain(child) for child in element if child.tag in LAYERS]
        case "objectgroup":
            plain["objects"] = [_plain(child) for child in element.iterfind("object")]
        case "tileset":
            plain["tiles"] = [_plain(child) for child in element.iterfind("tile")]
    for child in element:
        match child.tag:
            case "properties":
                plain["properties"] = [{"name": each.get("name"), "value": _value(each)} for each in child]
            case "image":
                plain["image"], plain["transparentcolor"] = child.get("source", ""), child.get("trans")
                plain["imagedata"] = child.findtext("data", "")
            case "data":
                plain |= _layer_data(child)
            case "tileoffset" | "text":
                plain[child.tag] = child.attrib
            case "objectgroup" if element.tag == "tile":
                plain[child.tag] = _plain(child)
            case "point" | "ellipse" | "capsule":
                plain[child.tag] = True
            case "polygon" | "polyline":
                pairs = (pair.partition(",") for pair in child.get("points", "").split())
                plain[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
    return plain


def _value(element: Element) -> object:
    """Text of several lines is inside the element, as are a list's items and a class's members."""
    if element.get("type") == "list":
        return [_value(item) for item in element]
    if element.get("type") == "class":
        return {member.get("name"): _value(member) for member in element.iterfind("properties/property")}
    return element.get("value", element.text)


def _layer_data(data: Element) -> dict[str, object]:
    def tiles(holder: Element) -> list[str] | str:
        if data.get("encoding") == "base64":
            return (holder.text or "").strip()
        if data.get("encoding") == "csv":
            return (holder.text or "").replace(",", " ").split()
        return [tile.get("gid", "0") for tile in holder.iterfind("tile")]

    chunks = [{**chunk.attrib, "data": tiles(chunk)} for chunk in data.iterfind("chunk")]
    return {"compression": data.get("compression", ""), "chunks": chunks, "data": tiles(data) or None}
