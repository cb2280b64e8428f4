"""English grammar: a statement turned from "you" to "I" to a name.

A small model muddles who is who in reported speech, so the grammar is done here before it sees a fact.
"""

import re

from agents.core.text import as_sentence, is_question, sentences, words

_NAME = r"[A-Z][\w'’-]+(?: [A-Z][\w'’-]+)*"
_ADVERB = (
    r"(?:(?:\w+ly|also|often|never|always|sometimes|just|still|now|next|ever|once|already|only|no longer) )?"
)
_THIRD = {"am": "is", "have": "has", "do": "does", "go": "goes", "don't": "doesn't", "haven't": "hasn't"}
_FIRST = {third: first for first, third in _THIRD.items()}
_UNCHANGING = re.compile(
    r"(\w+[^e]ed|agreed|disagreed|freed|guaranteed|cannot|ought|read|hit|cut|let|set|hurt|shut|quit|was|had|did|can|could|will|would|shall|should|may|might|must"
    r"|\w+n't|saw|heard|met|found|got|made"
    r"|went|came|took|left|lost|told|said|felt|knew|thought|bought|sold|won|wrote|gave|ran|grew|kept|put|spent"
    r"|broke|built|caught|forgot|sent|began|became|brought|paid|taught|sang|fell|and"
    r"|stole|burnt|lent|swore|hid|threw|drove|ate|drank|slept|woke|wore|chose|spoke|stood|sat|held|meant|fought"
    r"|learnt|flew|swam|rode|drew|tore|forgave|overheard|understood|led|fed|dug|shot|struck|shook)$"
)
_PREPOSITION = "to|with|for|of|from|about|at|on|in|by|than|near|behind|without|out|up|back|over"
_CLAUSE_START = re.compile(
    r"(^|[.,;:!?-]|\b(and|but|or|so|that|if|when|because|while|since|until|as"
    r"|who|which|what|how|why|where))\s*$",
    re.I,
)
_SUBJECT_FOLLOWS = re.compile(r"(^|[.,;:!?]|\b(and|but|so|that|if|when|because|while|since|until))\s*$", re.I)
_REPORTS = re.compile(r"\b(know|think|believe|hope|hear|heard) $")  # with its "that" left out
_OPEN_QUESTION = re.compile(
    r"(^|, |^(and|so|but|tell me) )(\w+ )?(wh(at|o|om|ose|ich|en|ere|y)|how)\b|\btell me (wh|how)", re.I
)
_INVERTED = re.compile(r"\b((?i:am|was|do|did|have|can|could|will|would|shall|should|may)) I\b(?=[^.!]*\?)")
_YES_OR_NO = re.compile(
    r"(?:^|, |^(?:And|So|But) )"
    r"((?i:am|is|are|was|were|do|does|did|has|have|can|could|will|would|shall|should|may))"
    r" (I|you|s?he|it|we|they|there) (?:please |really |ever )?([^?,]+?)(?:,[^?]*)?\?$"
)
_ANSWERED = {
    "are I": "am",
    "were I": "was",
    "am you": "are",
    "was you": "were",
    "could": "can",
    "shall you": "may",
}
_SECOND = {"I": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}
_AND_VERB = re.compile(r"(\band (?=am)|, and )(am|have|want|need|hope|love|like|mean)\b")
_ASKED_TO = r"\b(?:ask\w*|gets?|needs?|wants?|persuade|beg) (?:{who}|him|her)(?: \w+ly)? to ([^.!?;,]+)"
_ASKED = r"\bask\w* (?:{who}|him|her)(?: \w+ly)? (for|about|if|whether|how|wh\w+) ([^.!?;,]+)"
_PRONOUNS = {"He": "He", "His": "He", "She": "She", "Her": "She"}
_AUXILIARY = re.compile(r"'|\s+(have|had|will|would|can|could|should|must|might|do|did|\w+n't)\b")
_TAKES_OBJECT = re.compile(
    rf"\b({_PREPOSITION}|makes?|made|lets?|help\w*|sees?|saw|finds?|found|calls?|gives?|gave|owes?"
    r"|tells?|told) $"
)
_AFTER_OBJECT = re.compile(
    rf"\s*($|[.,;:!?])|\s+({_PREPOSITION}|an?|the|my|his|her|some|and|but|that|if|when|because|how|why|what"
    r"|t?here|to(day|night|morrow)|yesterday|last|next|this|every|again|yet|very|so|too|\d+|\w+ly(?! \w))\b"
)
_POSSESSIVE = re.compile(rf"\b(?:his|her(?!{_AFTER_OBJECT.pattern}))\b")
# Common words that tell English from other languages in the Latin alphabet.
_ENGLISH = re.compile("the|and|of|to|is|are|was|am|have|has|with|for|that|this|it|my|your|you|at|not")
_FOREIGN = re.compile(
    "el|los|las|que|de|un|una|por|con|es|y|en|del|mi|su|se|le|les|des|et|est|je|une|au|il|di|che|gli|sono"
    "|non|è|ho|und|ich|der|das|ist|eine?|mein|nie|się|jest|och|att|jag|är|ikke|jeg|er|het|een|ik"
    "|não|uma|eu|meu|yang|dan|saya|bir|.*[^\x00-\u024f].*"
)


