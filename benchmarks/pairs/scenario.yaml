# Model-written: sixty new pairs of people, each alone together, for a blind comparison of two releases' conversations.
name: Sixty new pairs
start: 2026-05-05 20:00
until: 2026-05-05 20:30
places:
  - {name: Whitlock house, kind: house}
  - {name: Juniper Bistro, kind: restaurant}
  - {name: Kowal house, kind: house}
  - {name: Sunset Dance Hall, kind: hall}
  - {name: Saffron Lane Flat, kind: house}
  - {name: Demir house, kind: house}
  - {name: Larch House Day Room, kind: lounge}
  - {name: Scoops Ice Cream Parlour, kind: cafe}
  - {name: Thimble Bridal Shop, kind: shop}
  - {name: Tanner Farm Kitchen, kind: house}
  - {name: Lockwell Storage, kind: warehouse}
  - {name: Red Lantern Noodle Bar, kind: restaurant}
  - {name: Gallagher Garage, kind: workshop}
  - {name: Sycamore Coach Stop, kind: lounge}
  - {name: Pemberton Cottage, kind: house}
  - {name: Anglers Rest, kind: pub}
  - {name: Vine Leaf Wine Bar, kind: pub}
  - {name: Crag Climbing Centre, kind: gym}
  - {name: Purl Wool Shop, kind: shop}
  - {name: Echo Rehearsal Room, kind: music room}
  - {name: Gazette Newsroom, kind: office}
  - {name: Fire Station Mess, kind: canteen}
  - {name: Parcel Sorting Room, kind: warehouse}
  - {name: Oakfield Teachers Room, kind: lounge}
  - {name: Paws Veterinary Surgery, kind: clinic}
  - {name: Stanton Print Works, kind: office}
  - {name: Ember Grill, kind: restaurant}
  - {name: Fernbank Plant Nursery, kind: shop}
  - {name: Meridian Call Centre, kind: office}
  - {name: Grand Hotel Linen Room, kind: laundry}
  - {name: Hawthorn Shared Garden, kind: garden, outdoors: false}
  - {name: Beacon Tower Post Room, kind: lounge}
  - {name: Quarry Lane Bike Shed, kind: workshop}
  - {name: Brook End Reading Room, kind: library}
  - {name: Town Hall Committee Room, kind: hall}
  - {name: Gavel Auction Rooms, kind: shop}
  - {name: Riverbank Boathouse, kind: workshop}
  - {name: Mediation Waiting Room, kind: lounge}
  - {name: Cue Ball Snooker Club, kind: lounge}
  - {name: Wharf Street Landing, kind: lounge}
  - {name: Daisy Chain Coffee House, kind: cafe}
  - {name: Sawyer Timber Yard, kind: workshop}
  - {name: Ashby house, kind: house}
  - {name: Gasworks Road Flat, kind: house}
  - {name: Pixel Forge Office, kind: office}
  - {name: Magnolia Conservatory, kind: lounge}
  - {name: Lantern Picture House, kind: theatre}
  - {name: Lido Changing Lounge, kind: lounge}
  - {name: Faculty Map Room, kind: library}
  - {name: Cricket Pavilion, kind: lounge}
  - {name: Chapel Vestry, kind: church}
  - {name: Cobblers Key Shop, kind: shop}
  - {name: Attic Drawing Class, kind: studio}
  - {name: Tyre Centre Reception, kind: lounge}
  - {name: Hilltop Observatory, kind: lab}
  - {name: Moorland Hostel Kitchen, kind: canteen}
  - {name: Maternity Visitors Room, kind: lounge}
  - {name: Lost Property Counter, kind: office}
  - {name: Lakeside Bird Hide, kind: park, outdoors: false}
  - {name: Blood Donor Rest Room, kind: lounge}
