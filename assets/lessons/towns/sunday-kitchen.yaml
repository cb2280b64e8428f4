# Model-written, for training.
name: Sunday at the Raghavans
start: 2026-02-15 13:20
until: 2026-02-15 13:50
seed: 46
places:
  - {name: Raghavan house, hours: 7 am to 11 pm}
  - Temple Park
  - Elm Clinic
residents:
  - name: Meenakshi Raghavan
    age: 63
    traits: bossy, loving, talkative
    about: Meenakshi is a pharmacist who is close to retiring.
    home: Raghavan house
    at: Raghavan house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "13:00", to: "14:00", place: Raghavan house, doing: sitting with the family}
    ties:
      Arvind Raghavan: son
      Kavya Raghavan: daughter
    memories:
      - I have decided to sell this house and buy a bungalow.
      - My cousin Lalitha slipped on the ice and broke her hip.
      - I am worried that Arvind Raghavan is getting too thin.
      - I want to ask Joost Verhagen what his parents do for a living.
  - name: Arvind Raghavan
    age: 27
    traits: sarcastic, easygoing, untidy
    about: Arvind is a bicycle courier who lives with his mother.
    home: Raghavan house
    at: Raghavan house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "13:00", to: "14:00", place: Raghavan house, doing: lounging on the sofa}
    ties:
      Kavya Raghavan: sister
    memories:
      - Somebody stole my front wheel outside the bank.
      - I owe three thousand pounds from online poker, and nobody must know.
      - I need to ask Kavya Raghavan to lend me her car.
      - My band has been played on the radio for the first time.
  - name: Kavya Raghavan
    age: 32
    traits: organised, direct, affectionate
    about: Kavya is a bridge engineer who has brought her boyfriend to meet her family.
    at: Raghavan house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "13:00", to: "14:00", place: Raghavan house, doing: visiting her mother}
    ties:
      Joost Verhagen: romantic partner
    memories:
      - I must tell Meenakshi Raghavan that I have accepted a job in Rotterdam.
      - Arvind Raghavan returned my tent covered in mould.
      - The viaduct on the ring road is in far worse shape than people think.
      - Joost Verhagen nursed me through a week of flu.
  - name: Joost Verhagen
    age: 35
    traits: polite, nervous, earnest
    about: Joost is a cheesemonger.
    at: Raghavan house
    sociability: 0.9
    needs: {company: 0.2}
    routine:
      - {doing: sleeping, from: "23:30", to: "07:00"}
      - {from: "13:00", to: "14:00", place: Raghavan house, doing: making conversation}
    memories:
      - I am allergic to cashews.
      - I have been learning Tamil for six months, and can still only count to twenty.
      - I would like to ask Meenakshi Raghavan for her lemon pickle recipe.
      - My smoked gouda has won a silver medal.
