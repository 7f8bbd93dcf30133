about: ordering takeout from neighborhood restaurants for delivery
screens:
- way: Me > Food preferences
  visits: Open my food preferences // Can you show me where I set my diet and tastes
  switches:
  - label: Include utensils
    key: prefs.utensils
    on: Include utensils with my food // I eat at my desk, so always toss in a fork // Have restaurants pack cutlery
    off: Don't include utensils // I've got a drawer full of plastic forks, so quit sending them // Skip the cutlery from now on
  - label: Hide calories
    key: prefs.showKcal
    inverted: yes
    on: Hide calories // I'd really rather not know how fattening things are // Get the calorie counts off the menus
    off: Unhide calories // I'm tracking what I eat, so show the kcal // Put calorie counts back on menus
  - label: Allow substitutions
    note: The kitchen may swap an item that ran out
    key: prefs.subsOk
    on: Allow substitutions // If they're out of something, they can send the closest thing // Swaps are fine by me
    off: Disallow substitutions // Never replace a dish with something else // I keep getting stuff I didn't pick, so no swaps
  choices:
  - label: Diet
    key: prefs.diet
    options:
      Vegetarian: vegetarian // meat-free
      Vegan: vegan // fully plant-based
      Halal: halal // halal-certified
      Gluten-free: gluten-free // celiac-safe
    goals: Set my diet to <value> // Only show me <value> food // I'm eating <value> these days
    implied:
      Vegan: I've given up all animal products, so filter menus to match
  - label: Spice level
    key: prefs.heat
    options:
      Mild: mild // gentle
      Medium: medium // moderately spicy
      Extra hot: extra hot // fiery
    goals: Change my spice level to <value> // I like my food <value> // Tell kitchens to go <value> on the heat
    implied:
      Mild: I can't handle chili, so pick the lowest heat
  fields:
  - label: Allergies
    key: prefs.allergyNote
    values: peanuts // shellfish and sesame // tree nuts // eggs, soy
    goals: Put <value> under allergies // Warn every restaurant that I react to <value> // Heads up, I'm allergic to <value>
  - label: Name on the bag
    key: prefs.bagName
    values: Jojo // Marcus T // Priya 4B // Coach Dan
    goals: Change the name on the bag to <value> // Have my food labeled <value> // They should write <value> on my takeout
  buttons:
  - label: Reset recommendations
    saves: prefs.recsReset=now
    says: Fresh picks coming up
    goals: Reset my recommendations // The suggestions are way off, so start them over // Forget what you think I like
- way: Me > Alerts & tipping
  visits: Go to alerts and tipping // Take me to my notification and tip options
  switches:
  - label: Push notifications
    note: Turns every alert on or off
    key: alerts.push
    on: Turn on push notifications // Let the app send alerts to my phone in general // Flip the main notification switch on
    off: Turn off push notifications // I don't want a single alert from this app // Silence everything
  - label: Driver nearby
    key: alerts.driverNear
    on: Enable the driver nearby alert // Ping me when my food's almost here // Give me a heads-up as the courier gets close
    off: Disable the driver nearby alert // No need to buzz me when the courier's close // Lose the almost-there ping
  - label: Mute deals
    key: alerts.promos
    inverted: yes
    on: Mute deals // Ugh, enough with the coupon alerts // Stop pinging me about special offers
    off: Unmute deals // I do want to hear about discounts // Bring back the promo alerts
  - label: Round up for food banks
    key: tipping.roundUp
    on: Round up for food banks // Donate my spare change on each order // Bump totals to the next dollar for charity
    off: Stop rounding up for food banks // Money's tight, so end the spare change donations // Charge the exact total with nothing for charity
  choices:
  - label: Default tip
    key: tipping.defaultPct
    options:
      10%: 10% // ten percent
      15%: 15% // fifteen percent
      20%: 20% // twenty percent
      25%: 25% // twenty-five percent
    goals: Make my default tip <value> // Going forward, give drivers <value> // Prefill <value> as the gratuity on new orders
    implied:
      25%: Make my usual tip the most generous one
  - label: Receipts
    key: alerts.receiptFreq
    options:
      Every order: after every order // each time I buy
      Weekly: weekly // once a week
      Monthly: monthly // once a month
    goals: Send receipts <value> // Email me what I spent <value> // I'd like my proof of payment <value>
  fields:
  - label: Receipt email
    key: alerts.receiptTo
    values: jojo@inbox.example // expenses@larkco.example // m.tate@post.example // family@tates.example
    goals: Change the receipt email to <value> // My receipts need to land at <value> // Use <value> for copies of my bills
