about: front-office software for an American dental practice
screens:
- way: Office > Online booking
  visits: Open the online booking settings // Get me to the self-scheduling options
  switches:
  - label: Online booking
    key: webBook.on
    on: Turn on online booking // Let patients schedule themselves on the website // The phones never stop, so get web scheduling running
    off: Turn off online booking // Shut web scheduling down completely // Everyone has to call us to get an appointment from now on
  - label: Existing patients only
    key: webBook.allowNewPts
    inverted: yes
    on: Limit online booking to existing patients only // Keep first-timers from scheduling on the web // Only people with a chart here should self-schedule
    off: Uncheck existing patients only // Let first-timers schedule on the web too // Open self-scheduling up to people we've never seen
  - label: Require card on file
    key: webBook.needCard
    on: Require a card on file // Collect a credit card before a slot is held // No card, no web appointment
    off: Don't require a card on file // Let people reserve without payment details // Quit asking for a credit card at booking
  - label: Same-day slots
    key: webBook.sameDay
    on: Offer same-day slots // Let patients grab an opening for today // Fill today's gaps through the website
    off: Stop offering same-day slots // Web appointments should be tomorrow at the earliest // No more last-minute bookings for today
  choices:
  - label: Default visit length
    key: webBook.slotMins
    options:
      30 min: 30 min // half an hour
      45 min: 45 min // three quarters of an hour
      60 min: 60 min // an hour
    goals: Set the default visit length to <value> // Block <value> for each web appointment // Self-scheduled visits should run <value>
  - label: Cancellation cutoff
    key: webBook.cxlHours
    options:
      12 hours: 12 hours // half a day
      24 hours: 24 hours // one day
      72 hours: 72 hours // three days
    goals: Make the cancellation cutoff <value> // Patients can back out until <value> before // Require <value> of notice to cancel
    implied:
      12 hours: Let patients cancel as late as the system permits
  fields:
  - label: No-show fee
    key: webBook.noShowFee
    values: $35 // $50 // $75 // $90
    goals: Set the no-show fee to <value> // Bill <value> for a missed visit // Standing us up should cost <value>
- way: Office > Recall
  visits: Go to the recall settings // Show how we bring patients back for checkups
  switches:
  - label: Recall texts
    key: recall.sms
    on: Enable recall texts // Text people when they're due for a cleaning // Start sending checkup reminders by SMS
    off: Disable recall texts // Stop texting people about overdue cleanings // No more checkup reminders by SMS
  - label: Recall postcards
    key: recall.mail
    on: Enable recall postcards // Mail a card when a checkup is due // Our older patients like paper reminders, so send those
    off: Disable recall postcards // Stop mailing checkup cards // Postage is killing us, so drop the paper reminders
  - label: Skip past-due accounts
    key: recall.includeDelinquent
    inverted: yes
    on: Skip past-due accounts in recall // Don't invite back people who owe us money // Leave patients with unpaid bills out of checkup reminders
    off: Stop skipping past-due accounts // Remind people about checkups even if they owe us // Include patients with unpaid bills in recall
  choices:
  - label: Default interval
    key: recall.months
    options:
      3 months: 3 months // quarter
      6 months: 6 months // half year
      12 months: 12 months // year
    goals: Set the default interval to every <value> // Office-wide, bring patients back every <value> // Our standard should be a checkup every <value>
  - label: Attempts
    key: recall.maxTries
    options:
      Once: once // one time
      Twice: twice // two times
      Three times: three times // 3 times
    goals: Set recall attempts to <value> // Try each overdue patient <value> before giving up // Reach out <value> about a checkup
    implied:
      Once: Never follow up after the first recall message
  fields:
  - label: Message
    key: recall.body
    values: Time for your cleaning // We miss your smile // Your checkup is due // Call us to grab a spot
    goals: Change the recall message to <value> // Checkup reminders should say <value> // Word the come-back note as <value>
  - label: Callback number
    key: recall.phone
    values: 555-0117 // 555-0163 // 555-0188 // 555-0104
    goals: Set the callback number to <value> // Have recalled patients phone <value> // Put <value> on reminders as the line to call
  buttons:
  - label: Rebuild list
    saves: recall.rebuiltAt=now
    says: Recall list rebuilt
    goals: Rebuild the recall list // Recalculate who's due for a checkup // The due list looks stale, so refresh it
