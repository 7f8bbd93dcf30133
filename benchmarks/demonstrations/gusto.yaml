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
  - Approve the vacation request from David Kim.
  - Sign off on David's family vacation.
  - Grant the leave requested for Apr 28 to May 2, 2025.
  near_goals:
  - Deny David Kim's time off request.
  - Let Olivia take her vacation
  - Deny the vacation request from David Kim.
  - Sign off on Olivia's family vacation.
  - Grant the leave requested for May 5 to May 9, 2025.
- name: '2'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: TB}
  goals:
  - Deny Tyler Brooks's time off request.
  - Turn down the personal day requested for moving
  - We're short-staffed on April 15, so say no to Tyler.
  - Deny the personal time off that Tyler Brooks requested.
  - We are short-staffed, so turn down Tyler's day off.
  - Reject the "Moving day" leave request for Apr 15.
  near_goals:
  - Approve Tyler's moving day.
  - Reject David's leave
  - Approve the personal time off that Tyler Brooks requested.
  - We are short-staffed, so turn down David's day off.
  - Edit the "Moving day" leave request for Apr 15.
- name: '3'
  steps:
  - {action: click, target: mw2o}
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: OR}
  goals:
  - Approve Olivia Ramirez's vacation request.
  - Sign off on the spring break trip
  - Go to Time tools > Time Off and click Approve for Olivia.
  - Under Time Off, approve the request from Olivia Ramirez.
  - Accept Olivia's spring break leave.
  - We have cover, so okay the vacation from May 5 to May 9.
  near_goals:
  - Decline the spring break trip
  - Request a vacation for Olivia Ramirez.
  - Under Time Tracking, approve the timesheet from Olivia Ramirez.
  - Decline Olivia's spring break leave.
  - We have cover, so okay the vacation from Apr 28 to May 2.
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
  - In Time Tracking, approve the pending time entry.
  - Sign off on the one timesheet that is awaiting approval.
  - Accept the hours submitted for April 7, 2025.
  near_goals:
  - Reject Alex Martin's timesheet.
  - Approve Alex Martin's time off request.
  - In Time Tracking, reject the pending time entry.
  - Sign off on the one vacation request that is awaiting approval.
  - Accept the hours submitted for April 14, 2025.
- name: '5'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread badge on my alerts
  - I've seen all those notifications, mark them so
  - Mark all of my notifications as read.
  - I am caught up, so set every alert to read.
  - Flag all three unread notifications as seen.
  near_goals:
  - Delete all notifications.
  - Turn off email notifications
  - Mark all of my notifications as unread.
  - I am caught up, so turn every alert off.
  - Flag only the payroll notification as seen.
