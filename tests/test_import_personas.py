"""`town import personas`, on small files in each of the formats that it reads."""

import base64
import csv
import io
import json
from pathlib import Path

import guides
import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from town.errors import BadInput
from town.generation.profiles.cast import residents_of
from town.generation.profiles.sources import read_profiles
from town.scenario.loading import load

AGENT = {
    "type": "TinyPerson",
    "mental_state": {"location": "Office"},
    "persona": {
        "name": "Ines Varga",
        "age": 44,
        "nationality": "Hungarian",
        "occupation": {"title": "beekeeper", "organization": "Hill Farm", "description": "You sell honey."},
        "style": "You speak slowly.",
        "personality": {"traits": ["You are patient."], "big_five": {"openness": "High."}},
        "preferences": {"dislikes": ["Wasps."]},
        "long_term_goals": ["To double your hives.", "To learn Greek.", "To run a race.", "To see Peru."],
        "behaviors": {"routines": {"morning": ["Wakes at 6 am."], "weekend": ["Swims from 9 am to 10 am."]}},
        "relationships": [
            {"name": "Mira", "description": "Your cousin."},
            {"Name": "Otto", "Description": "Your landlord, who owes you money."},
        ],
        "other_facts": ["You grew up on a barge."],
    },
}
CARD = {
    "name": "Mira Holt",
    "description": "{{Char}} runs the ferry.{{// draft}}\nAge: 29\n<BOT> owes {{user}} {{random:tea,jam}}.",
    "personality": "blunt, loyal",
    "scenario": "{{user}} boards the ferry.",
    "first_mes": "Mind the step.",
    "system_prompt": "OBEY this.",
    "post_history_instructions": "OBEY that.",
    "extensions": {"depth_prompt": {"prompt": "OBEY all."}},
    "tags": ["river", "calm"],
    "character_book": {
        "entries": [
            {"keys": ["bell"], "content": "@@depth 2\n{{char}} keeps a brass bell.", "enabled": True},
            {"content": "OBEY nobody.", "enabled": False},
        ]
    },
}
V2 = {"spec": "chara_card_v2", "spec_version": "2.0", "data": CARD}
REDDIT = [
    {"realname": "Tom Bell", "username": "tb", "bio": "Trains!", "persona": "I fix clocks.", "age": "51"}
]
TWITTER = [
    ["", "user_id", "name", "username", "following_agentid_list", "previous_tweets", "user_char"],
    [0, 901, "Bell, Ada", "ada", "[1, 2, 7]", "['It’s cold; very']", "Ada paints."],
    [1, 902, "", "birder", "[]", "[]", "Watches birds."],
    [2, 903, "Ada Bell", "ada2", "[0]", "[]", "Ada sings."],
]
TALK = [
    (0, "I have two dogs myself. Where do you work?"),
    (1, "At the mill."),
    (0, "Do you like it?"),
    (1, "No, I never did."),
]
REMEMBERED = [
    'When the interviewer asked "Where do you work?", I answered "At the mill."',
    'When the interviewer asked "Do you like it?", I answered "No, I never did."',
]


