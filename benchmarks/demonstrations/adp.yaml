# Model-labelled. README.md names the application.
application: adp
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: ✏️, row: Phone Number}
  - {action: type, target: Phone Number, value: (415) 555-0177}
  - {action: click, target: Save}
  goals:
  - Change my Phone Number to "(415) 555-0177".
  - HR should call me on (415) 555-0177 from now on
  - I switched carriers. Put (415) 555-0177 on my profile; my email stays the same.
  - 'my new number: "(415) 555-0177"'
  near_goals:
  - Change the company's Phone to "(415) 555-0177".
  - HR should call my spouse on (415) 555-0177 from now on
  - 'my new number: "(415) 555-0717"'
- name: '2'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: Edit, row: Margaret Johnson}
  - {action: type, target: (555) 000-0000, value: (415) 555-0177}
  - {action: click, target: Save}
  goals:
  - Change emergency contact Margaret Johnson's phone to "(415) 555-0177".
  - If something happens to me, my mother is now reached at (415) 555-0177
  - Margaret gave up her landline, so update her number to (415) 555-0177.
  - 'Profile: parent''s phone → "(415) 555-0177"'
  near_goals:
  - Change emergency contact David Johnson's phone to "(415) 555-0177".
  - Margaret gave up her landline, so update her number to (415) 555-0177 and make her primary.
  - 'Profile: my own phone → "(415) 555-0177"'
- name: '3'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Edit}
  - {action: type, target: Phone, value: (415) 555-0177}
  - {action: click, target: Save}
  goals:
  - Set the Phone in Company Information to "(415) 555-0177".
  - Acme's switchboard is now (415) 555-0177; record that
  - We changed providers. Make the company phone (415) 555-0177 and leave the locations alone.
  - company number "(415) 555-0177"
  near_goals:
  - Set the Phone in My Information to "(415) 555-0177".
  - We changed providers. Make the Chicago Office phone (415) 555-0177 and leave the company info alone.
  - company number "(415) 555-0177", website acme.io
- name: '4'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: ✏️, row: Email Address}
  - {action: type, target: Email Address, value: johnson.home@example.org}
  - {action: click, target: Save}
  goals:
  - Change my Email Address to "johnson.home@example.org".
  - Have HR write to me at johnson.home@example.org instead
  - I'll be on leave without work mail; set my profile email to johnson.home@example.org.
  - 'my email: "johnson.home@example.org"'
  near_goals:
  - Change David Johnson's email to "johnson.home@example.org".
  - I'll be on leave without work mail; set my profile email to johnson.home@example.org and phone to (415) 555-0177.
  - 'my email: "sarah.home@example.org"'
- name: '5'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: Edit, row: David Johnson}
  - {action: type, target: Email, value: johnson.home@example.org}
  - {action: click, target: Save}
  goals:
  - Set emergency contact David Johnson's email to "johnson.home@example.org".
  - In an emergency my husband should be written to at johnson.home@example.org
  - David closed his old mailbox. Update his contact entry to johnson.home@example.org, keeping him primary.
  - Primary emergency contact's email → "johnson.home@example.org"
  near_goals:
  - Set emergency contact Margaret Johnson's email to "johnson.home@example.org".
  - David closed his old mailbox. Update his contact entry to johnson.home@example.org, and unmark him as primary.
  - My own email → "johnson.home@example.org"
- name: '6'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: ✏️, row: Home Address}
  - {action: type, target: Street address, value: 82 Linden Street}
  - {action: type, target: City, value: Oakland}
  - {action: type, target: ZIP, value: '94607'}
  - {action: click, target: Save}
  goals:
  - Change my Home Address to street "82 Linden Street", city "Oakland", ZIP "94607".
  - I now live at 82 Linden Street, Oakland 94607, with the same apartment number; let HR know
  - We moved across the bay. Update my street to 82 Linden Street, city to Oakland and ZIP to 94607.
  - 'home address: 82 Linden Street, Apt 12B, Oakland, CA 94607'
  near_goals:
  - Change my Home Address to street "82 Linden Street", city "Oakland", ZIP "94607", Apt 3.
  - We moved across the bay. Update my street to 82 Linden Street and city to Oakland.
  - 'company address: 82 Linden Street, Apt 12B, Oakland, CA 94607'
