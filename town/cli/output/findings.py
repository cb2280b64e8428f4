"""How the results of analysis read in a terminal."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rich.table import Table
from rich.text import Text
from rich.tree import Tree

from agents.core.clock import from_iso, iso
from agents.core.places import building_of
from agents.interview.belief import BELIEFS
from town.analysis.tables import Row
from town.analysis.trace import INVENTED, MENTIONED
from town.cli.terminal import out, plain, say
from town.runfile.explanation import decided

SCORES = ("score", "meaning", "keywords", "recency", "scaled_importance", "relevance")
CURVE_ROWS, BAR, TOP_NEWS = 8, 30, 8
MOST_SOURCES = 12  # that are listed of a memory
LEVELS = {"day": "Block", "parts": "Part", "steps": "Step"}  # of a plan
FATES = {
    **{"secret": "has it in confidence from", "kept": "keeps it from", "confided": "confides it to"},
    **{"overheard": "overhears it from", "betrayed": "betrays it to", "released": "is freed to tell it by"},
}


def show_answer(found: Row) -> None:
    if found["answer"] is None:
        say(f"This cannot be answered. {found['why']}", "bold")
        for each in found["attempts"][:1]:
            say(f"\nThe first attempt, which you can correct with --sql:\n{each['sql']}", "dim")
            say(each["fault"], "dim")
        return
    say(found["answer"], "bold")
    if found["read_as"]:
        say(f"The question was read as: {found['read_as']}")
    say(f"\n{found['sql']}\n", "dim")
    table = _table(*(plain(each).plain for each in found["columns"]))
    for row in found["rows"]:
        table.add_row(*(plain("" if each is None else each) for each in row))
    out.print(table)
    if found["more"]:
        say(f"These are only the first {len(found['rows'])} rows.")


def show_memories(rows: list[Row]) -> None:
    if not rows:
        say("There are no such memories.")
        return
    table = _table("Id", "Time", "Kind", "Imp.", "Memory")
    for row in rows:
        notes = [f"{score.removeprefix('scaled_')} {row[score]:.2f}" for score in SCORES if score in row]
        if row["forgotten"]:
            notes.append(f"forgotten {_when(row['forgotten'])}")
        if sources := ", ".join(map(str, row["sources"][:MOST_SOURCES])):
            sources += f" and {len(row['sources']) - MOST_SOURCES} more" * bool(row["sources"][MOST_SOURCES:])
            origin = f"from {row['told_by']}'s memory" if row["told_by"] else "rests on"
            notes.append(f"{origin} {sources}")
        text = plain(row["text"]) + plain(f"\n{', '.join(notes)}" if notes else "", "dim")
        table.add_row(*map(plain, (row["id"], _when(row["time"]), row["kind"], row["importance"])), text)
    out.print(table)


def show_explanation(found: Row) -> None:
    event, line, promise = found["event"], found["line"], found["commitment"]
    who, where = event["resident"] or "The town", building_of(event["place"])
    what = {"arrive": "arrives", "commit": f"{event['text'].split(':')[0]} a commitment"}.get(event["kind"])
    at = "" if found["message"] and found["message"]["given"] else f", at {where}"
    say(f"{_when(event['time'])} {who}{at}: {what or event['text']}", "bold")
    if line:
        manner = ", as a plain statement" if line["plain"] else ""
        say(f"The act is '{line['act']}', to {line['addressee']}{manner}.")
    if message := found["message"]:
        _show_message(message)
    if choice := found["choice"]:
        _show_choice(choice, is_attempt=event["kind"] == "attempt")
    for entry in found["plan"]:
        text = f"{LEVELS[entry['level']]} {entry['start'][11:16]}-{entry['end'][11:16]}: {entry['text']}"
        if entry["level"] == "day":
            text += f" ({entry['reason']}; entered {_when(entry['planned'])}: {entry['why']})"
        say(text)
    if promise:
        say(f"Commitment, {promise['standing']}: {promise['text']}")
    if meant := found["intention"]:
        say(f"Intention, since {_when(meant['formed'])}: to {meant['aim']}. {meant['because']}".strip())
    _show_decisions("Settled by reasons, with no model", found["decisions"])
    for memory in found["memories"]:
        _grow(tree := Tree(plain("It rests on", "bold")), memory)
        out.print(tree)
    if found["recalled"]:
        table = _table("Recalled", "For", "Recency", "Importance", "Relevance", wraps=0)
        for row in found["recalled"]:
            scores = (f"{row[score]:.2f}" for score in ("recency", "importance", "relevance"))
            table.add_row(plain(row["text"]), plain(row["purpose"]), *scores)
        out.print(table)
    for _, alike in groupby(found["calls"], lambda call: (call["time"], call["purpose"], call["context"])):
        _show_calls(list(alike))
    _show_decisions("\nDecided since", found["decided_since"])


def _show_message(message: Row) -> None:
    if message["given"]:
        say("The words of this post were given by the scenario or a program.")
        return
    manner = ", as a plain statement" if message["plain"] else ""
    to = message["addressee"] or "everyone"
    say(f"It is a {message['kind']} to {to}. The act is '{message['act']}'{manner}.")
    if before := message["answers"]:
        say(f"It answers {before['resident']}, {_when(before['time'])}: {before['text']}")


def _show_choice(choice: Row, *, is_attempt: bool) -> None:
    if is_attempt:
        say(f"They tried to {choice['text']}, and {'succeeded' if choice['done'] else 'failed'}.")
        return
    unseen = ", without seeing what others chose" * choice["hidden"]
    say(f"They chose to {choice['text']}{unseen}.{'' if choice['done'] else ' It could not be done.'}")


def _show_decisions(heading: str, decisions: list[Row]) -> None:
    if decisions:
        say(heading, "bold")
    for each in decisions:
        say(f"{_when(each['time'])} {decided(each)} {' '.join(each['reasons'])}")


def _show_calls(calls: list[Row]) -> None:
    """Several are drafts of one line, whose prompts differ only in how the line opens."""
    first, numbers = calls[0], ", ".join(str(call["id"]) for call in calls)
    outcomes = ", ".join(dict.fromkeys(call["outcome"] for call in calls))
    if first["answered_by"] == "habit":
        say(f"\nHabit {numbers}, {first['purpose']}", "bold")
    else:
        name = "Calls" if calls[1:] else "Call"
        say(f"\n{name} {numbers}, {first['purpose']}, {outcomes}, by {first['answered_by']}", "bold")
    for call in calls:
        shown = call["prompt"] if call is first else call["prompt"].rpartition("\n")[2]
        out.print(plain(shown, "dim") + plain(f" → {call['reply'].strip()}", "not dim"))


def show_trace(trace: Row) -> None:
    links = trace["links"]
    if not links:
        say("No memory has those words." + " The nearest in meaning are:" * bool(trace["nearest"]))
        for text in trace["nearest"]:
            say(f"  {text}")
        return
    heading = f"{len(trace['curve'])} of {trace['residents']} residents know of “{trace['topic']}”"
    root = Tree(plain(heading, "bold"))
    nodes: dict[str, Tree] = {}
    for link in (link for link in links if link["first"] or link["stance"] == "denies"):
        marks = [link["how"]] * (link["teller"] is None or link["how"] == MENTIONED)
        marks += [f"by {link['via']}"] * (link["via"] in ("message", "post"))
        marks += [link["stance"]] * (link["stance"] != "affirms")
        marks += [f"likeness {link['likeness']:.2f}"] if link["likeness"] is not None else []
        head = plain(f"{link['resident']} ", "red" if link["how"] == INVENTED else "bold")
        label = Text.assemble(
            head, plain(f"{_when(link['time'])}, {', '.join(marks)}\n", "dim"), plain(link["words"])
        )
        nodes.setdefault(link["resident"], nodes.get(link["teller"], root).add(label))
    out.print(root)
    say("")
    _curve([(point["time"], point["knowers"]) for point in trace["curve"]], trace["residents"], "know")
    repeats = Counter(link["stance"] for link in links if not link["first"])
    say(
        f"It came up {repeats.total()} more times among those who knew. "
        f"{len(trace['inventions'])} spoke of it with no source."
    )
    _show_secrets(trace["secrets"])
    for belief in BELIEFS if "poll" in trace else ():
        names = [row["resident"] for row in trace["poll"] if row["answer"] == belief]
        say(f"{belief.capitalize()}: {', '.join(names) or 'nobody'}")


def _show_secrets(rows: list[Row]) -> None:
    if rows:
        say("\nAs a secret", "bold")
    overheard = {row["memory"] for row in rows if row["fate"] == "overheard"}
    for row in (row for row in rows if row["fate"] != "secret" or row["memory"] not in overheard):
        fate = f"{FATES.get(row['fate'], row['fate'])} {row['other']}" if row["other"] else "holds it secret"
        say(f"{_when(row['time'])} {row['resident']} {fate}.", "red" if row["fate"] == "betrayed" else "")


def show_measures(measures: Row) -> None:
    table = _table("Know", "From", "Diffusion")
    for news in measures["diffusion"][:TOP_NEWS]:
        table.add_row(f"{news['knowers']} ({news['share']:.0%})", plain(news["origin"]), plain(news["text"]))
    out.print(table)
    density = measures["density"]
    say(f"\nNetwork density: {density[-1]['density']:.2f}", "bold")
    _curve([(point["time"], point["ties"]) for point in density], density[-1]["ties"], "ties")
    table = _table("Invited", "Agreed", "Came", "Start", "Gathering")
    for each in measures["gatherings"]:
        counts = (str(len(each[group])) for group in ("invited", "agreed", "came"))
        what = each["what"] + ("" if each["over"] else " (not over yet)")
        table.add_row(*counts, _when(each["start"]), plain(what))
    say("")
    out.print(table if measures["gatherings"] else "No gatherings.")
    say(f"\nInvented knowledge: {len(measures['inventions'])}", "bold")
    for each in measures["inventions"]:
        say(f"{_when(each['time'])} {each['resident']}: {each['words']}")


def _curve(points: Sequence[tuple[str, int]], most: int, unit: str) -> None:
    """At even steps of time, so that the shape is true."""
    if not points:
        return
    first, last = from_iso(points[0][0]), from_iso(points[-1][0])
    for step in dict.fromkeys(first + (last - first) * i // (CURVE_ROWS - 1) for i in range(CURVE_ROWS)):
        count = max(count for time, count in points if from_iso(time) <= step)
        say(f"{_when(iso(step))} {'#' * round(BAR * count / max(most, 1)):<{BAR}} {count} {unit}")


def _grow(tree: Tree, memory: Row) -> None:
    label = (
        f"{memory['resident']}, {memory['kind']} {memory['id']}, {_when(memory['time'])}: {memory['text']}"
    )
    branch = tree.add(plain(label))
    for source in memory["sources"]:
        _grow(branch, source)


def _table(*headings: str, wraps: int = -1) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, no_wrap=heading != headings[wraps], overflow="fold")
    return table


def _when(time: str) -> str:
    return time[5:16].replace("T", " ")
