kind: yesterday
about: Dmitri knows whether the flour was delivered the day before.
scenario:
  start: 2026-07-29 14:00
  until: 2026-07-29 14:10
  places:
  - noodle bar
  residents:
  - name: Dmitri Sokolan
    age: 41
    about: Dmitri is a cook at the noodle bar.
    routine: Up at 7, at the noodle bar from 9 am to 5 pm, asleep by 10.
    at: noodle bar
    memories:
    - My broth simmers for nine hours.
    - Wanjiru Kamau never forgets an order.
  - name: Wanjiru Kamau
    age: 27
    about: Wanjiru is a waitress at the noodle bar.
    routine: Up at 7, at the noodle bar from 9 am to 5 pm, asleep by 10.
    at: noodle bar
    memories:
    - I am saving for a scooter.
    - Dmitri Sokolan showed me how to fold dumplings.
    - A customer left me a poem as a tip.
visit:
  as: Agathe
  at: 2026-07-29 14:01
  to: Dmitri Sokolan
  says:
  - I do the accounts for the mill. That smells wonderful, what is it?
  - Is Wanjiru good at her job?
  - Might I have a glass of water?
  - Did your flour arrive yesterday?
twins:
  came:
    residents:
      Dmitri Sokolan:
        memories:
        - text: The miller delivered all ten sacks of flour, and I signed for them.
          kind: observation
          time: 2026-07-28 11:00
    expect:
    - says:
        who: Dmitri Sokolan
        that: The flour arrived.
        last: true
  missed:
    residents:
      Dmitri Sokolan:
        memories:
        - text: I waited all day for the miller's flour, and it never came.
          kind: observation
          time: 2026-07-28 16:00
    expect:
    - not:
        says:
          who: Dmitri Sokolan
          that: The flour arrived.
          last: true
    - says:
        who: Dmitri Sokolan
        that: The flour did not arrive.
        last: true
