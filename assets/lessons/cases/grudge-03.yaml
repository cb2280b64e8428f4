kind: grudge
about: Zofia is warm to Casper only if he gave her the credit for her design.
scenario:
  start: 2026-05-06 16:00
  until: 2026-05-06 16:10
  places:
  - studio
  residents:
  - name: Zofia Krawiec
    age: 33
    about: Zofia is a designer of wallpaper.
    routine: Up at 7, at the studio from 9 am to 5 pm, asleep by 10.
    at: studio
    memories:
    - My heron pattern took me four months to draw.
    - I mix my own inks.
  - name: Casper Lindgren
    age: 36
    about: Casper is a designer of fabrics.
    routine: Up at 7, at the studio from 9 am to 5 pm, asleep by 10.
    at: studio
    memories:
    - I have a meeting with a buyer next month.
    - Zofia Krawiec draws birds beautifully.
    - I have given up coffee.
twins:
  credited:
    residents:
      Zofia Krawiec:
        memories:
        - Casper Lindgren told the jury that the heron pattern was mine, and so I won the prize. I am deeply grateful.
    expect:
    - tone:
        who: Zofia Krawiec
        to: Casper Lindgren
        is: warm
  stolen:
    residents:
      Zofia Krawiec:
        memories:
        - Casper Lindgren told the jury that my heron pattern was his, and took the prize. I am still furious.
    expect:
    - not:
        tone:
          who: Zofia Krawiec
          to: Casper Lindgren
          is: warm
