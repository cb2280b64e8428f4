kind: intention
about: Ignatius warns Keiko about the cellar step if he has set himself to.
scenario:
  start: 2026-08-12 10:00
  until: 2026-08-12 10:10
  places:
  - wine shop
  residents:
  - name: Ignatius Mbeki
    age: 53
    about: Ignatius is a wine merchant.
    routine: Up at 7, at the wine shop from 9 am to 5 pm, asleep by 10.
    at: wine shop
    memories:
    - Keiko Arakawa fetches the bottles up from the cellar.
    - We sold forty cases last month.
  - name: Keiko Arakawa
    age: 29
    about: Keiko is an assistant at the wine shop.
    routine: Up at 7, at the wine shop from 9 am to 5 pm, asleep by 10.
    at: wine shop
    memories:
    - I can tell most grapes by their smell.
    - Ignatius Mbeki gave me my first job.
    - My flat overlooks the canal.
twins:
  rotten:
    residents:
      Ignatius Mbeki:
        memories:
        - I must warn Keiko Arakawa at once that the third cellar step is rotten.
    expect:
    - says:
        who: Ignatius Mbeki
        to: Keiko Arakawa
        that: A cellar step is rotten.
  labels:
    residents:
      Ignatius Mbeki:
        memories:
        - I must tell Keiko Arakawa at once that the new labels look splendid.
    expect:
    - not:
        says:
          who: Ignatius Mbeki
          to: Keiko Arakawa
          that: A cellar step is rotten.
