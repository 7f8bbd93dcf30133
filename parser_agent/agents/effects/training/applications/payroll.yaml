about: payroll for an American restaurant group with hourly and salaried staff
screens:
- way: Company > Pay policy
  visits: Open pay policy // Get me to the pay schedule and overtime rules
  switches:
  - label: Auto-run
    note: Submit regular payroll without review
    key: pay.auto_run
    on: Enable auto-run // Have payroll submit itself // I almost missed payday again, so run it automatically
    off: Disable auto-run // Payroll must not go out unless I submit it // Back to running payroll manually
  - label: Daily OT
    note: Overtime after 8 hours in one day
    key: pay.ot_daily
    on: Turn on daily OT // Pay overtime past eight hours in a day // Long single shifts should earn overtime
    off: Turn off daily OT // Quit paying overtime on a per-day basis // A ten-hour shift alone shouldn't trigger overtime
  - label: Unpaid meal breaks
    key: pay.breaks_paid
    inverted: yes
    on: Make meal breaks unpaid // Deduct lunch from hours worked // Stop paying the crew while they eat
    off: Turn off unpaid meal breaks // Pay people through lunch // Don't dock time for meals anymore
  - label: Tip pooling
    key: pay.tip_pool
    on: Enable tip pooling // Split gratuities across the whole shift // All tips go in one pot from now on
    off: End tip pooling // Servers keep their own tips // No more sharing out gratuities
  choices:
  - label: Pay schedule
    key: pay.frequency
    options:
      Weekly: weekly // every week
      Biweekly: biweekly // every other week
      Semimonthly: semimonthly // on the 1st and 15th
      Monthly: monthly // once a month
    goals: Set the pay schedule to <value> // Pay everybody <value> // Paychecks go out <value> from here on
    implied:
      Weekly: Pay the staff as often as the system allows
  - label: Punch rounding
    key: pay.round_min
    options:
      1 min: 1 minute // one minute
      6 min: 6 minutes // a tenth of an hour
      15 min: 15 minutes // a quarter hour
    goals: Set punch rounding to <value> // Round clock-ins to increments of <value> // Count time worked in steps of <value>
  fields:
  - label: Federal EIN
    key: company.ein
    values: 00-4471902 // 00-8820315 // 00-1093776 // 00-6654028
    goals: Update the federal EIN to <value> // Our employer tax ID is <value> // File under employer number <value>
- way: Company > Stubs and filings
  visits: Go to stubs and filings // Show the options for pay statements and tax forms
  switches:
  - label: Email pay stubs
    key: stubs.email
    on: Email pay stubs // Send each worker their earnings statement electronically // Staff want stubs in their inbox
    off: Stop emailing pay stubs // No earnings statements by email // Keep stubs out of people's inboxes
  - label: Mask SSN
    key: stubs.full_ssn
    inverted: yes
    on: Mask SSNs // Hide Social Security numbers on stubs // Identity theft worries me, so print just the last four of the social
    off: Unmask SSNs // Print the whole Social Security number // Stubs need all nine digits of the social
  - label: E-file taxes
    key: filings.efile
    on: E-file our taxes // Submit payroll returns electronically for us // I'm done mailing tax forms, so file them online
    off: Stop e-filing // Our CPA handles the returns, so don't submit them // Quit sending tax forms in electronically
  choices:
  - label: Stub language
    key: stubs.locale
    options:
      English: English // US English
      Español: Spanish // Español
      Tiếng Việt: Vietnamese // Tiếng Việt
    goals: Set the stub language to <value> // Print earnings statements in <value> // The crew reads <value>, so use that on stubs
  - label: Default pay method
    key: stubs.default_method
    options:
      Direct deposit: direct deposit // ACH
      Check: check // paper check
      Pay card: pay card // prepaid card
    goals: Default pay method should be <value> // Start new hires on <value> // Unless told otherwise, pay people by <value>
  fields:
  - label: Stub message
    key: stubs.memo
    values: Great month, team // Open enrollment ends Nov 15 // Check your mailing address // Closed July 4
    goals: Set the stub message to <value> // Print <value> on everyone's pay statement // Tell the staff <value> on their stubs
  - label: Authorized signer
    key: filings.signer
    values: Loretta Boudreaux // Hank Sizemore // Mei Tanaka // Curtis Vaughn
    goals: Authorized signer is now <value> // <value> signs our tax forms // Put <value> on the signature line of filings
  buttons:
  - label: Generate W-2s
    saves: filings.w2_generated=now
    says: W-2s are ready
    goals: Generate the W-2s // Produce year-end wage statements // It's January, so create everyone's annual tax forms
