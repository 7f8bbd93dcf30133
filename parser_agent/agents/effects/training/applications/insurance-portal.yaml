about: a policyholder's portal for home, motor, pet and travel insurance
screens:
- way: Your details > Contact and consent
  visits: Open contact and consent // I should like to review how the insurer gets in touch with me
  switches:
  - label: Do not send offers
    key: consent.marketing_ok
    inverted: yes
    on: Do not send me offers // I've had quite enough of your promotions // Take me off the marketing list
    off: Start sending me offers again // I wouldn't mind hearing about deals // Put me back on the marketing list
  - label: Share with partners
    key: consent.third_party
    on: Share my details with partners // You may pass my information to other firms // I consent to third parties having my data
    off: Stop sharing with partners // Keep my information away from other companies // I withdraw consent for third parties to have my data
  - label: Claim progress texts
    key: contact.claim_sms
    on: Turn on claim progress texts // Text me whenever one of my claims moves along // I'm forever ringing up about claims, so keep me posted by SMS
    off: Turn off claim progress texts // Please don't message my mobile about claims // No further SMS updates on how claims are going
  - label: Severe weather texts
    key: contact.weather_sms
    on: Sign me up for severe weather texts // Warn me when a storm is on its way // We live by a river, so I'd like flood warnings
    off: Cancel the severe weather texts // I can do without the storm warnings // Stop messaging me about floods and gales
  choices:
  - label: Document format
    key: contact.doc_format
    options:
      Standard print: standard print // ordinary type
      Large print: large print // bigger lettering
      Braille: Braille // embossed Braille
      Audio: audio // spoken form
    goals: Change the document format to <value> // Please supply my paperwork in <value> // I need your letters in <value>
    implied:
      Large print: The type in your letters is too small for me to read
  - label: Best time to call
    key: contact.call_slot
    options:
      Morning: the morning // the hours before noon
      Afternoon: the afternoon // the hours after lunch
      Evening: the evening // the hours after six
    goals: The best time to call is <value> // Only ring me in <value> // I'm easiest to reach by telephone during <value>
  fields:
  - label: Correspondence address
    key: contact.postal_addr
    values: 8 Tanners Row, Ludlow // Flat 3, 41 Quay Street // The Old Forge, Alnham // PO Box 217, Hexham
    goals: Change my correspondence address to <value> // Send my post to <value> // Letters ought to go to <value> in future
  - label: Nominated person
    key: contact.nominee
    values: Judith Pell // Arthur Mbeki // Rosalind Pell // Dev Chauhan
    goals: Make <value> my nominated person // <value> may speak to you on my behalf // Authorise <value> to deal with my insurance
- way: Your details > Payments and renewals
  visits: Go to payments and renewals // Show me how my premiums are collected
  switches:
  - label: Auto-renew new policies
    key: billing.renew_default
    on: Auto-renew new policies // Whatever cover I buy in future should renew by itself // Make automatic renewal the default
    off: Don't auto-renew new policies // Cover I take out later must not roll on by itself // Automatic renewal should no longer be the default
  - label: Combine instalments
    key: billing.single_debit
    on: Combine my instalments // Take one debit for all my policies // So many little payments confuse me, so roll them into one
    off: Stop combining instalments // Collect each premium separately // I'd like a separate debit for every policy
  - label: Payment receipts
    key: billing.receipts
    on: Send me payment receipts // Confirm it to me each time you take money // I want proof of every premium paid
    off: Switch off payment receipts // There's no need to confirm each collection // Stop acknowledging my premium payments
  choices:
  - label: Collection day
    key: billing.debit_day
    options:
      1st: the 1st // the first of the month
      10th: the 10th // the tenth
      20th: the 20th // the twentieth
      28th: the 28th // the twenty-eighth
    goals: Move my collection day to <value> // Take the Direct Debit on <value> // My pension arrives just before <value>, so charge me then
    implied:
      28th: Take my premiums as late in the month as you can
  - label: Renewal notice
    key: billing.notice_days
    options:
      21 days: 21 days // three weeks
      28 days: 28 days // four weeks
      42 days: 42 days // six weeks
    goals: Set the renewal notice to <value> // Write to me <value> before any cover runs out // I need <value> to shop around before renewing
  fields:
  - label: Account holder name
    key: billing.payer_name
    values: Mr G Pell // G and J Pell // Gordon A Pell // Pell Family Trust
    goals: Change the account holder name to <value> // The bank account you debit is in the name of <value> // Show the payer as <value>
  buttons:
  - label: Request annual statement
    saves: billing.statement_requested=now
    says: Your statement has been requested
    goals: Request an annual statement // Send me a summary of all I've paid this year // I need the year's premiums totted up in one document