- name: '7'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Edit}
  - {action: type, target: Address, value: '82 Linden Street, Oakland'}
  - {action: click, target: Save}
  goals:
  - Set the company Address to "82 Linden Street, Oakland".
  - Record that Acme is now based at 82 Linden Street, Oakland
  - The new lease is signed. Put 82 Linden Street, Oakland in the company information.
  - Settings, company address → "82 Linden Street, Oakland"
  near_goals:
  - Set my Home Address to "82 Linden Street, Oakland".
  - The new lease is signed. Add 82 Linden Street, Oakland as a new location.
  - Settings, company address → "28 Linden Street, Oakland"
- name: '8'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: + Add}
  - {action: type, target: Full Name, value: Nora Johnson}
  - {action: select, target: Relationship, value: Child}
  - {action: type, target: (555) 000-0000, value: (555) 610-2244}
  - {action: click, target: Save}
  goals:
  - Add emergency contact "Nora Johnson", Child, phone "(555) 610-2244".
  - List my daughter Nora Johnson, (555) 610-2244, as someone to call if I get hurt
  - David travels a lot. Add my child Nora Johnson on (555) 610-2244 as an emergency contact, not primary.
  - 'New emergency contact: Nora Johnson (child), (555) 610-2244'
  near_goals:
  - Add emergency contact "Nora Johnson", Sibling, phone "(555) 610-2244".
  - David travels a lot. Add my child Nora Johnson on (555) 610-2244 as an emergency contact, marked primary.
  - 'New dependent: Nora Johnson (child), (555) 610-2244'
