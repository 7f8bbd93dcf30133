about: personal online banking with cards, standing orders and saved payees at a British bank
screens:
- way: Profile > Alerts and statements
  visits: Open alerts and statements // Take me to where I choose what the bank notifies me about
  switches:
  - label: Account alerts
    note: Turns every alert below on or off
    key: alerts.enabled
    on: Turn on account alerts // Switch the bank's notifications back on as a whole // I'd like the master switch for alerts enabled
    off: Turn off account alerts // Silence every notification from the bank // I don't want alerts of any kind
  - label: Money in
    note: Tell me when a payment arrives
    key: alerts.onCredit
    on: Switch on money in alerts // Let me know whenever someone pays me // I keep checking whether my wages have landed, so notify me of deposits
    off: Switch off money in alerts // Stop telling me about incoming payments // I needn't hear about it each time I'm paid
  - label: Money out
    note: Tell me when a payment leaves
    key: alerts.onDebit
    on: Enable money out alerts // Ping me every time I spend something // I want to hear about each payment that leaves my account
    off: Disable money out alerts // No more buzzing whenever I buy something // Stop notifying me of outgoing payments
  - label: Go paperless
    key: statements.sendByPost
    inverted: yes
    on: Go paperless // Stop posting me statements // The envelopes are piling up, so keep my statements online only
    off: Opt out of paperless // Send my statements through the post again // I'd rather get printed statements
  choices:
  - label: Statement frequency
    key: statements.cycle
    options:
      Monthly: monthly // every month
      Quarterly: quarterly // every three months
      Annually: annually // once a year
    goals: Set the statement frequency to <value> // I'd like a statement <value> // Have my statements produced <value>
    implied:
      Annually: Issue statements as seldom as you can
  - label: Alert me by
    key: alerts.channel
    options:
      Text: text // SMS
      Email: email // e-mail
      Push: push notification // app notification
    goals: Alert me by <value> // Notifications should reach me via <value> // Use <value> when the bank has something to tell me
  fields:
  - label: Low balance threshold
    key: alerts.lowBalanceAt
    values: £50 // £125 // £300 // £20
    goals: Set the low balance threshold to <value> // Warn me when I'm down to <value> // Treat anything under <value> as running low
  - label: Mobile number
    key: contact.mobile
    values: 07700 900412 // 07700 900865 // 07700 900137 // 07700 900590
    goals: Change my mobile number to <value> // I've got a new phone, and it's <value> // The bank should ring me on <value> from now on
- way: Profile > Security and privacy
  visits: Go to security and privacy // Show me the options for keeping my login safe
  switches:
  - label: Hide balances
    note: Blur amounts on the home page
    key: privacy.showBalances
    inverted: yes
    on: Hide my balances // Blur the amounts on the home page // People on the train can see how much I've got, so mask it
    off: Stop hiding balances // Show my money on the home page again // I want to read my totals without the blur
  - label: Code at every login
    key: security.otpAlways
    on: Require a code at every login // Always ask for a one-time passcode when I sign in // A password alone should never get anyone in
    off: Turn off the code at every login // Stop asking for a passcode each time I sign in // Let me log on with just my password
  - label: Telephone banking
    key: security.phoneBanking
    on: Activate telephone banking // Let me manage my account by ringing up // I want to be able to bank over the phone
    off: Deactivate telephone banking // Nobody should be able to operate my account by calling in // I never bank by phone, so shut that off
  choices:
  - label: Auto log-out
    key: security.idleMinutes
    options:
      2 min: 2 minutes // two minutes
      5 min: 5 minutes // five minutes
      15 min: 15 minutes // a quarter of an hour
    goals: Set auto log-out to <value> // Sign me out after <value> of doing nothing // An idle session should end after <value>
    implied:
      15 min: Keep me signed in for as long as is allowed
  - label: Daily transfer limit
    key: security.transferCap
    options:
      £1,000: £1,000 // a thousand pounds
      £5,000: £5,000 // five grand
      £20,000: £20,000 // twenty thousand pounds
    goals: Change the daily transfer limit to <value> // Cap what I can send in a day at <value> // Allow bank transfers of up to <value> per day
  fields:
  - label: Welcome phrase
    note: Shown at login so you know it's really us
    key: security.welcomePhrase
    values: Marmalade on toast // Purple heron // Rainy day in Whitby // Two left boots
    goals: Make my welcome phrase <value> // Greet me with <value> when I log in // The words that prove the site is genuine should be <value>
  buttons:
  - label: Log out other devices
    saves: security.sessionsRevoked=now
    says: All other devices have been logged out
    goals: Log out my other devices // End every session except this one // I left myself signed in at the library, so kick the other computers off
