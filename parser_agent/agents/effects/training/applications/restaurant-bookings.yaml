about: the front-of-house reservations book and floor plan of a restaurant
screens:
- way: Manage > Availability
  visits: Open the availability settings // I'd like to see the rules on when guests may book
  switches:
  - label: Online bookings
    key: avail.web_open
    on: Open online bookings // Let diners reserve through the website // We're ready to take reservations over the internet
    off: Close online bookings // Reservations by telephone only, please // The website mustn't take any tables at all
  - label: No same-day
    note: Guests cannot book for today
    key: avail.same_day_ok
    inverted: yes
    on: Switch on No same-day // Guests must reserve by the day before // Last-minute bookings throw the kitchen, so bar them for the current day
    off: Switch off No same-day // Allow people to reserve for tonight // Accept bookings made on the day
  - label: Auto-confirm
    key: avail.auto_confirm
    on: Enable auto-confirm // Accept requests without waiting for the host // Reservations should be approved the moment they arrive
    off: Disable auto-confirm // I wish to vet each request myself // Leave new reservations pending until a host agrees
  - label: Waiting list
    key: avail.waitlist
    on: Turn on the waiting list // When we're full, let people queue for a cancellation // Offer guests a standby place
    off: Turn off the waiting list // When we're full, that's that, no queue // Stop collecting standby names
  choices:
  - label: Turn time
    key: avail.turn_mins
    options:
      90 min: 90 minutes // an hour and a half
      120 min: 120 minutes // two hours
      150 min: 150 minutes // two and a half hours
    goals: Set the turn time to <value> // Give each party <value> at the table // A sitting should last <value>
    implied:
      90 min: Turn the tables as quickly as we can
  - label: Book ahead
    key: avail.horizon
    options:
      2 weeks: 2 weeks // a fortnight
      1 month: a month // thirty days
      3 months: 3 months // a quarter
      1 year: a year // twelve months
    goals: Let guests book ahead by <value> // Open the diary <value> in advance // Take nothing further off than <value>
  fields:
  - label: Largest party
    key: avail.max_covers
    values: 6 // 8 // 10 // 14
    goals: Set the largest party to <value> // Groups of more than <value> can't book // Cap any one reservation at <value> guests
  buttons:
  - label: Fully booked tonight
    saves: avail.tonight=full
    says: Tonight is now shown as full
    goals: Mark us fully booked tonight // We can't squeeze in another soul this evening, so say so // Show this evening as sold out
- way: Manage > Guest policies
  visits: Go to guest policies // Bring up our deposit and cancellation terms
  switches:
  - label: Take deposits
    key: policy.deposit_required
    on: Start taking deposits // Too many no-shows, so ask for money up front // Guests should pay something to secure a table
    off: Stop taking deposits // Reserving should cost nothing up front // Do away with advance payments
  - label: Morning reminder
    key: policy.remind_am
    on: Send the morning reminder // Nudge diners on the day of their meal // Guests forget, so text them that morning
    off: Drop the morning reminder // Don't nudge diners on the day // No more texts before the meal
  - label: Thank-you note
    key: policy.follow_up
    on: Send a thank-you note // Write to guests after they've dined // Follow each visit with a word of thanks
    off: Turn off the thank-you note // Leave guests in peace after their meal // We needn't follow up visits any longer
  choices:
  - label: Free cancellation until
    key: policy.cancel_cutoff
    options:
      4 hours before: 4 hours // four hours
      24 hours before: 24 hours // one day
      72 hours before: 72 hours // three days
    goals: Allow free cancellation until <value> before // Guests need to give <value> of notice to avoid a fee // Charge those who pull out with less than <value> to go
  - label: Grace period
    key: policy.late_mins
    options:
      10 min: 10 minutes // ten minutes
      15 min: 15 minutes // a quarter of an hour
      30 min: 30 minutes // half an hour
    goals: Make the grace period <value> // Hold tables for latecomers for <value> // Give a table away once its party is <value> late
    implied:
      30 min: Be as lenient with latecomers as possible
  fields:
  - label: Deposit per head
    key: policy.deposit_pp
    values: 5 // 12.50 // 20 // 35
    goals: Set the deposit per head to <value> // The advance payment should be <value> pounds a person // Make it <value> up front for each diner
  - label: Dress code
    key: policy.dress
    values: Smart casual // Come as you are // Jackets preferred // No sportswear
    goals: Change the dress code to <value> // On what to wear, tell guests <value> // Our guidance on attire should read <value>
