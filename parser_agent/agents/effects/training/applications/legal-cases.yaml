about: matter management and timekeeping for a small American law firm
screens:
- way: Firm > Billing
  visits: Open the firm's billing settings // Please take me to our invoicing preferences
  switches:
  - label: Interest on late invoices
    key: billing.lateInterest
    on: Charge interest on late invoices // Clients who pay late should incur a finance charge // Begin accruing interest on overdue bills
    off: Turn off interest on late invoices // Cease adding finance charges to overdue bills // We will no longer penalize clients for slow payment
  - label: Auto-apply trust funds
    note: Pay new invoices from the client's retainer
    key: billing.autoTrust
    on: Auto-apply trust funds // Draw on the retainer whenever a bill is issued // Invoices should be paid out of client deposits automatically
    off: Do not auto-apply trust funds // Leave retainers untouched when bills are issued // Any draw on client deposits must be made by hand
  - label: Suppress timekeeper names
    key: billing.showTimekeepers
    inverted: yes
    on: Suppress timekeeper names // Invoices should not disclose who did the work // Omit the attorneys' names from bills
    off: Stop suppressing timekeeper names // Identify who performed each task on the bill // Clients want to know which attorney did what, so print it
  choices:
  - label: Time increment
    key: billing.incrementMin
    options:
      1 minute: 1 minute // the minute
      6 minutes: 6 minutes // a tenth of an hour
      15 minutes: 15 minutes // a quarter hour
    goals: Set the time increment to <value> // Round recorded time up to <value> // Our smallest billable unit should be <value>
  - label: Payment terms
    key: billing.terms
    options:
      Net 15: Net 15 // fifteen days
      Net 30: Net 30 // thirty days
      Net 60: Net 60 // sixty days
    goals: Change the payment terms to <value> // Give clients <value> to pay // Invoices are to fall due on terms of <value>
    implied:
      Net 60: Allow clients the longest possible time to pay
  fields:
  - label: Default hourly rate
    key: billing.defaultRate
    values: $325 // $410 // $275 // $495
    goals: Set the default hourly rate to <value> // The firm's standard fee is now <value> an hour // Absent other agreement, bill an hour at <value>
  - label: Invoice footer
    key: billing.footer
    values: Thank you for your trust // Privileged and confidential // Remit to Calloway and Pike LLP // Questions to accounting
    goals: Change the invoice footer to <value> // Print <value> at the bottom of every bill // Bills should close with the line <value>
- way: Firm > Client portal
  visits: Go to the client portal settings // I would like to review what clients can do online
  switches:
  - label: Portal enabled
    key: portal.enabled
    on: Enable the portal // Bring the client site online for the whole firm // Clients in general should be able to log in
    off: Disable the portal // Take the client site offline entirely // No client is to log in until further notice
  - label: Client uploads
    key: portal.uploads
    on: Allow client uploads // Let clients send us documents through the site // Email attachments are insecure, so accept files on the portal
    off: Disallow client uploads // Stop accepting files through the site // Clients must not add documents of their own
  - label: Require 2FA
    key: portal.mfa
    on: Require 2FA // Make clients enter a code as well as a password // Our insurer insists on two-step login, so enforce it
    off: Stop requiring 2FA // A password alone should suffice for clients // Dispense with the second login step
  - label: Hide unbilled time
    key: portal.showWip
    inverted: yes
    on: Hide unbilled time // Clients should not see hours before we invoice them // Conceal work in progress on the portal
    off: Unhide unbilled time // Let clients watch hours accrue before the invoice // Disclose work in progress on the portal
  choices:
  - label: Session timeout
    key: portal.idleMin
    options:
      10 minutes: 10 minutes // ten minutes
      30 minutes: 30 minutes // half an hour
      2 hours: 2 hours // two hours
    goals: Set the session timeout to <value> // Log idle clients out after <value> // An unattended login should lapse in <value>
    implied:
      10 minutes: Sign inactive clients out as quickly as possible
  - label: Route messages to
    key: portal.inboxRole
    options:
      Lead attorney: the lead attorney // the lawyer in charge
      Paralegal: the paralegal // the legal assistant
      Reception: reception // the front desk
    goals: Route portal messages to <value> // When a client writes in, <value> should get it // Have <value> field client inquiries
  fields:
  - label: Disclaimer
    key: portal.disclaimer
    values: Not for emergencies // Do not share your login // Communications are privileged // Replies take two business days
    goals: Set the disclaimer to <value> // The portal's legal notice should state <value> // Caution clients at login with <value>
  buttons:
  - label: End all sessions
    saves: portal.sessionsRevoked=now
    says: All clients have been signed out
    goals: End all sessions // Sign every client out right now // Force everyone on the portal to log in afresh