- name: '9'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: + Add}
  - {action: type, target: Full Name, value: Nora Johnson}
  - {action: select, target: Relationship, value: Sibling}
  - {action: type, target: (555) 000-0000, value: (555) 610-2244}
  - {action: check, target: Primary Contact, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add "Nora Johnson", Sibling, "(555) 610-2244" as a Primary emergency contact.
  - Put down my sister Nora Johnson, (555) 610-2244, as the first person to call in an accident
  - 'My sister lives nearby now. Add her as primary emergency contact: Nora Johnson, (555) 610-2244.'
  - new main emergency contact Nora Johnson, sibling, (555) 610-2244
  near_goals:
  - Add "Nora Johnson", Friend, "(555) 610-2244" as a Primary emergency contact.
  - Put down my sister Nora Johnson, (555) 610-2244, as a backup person to call in an accident
  - 'My sister lives nearby now. Add her as primary emergency contact: Nora Johnson, (555) 610-2244, nora@example.org.'
- name: '10'
  steps:
  - {action: click, target: Dependents}
  - {action: click, target: + Add Dependent}
  - {action: type, target: First Name, value: Nora}
  - {action: type, target: Last Name, value: Johnson}
  - {action: select, target: Relationship, value: Child}
  - {action: type, target: Date of Birth, value: '2019-06-12'}
  - {action: click, target: Save}
  goals:
  - Add a dependent "Nora" "Johnson", Child, born 2019-06-12.
  - Put my daughter Nora Johnson, born June 12, 2019, on my insurance
  - The adoption is final! Add my child Nora Johnson (DOB 12 June 2019) as a dependent.
  - 'Dependent: Nora Johnson, child, 2019-06-12, with medical, dental and vision'
  near_goals:
  - Add a dependent "Nora" "Johnson", Child, born 2019-12-06.
  - Put my daughter Nora Johnson, born June 12, 2019, on my insurance, except vision
  - The adoption is final! Add my child Nora Johnson (DOB 12 June 2019) as an emergency contact.
- name: '11'
  steps:
  - {action: click, target: Dependents}
  - {action: click, target: + Add Dependent}
  - {action: type, target: First Name, value: Nora}
  - {action: type, target: Last Name, value: Johnson}
  - {action: select, target: Relationship, value: Child}
  - {action: type, target: Date of Birth, value: '2019-06-12'}
  - {action: check, target: Vision, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Add dependent "Nora" "Johnson", Child, born 2019-06-12, with Medical and Dental only.
  - Insure my daughter Nora Johnson, born June 12, 2019, for everything but eye care
  - Her father's plan pays for glasses, so add my child Nora Johnson (12 June 2019) as a dependent without vision.
  - new dependent Nora Johnson, child, 2019-06-12, no Vision
  near_goals:
  - Add dependent "Nora" "Johnson", Child, born 2019-06-12, with Medical and Vision only.
  - Insure my daughter Nora Johnson, born June 12, 2019, for everything
  - new dependent Nora Johnson, child, 2019-06-12, Medical only
- name: '12'
  steps:
  - {action: click, target: Dependents}
  - {action: click, target: Remove}
  - {action: click, target: Remove}
  goals:
  - Remove David Johnson from my Dependents.
  - Take my husband off my insurance altogether
  - David has his own benefits now. Delete him as a dependent but keep him as emergency contact.
  - drop spouse from dependents
  near_goals:
  - Remove David Johnson from my Emergency Contacts.
  - Take my husband off my dental insurance only
  - David has his own benefits now. Delete him as a dependent and as emergency contact.
- name: '13'
  steps:
  - {action: click, target: Dependents}
  - {action: click, target: Edit}
  - {action: check, target: Dental, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Dental for my dependent David Johnson.
  - Stop covering my husband's teeth
  - David's new job has dental, so leave him on just medical and vision.
  - 'Dependents: no dental for David'
  near_goals:
  - Untick Vision for my dependent David Johnson.
  - Start covering my husband's teeth
  - David's new job has dental, so remove him as a dependent.
- name: '14'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: ✕, row: Margaret Johnson}
  - {action: click, target: Remove}
  goals:
  - Remove the emergency contact Margaret Johnson.
  - Take my mother off the list of people to call in an accident
  - Margaret moved abroad; delete her from my emergency contacts and keep David.
  - 'Profile: drop the parent contact'
  near_goals:
  - Remove the emergency contact David Johnson.
  - Put my mother first on the list of people to call in an accident
  - 'Profile: drop both emergency contacts'
- name: '15'
  steps:
  - {action: click, target: Profile & Contact}
  - {action: click, target: Edit, row: Margaret Johnson}
  - {action: check, target: Primary Contact, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Mark Margaret Johnson as Primary Contact.
  - My mother should be a first call if something happens to me
  - David is often unreachable, so flag Margaret as a primary emergency contact.
  - 'emergency contacts: Margaret primary'
  near_goals:
  - Mark David Johnson as Primary Contact.
  - David is often unreachable, so flag Margaret as a primary emergency contact and remove him.
  - 'emergency contacts: delete Margaret'
- name: '16'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: + Request Time Off}
  - {action: type, target: Start Date, value: '2027-02-08'}
  - {action: type, target: End Date, value: '2027-02-09'}
  - {action: click, target: Submit Request}
  goals:
  - Request Vacation from 2027-02-08 to 2027-02-09.
  - Book me a holiday on February 8 and 9, 2027
  - We're going skiing. Put in for vacation Feb 8–9, 2027.
  - Vacation request, 8-9 Feb 2027, 8 hours a day
  near_goals:
  - Request Personal time from 2027-02-08 to 2027-02-09.
  - Book me a holiday on February 8 to 10, 2027
  - Vacation request, 8-9 Feb 2027, 4 hours a day
- name: '17'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: + Request Time Off}
  - {action: select, target: Time Off Type, value: Sick}
  - {action: type, target: Start Date, value: '2027-02-08'}
  - {action: type, target: End Date, value: '2027-02-09'}
  - {action: type, target: relevant details, value: Knee surgery}
  - {action: click, target: Submit Request}
  goals:
  - Request Sick time from 2027-02-08 to 2027-02-09 with the note "Knee surgery".
  - I'll be out ill February 8 and 9, 2027; log it and say Knee surgery
  - The hospital confirmed my slot. File sick leave for Feb 8–9, 2027, noting "Knee surgery".
  - 'sick leave 8-9 Feb 2027, note: Knee surgery'
  near_goals:
  - Request Vacation from 2027-02-08 to 2027-02-09 with the note "Knee surgery".
  - The hospital confirmed my slot. File sick leave for Feb 8–9, 2027, with no note.
  - 'sick leave 18-19 Feb 2027, note: Knee surgery'
- name: '18'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: + Request Time Off}
  - {action: select, target: Time Off Type, value: Personal}
  - {action: type, target: Start Date, value: '2027-02-08'}
  - {action: type, target: End Date, value: '2027-02-09'}
  - {action: type, target: Hours per Day, value: '4'}
  - {action: click, target: Submit Request}
  goals:
  - Request Personal time off from 2027-02-08 to 2027-02-09 at 4 hours per day.
  - Book me 4-hour half days on February 8 and 9, 2027 for personal errands
  - The movers are coming, so I need personal leave Feb 8–9, 2027, 4 hours each day.
  - Personal, 8-9 Feb 2027, 4h/day
  near_goals:
  - Request Personal time off from 2027-02-08 to 2027-02-09 at 8 hours per day.
  - The movers are coming, so I need vacation Feb 8–9, 2027, 4 hours each day.
  - Personal, 8-9 Feb 2027, 4h/day, note "Moving"
