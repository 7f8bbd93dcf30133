about: a friendly envelope budget that a family shares
screens:
- way: More > Our budget
  visits: Open the Our budget page // Can you take me to the basic setup for the family budget
  switches:
  - label: Roll over by default
    note: New envelopes keep what's left at month end
    key: budget.rolloverDefault
    on: Roll over by default // Any envelope we make from now on should keep its leftovers // Let's have carrying money forward be the norm for new envelopes
    off: Don't roll over by default // Future envelopes should start each month from scratch // We'd rather new envelopes didn't carry anything forward
  - label: Hide cents
    key: display.showDecimals
    inverted: yes
    on: Hide the cents // Just show me whole dollars // All those decimals make my head spin, so lose them
    off: Stop hiding cents // I like seeing amounts to the penny // Bring the decimals back, please
  - label: Auto-sort purchases
    key: budget.autoCategorize
    on: Auto-sort our purchases // Guess the right envelope for whatever we buy // Filing everything by hand takes forever, so do it for me
    off: Turn off auto-sort // Quit guessing where purchases belong // I'd like to categorize all our spending myself
  choices:
  - label: Month starts on
    key: budget.cycleDay
    options:
      1st: the 1st // the first
      15th: the 15th // the fifteenth
      25th: the 25th // the twenty-fifth
    goals: Have the month start on <value> // We get paid on <value>, so begin each budget period then // Kick off a fresh budget on <value> every time
    implied:
      1st: Line our budget up with the calendar month
  - label: Chart style
    key: display.chart
    options:
      Donut: a donut // a ring
      Bars: bars // columns
      Line: a line // a trend line
    goals: Change the chart style to <value> // Draw our spending as <value> // I'd understand the graph better as <value>
  fields:
  - label: Household name
    key: budget.title
    values: The Nakamuras // Casa Chaos // Maple Street crew // Team Thrifty
    goals: Change our household name to <value> // Let's call ourselves <value> // The family should show up as <value>
  - label: Monthly take-home
    key: budget.netIncome
    values: $5,400 // $6,150 // $4,875 // $7,020
    goals: Set our monthly take-home to <value> // We bring in <value> a month now // Plan around an income of <value>
- way: More > Nudges
  visits: Go to nudges // Where do I pick what this thing pings me about
  switches:
  - label: Allow nudges
    key: nudges.all
    on: Allow nudges // Okay, the app can send me notifications again // Flip the main notification switch on
    off: Don't allow any nudges // Make the app totally quiet // I need a break from every single notification
  - label: Nearly empty
    note: When an envelope is down to its last tenth
    key: nudges.lowEnvelope
    on: Turn on the nearly empty nudge // Give me a shout when an envelope is running low // I want a warning just before the money runs out
    off: Turn off the nearly empty nudge // Don't bug me when an envelope is just getting low // Skip the almost-out-of-money warnings
  - label: Overspent
    note: When an envelope goes below zero
    key: nudges.overspent
    on: Switch on the overspent nudge // Tell me once we've blown an envelope // Ping me if we've gone over budget
    off: Switch off the overspent nudge // Stop guilt-tripping me when we've gone over // I don't want to hear when an envelope is in the red
  - label: No cheering
    key: nudges.celebrate
    inverted: yes
    on: Turn on No cheering // Enough with the confetti and congratulations // Please don't celebrate our milestones
    off: Turn off No cheering // The kids miss the confetti, so bring it back // Congratulate us when we hit a milestone
  choices:
  - label: Weekly recap day
    key: nudges.recapDay
    options:
      Friday: Friday // Fridays
      Sunday: Sunday // Sundays
      Monday: Monday // Mondays
    goals: Move the weekly recap to <value> // We talk money on <value>, so send the summary then // I'd love the week's roundup on <value>
  - label: Who gets nudged
    key: nudges.audience
    options:
      Just me: just me // me alone
      Adults: the adults // the grown-ups
      Everyone: everyone // the whole family
    goals: Nudges should go to <value> // Make <value> the audience for notifications // When there's an alert, send it to <value>
    implied:
      Everyone: The kids should get the notifications as well as us
  fields:
  - label: Big purchase means over
    key: nudges.bigSpendAt
    values: $75 // $150 // $200 // $40
    goals: A big purchase means over <value> // Count anything above <value> as a splurge // Draw the line for large spends at <value>
  buttons:
  - label: Send recap now
    saves: nudges.recapSent=now
    says: Your recap is on its way!
    goals: Send the recap now // I can't wait for the weekly summary, let me have it today // Get this week's roundup out right away
