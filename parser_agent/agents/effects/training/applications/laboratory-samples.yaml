about: sample and instrument tracking for an environmental testing laboratory
screens:
- way: Config > QC
  visits: Open QC config // Bring up the quality control rules
  switches:
  - label: Second review
    note: Another analyst must verify each result
    key: qc.dual_rev
    on: Require second review // Have another analyst verify every result // The auditor wants two pairs of eyes on results
    off: Drop second review // One analyst's sign-off is enough // Stop making a colleague verify results
  - label: Auto-flag OOS
    key: qc.flag_oos
    on: Enable auto-flag OOS // Highlight out-of-spec values automatically // We missed an exceedance, so have the system mark them
    off: Disable auto-flag OOS // Stop marking out-of-spec values automatically // Leave spotting exceedances to the analysts
  - label: Skip blanks
    key: qc.run_blanks
    inverted: yes
    on: Skip blanks // Run batches without a method blank // No blank needed per batch any more
    off: Stop skipping blanks // Put a method blank in every batch // We need to catch contamination, so bring blanks back
  - label: Lock after release
    key: qc.lock_released
    on: Lock results after release // Make issued results read-only // Nobody edits data once the client has it
    off: Don't lock after release // Keep issued results editable // Allow corrections to data the client already has
  choices:
  - label: Duplicate rate
    key: qc.dup_every
    options:
      1 in 5: 1 in 5 // every fifth sample
      1 in 10: 1 in 10 // every tenth sample
      1 in 20: 1 in 20 // every twentieth sample
    goals: Duplicate rate to <value> // Run <value> twice as a QC check // Do replicates on <value>
    implied:
      1 in 5: Run QC duplicates as often as possible
  - label: Sig figs
    key: qc.sig_figs
    options:
      2 s.f.: 2 s.f. // two significant figures
      3 s.f.: 3 s.f. // three significant figures
      4 s.f.: 4 s.f. // four significant digits
    goals: Set sig figs to <value> // Round results to <value> // Report values at <value>
  fields:
  - label: RPD limit
    key: qc.rpd_max
    values: 10% // 15% // 20% // 25%
    goals: Set the RPD limit to <value> // Duplicates may differ by at most <value> // Tolerate a replicate spread of up to <value>
- way: Config > Labels
  visits: Go to label config // Show the sticker printing options
  switches:
  - label: Print on receipt
    key: lbl.auto_print
    on: Turn on print on receipt // Spit out a sticker as soon as a sample is logged // Labels should print without my asking
    off: Turn off print on receipt // No automatic sticker at log-in // Only print labels on demand
  - label: Hide client name
    key: lbl.show_client
    inverted: yes
    on: Hide the client name on labels // Blind the stickers so analysts can't tell whose sample it is // Keep customers anonymous on bottles
    off: Unhide the client name on labels // Print the customer on each sticker // Bottles should say whose they are
  - label: Hazard symbols
    key: lbl.ghs
    on: Add hazard symbols to labels // Print the GHS pictograms // Stickers need the warning diamonds
    off: Remove hazard symbols from labels // Leave the GHS pictograms off // No warning diamonds on stickers
  choices:
  - label: Symbology
    key: lbl.code_type
    options:
      Code 128: Code 128 // linear barcodes
      QR: QR // QR codes
      Data Matrix: Data Matrix // DataMatrix codes
    goals: Set symbology to <value> // Encode sample IDs as <value> // The new scanners want <value>, so switch
  - label: Printer
    key: lbl.device
    options:
      Intake desk: Intake desk // the one at reception
      Wet lab: Wet lab // the one in wet chemistry
      Cold room: Cold room // the one in the walk-in
    goals: Change the printer to <value> // Send label jobs to <value> // Stickers should come out of <value>
  fields:
  - label: ID prefix
    key: lbl.prefix
    values: ENV // WQ25 // LAB-N // TX
    goals: Set the ID prefix to <value> // Start new sample numbers with <value> // Accession codes should begin <value>
  - label: Copies
    key: lbl.n_copies
    values: 1 // 2 // 4 // 6
    goals: Set label copies to <value> // Stickers per sample should be <value> // Print <value> of each label from now on
  buttons:
  - label: Test print
    saves: lbl.test_at=now
    says: Test label sent
    goals: Do a test print // Run off a dummy sticker // Check the label printer works
