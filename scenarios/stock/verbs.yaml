# The verbs of every town with goods. A scenario's `verbs` adds to them, or replaces one by its name.
verbs:
  - name: take
    says: take {item} from the {thing}
    needs: [open, not for sale]
    moves: [{what: item, from: thing, to: me}]
  - name: put
    says: put {item} in the {thing}
    needs: [open]
    moves: [{what: item, from: me, to: thing}]
  - name: open
    says: open the {thing}
    opens: true
  - name: buy
    says: buy {item}
    needs: [open, for sale]
    moves: [{what: item, from: thing, to: me}, {what: price, from: me, to: owner}]
    minutes: 3
  - name: give
    says: give {item} to {person}
    moves: [{what: item, from: me, to: person}]