- way: Matters
  visits: Open the matters // Show me the firm's caseload
  list: matters
  columns: Matter | Docket | Court | Next date
  rows:
    Alvarez v. Brightway Transit | 24-CV-1182 | Superior | March 14: Alvarez v. Brightway Transit // the Alvarez suit against the transit company
    Alvarez v. Dunmore Realty | 24-CV-2045 | District | April 2: Alvarez v. Dunmore Realty // the Dunmore case
    Estate of Whitlock | 23-PR-0310 | Probate | March 28: the Estate of Whitlock // the probate matter
    In re Marriage of Whitlock | 25-FL-0077 | Family | May 9: In re Marriage of Whitlock // the Whitlock divorce
    State v. Greer | 25-CR-0561 | Circuit | March 6: State v. Greer // the Greer prosecution
  asks:
    Docket: What is the docket number of <row> // Under what case number is <row> filed
    Next date: What is the next date in <row> // When are we next due in court on <row>
  buttons:
  - label: Close matter
    confirm: Close this matter? No further time can be recorded. > Close matter
    saves: status=closed
    goals: Close <row> // Our work on <row> has concluded // Mark <row> as finished // Wind up the file on <row>
  - label: Mark stayed
    saves: status=stayed
    goals: Mark <row> as stayed // The judge has paused <row>, so reflect that // Show proceedings in <row> as suspended // Put <row> in abeyance
  - label: Conflict check
    saves: conflictCheck=run
    says: No conflicts found
    goals: Run a conflict check on <row> // Make sure we have no adverse interests in <row> // Screen the parties to <row> against our past clients // Verify that we are not conflicted out of <row>
  - label: Delete
    confirm: Permanently delete this matter? > Delete permanently
    saves: removed
    goals: Delete <row> // Purge <row> from our system // <row> was opened in error and should be erased // Remove every record of <row>
  switches:
  - label: Legal hold
    key: litHold
    on: Place a legal hold on <row> // Preserve all documents in <row> from destruction // Nothing in <row> may be shredded, so lock that in
    off: Lift the legal hold on <row> // Resume normal document retention for <row> // The duty to preserve has ended in <row>
  - label: Pro bono
    key: isFeeBearing
    inverted: yes
    on: Mark <row> as pro bono // We are handling <row> free of charge // Take <row> on as volunteer work
    off: Unmark <row> as pro bono // <row> is a paying engagement now // We are no longer doing <row> for free
  choices:
  - label: Lead attorney
    key: leadId
    options:
      N. Calloway: Nora Calloway // Ms. Calloway
      D. Pike: Desmond Pike // Mr. Pike
      S. Rahman: Sara Rahman // Ms. Rahman
    goals: Make <value> lead attorney on <row> // Reassign <row> to <value> // <value> will be first chair in <row>
  fields:
  - label: Opposing counsel
    key: oppCounsel
    values: Hartley and Voight // Miriam Stroud // Lasker Law Group // T. J. Okafor
    goals: Set opposing counsel in <row> to <value> // The other side in <row> is represented by <value> // We are up against <value> in <row>, so record it
  forms:
  - open: New matter
    submit: Open matter
    says: Matter opened
    fields:
      Caption: Nguyen v. Coastal Mills // Estate of Baird // In re Tolland Bakery // Ortiz v. Lane
      Client: Linh Nguyen // Thomas Baird // Marie Tolland // Hector Ortiz
      Retainer: $2,500 // $5,000 // $10,000 // $750
    choices:
      Practice area: Litigation // Probate // Bankruptcy // Employment
    goals: Open a new matter captioned <Caption> // <Client> has retained us, so start a <Practice area> file // Create <Caption> for client <Client> with a retainer of <Retainer> // Set up a case under <Practice area> called <Caption>
- way: Time
  visits: Go to the time entries // Bring up the hours we have recorded
  list: timeEntries
  columns: Activity | Client | Timekeeper | Hours
  rows:
    Deposition prep | Alvarez | Pike | 3.2: the deposition prep entry // the time spent preparing for the deposition
    Deposition | Alvarez | Calloway | 5.5: the entry for the deposition itself // Calloway's time for Alvarez
    Draft motion | Greer | Rahman | 2.4: the motion drafting entry // Rahman's work on the motion
    Client call | Greer | Pike | 0.3: the Greer client call // the phone time with Greer
    Client call | Whitlock | Calloway | 0.6: the Whitlock client call // the phone time with Whitlock
  asks:
    Hours: How many hours is <row> // How much time was recorded for <row>
    Timekeeper: Who is the timekeeper on <row> // Which attorney logged <row>
  buttons:
  - label: Approve
    saves: review=approved
    goals: Approve <row> // Clear <row> for invoicing // I have reviewed <row> and it is in order // Give <row> partner sign-off
  - label: Send back
    saves: review=returned
    says: Returned to the timekeeper
    goals: Send back <row> // Return <row> to its author for revision // <row> is too vague, so have it redone // Bounce <row> for correction
  - label: ⎘
    hint: duplicate copy icon
    saves: copied
    goals: Duplicate <row> // Copy <row> // Create a second entry identical to <row> // Repeat <row> as a new line
  - label: Discard
    saves: removed
    goals: Discard <row> // Strike <row> from the timesheet // Delete <row> // <row> was logged by accident, so take it out
  switches:
  - label: No charge
    key: billable
    inverted: yes
    on: Mark <row> as no charge // Do not bill the client for <row> // Treat <row> as a free courtesy
    off: Remove no charge from <row> // Make <row> billable // The client should pay for <row> after all
  choices:
  - label: Rate
    key: rateTier
    options:
      Standard: Standard // the usual rate
      Discounted: Discounted // the reduced rate
      Premium: Premium // the higher rate
    goals: Set the rate on <row> to <value> // Price <row> at <value> // Apply <value> to <row>
  fields:
  - label: Narrative
    key: narrative
    values: Reviewed exhibits // Conferred regarding strategy // Analyzed recent authority // Addressed scheduling
    goals: Change the narrative of <row> to <value> // Describe <row> on the bill as <value> // The wording for <row> should be <value>
  forms:
  - open: Log time
    submit: Save entry
    says: Time recorded
    fields:
      Activity: legal research // mediation // document review // travel to court
      Hours: 1.5 // 0.8 // 4.0 // 2.7
      Date: March 3 // February 27 // March 1 // February 24
    choices:
      Client: Alvarez // Greer // Whitlock
    goals: Log <Hours> hours of <Activity> // Record <Activity> for <Client> on <Date> // I spent <Hours> hours on <Client>, so enter that // Add a time entry dated <Date>, activity <Activity>, hours <Hours>