- name: '19'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Cancel}
  goals:
  - Cancel my pending Vacation request for April 21–25.
  - Withdraw the holiday I'm still waiting to hear about
  - The trip fell through; call off my late-April vacation.
  - 'Time Off: cancel my pending request'
  near_goals:
  - Submit a Vacation request for April 21–25.
  - The trip fell through; deny Alex's April vacation.
  - 'Time Off: cancel my pending request and book Feb 8-9 instead'
- name: '20'
  steps:
  - {action: click, target: Approvals}
  - {action: click, target: ✓ Approve, row: AR}
  goals:
  - Approve Alex Rivera's vacation request.
  - Let Alex have April 14 and 15 off
  - Marcus can cover for him, so OK Alex Rivera's time off.
  - sign off the pending vacation in my team's approvals
  near_goals:
  - Deny Alex Rivera's vacation request.
  - Let Priya have April 16 off
  - sign off both pending time off requests in my team's approvals
- name: '21'
  steps:
  - {action: click, target: Approvals}
  - {action: click, target: ✕ Deny, row: AR}
  - {action: type, target: Provide a reason..., value: Please check the dates}
  - {action: click, target: Deny Request}
  goals:
  - Deny Alex Rivera's vacation with the reason "Please check the dates".
  - 'Turn down Alex''s April days off and tell him: Please check the dates'
  - That's launch week. Reject the Apr 14-15 request, saying "Please check the dates".
  - 'Rivera leave: refuse, reason Please check the dates'
  near_goals:
  - Deny Marcus Williams's timecard with the reason "Please check the dates".
  - 'Turn down Priya''s April day off and tell her: Please check the dates'
  - That's launch week. Reject the Apr 14-15 request, saying "Please pick another week".
- name: '22'
  steps:
  - {action: click, target: Approvals}
  - {action: click, target: ✕ Deny, row: Timecard Approvals (1)}
  - {action: type, target: Provide a reason..., value: Please check the dates}
  - {action: click, target: Deny Request}
  goals:
  - Deny Marcus Williams's timecard with the reason "Please check the dates".
  - Bounce Marcus's hours back to him, saying Please check the dates
  - The week of Apr 7 looks off. Reject that pending timecard with "Please check the dates".
  - 'Williams timesheet: refuse, Please check the dates'
  near_goals:
  - Deny Alex Rivera's vacation with the reason "Please check the dates".
  - The week of Apr 7 looks off. Reject that pending timecard without giving a reason.
  - 'Williams timesheet: approve, Please check the dates'
- name: '23'
  steps:
  - {action: click, target: Approvals}
  - {action: click, target: ✓ Approve, row: Timecard Approvals (1)}
  goals:
  - Approve Marcus Williams's timecard for the week of Apr 7.
  - Sign off on the hours Marcus handed in
  - Payroll closes soon; approve the pending timecard and leave the time off requests for later.
  - OK Marcus's timesheet
  near_goals:
  - Deny Marcus Williams's timecard for the week of Apr 7.
  - Payroll closes soon; approve the pending timecard and the time off requests too.
  - OK Alex's vacation
- name: '24'
  steps:
  - {action: click, target: Direct Deposit}
  - {action: click, target: + Add Account}
  - {action: type, target: Bank Name, value: Ally Bank}
  - {action: type, target: Routing Number (9 digits), value: '124003116'}
  - {action: type, target: Account Number, value: '55012398'}
  - {action: check, target: Savings, value: 'on'}
  - {action: type, target: Percentage (%), value: '20'}
  - {action: click, target: Save}
  goals:
  - Add a Savings direct deposit at "Ally Bank", routing "124003116", account "55012398", 20 percent.
  - Send 20% of my pay to my Ally Bank savings, number 55012398, routing 124003116
  - I'm saving for a house. Add savings account 55012398 at Ally Bank (routing 124003116) for 20% of each check.
  - 'New deposit: Ally Bank, savings, routing 124003116, acct 55012398, 20%'
  near_goals:
  - Add a Checking direct deposit at "Ally Bank", routing "124003116", account "55012398", 20 percent.
  - Send $20 of my pay to my Ally Bank savings, number 55012398, routing 124003116
  - 'New deposit: Ally Bank, savings, routing 55012398, acct 124003116, 20%'
