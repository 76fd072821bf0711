# One skill with six slots and ten examples, for measuring understanding of real speech.
name: Barista
skills:
  order:
    description: Order a coffee.
    moves: false
    service: coffee/order
    type: std_srvs/srv/Trigger
    args:
      drink: {names: drink}
      size: {names: size, optional: true}
      roast: {names: roast, optional: true}
      shots: {names: shots, optional: true}
      milk: {names: milk, optional: true}
      sugar: {names: sugar, optional: true}
    examples:
      - can I have a {drink}
      - I'd like a {size} {drink}
      - I want a {roast} {drink} with {milk}
      - give me a {shots} {drink} with {sugar}
      - make me a {size} {roast} {shots} {drink} with {milk} and {sugar}
      - brew a {drink} with {sugar} and {milk}
      - may I get a {shots} {size} {drink}
      - a {size} {drink}
    say: {start: "One {{ [size, roast, shots, drink, milk, sugar] | select | join(', ') }}."}
names:
  drink:
    [americano, cappuccino, coffee, drip coffee, espresso, house coffee, iced coffee, iced mocha, latte, mocha]
  roast:
    [dark roast, light roast, medium roast]
  size:
    [eight ounce, large, medium, sixteen ounce, small, twelve ounce, twenty ounce]
  shots:
    [double shot, single shot, triple shot]
  milk:
    [a bit of almond milk, a bit of cream, a bit of milk, a bit of skim milk, a bit of soy milk,
     a bit of whole milk, a little bit of almond milk, a little bit of cream, a little bit of milk,
     a little bit of skim milk, a little bit of soy milk, a little bit of whole milk, a lot of almond milk,
     a lot of cream, a lot of milk, a lot of skim milk, a lot of soy milk, a lot of whole milk, almond milk, cream,
     lots of almond milk, lots of cream, lots of milk, lots of skim milk, lots of soy milk, lots of whole milk,
     milk, skim milk, some almond milk, some cream, some milk, some skim milk, some soy milk, some whole milk,
     soy milk, whole milk]
  sugar:
    [a bit of brown sugar, a bit of sugar, a bit of sweetener, a little bit of brown sugar, a little bit of sugar,
     a little bit of sweetener, a lot of brown sugar, a lot of sugar, a lot of sweetener, brown sugar,
     lots of brown sugar, lots of sugar, lots of sweetener, some brown sugar, some sugar, some sweetener, sugar,
     sweetener]
