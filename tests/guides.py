"""Follows a guide in docs/: writes its files, and runs its commands and its Python, in order."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def follow(page, town, add_to_path, until="\0"):
    """In the working directory. Returns what each command printed, and the variables that the Python left."""
    printed, variables = [], {}
    blocks = r'^```(\w+)(?: (title|append)="(.*?)")?\n(.*?)^```'
    for language, how, name, text in re.findall(
        blocks, (DOCS / page).read_text("utf-8").split(until)[0], re.S | re.M
    ):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            with Path(name).open("a" if how == "append" else "w", encoding="utf-8") as file:
                file.write(text)
        elif language == "python":
            exec(text, variables)
        elif language == "sh":
            for program, *words in map(shlex.split, text.splitlines()):
                if program == "pip":  # offline, and out of the way of the tests' own environment
                    aside = ["--quiet", "--no-index", "--no-build-isolation", "--target", "site"]
                    subprocess.run([sys.executable, "-m", "pip", *words, *aside], check=True)
                    add_to_path(Path("site").resolve())
                    continue
                status, out, err = town(*words, *["--headless"] * (words[0] == "run"))
                assert status == 0, err
                printed.append(out)
    return printed, variables
