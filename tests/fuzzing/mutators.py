"""Seeded ways to damage bytes, text, structures, tables and databases."""

import copy
import csv
import io
import json
import math
import re
import sqlite3
from contextlib import closing, suppress
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import Workbook

from fuzzing.seeds import FORMS, LITERALS, MEMBERS, NAMES, SIGNS, saved
from town.scenario.vocabulary import FUNCTIONS

NUMBERS = (0, 1, -1, 2, 0.5, -0.0, 1e-320, 366, 10**4, 10**6, 10**9, 2**31, 2**63, -(2**63), 10**30, 1e39)
NUMBERS += (1e308, 10**400, math.inf, -math.inf, math.nan)
TEXTS = (
    *("", " ", "\n", "\0", "a\0b", "\ud800", "\x1b[2J", "\u202eabc", "\u200b", "\u0301", "\u2028", "\x85"),
    *("İß", "ǅ", "²", "٣", "①", "½", "😀", "名前", "'", '"', "\\", "\\1", ".", ",", ":", "::", "-", "(", "*"),
    *(
        "{",
        "}",
        "{}",
        "{0}",
        "{me}",
        "{name!r:>99}",
        "{{",
        "%s",
        "$x$",
        "$\\frac$",
        "<b>",
        "[/]",
        "..",
        "a/b",
    ),
    *("null", "true", "off", "nan", "inf", "1e999", "everyone", "home", "me", "the", "my", "100%", "0%"),
    *("0001-01-01T00:00:00", "9999-12-31T23:59:59", "1000-01-01 00:00", "9000-12-31 23:59", "2026-02-30"),
    *("2026-05-04T09:00:00+02:00", "24:00", "0 am", "99:99", "0s", "999999999w", "1..1e15", "0..1 by 1e-300"),
    *("x" * 300, "x" * 19_000, "a " * 9000, "9" * 5000, " " * 19_000 + "x", "a, " * 6000, "word. " * 30_000),
    *('{"a":' * 19_000, "\n" + " " * 90_000 + "x"),
)
# Python cannot write these as JSON, so each name is replaced in the text afterwards.
UNWRITABLE = {
    "@deep@": "[" * 30 + "]" * 30,
    "@deeper@": "[" * 400 + "]" * 400,
    "@deepest@": '{"a":' * 5000 + "1" + "}" * 5000,
    "@digits@": "9" * 5000,
}
OTHERS = (None, True, False, [], {}, [[]], [None], [{}], {"": None}, {"a": {"a": 1}}, *UNWRITABLE)
MARKUP = (b"&a ", b"*a", b"<<: ", b"!!binary ", b"? ", b"---\n", b"%YAML 1.3\n---\n", b"\t", b"\r", b"\xff")
MARKUP += (
    b'"\\U99999999"',
    b'"\\ud800"',
    b"&#0;",
    b"\xef\xbb\xbf",
    b"\xff\xfe",
    b'"',
    b",",
    b"\n",
    b"[" * 999,
)


class Again(str):
    """A key that a dict holds twice."""

    __hash__, __eq__ = object.__hash__, object.__eq__


def odd(dice):
    return copy.deepcopy(dice.choice(dice.choice((NUMBERS, TEXTS, TEXTS, OTHERS))))


def changed_bytes(dice, content):
    anywhere = dice.randrange(len(content) + 1)
    start = dice.choice((0, anywhere, anywhere, *(content.find(mark, anywhere) + 1 for mark in b"\n  ")))
    end = start + dice.choice((0, 1, 1, 4, 60))
    flipped = bytes(each ^ 1 << dice.randrange(8) for each in content[start:end])
    middle = dice.choice((b"", flipped, flipped, content[start:end] * 50, dice.choice(MARKUP)))
    return content[:start] + middle + (content[end:] if dice.random() < 0.9 else b"")


