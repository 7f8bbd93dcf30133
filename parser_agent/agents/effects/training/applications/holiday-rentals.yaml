about: a host's dashboard for letting holiday cottages and flats
screens:
- way: Hosting > Booking rules
  visits: Open the booking rules // Where do I set the conditions for stays? Take me there
  switches:
  - label: Book without approval
    note: Guests are confirmed straight away
    key: rules.manual_approval
    inverted: yes
    on: Let guests book without approval // Confirm reservations automatically // I'm too slow answering requests, so have them go straight through
    off: Switch off booking without approval // I want to vet each request myself // Nobody should be confirmed until I've said yes
  - label: Require verified ID
    key: rules.require_id
    on: Require verified ID from guests // Only take people who have proved who they are // Make an identity check compulsory
    off: No longer require verified ID // Drop the identity check // People shouldn't have to show a passport to stay
  - label: Same-day arrivals
    key: rules.same_day_ok
    on: Allow same-day arrivals // Let people book for that very night // I'm happy to have guests who turn up the day they reserve
    off: Disallow same-day arrivals // No more bookings for that very night // I can't get ready in hours, so stop people arriving the day they reserve
  - label: Weekly discount
    key: pricing.weekly_discount
    on: Offer the weekly discount // Knock something off for stays of seven nights // Reward guests who take a whole week with a lower price
    off: Withdraw the weekly discount // Charge full price even for seven nights // Week-long stays shouldn't be any cheaper
  choices:
  - label: Default minimum stay
    key: rules.min_nights
    options:
      1 night: 1 night // a single night
      2 nights: 2 nights // a couple of nights
      3 nights: 3 nights // three nights
      7 nights: 7 nights // a full week
    goals: Set the default minimum stay to <value> // Unless a property says otherwise, guests must take at least <value> // My general rule should be nothing shorter than <value>
  - label: Cancellation policy
    key: rules.cancel_policy
    options:
      Flexible: flexible
      Moderate: moderate // middle-of-the-road
      Strict: strict // tough
    goals: Change the cancellation policy to <value> // Apply <value> terms when guests pull out // I'd like my refund rules to be <value>
    implied:
      Flexible: Make it as easy as possible for guests to cancel
  fields:
  - label: Greeting
    key: rules.greeting_text
    values: Welcome to the coast // Make yourselves at home // The kettle's on // Lovely to have you
    goals: Change the greeting to <value> // Say hello to every new guest with <value> // My welcome message ought to read <value>
  - label: Damage deposit
    key: pricing.deposit
    values: £100 // £175 // £250 // £400
    goals: Set the damage deposit to <value> // Hold <value> against breakages // Guests should put down <value> as security
- way: Account > Payouts
  visits: Go to payouts // Show me the page about how I get paid
  switches:
  - label: Pause payouts
    key: payouts.active
    inverted: yes
    on: Pause my payouts // Hang on to my earnings for now // I'm changing banks, so don't transfer anything yet
    off: Unpause payouts // Start paying me again // The transfers to my bank can resume
  - label: Email remittance advice
    key: payouts.remit_email
    on: Email me remittance advice // Drop me a line each time you pay me // I'd like a slip in my inbox with every transfer
    off: Stop the remittance advice emails // Don't write to me whenever money is sent // I can do without a payment slip for each transfer
  - label: Collect visitor levy
    key: tax.collect_levy
    on: Collect the visitor levy // Add tourist tax to guests' bills // The council wants its nightly charge, so start taking it
    off: Stop collecting the visitor levy // Leave tourist tax off the bill // Guests needn't pay the council's nightly charge through the site
  choices:
  - label: Schedule
    key: payouts.cadence
    options:
      Weekly: weekly // once a week
      Fortnightly: fortnightly // every two weeks
      Monthly: monthly // once a month
    goals: Schedule payouts <value> // Pay me <value> // My earnings should land in the bank <value>
  - label: Method
    key: payouts.method
    options:
      Bank transfer: bank transfer // direct credit
      Debit card: debit card // card
      Cheque: cheque // paper cheque
    goals: Make <value> my payout method // Send my takings by <value> // I'd sooner receive the money by <value>
  fields:
  - label: Statement reference
    key: payouts.bank_ref
    values: COTTAGES // Lets income // TREVANE HOLS // Rental takings
    goals: Set the statement reference to <value> // Payments should show at my bank as <value> // Label each transfer <value>
  buttons:
  - label: Export tax summary
    saves: tax.summary_exported=now
    says: Summary ready
    goals: Export my tax summary // Get the year's figures out for my accountant // I need an earnings report for my tax return