- way: Cards
  visits: Open my cards // Show me all the plastic I have with the bank
  list: cards
  columns: Card | Holder | Ending | Expires
  rows:
    Everyday Debit | Imogen Farr | 4417 | 03/28: my Everyday Debit card // the card ending 4417
    Joint Debit | Imogen Farr | 9052 | 11/27: Imogen's joint debit card // the card ending 9052
    Joint Debit | Tobias Farr | 9078 | 01/29: Tobias's joint debit card // the card ending 9078
    Rewards Credit | Imogen Farr | 2236 | 07/27: the Rewards Credit card // the card ending 2236
    Teen Prepaid | Effie Farr | 6601 | 09/28: Effie's card // the Teen Prepaid card
  asks:
    Expires: When does <row> expire // How long is <row> valid for
    Holder: Who is the holder of <row> // Whose name is printed on <row>
  buttons:
  - label: Report lost
    confirm: Report this card lost? It will stop working for good. > Report it
    saves: status=lost
    says: Card reported lost
    goals: Report <row> lost // I've mislaid <row>, so tell the bank // <row> has gone missing, please report it // Let the bank know <row> can't be found anywhere
  - label: Report stolen
    confirm: Report this card stolen? Our fraud team will be told. > Report it
    saves: status=stolen
    says: Card reported stolen
    goals: Report <row> as stolen // Somebody nicked <row>, so tell the bank // Log the theft of <row> // A pickpocket took <row> and I need that on record
  - label: Replace damaged
    saves: replacement=ordered
    says: A new card is on its way
    goals: Replace <row>, it's damaged // <row> has snapped, so send another // Order a fresh copy of <row> because the chip is worn // Get <row> reissued, as it's cracked
  - label: PIN reminder
    saves: pinReminder=posted
    says: We'll post the PIN within five days
    goals: Send a PIN reminder for <row> // I've forgotten the PIN of <row> // Post me the four-digit code for <row> // Remind me what to key in at the till with <row>
  switches:
  - label: Freeze
    key: active
    inverted: yes
    on: Freeze <row> // Put a temporary block on <row> // Lock <row> for the time being
    off: Unfreeze <row> // Lift the temporary block on <row> // Unlock <row> so it works again
  - label: Contactless
    key: nfcEnabled
    on: Turn on contactless for <row> // Let me tap to pay with <row> // <row> should work with just a tap
    off: Turn off contactless for <row> // No more tapping to pay with <row> // Don't let <row> be used by touching it on the reader
  choices:
  - label: Daily cash limit
    key: atmCap
    options:
      £100: £100 // a hundred pounds
      £250: £250 // 250 quid
      £500: £500 // five hundred pounds
    goals: Set the daily cash limit on <row> to <value> // Let <row> withdraw up to <value> a day // Cap cashpoint withdrawals at <value> for <row>
  fields:
  - label: Nickname
    key: nickname
    values: Big shop // Holidays only // Petrol // Emergencies
    goals: Give <row> the nickname <value> // Call <row> <value> // Rename <row> to <value>
  forms:
  - open: Add a cardholder
    submit: Order card
    says: Additional card ordered
    fields:
      Full name: Rufus Farr // Maud Ellery // Anil Kotecha // Bryony Slade
      Date of birth: 14/02/1999 // 30/08/1961 // 05/11/1984 // 22/06/2003
      Postcode: YO21 3QT // BS6 5LW // LE2 1TR // NR3 4AB
    choices:
      Account: Everyday // Joint // Rewards
    goals: Add <Full name> as a cardholder // Order an extra card on the <Account> account for <Full name> // <Full name>, born <Date of birth>, needs a card too // Get a card sent to postcode <Postcode> for <Full name>, date of birth <Date of birth>
