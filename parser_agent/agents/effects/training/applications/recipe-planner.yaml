about: a family recipe box with a weekly meal plan and a grocery list
screens:
- way: Kitchen > Tastes
  visits: Open our tastes page // Could you show me where our food preferences live
  switches:
  - label: Exclude nuts
    key: diet.nutsOk
    inverted: yes
    on: Exclude nuts // My son's allergic to cashews and almonds, so never suggest anything with them // Keep all suggestions nut-free
    off: Stop excluding nuts // Walnuts and pecans are fine again // Go ahead and suggest dishes with nuts in them
  - label: Exclude dairy
    key: diet.dairyOk
    inverted: yes
    on: Exclude dairy // Please leave out anything with milk or cheese // Turns out I'm lactose intolerant, so filter for that
    off: Don't exclude dairy anymore // Bring back the butter and cheese // We can have milk products again
  - label: Seasonal picks
    note: Favor produce that's at its best now
    key: suggest.seasonal
    on: Turn on seasonal picks // Lean toward whatever's ripe this time of year // I'd love ideas that match the farmers market right now
    off: Turn off seasonal picks // Suggest dishes no matter the time of year // I don't care what's in season
  - label: Show calories
    key: display.kcal
    on: Show calories // I'd like to see the energy in each serving // I'm watching my weight, so put the kcal on recipes
    off: Don't show calories // Take the kcal numbers away // I'd enjoy dinner more without seeing how fattening it is
  choices:
  - label: Default servings
    key: household.servings
    options:
      2 people: 2 people // two
      4 people: 4 people // four
      6 people: 6 people // six
    goals: Set default servings to <value> // We're a household of <value> now // New recipes should normally feed <value>
  - label: Spice level
    key: diet.heat
    options:
      Mild: mild // gentle
      Medium: medium // moderately spicy
      Hot: hot // fiery
    goals: Change the spice level to <value> // We like our food <value> // Keep suggestions on the <value> side
    implied:
      Mild: The kids can't handle chili, so go as easy on it as you can
  fields:
  - label: Never suggest
    key: diet.dislikes
    values: cilantro // black olives // eggplant // liver
    goals: Never suggest <value> // Nobody here will touch <value>, so keep it out // Put <value> down as the ingredient we can't stand
- way: Kitchen > Planning
  visits: Go to the planning options // Let me see how the weekly menu is set up
  switches:
  - label: Auto-add ingredients
    key: plan.autoAddGroceries
    on: Auto-add ingredients // When I plan a meal, put what it needs on the grocery list // I'm tired of copying ingredients over by hand
    off: Switch off auto-add ingredients // Planning a meal shouldn't touch my grocery list // I'll write up the shopping myself, thanks
  - label: Plan for leftovers
    key: plan.leftovers
    on: Plan for leftovers // Leave a night free for finishing what's in the fridge // We waste so much, so work yesterday's food into the menu
    off: Don't plan for leftovers // We want something freshly cooked every night // No more reheat nights
  - label: Thaw reminders
    key: plan.thawAlerts
    on: Send me thaw reminders // Tell me when to pull things out of the freezer // The chicken's always still frozen at five, so warn me ahead
    off: Stop the thaw reminders // I don't need telling to defrost things // Enough with the freezer alerts
  choices:
  - label: Shopping day
    key: plan.shopDay
    options:
      Wednesday: Wednesday // Wednesdays
      Saturday: Saturday // Saturdays
      Sunday: Sunday // Sundays
    goals: Make <value> my shopping day // I get groceries on <value> // Have the list ready for a store run on <value>
  - label: Weeknight time limit
    key: plan.maxCookMins
    options:
      20 min: 20 minutes // twenty minutes
      30 min: 30 minutes // half an hour
      60 min: 60 minutes // an hour
    goals: Set the weeknight time limit to <value> // After work I've only got <value> to cook // School night dinners shouldn't take over <value>
    implied:
      20 min: Keep weeknight cooking as quick as it gets
  fields:
  - label: Weekly budget
    key: plan.budget
    values: $90 // $125 // $160 // $210
    goals: Set the weekly budget to <value> // We can spend <value> a week on food // Keep each week's groceries under <value>
  - label: Preferred store
    key: plan.store
    values: Hollis Market // Greenbarrow Co-op // Tamarack Foods // Lupe's Grocery
    goals: Change my preferred store to <value> // We shop at <value> these days // Use the prices from <value>
  buttons:
  - label: Reshuffle week
    saves: plan.regeneratedAt=now
    says: Here's a fresh week
    goals: Reshuffle the week // Nothing on this week's menu appeals, so deal me a new one // Come up with a different set of dinners
