about: submitting and approving staff expense claims at an engineering consultancy
screens:
- way: Admin > Expense policy
  visits: Open the expense policy // I need to see the rules on what staff may claim
  switches:
  - label: Receipts mandatory
    key: policy.rcptReq
    on: Make receipts mandatory // Nobody should be able to claim without proof of purchase // Insist on a till slip for every expense
    off: Receipts should no longer be mandatory // Accept claims that have no proof of purchase // Make attaching a receipt optional
  - label: Disallow alcohol
    key: policy.alcoholOk
    inverted: yes
    on: Disallow alcohol on expenses // The firm will not pay for wine or beer any longer // Bar tabs have got out of hand, so ban them
    off: Allow alcohol on expenses // Staff may claim for wine with dinner again // Lift the ban on beer and spirits
  - label: Detect duplicates
    note: Warn approvers when date and amount match an earlier claim
    key: policy.dupCheck
    on: Detect duplicate claims // Warn approvers if the same thing is claimed twice // We paid one taxi fare twice, so start checking for repeats
    off: Turn duplicate detection off // Stop checking for repeated claims // The double-claim warnings are always wrong, so get rid of them
  - label: Second approver
    key: policy.dualSignOff
    on: Require a second approver // Every claim must be signed off by two people // One manager's say-so should not be enough
    off: Drop the second approver // A single sign-off will do // Claims needn't go past two managers any more
  choices:
  - label: Submission window
    key: policy.maxAgeDays
    options:
      30 days: 30 days // one month
      60 days: 60 days // two months
      90 days: 90 days // three months
    goals: Set the submission window to <value> // Give staff <value> to put a claim in // Expenses older than <value> should be too late to claim
    implied:
      90 days: Give people as long as possible to hand in their expenses
  - label: Highest cabin permitted
    key: policy.airCabin
    options:
      Standard economy: standard economy // ordinary economy
      Premium economy: premium economy // the premium cabin
      Business: business // business class
    goals: Make <value> the highest cabin permitted // Staff may fly nothing dearer than <value> // Cover air fares up to <value>
  fields:
  - label: Mileage rate
    key: policy.pencePerMile
    values: 45p // 38p // 52p // 25p
    goals: Change the mileage rate to <value> // Pay drivers <value> a mile // Using one's own car should earn <value> per mile
  - label: Hotel cap
    key: policy.hotelMax
    values: £120 // £165 // £95 // £210
    goals: Set the hotel cap at <value> // No room should cost more than <value> a night // Limit overnight accommodation to <value>
- way: My account > Preferences
  visits: Go to my preferences // Bring up my own personal settings
  switches:
  - label: Scan receipts (OCR)
    key: me.ocr
    on: Turn on receipt scanning // Read the totals off my photos for me // I'm tired of typing in amounts, so pull them from the picture
    off: Turn off OCR // Stop reading figures from my photos // The scanner keeps misreading my receipts, so disable it
  - label: Email when approved
    key: me.mailOnApproved
    on: Email me when a claim is approved // Drop me a line once my manager signs off // I'd like to be told when my expenses get the go-ahead
    off: Don't email me when a claim is approved // No more messages about sign-offs, please // I needn't be told that my manager has said yes
  - label: Email when reimbursed
    key: me.mailOnPaid
    on: Email me when I'm reimbursed // Tell me once the money has been sent // Kindly notify me each time I am paid back
    off: Stop the reimbursement emails // I can see the money in my bank, so don't write to say it's paid // No message when I get paid back, thanks
  choices:
  - label: Default cost centre
    key: me.defaultCc
    options:
      Structures: Structures // the structural team
      Highways: Highways // the roads team
      Overheads: Overheads // general overhead
    goals: Set my default cost centre to <value> // My new expenses should normally go against <value> // Pre-fill <value> as the budget whenever I claim
  - label: Reimburse via
    key: me.payoutRoute
    options:
      BACS: BACS // bank transfer
      Payroll: payroll // my payslip
      Cheque: cheque // a paper cheque
    goals: Reimburse me via <value> // I would prefer to be paid back by <value> // What I'm owed should come through <value>
    implied:
      Payroll: Add my expenses to my monthly salary
  fields:
  - label: Delegate
    key: me.delegate
    values: Moira Kinnear // Sanjay Rao // Elspeth Vane // Kwame Boateng
    goals: Make <value> my delegate // <value> will cover my approvals while I'm away // Name <value> as my stand-in
  buttons:
  - label: Sync card feed
    saves: me.cardFeedSynced=now
    says: Card transactions are up to date
    goals: Sync the card feed // Fetch my latest company card transactions // Yesterday's card spending isn't showing, so refresh it