- name: '25'
  steps:
  - {action: click, target: Direct Deposit}
  - {action: click, target: + Add Account}
  - {action: type, target: Bank Name, value: Ally Bank}
  - {action: type, target: Routing Number (9 digits), value: '124003116'}
  - {action: type, target: Account Number, value: '55012398'}
  - {action: type, target: Percentage (%), value: '20'}
  - {action: click, target: Save}
  goals:
  - Add a Checking direct deposit at "Ally Bank", routing "124003116", account "55012398", 20 percent.
  - Have 20% of my wages go to checking account 55012398 at Ally Bank, routing 124003116
  - Keep my current account, and add Ally Bank checking 55012398, routing 124003116, at 20%.
  - 'extra deposit account: Ally Bank, checking, routing 124003116, no. 55012398, 20%'
  near_goals:
  - Add a Savings direct deposit at "Ally Bank", routing "124003116", account "55012398", 20 percent.
  - Have 50% of my wages go to checking account 55012398 at Ally Bank, routing 124003116
  - Remove my current account, and add Ally Bank checking 55012398, routing 124003116, at 20%.
- name: '26'
  steps:
  - {action: click, target: Pay Runs}
  - {action: click, target: Approve}
  goals:
  - Approve the Regular Bi-Weekly pay run of 2026-04-11.
  - Sign off the payroll that's under way
  - Finance checked the totals, so approve the April 11 payroll; the bonus run can wait.
  - OK the in-progress pay run
  near_goals:
  - Process the Bonus Run Q1 pay run of 2026-04-15.
  - Sign off the timecard that's waiting
  - Finance checked the totals, so approve the April 11 payroll; process the bonus run as well.
- name: '27'
  steps:
  - {action: click, target: Pay Runs}
  - {action: click, target: Process}
  goals:
  - Process the pay run Bonus Run Q1.
  - Get the first-quarter bonus payroll moving
  - The amounts are final. Start processing the draft pay run, but don't approve it yet.
  - kick off the April 15 bonus run
  near_goals:
  - Create a pay run Bonus Run Q1.
  - The amounts are final. Start processing the draft pay run, then approve it.
  - approve the April 11 regular run
- name: '28'
  steps:
  - {action: click, target: Pay Runs}
  - {action: click, target: + Create Pay Run}
  - {action: select, target: Pay Run Name, value: Commission Run}
  - {action: type, target: Period Start, value: '2027-01-01'}
  - {action: type, target: Period End, value: '2027-01-31'}
  - {action: type, target: Pay Date, value: '2027-02-05'}
  - {action: type, target: Employee Count, value: '3'}
  - {action: click, target: Create Pay Run}
  goals:
  - Create a Commission Run for 2027-01-01 to 2027-01-31, pay date 2027-02-05, Employee Count 3.
  - Set up a payroll paying 3 people their January 2027 commissions on February 5
  - Sales had a great month. Add a commission run covering Jan 1–31, 2027 for 3 employees, paid Feb 5.
  - 'new pay run: commission, all of Jan 2027, payday 5 Feb, headcount 3'
  near_goals:
  - Create a Bonus Run for 2027-01-01 to 2027-01-31, pay date 2027-02-05, Employee Count 3.
  - Set up a payroll paying 26 people their January 2027 commissions on February 5
  - Sales had a great month. Add a commission run covering Jan 1–31, 2027 for 3 employees, paid Feb 15.
- name: '29'
  steps:
  - {action: click, target: Pay Runs}
  - {action: click, target: + Create Pay Run}
  - {action: select, target: Pay Run Name, value: Bonus Run}
  - {action: type, target: Period Start, value: '2027-01-01'}
  - {action: type, target: Period End, value: '2027-01-31'}
  - {action: type, target: Pay Date, value: '2027-02-05'}
  - {action: click, target: Create Pay Run}
  goals:
  - Create a Bonus Run for 2027-01-01 to 2027-01-31 with pay date 2027-02-05.
  - Set up a payroll so that January 2027 bonuses go out on February 5
  - The Q1 draft stays as it is; add a new bonus run for Jan 1–31, 2027, paid Feb 5.
  - new bonus run, all of Jan 2027, payday 5 Feb, 26 employees
  near_goals:
  - Create an Off-Cycle Run for 2027-01-01 to 2027-01-31 with pay date 2027-02-05.
  - The Q1 draft stays as it is; add a new bonus run for Jan 1–15, 2027, paid Feb 5.
  - new bonus run, all of Jan 2027, payday 5 Feb, 8 employees