- way: Policies
  visits: Open my policies // Let me see everything I'm insured for
  list: policies
  columns: Type | Covers | Premium | Renews
  rows:
    Motor | Blue hatchback | £412 | 9 February: the hatchback policy // the insurance on the blue car
    Motor | Camper van | £538 | 21 June: the camper van policy // the cover for the camper
    Buildings | 14 Orchard Close | £266 | 3 September: the buildings policy // the cover on the house itself
    Contents | 14 Orchard Close | £131 | 17 September: the contents policy // the cover for our belongings
    Pet | Biscuit the beagle | £348 | 30 November: Biscuit's policy // the dog's insurance
  asks:
    Premium: What is the premium for <row> // How much does <row> cost me
    Renews: When does <row> renew // Tell me the date <row> runs out
  buttons:
  - label: Renew now
    saves: status=renewed
    says: Thank you for renewing
    goals: Renew <row> now // Take <row> for another year // Go ahead and extend <row> today // I accept the renewal price for <row>
  - label: Cancel policy
    confirm: Cancel this policy? You will no longer be insured. > Cancel my cover
    saves: status=cancelled
    says: Policy cancelled
    goals: Cancel <row> // End <row> straight away // I've gone elsewhere, so terminate <row> // Please bring <row> to a close today
  - label: Email certificate
    saves: certificate=emailed
    says: Certificate emailed
    goals: Email the certificate for <row> // I need proof of <row> in my inbox // Send an electronic copy of the certificate for <row> // Let me have the certificate of <row> by e-mail
  - label: Post certificate
    saves: certificate=posted
    says: Certificate will be posted
    goals: Post the certificate for <row> // I'd like proof of <row> on paper // Put a printed certificate for <row> in the mail // Send a hard copy of the certificate of <row>
  switches:
  - label: Auto-renew
    key: auto_renew
    on: Turn on auto-renew for <row> // Let <row> roll on by itself each year // I'm bound to forget, so have <row> continue automatically
    off: Turn off auto-renew for <row> // Don't let <row> roll over without asking me // <row> shouldn't continue automatically next year
  - label: Legal expenses
    key: addon_legal
    on: Add legal expenses to <row> // I want solicitors' fees included in <row> // Extend <row> to court costs
    off: Remove legal expenses from <row> // I don't need solicitors' fees included in <row> // Drop the legal add-on from <row>
  choices:
  - label: Voluntary excess
    key: vol_excess
    options:
      £100: £100 // one hundred pounds
      £250: £250 // two hundred and fifty pounds
      £500: £500 // five hundred pounds
    goals: Set the voluntary excess on <row> to <value> // I'll pay the first <value> of any claim under <row> // Make the deductible <value> for <row>
  fields:
  - label: Joint policyholder
    key: joint_holder
    values: Judith Pell // Simon Pell // Harriet Lowe // Nadia Pell
    goals: Name <value> as joint policyholder on <row> // I'd like to hold <row> together with <value> // Put <value> on <row> alongside me
  forms:
  - open: Get a quote
    submit: Request quote
    says: We are preparing your quote
    fields:
      Item to insure: electric bicycle // engagement ring // touring caravan // cello
      Value: £1,900 // £3,400 // £11,000 // £6,250
      Start date: 1 March // 15 April // 20 May // 8 July
    goals: Get a quote for my <Item to insure> // Ask for a price to insure a <Item to insure> worth <Value> // I'd like a quotation starting <Start date> for the <Item to insure> // Quote me for <Value> of cover on a <Item to insure> from <Start date>