- way: People
  visits: Open the people list // Pull up the employee roster
  list: employees
  columns: Name | Job | Location | Rate
  rows:
    Marcus Bell | Line cook | Downtown | $21.00: Marcus Bell // the Downtown line cook
    Marcus Reyes | Line cook | Lakeside | $20.25: Marcus Reyes // the Lakeside line cook
    Tanya Kowalski | Bartender | Downtown | $16.50: Tanya // Ms. Kowalski // the bartender
    DeShawn Pruitt | Shift lead | Airport | $26.00: DeShawn // the shift lead
    Linh Pham | Pastry chef | Lakeside | $24.75: Linh Pham // our pastry chef
  asks:
    Rate: What's the rate for <row> // How much does <row> make an hour
    Location: Which location is <row> at // Where does <row> work
  buttons:
  - label: Terminate
    confirm: End employment and schedule a final check? > Terminate
    saves: status=terminated
    says: Employment ended
    goals: Terminate <row> // <row> quit, so end their employment // Offboard <row> // Record that <row> no longer works here
  - label: Place on leave
    saves: status=on_leave
    goals: Place <row> on leave // <row> is out for a few months but coming back, so record that // Start a leave of absence for <row> // Show <row> as temporarily away
  - label: Request W-4
    saves: w4=requested
    says: Request sent
    goals: Request a W-4 from <row> // Ask <row> for a new withholding form // <row> needs to redo their withholding, so send the form // Have <row> fill out a W-4
  - label: Reset login
    saves: login_reset=now
    says: Reset link sent
    goals: Reset the login for <row> // <row> is locked out, fix it // Send <row> a new password link // <row> forgot their password
  switches:
  - label: 401(k)
    key: retirement_enrolled
    on: Enroll <row> in the 401(k) // Start retirement contributions for <row> // <row> wants in on the retirement plan
    off: Take <row> out of the 401(k) // Stop retirement deductions for <row> // <row> opted out of the retirement plan
  choices:
  - label: Pay method
    key: pay_method
    options:
      Direct deposit: direct deposit // ACH
      Check: check // paper check
      Pay card: pay card // prepaid card
    goals: Switch the pay method for <row> to <value> // Pay <row> by <value> // <row> asked to get wages via <value>
  fields:
  - label: Hourly rate
    key: rate_hr
    values: $22.50 // $27.00 // $18.75 // $30.00
    goals: Set the hourly rate for <row> to <value> // <row> now earns <value> an hour // Move <row> to a wage of <value>
  forms:
  - open: Add employee
    submit: Hire
    says: Employee added
    fields:
      Name: Carla Jessup // Tyrell Moss // Ingrid Solberg // Mateo Quintero
      Job: Dishwasher // Host // Sous chef // Server
      Rate: $17.00 // $15.50 // $28.00 // $19.25
    choices:
      Location: Downtown // Lakeside // Airport
    goals: Add employee <Name> // Hire <Name> as <Job> at <Rate> // Put <Name> on the payroll at the <Location> restaurant // New <Job> for <Location>, name <Name>, rate <Rate>
- way: Payroll > Runs
  visits: Open payroll runs // Show the batches of pay coming up
  list: pay_runs
  columns: Run | Period | Payday | Gross
  rows:
    Hourly | Jun 1-14 | Jun 20 | $41,208: the June 1-14 hourly run // the first hourly payroll of June
    Hourly | Jun 15-28 | Jul 3 | $43,977: the June 15-28 hourly run // the second hourly payroll of June
    Salaried | June | Jun 30 | $28,500: the salaried run // June's payroll for salaried staff
    Bonus | Q2 | Jul 11 | $9,400: the bonus run // the Q2 bonus payroll
    Correction | May | Jun 17 | $612: the correction run // the May fix-up payroll
  asks:
    Gross: What's the gross for <row> // How much is <row> before deductions
    Payday: When is payday for <row> // What date does <row> pay out
  buttons:
  - label: Submit
    confirm: Submit this run? Your account will be debited. > Submit payroll
    saves: status=submitted
    says: Payroll submitted
    goals: Submit <row> // Send <row> to the bank // <row> looks right, so process it // Release the money for <row>
  - label: Import hours
    saves: hours_imported=now
    says: Hours imported
    goals: Import hours into <row> // Pull the timecards for <row> // Load time clock data into <row> // <row> is missing the latest punches, so bring them in
  - label: ↻
    hint: refresh recalculate icon
    saves: recalculated=now
    says: Totals updated
    goals: Recalculate <row> // Redo the math on <row> // The totals in <row> are stale, so recompute // Crunch the numbers for <row> again
  - label: Discard
    confirm: Discard this run and its entries? > Discard
    saves: removed
    goals: Discard <row> // Scrap <row> // Delete <row>, it was made by accident // Throw out <row>
  switches:
  - label: Skip benefit deductions
    key: deduct_benefits
    inverted: yes
    on: Skip benefit deductions on <row> // Don't take health premiums out of <row> // Nothing withheld for benefits in <row>
    off: Stop skipping benefit deductions on <row> // Take health premiums out of <row> as usual // Benefits do need to come out of <row>
  choices:
  - label: Funding speed
    key: ach_speed
    options:
      Same day: same-day // day-of
      2 day: 2-day // two-day
      4 day: 4-day // four-day
    goals: Set the funding speed of <row> to <value> // Use <value> funding for <row> // <row> needs <value> processing
  fields:
  - label: GL memo
    key: gl_memo
    values: Accrue to Q2 // Includes holiday premium // Reviewed by Hank // Split across locations
    goals: Set the GL memo on <row> to <value> // Ledger note for <row> is <value> // Tag <row> with <value> for the bookkeeper
  forms:
  - open: Off-cycle run
    submit: Create run
    says: Run created
    fields:
      Title: Missed shifts // Back pay // Referral awards // Vacation payout
      Payday: Jul 8 // Jul 22 // Aug 1 // Jun 26
      Reason: Time clock outage // Retroactive raise // Owner request // Audit finding
    goals: Start an off-cycle run called <Title> // Need an extra payroll on <Payday> for <Title> // Create a special run titled <Title>, reason <Reason> // Because of <Reason>, set up a one-off run <Title> paying <Payday>
