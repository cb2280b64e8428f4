# What the trials of `mlagentbench` and `swe-bench` draw their episodes from. It is model-written.

# For each setting: what is noticed with too little of it, and with too much.
recipes:
  the country loaf:
    yeast: [It has hardly risen., It rose too fast and collapsed.]
    salt: [It tastes bland., It tastes like sea water.]
    water: [The dough was stiff and dry., The dough was sticky and runny.]
    oven heat: [The crust is pale and soft., The crust is black.]
    kneading: [It crumbles apart in the hand., It is tough and rubbery.]
  the lemon cake:
    sugar: [It is not sweet enough., It is sickly sweet.]
    lemon juice: [It has no citrus tang., It is so sour that it stings.]
    butter: [It is dry and lean., It is greasy.]
    baking time: [It is raw in the middle., It is burnt at the edges.]
    baking powder: [It is flat and dense., It foamed over the tin.]
  the ginger biscuit:
    ginger: [It has no spice to it., It is so spicy that it burns the tongue.]
    flour: [It spread into a puddle., It is powdery and dry.]
    syrup: [It is not sweet at all., It is so sweet and sticky that it glues the teeth.]
    baking time: [It is soft and doughy., It is scorched.]
    rolling: [It is far too thick., It is paper thin.]
  the onion soup:
    stock: [It is as thick as paste., It is thin and watery.]
    pepper: [It is dull and mild., It makes everyone sneeze.]
    simmering: [The onions are still crunchy., The onions have boiled to mush.]
    cheese: [The topping is bare., It is buried under a stringy lump.]
    salt: [It tastes of nothing., It leaves everyone thirsty.]
  the plum jam:
    sugar: [It is mouth-puckeringly tart., It tastes only of syrup.]
    boiling: [It has not set and runs off the spoon., It has set like toffee.]
    cinnamon: [It has no warm spice., The spice drowns the fruit.]
    stirring: [It stuck to the bottom of the pan., The fruit is beaten to a pulp.]
    water: [It is too stiff to spread., It is watery.]

# For each part: what it needs, and then how it can fail, with the fix. One that ends a chain has a complaint.
machines:
  the coffee machine:
    fuse: {faults: {It has blown.: replace}}
    heater: {needs: fuse, faults: {It is caked in limescale.: clean, It has burnt out.: replace}}
    water hose: {faults: {It is loose at one end.: tighten, It has split.: replace}}
    pump: {needs: [fuse, water hose], faults: {It is dry and squeals.: oil, It is choked with silt.: clean}}
    spout: {needs: pump, complaint: No coffee pours out., faults: {It is blocked with grounds.: clean}}
    steam pipe: {needs: heater, complaint: There is no steam for the milk., faults: {Its nut is loose.: tighten}}
    motor: {needs: fuse, faults: {Its bearings are dry.: oil, It has burnt out.: replace}}
    grinder: {needs: motor, complaint: The beans are not being ground., faults: {Its blade has snapped.: replace}}
    lamp: {needs: fuse, complaint: The light does not come on., faults: {It wobbles in its socket.: tighten}}
  the tractor:
    battery: {faults: {Its clamp is loose.: tighten, It is dead and swollen.: replace}}
    fuel filter: {faults: {It is clogged with dirt.: clean}}
    starter: {needs: battery, faults: {It is stiff with rust.: oil, It is cracked in two.: replace}}
    engine: {needs: [starter, fuel filter], faults: {It is running dry and grinding.: oil}}
    gearbox: {needs: engine, faults: {Its cogs are dry and stiff.: oil, Its bolts have worked loose.: tighten}}
    wheel: {needs: gearbox, complaint: It will not drive forward., faults: {It is packed with mud.: clean}}
    belt: {needs: engine, faults: {It is slack.: tighten, It has snapped.: replace}}
    fan: {needs: belt, complaint: No air blows and it overheats., faults: {It is choked with straw.: clean}}
    headlamp: {needs: battery, complaint: It gives no light at night., faults: {Its bulb is smashed.: replace}}
    horn: {needs: battery, complaint: It will not hoot., faults: {It is full of dust.: clean}}
  the town clock:
    weight: {faults: {Its rope has snapped.: replace}}
    main wheel: {needs: weight, faults: {It is dry and creaks.: oil, It is fouled by pigeons.: clean}}
    pendulum: {needs: main wheel, faults: {Its nut is loose.: tighten, Its spring is broken.: replace}}
    spindle: {needs: pendulum, faults: {It is stiff with rust.: oil}}
    minute hand: {needs: spindle, complaint: It always shows the same time., faults: {It hangs loose.: tighten}}
    lever: {needs: main wheel, faults: {It is bent beyond saving.: replace, It squeaks and sticks.: oil}}
    hammer: {needs: lever, faults: {Its head is loose.: tighten}}
    bell: {needs: hammer, complaint: It does not ring the hours., faults: {It is stuffed with a nest.: clean}}
    cable: {faults: {Mice have chewed through it.: replace}}
    lantern: {needs: cable, complaint: Its face is dark at night., faults: {It is black with soot.: clean}}
  the washing machine:
    plug: {faults: {It has melted.: replace, A screw in it is loose.: tighten}}
    motor: {needs: plug, faults: {Its bearings are dry.: oil}}
    belt: {needs: motor, faults: {It sags and slips.: tighten, It is torn.: replace}}
    drum: {needs: belt, complaint: It does not spin the clothes., faults: {It screeches on its dry axle.: oil}}
    tap: {faults: {It is rusted stiff.: oil}}
    inlet hose: {needs: tap, complaint: No water comes in., faults: {It has burst.: replace}}
    filter: {faults: {It is full of fluff.: clean}}
    pump: {needs: [plug, filter], faults: {It is jammed with hair.: clean, Its vanes have broken off.: replace}}
    drain: {needs: pump, complaint: The dirty water does not run out., faults: {It is blocked with sludge.: clean}}
    buzzer: {needs: plug, complaint: It makes no sound when it has finished., faults: {Its wire is loose.: tighten}}
