"""Scheduled events, and whom they reach."""

import hamlet
import pytest
from hamlet import ann, at, bo, column, cy, rows

import town as package
from town.scenario.audience import Audience
from town.scenario.loading import load

HERMIT = "reads at home from 7 am to 10 pm"
CAST = [
    ann(age=30, id="p1", attributes={"Party": "Green"}),
    bo(age=70, attributes={"party": "red"}),
    cy(age=20, routine=HERMIT, attributes={"party": "green"}),
]


def event(time, **kind):
    return {"at": f"2026-05-04 {time}", **kind}


def first_names(run, query, *values):
    return sorted(name.split()[0] for name in column(run, query, *values))


def test_an_event_is_aimed_at_people_a_place_or_attributes(tmp_path):
    aims = {
        "Ann": "p1",
        "Bo Cy": ["cy", "Bo Birch"],
        "Ann Bo Cy": "Everyone",
        "Ann Bo": {"place": "kettle cafe"},
        "Ann Cy": {"where": {"party": "GREEN"}},
        "Bo": {"place": "Kettle Cafe", "where": {"age": "65.."}},
    }
    events = [event("09:00", whisper={"to": to, "text": text}) for text, to in aims.items()]
    run = hamlet.live(tmp_path, CAST, events=events, until="2026-05-04 09:30")
    for text in aims:
        assert (
            first_names(run, "SELECT resident FROM memories WHERE kind = 'whisper' AND text = ?", text)
            == text.split()
        )


def test_a_share_is_exact_seeded_and_can_be_repeated_or_complemented():
    cast = {f"P{i}": {} for i in range(200)}

    def drawn(dice, **more):
        return set(Audience.model_validate({"share": "30%", **more}).among(cast, None, dice))

    assert len(drawn("1")) == 60 and drawn("1") == drawn("1") != drawn("2")
    assert drawn("1", rest=True) == set(cast) - drawn("1") and drawn("1", share=0.1) < drawn("1")


def test_a_broadcast_is_remembered_with_its_source_passed_on_and_traced_to_it(tmp_path, scripted):
    storm = {"from": "The radio", "text": "A great storm is coming from the west.", "to": "Ann"}
    run = hamlet.live(tmp_path, CAST, events=[event("06:30", broadcast=storm)], until="2026-05-04 10:00")
    links = package.open_run(run).trace("the storm")["links"]
    assert [(link["teller"], link["resident"]) for link in links if link["first"]] == [
        (None, "The radio"),
        ("The radio", "Ann Ash"),
        ("Ann Ash", "Bo Birch"),
    ]
    assert "According to the radio, a great storm" in links[2]["words"] and hamlet.verifies(run)
    assert package.open_run(run).measures()["diffusion"][0]["knowers"] == 2


def test_a_resident_who_broadcasts_a_gathering_is_its_host(tmp_path, scripted):
    call = {"from": "Cy", "text": "I am singing at Willow Park today at 9 am."}
    run = hamlet.live(tmp_path, CAST, events=[event("07:30", broadcast=call)], until="2026-05-04 09:30")
    (song,) = package.open_run(run).measures()["gatherings"]
    assert (song["hosts"], sorted(song["came"])) == (["Cy Cedar"], ["Ann Ash", "Bo Birch"])


def test_a_notice_is_read_once_by_those_who_come_while_it_is_up(tmp_path):
    sale = {"place": "Kettle Cafe", "text": "There is a sale here today at 3 pm."}
    gone = {"place": "Kettle Cafe", "text": "Wet paint.", "until": "2026-05-04 07:00"}
    run = hamlet.live(
        tmp_path,
        CAST,
        events=[event("06:00", notice=sale), event("06:00", notice=gone)],
        until="2026-05-04 16:00",
    )
    assert first_names(
        run, "SELECT resident FROM events WHERE kind = 'notice' AND place = 'Kettle Cafe:cafe'"
    ) == ["Ann", "Bo"]
    assert first_names(run, "SELECT resident FROM commitments WHERE standing = 'kept'") == ["Ann", "Bo"]
    assert not rows(run, "SELECT * FROM memories WHERE resident = 'Cy Cedar' AND text LIKE '%sale%'")


def test_a_notice_is_still_up_for_a_run_that_is_taken_up_from_its_record(tmp_path, upgrade):
    notice = event("06:00", notice={"place": "Kettle Cafe", "text": "Wet paint."})
    late = bo(routine="reads at home from 7 am to 10 am, sits at Kettle Cafe from 10 am to noon")
    run = hamlet.create(hamlet.write_scenario(tmp_path, [ann(), late], events=[notice]), tmp_path / "a.run")
    hamlet.advance(run, until=at("09:00"))
    upgrade(run)
    hamlet.advance(run, until=at("11:00"))
    assert column(run, "SELECT restart FROM legs")[-1]
    assert first_names(run, "SELECT resident FROM events WHERE kind = 'notice'") == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("to", "message"),
    [
        ({"where": {"partie": "red"}}, "nobody has this. Did you mean 'party'"),
        ({"where": {"party": "gren"}}, "nobody has 'gren'"),
        ({"where": {"party": "1..5"}}, "a range needs plain numbers"),
        ({"share": 30}, "write 30%"),
        ({"share": "130%"}, "less than or equal to 1"),
        ({"share": 0.5, "rest": True}, "give the 'draw'"),
        ({"plase": "Kettle Cafe"}, "Did you mean 'place'"),
        ([], "this list is empty"),
    ],
)
def test_a_faulty_aim_is_refused(tmp_path, to, message):
    with pytest.raises(package.BadInput, match=message):
        load(
            hamlet.write_scenario(
                tmp_path, CAST, events=[event("09:00", broadcast={"from": "X", "text": "Y", "to": to})]
            )
        )


def test_the_same_words_from_two_sources_stay_apart_in_the_record_and_after_a_restart(tmp_path, upgrade):
    arms = [
        event("07:00", broadcast={"from": source, "text": "The water is unsafe.", "to": to})
        for source, to in (("Mayor", "Ann"), ("Blog", "Bo"))
    ]
    run = hamlet.create(hamlet.write_scenario(tmp_path, events=arms), tmp_path / "a.run")
    hamlet.advance(run, until=at("07:30"))
    upgrade(run)
    hamlet.advance(run, until=at("07:40"))
    assert rows(run, "SELECT target, event FROM inputs") == [("Ann Ash", 1), ("Bo Birch", 2)]
    assert len(rows(run, "SELECT * FROM events WHERE kind = 'broadcast'")) == 2


def test_check_warns_of_an_event_that_would_do_nothing(town, tmp_path):
    late, few = (
        {"at": "2026-06-01 09:00", "whisper": {"to": "Bo", "text": "a"}},
        event("09:00", whisper={"to": {"share": 0.1}, "text": "b"}),
    )
    status, out, _ = town("check", hamlet.write_scenario(tmp_path, events=[late, few]))
    assert status == 0 and "comes after the run's end" in out and "aimed at nobody" in out
