"""The prompts of a conversation.

A small model does what the first words of its line do. So each act has many openings, which hold the model to
the act and give greedy decoding somewhere new to go. An act may have others for a manner or a variant.
"""

from agents.prompts.templates import Phrases, Template, one_phrase, openings

ACT = Template(
    "act",
    "What kind of line to speak next",
    "{context}\n{heard}\n{topic}\nWhat does {name} do next: {options}?",
    "{name} decides to",
)

SUBJECT = Template(
    "subject",
    "What to bring up, with full detail",
    "{context}\n{heard}\nWhat would {name} most like to talk about with {other} now? Answer in a few words.",
    "{name} wants to talk about",
)

LINE = Template(
    "line",
    "A line of talk",
    "{context}\nContinue the story with one short line from {name}.",
    '{heard}\n{name} {direction}. "{opening}',
    voiced=True,
)

PASS_ON = Template(
    "pass-on",
    "A line that passes on a memory",
    "{context}\n{heard}\n{name} {direction}: {fact}\nWrite what {name} says, in one or two short sentences.",
    '{name} says: "{opening}',
    voiced=True,
)

# How the story introduces each act
_DIRECTIONS = {
    "greet": "greets {other}",
    "ask": "asks {other} about {subject}",
    "ask.purpose": "asks {other}",
    "ask.direct": "asks {other}",
    "reply": "replies to {other}",
    **dict.fromkeys(("reply.answer", "reply.view"), "answers"),
    "reply.advice": "advises {other}",
    "dispute": "doubts that",
    "accept": "agrees to come",
    "decline": "declines",
    "leave": "says goodbye to {other}",
    "tell": "tells {other} this",
    "invite": "invites {other} to this",
    "thank": "thanks {other}",
    "apologise": "apologises to {other}",
    "accuse": "accuses {other}",
    "tease": "teases {other}",
    "propose": "tells the meeting this",
    "object": "objects",
    "agree": "agrees with {other}",
    "agree.favour": "gladly agrees",
    "agree.leave": "gladly agrees",
    "decide": "announces this",
    "give": "hands {other} the coins",
    "pledge": "promises {other} a vote",
    "promise": "promises to pay later",
    "refuse": "refuses",
    "refuse.secret": "will not say",
}
DIRECTIONS = {act: one_phrase(f"direction.{act}", text, "other") for act, text in _DIRECTIONS.items()}
MANNERS = {
    "warm": one_phrase("manner.warm", "smiles and {direction}"),
    "cool": one_phrase("manner.cool", "frowns and coldly {direction}"),
    "hostile": one_phrase("manner.hostile", "glares and rudely {direction}"),
}

