# Model-labelled. README.md names the application.
application: clio
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Request medical records from hospital}
  goals:
  - Complete the task "Request medical records from hospital".
  - Emily has asked the hospital for the records, tick that to-do off
  - mark the medical records task done
  near_goals:
  - Delete the task "Request medical records from hospital".
  - Tick off the trial exhibits binder to-do
- name: '2'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: f6ck}
  - {action: click, target: Delete}
  goals:
  - Delete the task "File statement of claim".
  - Remove David's to-do about the statement of claim
  - In Tasks, open File statement of claim and click Delete.
  near_goals:
  - Complete the task "File statement of claim".
  - Remove the to-do about the discovery extension motion
- name: '3'
  steps:
  - {action: click, target: Billing}
  - {action: click, target: INV-2025-006 | Daniel Kim | Kim | Draft | —}
  - {action: click, target: Send}
  goals:
  - Send bill INV-2025-006.
  - Get Daniel Kim's draft invoice out to him
  - The $1615 draft is good to go, send it.
  near_goals:
  - Void bill INV-2025-006.
  - Get Jane Grey's draft invoice out to her
- name: '4'
  steps:
  - {action: click, target: Billing}
  - {action: click, target: INV-2025-007 | Jane Grey | Grey | Draft | —}
  - {action: click, target: Void}
  - {action: click, target: OK}
  goals:
  - Void bill INV-2025-007.
  - Cancel Jane Grey's draft invoice
  - We're writing off the $975 draft, so void it.
  near_goals:
  - Void bill INV-2024-009.
  - Mark Jane Grey's draft invoice as paid
- name: '5'
  steps:
  - {action: click, target: 00115-Chen-04.2025 Estate Planning & Will Preparation Margaret Chen | Open}
  - {action: select, target: Stage, value: Filing}
  goals:
  - Set the stage of matter 00115-Chen-04.2025 to Filing.
  - Margaret Chen's estate planning case has moved on to filing
  - 'will preparation matter: stage Filing'
  near_goals:
  - Set the stage of matter 00115-Chen-04.2025 to Closed.
  - Priya Varma's incorporation case has moved on to filing
- name: '6'
  steps:
  - {action: click, target: blue btn icon lucide play}
  goals:
  - Start the timer.
  - Begin tracking my time now
  - Hit play on the clock in the header.
  near_goals:
  - Stop the timer.
  - Log an hour of time
- name: '7'
  steps:
  - {action: click, target: New Task}
  - {action: type, target: Task name, value: Draft settlement letter}
  - {action: select, target: Assignee, value: Emily Park}
  - {action: check, target: High, value: 'on'}
  - {action: type, target: Due Date, value: '2027-01-15'}
  - {action: click, target: Save}
  goals:
  - Create a High priority task "Draft settlement letter" for Emily Park, due 2027-01-15.
  - Give Emily an urgent to-do, Draft settlement letter, by January 15
  - new task Draft settlement letter / Emily Park / High / Jan 15, 2027
  near_goals:
  - Create a Low priority task "Draft settlement letter" for Emily Park, due 2027-01-15.
  - Give Marcus an urgent to-do, Draft settlement letter, by January 15
- name: '8'
  steps:
  - {action: click, target: New Task}
  - {action: type, target: Task name, value: Renew bar membership}
  - {action: select, target: Task List, value: Administrative}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add a private task "Renew bar membership" to the Administrative list.
  - 'Make an admin to-do that only I can see: Renew bar membership'
  - Task Renew bar membership, list Administrative, keep it private.
  near_goals:
  - Add a private task "Renew bar membership" to the Client Intake list.
  - Make a private admin to-do Renew bar membership, due January 31