def changed_text(dice, text):
    """One word or number of it is replaced, dropped or repeated."""
    pieces = re.split(r"(\d+|\w+)", text)
    numbers = [i for i, piece in enumerate(pieces) if piece.isdecimal()]
    if numbers and dice.random() < 0.5:
        pieces[dice.choice(numbers)] = str(dice.choice((*NUMBERS, "9" * 5000, "²", "٣")))
    else:
        i = dice.randrange(len(pieces))
        pieces[i] = dice.choice((dice.choice(TEXTS), dice.choice(pieces), "", f"{pieces[i]} "[:40] * 400))
    return "".join(pieces)


def slots(value, depth=0):
    """Each container with one of its keys. Only the first items count, or tiles would crowd out the rest."""
    keys = value if isinstance(value, dict) else range(min(len(value), 12)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from slots(value[key], depth + 1) if depth < 20 else ()


def renamed(value, word, new):
    """Everywhere, so that what refers to a name still finds it."""
    if isinstance(value, dict):
        return {renamed(key, word, new): renamed(each, word, new) for key, each in value.items()}
    if isinstance(value, list):
        return [renamed(each, word, new) for each in value]
    return new.join(value.split(word, 3)) if isinstance(value, str) and word in value else value


def changed(dice, value, keys=()):
    """A copy of plain data with one to three changes. `keys` may be added to its mappings."""
    root = [json.loads(json.dumps(value))]
    for _ in range(dice.choice((1, 1, 1, 2, 3))):
        every = list(slots(root))
        holder, key = dice.choice(every)
        how = dice.choice(("odd", "alike", "alike", "alike", "borrow", "drop", "repeat", "key", "rename"))
        old = holder[key]
        other = copy.deepcopy(dice.choice([each[name] for each, name in every]))
        if how == "alike" and isinstance(old, str):
            holder[key] = changed_text(dice, old)
        elif how == "alike" and isinstance(old, int | float):
            holder[key] = dice.choice(NUMBERS)
        elif how in ("alike", "key") and isinstance(old, dict) and keys:
            old[dice.choice(keys)] = dice.choice((other, odd(dice)))
        elif how == "rename" and isinstance(old, str) and (words := re.findall(r"[A-Z]?[a-z]{2,}", old)):
            root = renamed(root, dice.choice(words), dice.choice(TEXTS)[:300])
        elif how == "borrow":
            holder[key] = dice.choice((other, other, [old]))
        elif how == "drop" and holder is not root:
            del holder[key]
        elif how == "repeat" and isinstance(holder, list):
            holder[key:key] = [copy.deepcopy(old) for _ in range(dice.choice((1, 1, 1, 30)))]
        elif how == "repeat":
            holder[Again(key)] = other
        elif how == "key" and isinstance(holder, dict):
            holder[changed_text(dice, key)] = holder.pop(key)
        else:
            holder[key] = odd(dice)
    return root[0]


def as_json(value):
    return re.sub(r'"(@\w+@)"', lambda found: UNWRITABLE.get(found[1], found[0]), json.dumps(value, indent=1))


def encoded(text):
    return text.encode(errors="surrogatepass")


def changed_json(dice, value, keys=()):
    if dice.random() < 0.1:
        return changed_bytes(dice, as_json(value).encode())
    return as_json(changed(dice, value, keys)).encode()


def changed_xml(dice, content):
    if dice.random() < 0.1:
        return changed_bytes(dice, content)
    root = ElementTree.fromstring(content)
    parent, element = dice.choice([(root, root), *((each, child) for each in root.iter() for child in each)])
    how = dice.choice(("value",) * 5 + ("add", "text", "drop", "repeat", "nest", "tag"))
    donor = dice.choice(list(root.iter()))
    if how in ("value", "add") and (names := list((element if how == "value" else donor).attrib)):
        name = dice.choice(names)
        element.set(name, dice.choice((str(odd(dice)), changed_text(dice, element.get(name, "")))))
    elif how == "drop" and element is not root:
        parent.remove(element)
    elif how == "repeat":
        dice.choice((parent, donor)).append(copy.deepcopy(element))
    elif how == "nest":
        element.text = "@nest@"
    elif how == "tag":
        element.tag = donor.tag
    else:
        element.text = changed_text(dice, element.text or "")
    tag, depth = element.tag.rpartition("}")[2], dice.choice((3, 200, 5000))
    written = ElementTree.tostring(root, "unicode")
    return encoded(written.replace("@nest@", f"<{tag}>" * depth + f"</{tag}>" * depth))


def as_table(rows, delimiter=","):
    listed = [row if isinstance(row, list) else [row] for row in (rows if isinstance(rows, list) else [rows])]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(listed)
    return encoded(text.getvalue())


def changed_table(dice, rows, stem):
    """Saves it as CSV or as a workbook, and gives the path."""
    if dice.random() < 0.85:
        delimiter = dice.choice(",,;\t")
        whole = dice.random() < 0.85
        content = as_table(changed(dice, rows) if whole else rows, delimiter)
        return saved(stem.with_suffix(".csv"), content if whole else changed_bytes(dice, content))
    book, path = Workbook(), stem.with_suffix(".xlsx")
    for row in rows:
        book.active.append(row)
    book.save(packed := io.BytesIO())
    with ZipFile(packed) as source, ZipFile(path, "w") as target:
        part = dice.choice(("xl/worksheets/sheet1.xml",) * 3 + ("xl/workbook.xml", "xl/styles.xml"))
        for name in source.namelist():
            target.writestr(name, changed_xml(dice, source.read(name)) if name == part else source.read(name))
    return path


def changed_cell(dice, old):
    """A value that SQLite can hold."""
    if isinstance(old, bytes) and dice.random() < 0.7:
        return dice.choice((changed_bytes(dice, old), b"\xff" * len(old), bytes(len(old))))
    if isinstance(old, str) and dice.random() < 0.6:
        try:
            new = as_json(changed(dice, json.loads(old)))
        except (ValueError, RecursionError):
            new = changed_text(dice, old)
    else:
        new = dice.choice((odd(dice), odd(dice), None, b"\xff\0", dice.choice(NUMBERS)))
    if isinstance(new, list | dict) or new in UNWRITABLE:
        return as_json(new)
    if isinstance(new, str):
        return new.encode(errors="replace").decode()
    return new if not isinstance(new, int) or abs(new) < 2**63 else 2**63 - 1


def change_database(dice, path):
    """Returns the table that it changed."""
    with closing(sqlite3.connect(path)) as db, db:
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'old%'"
        names = [name for (name,) in db.execute(tables)]
        table = dice.choice([name for name in names if db.execute(f"SELECT 1 FROM {name}").fetchone()])
        columns = db.execute("SELECT name FROM pragma_table_info(?) WHERE name != 'id'", (table,)).fetchall()
        (column,), listed = dice.choice(columns), ", ".join(name for (name,) in columns)
        cells = db.execute(f"SELECT rowid, {column} FROM {table} ORDER BY rowid").fetchall()
        row, old = dice.choice(cells)
        where = dice.choice((f"rowid = {row}", f"rowid = {row}", f"rowid >= {row}", "true"))
        how = dice.choice(("cell",) * 35 + ("borrow", "drop", "repeat") * 5 + ("view",))
        if how == "drop":
            db.execute(f"DELETE FROM {table} WHERE {where}")
        elif how == "view":
            endless = "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT 1 FROM n"
            db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
            copies = dice.choice((endless, "SELECT 1"))
            db.execute(f"CREATE VIEW {table} AS SELECT t.* FROM old_{table} t, ({copies})")
        elif how == "repeat":
            db.execute(f"INSERT OR IGNORE INTO {table} ({listed}) SELECT {listed} FROM {table} WHERE {where}")
        else:
            new = changed_cell(dice, old) if how == "cell" else dice.choice(cells)[1]
            with suppress(sqlite3.IntegrityError):  # a row's number must be a whole number
                db.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {where}", (new,))
    return table


def expression(dice, depth=3):
    """Most are well formed, and few make sense."""
    if not depth or dice.random() < 0.2:
        return dice.choice(dice.choice((NAMES, NAMES, LITERALS)))
    form = dice.choice(FORMS).replace("CALL", dice.choice(FUNCTIONS)).replace("SIGN", dice.choice(SIGNS))
    return re.sub("#", lambda _: expression(dice, depth - 1), form.replace("MEMBER", dice.choice(MEMBERS)))
