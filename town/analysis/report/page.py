"""Puts the report together."""

from collections import Counter
from datetime import datetime
from pathlib import Path

from agents.core.clock import DAY, HOUR, MONTHS, WEEKDAYS, moment
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.text import percentage
from town.analysis.measures import ties
from town.analysis.outcomes import outcomes
from town.analysis.report import plots
from town.analysis.report.choices import choices
from town.analysis.report.days import days
from town.analysis.report.goods import accounts
from town.analysis.report.html import inline, write_page
from town.analysis.report.inner_life import inner_lives
from town.analysis.report.lives import conversations, lives
from town.analysis.report.media import media
from town.analysis.report.surveys import survey_questions
from town.analysis.report.values import plotted_values
from town.analysis.stays import stays
from town.analysis.tables import Row
from town.errors import BadInput
from town.runfile.errands import errands_at, searches_at
from town.runfile.file import RunFile
from town.runfile.segments import read_segments
from town.runfile.summary import summarise
from town.scenario.setting import Setting
from town.viewer.overview import shaded_map

TEMPLATE = Path(__file__).with_name("page.html")
MOST_LIVES = 1000  # residents with a section of their own. A browser could not open many more.
LONG_RUN = 4 * DAY  # after which days and gatherings are folded away


def write_report(run: RunFile, setting: Setting, measures: Row, out: Path) -> None:
    if out.suffix.casefold() not in (".html", ".htm"):
        raise BadInput(f"{out} should end in .html.")
    with run.undamaged():
        write_page(
            TEMPLATE,
            _facts(run, setting, measures),
            out,
            building=building_of,
            first_name=first_name,
            day=_day,
            moment=moment,
            percentage=percentage,
        )


def _facts(run: RunFile, setting: Setting, measures: Row) -> Row:
    start, end = moment(setting.start), moment(max(run.time("clock"), setting.start + 1))
    news = [each for each in measures["diffusion"] if each["knowers"] > 1][: len(plots.COLOURS)]
    talks, hours = conversations(run), Counter[str]()
    for stay in stays(run):
        hours[stay.place] += stay.end - stay.start
    buildings = Counter[str]()
    for place, spent in hours.items():
        buildings[building_of(place)] += spent
    namesakes = Counter(map(first_name, setting.cast))
    labels = {name: name if namesakes[first_name(name)] > 1 else first_name(name) for name in setting.cast}
    homes = {each.name: setting.atlas.rooms_of(each.home)[0].tiles[0] for each in setting.scenario.residents}
    told, summary = lives(run, talks, setting.cast[:MOST_LIVES]), summarise(run)
    return {
        **{"scenario": setting.scenario, "start": start, "end": end, "status": run.value("status")},
        **{
            "models": list(dict.fromkeys(name for segment in read_segments(run) for name in segment.models)),
            "summary": summary,
        },
        **{"measures": measures, "days": days(run, measures), "talks": talks, "lives": told},
        "inner": inner_lives(run, [*told]),
        "folded": run.end() - setting.start > LONG_RUN,
        "outcomes": outcomes(run, setting.scenario),
        "values": plotted_values(run, setting),
        "surveys": survey_questions(run),
        "choices": choices(run),
        "media": media(run, summary.messages),
        "searches": searches_at(run, run.end()),
        "errands": errands_at(run, run.end()),
        "accounts": accounts(run, setting.economy.wares) if setting.economy else [],
        "news": list(zip(news, plots.COLOURS, strict=False)),
        "hours": [(name, spent / HOUR) for name, spent in buildings.most_common()],
        "figures": {
            "diffusion": inline("svg+xml", plots.diffusion(news, start, end, len(setting.cast))),
            "density": inline("svg+xml", plots.density(measures["density"], start, end)),
            "network": inline("svg+xml", plots.network(labels, ties(run), homes)),
            "map": inline(
                "png", shaded_map(setting, {place: spent / HOUR for place, spent in hours.items()})
            ),
        },
    }


def _day(time: str) -> str:
    date = datetime.fromisoformat(time)
    return f"{WEEKDAYS[date.weekday()]} {date.day} {MONTHS[date.month - 1]}"