- way: Claims
  visits: Go to claims // Bring up the incidents I've reported
  list: claims
  columns: Ref | Incident | Handler | Estimate
  rows:
    C-7104 | Kitchen leak | Maxine Holt | £2,300: the kitchen leak claim // claim C-7104
    C-7140 | Bathroom leak | Idris Bowen | £860: the bathroom leak claim // claim C-7140
    C-7222 | Cracked windscreen | Maxine Holt | £395: the windscreen claim // claim C-7222
    C-7318 | Biscuit's operation | Una Tierney | £1,740: the claim for Biscuit's operation // the vet's bill claim
    C-7355 | Stolen lawnmower | Idris Bowen | £420: the lawnmower claim // the theft claim
  asks:
    Handler: Who is the handler for <row> // Which of your staff is dealing with <row>
    Estimate: What is the estimate on <row> // How much is <row> reckoned to be worth
  buttons:
  - label: Accept offer
    confirm: Accept this offer in full and final settlement? > Accept
    saves: offer=accepted
    says: Offer accepted
    goals: Accept the offer on <row> // I'll take what you've proposed for <row> // Agree to the settlement of <row> // The figure for <row> seems fair, so say yes
  - label: Dispute offer
    saves: offer=disputed
    says: We will review our offer
    goals: Dispute the offer on <row> // Your figure for <row> is far too low, and I contest it // Challenge the settlement of <row> // I don't agree with the sum proposed for <row>
  - label: Withdraw
    confirm: Withdraw this claim? Nothing will be paid. > Withdraw claim
    saves: status=withdrawn
    goals: Withdraw <row> // I no longer wish to pursue <row> // Drop <row>, I'll pay for it myself // Abandon <row>
  - label: ☎
    hint: phone request callback icon
    saves: callback=requested
    says: Your handler will ring you
    goals: Request a callback about <row> // Have somebody ring me regarding <row> // I'd like to talk <row> over on the telephone // Ask the handler of <row> to phone me
  switches:
  - label: Use approved supplier
    key: panel_supplier
    on: Use an approved supplier for <row> // Let one of your own firms see to <row> // I'm happy for the insurer to pick who does the work on <row>
    off: Don't use an approved supplier for <row> // I'll find my own people for <row> // I'd sooner choose who does the work on <row> myself
  choices:
  - label: Settle by
    key: payout_method
    options:
      Bank transfer: bank transfer // direct credit
      Cheque: cheque // a cheque in the post
      Voucher: voucher // gift card
    goals: Settle <row> by <value> // Any payout on <row> should come by <value> // I'd prefer <value> when you pay <row>
  fields:
  - label: Your reference
    key: customer_ref
    values: Blue folder // PELL-02 // Spring mishap // Judith's file
    goals: Set my reference on <row> to <value> // Label <row> <value> for my records // Quote <value> as my own reference for <row>
  forms:
  - open: Make a claim
    submit: Submit claim
    says: We have received your claim
    fields:
      What happened: Tiles blown off // Reversed into a bollard // Dropped the television // Freezer broke down
      Date: 4 January // 19 March // 27 October // 12 December
      Estimated cost: £650 // £1,200 // £480 // £175
    choices:
      Policy: Motor // Buildings // Contents
    goals: Make a claim for <What happened> // Report <What happened> on <Date> under my <Policy> cover // I need to claim about <Estimated cost>, the cause being <What happened> // Open a <Policy> claim dated <Date> with an estimated cost of <Estimated cost>
