# Model-written, for training.
name: Shorter hours
start: 2026-09-23 16:30
until: 2026-09-23 16:56
seed: 266
places:
  - Carder Library
  - Guild Hall
  - Plum Cafe
residents:
  - name: Oluwaseun Bankole
    age: 52
    traits: principled, warm, outspoken
    about: Oluwaseun is the branch librarian.
    at: Carder Library
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "16:00", to: "17:00", place: Carder Library, doing: chatting with readers}
    ties:
      Thuy Lam: employee
      Alaric Stroud: {is: councillor, feeling: -0.5}
    memories:
      - The library is to lose a third of its budget.
      - Alaric Stroud promised me his vote and then broke his word.
      - I am holding a protest meeting at Guild Hall tomorrow at 6 pm, and everyone is welcome.
      - Someone returned an atlas that was forty-one years overdue.
  - name: Thuy Lam
    age: 23
    traits: shy, observant, kind
    about: Thuy is a trainee archivist.
    at: Carder Library
    sociability: 0.7
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "16:00", to: "17:00", place: Carder Library, doing: labelling boxes}
    ties:
      Ezekiel Marsh: friend
    memories:
      - A magazine has accepted my first short story.
      - Rain is getting into the basement, and I fear for the parish maps.
      - I need to ask Oluwaseun Bankole to write me a reference.
      - I have to tell Ezekiel Marsh that I found his grandfather's army record.
  - name: Alaric Stroud
    age: 58
    traits: pompous, defensive, talkative
    about: Alaric is an accountant who sits on the town council.
    at: Carder Library
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "16:00", to: "17:00", place: Carder Library, doing: leafing through reports}
    memories:
      - I believe that mending roads matters more than buying books.
      - Somebody threw eggs at my front door on Monday night.
      - My daughter has not spoken to me since Christmas.
      - I intend to ask Thuy Lam how many people borrow books here.
  - name: Ezekiel Marsh
    age: 79
    traits: rambling, cheerful, nosy
    about: Ezekiel is a retired chimney sweep who is tracing his family tree.
    at: Carder Library
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "16:00", to: "17:00", place: Carder Library, doing: browsing old newspapers}
    ties:
      Oluwaseun Bankole: friend
    memories:
      - My great-aunt turns out to have been a lion tamer.
      - Oluwaseun Bankole brought books to my door all winter when I could not walk.
      - Alaric Stroud has been given a parking fine outside his own office.
      - My new hearing aid whistles whenever I chew.
