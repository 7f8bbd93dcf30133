# Model-labelled. README.md names the application.
application: gusto
demonstrations:
- name: '1'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DK}
  goals:
  - Approve David Kim's time off request.
  - Let David take his family vacation
  - OK the Apr 28 - May 2 leave
  near_goals:
  - Deny David Kim's time off request.
  - Let Olivia take her vacation
- name: '2'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: TB}
  goals:
  - Deny Tyler Brooks's time off request.
  - Turn down the personal day requested for moving
  - We're short-staffed on April 15, so say no to Tyler.
  near_goals:
  - Approve Tyler's moving day.
  - Reject David's leave
- name: '3'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: OR}
  goals:
  - Approve Olivia Ramirez's vacation request.
  - Sign off on the spring break trip
  - Go to Time tools > Time Off and click Approve for Olivia.
  near_goals:
  - Decline the spring break trip
  - Request a vacation for Olivia Ramirez.
- name: '4'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Tracking}
  - {action: click, target: Approvals}
  - {action: click, target: Approve}
  goals:
  - Approve Alex Martin's pending time entry.
  - Sign off on Alex's hours for the week
  - approve the waiting timesheet
  near_goals:
  - Reject Alex Martin's timesheet.
  - Approve Alex Martin's time off request.
- name: '5'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread badge on my alerts
  - I've seen all those notifications, mark them so
  near_goals:
  - Delete all notifications.
  - Turn off email notifications
- name: '6'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: cyan, row: Time off requests}
  goals:
  - Turn off email notifications for time off requests.
  - Stop emailing me when someone asks for leave
  - 'Settings: time off request emails off'
  near_goals:
  - Turn on emails for time off requests.
  - Stop emailing me about new hires
- name: '7'
  steps:
  - {action: click, target: Company}
  - {action: click, target: Edit}
  - {action: type, target: Phone, value: (415) 555-0777}
  - {action: click, target: Save}
  goals:
  - Change the company phone to (415) 555-0777.
  - Our main line is now (415) 555-0777, update the business profile
  - 'company info, phone: "(415) 555-0777"'
  near_goals:
  - Change Jessica Jackson's phone to (415) 555-0777.
  - Set the company phone to (415) 555-0707
- name: '8'
  steps:
  - {action: click, target: Company}
  - {action: click, target: Edit}
  - {action: type, target: Website, value: www.horizon.io}
  - {action: type, target: Email, value: hello@horizon.io}
  - {action: click, target: Save}
  goals:
  - Set the company website to www.horizon.io and email to hello@horizon.io.
  - 'We moved domains: contact address hello@horizon.io, site www.horizon.io. Update our details.'
  - Put "www.horizon.io" and "hello@horizon.io" in Company Info
  near_goals:
  - Change only the company website, to www.horizon.io.
  - Update our site to www.horizon.io, email to hello@horizon.io and name to Horizon
- name: '9'
  steps:
  - {action: click, target: Company}
  - {action: click, target: Edit}
  - {action: type, target: Legal name, value: Horizon Tech Inc.}
  - {action: click, target: Save}
  goals:
  - Change the legal name to "Horizon Tech Inc."
  - We're now legally registered as Horizon Tech Inc. so fix that
  - Edit Company Info and save Horizon Tech Inc. as Legal name
  near_goals:
  - Change the company's display name to "Horizon Tech Inc."
  - Set the legal name to Horizon Labs Inc.
- name: '10'
  steps:
  - {action: click, target: Company}
  - {action: click, target: + Add location}
  - {action: type, target: 'e.g. HQ, Branch Office', value: Denver Hub}
  - {action: type, target: City, value: Denver}
  - {action: type, target: e.g. CA, value: CO}
  - {action: click, target: Add location}
  goals:
  - Add a location "Denver Hub" in Denver, CO.
  - We opened an office in Denver, CO called Denver Hub; add it
  - 'new work site: Denver Hub, Denver, CO'
  near_goals:
  - Add a department named "Denver Hub".
  - Add the location Denver Hub in Boulder, CO
- name: '11'
  steps:
  - {action: click, target: Company}
  - {action: click, target: + Add department}
  - {action: type, target: 'e.g. Engineering, Marketing', value: Customer Success}
  - {action: click, target: Add department}
  goals:
  - Add a department called "Customer Success".
  - Set up a new Customer Success team in the company
  - Departments needs Customer Success added
  near_goals:
  - Rename Sales to "Customer Success".
  - Add a location called Customer Success
- name: '12'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Request time off}
  - {action: select, target: Employee *, value: Emily Lee}
  - {action: type, target: Start date *, value: '2025-06-09'}
  - {action: type, target: End date *, value: '2025-06-13'}
  - {action: click, target: Submit Request}
  goals:
  - Request vacation for Emily Lee from June 9 to June 13, 2025.
  - Put in Emily's holiday for 9-13 June 2025
  - 'New time off request: Emily Lee, vacation, 2025-06-09 to 2025-06-13'
  near_goals:
  - Request sick leave for Emily Lee from June 9 to June 13, 2025.
  - Put in Emily's holiday for 9-20 June 2025