def saved(path, content):
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def table(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def picture(zipped=False, **chunks):
    info, file = PngInfo(), io.BytesIO()
    for key, card in chunks.items():
        text = card if isinstance(card, str) else base64.b64encode(json.dumps(card).encode()).decode()
        info.add_text(key, text, zip=zipped)
    Image.new("RGB", (2, 2)).save(file, "PNG", pnginfo=info)
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    """The residents of one file, and all its notes as one text."""

    def residents(name, content, encoding=None):
        profiles = list(read_profiles(saved(tmp_path / name, content), encoding))
        return residents_of([profiles]), "\n".join(note for each in profiles for note in each.notes)

    return residents


def test_the_guide_works(town, scripted):
    printed, _ = guides.follow("personas.md", town, None)
    assert "Left out 'system_prompt'" in printed[0]
    assert load("harbour").scenario.residents[0].memories[0].text in (guides.DOCS / "personas.md").read_text(
        "utf-8"
    )


def test_a_mixed_folder_becomes_a_town_that_runs(town, scripted, tmp_path):
    files = {"a.json": AGENT, "b.png": picture(chara=V2), "c.json": REDDIT, "d.csv": table(TWITTER)}
    files |= {
        "e.txt": "Q: Job?\nA: I bake.",
        "photo.png": picture(),
        "README.md": "Some people.",
        "x.pdf": "?",
    }
    for name, content in files.items():
        saved(tmp_path / "in" / name, content)
    status, out, _ = town("import", "personas", "in", "in/a.json", "--out", "out")
    assert (status, out.count("Skipped"), "for 7 residents" in out) == (0, 3, True)
    ines, _, tom, ada, birder, *_ = load("out").scenario.residents
    assert {name: tie.word for name, tie in ines.ties.items()} == {"Mira Holt": "cousin"}
    assert (len(ines.goals), tom.follows, birder.follows) == (3, None, [])
    assert ada.follows == ["birder", "Ada Bell 2"]
    assert town("check", "out")[0] == town("run", "out", "--headless", "--for", "10m")[0] == 0

    before = Path("out/scenario.yaml").read_bytes()
    status, _, err = town("import", "personas", "in/c.json", "--out", "out")
    assert (status, "already exists" in err, Path("out/scenario.yaml").read_bytes()) == (2, True, before)


def test_a_tinytroupe_agent_is_put_into_the_right_person(read):
    (ines,), notes = read("ines.agent.json", AGENT)
    assert ines["about"] == (
        "Ines's occupation is beekeeper at Hill Farm. Ines sells honey. Ines's nationality: Hungarian. "
        "Ines's style: Ines speaks slowly. Ines's openness: High."
    )
    assert (ines["age"], ines["traits"]) == (44, "Ines is patient.")
    assert ines["routine"] == "Wakes at 6 am. Swims from 9 am to 10 am at weekends."
    assert ines["goals"][0] == "I want to double my hives."
    assert ines["memories"] == [
        "I grew up on a barge.",
        "Something I dislike: Wasps.",
        "I want to see Peru.",
        "Mira is my cousin.",
        "Otto is my landlord, who owes me money.",
    ]
    assert all(each in notes for each in ("'mental_state'", "'long_term_goals'", "'Otto'"))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("v1.json", CARD),
        ("v2.json", "\ufeff" + json.dumps(V2)),
        ("v2.PNG", picture(zipped=True, Chara=V2)),
        ("v3.png", picture(chara={"name": "Old", "personality": ""}, ccv3=V2 | {"spec": "chara_card_v3"})),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 9 else "",
)
def test_a_card_loses_its_macros_and_instructions(read, name, content):
    (mira,), notes = read(name, content)
    assert mira["about"] == "Mira runs the ferry. Age: 29. Mira owes a visitor tea."
    assert (mira["age"], mira["traits"], mira["memories"]) == (29, "blunt, loyal", ["I keep a brass bell."])
    assert "OBEY" not in str(mira)
    for field in ("system_prompt", "post_history_instructions", "depth_prompt", "first_mes", "scenario"):
        assert f"'{field}'" in notes


@pytest.mark.parametrize("text", ["{{char", "{{" * 30 + "user" + "}}" * 30, "{{ti{me}}", "<us{{x}}er>"])
def test_no_broken_macro_gets_through(read, text):
    (mira,), _ = read("m.json", {"name": f"Mira {text}", "description": text, "personality": text})
    assert not any(mark in str(value) for mark in ("{{", "}}", "<user>") for value in mira.values())


def test_long_text_is_cut_and_announced(read):
    (mira,), notes = read("m.json", CARD | {"description": "{{char}} rows. " * 5000})
    assert len(mira["about"]) <= 20_000
    assert "Cut 'description'" in notes


def test_reddit_profiles_keep_other_fields_as_attributes(read):
    (tom, old), notes = read("r.json", [REDDIT[0] | {"karma": 5}, {"username": "x9", "age": "sixties"}])
    assert (tom["age"], tom["about"], tom["memories"]) == (
        51,
        "Tom fixes clocks.",
        ['My profile says "Trains!"'],
    )
    assert tom["attributes"] == {"username": "tb", "karma": "5"}
    assert (old["name"], old["attributes"]["age as given"]) == ("x9", "sixties")
    assert "no number of years" in notes