- way: Today
  visits: Open today's schedule // Who's coming in today? Pull it up
  list: visits
  columns: Patient | Procedure | Time | Provider
  rows:
    Gloria Mendez | Cleaning | 8.00 am | Tina RDH: Gloria's cleaning // the hygiene visit for Gloria Mendez
    Gloria Mendez | Crown prep | 9.15 am | Dr. Park: Gloria's crown prep // the crown appointment
    Hank Dwyer | Root canal | 10.30 am | Dr. Voss: Hank Dwyer's visit // the root canal
    Eli Dwyer | Sealants | 1.00 pm | Tina RDH: Eli Dwyer's visit // the sealant appointment
    Renee Tolliver | Cleaning | 3.45 pm | Marco RDH: Renee's cleaning // Ms. Tolliver's appointment
  asks:
    Time: What time is <row> // When does <row> start
    Provider: Who's the provider for <row> // Which clinician is doing <row>
  buttons:
  - label: Arrived
    saves: apptStatus=arrived
    goals: Mark <row> as arrived // Check the patient in for <row> // They're in the waiting room for <row> // Show that the patient is here for <row>
  - label: No-show
    confirm: Record a no-show? A fee may be charged. > Record no-show
    saves: apptStatus=noShow
    goals: Mark <row> as a no-show // Nobody turned up for <row> // Log <row> as missed // We got stood up on <row>
  - label: Complete
    saves: apptStatus=done
    says: Visit completed
    goals: Complete <row> // We're all done with <row> // Wrap up <row> // Record <row> as finished
  - label: Cancel
    confirm: Cancel and free the chair? > Cancel appointment
    saves: apptStatus=canceled
    goals: Cancel <row> // The patient phoned to call off <row> // Scratch <row> and free up the chair // <row> is off, so release the slot
  switches:
  - label: Premed
    note: Antibiotic needed before treatment
    key: premed
    on: Flag premed on <row> // Antibiotics are needed before <row> // Mark <row> as requiring premedication
    off: Clear premed on <row> // No antibiotics needed ahead of <row> // Take the premedication alert off <row>
  choices:
  - label: Op
    key: operatory
    options:
      Op 1: Op 1 // the first operatory
      Op 2: Op 2 // the second operatory
      Surgical suite: the surgical suite // the surgery room
    goals: Set the op for <row> to <value> // Seat <row> in <value> // We'll do <row> in <value>
  fields:
  - label: Chairside note
    key: chairNote
    values: Latex allergy // Wants nitrous // Strong gag reflex // Sensitive upper left
    goals: Add the chairside note <value> to <row> // Leave <value> on <row> for the clinician // For <row>, note <value>
  forms:
  - open: Add appt
    submit: Schedule
    says: Appointment added
    fields:
      Patient: Walt Jessup // Mina Farouk // Carly Boone // Andre Silva
      Procedure: filling // extraction // whitening // emergency exam
      Time: 11.15 am // 2.30 pm // 4.30 pm // 7.30 am
    choices:
      Provider: Dr. Park // Dr. Voss // Tina RDH
    goals: Add an appointment for <Patient> at <Time> // Squeeze <Patient> in for <Procedure> // Put <Patient> on the schedule with <Provider>, procedure <Procedure> // At <Time>, <Provider> will see <Patient>, so book it
- way: Billing > Claims
  visits: Open the claims // Let me see what we're billing to insurance
  list: claims
  columns: Patient | Service | Carrier | Amount
  rows:
    Joyce Abbott | Bitewings | Bluepine Dental | $68: Joyce Abbott's bitewing claim // the X-ray claim for Joyce
    Joyce Abbott | Bridge | Bluepine Dental | $2,850: Joyce Abbott's bridge claim // the claim for the bridge
    Ray Kimura | Implant | Tristate Mutual | $3,400: Ray Kimura's claim // the implant claim
    Lucia Ferro | Night guard | Keystone Smile | $475: Lucia Ferro's claim // the night guard claim
    Lucas Ferro | Fluoride | Keystone Smile | $42: Lucas Ferro's claim // the fluoride claim
  asks:
    Amount: How much is <row> for // What did we bill on <row>
    Carrier: Which carrier has <row> // Who's the insurer on <row>
  buttons:
  - label: Submit
    saves: claimStatus=sent
    says: Claim sent to carrier
    goals: Submit <row> // Send <row> off to the insurer // File <row> // <row> is ready to go out, so transmit it
  - label: Appeal
    saves: claimStatus=appealed
    goals: Appeal <row> // Fight the denial of <row> // Contest the insurer's decision on <row> // Ask the carrier to reconsider <row>
  - label: Write off
    confirm: Write off the full balance? > Write off
    saves: claimStatus=writtenOff
    goals: Write off <row> // We'll eat the cost of <row> // Give up collecting on <row> // Book <row> as bad debt
  - label: 🗑
    hint: trash delete claim
    saves: removed
    goals: Delete <row> // Toss <row>, it's a duplicate // Take <row> out of the system // <row> should never have been created, so remove it
  switches:
  - label: Attach X-rays
    key: withRads
    on: Attach X-rays to <row> // Include the radiographs with <row> // The insurer wants images for <row>, so add them
    off: Don't attach X-rays to <row> // Leave the radiographs off <row> // <row> can go without images
  choices:
  - label: Pay to
    key: payee
    options:
      Practice: the practice // our office
      Patient: the patient // the person treated
      Specialist: the specialist // the outside doctor
    goals: Set pay to on <row> to <value> // The check for <row> should go to <value> // Have the insurer reimburse <value> for <row>
  fields:
  - label: Pre-auth no.
    key: preAuth
    values: PA-77310 // PA-20458 // AUTH9921 // K-558102
    goals: Set the pre-auth number on <row> to <value> // The prior approval code for <row> is <value> // Enter authorization <value> for <row>
  forms:
  - open: New claim
    submit: Save claim
    says: Claim saved
    fields:
      Patient: Dolores Quinn // Ben Ostrow // Kayla Reese // Omar Said
      Service: deep cleaning // veneer // denture reline // panoramic film
      Amount: $240 // $1,150 // $385 // $130
    choices:
      Carrier: Bluepine Dental // Tristate Mutual // Keystone Smile
    goals: Start a claim for <Patient> // Draft a <Amount> claim for <Service> done on <Patient> // New claim to <Carrier>, patient <Patient> // Write up <Service> for <Patient> as a claim with <Carrier>, amount <Amount>
