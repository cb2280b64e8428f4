# What `town new` draws on. Each list is one text, with commas.
women: >-
  Abena, Agnes, Aiko, Alba, Alma, Amara, Anika, Annika, Asha, Astrid, Beata, Bianca, Bronwen, Camila, Carmen, Chiara,
  Clara, Dalia, Dagny, Delia, Edith, Elif, Elsa, Esme, Farah, Fatima, Fiona, Freya, Gemma, Giulia, Halima,
  Hedda, Helen, Ilse, Imani, Irina, Isla, Jasmin, Joana, Judith, Kamala, Katya, Keiko, Laila, Leah, Lidia, Lucia,
  Mabel, Maeve, Marta, Mei, Miriam, Nadia, Naomi, Nia, Olga, Orla, Petra, Pilar, Rania, Rosa, Ruth, Sana, Signe,
  Sofia, Tamar, Tess, Thandi, Uma, Vera, Wanda, Ximena, Yara, Zofia, Zuri
men: >-
  Aaron, Abel, Adrian, Ahmed, Akira, Anton, Arlo, Bashir, Bruno, Callum, Carlos, Cyril, Dario, Dev, Diego, Eamon,
  Edgar, Elias, Emil, Enzo, Ezra, Farid, Finn, Gabor, Goran, Hamza, Hassan, Henrik, Hiro, Idris, Igor, Isaac, Ivan,
  Jamal, Jonas, Jorge, Kamil, Karim, Kofi, Kwame, Lars, Leon, Luca, Malik, Mateo, Milan, Nikos, Nils, Omar, Osman,
  Pablo, Pavel, Piotr, Quentin, Rafael, Rahul, Ravi, Ruben, Sanjay, Silas, Stefan, Tadeo, Theo, Tobias, Umar, Viktor,
  Wei, Xavier, Yusuf, Zane
surnames: >-
  Abbott, Acosta, Adler, Ahn, Alvarez, Amato, Andersen, Appiah, Arslan, Bakker, Balogun, Banerjee, Barros, Becker,
  Bergstrom, Bianchi, Blanco, Bondar, Brennan, Caruso, Castillo, Chaudhry, Cohen, Conti, Costa, Dang, Das, Delgado,
  Demir, Diallo, Dimitrov, Doherty, Dubois, Dvorak, Eriksen, Espinoza, Eze, Farouk, Ferrari, Fontaine, Fujita,
  Gallagher, Garza, Ghosh, Gomez, Gruber, Gupta, Hakimi, Halvorsen, Hansen, Hashimoto, Horvat, Huang, Ibarra, Ibrahim,
  Ito, Ivanov, Iyer, Jansen, Jimenez, Joshi, Kamara, Kang, Kaplan, Karlsson, Kaya, Keller, Khalil, Kimani, Kovacs,
  Kowalski, Kruger, Lacroix, Larsen, Laurent, Lehmann, Levi, Lindgren, Lombardi, Lopes, Mahlangu, Maki, Marin, Mbeki,
  Medina, Mehta, Mendes, Mensah, Molina, Moretti, Mori, Murphy, Mwangi, Nagy, Nakamura, Nasser, Navarro, Nguyen,
  Nielsen, Nowak, Obi, Olsen, Omondi, Ortega, Osei, Ozturk, Papas, Pereira, Petrov, Pham, Popescu, Quinn, Rahman,
  Ramos, Rao, Reid, Ricci, Rojas, Romero, Rosen, Salazar, Sandoval, Santos, Sato, Schmidt, Shah, Silva, Sokolov,
  Suzuki, Szabo, Takeda, Tesfaye, Thorne, Toure, Tran, Ueda, Uribe, Valdez, Vargas, Vidal, Vogel, Wagner, Walsh,
  Wanjiru, Weiss, Wong, Xu, Yamada, Yilmaz, Yoon, Zaman, Zhang, Ziegler
# A district's name is a beginning and an ending.
beginnings: >-
  Alder, Ash, Barley, Beck, Birch, Bram, Brook, Chalk, Clay, Crane, Elm, Fern, Flint, Fox, Hazel, Heath, Holly, Lark,
  Linden, Maple, Moss, Oak, Otter, Reed, Rook, Rowan, Stone, Swan, Thorn, Willow