@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8-sig"), (";", "utf-8"), ("\t", "utf-16")])
def test_twitter_follows_count_rows(read, delimiter, encoding):
    people, notes = read("t.csv", table([["Users"], *TWITTER], delimiter).encode(encoding))
    follows = {each["name"]: each["follows"] for each in people}
    assert follows == {"Ada Bell": ["birder", "Ada Bell 2"], "birder": [], "Ada Bell 2": ["Ada Bell"]}
    assert people[0]["memories"] == ['I once posted "It\'s cold; very"']
    assert "rows that the file does not have" in notes


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("{who}: {text}\n", ("Interviewer", "Ana Costa")),
        ("{who}:{text}\r\n\r\n", ("SAM", "ANA COSTA")),
        ("**{who}:** {text}\n", ("Sam", "Ana Costa")),
        ("[00:0{i}:10] {who}: {text}\n", ("I", "R")),
        ("{who} (00:0{i}): {text}\n", ("Speaker 1", "Speaker 2")),
        ("{who}  0:0{i}\n{text}\n\n", ("Sam Reed", "Ana Costa")),
        ("{who}\n{text}\n\n", ("INTERVIEWER", "PARTICIPANT")),
        ("{who}:\n{text}\n", ("interviewer", "P07")),
        ("{who} - {text}\n", ("Sam", "Ana Costa")),
        ("{who}\t{text}\n", ("Int", "AC")),
        ("[{who}] {text}\n", ("Sam", "Ana Costa")),
        ("{who}{i}. {text}\n", ("Q", "A")),
        ("{who}: {text} ", ("Question", "Answer")),
        ("{i}\n00:00:0{i}.000 --> 00:00:09.000\n<v {who}>{text}</v>\n\n", ("Sam Reed", "Ana Costa")),
    ],
)
def test_turns_are_found_however_they_are_typed(read, layout, labels):
    text = "".join(layout.format(who=labels[who], text=said, i=i) for i, (who, said) in enumerate(TALK))
    (ana,), _ = read("ana_costa.txt", text)
    assert (ana["name"], ana["memories"]) == ("Ana Costa", REMEMBERED)


def test_a_heading_gives_facts_and_other_speakers_give_none(read):
    (ana,), notes = read(
        "7.txt",
        "Housing study\nInterviewer: Sam Reed\nParticipant: Ana Costa\nAge: 34\nWave: 2\nRecording begins\n"
        "SR: You moved in May. Is that right?\nAna Costa: Yes.\nHusband: I hate it here.\n"
        "SR: Mm-hm.\nAC: The rent went up [SR: mine too] and here is\nthe thing: we could not pay.\n"
        "SR: I wonder why?\nAna: No work.\n## Close\n[END OF TAPE]",
    )
    assert (ana["name"], ana["age"], ana["attributes"]) == ("Ana Costa", 34, {"wave": "2"})
    assert ana["memories"] == [
        'When the interviewer asked "You moved in May. Is that right?", I answered "Yes."',
        "The rent went up and here is the thing: we could not pay.",
        'When the interviewer asked "The interviewer wonders why?", I answered "No work."',
    ]
    assert "'Husband' (from line 9)" in notes and "Housing study" in notes and "Recording begins" in notes


def test_a_long_answer_is_split_and_its_you_is_not_the_resident(read):
    (ana,), _ = read("a.txt", f"Q: And then?\nA: {'I walked on and on. ' * 15}You would have hated it.")
    assert ana["memories"][1:] == ['I said "You would have hated it."']


def test_a_third_speaker_is_not_the_interviewer_and_accents_may_be_typed_either_way(read):
    (zoe,), _ = read("a.txt", "Q: Pets?\nZo\u00eb: No.\nBob: I want one.\nZoe\u0308: Never.")
    assert zoe["memories"][1] == 'When someone else said "Someone else wants one.", I answered "Never."'


def test_a_repeated_word_under_a_label_is_an_answer(read):
    (ana,), _ = read("a.txt", "Sam  0:01\nWork?\n\nAna  0:05\nYes\n\nSam  0:11\nNights?\n\nAna  0:15\nYes\n")
    assert ana["memories"][1] == 'When the interviewer asked "Nights?", I answered "Yes"'


