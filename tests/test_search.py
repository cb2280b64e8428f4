import pytest
from hamlet import at
from scripted import WordEmbedder

from agents.core.clock import DAY
from agents.interview.periods import period_in
from memory.keywords import Keywords
from memory.records import Memory
from memory.scoring import Weights
from memory.search import Search
from memory.stream import Stream

FILLER = [
    (f"Cy is sorting heap number {n} of the old papers.", "observation", 5000 * n) for n in range(10, 30)
]


def best(memories, query, count=1, period=None):
    stream = Stream(WordEmbedder().embed, Weights())
    for number, (text, kind, time) in enumerate(memories + FILLER):
        stream.add(Memory(number, text, kind, time), 5)
    return [f.memory.id for f in Search(stream).find(query, WordEmbedder().embed([query])[0], count, period)]


def test_another_form_of_a_word_finds_it():
    scores = Keywords(["I have sold my paintings.", "I have sold the boat.", "山羊がいる"]).scores
    assert [list(scores(query) > 0) for query in ("the painted", "山羊")] == [
        [True, False, False],
        [False, False, True],
    ]


def test_an_answer_is_found_by_the_question_before_it_unless_it_came_much_later():
    question, answer = 'Bo said: "Which instrument do you play?"', 'Ann said: "The fiddle."'
    assert best([(question, "speech", 0), (answer, "speech", 10)], "instrument play", 2) == [0, 1]
    assert 1 not in best([(question, "speech", 0), (answer, "speech", 9000)], "instrument play papers", 2)


def test_a_name_in_the_query_prefers_that_speaker_to_one_who_only_uses_the_name():
    lines = [
        ('Bo said: "Ann, I like rowing."', "speech", 0),
        ('Ann said: "Bo, I like rowing."', "speech", 9000),
    ]
    assert [best(lines, f"What does {name} like?") for name in ("Bo", "Ann")] == [[0], [1]]


def test_a_period_picks_between_memories_that_are_alike():
    twice = [("Bo is rowing.", "observation", 0), ("Bo is rowing.", "observation", DAY)]
    assert best(twice, "Who was rowing?", period=range(DAY, 2 * DAY)) == [1]


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("What did Bo do yesterday?", "2026-05-03 00:00"),
        ("Who came on Friday?", "2026-05-01 00:00"),
        ("What happened on 3 March, 2025?", "2025-03-03 00:00"),
        ("Where was Ann in December?", "2025-12-01 00:00"),
        ("What is on tomorrow?", None),
        ("May I sit?", None),
    ],
)
def test_a_question_names_a_period_only_in_the_past(question, start):
    period = period_in(question, at("12:00"))
    assert (period and period.start) == (start and at(start))
