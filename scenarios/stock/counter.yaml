# The task graph of every counter. A counter's own `intents` and `nodes` are laid over these, by name.
intents:
  order: [I would like two teas., "Can I have a scone, please?", I'll take something to drink.]
  refund: [This soup was cold and I want my money back., I would like to return this sandwich.]
  hours: ["When do you shut?", "Are you open late tonight?"]
  prices: ["How much is a muffin?", "What have you got?"]
  "yes": ["Yes, that's right.", "Go ahead."]
  "no": ["No, that is wrong.", I have changed my mind.]
  chat: [Lovely weather today., "How is your sister?"]

nodes:
  start: {edges: {order: what, refund: what-back, hours: hours, prices: prices}}
  what: {needs: goods, say: "What would you like, {customer}?", next: confirm}
  confirm: {say: "That is {goods}, for {total}. Shall I ring it up?", edges: {"yes": sell, "no": cancel}}
  sell: {do: sale, say: "Here you are, {customer}: {goods}."}
  cancel: {say: "Never mind, then."}
  what-back: {needs: goods, say: "What are you bringing back?", next: refund}
  refund: {do: refund, say: "Here is your money back, {customer}: {total}."}
  hours: {say: "We are open {hours}."}
  prices: {say: "In coins, it is {prices}."}