residents:
  - name: Marian Whitlock
    age: 58
    traits: practical, affectionate
    about: "Marian is a school secretary, married to Desmond Whitlock for thirty years."
    routine: Up at 7, sits at Whitlock house from 7 pm to 10 pm, asleep by 11.
    home: Whitlock house
    at: Whitlock house
    memories:
      - "Now that the children have gone I would like to sell up and buy something smaller."
  - name: Desmond Whitlock
    age: 61
    traits: easygoing, sentimental
    about: "Desmond is a retired postman and Marian's husband."
    routine: Up at 7, sits at Whitlock house from 7 pm to 10 pm, asleep by 11.
    home: Whitlock house
    at: Whitlock house
    memories:
      - "I finally finished the pond this afternoon and I am very proud of it."
  - name: Priya Nair
    age: 34
    traits: quick, funny
    about: "Priya is a dentist. She and her husband Callum are celebrating their fifth anniversary."
    routine: Up at 7, has dinner at Juniper Bistro from 7 pm to 10 pm, asleep by 11.
    at: Juniper Bistro
    memories:
      - "Callum dropped the ring in a fountain when he proposed, and I still tease him about it."
  - name: Callum Nair
    age: 36
    traits: romantic, clumsy
    about: "Callum teaches geography and adores his wife, Priya."
    routine: Up at 7, has dinner at Juniper Bistro from 7 pm to 10 pm, asleep by 11.
    at: Juniper Bistro
    memories:
      - "I have been saving up to take Priya to Portugal."
  - name: Agata Kowal
    age: 31
    traits: blunt, worn out
    about: "Agata is on maternity leave with twins. Her husband is Marek."
    routine: Up at 7, folds clothes at Kowal house from 7 pm to 10 pm, asleep by 11.
    home: Kowal house
    at: Kowal house
    memories:
      - "I got up four times last night and Marek slept through all of it."
      - "I am annoyed with Marek."
  - name: Marek Kowal
    age: 33
    traits: well-meaning, defensive
    about: "Marek drives a delivery van and is married to Agata."
    routine: Up at 7, folds clothes at Kowal house from 7 pm to 10 pm, asleep by 11.
    home: Kowal house
    at: Kowal house
    memories:
      - "I took on extra shifts because the twins cost more than we expected."
  - name: Winston Baptiste
    age: 77
    traits: courtly, forgetful
    about: "Winston used to be a tailor. He has danced with his wife Odette every week since they were twenty."
    routine: Up at 7, rests at Sunset Dance Hall from 7 pm to 10 pm, asleep by 11.
    at: Sunset Dance Hall
    memories:
      - "My hip hurt during the waltz today."
  - name: Odette Baptiste
    age: 75
    traits: lively, bossy
    about: "Odette is a retired midwife and the wife of Winston."
    routine: Up at 7, rests at Sunset Dance Hall from 7 pm to 10 pm, asleep by 11.
    at: Sunset Dance Hall
    memories:
      - "Our granddaughter rang this morning to say she passed her driving test."
  - name: Joel Abrams
    age: 40
    traits: tidy, anxious
    about: "Joel is an optician who has just moved house with his husband, Thiago."
    routine: Up at 7, unpacks boxes at Saffron Lane Flat from 7 pm to 10 pm, asleep by 11.
    home: Saffron Lane Flat
    at: Saffron Lane Flat
    memories:
      - "I can't find the box with our passports in it."
  - name: Thiago Abrams
    age: 38
    traits: cheerful, messy
    about: "Thiago is a florist. Joel is his husband."
    routine: Up at 7, unpacks boxes at Saffron Lane Flat from 7 pm to 10 pm, asleep by 11.
    home: Saffron Lane Flat
    at: Saffron Lane Flat
    memories:
      - "I saw a greyhound at the shelter and have fallen in love with her."
  - name: Sevgi Demir
    age: 52
    traits: protective, talkative
    about: "Sevgi is a seamstress and the mother of Emre."
    routine: Up at 7, drinks tea at Demir house from 7 pm to 10 pm, asleep by 11.
    home: Demir house
    at: Demir house
    memories:
      - "Emre has hardly touched his dinner all week and I am worried."
  - name: Emre Demir
    age: 19
    traits: thoughtful, stubborn
    about: "Emre is a first-year engineering student, home to see his mother Sevgi."
    routine: Up at 7, drinks tea at Demir house from 7 pm to 10 pm, asleep by 11.
    home: Demir house
    at: Demir house
    memories:
      - "I failed my maths exam."
      - "I enjoy cooking far more than engineering."
  - name: Alistair Boyd
    age: 84
    traits: proud, dry
    about: "Alistair, once a ship's engineer, is recovering from a fall. Fiona is his daughter."
    routine: Up at 7, sits at Larch House Day Room from 7 pm to 10 pm, asleep by 11.
    at: Larch House Day Room
    memories:
      - "I walked the whole corridor without my stick today and I want to go home."
  - name: Fiona Boyd
    age: 55
    traits: dutiful, brisk
    about: "Fiona is a surveyor who visits her father Alistair most evenings."
    routine: Up at 7, sits at Larch House Day Room from 7 pm to 10 pm, asleep by 11.
    at: Larch House Day Room
    memories:
      - "I don't think Dad can manage the stairs on his own any more."
  - name: Darnell Price
    age: 43
    traits: gentle, jokey
    about: "Darnell is a divorced electrician who sees his daughter Kezia on Tuesdays."
    routine: Up at 7, eats ice cream at Scoops Ice Cream Parlour from 7 pm to 10 pm, asleep by 11.
    at: Scoops Ice Cream Parlour
    memories:
      - "I missed Kezia's last netball match and feel bad about it."
  - name: Kezia Price
    age: 14
    traits: sharp, sarcastic
    about: "Kezia is at secondary school. Darnell is her dad."
    routine: Up at 7, eats ice cream at Scoops Ice Cream Parlour from 7 pm to 10 pm, asleep by 11.
    at: Scoops Ice Cream Parlour
    memories:
      - "I was made captain of the netball team yesterday."
  - name: Lourdes Vega
    age: 60
    traits: traditional, generous
    about: "Lourdes runs a catering business and is helping her daughter Ximena plan a wedding."
    routine: Up at 7, looks at dresses at Thimble Bridal Shop from 7 pm to 10 pm, asleep by 11.
    at: Thimble Bridal Shop
    memories:
      - "I have a list of ninety relatives who expect an invitation."
  - name: Ximena Vega
    age: 29
    traits: independent, patient
    about: "Ximena is a vet. She loves her mother Lourdes but finds her a lot."
    routine: Up at 7, looks at dresses at Thimble Bridal Shop from 7 pm to 10 pm, asleep by 11.
    at: Thimble Bridal Shop
    memories:
      - "I want a small wedding, with twenty guests at most."
  - name: Gwen Tanner
    age: 67
    traits: tough, plain-spoken
    about: "Gwen is a widowed sheep farmer. Her son is Rhys."
    routine: Up at 7, washes up at Tanner Farm Kitchen from 7 pm to 10 pm, asleep by 11.
    home: Tanner Farm Kitchen
    at: Tanner Farm Kitchen
    memories:
      - "We lost six lambs this spring, and I am getting too old for the night work."
  - name: Rhys Tanner
    age: 37
    traits: restless, kind
    about: "Rhys is a programmer, back from abroad to stay with his mother Gwen."
    routine: Up at 7, washes up at Tanner Farm Kitchen from 7 pm to 10 pm, asleep by 11.
    home: Tanner Farm Kitchen
    at: Tanner Farm Kitchen
    memories:
      - "I missed the farm more than I thought I would."
  - name: Harriet Sloane
    age: 49
    traits: organised, unsentimental
    about: "Harriet is a solicitor, clearing their late mother's things with her brother Toby."
    routine: Up at 7, sorts boxes at Lockwell Storage from 7 pm to 10 pm, asleep by 11.
    at: Lockwell Storage
    memories:
      - "I think we should sell Mum's piano."
  - name: Toby Sloane
    age: 45
    traits: dreamy, soft-hearted
    about: "Toby is a gardener and Harriet's younger brother."
    routine: Up at 7, sorts boxes at Lockwell Storage from 7 pm to 10 pm, asleep by 11.
    at: Lockwell Storage
    memories:
      - "Mum taught me to play on her piano and I can't bear to part with it."
  - name: Linh Pham
    age: 26
    traits: competitive, playful
    about: "Linh is a junior doctor and the twin sister of Thuy."
    routine: Up at 7, eats noodles at Red Lantern Noodle Bar from 7 pm to 10 pm, asleep by 11.
    at: Red Lantern Noodle Bar
    memories:
      - "I signed up for a marathon and have not started training."
  - name: Thuy Pham
    age: 26
    traits: laid-back, witty
    about: "Thuy illustrates children's books. Linh is her twin."
    routine: Up at 7, eats noodles at Red Lantern Noodle Bar from 7 pm to 10 pm, asleep by 11.
    at: Red Lantern Noodle Bar
    memories:
      - "Linh still has the green coat she borrowed from me at Christmas."
  - name: Declan Gallagher
    age: 42
    traits: gruff, loyal
    about: "Declan is a mechanic who more or less raised his brother Niall."
    routine: Up at 7, mends a motorbike at Gallagher Garage from 7 pm to 10 pm, asleep by 11.
    at: Gallagher Garage
    memories:
      - "This motorbike was our father's and has not run for twelve years."
  - name: Niall Gallagher
    age: 30
    traits: impulsive, charming
    about: "Niall is a barman. Declan is his big brother."
    routine: Up at 7, mends a motorbike at Gallagher Garage from 7 pm to 10 pm, asleep by 11.
    at: Gallagher Garage
    memories:
      - "I walked out of my job on Saturday after a row with the manager."
  - name: Amara Eze
    age: 35
    traits: reserved, honest
    about: "Amara is an architect who has not seen her brother Chidi for three years."
    routine: Up at 7, waits at Sycamore Coach Stop from 7 pm to 10 pm, asleep by 11.
    at: Sycamore Coach Stop
    memories:
      - "Chidi did not come home when our father was ill, and it still hurts."
  - name: Chidi Eze
    age: 32
    traits: sheepish, warm
    about: "Chidi is a touring drummer and Amara's brother."
    routine: Up at 7, waits at Sycamore Coach Stop from 7 pm to 10 pm, asleep by 11.
    at: Sycamore Coach Stop
    memories:
      - "I want to make things right with Amara."
  - name: Edith Pemberton
    age: 79
    traits: nosy, merry
    about: "Edith is a retired telephonist who lives with her sister Mabel."
    routine: Up at 7, does a jigsaw at Pemberton Cottage from 7 pm to 10 pm, asleep by 11.
    home: Pemberton Cottage
    at: Pemberton Cottage
    memories:
      - "The new postman has a tattoo of a parrot on his neck."
  - name: Mabel Pemberton
    age: 81
    traits: precise, tart
    about: "Mabel taught Latin for forty years. Edith is her younger sister."
    routine: Up at 7, does a jigsaw at Pemberton Cottage from 7 pm to 10 pm, asleep by 11.
    home: Pemberton Cottage
    at: Pemberton Cottage
    memories:
      - "I am sure Edith has lost a piece of this jigsaw."
  - name: Clive Rudd
    age: 68
    traits: boastful, good-natured
    about: "Clive is a retired plumber and has been best friends with Hamish since school."
    routine: Up at 7, has a pint at Anglers Rest from 7 pm to 10 pm, asleep by 11.
    at: Anglers Rest
    memories:
      - "I caught an eleven-pound pike on Sunday and nobody saw it."
  - name: Hamish Munro
    age: 68
    traits: quiet, wry
    about: "Hamish is a widower who used to drive trains. Clive is his oldest friend."
    routine: Up at 7, has a pint at Anglers Rest from 7 pm to 10 pm, asleep by 11.
    at: Anglers Rest
    memories:
      - "I have started learning to cook, and yesterday I made my first decent soup."
  - name: Simone Laurent
    age: 44
    traits: dramatic, generous
    about: "Simone is a travel agent, and an old friend of Bernadette from university."
    routine: Up at 7, has a drink at Vine Leaf Wine Bar from 7 pm to 10 pm, asleep by 11.
    at: Vine Leaf Wine Bar
    memories:
      - "My divorce came through this morning and I don't know how I feel."
  - name: Bernadette Quill
    age: 45
    traits: steady, frank
    about: "Bernadette is a social worker who has known her friend Simone for twenty-five years."
    routine: Up at 7, has a drink at Vine Leaf Wine Bar from 7 pm to 10 pm, asleep by 11.
    at: Vine Leaf Wine Bar
    memories:
      - "Simone and I once hitchhiked to Spain with forty pounds between us."
  - name: Kenji Mori
    age: 29
    traits: calm, encouraging
    about: "Kenji is a physiotherapist. He grew up with his close friend Lars."
    routine: Up at 7, stretches at Crag Climbing Centre from 7 pm to 10 pm, asleep by 11.
    at: Crag Climbing Centre
    memories:
      - "I have been offered a job in Canada and cannot decide."
  - name: Lars Eklund
    age: 30
    traits: loud, daring
    about: "Lars is a roofer and has been Kenji's friend since they were six."
    routine: Up at 7, stretches at Crag Climbing Centre from 7 pm to 10 pm, asleep by 11.
    at: Crag Climbing Centre
    memories:
      - "I am going to be a father in October."
  - name: Nasreen Malik
    age: 63
    traits: warm, curious
    about: "Nasreen sells wool. Her dear old friend Joyce keeps her company after closing."
    routine: Up at 7, knits at Purl Wool Shop from 7 pm to 10 pm, asleep by 11.
    at: Purl Wool Shop
    memories:
      - "Takings are down by a third since the bus route changed."
  - name: Joyce Tibbs
    age: 66
    traits: chatty, optimistic
    about: "Joyce is a retired dinner lady and a lifelong friend of Nasreen."
    routine: Up at 7, knits at Purl Wool Shop from 7 pm to 10 pm, asleep by 11.
    at: Purl Wool Shop
    memories:
      - "I went on my first date in twenty years last week, and he brought his dog."
  - name: Fergus Lyle
    age: 53
    traits: nostalgic, scruffy
    about: "Fergus sells insurance. He was in a band with his old friend Roxanne."
    routine: Up at 7, tunes a guitar at Echo Rehearsal Room from 7 pm to 10 pm, asleep by 11.
    at: Echo Rehearsal Room
    memories:
      - "I found our 1994 demo tape in the loft."
  - name: Roxanne Devlin
    age: 52
    traits: cool, realistic
    about: "Roxanne is a sound engineer, and is glad to see her friend Fergus after ten years."
    routine: Up at 7, tunes a guitar at Echo Rehearsal Room from 7 pm to 10 pm, asleep by 11.
    at: Echo Rehearsal Room
    memories:
      - "I have not sung in public since the band split up."
  - name: Imogen Hart
    age: 33
    traits: driven, sceptical
    about: "Imogen is a reporter who shares a desk with her colleague Sanjay."
    routine: Up at 7, checks proofs at Gazette Newsroom from 7 pm to 10 pm, asleep by 11.
    at: Gazette Newsroom
    memories:
      - "The council spent eighty thousand pounds on a fountain that does not work."
  - name: Sanjay Rao
    age: 47
    traits: careful, droll
    about: "Sanjay is a sub-editor and works with Imogen."
    routine: Up at 7, checks proofs at Gazette Newsroom from 7 pm to 10 pm, asleep by 11.
    at: Gazette Newsroom
    memories:
      - "Imogen's fountain story is three hundred words too long and has only one source."
  - name: Bryony Cole
    age: 36
    traits: hearty, direct
    about: "Bryony is a firefighter on the same watch as Mateo."
    routine: Up at 7, eats supper at Fire Station Mess from 7 pm to 10 pm, asleep by 11.
    at: Fire Station Mess
    memories:
      - "We spent two hours today getting a horse out of a ditch."
  - name: Mateo Silva
    age: 24
    traits: eager, self-doubting
    about: "Mateo is a newly qualified firefighter and Bryony's colleague."
    routine: Up at 7, eats supper at Fire Station Mess from 7 pm to 10 pm, asleep by 11.
    at: Fire Station Mess
    memories:
      - "I froze on the ladder during Monday's drill."
  - name: Olek Bondar
    age: 50
    traits: methodical, gloomy
    about: "Olek has sorted parcels for eighteen years, lately alongside his colleague Tamsin."
    routine: Up at 7, sorts parcels at Parcel Sorting Room from 7 pm to 10 pm, asleep by 11.
    at: Parcel Sorting Room
    memories:
      - "I heard that a machine may replace the evening shift."
  - name: Tamsin Reed
    age: 27
    traits: bubbly, distractible
    about: "Tamsin works evenings with Olek while she studies bookkeeping."
    routine: Up at 7, sorts parcels at Parcel Sorting Room from 7 pm to 10 pm, asleep by 11.
    at: Parcel Sorting Room
    memories:
      - "One of today's parcels was addressed only to Grandma, near the sea."
  - name: Yusuf Karim
    age: 39
    traits: idealistic, untidy
    about: "Yusuf teaches history. Philippa is a colleague."
    routine: Up at 7, marks homework at Oakfield Teachers Room from 7 pm to 10 pm, asleep by 11.
    at: Oakfield Teachers Room
    memories:
      - "I think phones should be allowed in lessons."
  - name: Philippa Stroud
    age: 57
    traits: strict, fair
    about: "Philippa teaches chemistry at the same school as Yusuf."
    routine: Up at 7, marks homework at Oakfield Teachers Room from 7 pm to 10 pm, asleep by 11.
    at: Oakfield Teachers Room
    memories:
      - "Five of my pupils handed in exactly the same essay."
  - name: Ingrid Solberg
    age: 41
    traits: composed, caring
    about: "Ingrid is a vet who works with Kwame and likes him."
    routine: Up at 7, tidies up at Paws Veterinary Surgery from 7 pm to 10 pm, asleep by 11.
    at: Paws Veterinary Surgery
    memories:
      - "The spaniel we operated on this afternoon is going to pull through."
  - name: Kwame Addo
    age: 31
    traits: sociable, thorough
    about: "Kwame is a veterinary nurse and Ingrid's colleague."
    routine: Up at 7, tidies up at Paws Veterinary Surgery from 7 pm to 10 pm, asleep by 11.
    at: Paws Veterinary Surgery
    memories:
      - "I have covered three weekends in a row and the rota seems unfair."
  - name: Gordon Stanton
    age: 59
    traits: thrifty, fatherly
    about: "Gordon owns a printing firm and is Leila's boss."
    routine: Up at 7, does paperwork at Stanton Print Works from 7 pm to 10 pm, asleep by 11.
    at: Stanton Print Works
    memories:
      - "We lost our biggest customer last month."
  - name: Leila Farouk
    age: 30
    traits: capable, determined
    about: "Leila runs the presses for her boss, Gordon."
    routine: Up at 7, does paperwork at Stanton Print Works from 7 pm to 10 pm, asleep by 11.
    at: Stanton Print Works
    memories:
      - "I have had no pay rise in three years and I intend to ask Gordon for one."
  - name: Colette Marchand
    age: 46
    traits: exacting, fiery
    about: "Colette is a head chef. Ollie works for her."
    routine: Up at 7, scrubs pans at Ember Grill from 7 pm to 10 pm, asleep by 11.
    at: Ember Grill
    memories:
      - "Ollie has been late three times this week, though he is my most gifted apprentice."
  - name: Ollie Finch
    age: 20
    traits: hard-working, nervous
    about: "Ollie is an apprentice cook and Colette is his boss."
    routine: Up at 7, scrubs pans at Ember Grill from 7 pm to 10 pm, asleep by 11.
    at: Ember Grill
    memories:
      - "I have to take my little sister to school while my mum is ill."
  - name: Rosalind Thorne
    age: 64
    traits: serene, shrewd
    about: "Rosalind owns a plant nursery and employs Idris."
    routine: Up at 7, pots seedlings at Fernbank Plant Nursery from 7 pm to 10 pm, asleep by 11.
    at: Fernbank Plant Nursery
    memories:
      - "I want to retire and I think Idris could run the business."
  - name: Idris Bevan
    age: 34
    traits: modest, reliable
    about: "Idris has worked for his boss Rosalind for nine years."
    routine: Up at 7, pots seedlings at Fernbank Plant Nursery from 7 pm to 10 pm, asleep by 11.
    at: Fernbank Plant Nursery
    memories:
      - "I left the greenhouse vents open and the frost killed two hundred tomato plants."
  - name: Preston Vaughn
    age: 37
    traits: upbeat, fond of jargon
    about: "Preston manages a call centre and is Shauna's boss."
    routine: Up at 7, does paperwork at Meridian Call Centre from 7 pm to 10 pm, asleep by 11.
    at: Meridian Call Centre
    memories:
      - "Shauna's calls last twice as long as anybody else's."
  - name: Shauna Kerr
    age: 51
    traits: kind, unimpressed
    about: "Shauna answers complaints. Her manager is Preston."
    routine: Up at 7, does paperwork at Meridian Call Centre from 7 pm to 10 pm, asleep by 11.
    at: Meridian Call Centre
    memories:
      - "Customers sent me four thank-you cards this month."
  - name: Beatriz Costa
    age: 54
    traits: efficient, motherly
    about: "Beatriz is head housekeeper and the boss of Anouk."
    routine: Up at 7, counts sheets at Grand Hotel Linen Room from 7 pm to 10 pm, asleep by 11.
    at: Grand Hotel Linen Room
    memories:
      - "A guest praised Anouk for handing in a lost watch."
  - name: Anouk Visser
    age: 22
    traits: bright, inquisitive
    about: "Anouk started as a chambermaid two weeks ago. She reports to Beatriz."
    routine: Up at 7, counts sheets at Grand Hotel Linen Room from 7 pm to 10 pm, asleep by 11.
    at: Grand Hotel Linen Room
    memories:
      - "I still don't understand how the overtime is paid."
  - name: Norris Platt
    age: 71
    traits: fussy, decent
    about: "Norris is a retired bank clerk who lives next door to Zainab."
    routine: Up at 7, pulls weeds at Hawthorn Shared Garden from 7 pm to 10 pm, asleep by 11.
    at: Hawthorn Shared Garden
    memories:
      - "Zainab's apple tree keeps the sun off my beans."
  - name: Zainab Hussain
    age: 38
    traits: friendly, busy
    about: "Zainab is a pharmacist with three children. Norris is her neighbour."
    routine: Up at 7, pulls weeds at Hawthorn Shared Garden from 7 pm to 10 pm, asleep by 11.
    at: Hawthorn Shared Garden
    memories:
      - "My son kicked his football over Norris's fence again."
  - name: Dolores Finn
    age: 69
    traits: gossipy, helpful
    about: "Dolores has lived in her block for forty years. Arjun is her new neighbour."
    routine: Up at 7, sorts the post at Beacon Tower Post Room from 7 pm to 10 pm, asleep by 11.
    at: Beacon Tower Post Room
    memories:
      - "The lift has been broken for nine days and the landlord does not answer."
  - name: Arjun Mehta
    age: 28
    traits: polite, homesick
    about: "Arjun is an analyst who moved in across the landing from Dolores last month."
    routine: Up at 7, sorts the post at Beacon Tower Post Room from 7 pm to 10 pm, asleep by 11.
    at: Beacon Tower Post Room
    memories:
      - "I cannot work out which day the bins go out."
  - name: Heidi Brandt
    age: 42
    traits: tired, civil
    about: "Heidi is a paramedic. Her upstairs neighbour is Lamar."
    routine: Up at 7, oils a bicycle at Quarry Lane Bike Shed from 7 pm to 10 pm, asleep by 11.
    at: Quarry Lane Bike Shed
    memories:
      - "Lamar's trumpet wakes me when I am sleeping after a night shift."
  - name: Lamar Gaines
    age: 25
    traits: sunny, oblivious
    about: "Lamar studies music and is Heidi's neighbour."
    routine: Up at 7, oils a bicycle at Quarry Lane Bike Shed from 7 pm to 10 pm, asleep by 11.
    at: Quarry Lane Bike Shed
    memories:
      - "I have been practising five hours a day for an audition."
  - name: Stellan Nyberg
    age: 56
    traits: earnest, public-spirited
    about: "Stellan is a draughtsman and a neighbour of Maeve."
    routine: Up at 7, folds leaflets at Brook End Reading Room from 7 pm to 10 pm, asleep by 11.
    at: Brook End Reading Room
    memories:
      - "I have collected sixty signatures for a flood wall."
  - name: Maeve Dolan
    age: 48
    traits: humorous, resilient
    about: "Maeve is a childminder who lives two doors from her neighbour Stellan."
    routine: Up at 7, folds leaflets at Brook End Reading Room from 7 pm to 10 pm, asleep by 11.
    at: Brook End Reading Room
    memories:
      - "Stellan helped me carry my furniture upstairs in the February flood."
  - name: Reginald Crowe
    age: 65
    traits: pompous, vindictive
    about: "Reginald is a councillor and a bitter enemy of Yolanda."
    routine: Up at 7, reads papers at Town Hall Committee Room from 7 pm to 10 pm, asleep by 11.
    at: Town Hall Committee Room
    memories:
      - "Yolanda called me a crook in public and I detest her."
  - name: Yolanda Sykes
    age: 50
    traits: fierce, principled
    about: "Yolanda is a councillor who cannot stand Reginald."
    routine: Up at 7, reads papers at Town Hall Committee Room from 7 pm to 10 pm, asleep by 11.
    at: Town Hall Committee Room
    memories:
      - "Reginald voted to close the swimming pool and his cousin bought the land."
  - name: Lucian Frey
    age: 57
    traits: smooth, spiteful
    about: "Lucian deals in antiques. His former partner Bettina is now his enemy."
    routine: Up at 7, inspects furniture at Gavel Auction Rooms from 7 pm to 10 pm, asleep by 11.
    at: Gavel Auction Rooms
    memories:
      - "Bettina took half my clients when she left and I will never forgive her."
  - name: Bettina Roth
    age: 54
    traits: icy, clever
    about: "Bettina is an antiques dealer who despises Lucian."
    routine: Up at 7, inspects furniture at Gavel Auction Rooms from 7 pm to 10 pm, asleep by 11.
    at: Gavel Auction Rooms
    memories:
      - "Lucian sold a fake clock under my name."
  - name: Saskia Kuiper
    age: 23
    traits: intense, unforgiving
    about: "Saskia is a rower. She hates her rival Jodie."
    routine: Up at 7, cleans oars at Riverbank Boathouse from 7 pm to 10 pm, asleep by 11.
    at: Riverbank Boathouse
    memories:
      - "Jodie told the coach I was injured and got my seat in the boat."
  - name: Jodie Marsh
    age: 24
    traits: cocky, prickly
    about: "Jodie rows for the county and dislikes Saskia."
    routine: Up at 7, cleans oars at Riverbank Boathouse from 7 pm to 10 pm, asleep by 11.
    at: Riverbank Boathouse
    memories:
      - "Saskia has turned the whole crew against me."
  - name: Vince Doherty
    age: 47
    traits: hot-tempered, proud
    about: "Vince is a builder who has been feuding with Anselm for a year."
    routine: Up at 7, waits at Mediation Waiting Room from 7 pm to 10 pm, asleep by 11.
    at: Mediation Waiting Room
    memories:
      - "Anselm wrote a lying review that cost me six jobs, and I loathe him."
  - name: Anselm Weber
    age: 60
    traits: pedantic, cold
    about: "Anselm is an actuary and regards Vince as his enemy."
    routine: Up at 7, waits at Mediation Waiting Room from 7 pm to 10 pm, asleep by 11.
    at: Mediation Waiting Room
    memories:
      - "The roof Vince built leaked and ruined my books."
  - name: Ricky Malone
    age: 35
    traits: likeable, evasive
    about: "Ricky is a decorator and a mate of Tariq."
    routine: Up at 7, plays snooker at Cue Ball Snooker Club from 7 pm to 10 pm, asleep by 11.
    at: Cue Ball Snooker Club
    memories:
      - "I owe Tariq six hundred pounds and have only fifty."
  - name: Tariq Aziz
    age: 37
    traits: patient, firm
    about: "Tariq drives a cab and has known Ricky for years."
    routine: Up at 7, plays snooker at Cue Ball Snooker Club from 7 pm to 10 pm, asleep by 11.
    at: Cue Ball Snooker Club
    memories:
      - "Ricky promised to repay my six hundred pounds by Easter."
      - "I need the money for a new gearbox."
  - name: Constance Obi
    age: 62
    traits: businesslike, fair
    about: "Constance is Milo's landlady."
    routine: Up at 7, sits at Wharf Street Landing from 7 pm to 10 pm, asleep by 11.
    at: Wharf Street Landing
    memories:
      - "Milo is two months behind with the rent."
  - name: Milo Janssen
    age: 27
    traits: embarrassed, sincere
    about: "Milo is a freelance photographer who rents a room from Constance."
    routine: Up at 7, sits at Wharf Street Landing from 7 pm to 10 pm, asleep by 11.
    at: Wharf Street Landing
    memories:
      - "I owe Constance two months' rent because a magazine has not paid me."
  - name: Noemi Farkas
    age: 39
    traits: conscientious, relieved
    about: "Noemi runs a cake stall, started with a loan from her cousin Gabor."
    routine: Up at 7, has coffee at Daisy Chain Coffee House from 7 pm to 10 pm, asleep by 11.
    at: Daisy Chain Coffee House
    memories:
      - "I owe Gabor two thousand pounds and can at last pay back half."
  - name: Gabor Farkas
    age: 46
    traits: generous, awkward
    about: "Gabor is a piano tuner and Noemi's cousin."
    routine: Up at 7, has coffee at Daisy Chain Coffee House from 7 pm to 10 pm, asleep by 11.
    at: Daisy Chain Coffee House
    memories:
      - "I lent Noemi money two years ago and I hate talking about it."
  - name: Hank Sawyer
    age: 58
    traits: weathered, blunt
    about: "Hank sells timber. Elodie is a regular customer."
    routine: Up at 7, checks invoices at Sawyer Timber Yard from 7 pm to 10 pm, asleep by 11.
    at: Sawyer Timber Yard
    memories:
      - "Elodie owes me for three loads of oak and I will give her no more credit."
  - name: Elodie Garnier
    age: 33
    traits: persuasive, stretched
    about: "Elodie makes furniture with wood she buys from Hank."
    routine: Up at 7, checks invoices at Sawyer Timber Yard from 7 pm to 10 pm, asleep by 11.
    at: Sawyer Timber Yard
    memories:
      - "I cannot pay what I owe Hank until I finish a table, and for that I need more oak."
  - name: Graham Ashby
    age: 51
    traits: proud, withdrawn
    about: "Graham is a buyer by trade and is married to Lorraine."
    routine: Up at 7, watches television at Ashby house from 7 pm to 10 pm, asleep by 11.
    home: Ashby house
    at: Ashby house
    memories:
      - "I lost my job three weeks ago and I am keeping it secret from Lorraine."
  - name: Lorraine Ashby
    age: 49
    traits: observant, loving
    about: "Lorraine is a receptionist. Graham is her husband."
    routine: Up at 7, watches television at Ashby house from 7 pm to 10 pm, asleep by 11.
    home: Ashby house
    at: Ashby house
    memories:
      - "I would like to book our summer holiday soon."
      - "Graham has been very quiet lately."
  - name: Talia Rosen
    age: 25
    traits: scatty, guilty
    about: "Talia is a barista and shares a flat with her friend Wren."
    routine: Up at 7, cooks pasta at Gasworks Road Flat from 7 pm to 10 pm, asleep by 11.
    home: Gasworks Road Flat
    at: Gasworks Road Flat
    memories:
      - "I broke Wren's grandmother's vase, and Wren must not find out."
  - name: Wren Ellery
    age: 26
    traits: trusting, neat
    about: "Wren is a trainee librarian and Talia's flatmate."
    routine: Up at 7, cooks pasta at Gasworks Road Flat from 7 pm to 10 pm, asleep by 11.
    home: Gasworks Road Flat
    at: Gasworks Road Flat
    memories:
      - "I have not seen my grandmother's blue vase since the weekend."
  - name: Dmitri Volkov
    age: 32
    traits: brilliant, uneasy
    about: "Dmitri founded a small games company with his friend Esme."
    routine: Up at 7, works at Pixel Forge Office from 7 pm to 10 pm, asleep by 11.
    at: Pixel Forge Office
    memories:
      - "I have secretly accepted a job with a competitor and have not told Esme."
  - name: Esme Calloway
    age: 31
    traits: enthusiastic, loyal
    about: "Esme is an artist and Dmitri's business partner."
    routine: Up at 7, works at Pixel Forge Office from 7 pm to 10 pm, asleep by 11.
    at: Pixel Forge Office
    memories:
      - "I have secretly borrowed against my flat to pay our bills, and Dmitri does not know."
  - name: Hyacinth Clarke
    age: 73
    traits: mischievous, warm
    about: "Hyacinth is a retired nurse, and the aunt of Jerome."
    routine: Up at 7, plays cards at Magnolia Conservatory from 7 pm to 10 pm, asleep by 11.
    at: Magnolia Conservatory
    memories:
      - "The family is planning a surprise for Jerome's fortieth birthday, and I must keep it secret from him."
  - name: Jerome Clarke
    age: 39
    traits: glum, inquisitive
    about: "Jerome is a bus inspector who is fond of his aunt Hyacinth."
    routine: Up at 7, plays cards at Magnolia Conservatory from 7 pm to 10 pm, asleep by 11.
    at: Magnolia Conservatory
    memories:
      - "Nobody has mentioned my fortieth birthday and I think they have forgotten."
  - name: Felix Adler
    age: 28
    traits: bookish, hesitant
    about: "Felix is a projectionist and a good friend of Carys."
    routine: Up at 7, sweeps up at Lantern Picture House from 7 pm to 10 pm, asleep by 11.
    at: Lantern Picture House
    memories:
      - "I am secretly in love with Carys and do not want her to know."
  - name: Carys Howell
    age: 27
    traits: open, breezy
    about: "Carys sells cinema tickets and counts Felix as her best friend."
    routine: Up at 7, sweeps up at Lantern Picture House from 7 pm to 10 pm, asleep by 11.
    at: Lantern Picture House
    memories:
      - "My date on Friday talked about his car for two hours."
  - name: Paloma Ruiz
    age: 36
    traits: hopeful, apologetic
    about: "Paloma is a translator who swims with her friend Ewan."
    routine: Up at 7, dries off at Lido Changing Lounge from 7 pm to 10 pm, asleep by 11.
    at: Lido Changing Lounge
    memories:
      - "I want to ask Ewan to look after my cat for two weeks."
  - name: Ewan Baird
    age: 40
    traits: obliging, indecisive
    about: "Ewan is a tax adviser and a friend of Paloma."
    routine: Up at 7, dries off at Lido Changing Lounge from 7 pm to 10 pm, asleep by 11.
    at: Lido Changing Lounge
    memories:
      - "Cats make me sneeze."
      - "I say yes to too many things."
  - name: Tendai Moyo
    age: 22
    traits: ambitious, courteous
    about: "Tendai is a final-year student taught by Ursula."
    routine: Up at 7, reads at Faculty Map Room from 7 pm to 10 pm, asleep by 11.
    at: Faculty Map Room
    memories:
      - "I need to ask Ursula for a reference, and the deadline is very close."
  - name: Ursula Lang
    age: 61
    traits: formidable, overworked
    about: "Ursula is a professor of geology and Tendai's tutor."
    routine: Up at 7, reads at Faculty Map Room from 7 pm to 10 pm, asleep by 11.
    at: Faculty Map Room
    memories:
      - "Tendai wrote the best dissertation of the year but missed half my seminars."
  - name: Barnaby Holloway
    age: 34
    traits: breezy, disorganised
    about: "Barnaby is a salesman who plays cricket with Rohan."
    routine: Up at 7, stacks chairs at Cricket Pavilion from 7 pm to 10 pm, asleep by 11.
    at: Cricket Pavilion
    memories:
      - "I want to ask Rohan to lend me his van for my house move."
  - name: Rohan Perera
    age: 41
    traits: cautious, good-humoured
    about: "Rohan is a greengrocer and Barnaby's teammate."
    routine: Up at 7, stacks chairs at Cricket Pavilion from 7 pm to 10 pm, asleep by 11.
    at: Cricket Pavilion
    memories:
      - "The last person to borrow my van brought it back dented."
  - name: Agnes Thorley
    age: 70
    traits: persistent, sweet
    about: "Agnes leads the choir in which Isaac sings."
    routine: Up at 7, sorts music at Chapel Vestry from 7 pm to 10 pm, asleep by 11.
    at: Chapel Vestry
    memories:
      - "Our soloist has lost his voice and I want to ask Isaac to take his place."
  - name: Isaac Bloom
    age: 44
    traits: humble, jittery
    about: "Isaac is a butcher with a fine tenor voice. He respects Agnes."
    routine: Up at 7, sorts music at Chapel Vestry from 7 pm to 10 pm, asleep by 11.
    at: Chapel Vestry
    memories:
      - "I forgot the words the only time I ever sang alone."
  - name: Mortimer Gage
    age: 66
    traits: rude, impatient
    about: "Mortimer mends shoes and thinks most customers are fools. He has never met Suki."
    routine: Up at 7, stands at Cobblers Key Shop from 7 pm to 10 pm, asleep by 11.
    at: Cobblers Key Shop
    memories:
      - "I should have closed an hour ago and my back aches."
  - name: Suki Tanaka
    age: 30
    traits: polite, persistent
    about: "Suki is a flight attendant, in this shop for the first time."
    routine: Up at 7, stands at Cobblers Key Shop from 7 pm to 10 pm, asleep by 11.
    at: Cobblers Key Shop
    memories:
      - "The heel has come off my only pair of work shoes."
  - name: Lowell Penn
    age: 21
    traits: painfully shy, gentle
    about: "Lowell stacks shelves and rarely says more than a few words. He knows Gloria from art class."
    routine: Up at 7, sketches at Attic Drawing Class from 7 pm to 10 pm, asleep by 11.
    at: Attic Drawing Class
    memories:
      - "I draw birds every day but never show anyone."
  - name: Gloria Santos
    age: 59
    traits: outgoing, encouraging
    about: "Gloria is a hairdresser in the same art class as Lowell."
    routine: Up at 7, sketches at Attic Drawing Class from 7 pm to 10 pm, asleep by 11.
    at: Attic Drawing Class
    memories:
      - "I caught sight of Lowell's drawing of a heron and thought it was wonderful."
  - name: Cordelia Banks
    age: 53
    traits: snobbish, rude
    about: "Cordelia is an estate agent who says whatever she thinks. She does not know Pavel."
    routine: Up at 7, waits at Tyre Centre Reception from 7 pm to 10 pm, asleep by 11.
    at: Tyre Centre Reception
    memories:
      - "I have been waiting ninety minutes for one tyre."
  - name: Pavel Novak
    age: 26
    traits: timid, soft-spoken
    about: "Pavel is a shy lab assistant waiting for his car."
    routine: Up at 7, waits at Tyre Centre Reception from 7 pm to 10 pm, asleep by 11.
    at: Tyre Centre Reception
    memories:
      - "I was here first but did not like to say so."
  - name: Ottilie Marr
    age: 32
    traits: shy, exact
    about: "Ottilie is an archivist who finds small talk hard. She knows Benedict by sight."
    routine: Up at 7, studies star charts at Hilltop Observatory from 7 pm to 10 pm, asleep by 11.
    at: Hilltop Observatory
    memories:
      - "I saw the rings of Saturn through my own telescope last autumn."
  - name: Benedict Shaw
    age: 35
    traits: bashful, considerate
    about: "Benedict repairs watches and has never dared speak to anyone at astronomy club."
    routine: Up at 7, studies star charts at Hilltop Observatory from 7 pm to 10 pm, asleep by 11.
    at: Hilltop Observatory
    memories:
      - "I brought a flask of cocoa and two cups."
  - name: Annika Lund
    age: 24
    traits: adventurous, talkative
    about: "Annika is a Swedish backpacker who knows nobody here."
    routine: Up at 7, makes supper at Moorland Hostel Kitchen from 7 pm to 10 pm, asleep by 11.
    at: Moorland Hostel Kitchen
    memories:
      - "I walked twenty miles today and lost my map in a bog."
  - name: Cyril Oakes
    age: 72
    traits: mild, knowledgeable
    about: "Cyril is a retired forester on a walking holiday by himself."
    routine: Up at 7, makes supper at Moorland Hostel Kitchen from 7 pm to 10 pm, asleep by 11.
    at: Moorland Hostel Kitchen
    memories:
      - "I first walked these hills with my late wife fifty years ago."
  - name: Farid Nazari
    age: 57
    traits: excited, fidgety
    about: "Farid is a carpet fitter, waiting among strangers for news."
    routine: Up at 7, waits at Maternity Visitors Room from 7 pm to 10 pm, asleep by 11.
    at: Maternity Visitors Room
    memories:
      - "My daughter has been in labour since dawn with my first grandchild."
  - name: Bridget Lacey
    age: 43
    traits: unflappable, sleepy
    about: "Bridget drives a lorry and has just brought her sister in."
    routine: Up at 7, waits at Maternity Visitors Room from 7 pm to 10 pm, asleep by 11.
    at: Maternity Visitors Room
    memories:
      - "I have four children of my own and all of them arrived late."
  - name: Giulia Ferri
    age: 37
    traits: flustered, expressive
    about: "Giulia is a violin teacher who is new to the town."
    routine: Up at 7, waits at Lost Property Counter from 7 pm to 10 pm, asleep by 11.
    at: Lost Property Counter
    memories:
      - "I left a bag of my pupils' music on the number nine bus."
  - name: Otis Freeman
    age: 63
    traits: unhurried, amused
    about: "Otis is a night watchman who likes a word with strangers."
    routine: Up at 7, waits at Lost Property Counter from 7 pm to 10 pm, asleep by 11.
    at: Lost Property Counter
    memories:
      - "This is the third umbrella I have lost this year."
  - name: Hana Dvorak
    age: 46
    traits: private, attentive
    about: "Hana is a radiographer who comes here for peace and quiet."
    routine: Up at 7, watches birds at Lakeside Bird Hide from 7 pm to 10 pm, asleep by 11.
    at: Lakeside Bird Hide
    memories:
      - "I saw a kingfisher here a few minutes ago."
  - name: Zeke Turner
    age: 18
    traits: curious, informal
    about: "Zeke is a college student who wandered in out of the drizzle and knows nobody here."
    routine: Up at 7, watches birds at Lakeside Bird Hide from 7 pm to 10 pm, asleep by 11.
    at: Lakeside Bird Hide
    memories:
      - "My phone is dead and I have no idea what time the last bus goes."
  - name: Marisol Quintero
    age: 34
    traits: sociable, squeamish
    about: "Marisol is a wedding DJ who knows nobody at this clinic."
    routine: Up at 7, has a biscuit at Blood Donor Rest Room from 7 pm to 10 pm, asleep by 11.
    at: Blood Donor Rest Room
    memories:
      - "I gave blood for the first time today and still feel a little wobbly."
  - name: Angus Tait
    age: 55
    traits: stolid, kindly
    about: "Angus is a crane driver who has come on his own."
    routine: Up at 7, has a biscuit at Blood Donor Rest Room from 7 pm to 10 pm, asleep by 11.
    at: Blood Donor Rest Room
    memories:
      - "Today was my fiftieth donation, and I began after a transfusion saved my son."
