about: stock control, goods-in and picking for a hardware distributor's warehouse
screens:
- way: Setup > Stock rules
  visits: Open stock rules // Get me to the replenishment and counting setup
  switches:
  - label: Auto-replen
    note: Raise a supplier order when stock hits its minimum
    key: rules.autoReplen
    on: Enable auto-replen // Reorder automatically when stock hits minimum // We keep running dry, so have the system raise supplier orders itself
    off: Auto-replen off // Stop the system reordering by itself // Buyers will raise all top-up orders by hand from now on
  - label: Block negative stock
    key: rules.allowNeg
    inverted: yes
    on: Block negative stock // Never let a balance drop below zero // Refuse to issue more than the books say we hold
    off: Unblock negative stock // Balances may go below zero // Allow issuing goods that aren't booked in yet, even into minus figures
  - label: Blind counts
    note: Counters do not see the expected quantity
    key: rules.blindCount
    on: Switch to blind counts // Hide the expected figure from whoever is counting // Staff just copy the system number at stocktake, so conceal it
    off: No more blind counts // Show counters the expected quantity // Reveal the book figure during stocktakes
  - label: Lot tracking
    note: Default for new items
    key: rules.lotDefault
    on: Lot tracking on by default // New items should record batch numbers // Trace batches for every line we set up in future
    off: Lot tracking off by default // New items needn't record batch numbers // Stop setting up future lines with batch tracing
  choices:
  - label: Rotation
    key: rules.rotation
    options:
      FIFO: FIFO // first in, first out
      LIFO: LIFO // last in, first out
      FEFO: FEFO // earliest expiry first
    goals: Set rotation to <value> // Issue stock on a <value> basis // Pickers should follow <value>
    implied:
      FEFO: Goods nearest their use-by date must leave first
  - label: Cycle count
    key: rules.countFreq
    options:
      Weekly: weekly // every week
      Monthly: monthly // each month
      Quarterly: quarterly // every three months
    goals: Cycle count <value> // Schedule routine stock checks <value> // Shelves to be counted <value>
  fields:
  - label: Variance tolerance %
    key: rules.varTolPct
    values: 0.5 // 2 // 3.5 // 5
    goals: Variance tolerance to <value> // Accept count discrepancies up to <value> per cent // Only query a stocktake that's out by more than <value> per cent
  - label: Shortage alerts to
    key: rules.alertEmail
    values: buying@brackwell.example // stores@brackwell.example // n.pryce@brackwell.example // shiftlead@brackwell.example
    goals: Send shortage alerts to <value> // When stock runs low, email <value> // <value> should get the low-stock warnings
- way: Setup > Handhelds
  visits: Go to handheld setup // Show the scanner options
  switches:
  - label: Silent scan
    key: rf.beep
    inverted: yes
    on: Turn on silent scan // Kill the scanner beep // The bleeping is driving everyone mad, so mute the guns
    off: Turn off silent scan // Scanners should beep on a read // Give the handhelds their sound back
  - label: Confirm bin on pick
    key: rf.binScanPick
    on: Require bin confirmation on pick // Make pickers scan the location before taking goods // Too many mispicks, so force a shelf scan when picking
    off: Drop bin confirmation on pick // Pickers can skip the location scan // No shelf scan needed when picking
  - label: Confirm bin on putaway
    key: rf.binScanPutaway
    on: Require bin confirmation on putaway // Force a location scan when goods are shelved // Nothing gets put away without scanning the slot
    off: Drop bin confirmation on putaway // Let staff shelve goods without a location scan // Stop asking for the slot barcode when putting away
  choices:
  - label: Label format
    key: rf.symbology
    options:
      Code 128: Code 128 // linear Code 128 barcodes
      QR: QR // QR codes
      Data Matrix: Data Matrix // Data Matrix squares
    goals: Label format to <value> // Print our labels as <value> // Stickers should use <value> from now on
  - label: Idle logout
    key: rf.idleMins
    options:
      5 min: 5 min // five minutes
      15 min: 15 min // a quarter of an hour
      60 min: 60 min // an hour
    goals: Set idle logout to <value> // Sign people out of an unused scanner after <value> // Handhelds time out after <value>
    implied:
      60 min: Keep idle scanners signed in for as long as possible
  fields:
  - label: Printer
    key: rf.printerName
    values: DOCK-PRN-2 // Packbench A // MEZZ-01 // Office thermal
    goals: Set the printer to <value> // Route label jobs to <value> // Scanners should print on <value>
  buttons:
  - label: Resync devices
    saves: rf.lastSync=now
    says: Sync sent to 14 devices
    goals: Resync devices // Push fresh data to all the scanners // The handhelds are out of date, so refresh them