- way: Orders
  visits: Open my orders // Let's see what food I've got coming
  list: orders
  columns: Restaurant | Food | Arrives | Total
  rows:
    Golden Lotus | Pad thai | Today 12.30 | $21.40: the pad thai order // today's Golden Lotus lunch
    Golden Lotus | Green curry | Fri 7.00 pm | $24.10: the green curry order // Friday's Golden Lotus dinner
    Nonna Pia | Pepperoni pizza | Today 6.45 pm | $19.75: the pepperoni pizza // tonight's Nonna Pia order
    Nonna Pia | Lasagna | Sun 5.30 pm | $27.00: the lasagna // Sunday's order from Nonna Pia
    Taco Cometa | Burrito bowl | Thu 1.00 pm | $15.20: my burrito bowl // the Taco Cometa order
  asks:
    Arrives: When does <row> get here // What's the ETA on <row>
    Total: What's the total for <row> // How much am I paying for <row>
  buttons:
  - label: Cancel
    confirm: Cancel this order? The kitchen will be notified. > Cancel order
    saves: status=canceled
    says: Order canceled
    goals: Cancel <row> // Never mind about <row>, I'm cooking // Scratch <row> // Plans changed and I don't want <row> anymore
  - label: ↻
    hint: repeat icon reorder
    saves: copied
    says: Ordered again
    goals: Reorder <row> // Get me <row> one more time // Place another order exactly like <row> // Do a repeat of <row>
  - label: Switch to pickup
    saves: mode=pickup
    goals: Switch <row> to pickup // I'll go grab <row> myself // No driver needed for <row>, I'll swing by // Make <row> carryout
  - label: Share tracking
    saves: trackingShared=true
    says: Link ready
    goals: Share tracking for <row> // Make a link so my roommate can follow <row> // Let someone else watch <row> on the map // I need a shareable tracker for <row>
  switches:
  - label: Priority
    key: isPriority
    on: Add priority to <row> // I'm starving, so rush <row> // Bump <row> to the front of the line
    off: Remove priority from <row> // No hurry on <row> after all // Regular speed is fine for <row>
  choices:
  - label: Tip
    key: tipPct
    options:
      10%: 10% // ten percent
      18%: 18% // eighteen percent
      25%: 25% // twenty-five percent
    goals: Tip <value> on <row> // Give whoever brings <row> <value> // The gratuity for <row> should be <value>
  fields:
  - label: Kitchen note
    key: kitchenNote
    values: No onions please // Sauce on the side // Extra napkins // Go easy on the salt
    goals: Add the kitchen note <value> to <row> // Tell the cook making <row> <value> // For <row>, pass <value> along to the restaurant
  forms:
  - open: Add a side
    submit: Add to order
    says: Added
    fields:
      Item: lemonade // side salad // garlic knots // brownie
      How many: 2 // 3 // 4 // 5
    choices:
      Size: Small // Regular // Large
    goals: Add <Item> to <row> // Tack <How many> of the <Item> onto <row> // With <row> I also want a <Size> <Item> // Throw in <Item> with <row>, size <Size>, quantity <How many>
- way: Me > Addresses
  visits: Show my saved addresses // Pull up the places I get food sent to
  list: addresses
  columns: Label | Street | ZIP | Last used
  rows:
    Home | 418 Juniper St | 97214 | Yesterday: my home address // the Juniper Street place
    Old home | 92 Larch Ave | 97211 | Last March: my old home // the Larch Avenue address
    Office | 1500 Canal Blvd | 97204 | Monday: the office // my work address
    Mom's | 27 Orchard Ln | 97035 | May 12: Mom's house // my mother's address
    Sam's | 27 Orchard Ct | 97222 | June 3: Sam's place // the Orchard Court address
  asks:
    ZIP: What's the ZIP for <row> // Which postal code is saved on <row>
    Last used: When did I last order to <row> // Tell me when <row> was last used
  buttons:
  - label: Make default
    saves: isDefault=true
    goals: Make <row> the default // Send food to <row> unless I say otherwise // <row> should be my main address // Preselect <row> at checkout
  - label: 🗑
    hint: trash icon remove
    confirm: Remove this address? > Remove
    saves: removed
    goals: Remove <row> // I'm never ordering to <row> again, so delete it // Ditch <row> // Take <row> off my account
  - label: Reset map pin
    saves: pin=auto
    says: Pin reset
    goals: Reset the map pin for <row> // The marker for <row> is in the wrong spot, so redo it // Re-locate <row> on the map // Undo my custom pin on <row>
  - label: Share with family
    saves: sharedWith=family
    goals: Share <row> with family // Let my household order to <row> too // Add <row> to the family plan // My family should be able to pick <row>
  switches:
  - label: Don't ring the bell
    key: ringBell
    inverted: yes
    on: Don't ring the bell at <row> // There's a baby napping at <row>, so no doorbell // Drivers should leave the buzzer alone at <row>
    off: Let drivers ring the bell at <row> // The doorbell's okay again at <row> // Have couriers buzz when they reach <row>
  choices:
  - label: Drop-off
    key: dropoff
    options:
      Front door: the front door // the doorstep
      Lobby: the lobby // reception
      Curb: the curb // the roadside
    goals: Set the drop-off for <row> to <value> // At <row>, bring food to <value> // Deliveries for <row> go to <value>
  fields:
  - label: Gate code
    key: gateCode
    values: 4471 // 9082 // 1225A // 7730
    goals: Set the gate code for <row> to <value> // To get into <row>, drivers punch in <value> // The keypad number at <row> is now <value>
  - label: Label
    key: nickname
    values: HQ // Weekend spot // Game night // The nest
    goals: Change the label of <row> to <value> // Call <row> <value> instead // Rename <row> to <value>
  forms:
  - open: Add address
    submit: Save
    says: Address saved
    fields:
      Street: 63 Foundry Rd // 810 Heron Way // 5 Maple Terrace // 2207 Dune Dr
      ZIP: 97202 // 97217 // 97005 // 98660
      Nickname: Gym // Studio // Grandpa's // Beach rental
    goals: Add the address <Street> // Save <Street> as <Nickname> // I want deliveries at a new place, <Street>, ZIP <ZIP> // New spot called <Nickname> at <Street>, <ZIP>
