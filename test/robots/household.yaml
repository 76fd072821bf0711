# A service robot with every pack's wording and no bindings, for measuring understanding.
name: Robbie
include: [mobile, lights, arm, errands]
skills:
  return_home: {pack: mobile}
  find: {pack: errands}
  move: {args: {distance_m: {max: 20}}}
names:
  places:
    [{bathroom: [bath room]}, bathroom sink, {bathtub: [bath tub, tub]}, bed, {bedroom: [bed room]}, bedside table,
     bedstand, bookshelf, cabinet, cart, {chair: [armchair]}, closet, cloth horse, coffee machine, coffee table,
     computer, corner, corridor, {counter: [countertop]}, desk, dining room, dining room table, dining table,
     dinner table, dishwasher, door, drawer, dresser, {fridge: [refrigerator]}, garden, guest bedroom, kitchen,
     kitchen cabinet, kitchen stove, kitchen table, lamp, laundry room, {living room: [livingroom]}, lounge,
     microwave, mirror, nightstand, office, ottoman, oven, pantry, poster, press, red drawer, safe, seat, shelf,
     shower, sink, {slider: [sliding cabinet]}, {sofa: [couch]}, stairs, stand, stove, studio, table, toilet,
     {trash can: [bin, garbage bin, garbage can, trash, trash bin]}, {tv: [television, tv set]}, wardrobe,
     washing line, washing machine, window]
  rooms:
    [balcony, {bathroom: [bath room]}, bed room two, {bedroom: [bed room]}, drawing hall, garage, hall, kitchen,
     {living room: [livingroom]}, lobby, my son's room, office, patio]
  objects:
    [address book, {alarm clock: [clock]}, apple, apple jam jar, baking tray, {baseball bat: [bat]}, basketball,
     bath towel, bed, black paperback, blue block, blue book, blue plate, blue slippers, book, bottle,
     bottle of water, bottle of wine, bowl, box, bread, butcher knife, cake plate, can, candle, catalogue,
     {cd: [disc]}, {cell phone: [cellphone, mobile, mobile phone, phone, telephone]}, cereal box,
     {chair: [armchair]}, cloth, clothes, coat, coffee cups, coffee mug, coffee mugs, coke, computer, cookie jar,
     cornflakes box, {credit card: [card]}, cup, cushion, detergent, drink, egg, flowers, fork, forks,
     {fridge: [refrigerator]}, fruit, glass, glass jar, glass of water, glasses, handbag, horn glasses, jacket, jar,
     kettle, key lanyard, {keys: [key chain]}, knife, lamp, laptop, lettuce, loo roll, magazine, milk, mug, mustard,
     newspaper, orange juice, pan, paper, pasta, pen, pencil, pillow, pink block, plastic plate, plate, plates,
     plunger, pot, potato, reading glasses, red block, red pillow, red t-shirt, {remote control: [remote]},
     remote controller, salt box, scissors, screwdriver, shampoo, shower, {soap: [bar of soap]}, sponge, spoon,
     spray bottle, statue, stove, sunglasses, table, tablecloth, tablet, television remote,
     {tissue box: [box of tissues]}, toilet paper, tomato, towel, {trash can: [bin, garbage bin, garbage can, trash,
     trash bin]}, tray, {tv: [television, tv set]}, tv remote controller, vase, wallet, watch, water, white vase,
     wine, wine glass, wrench, wristwatch, yogurt]
  people:
    [daniel, daniele, father, guy, john, man, mark, me, person, postman, skinny person]