- name: '6'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: cyan, row: Time off requests}
  goals:
  - Turn off email notifications for time off requests.
  - Stop emailing me when someone asks for leave
  - 'Settings: time off request emails off'
  - In Settings, switch off the Time off requests notification.
  - I want to stop receiving notices about leave requests.
  - Disable alerts for time off requests.
  near_goals:
  - Turn on emails for time off requests.
  - Stop emailing me about new hires
  - In Settings, switch on the Time off requests notification.
  - I want to stop receiving notices about new hires.
  - Disable alerts for time off requests and payroll reminders.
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
  - Edit Company Info so that Email is hello@horizon.io and Website is www.horizon.io.
  - 'We have a new domain: update our site to www.horizon.io and our contact email to hello@horizon.io.'
  - Use 'hello@horizon.io' as the company's email address and 'www.horizon.io' as its web address.
  near_goals:
  - Change only the company website, to www.horizon.io.
  - Update our site to www.horizon.io, email to hello@horizon.io and name to Horizon
  - Edit Company Info so that Email is help@horizon.io and Website is www.horizon.io.
  - 'We have a new domain: update our site to www.horizon.com and our contact email to hello@horizon.io.'
  - Use 'www.horizon.io' as the company's email address and 'hello@horizon.io' as its web address.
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
  - Under Company Info, set Legal name to "Horizon Tech Inc." and save.
  - Our registered name is now 'Horizon Tech Inc.', so update it.
  - Record Horizon Tech Inc. as the legal name of the business.
  near_goals:
  - Change the company's display name to "Horizon Tech Inc."
  - Set the legal name to Horizon Labs Inc.
  - Under Company Info, set Company name to "Horizon Tech Inc." and save.
  - Our registered name is now 'Horizon Tech LLC', so update it.
  - Record Horizon Tech Inc. as the legal name of the business and change its EIN.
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
  - Add a company location with name "Denver Hub", city "Denver" and state "CO".
  - We opened an office in Denver, CO; register it as 'Denver Hub'.
  - Create the work site Denver Hub in Denver, CO.
  near_goals:
  - Add a department named "Denver Hub".
  - Add the location Denver Hub in Boulder, CO
  - Add a company location with name "Denver Hub", city "Boulder" and state "CO".
  - We opened an office in Denver, CO; register it as 'Denver HQ'.
  - Remove the work site Denver Hub in Denver, CO.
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
  - Add Customer Success to the company's departments.
  - Set up a new department named 'Customer Success'.
  - We are reorganising, so create a "Customer Success" department.
  near_goals:
  - Rename Sales to "Customer Success".
  - Add a location called Customer Success
  - Add Customer Success to the company's locations.
  - Set up a new department named 'Customer Support'.
  - We are reorganising, so delete the "Customer Success" department.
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
  - Submit a time off request for Emily Lee with start date 2025-06-09 and end date 2025-06-13.
  - Emily Lee wants a vacation from 2025-06-09 to 2025-06-13; put in the request.
  - File vacation leave covering 2025-06-09 through 2025-06-13 on behalf of Emily Lee.
  near_goals:
  - Request sick leave for Emily Lee from June 9 to June 13, 2025.
  - Put in Emily's holiday for 9-20 June 2025
  - Submit a time off request for Emily Lee with start date 2025-06-09 and end date 2025-06-16.
  - Emily Lee wants a vacation from 2025-06-09 to 2025-06-13; approve the request.
  - File sick leave covering 2025-06-09 through 2025-06-13 on behalf of Emily Lee.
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
  - Request time off of type Sick for Brian Foster from 2025-05-20 to 2025-05-21 with the reason "Knee surgery".
  - Giving 'Knee surgery' as the reason, file sick leave for Brian Foster from 2025-05-20 until 2025-05-21.
  - Brian Foster will be out sick on 2025-05-20 and 2025-05-21; put in a request noting "Knee surgery".
  near_goals:
  - Request Personal time for Brian Foster, May 20-21, 2025, reason "Knee surgery".
  - 'File sick leave for Derek Huang, 20-21 May 2025: Knee surgery'
  - Request time off of type Personal for Brian Foster from 2025-05-20 to 2025-05-21 with the reason "Knee surgery".
  - Giving 'Hip surgery' as the reason, file sick leave for Brian Foster from 2025-05-20 until 2025-05-21.
  - Tyler Brooks will be out sick on 2025-05-20 and 2025-05-21; put in a request noting "Knee surgery".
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
  - Run payroll and submit it as it stands.
  - Process this period's payroll without any adjustments.
  - It is payday, so send out the regular pay run for the employees.
  near_goals:
  - Save the current payroll for later.
  - Run payroll with a $200 bonus for David Kim
  - Run payroll and leave it as a draft.
  - Process this period's payroll with a $500 bonus for Marcus Chen.
  - It is payday, so send out the regular payments for the contractors.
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
  - Enter a bonus of 500 for Marcus Chen and submit payroll.
  - Process this pay run, giving Marcus Chen an extra $500.
  - Marcus had a great month, so add $500 to his pay and run payroll.
  near_goals:
  - Run payroll with a $500 reimbursement for Marcus Chen.
  - Submit payroll with a 500 bonus for Sarah Mitchell
  - Enter a bonus of 5000 for Marcus Chen and submit payroll.
  - Process this pay run, giving Emily Lee an extra $500.
  - Marcus had a great month, so deduct $500 from his pay and run payroll.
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
  - Deny the time off request of Olivia Ramirez and approve that of Tyler Brooks.
  - Grant Tyler's moving day, but turn down Olivia's vacation.
  - Accept the Apr 15 personal leave and reject the May 5 vacation.
  near_goals:
  - Deny Tyler's time off and approve Olivia's.
  - Approve both Tyler's and Olivia's requests
  - Deny the time off request of Tyler Brooks and approve that of Olivia Ramirez.
  - Grant Tyler's moving day, but turn down David's vacation.
  - Accept the Apr 15 personal leave and accept the May 5 vacation.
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
  - Add a department named Legal and deny the vacation request from David Kim.
  - Turn down David's family vacation, and set up a new department called 'Legal'.
  - Reject David Kim's leave; we also need a "Legal" department created.
  near_goals:
  - Approve David Kim's time off and add a Legal department.
  - Deny David's leave and add a Compliance department
  - Add a department named Legal and approve the vacation request from David Kim.
  - Turn down David's family vacation, and set up a new location called 'Legal'.
  - Reject David Kim's leave; we also need a "Finance" department created.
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
  - On Team members, show only the Sales department.
  - List the people who work in Sales.
  - Let me see the employees on the sales team.
  near_goals:
  - Show the Marketing team members.
  - Move Emily Lee to Sales
  - On Team members, show only the Marketing department.
  - List the people who do not work in Sales.
  - Add an employee to the sales team.
