about: the circulation desk of a town lending library
screens:
- way: Setup > Circulation rules
  visits: Open the circulation rules // I'd like to look at the lending terms
  switches:
  - label: Overdue fines
    key: circ.fines_on
    on: Turn on overdue fines // Start charging for late books // Borrowers ought to pay when they bring things back late
    off: Turn off overdue fines // Make the library fine-free // We no longer charge anyone for lateness
  - label: Auto-renew
    note: Extends loans nobody else is waiting for
    key: circ.auto_renew
    on: Switch on auto-renew // Have loans extend themselves when nobody is waiting // Spare readers the bother of renewing by hand
    off: Switch off auto-renew // Loans must not roll over by themselves // Readers should have to ask for each extension
  - label: No self-checkout
    key: circ.kiosk_enabled
    inverted: yes
    on: Tick no self-checkout // All borrowing must go through the desk // Stop readers issuing books to themselves
    off: Untick no self-checkout // Let readers issue their own books // The desk queue is dreadful, so allow borrowing at the kiosk
  - label: Inter-library loans
    key: circ.ill
    on: Enable inter-library loans // Let members order titles from other libraries // Start offering ILL
    off: Disable inter-library loans // Cease fetching books in from other libraries // We can't afford ILL, so withdraw the service
  choices:
  - label: Loan period
    key: circ.loan_days
    options:
      7 days: 7 days // one week
      14 days: 14 days // a fortnight
      21 days: 21 days // three weeks
      28 days: 28 days // four weeks
    goals: Set the loan period to <value> // Lend books for <value> as standard // Readers may keep things for <value>
    implied:
      28 days: Give borrowers the longest loan period we can
  - label: Hold shelf time
    key: circ.hold_days
    options:
      3 days: 3 days // three days
      5 days: 5 days // five days
      10 days: 10 days // ten days
    goals: Change the hold shelf time to <value> // Keep reserved books waiting for <value> // Allow <value> to collect a reservation
  fields:
  - label: Item limit
    key: circ.max_items
    values: 6 // 12 // 15 // 20
    goals: Set the item limit to <value> // Nobody may have more than <value> books out // Allow up to <value> things on one card
- way: Setup > Notices
  visits: Go to the notices setup // Show the messages we send to borrowers
  switches:
  - label: Due soon
    key: notices.pre_due
    on: Enable the due soon notice // Warn readers shortly before a book is due back // People forget their dates, so remind them in advance
    off: Disable the due soon notice // Stop reminding people ahead of the return date // No advance warning before books fall due
  - label: Overdue
    key: notices.overdue
    on: Enable the overdue notice // Write to borrowers once a book is late // Chase people who have missed their return date
    off: Disable the overdue notice // Stop writing to people about late books // Don't chase anyone after the return date has passed
  - label: Omit titles
    note: For privacy, notices give only the barcode
    key: notices.show_titles
    inverted: yes
    on: Omit titles from notices // Our messages shouldn't reveal what someone is reading // Leave book names out of what we send
    off: Stop omitting titles from notices // Name the book in each message // Readers can't tell which book we mean, so say what it's called
  choices:
  - label: Send by
    key: notices.channel
    options:
      Email: email // e-mail
      SMS: SMS // text message
      Post: post // letter
    goals: Send notices by <value> // Contact borrowers via <value> // Our reminders should go out by <value>
    implied:
      Post: Send notices on paper
  - label: Language
    key: notices.lang
    options:
      English: English // English only
      Welsh: Welsh // Cymraeg
      Bilingual: bilingual // both languages
    goals: Set the notice language to <value> // For messages to readers, use <value> // Switch the wording of reminders to <value>
  fields:
  - label: Sign-off
    key: notices.signoff
    values: Happy reading // Your friends at Alderwick Library // With thanks, the desk team // See you soon
    goals: Change the sign-off to <value> // End each notice with <value> // The closing line of our messages should be <value>
  - label: Enquiries phone
    key: notices.phone
    values: 01632 960114 // 01632 960782 // 029 2018 0456 // 01632 960330
    goals: Set the enquiries phone to <value> // Tell readers to ring <value> with questions // The number printed on notices should be <value>
  buttons:
  - label: Run now
    saves: notices.last_run=now
    says: Today's notices have been queued
    goals: Run the notices now // Send today's batch of reminders straight away // Don't wait for tonight, push the notices out