endings: bourne, bridge, bury, by, combe, dale, field, ford, gate, mere, stead, wick
warmths: warm, shy, blunt, cheerful, gruff, gentle, talkative, reserved, generous, dry-witted, anxious, easygoing
habits: curious, stubborn, tidy, forgetful, ambitious, sceptical, practical, dreamy, nosy, loyal, restless, patient
home_jobs: translator, illustrator, bookkeeper, novelist, tailor, programmer, piano teacher, potter, copy editor

# The most needed first. `by_day` and `by_evening` are what a visitor does there.
places:
  - {name: "{district} Cafe", hours: 7 am to 8 pm, shift: 7 am to 4 pm, jobs: "cook, barista, waiter",
     by_day: "has coffee at {place} from 9 am to 11 am", by_evening: "meets friends at {place} from 6 pm to 8 pm"}
  - {name: "{district} Park", shift: 8 am to 3 pm, jobs: gardener,
     by_day: "walks in {place} from 10 am to noon", by_evening: "strolls in {place} from 6 pm to 7 pm"}
  - {name: "{district} Stores", hours: 8 am to 7 pm, shift: 8 am to 5 pm, jobs: "shopkeeper, shop assistant",
     by_day: "buys groceries at {place} from 9 am to 10 am"}
  - {name: "{district} Arms", hours: noon to 11 pm, shift: 2 pm to 9 pm, jobs: "landlord, bartender",
     by_evening: "has a drink at {place} from 7 pm to 9 pm"}
  - {name: "{district} Library", hours: 9 am to 8 pm, shift: 9 am to 5 pm, jobs: "librarian, archivist",
     by_day: "reads at {place} from 2 pm to 4 pm", by_evening: "reads at {place} from 6 pm to 8 pm"}
  - {name: "{district} School", hours: 8 am to 4 pm, shift: 8 am to 4 pm, jobs: "teacher, head teacher, caretaker",
     for_pupils: "has lessons at {place} from 9 am to 3 pm"}
  - {name: "{district} Bakery", hours: 7 am to 3 pm, shift: 7 am to 2 pm, jobs: "baker, pastry cook",
     by_day: "buys bread at {place} from 8 am to 9 am"}
  - {name: "{district} Market", shift: 8 am to 2 pm, jobs: "greengrocer, florist, fishmonger",
     by_day: "browses at {place} from 10 am to noon"}
  - {name: "{district} Clinic", hours: 8 am to 6 pm, shift: 8 am to 5 pm, jobs: "doctor, nurse"}
  - {name: "{district} Workshop", hours: 8 am to 6 pm, shift: 8 am to 5 pm, jobs: "carpenter, mechanic, blacksmith"}
  - {name: "{district} Hall", hours: 9 am to 9 pm, shift: 9 am to 5 pm, jobs: "town clerk, planner",
     by_evening: "sings with the choir at {place} from 7 pm to 9 pm"}
  - {name: "{district} Gym", hours: 7 am to 9 pm, shift: 10 am to 6 pm, jobs: coach,
     by_evening: "exercises at {place} from 6 pm to 7 pm"}

gatherings: a picnic, a plant swap, a sing-along, a chess evening, a story evening, a kite contest, a barn dance
news:
  - ["I have adopted {}.", "an old greyhound, a one-eyed cat, two ferrets, a parrot that swears, a tortoise"]
  - ["I am learning to play the {}.", "cello, accordion, trumpet, banjo, drums"]
  - ["I am saving up for a trip to {}.", "Peru, Japan, Morocco, Iceland, Nepal, Canada"]
  - ["I have lost my {}.", "house keys, reading glasses, best umbrella, grandmother's ring, bicycle"]
  - ["I saw {} by the river.", "a kingfisher, a beaver, a black swan, a stranger taking measurements, a grass snake"]
  - ["I won a prize for my {}.", "marmalade, photographs, leeks, limericks, quilts"]
  - ["I am writing a book about {}.", "the town's history, moths, my childhood, old bridges, soup"]
  - ["My {} is coming to visit next month.", "cousin from Brazil, old teacher, twin, pen friend, godmother"]
  - ["I am worried about {}.", "the rising rents, the damp in my kitchen, the state of the bridge, a pain in my knee"]
  - ["I found {} in a second-hand book.", "a love letter, a treasure map, fifty pounds, a pressed orchid"]
  - ["I have decided to give up {}.", "sugar, television, meat, complaining"]
  - ["I heard that {}.", "the bus service will be cut, a circus is coming, the river is to be dammed, a film will be made in town"]