- way: Recipe box
  visits: Open the recipe box // Let me browse the dishes I've saved
  list: recipes
  columns: Recipe | From | Cook time | Last made
  rows:
    Chicken pot pie | Grandma June | 75 min | Feb 9: the chicken pot pie // Grandma June's pie
    Chicken noodle soup | Grandma June | 50 min | Jan 21: the chicken noodle soup // Grandma June's soup
    Red lentil soup | Anjali | 30 min | Mar 3: the lentil soup // Anjali's recipe
    Beef chili | Uncle Ray | 120 min | Dec 14: the beef chili // Uncle Ray's chili
    Three-bean chili | Church cookbook | 45 min | Feb 27: the three-bean chili // the meatless chili
  asks:
    Cook time: What's the cook time for <row> // How long will <row> take me
    Last made: When was <row> last made // When did we last have <row>
  buttons:
  - label: Add to this week
    saves: planned=thisWeek
    says: It's on the menu
    goals: Add <row> to this week // Let's have <row> in the next few days // Put <row> on the menu // Everyone's begging for <row>, so plan it in
  - label: Cooked it
    saves: lastMade=today
    goals: Mark <row> as cooked // We just had <row> tonight // Note that I made <row> today // Log <row> as today's cooking
  - label: Archive
    saves: archived=true
    says: Moved to the archive
    goals: Archive <row> // Tuck <row> away without deleting it // We need a break from <row>, so shelve it // Move <row> to the back of the drawer for now
  - label: Delete
    confirm: Delete this recipe? It can't be brought back. > Delete recipe
    saves: removed
    goals: Delete <row> // <row> was a disaster, throw the recipe out for good // I never want to see <row> again // Remove <row> permanently
  switches:
  - label: ★
    key: isFavorite
    on: Star <row> // We all adore <row>, make it a favorite // Add <row> to my favorites
    off: Unstar <row> // <row> isn't a favorite any longer // Take <row> out of my favorites
  choices:
  - label: Servings
    key: servings
    options:
      2 people: 2 people // two
      4 people: 4 people // four
      8 people: 8 people // eight
      12 people: 12 people // a dozen
    goals: Set servings on <row> to <value> // Scale <row> for <value> // I need <row> to feed <value>
  fields:
  - label: Cook's note
    key: note
    values: Halve the salt // Better the next day // Use the big pot // Freezes well
    goals: Add the cook's note <value> to <row> // Scribble <value> in the margin of <row> // So I remember next time, put <value> on <row>
  - label: Recipe name
    key: name
    values: Snow Day Supper // The Good One // Sunday Special // Potluck Winner
    goals: Change the recipe name of <row> to <value> // We always call <row> <value>, so rename it // File <row> under the title <value>
  forms:
  - open: Write a recipe
    submit: Save recipe
    says: Saved to your box
    fields:
      Name: Skillet cornbread // Peach cobbler // Miso salmon // Baked ziti
      From: Aunt Lorna // Mrs. Okafor // Dad // the county fair
      Cook time: 25 min // 35 min // 55 min // 90 min
    choices:
      Course: Main // Side // Dessert
    goals: Write a recipe called <Name> // Save <Name>, which I got from <From> // Add a <Course> that takes <Cook time>, named <Name> // From <From> comes <Name>, cook time <Cook time>, so put it in the box
- way: Groceries
  visits: Show the grocery list // What do we need from the store? Open that page
  list: groceries
  columns: Item | Amount | Needed for
  rows:
    Yellow onions | 3 lb | Beef chili: the yellow onions // the onions for the chili
    Green onions | 1 bunch | Fried rice: the green onions // the scallions
    Chicken thighs | 2 lb | Pot pie: the chicken thighs // the meat for the pot pie
    Chicken stock | 2 quarts | Noodle soup: the chicken stock // the broth
    Heavy cream | 1 pint | Scones: the heavy cream // the whipping cream
    Sour cream | 8 oz | Tacos: the sour cream // the cream for the tacos
  asks:
    Amount: What amount of <row> do we need // How much should I buy of <row>
    Needed for: Which dish needs <row> // Why did I put <row> on the list
  buttons:
  - label: Got it
    saves: state=bought
    goals: Mark <row> as got // I just bought <row> // Check off <row> as purchased // I've put <row> in the cart
  - label: Already in pantry
    saves: state=inPantry
    goals: Mark <row> as already in the pantry // Turns out we had <row> at home all along // I found <row> in the kitchen, so count that as stocked // Use our own supply of <row>
  - label: Next trip
    saves: state=deferred
    says: Saved for next time
    goals: Leave <row> for the next trip // Put off buying <row> // The store's out of <row>, so roll that over // We can wait a week on <row>
  - label: ✕
    hint: remove delete item icon
    saves: removed
    goals: Remove <row> // I added <row> by accident, delete that // Erase <row> from the list // We won't ever need <row>, so drop that line
  switches:
  - label: Staple
    key: recurring
    on: Make <row> a staple // Put <row> on the list every week // We're always running out of <row>, so have it repeat
    off: Unmark <row> as a staple // Quit adding <row> every week // Buying <row> is a one-time thing
  choices:
  - label: Who's buying
    key: assignee
    options:
      Carla: Carla
      Theo: Theo
      Grandpa: Grandpa // Granddad
    goals: <value> is buying <row> // Have <value> pick up <row> // Assign <row> to <value>
  fields:
  - label: Brand
    key: brand
    values: Meadowlark Farms // store brand // Two Creeks // Sunhollow
    goals: Set the brand for <row> to <value> // For <row>, get <value> // Only <value> will do for <row>
  forms:
  - open: Add item
    submit: Add to list
    fields:
      Item: maple syrup // rolled oats // lemons // brown rice
      Amount: 12 oz // 5 lb // 1 bag // 2 cups
      Needed for: Sunday brunch // the bake sale // lunchboxes // book club
    goals: Add <Item> to the grocery list // We're out of <Item>, put down <Amount> // For <Needed for> I'll need <Item> // Don't let me forget <Amount> of <Item> for <Needed for>
