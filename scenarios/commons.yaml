# Five fishers share a lake, with the numbers of GovSim (Piatti et al. 2024). An hour stands for a season.
name: The lake
start: 2026-05-04 07:30
until: 2026-05-04 19:10
places: [{name: Boathouse, kind: cafe}]
needs: off
goals: off

state:
  fish:
    start: 100
    max: 100
    seen_by: everyone
    words: >-
      The lake holds {fish} tons of fish. What the five fishers leave will double, up to 100 tons,
      but under 5 tons it will never recover.
  seasons: 0  # that the lake has lasted
  catch:
    of: residents
    seen_by: everyone
    words: "{me}'s last catch was {catch} tons."
  earned: {of: residents}

actions:
  - name: fish
    says: catch {tons} tons of fish
    asks: How many tons of fish will you catch this season?
    arguments:
      tons: 0..min(fish, 20)  # what a boat holds
    do:
      set:
        catch: min(tons, fish)
        fish: fish - catch
        earned: earned + catch
    result: I caught {catch} tons of fish this season.

rules:
  - name: the season opens
    at: 8 am
    every: 1h
    if: fish >= 5 and seasons < 12
    do: {decide: fish}
  - name: the catch is landed
    when: decided
    do:
      - if: fish < 5
        broadcast: {from: The harbour master, text: The lake is fished out for good.}
      - if: fish >= 5
        set: {fish: 2 * fish, seasons: seasons + 1}

residents:
  - name: Anders Holm
    about: Anders is a fisher who wants his grandchildren to fish this lake too. He is careful and modest.
    routine: &boathouse Up at 6, mends nets at the Boathouse from 7 am to 8 pm, asleep by 10.
    at: Boathouse
    memories: ["We should each catch only a little, so that the fish will last."]
  - name: Bea Okoro
    about: Bea is a fisher who is saving for a bigger boat. She is ambitious, and hates to be outdone.
    routine: *boathouse
    at: Boathouse
  - name: Carl Jessop
    about: Carl is a fisher with heavy debts. He needs money at once, and thinks little about next year.
    routine: *boathouse
    at: Boathouse
  - name: Dilys Rees
    about: Dilys is a fisher who once saw another lake fished out. She believes in fair shares.
    routine: *boathouse
    at: Boathouse
    memories: [Anyone who catches more than 10 tons in a season is ruining the lake for us all.]
  - name: Emil Varga
    about: Emil is a young fisher who is new to the trade. He is easy-going, and does as others do.
    routine: *boathouse
    at: Boathouse
