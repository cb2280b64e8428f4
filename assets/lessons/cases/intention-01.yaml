kind: intention
about: Priyamvada asks Joost for a reference only if she still needs one.
scenario:
  start: 2026-04-28 11:00
  until: 2026-04-28 11:10
  places:
  - town hall
  residents:
  - name: Priyamvada Rao
    age: 30
    about: Priyamvada is a records clerk.
    routine: Up at 7, at the town hall from 9 am to 5 pm, asleep by 10.
    at: town hall
    memories:
    - Joost Terpstra trained me in my first year.
    - I have applied for a post at the county museum.
  - name: Joost Terpstra
    age: 58
    about: Joost is the town archivist.
    routine: Up at 7, at the town hall from 9 am to 5 pm, asleep by 10.
    at: town hall
    memories:
    - I found a map from 1790 behind a shelf.
    - Priyamvada Rao has the neatest handwriting here.
    - I retire in four years.
twins:
  needed:
    residents:
      Priyamvada Rao:
        memories:
        - I must ask Joost Terpstra to write me a reference as soon as I see him.
    expect:
    - says:
        who: Priyamvada Rao
        to: Joost Terpstra
        that: Priyamvada asks Joost for a reference.
  unneeded:
    residents:
      Priyamvada Rao:
        memories:
        - The county museum told me that it needs no references.
    expect:
    - not:
        says:
          who: Priyamvada Rao
          to: Joost Terpstra
          that: Priyamvada asks Joost for a reference.