- name: '30'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Departments}
  - {action: click, target: Delete, row: Sales}
  goals:
  - Delete the Sales department.
  - Get rid of the department Daniel Wright heads
  - After the reorg, remove the Chicago-based department but keep the office.
  - drop department CC-3002
  near_goals:
  - Delete the Marketing department.
  - Get rid of the department David Park heads
  - After the reorg, remove the Chicago office but keep the department.
- name: '31'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Locations}
  - {action: click, target: Delete, row: Chicago Office}
  goals:
  - Delete the Chicago Office location.
  - Take the Wacker Drive branch off our books
  - Sales is going remote, so remove the Chicago site.
  - 'Settings > Locations: drop Chicago'
  near_goals:
  - Delete the New York Office location.
  - Take the Fifth Avenue branch off our books
  - Sales is going remote, so remove the Chicago site and the Sales department.
- name: '32'
  steps:
  - {action: click, target: roa7}
  goals:
  - Mark the to-do "Submit timecard for week of 4/7" complete.
  - Cross the timesheet reminder off my to-do list
  - I handed in my hours already; just tick that to-do.
  - check off my to-do due April 11
  near_goals:
  - Mark the to-do "Review updated remote work policy" complete.
  - Cross the training reminder off my to-do list
  - check off my to-dos due April 11 and April 15
- name: '33'
  steps:
  - {action: click, target: Timecard}
  - {action: click, target: Clock In}
  goals:
  - Clock in on my timecard.
  - Punch me in
  - I just got to the office, so start my work clock.
  - Please log the start of my shift now.
  near_goals:
  - Clock out on my timecard.
  - I just got to the office, so start my work clock and tick off the compliance training.
  - Please submit my timecard now.
- name: '34'
  steps:
  - {action: click, target: Approvals}
  - {action: click, target: ✓ Approve, row: PP}
  - {action: click, target: Approve, row: Alex Rivera}
  goals:
  - Approve Priya Patel's sick leave and Alex Rivera's vacation.
  - Let both Priya and Alex have their days off
  - We have enough cover. Approve both time off requests; the timecard can wait.
  - OK all my team's pending leave
  near_goals:
  - Approve Priya Patel's sick leave and deny Alex Rivera's vacation.
  - Let Priya have her day off
  - OK all my team's pending leave and timecards
- name: '35'
  steps:
  - {action: click, target: 7rqs}
  - {action: click, target: Timecard}
  - {action: click, target: Clock In}
  goals:
  - Mark the compliance training to-do complete and clock in.
  - Cross the yearly training off my list, then punch me in
  - I finished the compliance course last night. Tick it off and start my shift.
  - clock in; check off the April 30 to-do
  near_goals:
  - Mark the remote work policy to-do complete and clock in.
  - Cross the yearly training off my list, then punch me out
  - I finished the compliance course last night. Tick it off.
- name: '36'
  steps:
  - {action: click, target: s2q3}
  - {action: click, target: 🔔 2}
  - {action: click, target: Mark all read}
  goals:
  - Complete the to-do "Review updated remote work policy" and mark all notifications read.
  - Cross off the work-from-home rules item and clear the unread count on my bell
  - 'I''m all caught up: tick the remote policy to-do and set my alerts to read.'
  - notifications read, policy to-do done
  near_goals:
  - Complete the to-do "Submit timecard for week of 4/7" and mark all notifications read.
  - 'I''m all caught up: tick all my to-dos and set my alerts to read.'
  - policy to-do done, notifications left unread
- name: '37'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Cancel}
  - {action: click, target: Approvals}
  - {action: click, target: ✓ Approve, row: PP}
  goals:
  - Cancel my pending vacation request and approve Priya Patel's sick leave.
  - Withdraw my April holiday and let Priya have her day off
  - We're short-handed in April. Call off my own vacation, but OK the Apr 16 sick day.
  - approve Priya's leave; cancel mine
  near_goals:
  - Cancel my pending vacation request and deny Priya Patel's sick leave.
  - Withdraw my April holiday and let Alex have his days off
  - approve Priya's leave; keep mine