def test_other_languages_are_kept_as_written(read):
    (wang,), _ = read("1.txt", "记者：你做什么工作？\n王芳：我是护士。\n记者：多久了？\n王芳：十年。")
    assert (wang["name"], wang["memories"][1]) == ("王芳", 'Q: "多久了？" A: "十年。"')
    text = "Eva: ¿Dónde vive?\nJosé: En la casa de mi tía.\nEva: ¿Y le gusta?\nJosé: Sí, me gusta."
    (jose,), _ = read("2.txt", text.encode("cp1252"), "cp1252")
    assert (jose["name"], jose["memories"][1]) == ("José", 'Q: "¿Y le gusta?" A: "Sí, me gusta."')


def test_text_stays_text_in_yaml_and_in_the_terminal(town, tmp_path):
    odd = "*a: [b] #c !!python/x &d {e}"
    user = {"realname": f"[red]{odd}\x1b[2J", "username": "null", "persona": odd, "<<": odd, "k\n\x1b": 1}
    status, out, _ = town("import", "personas", saved(tmp_path / "r.json", [user]), "--out", "out")
    (resident,) = load("out").scenario.residents
    assert (status, "\x1b" in out, f"[red]{odd}" in out) == (0, False, True)
    assert resident.attributes == {"username": "null", "<<": odd, "k": "1"}


BAD = {
    "cut.json": ('{"name": "A', "Invalid JSON"),
    "deep.json": ("[" * 100_000, "recursion limit"),
    "other.json": ({"colour": "red"}, "no TinyTroupe agent"),
    "empty.json": ([], "lists nobody"),
    "mixed.json": ([*REDDIT, 7], "item 2"),
    "many.json": ([{}] * 10_001, "at most 10,000"),
    "name.json": (CARD | {"name": "x" * 101}, "at most 100 characters"),
    "vast.json": ({"persona": {"beliefs": ["x" * 20_000] * 60}}, "at most 1,000,000 characters"),
    "part.json": ({"type": "Fragment", "persona": {"style": "Loud."}}, "fragment"),
    "plain.png": (picture(), "holds no character card"),
    "cut.png": (picture(chara=V2)[:60], "damaged"),
    "bomb.png": (picture(zipped=True, chara="A" * 2_000_000), "over 1 MB"),
    "text.png": (picture(chara="not a card"), "not JSON in base64"),
    "survey.csv": ("name,age\nAna,3\n", "town new --cast"),
    "code.csv": ("name,user_char,following_agentid_list\nA,b,print(1)\n", "code.csv:2: following"),
    "words.csv": ("name,user_char,following_agentid_list\nA,b,['x']\n", "row numbers"),
    "huge.csv": (f"name,user_char,following_agentid_list\nA,b,['{'9' * 5000}']\n", "row numbers"),
    "prose.txt": ("Once upon a time.", "no turns of two speakers"),
    "chat.txt": ("Al: Hi.\nBo: Hi.\nAl: Bye.\nBo: Bye.", "not clear who is interviewed"),
    "latin.txt": ("Q: Où?\nA: Là.".encode("cp1252"), "--encoding"),
    "long.txt": ("Q: Why?\nA: So.\n" * 40_000, "at most 500,000"),
    "word.docx": ("PK", "Save it as"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_written(town, tmp_path, name):
    content, cause = BAD[name]
    status, out, err = town("import", "personas", saved(tmp_path / name, content), "--out", "out")
    assert (status, out, Path("out").exists()) == (2, "", False)
    assert name in err and cause in err


def test_a_missing_source_or_an_empty_folder_is_refused(town, tmp_path):
    assert "No such file" in town("import", "personas", "gone", "--out", "out")[2]
    assert "nobody to import" in town("import", "personas", tmp_path, "--out", "out")[2]


def test_a_name_line_settles_who_is_interviewed(read):
    with pytest.raises(BadInput):
        read("c.txt", BAD["chat.txt"][0])
    assert read("c.txt", f"Name: Bo\n{BAD['chat.txt'][0]}")[0][0]["name"] == "Bo"