- name: '13'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Request time off}
  - {action: select, target: Employee *, value: Brian Foster}
  - {action: select, target: Type, value: Sick}
  - {action: type, target: Start date *, value: '2025-05-20'}
  - {action: type, target: End date *, value: '2025-05-21'}
  - {action: type, target: Reason for time off..., value: Knee surgery}
  - {action: click, target: Submit Request}
  goals:
  - Request Sick time for Brian Foster, May 20 to May 21, 2025, reason "Knee surgery".
  - Brian will be out ill 20-21 May 2025 for Knee surgery, file the request
  - Enter two sick days for Brian Foster starting 2025-05-20, noting Knee surgery
  near_goals:
  - Request Personal time for Brian Foster, May 20-21, 2025, reason "Knee surgery".
  - 'File sick leave for Derek Huang, 20-21 May 2025: Knee surgery'
- name: '14'
  steps:
  - {action: click, target: bdly}
  - {action: click, target: Run Payroll}
  - {action: click, target: Save & Continue}
  - {action: click, target: Continue}
  - {action: click, target: Submit payroll}
  goals:
  - Run and submit the current payroll with no changes.
  - Pay the employees for this period as it stands
  - Payroll's due, push it through
  near_goals:
  - Save the current payroll for later.
  - Run payroll with a $200 bonus for David Kim
- name: '16'
  steps:
  - {action: click, target: bdly}
  - {action: click, target: Run Payroll}
  - {action: type, target: '0.00 #4', value: '500'}
  - {action: click, target: Save & Continue}
  - {action: click, target: Continue}
  - {action: click, target: Submit payroll}
  goals:
  - Run payroll with a $500 bonus for Marcus Chen.
  - Give Marcus 500 extra as a bonus and submit this pay run
  - Submit payroll; Marcus Chen's bonus is 500
  near_goals:
  - Run payroll with a $500 reimbursement for Marcus Chen.
  - Submit payroll with a 500 bonus for Sarah Mitchell
- name: '17'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: TB}
  - {action: click, target: Deny, row: OR}
  goals:
  - Approve Tyler Brooks's time off and deny Olivia Ramirez's.
  - Yes to the moving day, no to the spring break trip
  - Grant Tyler's leave but refuse Olivia's
  near_goals:
  - Deny Tyler's time off and approve Olivia's.
  - Approve both Tyler's and Olivia's requests
- name: '18'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: DK}
  - {action: click, target: Company}
  - {action: click, target: + Add department}
  - {action: type, target: 'e.g. Engineering, Marketing', value: Legal}
  - {action: click, target: Add department}
  goals:
  - Deny David Kim's time off, then add a "Legal" department.
  - Refuse the family vacation request and set up a Legal team
  - 'Two things: new department Legal, and decline David''s leave'
  near_goals:
  - Approve David Kim's time off and add a Legal department.
  - Deny David's leave and add a Compliance department
- name: '19'
  kind: compares
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: TB}
  goals:
  - Approve the shortest pending time off request.
  - Grant whichever waiting leave request has the fewest hours
  - OK the pending time off that starts soonest
  near_goals:
  - Approve the pending request that starts last.
  - Deny the shortest pending request
- name: '20'
  kind: compares
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: OR}
  goals:
  - Deny the pending time off request that starts latest.
  - Turn down the waiting leave that's furthest away
  - Of the pending requests, reject the one with the last start date
  near_goals:
  - Deny the pending request that starts soonest.
  - Approve the leave that's furthest away
- name: '21'
  kind: compares
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: DK}
  goals:
  - Deny the oldest pending time off request.
  - Refuse the leave request that has been waiting longest
  - Whoever asked first among the pending time off gets a no
  near_goals:
  - Deny the most recently submitted time off request.
  - Approve the longest-waiting leave request
- name: '22'
  kind: every
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DK}
  - {action: click, target: Approve, row: OR}
  goals:
  - Approve all pending Vacation requests.
  - Grant every waiting leave of 40 hours
  - OK all the week-long time off requests
  near_goals:
  - Approve all pending time off requests.
  - Deny every pending vacation
- name: '23'
  kind: every
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DK}
  - {action: click, target: Approve, row: TB}
  - {action: click, target: Approve}
  goals:
  - Approve all pending time off requests.
  - Say yes to everyone waiting on leave
  - Empty the time off queue by approving it all
  near_goals:
  - Approve only the pending vacation requests.
  - Deny all pending time off.