- way: Envelopes
  visits: Show our envelopes // Let's look at how the money is divided up
  list: envelopes
  columns: Envelope | Planned | Left | Keeper
  rows:
    Groceries | $820 | $214 | Jo: the Groceries envelope // our supermarket money
    Eating out | $160 | $12 | Ken: the Eating out envelope // the restaurant budget
    Car fuel | $190 | $88 | Ken: the Car fuel envelope // our gas money
    Car repairs | $100 | $460 | Jo: the Car repairs envelope // the money for the mechanic
    Kids' clothes | $70 | $35 | Jo: the Kids' clothes envelope // the children's clothing budget
    Kids' activities | $140 | $51 | Ken: the Kids' activities envelope // the budget for the children's clubs
  asks:
    Left: How much is left in <row> // What have we still got to spend from <row>
    Keeper: Who is the keeper of <row> // Which of us looks after <row>
  buttons:
  - label: Refill
    saves: balance=full
    says: Topped up!
    goals: Refill <row> // Top <row> back up // We're running short, so replenish <row> // Bring <row> back to its full amount
  - label: Sweep to savings
    confirm: Move everything left in this envelope to savings? > Sweep it
    saves: balance=swept
    says: Nice saving!
    goals: Sweep <row> to savings // Stash whatever's left of <row> // We won't need the rest of <row>, so save it // Empty <row> into our savings
  - label: Retire
    saves: state=retired
    goals: Retire <row> // Put <row> away but hang on to its history // We don't use <row> these days, so archive it // Shelve <row> without erasing anything
  - label: 🗑
    hint: trash delete envelope
    confirm: Delete this envelope and its history? > Delete
    saves: removed
    goals: Delete <row> // Trash <row> for good // Get rid of <row> and all its history // I want <row> gone completely
  switches:
  - label: Roll over
    key: rollover
    on: Let <row> roll over // Carry what we don't spend of <row> into next month // <row> should keep building up month to month
    off: Don't roll over <row> // Start <row> from scratch each month // Leftovers in <row> shouldn't carry forward
  choices:
  - label: Color
    key: colorTag
    options:
      Tomato: tomato // red
      Sky: sky // blue
      Moss: moss // green
      Lemon: lemon // yellow
    goals: Change the color of <row> to <value> // Paint <row> <value> // I'd spot <row> faster in <value>
  fields:
  - label: Name
    key: name
    values: Bits and bobs // Must-haves // Fun stuff // Just in case
    goals: Change the name of <row> to <value> // Let's call <row> <value> instead // Relabel <row> as <value>
  - label: Planned
    key: plannedAmount
    values: $250 // $900 // $55 // $125
    goals: Set the planned amount for <row> to <value> // Put aside <value> a month for <row> // We can afford <value> monthly for <row>
  forms:
  - open: New envelope
    submit: Make it
    says: Envelope ready
    fields:
      Name: Birthdays // Dog stuff // Beach trip // Haircuts
      Monthly amount: $45 // $80 // $300 // $30
    choices:
      Keeper: Jo // Ken // Grandma
    goals: Make a new envelope called <Name> // We ought to start budgeting <Monthly amount> a month for <Name> // Add a <Name> envelope and put <Keeper> in charge // Give <Keeper> a new <Monthly amount> envelope for <Name>
- way: Spending
  visits: Open spending // What have we been buying, show me the list
  list: purchases
  columns: Where | What | Day | Cost
  rows:
    Greenbarn Market | Weekly shop | Sat 4th | $163.12: the weekly shop // the big Greenbarn run
    Greenbarn Market | Birthday cake | Tue 7th | $24.00: the birthday cake // Tuesday's Greenbarn purchase
    Zippy Fuel | Full tank | Mon 6th | $52.40: the Zippy Fuel charge // that tank of gas
    Nonna Pia's | Pizza night | Fri 10th | $46.75: pizza night // the Nonna Pia's charge
    Sprout Outfitters | Rain boots | Wed 8th | $29.99: the rain boots purchase // the Sprout Outfitters charge
  asks:
    Cost: What did <row> cost // How much did we drop on <row>
    Day: What day was <row> // Remind me when we paid for <row>
  buttons:
  - label: ✓
    hint: check mark reviewed
    saves: reviewed=true
    goals: Mark <row> as reviewed // Check off <row> // I've looked at <row> and it's fine // Give <row> a tick
  - label: Got a refund
    saves: status=refunded
    says: Money's back in the envelope
    goals: We got a refund for <row> // The store gave us our money back on <row> // Show <row> as refunded // Note that <row> was credited back to us
  - label: Log again
    saves: copied
    goals: Log <row> again // Same as <row> once more, so copy it // Duplicate <row> // Add a second entry just like <row>
  - label: Remove
    saves: removed
    goals: Remove <row> // Oops, <row> never happened, so delete it // Erase <row> // Scratch <row> off the list
  switches:
  - label: Leave out of reports
    key: inReports
    inverted: yes
    on: Leave <row> out of reports // Don't count <row> in the charts // <row> is skewing our totals, so exclude it
    off: Put <row> back in reports // Count <row> in the charts after all // Stop excluding <row> from our totals
  choices:
  - label: Paid with
    key: tender
    options:
      Cash: cash // bills and coins
      Debit: debit // the checking card
      Credit: credit // the credit card
    goals: Show <row> as paid with <value> // We actually used <value> for <row> // Fix the payment type on <row>, it was <value>
  fields:
  - label: Note
    key: note
    values: Used a coupon // Grandma is paying half // Never again // Receipt is in the drawer
    goals: Add the note <value> to <row> // Jot <value> next to <row> // So I remember, write <value> on <row>
  forms:
  - open: Add a purchase
    submit: Add
    says: Got it!
    fields:
      Where: Corner Hardware // Bijou Cinema // Farm stand // Pill and Bottle
      What: light bulbs // matinee tickets // peaches // cough syrup
      Cost: $11.49 // $38.00 // $7.25 // $14.80
    goals: Add a purchase of <Cost> at <Where> // I just bought <What> for <Cost>, write that down // Log <What> from <Where> // We spent <Cost> on <What> over at <Where>, can you record it