- way: Hosting > Requests
  visits: Open the booking requests // Let me see who's asking to stay
  list: requests
  columns: Guest | Property | Dates | Total
  rows:
    Fiona Marsh | Gull Cottage | 3-7 April | £520: Fiona's April stay // the Gull Cottage request from Fiona Marsh
    Fiona Marsh | Harbour Loft | 12-15 September | £345: Fiona's September stay // Fiona Marsh's request for Harbour Loft
    Declan Marsh | Gull Cottage | 20-27 July | £1,120: Declan's request // the July week at Gull Cottage
    Yuki Tanabe | The Old Dairy | 1-4 May | £410: Yuki's stay // the request for The Old Dairy
    Pieter de Wit | Harbour Studio | 8-10 June | £170: Pieter's booking // the Harbour Studio request
  asks:
    Total: What is the total for <row> // How much would <row> bring in
    Dates: Which dates is <row> for // When would <row> be
  buttons:
  - label: Accept
    saves: state=accepted
    says: Booking confirmed
    goals: Accept <row> // Say yes to <row> // I'm happy with <row>, so confirm it // Give <row> the go-ahead
  - label: Decline
    confirm: Decline this request? The guest will be told. > Decline request
    saves: state=declined
    goals: Decline <row> // Turn down <row> // I can't host <row>, I'm afraid // It's a no to <row>
  - label: Request deposit
    saves: deposit_requested=true
    says: Payment link sent
    goals: Request the deposit for <row> // Ask for money up front on <row> // Chase the down payment for <row> // I need the security payment for <row>, so ask the guest
  - label: ⚑
    hint: flag icon report suspicious
    saves: reported=true
    says: Thanks, we'll look into it
    goals: Report <row> // <row> looks like a scam, so tell the site // Flag <row> as suspicious // Have the safety team look at <row>
  switches:
  - label: Late checkout
    key: late_checkout
    on: Allow late checkout on <row> // Give <row> a lie-in on the last morning // For <row>, they can leave in the afternoon
    off: Take late checkout off <row> // <row> has to end at the usual hour after all // No afternoon departure for <row>
  choices:
  - label: Key handover
    key: key_method
    options:
      Key safe: the key safe // the lockbox
      Neighbour: the neighbour // the lady next door
      Office: the office // our reception
    goals: Set key handover for <row> to <value> // For <row>, keys are collected from <value> // Leave the keys for <row> with <value>
  fields:
  - label: Private note
    key: host_note
    values: Needs a travel cot // Arriving on the late ferry // Anniversary trip // Feather allergy
    goals: Put the private note <value> on <row> // Jot down <value> against <row>, for my eyes only // Remind me of <value> on <row>
  forms:
  - open: Message guest
    submit: Send
    says: Message sent
    fields:
      Subject: Parking // Your arrival // Bed linen // Directions
      Message: There is room for one car // What time should we expect you // Everything is provided // Turn left after the chapel
    goals: Message the guest on <row> saying <Message> // About <row>, write to them with subject <Subject> and text <Message> // Send <Message> under the heading <Subject> to whoever is behind <row> // Reply to <row> with <Message>
- way: Hosting > Properties
  visits: Show my properties // Bring up all the places I let
  list: listings
  columns: Property | Village | Sleeps | Nightly rate
  rows:
    Gull Cottage | Porthennis | 4 | £130: Gull Cottage // the cottage in Porthennis
    Gull Cottage Annexe | Porthennis | 2 | £75: the annexe // Gull Cottage Annexe
    Harbour Loft | St Orrin | 3 | £115: Harbour Loft // the loft
    Harbour Studio | St Orrin | 2 | £85: Harbour Studio // the studio in St Orrin
    The Old Dairy | Trevane | 8 | £205: The Old Dairy // the house in Trevane // my eight-person place
  asks:
    Nightly rate: What's the nightly rate at <row> // How much do I charge a night for <row>
    Sleeps: How many does <row> sleep // Tell me the guest capacity of <row>
  buttons:
  - label: Unlist
    saves: visibility=unlisted
    says: Hidden from search
    goals: Unlist <row> // Take <row> off the market for a while // The builders are in, so hide <row> from searches // Keep <row> but don't let travellers find it
  - label: Delete listing
    confirm: Delete this listing and all its reviews? > Delete for good
    saves: removed
    goals: Delete the listing for <row> // I've sold <row>, so remove it permanently // Wipe <row> from my account // Get rid of <row>, reviews and all
  - label: Duplicate
    saves: copied
    goals: Duplicate <row> // Make a copy of <row> // Start a second listing just like <row> // Clone the advert for <row>
  - label: Sync calendar
    saves: ical_synced=now
    says: Calendar up to date
    goals: Sync the calendar of <row> // Refresh availability for <row> // Pull in dates booked elsewhere for <row> // The diary for <row> is stale, so update it
  switches:
  - label: No pets
    key: pets_allowed
    inverted: yes
    on: Mark <row> as no pets // Ban animals from <row> // Dogs aren't welcome at <row> any more
    off: Lift the no pets rule at <row> // Make <row> dog friendly // Guests may bring their animals to <row>
  choices:
  - label: Minimum stay
    key: min_nights
    options:
      2 nights: 2 nights // two nights
      4 nights: 4 nights // four nights
      7 nights: 7 nights // a whole week
    goals: Set the minimum stay at <row> to <value> // Don't let <row> for less than <value> // Anyone booking <row> has to take <value> or more
  fields:
  - label: Title
    key: title
    values: Seaview Hideaway // The Net Store // Samphire House // Smugglers' Rest
    goals: Change the title of <row> to <value> // Rename <row> <value> // Advertise <row> under the name <value>
  forms:
  - open: List a property
    submit: Create listing
    says: Draft listing created
    fields:
      Name: Puffin Cabin // Chapel Barn // Tide Mill Flat // Bramble Hut
      Village: Polwenna // Carrack Bay // Little Hendra // Rosmorva
      Nightly rate: £65 // £98 // £145 // £220
    choices:
      Let as: Entire place // Private room // Shared room
    goals: List a property called <Name> // Put <Name> in <Village> up for rent at <Nightly rate> // For <Nightly rate> a night I'd like to start letting <Name> // New listing in <Village>, let as <Let as>, named <Name>