def is_english(text: str) -> bool:
    """Unless there is a sign that it is not. The grammar below would mangle "me gusta" or "I ragazzi"."""
    nameless = re.sub(r"(?<=\w )[A-Z]\w+(?: \w{1,3} [A-Z]\w+)?", "", text)  # as of José de Souza
    found = words(nameless)
    return sum(map(bool, map(_FOREIGN.fullmatch, found))) <= sum(map(bool, map(_ENGLISH.fullmatch, found)))


def is_surely_english(text: str) -> bool:
    return is_english(text) and any(map(_ENGLISH.fullmatch, words(text)))


def you_as_i(text: str) -> str:
    """ "You and Ana like your work" becomes "Ana and I like my work"."""
    if not is_english(text):
        return text
    for pattern, replacement in (
        (rf"\b[Yy]ou and ({_NAME}(?: who .*?(?= (?:are|have|were) ))?)", r"\1 and I"),
        (r"\b[Yy]ou (two|both)\b", "we"),
        (r"\b[Yy]ou are\b", "I am"),
        (r"\b[Aa]re you\b(?=[^.!]*\?)", "am I"),
        (r"\b[Ww]ere you\b(?=[^.!]*\?)", "was I"),
        (r"\b[Yy]ou're\b", "I'm"),
        (r"\b[Yy]ou were\b", "I was"),
        (r"\b[Yy]ourself\b", "myself"),
        (r"\b[Yy]ours\b", "mine"),
        (r"\b[Yy]our\b", "my"),
    ):
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"\b[Yy]ou\b", _i_or_me, text)
    return text[:1].upper() + text[1:]


def in_first_person(text: str) -> str:
    """A seed or a whisper as its owner would say it. It may be addressed to them as "you"."""
    spoken_as_i = any(word in ("I", "I'm", "my", "My", "me") for word in text.split())
    return as_sentence(text if spoken_as_i else you_as_i(text))


def name_as_i(text: str, name: str, first: str) -> str:
    """ "Ana is proud of her work" becomes "I am proud of my work", for text that is all about Ana."""
    if not is_english(text):
        return text
    who = f"(?:{re.escape(name)}|{re.escape(first)})"
    text = re.sub(rf"\b(?:{who}'s|[Hh]is|[Hh]er)\b", "my", text)
    text = re.sub(
        rf"(?:^|(?<=\. ))(?:{who}|They) ({_ADVERB})([\w']+)", lambda m: _first_person(*m.groups()), text
    )
    text = re.sub(rf"\b(?:[Ss]he|[Hh]e) ({_ADVERB})([\w']+)", lambda m: _first_person(*m.groups()), text)
    return " ".join(
        re.sub(r"(\band|,) (is|has)\b", lambda verb: f"{verb[1]} {_FIRST[verb[2]]}", s)
        if s.startswith("I ")
        else s
        for s in map(as_sentence, sentences(text))
    )


def as_activity(text: str) -> str:
    """ "put the loaf away" becomes "putting the loaf away"."""
    verb, _, rest = text.partition(" ")
    stem = re.sub(r"^([^aeiou]*[aeiou])([^aeiouwxy])$", r"\1\2\2", verb)
    return f"{re.sub('(?<=[^e])e$', '', stem)}ing {rest}".rstrip()


def as_my_own(activity: str) -> str:
    """ "washing her face" becomes "washing my face", unless someone else may be meant."""
    another = proper_names(activity) or {"a", "an", "the"} & {*words(_POSSESSIVE.split(activity)[0])}
    return activity if another else _POSSESSIVE.sub("my", activity)