- way: Approvals
  visits: Open approvals // Show me the claims that are waiting on my decision
  list: claims
  columns: Claimant | Purpose | Total | Submitted
  rows:
    Niamh Costello | Leeds site visit | £184.20 | 3 Oct: Niamh's Leeds claim // Niamh Costello's site visit expenses
    Niamh Costello | Bridge conference | £612.00 | 9 Oct: Niamh's conference claim // the bridge conference expenses
    Piotr Wolny | Leeds site visit | £97.45 | 4 Oct: Piotr's claim // Piotr Wolny's Leeds expenses
    Farida Aziz | Client dinner | £238.80 | 11 Oct: Farida's claim // the client dinner claim
    Hamish Orr | Safety boots | £74.99 | 12 Oct: Hamish Orr's claim // the claim for safety boots
  asks:
    Total: What is the total of <row> // How much does <row> come to
    Submitted: When was <row> submitted // On which day did <row> come in
  buttons:
  - label: Approve
    saves: state=approved
    says: Claim approved
    goals: Approve <row> // Sign off <row> // I'm happy with <row>, so let it through // Give <row> the go-ahead
  - label: Reject
    confirm: Reject this claim? It cannot be resubmitted. > Reject claim
    saves: state=rejected
    says: Claim rejected
    goals: Reject <row> // Turn down <row> // We shan't be paying <row> // Refuse <row> outright
  - label: Send back
    saves: state=returned
    says: Returned to the claimant
    goals: Send back <row> // Return <row> for corrections // <row> needs amending, so hand it back // Ask for <row> to be fixed and resubmitted
  - label: Escalate
    saves: state=escalated
    says: Passed to the finance director
    goals: Escalate <row> // Pass <row> up the chain // <row> is above my authority, so refer it upwards // Let the finance director decide on <row>
  switches:
  - label: Audit
    key: auditFlag
    on: Flag <row> for audit // Have the auditors look over <row> // Put <row> in the audit sample
    off: Clear the audit flag on <row> // The auditors needn't see <row> // Take <row> out of the audit sample
  choices:
  - label: Cost centre
    key: cc
    options:
      Structures: Structures // the structural team
      Highways: Highways // the roads team
      Overheads: Overheads // general overhead
    goals: Change the cost centre of <row> to <value> // Charge <row> to <value> // The budget for <value> should bear <row>
  fields:
  - label: Job code
    key: jobRef
    values: J-4410 // BRG-207 // HW-0093 // INT-15
    goals: Set the job code on <row> to <value> // Book <row> against job <value> // <value> is the project number for <row>
  forms:
  - open: Raise a query
    submit: Send query
    says: Query sent to the claimant
    fields:
      Question: Who else attended // Is there a VAT receipt // Was this agreed beforehand // Why the peak fare
      Reply by: Friday // 20 October // month end // next Tuesday
    goals: Raise a query on <row> asking <Question> // Ask <Question> about <row>, with a reply by <Reply by> // By <Reply by> I need an answer on <row> to the question <Question> // Query <row> with the words <Question>
- way: My expenses > Unsubmitted
  visits: Go to my unsubmitted expenses // Let me see what I haven't claimed yet
  list: expenseLines
  columns: Merchant | Description | Date | Amount
  rows:
    Castle Cabs | Taxi to airport | 6 Oct | £31.00: the taxi to the airport // the outbound cab fare
    Castle Cabs | Taxi from airport | 8 Oct | £34.50: the taxi from the airport // the homeward cab fare
    The Larch Hotel | Two nights | 7 Oct | £226.00: the hotel bill // my stay at The Larch
    Crumb and Kettle | Team lunch | 10 Oct | £48.60: the team lunch // the Crumb and Kettle expense
    Plotwise Print | A1 drawings | 13 Oct | £19.20: the printing expense // the A1 drawings
  asks:
    Amount: How much was <row> // What did I spend on <row>
    Date: What is the date of <row> // Which day did I pay for <row>
  buttons:
  - label: Submit
    saves: state=submitted
    says: Sent for approval
    goals: Submit <row> // Send <row> to my manager // <row> is ready, so hand it in // Put <row> forward for approval
  - label: Mark personal
    saves: state=personal
    goals: Mark <row> as personal // <row> was private spending, so label it that way // Record that <row> had nothing to do with work // Class <row> as my own cost
  - label: Receipt lost
    confirm: I declare that this cost was incurred and the receipt is unavailable. > I declare
    saves: receipt=declaredLost
    goals: Declare the receipt lost for <row> // I can't find the slip for <row>, so record that // Make a missing receipt declaration on <row> // Note that the proof of purchase for <row> has gone astray
  - label: ✕
    hint: remove delete line icon
    saves: removed
    goals: Delete <row> // Bin <row> // I entered <row> in error, so take it off the list // Discard <row>
  switches:
  - label: Billable
    key: rebill
    on: Mark <row> billable // Recharge <row> to the client // The customer should foot <row>
    off: Make <row> non-billable // Don't pass <row> on to the client // The firm will absorb <row> rather than the customer
  choices:
  - label: VAT
    key: vatCode
    options:
      Standard 20%: the standard rate // 20%
      Reduced 5%: the reduced rate // 5%
      Zero-rated: the zero rate // 0%
    goals: Set the VAT on <row> to <value> // <row> was taxed at <value> // Apply <value> to <row>
  fields:
  - label: Description
    key: descr
    values: Aberdeen tender trip // Viaduct inspection // Graduate open day // Planning inquiry
    goals: Change the description of <row> to <value> // Describe <row> as <value> // Reword <row> so that it reads <value>
  forms:
  - open: Log mileage
    submit: Add journey
    says: Journey added
    fields:
      From: Head office // Harrogate // Selby depot // Home
      To: Ribble viaduct // Doncaster // County Hall // Hull docks
      Miles: 42 // 118 // 27 // 63
    choices:
      Vehicle: Car // Motorbike // Van
    goals: Log <Miles> miles to <To> // I drove from <From> to <To>, so add the journey // Claim mileage for <Miles> miles by <Vehicle>, starting at <From> // Record a trip to <To> from <From>, distance <Miles>, vehicle <Vehicle>