- way: Diary
  visits: Open the diary // Show me who's coming in to eat
  list: reservations
  columns: Guest | Sitting | Covers | Server
  rows:
    Mrs Okafor | Fri 19.00 | 4 | Luca: Mrs Okafor's Friday booking // the Okafor dinner on Friday
    Mrs Okafor | Sun 13.00 | 7 | Elise: Mrs Okafor's Sunday booking // the Okafor Sunday lunch
    Mr Lindqvist | Fri 19.30 | 2 | Elise: Mr Lindqvist's reservation // the Lindqvist party
    Ms Lindley | Sat 20.00 | 5 | Hamish: Ms Lindley's reservation // the Lindley party
    Thorne & Co | Sat 18.00 | 12 | Luca: the Thorne & Co dinner // the company booking for Thorne
  asks:
    Covers: How many covers is <row> // How many are we expecting for <row>
    Server: Who is serving <row> // Which waiter looks after <row>
  buttons:
  - label: Seat
    saves: status=seated
    goals: Seat <row> // The guests for <row> have just sat down // Show <row> as at the table // Check in <row>
  - label: No-show
    saves: status=no_show
    goals: Mark <row> a no-show // Nobody came for <row> // We were stood up by <row>, so record it // Put <row> down as failing to appear
  - label: Cancel
    confirm: Cancel this reservation and tell the guest? > Cancel reservation
    saves: status=cancelled
    says: Reservation cancelled
    goals: Cancel <row> // They rang to call off <row> // Strike <row> out, they can't make it // <row> is off
  - label: ✉
    hint: envelope icon resend confirmation
    saves: confirmation_sent=now
    says: Confirmation sent
    goals: Resend the confirmation for <row> // Email the details of <row> again // The guest has lost the email for <row>, so send another // Reissue the booking message for <row>
  switches:
  - label: VIP
    key: is_vip
    on: Mark <row> as VIP // Roll out the red carpet for <row> // <row> is to get star treatment
    off: Remove VIP from <row> // Treat <row> like any other // <row> needs no special status
  - label: High chair
    key: high_chair
    on: Add a high chair to <row> // There's a toddler coming with <row>, so put out a seat // <row> needs a baby seat
    off: Take the high chair off <row> // No baby seat for <row> after all // <row> won't be needing the infant chair
  choices:
  - label: Occasion
    key: occasion
    options:
      Birthday: a birthday // a birthday celebration
      Anniversary: an anniversary // a wedding anniversary
      Business: business // a work meal
    goals: Set the occasion for <row> to <value> // <row> is for <value> // Let the floor know <row> is about <value>
  fields:
  - label: Dietary
    key: diet_notes
    values: One coeliac // Severe nut allergy // Two vegans // No pork
    goals: Put <value> under dietary for <row> // Warn the chef about <row> with <value> // Food requirements for <row> are <value>
  forms:
  - open: New booking
    submit: Reserve
    says: Table reserved
    fields:
      Name: Dr Banerjee // Fiona Marsh // Mr Castellano // The Wrens
      Party size: 3 // 6 // 8 // 9
      When: Thursday 7pm // Saturday noon // Friday 9pm // Sunday 2pm
      Telephone: 01632 960114 // 07700 900533 // 020 7946 0281 // 0131 496 0620
    goals: Make a booking for <Name> // Table for <Party size> under <Name>, please // <Name> would like to dine on <When>, so put them in // Reserve <When> for <Name>, party of <Party size>, telephone <Telephone> // Pencil in <Name>, reachable on <Telephone>
- way: Floor > Tables
  visits: Go to the tables // Let me see the floor plan list
  list: tables
  columns: Table | Shape | Seats | Section
  rows:
    Window 1 | Square | 2 | Amber: Window 1 // the first window table
    Window 2 | Round | 4 | Amber: Window 2 // the round table by the window
    Booth 1 | Curved | 6 | Blue: Booth 1 // the first booth
    Booth 2 | Straight | 4 | Blue: Booth 2 // the straight booth
    Chef's counter | Bar | 8 | Green: the chef's counter // the bar by the kitchen
  asks:
    Seats: How many does <row> seat // What's the capacity of <row>
    Section: Which section is <row> in // Tell me the section that covers <row>
  buttons:
  - label: Needs clearing
    saves: state=dirty
    goals: Mark <row> as needs clearing // <row> is covered in dirty plates // Get somebody to wipe down <row> // Flag <row> for bussing
  - label: Ready
    saves: state=ready
    goals: Mark <row> ready // <row> has been relaid // Show <row> as clean and set // <row> is fit for the next guests
  - label: Block
    saves: state=blocked
    says: Table blocked
    goals: Block <row> // Take <row> out of service for now // <row> wobbles, so seat nobody there // Put <row> temporarily off limits
  - label: Remove
    confirm: Remove this table from the plan? > Remove table
    saves: removed
    goals: Remove <row> // We've sold <row>, so delete it // Erase <row> from the floor plan // <row> is gone for good
  switches:
  - label: Walk-ins only
    key: reservable
    inverted: yes
    on: Make <row> walk-ins only // Keep <row> for passing trade // Nobody should be able to reserve <row>
    off: Turn off walk-ins only for <row> // Let <row> be reserved // Stop saving <row> for people off the street
  choices:
  - label: Turn time
    key: turn_mins
    options:
      60 min: 60 minutes // one hour
      120 min: 120 minutes // two hours
      180 min: 180 minutes // three hours
    goals: Set the turn time of <row> to <value> // Parties at <row> get <value> // A sitting at <row> should last <value>
  fields:
  - label: Table name
    key: name
    values: The Snug // Lovers' corner // Captain's table // Number Nine
    goals: Rename <row> to <value> // From now on <row> is known as <value> // Give <row> the table name <value>
  forms:
  - open: Add table
    submit: Add
    fields:
      Label: Terrace 1 // Alcove // Fireside // Garden 3
      Chairs: 2 // 5 // 7 // 10
    choices:
      Room: Main room // Conservatory // Upstairs
    goals: Add a table called <Label> // We've a new table, <Label>, with <Chairs> chairs // In <Room>, create the table <Label> // Put a table for <Chairs> in <Room> and label it <Label>