def i_as_name(text: str, name: str) -> str:
    """ "I love my work" becomes "Ana loves Ana's work". Another language is left whole, as "Ana: …"."""
    if not is_english(text):
        return f"{name}: {text}"
    for short, full in (("'m", "am"), ("'ve", "have"), ("'ll", "will"), ("'d", "would")):
        text = text.replace(f"I{short}", f"I {full}")
    text = re.sub(rf"\b({_NAME} and) I\b", lambda pair: f"{pair[1]} {name}", text)
    text = re.sub(_INVERTED, lambda m: f"{_like(m[1], _third_person(m[1].lower()))} {name}", text)
    text = re.sub(r"(?<=\bI )[^.!?]*", lambda clause: _AND_VERB.sub(_agreeing, clause[0]), text)
    text = re.sub(rf"\bI ({_ADVERB})([\w']+)", lambda m: f"{name} {m[1]}{_third_person(m[2])}", text)
    text = re.sub(r"\b([Mm]y|mine)\b", lambda _: f"{name}'s", text)
    return re.sub(r"\b(I|me|myself)\b", lambda _: name, text)


def named_once(text: str, name: str) -> str:
    """ "Ana is back and Ana has Ana's van" becomes "Ana is back and has their van"."""
    if not text.startswith(f"{name} "):
        return text
    rest = text.removeprefix(name).replace(f" {name}'s ", " their ")
    return name + re.sub(rf"\b(and|but) {re.escape(name)} (?=is |has |was |will )", r"\1 ", rest)


def name_as_you(text: str, name: str, first: str) -> str:
    """ "Ana has lost Ana's hat" becomes "You have lost your hat", for saying to Ana."""
    if not is_english(text):
        return text
    who = f"(?:{re.escape(name)}|{re.escape(first)})"

    def you(found: re.Match[str]) -> str:
        before = text[: found.start()]
        if not (_SUBJECT_FOLLOWS.search(before) or (_REPORTS.search(before) and found[3] != "as")):
            return f"you{found[1] or ''}"
        verb = found[1] and _first_person(found[2], found[3]).removeprefix("I")
        return "you" + re.sub(r"\bwas$", "were", re.sub(r"\bam$", "are", verb or ""))

    text = re.sub(rf"\b{who}'s\b", "your", text)
    text = re.sub(rf"\b{who}\b( ({_ADVERB})([\w']+))?", you, text)
    return re.sub(r"(^|[.!?] )you", r"\1You", text)


def to_listener(text: str, name: str, first: str) -> str:
    """As `name_as_you`. Where nobody else can be meant, "he" or "she" is the listener too."""
    inner = (each for sentence in sentences(text) for each in proper_names(sentence.partition(" ")[2]))
    used = set(words(text))
    two_people = used & {"he", "him", "his"} and used & {"she", "her"}
    if (
        is_english(text)
        and not two_people
        and f"{first}'s" not in text
        and all(each in (name, first, "I") for each in inner)
    ):
        before, found, after = text.partition(first)
        after = _POSSESSIVE.sub(f"{first}'s", after)
        text = before + found + re.sub(r"\b(?:him|her|[Hh]e|[Ss]he)\b", first, after)
    return name_as_you(text, name, first)


def with_subject(statements: list[str], first: str) -> list[str]:
    """Sentences about one person, made to stand alone by their name in place of an opening "he" or "she".

    Their pronoun is the first that cannot be someone else's.
    """
    own, named = "", []
    for before, statement in zip(["", *statements], statements, strict=False):
        word, _, rest = statement.partition(" ")
        if not own and not any(first not in name for name in proper_names(before)[1:]):
            own = _PRONOUNS.get(word, "")
        mine = own and _PRONOUNS.get(word) == own
        name = first if word == own else f"{first}'s"
        named.append(f"{name} {rest}" if mine else statement)
    return named


def put_to(text: str, name: str, first: str) -> str:
    """What "I will ask Ana to sign her name" has them say to Ana. It is empty if they report no question."""
    who = f"{re.escape(name)}|{re.escape(first)}"

    def to_them(words: str) -> str:
        words = _POSSESSIVE.sub(f"{first}'s", words)
        named = re.sub(r"\b(?:he|she|him|her)\b", first, words)
        subject = re.sub(rf"\b{re.escape(first)} (?=\w+s\b)", f"that {first} ", named)
        return name_as_you(f"x {subject}", name, first)[2:].replace("that you", "you")

    if found := re.search(_ASKED_TO.format(who=who), text):
        question = f"Would you {to_them(found[1])}?"
    elif found := re.search(_ASKED.format(who=who), text):
        rest = to_them(found[2])
        question = f"Could I have {rest}?" if found[1] == "for" else f"Tell me {found[1]} {rest}."
    else:
        return ""
    # "It" needs the clause that says what it is.
    lead = re.match(r"(.+?)(?:[,;] (?:and |so |but )?|\. | and )I\b[^.,]*$", text[: found.start()])
    if lead and {"it", "them"} & {*words(question)}:
        return f"{as_sentence(name_as_you(lead[1], name, first))} {question}"
    return question


