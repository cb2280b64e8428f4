"""Invents residents: households, with jobs, acquaintances and something to tell."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, cycle, pairwise
from math import ceil

from agents.core.persona import first_name
from town.generation.districts import DISTRICT, District, Fields, Habit, Namer, districts, ingredients

ADULT, RETIRED = 18, 67  # years
FLATS_FROM = 30  # residents in a district, for it to have a block of flats
# Who lives together, and how common that is.
HOUSEHOLDS = {"single": 3, "couple": 3, "family": 3, "housemates": 1}
AGES = {"family": (33, 52, 40), "housemates": (22, 34, 24)}  # least, most and likeliest
WOMENS_HAIR, MENS_HAIR = (
    ("bob", "curly", "ponytail", "bun", "long"),
    ("short", "short", "curly", "spiky", "bald"),
)


def invented(count: int, seed: int) -> list[District]:
    dice, many = random.Random(seed), ceil(count / DISTRICT)
    sizes = [count * (i + 1) // many - count * i // many for i in range(many)]
    town, namer = districts(sizes, dice), Namer(dice)
    homes: set[str] = set()
    for number, (district, size) in enumerate(zip(town, sizes, strict=True), 1):
        while len(district.residents) < size:
            district.residents += _household(district, size, homes, namer, dice)
        _occupy(district, dice)
        _acquaint(district, dice.choice(town[:number]), dice)
        _give_news(district, dice)
    return town


def _household(
    district: District, size: int, homes: set[str], namer: Namer, dice: random.Random
) -> list[Fields]:
    (kind,) = dice.choices(list(HOUSEHOLDS), list(HOUSEHOLDS.values()))
    if kind == "family" and not any(each.for_pupils for each in district.amenities):
        kind = "couple"
    age, surname = round(dice.triangular(*AGES.get(kind, (22, 88, 30)))), namer.surname()
    ages = [age, age + dice.randint(-3, 3)][: 1 + (kind != "single")]
    ages += dice.sample(range(8, min(age - 21, ADULT)), dice.randint(1, 2)) if kind == "family" else []
    # Even the smallest town has neighbours.
    ages = ages[: min(size - len(district.residents), size - 1)]
    home = f"{surname} house"
    if kind == "single" and size >= FLATS_FROM:
        home = f"{district.name} Flats"
    elif home in homes:
        home = f"{len(district.residents) + 1} {district.name} Row"
    homes.add(home)
    members: list[Fields] = [
        _person(namer, None if kind == "housemates" else surname, years, dice)
        | {"home": home, "memories": []}
        for years in ages
    ]
    for one, other in combinations(members, 2):
        adults = (one["age"] >= ADULT) + (other["age"] >= ADULT)
        pair = ("housemate",) * 2 if kind == "housemates" else ("partner",) * 2
        _relate(one, other, *(("sibling", "sibling"), ("child", "parent"), pair)[adults])
    return members


def _person(namer: Namer, surname: str | None, age: int, dice: random.Random) -> Fields:
    woman = dice.random() < 0.5
    return {
        "name": namer.name(surname, woman),
        "age": age,
        "traits": f"{dice.choice(ingredients().warmths)}, {dice.choice(ingredients().habits)}",
        "look": {"hairstyle": dice.choice(WOMENS_HAIR if woman else MENS_HAIR[: 5 if age > 45 else 4])},
    }


def _occupy(district: District, dice: random.Random) -> None:
    """Every place gets its first worker before any gets a second."""
    posts = [(rank, each, job) for each in district.amenities for rank, job in enumerate(each.jobs)]
    vacancies = iter(sorted(posts, key=lambda post: post[0]))
    for person in dice.sample(district.residents, len(district.residents)):
        first, evening = first_name(person["name"]), True
        if person["age"] < ADULT:
            school = next(each for each in district.amenities if each.for_pupils)
            role, day = f"a pupil at {school.name}", [Habit(school.for_pupils, school.name)]
            evening = False
        elif person["age"] >= RETIRED:
            role, day = f"a retired {dice.choice(posts)[2]}", []
        elif post := next(vacancies, None):
            _, place, job = post
            role, day = (
                f"{_a(job)} at {place.name}",
                [Habit(f"works at {{place}} from {place.shift}", place.name)],
            )
            person["work"], evening = place.name, not place.shift.endswith("9 pm")
        else:
            role, day = (
                _a(dice.choice(ingredients().home_jobs)),
                [Habit("works at {place} from 9 am to 4 pm", "home")],
            )
        if day and evening and dice.random() < 0.6 and person.get("work") != district.amenities[0].name:
            day.append(Habit("eats lunch at {place} from noon to 1 pm", district.amenities[0].name))
        person |= {"about": f"{first} is {role}.", "routine": district.routine(dice, day, evening)}


def _acquaint(district: District, further: District, dice: random.Random) -> None:
    """Workmates, friends of about the same age, and one friend who may live `further` off."""
    by_age = sorted(district.residents, key=lambda person: person["age"] + dice.uniform(0, 8))
    for one, other in combinations(district.residents, 2):
        if one.get("work", 0) == other.get("work"):
            _relate(one, other, "workmate", "workmate")
    for one, other in (*pairwise(by_age), (by_age[-1], dice.choice(further.residents))):
        _relate(one, other, "friend", "friend")


def _relate(one: Fields, other: Fields, to_one: str, to_other: str) -> None:
    """Gives each a memory of how they are related, unless they know each other already."""
    if one is not other and not any(text.startswith(f"{other['name']} is my") for text in one["memories"]):
        one["memories"].append(f"{other['name']} is my {to_one}.")
        other["memories"].append(f"{one['name']} is my {to_other}.")


def _give_news(district: District, dice: random.Random) -> None:
    for person, news in zip(district.residents, _news(dice), strict=False):
        person["memories"].insert(0, news)
    host = dice.choice([person for person in district.residents if person["age"] >= ADULT])
    what, where = dice.choice(ingredients().gatherings), district.amenities[1].name
    host["memories"].insert(0, f"I am holding {what} at {where} today at 5 pm, and want everyone to come.")


def _news(dice: random.Random) -> Iterator[str]:
    """Each kind of news in turn. No filler is used twice while another is unused."""
    used: Counter[str] = Counter()
    for sentence, fillers in cycle(dice.sample(ingredients().news, len(ingredients().news))):
        filler = min(dice.sample(fillers, len(fillers)), key=used.__getitem__)
        used[filler] += 1
        yield sentence.format(filler)


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