- way: Payments > Standing orders
  visits: List my standing orders // Where are the regular payments I've set up
  list: standingOrders
  columns: Payee | Reference | Amount | Next due
  rows:
    Harbour Lettings | Flat rent | £925.00 | 1 May: the flat rent // the Harbour Lettings order for the flat
    Harbour Lettings | Garage rent | £60.00 | 3 May: the garage rent // the Harbour Lettings order for the garage
    Effie Farr | Pocket money | £15.00 | 26 Apr: Effie's pocket money // the standing order to Effie
    Mrs Adeyemi | Piano lessons | £88.00 | 7 May: the piano lessons payment // the standing order to Mrs Adeyemi
    Fernlea Allotments | Plot 12 | £9.50 | 15 May: the allotment fee // the order for Plot 12
  asks:
    Amount: How much is <row> // What do I pay for <row>
    Next due: When is <row> next due // On what date does <row> go out
  buttons:
  - label: Skip next
    saves: nextPayment=skipped
    says: The next payment will be skipped
    goals: Skip the next payment of <row> // Miss out <row> just this once // Don't send <row> this time, but carry on afterwards // Leave out one instalment of <row>
  - label: Pay now
    confirm: Send this payment today? > Send
    saves: nextPayment=sent
    says: Payment sent
    goals: Pay <row> now // Send <row> today instead of waiting // Get <row> paid straight away // <row> can't wait for its due date, so push it through
  - label: Cancel order
    confirm: Cancel this standing order? No more payments will be made. > Yes, cancel it
    saves: removed
    goals: Cancel <row> // Stop <row> for good // I never want <row> to go out again // End <row> permanently
  - label: ⧉
    hint: copy duplicate icon
    saves: copied
    goals: Duplicate <row> // Make a copy of <row> // I need a second order just like <row> // Clone <row>
  switches:
  - label: Remind me first
    key: remindDayBefore
    on: Remind me first about <row> // Give me a heads-up before <row> goes out // <row> always catches me out, so warn me in advance
    off: Turn off the reminder for <row> // I don't need warning ahead of <row> // Let <row> leave without a heads-up
  choices:
  - label: Frequency
    key: interval
    options:
      Weekly: weekly // every week
      Fortnightly: fortnightly // every two weeks
      Monthly: monthly // once a month
      Quarterly: quarterly // every three months
    goals: Change the frequency of <row> to <value> // Pay <row> <value> // <row> ought to go out <value>
  fields:
  - label: Amount
    key: amount
    values: £950.00 // £20.00 // £72.50 // £110.00
    goals: Change the amount of <row> to <value> // <row> is <value> from now on // Start paying <value> for <row>
  forms:
  - open: New standing order
    submit: Set up
    says: Standing order set up
    fields:
      Payee: Colm Devlin // Brightwell Nursery // St Osyth Rowing Club // Nana Farr
      Amount: £35 // £410 // £18.50 // £100
      Reference: Window cleaning // FARR0291 // Subs // With love
      First payment: 2 June // 28 May // 10 July // 1 August
    goals: Set up a standing order to <Payee> for <Amount> // Start paying <Payee> <Amount> regularly from <First payment> // New standing order with reference <Reference>, <Amount> to <Payee> // From <First payment>, send <Payee> a regular <Amount> marked <Reference>