- name: '9'
  steps:
  - {action: click, target: New Matter}
  - {action: select, target: Client *, value: Daniel Kim (daniel.kim@techcorp.com)}
  - {action: type, target: e.g. Divorce Proceedings, value: Condo Purchase}
  - {action: select, target: Practice Area, value: Real Estate}
  - {action: check, target: Flat Fee, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Create a Real Estate matter "Condo Purchase" for Daniel Kim, billed Flat Fee.
  - Open a fixed-price real estate case for Daniel called Condo Purchase
  - Daniel Kim has hired us for a Condo Purchase. Flat fee, Real Estate; set up the file.
  near_goals:
  - Create a Real Estate matter "Condo Purchase" for Daniel Kim, billed Hourly.
  - Open a fixed-price real estate case for Jane Grey called Condo Purchase
- name: '10'
  steps:
  - {action: click, target: New Time Entry}
  - {action: select, target: Matter, value: 00089-Nguyen-01.2024 - Divorce Proceedings}
  - {action: select, target: Category, value: Research}
  - {action: type, target: Describe work performed..., value: Spousal support precedents}
  - {action: type, target: e.g. 2.5, value: '1.5'}
  - {action: click, target: Save}
  goals:
  - Add a time entry of 1.5 hours, category Research, "Spousal support precedents", to the Nguyen Divorce Proceedings matter.
  - 'Log an hour and a half of research on the Nguyen divorce: Spousal support precedents'
  - 00089-Nguyen, Research, 1.5h, Spousal support precedents
  near_goals:
  - Add a time entry of 2.5 hours, category Research, "Spousal support precedents", to the Nguyen Divorce Proceedings matter.
  - 'Log 1.5 non-billable hours of research on the Nguyen divorce: Spousal support precedents'
- name: '11'
  steps:
  - {action: click, target: Create new}
  - {action: click, target: New Expense}
  - {action: select, target: Matter, value: 00071-Grey-07.2021 - Assault & Battery}
  - {action: select, target: Category, value: Travel}
  - {action: type, target: Describe expense..., value: Taxi to courthouse}
  - {action: type, target: Unit Cost ($) *, value: '42'}
  - {action: click, target: Save}
  goals:
  - Add a $42 Travel expense "Taxi to courthouse" to the Grey Assault & Battery matter.
  - I paid 42 dollars for Taxi to courthouse on Grey's assault case; record it as travel
  - 'expense on 00071-Grey: Taxi to courthouse, Travel, 42'
  near_goals:
  - Add a $42 Filing Fees expense "Taxi to courthouse" to the Grey Assault & Battery matter.
  - Record 42 dollars travel for Taxi to courthouse on the Nguyen divorce
- name: '12'
  steps:
  - {action: click, target: Create new}
  - {action: click, target: New Contact}
  - {action: type, target: First Name *, value: Leila}
  - {action: type, target: Last Name, value: Farouk}
  - {action: type, target: Email, value: leila@example.org}
  - {action: click, target: Witness}
  - {action: click, target: Save}
  goals:
  - Create a contact Leila Farouk, email leila@example.org, tagged Witness.
  - We have a new witness, Leila Farouk (leila@example.org). Add her to the address book
  - 'new person: Leila Farouk, leila@example.org, Witness'
  near_goals:
  - Create a contact Leila Farouk, email leila@example.org, tagged Expert.
  - Add the witness Leila Farouk (leila@example.org, 604-555-0112)
- name: '13'
  steps:
  - {action: click, target: Create new}
  - {action: click, target: New Calendar Event}
  - {action: type, target: Title *, value: Mediation prep}
  - {action: type, target: Location, value: Boardroom B}
  - {action: check, target: Marcus Rivera, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Create a calendar event "Mediation prep" at "Boardroom B" and add Marcus Rivera as an attendee.
  - Set up Mediation prep today for me and Marcus in Boardroom B
  - Put Mediation prep on the calendar, location Boardroom B, with Marcus joining.
  near_goals:
  - Create a calendar event "Mediation prep" at "Boardroom B" and add Emily Park as an attendee.
  - Give Marcus a task Mediation prep in Boardroom B
- name: '14'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Phone, value: 604-555-0199}
  - {action: click, target: Save Changes}
  goals:
  - Change the firm's phone to 604-555-0199.
  - Our office has a new number, 604-555-0199
  - 'Firm Profile phone: "604-555-0199"'
  near_goals:
  - Change Jane Grey's phone to 604-555-0199.
  - Our office has a new number, 604-555-0119
- name: '15'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Street Address, value: 88 Granville Street}
  - {action: type, target: ZIP, value: V6C 1T2}
  - {action: click, target: Save Changes}
  goals:
  - Set the firm's street address to "88 Granville Street" and ZIP to "V6C 1T2".
  - The office moved to 88 Granville Street, postcode V6C 1T2
  - 'update our address: 88 Granville Street, V6C 1T2'
  near_goals:
  - Set the firm's street address to "88 Granville Street", city to "Burnaby" and ZIP to "V6C 1T2".
  - Daniel Kim moved to 88 Granville Street, postcode V6C 1T2