- way: Samples
  visits: Open samples // List everything that's been logged in
  list: samples
  columns: ID | Site | Test | Analyst | Due
  rows:
    W-2041 | Kettle Brook upstream | Nitrate | Oyelaran | 6 Oct: W-2041 // the upstream Kettle Brook sample
    W-2042 | Kettle Brook downstream | Nitrate | Fischer | 7 Oct: W-2042 // the downstream Kettle Brook sample
    W-2014 | School tap | Lead | Mistry | 3 Oct: W-2014 // the school tap water
    S-0877 | Old gasworks | Lead | Fischer | 14 Oct: S-0877 // the gasworks soil
    W-2050 | Lido | Coliforms | Oyelaran | 2 Oct: W-2050 // the lido sample // the coliform sample
  asks:
    Analyst: Who's the analyst on <row> // Who is running <row>
    Due: When is <row> due // Deadline for <row>
  buttons:
  - label: Release
    confirm: Release results to the client? > Release
    saves: st=released
    says: Results released
    goals: Release <row> // Issue the results of <row> to the client // <row> passed, send the findings out // Report out <row>
  - label: Retest
    saves: st=retest
    says: Queued for retest
    goals: Retest <row> // Run <row> again // The number for <row> looks off, repeat the analysis // Queue a rerun of <row>
  - label: Reject
    saves: st=rejected
    goals: Reject <row> // <row> arrived warm, so refuse it // Mark <row> unfit for analysis // Don't accept <row>
  - label: Dispose
    confirm: Log this sample as disposed? > Log disposal
    saves: st=disposed
    goals: Dispose of <row> // Send <row> to waste // Log <row> as thrown out // Retention is up on <row>, so discard it
  - label: 🖨
    hint: printer icon reprint label
    saves: lbl_printed=now
    goals: Reprint the label for <row> // New sticker for <row> // The barcode on <row> is smudged, print another // Print a label for <row>
  switches:
  - label: Rush
    key: is_rush
    on: Rush <row> // Expedite <row> // Client can't wait on <row>, so fast-track it
    off: Take rush off <row> // Normal turnaround for <row> // <row> isn't urgent after all
  choices:
  - label: Storage
    key: loc
    options:
      Fridge A: Fridge A // the refrigerator
      Deep freeze: Deep freeze // the freezer
      Ambient shelf: Ambient shelf // room-temperature storage
    goals: Set storage for <row> to <value> // Keep <row> in <value> // <row> has been moved to <value>
  fields:
  - label: Remarks
    key: rmk
    values: Cloudy on arrival // Cap loose // Low volume // Acid preserved
    goals: Set remarks on <row> to <value> // Note <value> against <row> // Record the observation <value> for <row>
  forms:
  - open: Log sample
    submit: Accession
    says: Sample logged
    fields:
      Site: Borehole 7 // Harbour outfall // Quarry pond // Dairy well
      Client: Fenmoor Water // Astley Farms // Northgate Homes // Port Trust
      Collected: 29 Sep // 30 Sep // 1 Oct // 26 Sep
    choices:
      Test: Nitrate // Lead // Coliforms // Turbidity
    goals: Log a sample from <Site> // Book in a <Test> sample for <Client> // New sample, collected <Collected>, site <Site> // <Client> dropped off a bottle from <Site> for <Test>, so register it
- way: Instruments
  visits: Open instruments // Show the equipment register
  list: instruments
  columns: Instrument | Serial | Room | Cal due
  rows:
    Balance 1 | BX-4410 | Prep | 12 Nov: Balance 1 // the balance in Prep
    Balance 2 | BX-4477 | Metals | 30 Oct: Balance 2 // the balance in the metals room
    ICP-MS | MS-0931 | Metals | 9 Oct: the ICP-MS // the mass spec
    pH meter | PH-2206 | Wet lab | 4 Oct: the pH meter // the acidity meter
    Incubator | IN-7150 | Micro | 18 Jan: the incubator // the unit in Micro
  asks:
    Cal due: When is calibration due for <row> // Next cal date on <row>
    Serial: What's the serial of <row> // Get me the S/N for <row>
  buttons:
  - label: Log cal
    saves: last_cal=today
    says: Calibration recorded
    goals: Log a cal for <row> // I just calibrated <row> // Record today's calibration of <row> // Mark <row> freshly calibrated
  - label: Call service
    saves: svc=requested
    says: Engineer requested
    goals: Call service for <row> // Get an engineer out to <row> // Raise a repair request on <row> // <row> needs a technician
  - label: Retire
    confirm: Retire this instrument? Its records stay on file. > Retire
    saves: st=retired
    goals: Retire <row> // Decommission <row> // <row> has reached end of life, keep its records though // Take <row> out of use permanently but leave it on file
  - label: Delete
    saves: removed
    goals: Delete <row> // Erase the entry for <row> // Wipe <row> and its history // <row> was registered in error, remove it
  switches:
  - label: Bookable
    key: bookable
    on: Make <row> bookable // Let people reserve time on <row> // Open <row> for reservations
    off: Make <row> not bookable // No more reservations on <row> // Stop people signing up for <row>
  choices:
  - label: Cal interval
    key: cal_freq
    options:
      Daily: daily // every morning
      Monthly: monthly // each month
      Annual: annually // once a year
    goals: Cal interval for <row> should be <value> // Calibrate <row> <value> from now on // Schedule <row> for calibration <value>
  fields:
  - label: Custodian
    key: owner
    values: R. Mistry // Jonas Fischer // Bisi Oyelaran // Night shift
    goals: Set the custodian of <row> to <value> // Put <value> in charge of <row> // <value> looks after <row> now
  forms:
  - open: Add instrument
    submit: Register
    says: Instrument registered
    fields:
      Name: Centrifuge // Autoclave // Ion chromatograph // Muffle furnace
      Serial: CF-1182 // AU-6003 // ZZ-4519 // QN-0274
    choices:
      Room: Prep // Metals // Wet lab // Micro
    goals: Add instrument <Name> // Register a new <Name>, serial <Serial> // <Room> just got a <Name>, so add it to the equipment list // Enter S/N <Serial> as <Name> in <Room>
