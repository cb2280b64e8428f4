"""Puts Tiled's XML files (.tmx, .tsx and .tx) into the form of its JSON ones. Values stay text."""

from xml.etree.ElementTree import Element

LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def as_json(root: Element) -> dict[str, object]:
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