- name: '16'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Review merger agreement with client High Hartmann - Corporate Merger}
  - {action: click, target: Edit}
  - {action: select, target: Assignee, value: David Okafor}
  - {action: click, target: Save}
  goals:
  - Assign the task "Review merger agreement with client" to David Okafor.
  - Hand Marcus's merger review to-do over to David
  - David Okafor takes the merger agreement review task.
  near_goals:
  - Assign the task "Review merger agreement with client" to Emily Park.
  - Make David the responsible attorney on the merger matter
- name: '17'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Send invoice to Hartmann Industries}
  - {action: click, target: Billing}
  - {action: click, target: INV-2025-007 | Jane Grey | Grey | Draft | —}
  - {action: click, target: Send}
  goals:
  - Complete the task "Send invoice to Hartmann Industries" and send bill INV-2025-007.
  - Tick off the Hartmann invoice to-do, then send Jane Grey's draft bill
  - Send out INV-2025-007 and mark David's Hartmann invoicing task as done.
  near_goals:
  - Complete the task "Send invoice to Hartmann Industries" and send bill INV-2025-004.
  - Tick off the Hartmann invoice to-do, then void Jane Grey's draft bill
- name: '18'
  kind: every
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: File motion for discovery extension, row: High}
  - {action: click, target: File statement of claim, row: High}
  goals:
  - Mark all overdue tasks as complete.
  - Tick off each to-do whose deadline passed before today
  - We caught up on every late task; close them out.
  near_goals:
  - Mark all High priority tasks as complete.
  - Show the overdue tasks
- name: '19'
  kind: compares
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: File motion for discovery extension, row: High}
  goals:
  - Complete the outstanding task with the earliest due date.
  - Tick off the most overdue to-do
  - Whichever task has been late the longest is done now.
  near_goals:
  - Complete the outstanding task with the latest due date.
  - Delete the most overdue to-do
- name: '20'
  kind: compares
  steps:
  - {action: click, target: Billing}
  - {action: click, target: INV-2025-006 | Daniel Kim | Kim | Draft | —}
  - {action: click, target: Void}
  - {action: click, target: OK}
  goals:
  - Void the draft bill with the highest total.
  - Cancel the bigger of the two draft invoices
  - One draft bill is over $1000; void it.
  near_goals:
  - Void the draft bill with the lowest total.
  - Send the bigger of the two draft invoices
- name: '21'
  kind: every
  steps:
  - {action: click, target: Billing}
  - {action: click, target: INV-2025-007 | Jane Grey | Grey | Draft | —}
  - {action: click, target: Send}
  - {action: click, target: Back to Billing}
  - {action: click, target: INV-2025-006 | Daniel Kim | Kim | Draft | —}
  - {action: click, target: Send}
  goals:
  - Send all draft bills.
  - Get every invoice still in draft out to its client
  - 'month end: send each Draft bill'
  near_goals:
  - Send all overdue bills.
  - Void every invoice still in draft
- name: '22'
  kind: visit
  steps:
  - {action: click, target: Tasks}
  - {action: select, target: 'File motion for discovery extension #1', value: Emily Park}
  goals:
  - Filter tasks by assignee Emily Park.
  - Show what's on Emily's to-do list
  - Emily Park's tasks only
  near_goals:
  - Filter tasks by assignee David Okafor.
  - Assign all tasks to Emily
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Companies (4)}
  goals:
  - Show the Companies in Contacts.
  - List the organisations in our address book
  - Click Contacts, then Companies.
  near_goals:
  - Show the People in Contacts.
  - Add a company contact
- name: '24'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  - {action: select, target: select field, value: Opposing Counsel}
  goals:
  - Filter contacts by the tag Opposing Counsel.
  - Pull up the other side's lawyers
  - contacts tagged opposing counsel
  near_goals:
  - Filter contacts by the tag Judge.
  - Tag Daniel Kim as opposing counsel
- name: '25'
  kind: question
  steps:
  - {action: click, target: Billing}
  goals:
  - How many bills are in Draft?
  - Count our draft invoices
  answer: '2'
