about: holiday and absence management for a British firm
screens:
- way: Admin > Leave policy
  visits: Open the leave policy // Could you bring up the firm's holiday rules
  switches:
  - label: Carry-over
    note: Unused days roll into the next leave year
    key: policy.carry_over
    on: Allow carry-over // Let staff take unused days into next year // People shouldn't lose the holiday they haven't used by year end
    off: Switch carry-over off // Make holiday use-it-or-lose-it // Leftover days are no longer to roll into the new year
  - label: Half days
    key: policy.half_days
    on: Enable half days // Let people book just a morning or an afternoon // Staff keep asking to take only the morning off, so permit it
    off: Disable half days // Leave must be taken in whole days only // No more booking just an afternoon
  - label: Block negative balances
    key: policy.allow_overdraw
    inverted: yes
    on: Block negative balances // Stop people booking more days than they have left // Nobody should be able to go overdrawn on holiday
    off: Stop blocking negative balances // Let staff book beyond their remaining days // It's fine for people to dip below zero on holiday
  - label: Auto-approve sick leave
    key: policy.auto_ok_sick
    on: Auto-approve sick leave // Let sickness absences through without a manager's say-so // Poorly staff shouldn't have to wait for sign-off
    off: Turn off auto-approval of sick leave // Have a manager sign off each sickness absence // Don't wave sick days through any longer
  choices:
  - label: Leave year starts
    key: policy.year_start
    options:
      January: January // the first month of the year
      April: April // 1 April
      September: September // 1 September
    goals: Set the start of the leave year to <value> // Allowances should renew each <value> // Run our holiday year from <value>
    implied:
      January: Line the leave year up with the calendar year
  - label: Minimum notice
    key: policy.min_notice
    options:
      2 days: 2 days // 48 hours
      1 week: 1 week // seven days
      2 weeks: 2 weeks // a fortnight
      1 month: 1 month // a full month
    goals: Change the minimum notice to <value> // Staff must ask at least <value> before going away // Insist on <value> of warning for time off
    implied:
      2 days: Require as little notice as the system allows
  fields:
  - label: Default allowance
    key: policy.default_days
    values: 25 // 28 // 22 // 30
    goals: Set the default allowance to <value> // New starters should get <value> days a year // Make the firm's standard entitlement <value> days
- way: Admin > Wall chart
  visits: Go to the wall chart settings // Show me the options for the shared absence calendar
  switches:
  - label: Show bank holidays
    key: chart.bank_hols
    on: Show bank holidays on the wall chart // Mark public holidays on the calendar // I'd like Boxing Day and the like to appear on the chart
    off: Don't show bank holidays // Take public holidays off the calendar // The chart needn't mark Easter Monday and the like
  - label: Hide absence reasons
    note: Colleagues only see that someone is away
    key: chart.reasons_visible
    inverted: yes
    on: Hide absence reasons // Colleagues shouldn't see why someone is off // Keep the cause of each absence private on the chart
    off: Stop hiding absence reasons // Let everyone see why people are away // Reveal the cause of each absence on the chart
  - label: Show pending
    key: chart.include_pending
    on: Show pending requests on the chart // Include leave that's still awaiting a decision in the calendar // Pencil in undecided time off on the wall chart
    off: Take pending requests off the chart // The calendar should only have confirmed leave // Leave undecided time off out of the wall chart
  choices:
  - label: Opens on
    key: chart.default_span
    options:
      Week: Week // a seven-day view
      Month: Month // the monthly view
      Quarter: Quarter // a three-month view
    goals: Have the wall chart open on <value> // Make <value> the calendar's starting view // When the chart loads I want <value>
  - label: Holiday region
    key: chart.region
    options:
      England and Wales: England and Wales // the English and Welsh dates
      Scotland: Scotland // the Scottish dates
      Northern Ireland: Northern Ireland // the Northern Irish dates
    goals: Set the holiday region to <value> // Bank holidays should follow <value> // Go by <value> for public holidays
  fields:
  - label: Chart title
    key: chart.title
    values: Who's away // Pemberley Row absences // Out of office // Team whereabouts
    goals: Change the chart title to <value> // Head the calendar <value> // Call the wall chart <value>
  - label: Max off at once
    key: chart.clash_limit
    values: 2 // 3 // 5 // 8
    goals: Set max off at once to <value> // No more than <value> people should be away together // Cap simultaneous absences at <value>
  buttons:
  - label: Reset feed link
    saves: chart.feed_token=regenerated
    says: The old link has stopped working
    goals: Reset the feed link // Generate a fresh calendar subscription address // The calendar URL has leaked, so please replace it
