from contextlib import closing

import pytest
from hamlet import at
from scripted import WordEmbedder

from agents.core.clock import DAY
from agents.interview.periods import period_in
from agents.models.reranker import LocalReranker
from memory.keywords import Keywords
from memory.records import Memory
from memory.scoring import Weights
from memory.search import RERANKED, Search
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


def reranked(memories, query, reranker):
    stream = Stream(WordEmbedder().embed, Weights())
    for number, (text, kind, time) in enumerate(memories):
        stream.add(Memory(number, text, kind, time), 5)
    found = (search := Search(stream)).find(query, WordEmbedder().embed([query])[0], len(memories))
    return found, search.reranked(query, found, None, reranker)


def test_a_reranker_reads_a_line_with_the_one_before_and_reorders_only_the_best():
    talk = [('Al said: "What do you play?"', "speech", 0), ('Bo said: "The oboe."', "speech", 5)]
    more, read = [(f"It is a play, number {n}.", "observation", 9000 + n) for n in range(40)], []

    def reranker(query, texts):
        read.extend(texts)
        return [9.0 * text.endswith('oboe."') for text in texts]

    before, after = reranked([*talk, *more, *FILLER], "Bo can play what?", reranker)
    assert len(read) == RERANKED and f"{talk[0][0]} {talk[1][0]}" in read and more[1][0] in read
    assert after[0].memory.id == 1 and after[RERANKED:] == before[RERANKED:]
    assert [each.score for each in after] == sorted((each.score for each in after), reverse=True)


@pytest.mark.real
def test_the_real_reranker_finds_an_answer_that_shares_no_word_with_the_question():
    memories = [("I have taken up the cello.", "seed", 0), ("Which way is the station?", "seed", 0), *FILLER]
    with closing(LocalReranker()) as reranker:
        before, after = reranked(memories, "Which musical instrument?", reranker)
    assert before[0].memory.id != 0 == after[0].memory.id
