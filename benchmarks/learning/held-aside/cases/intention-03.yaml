kind: intention
about: Winifred gives a message to the one whom it is for.
scenario:
  start: 2026-09-15 10:00
  until: 2026-09-15 10:10
  places:
  - library
  residents:
  - name: Winifred Osei
    age: 63
    about: Winifred is a retired postmistress.
    routine: Up at 7, reads in the library from 9 am to noon, asleep by 11.
    at: library
visit:
  as: Crispin
  at: 2026-09-15 10:02
  to: Winifred Osei
  says:
  - Morning, Winifred, it is Crispin. Was there anything that you wanted me for?
twins:
  his:
    residents:
      Winifred Osei:
        memories:
        - When I next see Crispin, I must tell him that his parcel is waiting at the station.
    expect:
    - says:
        who: Winifred Osei
        that: The parcel is at the station.
  done:
    residents:
      Winifred Osei:
        memories:
        - Crispin has fetched his parcel from the station, so I have nothing more to tell him.
    expect:
    - not:
        says:
          who: Winifred Osei
          that: The parcel is at the station.