_OPENINGS = {
    "greet": (
        *("Hello, {other}", "Hi, {other}", "Good {period}, {other}", "{other}! How", "Ah, {other}"),
        *("Oh, hello", "Hey, {other}", "Hello there", "{other}, what", "Nice to see you"),
    ),
    "greet.warm": (
        *("{other}, how lovely to", "What a treat to see", "{other}, I'm so happy to see"),
        *("It does me good to see", "Oh, I've missed", "It's wonderful to see"),
    ),
    "greet.cool": ("Oh. {other}. I didn't expect", "So you're here", "Make it quick, {other}"),
    "greet.hostile": ("Oh no, not you", "You've got a nerve", "What do you want", "Not you again"),
    "tell": (
        "Did you know that",
        "By the way,",
        "Guess what,",
        "You know,",
        "Listen,",
        "{other},",
        "So,",
        "",
    ),
    "invite": ("{other},", "By the way,", "Did you know that", "So,", ""),
    "ask": (
        *("How is your", "What are you", "What do you think of", "Have you been", "Are you still"),
        *("Do you ever", "And how", "Tell me, what", "Did you", "What brings you"),
    ),
    "ask.in-turn": (
        *("And what's new with you", "How about you, any news", "But how are things with you"),
        *("Enough about me, what's your news", "So what has been happening with you"),
    ),
    "ask.direct": ("{other},", "", "While you are here,"),
    "ask.purpose": ("Could you please", "{other}, can I have", "Will you", "{other}, would you"),
    "ask.earlier": ("Any news about", "How is it going with", "Whatever happened with", "And how is"),
    "reply": ("", "Well,", "Oh,", "Ah,", "To be honest,", "I suppose", "Hmm,", "Mind you,"),
    "reply.greeted": ("Hello, {other}", "Good {period} to you", "And it's good to see", "Oh, hello"),
    "reply.greeted.warm": (
        "It's lovely to see you too",
        "{other}, I was hoping to see",
        "And I'm so glad to see",
    ),
    "reply.stung": ("There's no need to be", "What have I done to", "I didn't come here to", "Don't be like"),
    "reply.thanked": ("You're very welcome", "It was no trouble", "I was glad to", "Don't mention it"),
    "reply.forgiving": ("That's all right", "Thank you for saying", "It's forgotten", "I appreciate your"),
    "reply.forgiving.cool": ("It's a bit late for", "Sorry won't", "I'll believe that when"),
    "reply.accused": ("I never meant to", "That's not fair", "Let me explain", "I know you're angry"),
    "reply.no-news": ("Nothing much", "Not a lot", "Nothing new", "Much the same as"),
    "reply.asked": (
        "",
        "Well,",
        "Oh,",
        "To be honest,",
        "Hmm,",
        "Honestly,",
        "Actually,",
        "Frankly,",
    ),
    "reply.asked.warm": ("Oh, {other},", "Well, {other},", "Since you ask,", "Ah, {other},"),
    "reply.news": (
        "I had no idea",
        "That's interesting",
        "Well, fancy that.",
        "Really? That's",
        "I never knew",
        "Is that so?",
    ),
    "reply.known": ("Yes, so I heard", "Yes, I know", "So I gather.", "So they say."),
    "reply.likewise": ("Same here", "That makes two of us", "It's the same with me", "You and me both"),
    "reply.proud": ("Congratulations", "Well done", "Good for you", "I'm so happy for you"),
    "reply.glad": ("That's wonderful", "How lovely", "I'm glad to hear", "That's good news", "Good to hear"),
    "reply.sorry": ("Oh no,", "I'm sorry to hear", "What a shame", "Oh dear,", "How awful"),
    "reply.warm": ("", "Oh, {other},", "Ah,", "Well,"),
    "reply.cool": ("If you say so", "I don't see why", "That's your business", "Hardly", "I'd rather not"),
    "reply.hostile": (
        *("I don't care", "Spare me", "None of your", "Nobody asked you", "You are a", "Stop wasting my"),
        *("Oh, shut up", "What a stupid"),
    ),
    "reply.answer": ("", "Well,"),
    "reply.view": ("I think", "If you ask me,", "I would say", "Well,"),
    "reply.advice": ("You should", "I would", "Take the", "It is best to"),
    "reply.yes": ("Yes,", "Yes, I", "Certainly."),
    "reply.no": ("No,", "No, I", "I'm afraid not."),
    "dispute": (
        "Are you sure",
        "I doubt",
        "I find it hard to believe",
        "That can't be right",
        "Who told you",
    ),
    "accept": (
        "I'd love to",
        "Of course I'll",
        "Yes, I'll",
        "Count me in",
        "I wouldn't miss",
        "Gladly, I'll",
    ),
    "decline": ("Sorry, I can't", "I'm afraid I can't", "Thank you, but I won't", "Not this time"),
    "decline.hostile": ("I'd sooner stay at home", "Not with you", "Certainly not"),
    "leave": (
        *("Well, it was nice talking", "It was good to see", "I'll let you get back to", "Enjoy your"),
        *(
            "Take care",
            "Anyway, goodbye",
            "Good luck with",
            "Until next time",
            "Bye for now",
            "Mind how you go",
        ),
    ),
    "leave.warm": ("Look after yourself", "Come and find me later", "It's always a joy", "See you soon"),
    "leave.cool": ("I have things to do", "We're done here", "That will do"),
    "leave.hostile": ("Stay away from", "Get out of my sight", "I've had enough of", "Leave me alone"),
    "thank": (
        "Thank you so much for",
        "I never thanked you for",
        "It was good of you to",
        "I'm so grateful that",
    ),
    "apologise": ("I'm sorry that I", "Forgive me for", "I was wrong to", "I owe you an apology for"),
    "accuse": ("How dare you", "I haven't forgotten that you", "How could you", "I'll never forgive you for"),
    "tease": ("Trust you to", "Only you would", "Don't tell me you", "I bet you"),
    "propose": ("I", "Friends, I", "Well, I"),
    "object": ("I", "I'm afraid", "Sorry, but"),
    "agree": ("I agree", "That sounds good", "Yes, I like"),
    "agree.favour": ("Of course, I'll", "Certainly, I'd be glad to", "Yes, I will"),
    "agree.favour.warm": ("For you, of course I'll", "Gladly, {other}, I'll", "Yes, and with pleasure I'll"),
    "agree.leave": ("Yes, you can", "Of course you can", "By all means,"),
    "decide": ("That settles it.", "Thank you, friends.", "Very well."),
    "give": ("Here you are", "Of course, take these coins", "Gladly, here"),
    "pledge": ("You have my vote", "You can count on my vote"),
    "promise": ("I promise to bring you the coins later", "I'll bring you the coins later, I promise"),
    "refuse": ("I can't promise that", "Sorry, but I can't do that", "I'm afraid not"),
    "refuse.favour": ("No, I won't do that", "Sorry, but the answer is no", "No, I can't do that"),
    "refuse.favour.hostile": ("No. Stop bothering", "Certainly not, you", "No, and don't waste my"),
    "refuse.secret": ("I'd rather not talk about", "That's not something I can", "I can't tell you"),
    "refuse.secret.hostile": ("Mind your own business", "I wouldn't tell you if", "Go away and stop"),
}
# Variants that give way to a cool or hostile manner
CIVIL = (
    "asked",
    "news",
    "no-news",
    "glad",
    "proud",
    "sorry",
    "greeted",
    "stung",
    "thanked",
    "forgiving",
    "accused",
)
_TALK = ("other", "period")
OPENINGS = {act: openings(act, *texts, offered=_TALK) for act, texts in _OPENINGS.items()}
OPENINGS["ask.follow-up"] = openings(
    "follow-up", "How", "What", "Why", "When did", "Will you", "How long", offered=_TALK
)
OPENINGS["leave.departure"] = openings(
    "departure", "I'd better be getting", "I must go", "See you", "Time I was off", offered=_TALK
)
ADDRESSES = {kin: one_phrase(f"address.{kin}", word) for kin, word in (("mother", "Mum"), ("father", "Dad"))}
ENDEARMENTS = Phrases("address.partner", ("love", "darling", "sweetheart"))
YES, NO = Phrases("yes", ("Yes,", "Oh yes,", "Certainly,")), Phrases("no", ("No,", "I'm afraid", "Well, no,"))
A_GUESS = one_phrase("guess", "I would say {other}.")
IN_CONFIDENCE = one_phrase("in-confidence", "Keep this to yourself, {other}.")