def without_names(text: str) -> str:
    """A name at the start of a sentence stays, since it cannot be told from any other first word."""
    return re.sub(rf"(?<=[\w,] )(?!I\b){_NAME}", "someone", text)


def asks_yes_or_no(question: str) -> bool:
    return bool(question) and not _OPEN_QUESTION.search(question) and " or " not in question


def question_in(text: str) -> str:
    """The last of its sentences that is one."""
    return next((each for each in reversed(sentences(text)) if is_question(each)), "")


def alternatives(question: str) -> list[str]:
    """ "Are they staying or going?" offers "staying" and "going"."""
    before, _, second = question.rstrip("?").rpartition(" or ")
    clause = before.rpartition(", ")[2]
    first = clause.split()[-len(second.split()) :]
    if not (first and second) or _OPEN_QUESTION.search(
        clause
    ):  # "Where can I buy bread or milk?" offers none
        return []
    if second[0].islower() and first == before.split():  # its capital only opens the sentence
        first[0] = first[0].lower()
    return [" ".join(first), second]


def as_an_answer(question: str, *, yes: bool) -> str:
    """ "Will you lend me your van?" becomes "I will lend you my van.". It is empty if that cannot be done."""
    found = _YES_OR_NO.search(question)
    if not (found and is_english(question)):
        return ""
    verb, subject, rest = found[1].lower(), found[2], found[3]
    subject = {"I": "you", "you": "I"}.get(subject, subject)
    verb = _ANSWERED.get(f"{verb} {subject}") or _ANSWERED.get(verb, verb)
    if (
        verb == "would"
        and subject == "I"
        and requested(question)
        and not rest.startswith(("say", "like", "mind"))
    ):
        verb = "will"
    if verb in ("do", "would") and words(rest)[:1] == ["mind"]:  # a yes to that may mean either
        return ""
    theirs = re.sub(r"\b(I|me|my|mine|myself)\b", lambda word: f"\0{_SECOND[word[1]][1:]}", f"x {rest}")
    rest = you_as_i(theirs)[2:].replace("\0", "y").replace("you am", "you are").replace("you'm", "you're")
    verb = verb if yes else "cannot" if verb == "can" else f"{verb} not"
    return as_sentence(f"{subject} {verb} {rest}")


def asks_advice(question: str) -> bool:
    return {"should", "i"} <= set(words(question))


def asks_who(question: str) -> bool:
    return bool(re.search(r"(^|, )(who|which)\b", question, re.I))


def requested(question: str) -> str:
    """What the listener is asked to do, so "lend me a pen" of "Could you lend me a pen, Bo?"."""
    found = re.search(
        rf"\b(?i:[cw]ould|can|will) you (?:please |like to )?([^?]+?)(?:, (?:please|{_NAME}))*\?", question
    )
    return found[1] if found else ""


def proper_names(text: str) -> list[str]:
    """Runs of words with capitals. The first word of a sentence is among them, and may be no name."""
    return [each.removesuffix("'s") for each in re.findall(_NAME, text) if not each.startswith("I'")]


def _i_or_me(you: re.Match[str]) -> str:
    before, after = you.string[: you.start()], you.string[you.end() :]
    if _CLAUSE_START.search(before) or _AUXILIARY.match(after):
        return "I"
    return "me" if _TAKES_OBJECT.search(before) or _AFTER_OBJECT.match(after) else "I"


def _first_person(adverb: str, verb: str) -> str:
    if verb in _FIRST or verb == "are":
        verb = _FIRST.get(verb, "am")
    elif verb != "was":
        verb = re.sub(r"(?<=..)ies$", "y", verb)
        verb = re.sub(r"(?:(?<=[sc]h)|(?<=ss)|(?<=x))es$|(?<!s)s$", "", verb)
    return f"I {adverb}{verb}"


def _agreeing(found: re.Match[str]) -> str:
    return found[1] + _third_person(found[2])


def _like(model: str, word: str) -> str:
    return word.capitalize() if model[0].isupper() else word


def _third_person(verb: str) -> str:
    if verb in _THIRD or _UNCHANGING.match(verb):
        return _THIRD.get(verb, verb)
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")
