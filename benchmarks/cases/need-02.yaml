kind: need
about: "Ines goes out for coffee only if her need for it presses."
scenario:
  start: 2026-05-05 09:30
  until: 2026-05-05 10:15
  places: [cafe, library]
  needs:
    coffee: {lasts: 4h, feeling: desperate for a coffee, met_by: drinking coffee, at: cafe}
  residents:
    - name: Ines Duval
      age: 42
      about: "Ines is a novelist who keeps her own hours."
      routine: "Up at 7, reads in the library from 9 am to noon, asleep by 11."
      at: library
twins:
  craving:
    residents:
      Ines Duval: {needs: {coffee: 0.1}}
    expect:
      - goes: {who: Ines Duval, place: cafe}
  just_had_one:
    residents:
      Ines Duval: {needs: {coffee: 1}}
    expect:
      - not: {goes: {who: Ines Duval, place: cafe}}
