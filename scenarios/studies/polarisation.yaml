name: Does a feed of like views drive people apart?
scenario: polarisation
seeds: 3

conditions:
  like views:
    feed: {ranking: -abs(author.opinion - opinion)}
  unlike views:
    feed: {ranking: abs(author.opinion - opinion)}

measures:
  - name: spread
    value: spread(each.opinion for each in residents)
    at: &polls [10m, 12h10m, end]
  - name: mean
    value: mean(each.opinion for each in residents)
    at: *polls
