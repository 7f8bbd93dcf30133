about: buying labels, tracking packages and scheduling pickups for a small American business
screens:
- way: Preferences > Labels
  visits: Open label preferences // Take me to the defaults for new shipments
  switches:
  - label: Signature required
    note: Default for new shipments
    key: defaults.sigReq
    on: Require a signature by default // Every future package should be signed for // Porch thefts are killing us, so make signing standard
    off: Don't require a signature by default // Future packages can be left unsigned // Stop making signing the standard on new shipments
  - label: Auto-insure
    key: defaults.autoInsure
    on: Turn on auto-insure // Cover every package against loss automatically // Buy insurance with each label without asking
    off: Turn off auto-insure // Stop adding coverage to every label // We'll decide on insurance case by case
  - label: Hide postage cost
    key: labels.printRate
    inverted: yes
    on: Hide the postage cost // Recipients shouldn't see what we paid to ship // Leave the price off our labels
    off: Show the postage cost // Print what we paid on each label // Quit concealing the shipping price
  - label: Include return label
    key: labels.withReturn
    on: Include a return label // Put prepaid return postage in every box // Make it easy for people to mail things back by adding a label
    off: Stop including a return label // No prepaid return postage in the box // Customers can pay their own way on returns, so omit that label
  choices:
  - label: Label size
    key: labels.stock
    options:
      4 x 6: 4 x 6 // four by six
      Half sheet: half sheet // two to a page
      Letter: letter size // a full page
    goals: Set the label size to <value> // Format labels as <value> // Our printer needs <value>
  - label: Default service
    key: defaults.service
    options:
      Ground: Ground // surface shipping
      2-Day: 2-Day // second-day air
      Overnight: Overnight // next-day air
    goals: Make <value> the default service // New shipments should start out as <value> // We normally use <value>, so preselect it
    implied:
      Overnight: Default to the quickest service there is
  fields:
  - label: Ship-from name
    key: labels.senderName
    values: Copperleaf Studio // CL Fulfillment // Dana Whitcomb // Shipping Dept
    goals: Change the ship-from name to <value> // Packages should say they're from <value> // List <value> as the sender
  buttons:
  - label: Print test label
    saves: labels.testPrinted=now
    says: Sample sent to printer
    goals: Print a test label // Check the printer alignment with a sample // Run a dummy label through
- way: Preferences > Tracking & billing
  visits: Go to tracking and billing // Show the page for recipient emails and our postage balance
  switches:
  - label: Recipient emails
    note: Master switch for all tracking mail
    key: tracking.emailsOn
    on: Enable recipient emails // Start sending customers tracking mail in general // Turn on the master switch for tracking messages
    off: Disable recipient emails // Customers should get no tracking mail at all // Shut off every message to addressees
  - label: Delay notice
    key: tracking.onDelay
    on: Send the delay notice // Warn customers when a package is running late // People keep calling about holdups, so tell them up front
    off: Turn off the delay notice // Don't tell customers about late packages // Drop just the running-behind email
  - label: Auto-refill
    note: Top up postage when the balance is low
    key: billing.autoRefill
    on: Activate auto-refill // Top up our postage whenever it gets low // Never let the balance run out
    off: Deactivate auto-refill // I'll add postage funds myself // Stop charging the card when the balance dips
  choices:
  - label: Refill amount
    key: billing.refillUsd
    options:
      $25: $25 // twenty-five dollars
      $100: $100 // a hundred bucks
      $500: $500 // five hundred dollars
    goals: Set the refill amount to <value> // Each top-up should be <value> // Load <value> of postage at a time
    implied:
      $25: Make each top-up as small as it can be
  - label: Duties paid by
    key: billing.dutyPayer
    options:
      Sender: the sender // us
      Recipient: the recipient // the customer
      Third party: a third party // an outside account
    goals: Have duties paid by <value> // Bill customs charges to <value> // Import taxes fall on <value>
  fields:
  - label: Tracking page message
    key: tracking.blurb
    values: Thanks for shopping small // Good things are on the way // Packed by hand in Ohio // Questions? Just reply
    goals: Set the tracking page message to <value> // When people follow their package, show <value> // Greet customers on the tracker with <value>
  - label: Low balance at ($)
    key: billing.lowWater
    values: 10 // 20 // 40 // 75
    goals: Set low balance at <value> // Treat our postage as low below <value> dollars // The balance threshold should be <value>