- name: '24'
  kind: visit
  steps:
  - {action: click, target: mt7h}
  - {action: click, target: Team members}
  - {action: select, target: 5w7m, value: Sales}
  goals:
  - Filter team members by the Sales department.
  - Who works in sales? Show just them
  - list sales staff
  near_goals:
  - Show the Marketing team members.
  - Move Emily Lee to Sales
- name: '25'
  kind: visit
  steps:
  - {action: click, target: mt7h}
  - {action: click, target: Org chart}
  goals:
  - Open the Org chart.
  - Show me who reports to whom
  - People > Org chart
  near_goals:
  - Open Team insights.
  - Show performance reviews
- name: '26'
  kind: visit
  steps:
  - {action: click, target: bdly}
  - {action: click, target: Payroll History}
  goals:
  - Open Payroll History.
  - Show past pay runs
  - I want to look over earlier payrolls
  near_goals:
  - Run payroll.
  - Open the contractor payments page
- name: '27'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: View, row: 🏖️}
  goals:
  - View the PTO Balances report.
  - Bring up the report on remaining vacation and sick time
  - In Reports, click View on PTO Balances
  near_goals:
  - Download the PTO Balances report.
  - View the headcount report
- name: '28'
  kind: question
  steps:
  - {action: click, target: Benefits}
  goals:
  - How many employees are enrolled in the VSP Choice Plan?
  - How many people have vision coverage
  answer: '7'
- name: '29'
  kind: question
  steps:
  - {action: click, target: mt7h}
  - {action: click, target: Team members}
  - {action: click, target: Contractors}
  goals:
  - How many contractors do we have?
  - Count the people on the contractors list
  answer: '3'
- name: '30'
  kind: question
  steps:
  - {action: click, target: Company}
  goals:
  - What is the company's EIN?
  - Find our employer tax ID
  answer: 12-3456789
- name: '31'
  steps:
  - {action: click, target: bdly}
  - {action: click, target: Pay Contractors}
  - {action: click, target: 'Pay contractors #2'}
  - {action: check, target: Lisa Wang, value: 'on'}
  - {action: type, target: Amount, value: '1200'}
  - {action: click, target: Confirm payment}
  goals:
  - Pay contractor Lisa Wang $1200.
  - Send 1200 to Wang Design Studio
  - Lisa's invoice came to 1200, pay it
  near_goals:
  - Pay Anika Johal $1200.
  - Pay Lisa Wang $120
- name: '32'
  steps:
  - {action: click, target: bdly}
  - {action: click, target: Pay Contractors}
  - {action: click, target: 'Pay contractors #2'}
  - {action: check, target: Mike Rivera, value: 'on'}
  - {action: type, target: Amount, value: '850'}
  - {action: click, target: Confirm payment}
  goals:
  - Pay Mike Rivera $850.
  - Settle 850 dollars with Rivera Consulting
  - 'contractor payment: Mike, 850'
  near_goals:
  - Pay Mike Rivera and Lisa Wang $850 each.
  - Pay Mike Rivera $580.
- name: '33'
  steps:
  - {action: click, target: mt7h}
  - {action: click, target: Team members}
  - {action: click, target: Add employee}
  - {action: type, target: First name, value: Noor}
  - {action: type, target: Last name, value: Haddad}
  - {action: type, target: Use an address not associated with your company, value: noor.h@example.org}
  - {action: select, target: Department, value: Finance}
  - {action: type, target: Start date *, value: '2025-06-02'}
  - {action: click, target: Next step}
  - {action: type, target: '0.00', value: '88000'}
  - {action: click, target: Next step}
  - {action: click, target: Send}
  goals:
  - Add employee Noor Haddad, noor.h@example.org, Finance, starting June 2, 2025, salary 88000.
  - We hired Noor Haddad (noor.h@example.org) for finance at 88000 a year from 2 June 2025. Send the invite.
  - 'Onboard "Noor" "Haddad": Finance, $88000, start 2025-06-02, personal email noor.h@example.org'
  near_goals:
  - Add Noor Haddad, noor.h@example.org, Finance, part-time, from June 2, 2025, salary 88000.
  - Hire Noor Haddad (noor.h@example.org) into Sales at 88000 from 2 June 2025
- name: '34'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: cyan, row: Payroll reminders}
  goals:
  - Turn off Payroll reminders.
  - Don't email me nudges about payroll
  - disable payroll reminder emails
  near_goals:
  - Enable payroll reminders.
  - Turn off time off request emails
- name: '35'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: cyan, row: New hire onboarding}
  - {action: click, target: cyan, row: Payroll reminders}
  goals:
  - Turn off the New hire onboarding and Payroll reminders emails.
  - No more mail about onboarding or payroll
  - Switch off every email notification except time off requests
  near_goals:
  - Turn off all three email notifications.
  - Mute onboarding and time off emails