- way: Loans
  visits: Open the loans // Show me what's out at the moment
  list: loans
  columns: Title | Borrower | Due | Barcode
  rows:
    The Salt Orchard | Edith Crane | 12 March | 300417: Edith's copy of The Salt Orchard // The Salt Orchard lent to Edith Crane
    The Salt Orchard | Bashir Noon | 19 March | 300418: Bashir's copy of The Salt Orchard // Bashir Noon's loan
    Bees for Beginners | Edith Crane | 26 March | 214905: Bees for Beginners // Edith's beekeeping book
    A Winter in Trieste | Gwen Pryce | 2 March | 188230: A Winter in Trieste // the book Gwen has out
    Dragon School 3 | Alfie Munn | 8 March | 402771: Dragon School 3 // Alfie's dragon book
  asks:
    Due: When is <row> due // By what date must <row> come back
    Barcode: What is the barcode of <row> // Read me the item number on <row>
  buttons:
  - label: Check in
    saves: state=returned
    says: Item returned
    goals: Check in <row> // <row> has just come back // Record <row> as returned // I found <row> in the drop box, so discharge it
  - label: Renew
    saves: renewed=true
    says: Loan renewed
    goals: Renew <row> // Extend <row> // Allow more time on <row> // <row> isn't finished yet, so push the date back
  - label: Recall
    saves: state=recalled
    says: Recall sent
    goals: Recall <row> // Ask for <row> back early // Someone else urgently needs <row>, so call it in // Summon <row> back ahead of its date
  - label: Lost
    confirm: Declare this item lost? A replacement fee applies. > Declare lost
    saves: state=lost
    goals: Mark <row> as lost // <row> was left on a train and is gone // Write <row> off as missing // Record that <row> can't be found
  switches:
  - label: Waive fines
    key: accrues_fines
    inverted: yes
    on: Waive fines on <row> // Don't charge for lateness on <row> // Forgive the late fee for <row>
    off: Stop waiving fines on <row> // Late fees should apply to <row> again // Reinstate the overdue charge for <row>
  choices:
  - label: Return to
    key: return_branch
    options:
      Central: Central // the main library
      Quayside: Quayside // the branch on the quay
      Mobile: Mobile // the library van
    goals: Set the return branch for <row> to <value> // <row> should be handed back at <value> // Expect <row> to be dropped off at <value>
  fields:
  - label: Condition note
    key: condition_note
    values: Spine cracked // Tea stain on cover // Map insert missing // Pencil marks throughout
    goals: Set the condition note on <row> to <value> // Record the damage to <row> as <value> // Describe the state of <row> as <value>
  forms:
  - open: Issue item
    submit: Issue
    says: Item issued
    fields:
      Barcode: 551209 // 118374 // 730066 // 294481
      Card number: A-10442 // A-20917 // J-00358 // A-31170
    choices:
      Loan type: Standard // Short loan // Book group
    goals: Issue item <Barcode> to card <Card number> // Lend <Barcode> to the holder of <Card number> // Card <Card number> is borrowing <Barcode> as <Loan type> // Check out barcode <Barcode> with loan type <Loan type>
- way: Members
  visits: Go to the members // Bring up the register of borrowers
  list: members
  columns: Name | Card | Owes | Expires
  rows:
    Margaret Hale | A-11820 | £0.00 | June 2026: Margaret Hale // the holder of card A-11820
    Martin Hale | A-11821 | £3.40 | July 2026: Martin Hale // Mr Hale
    Poppy Hale | J-00912 | £0.60 | May 2027: Poppy Hale // young Poppy
    Idris Vaughan | A-27455 | £12.00 | January 2026: Idris Vaughan // the member with card A-27455
    Lena Kowal | A-30118 | £1.20 | October 2026: Lena Kowal // Ms Kowal
  asks:
    Owes: How much does <row> owe // What is outstanding on the account of <row>
    Expires: When does the membership of <row> expire // Until when is <row> a member
  buttons:
  - label: Renew
    saves: membership=renewed
    says: Membership renewed
    goals: Renew the membership of <row> // Sign <row> up for another year // Don't let the membership of <row> lapse // Extend <row> as a member
  - label: Replace card
    saves: card_state=reissued
    says: New card ready to print
    goals: Replace the card of <row> // <row> has mislaid their ticket and needs a new one // Issue a fresh library card to <row> // Reissue the card for <row>
  - label: Paid
    saves: balance=0
    says: Payment recorded
    goals: Mark <row> as paid // <row> has settled up // Record that <row> cleared their debt // I've had the money from <row>, so zero the balance
  - label: Remove
    confirm: Remove this member and their borrowing history? > Remove member
    saves: removed
    goals: Remove <row> // Strike <row> off the register // <row> has moved away, so delete the account // Erase the membership of <row>
  switches:
  - label: Barred
    key: may_borrow
    inverted: yes
    on: Bar <row> // Suspend borrowing for <row> // <row> mustn't take anything else out for now
    off: Unbar <row> // Let <row> borrow again // Lift the suspension on <row>
  - label: Home delivery
    key: housebound
    on: Turn on home delivery for <row> // <row> can't get to us, so have books taken round // Add <row> to the housebound round
    off: Turn off home delivery for <row> // <row> will collect in person from now on // Stop taking books round to <row>
  choices:
  - label: Category
    key: patron_cat
    options:
      Adult: Adult // a standard adult
      Student: Student // a student
      Senior: Senior // a pensioner
    goals: Change the category of <row> to <value> // Class <row> as <value> // <row> should be registered as <value> now
  fields:
  - label: Address
    key: addr
    values: 4 Mill Lane // 27 Chapel Street // Flat 2, The Maltings // Rose Cottage
    goals: Change the address of <row> to <value> // <row> now lives at <value> // Post for <row> should go to <value>
  forms:
  - open: Enrol member
    submit: Enrol
    says: Welcome to the library
    fields:
      Name: Tobias Finch // Amara Diallo // Ruth Penhale // Sam Iqbal
      Postcode: AW1 4QT // AW3 9LB // AW2 7HH // AW5 1DE
      Telephone: 07700 900123 // 07700 900846 // 01632 960207 // 07700 900571
    choices:
      Home branch: Central // Quayside // Mobile
    goals: Enrol <Name> // <Name> of <Postcode> would like to join // Register <Name> at <Home branch>, telephone <Telephone> // Make a new member with postcode <Postcode>, phone <Telephone> and name <Name>