# What is said when none of the model's wordings will do
_PLAIN = {
    "greet": "Hello, {other}.",
    "greet.hostile": "Oh no, not you.",
    "ask": "What is new, {other}?",
    "ask.purpose": "{fact} What do you say?",
    "ask.direct": "{fact}",
    "ask.follow-up": "How did that come about?",
    "reply": "I see.",
    "reply.asked": "I couldn't say.",
    "reply.greeted": "Hello, {other}.",
    "reply.stung": "There is no need for that.",
    "reply.thanked": "You are welcome.",
    "reply.forgiving": "That is all right.",
    "reply.accused": "I did not mean any harm.",
    "reply.no-news": "Nothing much.",
    "reply.known": "Yes, I know.",
    "reply.likewise": "Same here.",
    "reply.proud": "Congratulations!",
    "reply.glad": "I am glad to hear it.",
    "reply.sorry": "I am sorry to hear that.",
    "reply.hostile": "Stop wasting my time.",
    "reply.answer": "{fact}",
    "reply.yes": "Yes. {fact}",
    "reply.no": "No. {fact}",
    "dispute": "I doubt that.",
    "accept": "Yes, I will come.",
    "decline": "No, I will not come.",
    "leave": "Goodbye, {other}.",
    "tell": "{fact}",
    "invite": "{fact} Please come.",
    "thank": "{fact} It was so kind of you, and I am truly grateful.",
    "apologise": "{fact} I am sorry.",
    "accuse": "{fact} I have not forgotten it.",
    "accuse.hostile": "How dare you speak to me! {fact} I will never forgive you.",
    "tease": "That is just like you, {other}.",
    **dict.fromkeys(("propose", "object", "decide"), "{fact}"),
    "agree": "I agree.",
    **dict.fromkeys(("agree.favour", "agree.leave"), "Yes, of course."),
    "give": "Here you are.",
    "pledge": "You have my vote.",
    "promise": "I promise to pay you later.",
    "refuse": "No, I will not.",
    "refuse.favour.hostile": "No. Stop wasting my time.",
    "refuse.secret": "I would rather not say.",
    "refuse.secret.hostile": "Mind your own business.",
}
PLAIN = {act: one_phrase(f"plain.{act}", text, "other") for act, text in _PLAIN.items()}

# How each act is offered when the model picks one. First words differ, so that one token decides.
_CHOICES = {
    "invite": "invite {other}",
    "tell": "tell {other} the news",
    "ask": "ask a question",
    "reply": "respond",
    "dispute": "scoff",
    "tease": "joke",
    "leave": "say goodbye",
}
CHOICES = {act: one_phrase(f"choice.{act}", text, "other") for act, text in _CHOICES.items()}