- way: Stock > Items
  visits: Open the item list // Show what's on the shelves
  list: items
  columns: Part | Description | Bin | On hand
  rows:
    F-0840 | Hex bolt M8 x 40 | A-03-2 | 4200: the M8 hex bolt // part F-0840
    F-1040 | Hex bolt M10 x 40 | A-03-4 | 1850: the M10 bolt // part F-1040
    F-0800 | Hex nut M8 | A-05-1 | 9600: the M8 nut // the hex nut line
    P-2210 | Nitrile gloves L | C-11-3 | 140: the large nitrile glove line // P-2210
    P-2209 | Nitrile gloves M | C-11-2 | 35: the medium glove line // P-2209
    S-3300 | Clear silicone 310 ml | D-02-1 | 288: the clear silicone // the sealant
  asks:
    Bin: Which bin holds <row> // Where do I find <row>
    On hand: Quantity on hand for <row> // How much of <row> have we got
  buttons:
  - label: Quarantine
    saves: stockStatus=QUAR
    says: Stock quarantined
    goals: Quarantine <row> // Put a quality hold on <row> // <row> may be faulty, so isolate it // Freeze <row> until QC has had a look
  - label: Release
    saves: stockStatus=AVAIL
    goals: Release <row> // Lift the hold on <row> // <row> passed QC, so free it up // Make <row> available again
  - label: Recount
    saves: countRequested=true
    says: Count task created
    goals: Recount <row> // Send someone to count <row> // The figure for <row> looks wrong, so get it checked // Raise a count task for <row>
  - label: Write off
    confirm: Write off the whole balance? > Write off
    saves: stockStatus=SCRAP
    goals: Write off <row> // Scrap all of <row> // Book <row> as a loss // <row> is ruined, so take its value off the books
  - label: 🖨
    hint: printer icon print label
    saves: labelPrinted=now
    goals: Print a label for <row> // New shelf sticker for <row> // Run off a barcode for <row> // The tag on <row> is torn, so reprint it
  switches:
  - label: Lot tracking
    key: lotTracked
    on: Lot tracking on for <row> // Record batch numbers for <row> // We need to trace <row> by batch
    off: Lot tracking off for <row> // Stop recording batches of <row> // <row> no longer needs batch numbers
  choices:
  - label: UoM
    key: uom
    options:
      Each: each // single units
      Box: box // boxes
      Pallet: pallet // full pallets
    goals: Set the UoM of <row> to <value> // Unit of measure for <row> should be <value> // Change the stocking unit on <row> to <value>
  fields:
  - label: Min level
    key: minQty
    values: 50 // 120 // 500 // 2000
    goals: Min level for <row> to <value> // Reorder <row> once it falls to <value> // Make <value> the reorder point of <row>
  - label: Description
    key: descr
    values: Trade grade, bulk // Old spec, use first // Contractor pack // Own-brand economy
    goals: Change the description of <row> to <value> // Rename <row> as <value> // <row> should be listed as <value>
  forms:
  - open: New item
    submit: Create item
    says: Item created
    fields:
      Part no: F-1260 // T-0415 // S-3350 // E-7702
      Name: Coach screw // Masking tape // Wood glue // Cable ties
      Bin: A-07-1 // B-14-3 // D-02-4 // E-01-2
    goals: Create item <Part no> called <Name> // Set up <Name> in bin <Bin> // New line <Part no>, kept at <Bin> // Slot <Bin> gets a new product, <Name>, part number <Part no>
- way: Goods in
  visits: Open goods in // What's due at the dock, bring up that screen
  list: inbound
  columns: ASN | Supplier | Due | Pallets
  rows:
    ASN-551 | Harrow Fixings | Mon 07.00 | 6: ASN-551 // Monday's Harrow Fixings load
    ASN-558 | Harrow Fixings | Thu 07.00 | 2: ASN-558 // the Thursday delivery from Harrow
    ASN-560 | Kelmore Safety | Tue 11.30 | 3: the Kelmore Safety delivery // the Kelmore load
    ASN-562 | Kelby Adhesives | Tue 14.00 | 1: the Kelby Adhesives delivery // ASN-562
    ASN-567 | Torvald Tools | Fri 09.15 | 9: the Torvald lorry // Friday's inbound
  asks:
    Due: When is <row> due // Arrival slot for <row>
    Pallets: How many pallets on <row> // Tell me the pallet count of <row>
  buttons:
  - label: Arrived
    saves: stage=onSite
    goals: Mark <row> arrived // <row> has just pulled into the yard // Log <row> as on site // Note that <row> is at the gate
  - label: Receive all
    saves: stage=received
    says: Booked into stock
    goals: Receive all of <row> // Book <row> into stock // <row> checks out, so accept it in full // Post the goods receipt for <row>
  - label: Refuse
    confirm: Refuse this delivery? The supplier will be told. > Refuse delivery
    saves: stage=refused
    goals: Refuse <row> // Turn <row> away // We're not taking <row> // Reject <row> at the door
  - label: No-show
    saves: stage=missed
    goals: Mark <row> as a no-show // <row> never turned up // Record that <row> missed its slot // Log non-arrival of <row>
  switches:
  - label: Cross-dock
    key: xdock
    on: Cross-dock <row> // Send <row> straight to dispatch without shelving // <row> should bypass the racking
    off: Don't cross-dock <row> // <row> goes into the racking as normal // Cancel the straight-to-dispatch routing on <row>
  choices:
  - label: Door
    key: dockDoor
    options:
      Door 1: door 1 // the first bay
      Door 2: door 2 // the second bay
      Yard: the yard // the outside area
    goals: Assign <row> to <value> // Unload <row> at <value> // Point the driver of <row> to <value>
  fields:
  - label: Vehicle reg
    key: vehReg
    values: KX21 PLM // YD68 RTU // BN19 WQA // SF72 HJC
    goals: Vehicle reg for <row> is <value> // Put number plate <value> on <row> // <row> is coming on truck <value>
  forms:
  - open: Report damage
    submit: Log report
    says: Damage logged
    fields:
      Fault: crushed cartons // water damage // split shrink-wrap // leaking drums
      Units affected: 4 // 18 // 60 // 250
      Found by: Dev // Marta // Big Col // Yusuf
    goals: Report <Fault> on <row> // Log damage to <row>, <Units affected> units, <Fault> // <Found by> spotted <Fault> in <row>, so report it // Damage report for <row> with <Units affected> units affected, found by <Found by>