- name: '25'
  kind: visit
  steps:
  - {action: click, target: mt7h}
  - {action: click, target: Org chart}
  goals:
  - Open the Org chart.
  - Show me who reports to whom
  - People > Org chart
  - Go to the Org chart under People.
  - Show me the chart of who reports to whom.
  - Bring up the company's organisation chart.
  near_goals:
  - Open Team insights.
  - Show performance reviews
  - Go to Team members under People.
  - Change the chart of who reports to whom.
  - Bring up and download the company's organisation chart.
- name: '26'
  kind: visit
  steps:
  - {action: click, target: bdly}
  - {action: click, target: Payroll History}
  goals:
  - Open Payroll History.
  - Show past pay runs
  - I want to look over earlier payrolls
  - Go to the Payroll History page.
  - Show me our past pay runs.
  - I would like to look over the list of previous payrolls.
  near_goals:
  - Run payroll.
  - Open the contractor payments page
  - Go to the Run Payroll page.
  - Show me our past time off.
  - I would like to export the list of previous payrolls.
- name: '27'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: View, row: 🏖️}
  goals:
  - View the PTO Balances report.
  - Bring up the report on remaining vacation and sick time
  - In Reports, click View on PTO Balances
  - Under Reports, view PTO Balances.
  - Pull up the report of current vacation and sick balances.
  - Show me the report on how much paid time off everyone has left.
  near_goals:
  - Download the PTO Balances report.
  - View the headcount report
  - Under Reports, view Payroll Summary.
  - Download the report of current vacation and sick balances.
  - Show me the report on how much tax everyone has paid.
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
  - Confirm a contractor payment of 1200 to Lisa Wang.
  - Send $1200 to Wang Design Studio.
  - Lisa Wang finished her design work, so pay her 1200 dollars.
  near_goals:
  - Pay Anika Johal $1200.
  - Pay Lisa Wang $120
  - Confirm a contractor payment of 2100 to Lisa Wang.
  - Send $1200 to Rivera Consulting LLC.
  - Lisa Wang finished her design work, so pay her and Mike Rivera 1200 dollars each.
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
  - Use Pay Contractors to pay Mike Rivera an amount of 850.
  - We owe Rivera Consulting LLC $850; send the money.
  - Issue a payment of $850 to our contractor Mike.
  near_goals:
  - Pay Mike Rivera and Lisa Wang $850 each.
  - Pay Mike Rivera $580.
  - Use Pay Contractors to pay Lisa Wang an amount of 850.
  - We owe Rivera Consulting LLC $580; send the money.
  - Cancel a payment of $850 to our contractor Mike.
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
  - Add an employee with first name Noor, last name Haddad, personal email noor.h@example.org, department Finance, start date 2025-06-02 and amount 88000.
  - Noor Haddad joins Finance on 2025-06-02 at a salary of 88000; send the invite to noor.h@example.org.
  - Onboard our new Finance hire, Noor Haddad (noor.h@example.org), paid 88000 and starting 2025-06-02.
  near_goals:
  - Add Noor Haddad, noor.h@example.org, Finance, part-time, from June 2, 2025, salary 88000.
  - Hire Noor Haddad (noor.h@example.org) into Sales at 88000 from 2 June 2025
  - Add an employee with first name Haddad, last name Noor, personal email noor.h@example.org, department Finance, start date 2025-06-02 and amount 88000.
  - Noor Haddad joins Sales on 2025-06-02 at a salary of 88000; send the invite to noor.h@example.org.
  - Onboard our new Finance hire, Noor Haddad (noor.h@example.org), paid 98000 and starting 2025-06-02.
- name: '34'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: cyan, row: Payroll reminders}
  goals:
  - Turn off Payroll reminders.
  - Don't email me nudges about payroll
  - disable payroll reminder emails
  - In Settings, switch Payroll reminders off.
  - Stop reminding me about payroll.
  - Payroll is in my calendar already, so disable its reminder notifications.
  near_goals:
  - Enable payroll reminders.
  - Turn off time off request emails
  - In Settings, switch Payroll reminders on.
  - Stop reminding me about time off requests.
  - Payroll is in my calendar already, so disable its reminder notifications and the onboarding ones.
- name: '35'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: cyan, row: New hire onboarding}
  - {action: click, target: cyan, row: Payroll reminders}
  goals:
  - Turn off the New hire onboarding and Payroll reminders emails.
  - No more mail about onboarding or payroll
  - Switch off every email notification except time off requests
  - Switch off both Payroll reminders and New hire onboarding in Settings.
  - I want to stop getting onboarding notices and payroll reminders.
  - Mute the alerts about new hires, and disable payroll reminders too.
  near_goals:
  - Turn off all three email notifications.
  - Mute onboarding and time off emails
  - Switch off both Payroll reminders and Time off requests in Settings.
  - I want to start getting onboarding notices and payroll reminders.
  - Mute the alerts about new hires, but keep payroll reminders on.