- way: Requests
  visits: Open the leave requests // Let me see who has asked for time off
  list: leave_requests
  columns: Employee | Type | Dates | Days
  rows:
    Imogen Platt | Annual leave | 4-8 Aug | 5: Imogen's August holiday // Imogen Platt's request for 4-8 Aug
    Imogen Platt | Annual leave | 22-24 Dec | 3: Imogen's Christmas break // Imogen Platt's December request
    Rhys Bevan | Study leave | 11-12 Jun | 2: Rhys Bevan's study leave // the June days Rhys asked for
    Rhys Bevan | Annual leave | 1-12 Sep | 10: Rhys Bevan's annual leave // Rhys's fortnight in September
    Anjali Nair | Compassionate | 19 May | 1: Anjali's request // the compassionate leave
  asks:
    Days: How many days is <row> // Tell me the number of working days in <row>
    Dates: What are the exact dates of <row> // When precisely does <row> fall
  buttons:
  - label: Approve
    saves: status=approved
    says: Request approved
    goals: Approve <row> // Sign off <row> // I'm happy with <row>, so say yes // Grant <row>
  - label: Decline
    confirm: Decline this request? The employee will be told. > Decline
    saves: status=declined
    goals: Decline <row> // Refuse <row> // We're too short-staffed, so say no to <row> // I'm afraid <row> can't be allowed
  - label: Refer to HR
    saves: status=referred
    says: Passed to HR
    goals: Refer <row> to HR // Let personnel decide on <row> // Escalate <row> to human resources // <row> isn't my call, so pass it up to HR
  - label: 🗑
    hint: bin icon delete
    confirm: Delete this request? No record will be kept. > Delete
    saves: removed
    goals: Delete <row> // Bin <row> altogether // <row> was entered in error, so remove it // Leave no trace of <row>
  switches:
  - label: Unpaid
    key: is_paid
    inverted: yes
    on: Mark <row> as unpaid // No wages are due for <row> // Treat <row> as time off without pay
    off: Untick unpaid on <row> // <row> should be on full pay // Make <row> paid time off
  choices:
  - label: Cover
    key: cover_id
    options:
      Tom Ashby: Tom Ashby // Tom
      Niamh Doyle: Niamh Doyle // Niamh
      Agency temp: an agency temp // a temp
    goals: Set the cover for <row> to <value> // Have <value> stand in during <row> // <value> will hold the fort for <row>
  fields:
  - label: Manager's comment
    key: mgr_comment
    values: Please hand over first // Clashes with the audit // Discussed on Monday // Check the rota
    goals: Put <value> as the manager's comment on <row> // Remark <value> against <row> // Annotate <row> with <value>
  forms:
  - open: Request leave
    submit: Send request
    says: Request submitted
    fields:
      First day: 14 July // 3 October // 27 May // 9 June
      Last day: 17 October // 31 October // 7 November // 24 October
      Reason: family wedding // moving house // trip to Lisbon // exam revision
    choices:
      Type: Annual leave // Study leave // Time in lieu
    goals: Request leave from <First day> to <Last day> // Put in for <Type> starting <First day> // I need time off until <Last day>, beginning <First day>, for <Reason> // Ask for <Type> with the reason <Reason> and first day <First day>
- way: People
  visits: Go to the People page // Bring up the staff list
  list: employees
  columns: Name | Team | Days left | Joined
  rows:
    Callum Reid | Accounts | 12 | March 2019: Callum Reid // Callum in Accounts
    Callum Reeve | Sales | 4 | June 2022: Callum Reeve // Callum from Sales
    Harriet Oduya | Sales | 17 | January 2016: Harriet Oduya // Harriet
    Wei Lin Tan | Design | 9 | October 2023: Wei Lin Tan // our one designer
    Siobhan Marr | Stores | 21 | May 2020: Siobhan Marr // Siobhan in Stores
  asks:
    Days left: How many days has <row> got left // What is the remaining holiday balance for <row>
    Joined: When did <row> join // Since when has <row> worked here
  buttons:
  - label: Add lieu day
    saves: toil_credit=1
    says: One day credited
    goals: Add a lieu day for <row> // <row> worked on Saturday, so give a day back // Credit <row> with a day of TOIL // Award <row> a day off for the overtime
  - label: Email balance
    saves: statement_sent=now
    says: Statement emailed
    goals: Email <row> their balance // Send <row> a holiday statement // Let <row> know how much leave remains // Drop <row> a summary of days taken and left
  - label: Mark as leaver
    confirm: Mark as a leaver? Their history is kept. > Confirm
    saves: status=leaver
    goals: Mark <row> as a leaver // <row> has resigned, so record it // Show <row> as no longer employed, but keep the history // Offboard <row>
  - label: Erase record
    confirm: Erase this person and all their absences? > Erase
    saves: removed
    goals: Erase the record of <row> // Delete <row> and all their history // Purge everything we hold on <row> // Remove <row> from the system permanently
  switches:
  - label: Approver
    key: can_approve
    on: Make <row> an approver // Let <row> sign off other people's leave // <row> should be able to decide on requests
    off: Remove approver rights from <row> // <row> mustn't sign off leave any more // Stop <row> deciding on requests
  choices:
  - label: Working pattern
    key: pattern
    options:
      Full time: full time // five days a week
      Four days: four days // a four-day week
      Term time: term time // school terms only
    goals: Set the working pattern of <row> to <value> // <row> now works <value> // Move <row> on to <value>
  fields:
  - label: Allowance
    key: allowance_days
    values: 26 // 20 // 32 // 27.5
    goals: Set the allowance for <row> to <value> // <row> is entitled to <value> days a year // Give <row> an annual entitlement of <value>
  forms:
  - open: Add person
    submit: Save person
    says: Person added
    fields:
      Full name: Owen Tregear // Fatima Begum // Lucy Ashworth // Piotr Zielak
      Work email: newstarter@pemberley.example // desk4@pemberley.example // studio@pemberley.example // sales2@pemberley.example
      Start date: 2 June // 15 September // 1 July // 6 January
    choices:
      Team: Accounts // Sales // Design // Stores
    goals: Add <Full name> to the staff list // <Full name> joins <Team> on <Start date>, so set them up // Create a person called <Full name> with work email <Work email> // We've a new starter in <Team>, <Full name>, who needs adding