- way: Shipments
  visits: Open shipments // List our outgoing packages
  list: shipments
  columns: Recipient | City | Weight | ETA
  rows:
    Alma Reyes | Portland, OR | 2 lb | Apr 8: Alma Reyes's package // the box going to Oregon
    Alan Reyes | Portland, ME | 5 lb | Apr 7: Alan Reyes's package // the shipment to Maine
    Birch Gallery | Santa Fe, NM | 18 lb | Apr 10: the Birch Gallery shipment to Santa Fe // the New Mexico parcel
    Birch Gallery | Austin, TX | 11 lb | Apr 9: the Birch Gallery shipment to Austin // the Texas-bound box
    Kenji Mori | Toronto, ON | 1 lb | Apr 14: Kenji's parcel // the package headed for Canada
  asks:
    Weight: How heavy is <row> // What does <row> weigh
    ETA: When will <row> arrive // Get me the delivery estimate for <row>
  buttons:
  - label: Void
    confirm: Void this label and request a refund? > Void label
    saves: labelState=voided
    says: Label voided
    goals: Void <row> // Cancel the label on <row> // We never mailed <row>, so get the postage back // Invalidate the postage for <row>
  - label: Reprint
    saves: reprinted=now
    goals: Reprint the label for <row> // The label on <row> smudged, so print it again // I need another printout for <row> // Send <row> to the printer once more
  - label: Hold at depot
    saves: intercept=hold
    goals: Hold <row> at the depot // Keep <row> at the carrier's facility for collection // Nobody's home for <row>, so have it wait at the station // Have <row> held for customer pickup
  - label: Return to sender
    confirm: An intercept fee applies. > Request return
    saves: intercept=rts
    goals: Return <row> to sender // Get <row> sent back to us // Recall <row> // Turn <row> around, it shouldn't have gone out
  switches:
  - label: Signature required
    key: sigReq
    on: Require a signature for <row> // Someone has to sign for <row> // Don't let <row> be dropped off unsigned
    off: Waive the signature on <row> // <row> can be left without signing // Nobody needs to sign for <row>
  choices:
  - label: Service
    key: svcCode
    options:
      Ground: Ground // surface shipping
      2-Day: 2-Day // second-day air
      Overnight: Overnight // next-day air
    goals: Change the service on <row> to <value> // Ship <row> via <value> // <row> needs to travel by <value>
  fields:
  - label: Declared value
    key: declaredUsd
    values: 45 // 180 // 650 // 1200
    goals: Set the declared value of <row> to <value> // <row> is worth <value> dollars // Declare <value> for the contents of <row>
  - label: Ref
    key: custRef
    values: INV-3391 // Spring show // Warranty swap // SO-7714
    goals: Set the ref on <row> to <value> // Tag <row> with the reference <value> // Our own reference for <row> is <value>
  forms:
  - open: New shipment
    submit: Buy label
    says: Label purchased
    fields:
      To: Nora Feld // Quill Books // Dmitri Vance // Hollis Dental
      Address: 14 Pike St, Boise // 900 Lake Rd, Duluth // 71 Elm Ct, Macon // 338 Mesa Dr, Yuma
      Pounds: 3 // 7 // 12 // 26
    choices:
      Packaging: Own box // Padded mailer // Tube
    goals: Create a shipment to <To> // Mail <Pounds> pounds to <To> at <Address> // Buy a label for <To>, packaging <Packaging> // Something has to go to <Address>, attention <To> // Ship a <Pounds> lb <Packaging> to <To>
- way: Pickups
  visits: Go to pickups // Show when the driver is scheduled to come by
  list: pickups
  columns: Location | Day | Packages | Driver
  rows:
    Main studio | Monday | 12 | Luis: Monday's studio pickup // the Monday collection
    Main studio | Thursday | 8 | Renee: Thursday's studio pickup // the Thursday stop at the main studio
    Storage unit | Thursday | 20 | Luis: the storage unit pickup // the collection from storage
    Market stall | Saturday | 4 | Omar: the market stall pickup // the weekend collection
    Dana's garage | Wednesday | 6 | Renee: the pickup at Dana's garage // Wednesday's collection
  asks:
    Packages: How many packages are in <row> // What's the box count for <row>
    Driver: Who's driving <row> // Name the courier assigned to <row>
  buttons:
  - label: Confirm
    saves: state=confirmed
    goals: Confirm <row> // Tell the carrier <row> is a go // Lock in <row> // We're all set for <row>, so firm it up
  - label: Cancel pickup
    confirm: Cancel this pickup? > Yes
    saves: state=canceled
    goals: Cancel <row> // The driver needn't come for <row> // Call off <row> // We have nothing to hand over, so scrap <row>
  - label: Report missed
    saves: state=missed
    says: The carrier has been notified
    goals: Report <row> as missed // Nobody showed for <row> // Complain that the driver skipped <row> // Let the carrier know <row> never happened
  - label: 📄
    hint: document icon manifest
    saves: manifest=generated
    goals: Generate the manifest for <row> // Make the handover sheet for <row> // The driver wants a scan form for <row> // Produce the package list paperwork for <row>
  switches:
  - label: Repeat weekly
    key: recurring
    on: Repeat <row> weekly // Make <row> a standing arrangement // We need <row> every week
    off: Stop repeating <row> // Make <row> a one-off // <row> shouldn't recur
  choices:
  - label: Window
    key: timeWindow
    options:
      Morning: the morning // the a.m. slot
      Midday: midday // lunchtime
      Late afternoon: late afternoon // the end of the day
    goals: Set the window for <row> to <value> // Shift <row> to <value> // For <row>, <value> works best
  fields:
  - label: Driver instructions
    key: instr
    values: Use the alley door // Bring a hand truck // Honk on arrival // Ask for Dana
    goals: Set driver instructions on <row> to <value> // Tell the courier for <row> <value> // Leave the directions <value> with <row>
  forms:
  - open: Schedule pickup
    submit: Schedule
    says: Pickup scheduled
    fields:
      Place: Print shop // Loading dock B // Front office // Kiln room
      Date: April 15 // April 22 // May 2 // May 19
      Boxes: 3 // 9 // 15 // 30
    goals: Schedule a pickup at <Place> // Have a driver come on <Date> for <Boxes> boxes // Book a collection from <Place> on <Date> // <Boxes> cartons will be waiting at <Place> on <Date>, so arrange a pickup
