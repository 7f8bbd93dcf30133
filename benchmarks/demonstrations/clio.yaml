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
  - Mark "Request medical records from hospital" as completed.
  - The hospital has our request, so tick off the medical records task.
  - Set Emily Park's task due 2027-01-06 to done.
  near_goals:
  - Delete the task "Request medical records from hospital".
  - Tick off the trial exhibits binder to-do
  - Mark "Request medical records from hospital" as outstanding.
  - The hospital has our request, so delete the medical records task.
  - Set Emily Park's task due 2027-01-16 to done.
- name: '2'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: f6ck}
  - {action: click, target: Delete}
  goals:
  - Delete the task "File statement of claim".
  - Remove David's to-do about the statement of claim
  - In Tasks, open File statement of claim and click Delete.
  - In Tasks, delete File statement of claim.
  - The case has settled, so remove the task about filing the statement of claim.
  - Get rid of the statement of claim to-do on the Kim matter.
  near_goals:
  - Complete the task "File statement of claim".
  - Remove the to-do about the discovery extension motion
  - In Tasks, complete File statement of claim.
  - The case has settled, so remove the task about filing the discovery motion.
  - Get rid of the statement of claim document on the Kim matter.
- name: '3'
  steps:
  - {action: click, target: Billing}
  - {action: click, target: INV-2025-006 | Daniel Kim | Kim | Draft | —}
  - {action: click, target: Send}
  goals:
  - Send bill INV-2025-006.
  - Get Daniel Kim's draft invoice out to him
  - The $1615 draft is good to go, send it.
  - In Billing, send the draft INV-2025-006.
  - Issue Daniel Kim's $1615.00 invoice to the client.
  - Invoice INV-2025-006 has been checked, so send it out.
  near_goals:
  - Void bill INV-2025-006.
  - Get Jane Grey's draft invoice out to her
  - In Billing, void the draft INV-2025-006.
  - Issue Jane Grey's $975.00 invoice to the client.
  - Invoice INV-2025-006 has been checked, so send it out and record a payment.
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
  - Mark the bill INV-2025-007 as void.
  - Jane Grey's $975.00 draft invoice was a mistake, so cancel it.
  - Annul invoice INV-2025-007.
  near_goals:
  - Void bill INV-2024-009.
  - Mark Jane Grey's draft invoice as paid
  - Mark the bill INV-2025-007 as paid.
  - Jane Grey's $975.00 draft invoice was a mistake, so edit it.
  - Annul invoice INV-2025-006.
- name: '5'
  steps:
  - {action: click, target: 00115-Chen-04.2025 Estate Planning & Will Preparation Margaret Chen | Open}
  - {action: select, target: Stage, value: Filing}
  goals:
  - Set the stage of matter 00115-Chen-04.2025 to Filing.
  - Margaret Chen's estate planning case has moved on to filing
  - 'will preparation matter: stage Filing'
  - Change the stage to Filing on Margaret Chen's estate planning matter.
  - The will is ready, so move the Chen case into the Filing stage.
  - Advance matter 00115 to Filing.
  near_goals:
  - Set the stage of matter 00115-Chen-04.2025 to Closed.
  - Priya Varma's incorporation case has moved on to filing
  - Change the stage to Discovery on Margaret Chen's estate planning matter.
  - The will is ready, so move the Chen case out of the Filing stage.
  - Advance matter 00089 to Filing.
- name: '6'
  steps:
  - {action: click, target: blue btn icon lucide play}
  goals:
  - Start the timer.
  - Begin tracking my time now
  - Hit play on the clock in the header.
  - Get the timer running.
  - I am beginning work now, so start tracking my time.
  - Turn on the stopwatch.
  near_goals:
  - Stop the timer.
  - Log an hour of time
  - Get the timer reset.
  - I am beginning work now, so start tracking my time on the Nguyen matter.
  - Turn off the stopwatch.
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
  - Add a new task named Draft settlement letter, with assignee Emily Park, priority High and due date 2027-01-15.
  - Give Emily a new high-priority to-do, 'Draft settlement letter', to finish by 2027-01-15.
  - With a deadline of 2027-01-15, set up "Draft settlement letter" as a high-priority task for Emily Park.
  near_goals:
  - Create a Low priority task "Draft settlement letter" for Emily Park, due 2027-01-15.
  - Give Marcus an urgent to-do, Draft settlement letter, by January 15
  - Add a new task named Draft settlement letter, with assignee Emily Park, priority Low and due date 2027-01-15.
  - Give David a new high-priority to-do, 'Draft settlement letter', to finish by 2027-01-15.
  - With a deadline of 2027-01-25, set up "Draft settlement letter" as a high-priority task for Emily Park.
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
  - Create the task Renew bar membership in the Administrative task list and mark it Private.
  - Under Administrative, add a to-do 'Renew bar membership' that is hidden from others.
  - I need a private administrative task called "Renew bar membership".
  near_goals:
  - Add a private task "Renew bar membership" to the Client Intake list.
  - Make a private admin to-do Renew bar membership, due January 31
  - Create the task Renew bar membership in the Litigation Prep task list and mark it Private.
  - Under Administrative, add a to-do 'Renew bar membership' that is visible to others.
  - I need a private administrative task called "Renew gym membership".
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
  - Create a matter for client Daniel Kim with the description Condo Purchase, practice area Real Estate and Flat Fee billing.
  - Open a new flat-fee real estate case, 'Condo Purchase', for Daniel Kim.
  - Daniel Kim has hired us at a fixed price; set up a "Condo Purchase" matter under Real Estate.
  near_goals:
  - Create a Real Estate matter "Condo Purchase" for Daniel Kim, billed Hourly.
  - Open a fixed-price real estate case for Jane Grey called Condo Purchase
  - Create a matter for client Daniel Kim with the description Condo Purchase, practice area Real Estate and Hourly billing.
  - Open a new flat-fee real estate case, 'Condo Purchase', for Jane Grey.
  - Daniel Kim has hired us at a fixed price; set up a "Condo Sale" matter under Real Estate.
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
  - Create a Research time entry on 00089-Nguyen-01.2024 with the description "Spousal support precedents" and a duration of 1.5 hours.
  - Log 1.5 hours of research on Patricia Nguyen's divorce as 'Spousal support precedents'.
  - I spent 1.5 hours on Spousal support precedents; record it as Research on the Nguyen case.
  near_goals:
  - Add a time entry of 2.5 hours, category Research, "Spousal support precedents", to the Nguyen Divorce Proceedings matter.
  - 'Log 1.5 non-billable hours of research on the Nguyen divorce: Spousal support precedents'
  - Create a Research time entry on 00089-Nguyen-01.2024 with the description "Spousal support precedents" and a duration of 2.5 hours.
  - Log 1.5 hours of drafting on Patricia Nguyen's divorce as 'Spousal support precedents'.
  - I spent 1.5 hours on Spousal support precedents; record it as Research on the Grey case.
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
  - Create a new expense on 00071-Grey-07.2021 in the Travel category, described as Taxi to courthouse, with a unit cost of 42.
  - Charge 'Taxi to courthouse', 42 dollars, to Jane Grey's assault case as a travel cost.
  - I paid $42 for a cab; log it under Travel on the Grey matter as "Taxi to courthouse".
  near_goals:
  - Add a $42 Filing Fees expense "Taxi to courthouse" to the Grey Assault & Battery matter.
  - Record 42 dollars travel for Taxi to courthouse on the Nguyen divorce
  - Create a new expense on 00071-Grey-07.2021 in the Travel category, described as Taxi to courthouse, with a unit cost of 24.
  - Charge 'Taxi to airport', 42 dollars, to Jane Grey's assault case as a travel cost.
  - I paid $42 for a cab; log it under Travel on the Nguyen matter as "Taxi to courthouse".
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
  - Add a new contact with first name Leila, last name Farouk, the email leila@example.org and the Witness tag.
  - Put Leila Farouk (leila@example.org) in the address book, labeled as a witness.
  - We have a new witness, Leila Farouk; save the contact with that tag and the address leila@example.org.
  near_goals:
  - Create a contact Leila Farouk, email leila@example.org, tagged Expert.
  - Add the witness Leila Farouk (leila@example.org, 604-555-0112)
  - Add a new contact with first name Farouk, last name Leila, the email leila@example.org and the Witness tag.
  - Put Leila Farouk (leila@example.org) in the address book, labeled as opposing counsel.
  - We have a new witness, Leila Farouk; save the contact with that tag, the address leila@example.org and the phone 604-555-0142.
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
  - Add a calendar event titled Mediation prep, with location Boardroom B and attendee Marcus Rivera.
  - Invite Marcus to a new 'Mediation prep' meeting in Boardroom B.
  - Schedule "Mediation prep" with Marcus Rivera in "Boardroom B".
  near_goals:
  - Create a calendar event "Mediation prep" at "Boardroom B" and add Emily Park as an attendee.
  - Give Marcus a task Mediation prep in Boardroom B
  - Add a calendar event titled Mediation prep, with location Boardroom A and attendee Marcus Rivera.
  - Invite Emily to a new 'Mediation prep' meeting in Boardroom B.
  - Cancel "Mediation prep" with Marcus Rivera in "Boardroom B".
- name: '14'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Phone, value: 604-555-0199}
  - {action: click, target: Save Changes}
  goals:
  - Change the firm's phone to 604-555-0199.
  - Our office has a new number, 604-555-0199
  - 'Firm Profile phone: "604-555-0199"'
  - In Settings, save 604-555-0199 as the firm's phone.
  - Our office has a new telephone number, 604-555-0199; update it.
  - The practice's contact number should be "604-555-0199".
  near_goals:
  - Change Jane Grey's phone to 604-555-0199.
  - Our office has a new number, 604-555-0119
  - In Settings, save 604-555-0199 as the firm's fax.
  - Our office has a new telephone number, 604-555-0119; update it.
  - Daniel Kim's contact number should be "604-555-0199".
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
  - In the firm settings, enter V6C 1T2 as the ZIP and 88 Granville Street as the street address.
  - We have moved; update the office address to '88 Granville Street', postal code 'V6C 1T2'.
  - Change the firm's address to 88 Granville Street, V6C 1T2.
  near_goals:
  - Set the firm's street address to "88 Granville Street", city to "Burnaby" and ZIP to "V6C 1T2".
  - Daniel Kim moved to 88 Granville Street, postcode V6C 1T2
  - In the firm settings, enter V6C 1T2 as the ZIP and 86 Granville Street as the street address.
  - We have moved; update the office address to '88 Granville Street', postal code 'V6C 1T2', city 'Victoria'.
  - Change Jane Grey's address to 88 Granville Street, V6C 1T2.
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
  - Change the assignee of Review merger agreement with client to David Okafor.
  - Hand the merger agreement review over from Marcus Rivera to David Okafor.
  - Marcus is away, so put David in charge of the Hartmann merger review task.
  near_goals:
  - Assign the task "Review merger agreement with client" to Emily Park.
  - Make David the responsible attorney on the merger matter
  - Change the assignee of Review merger agreement with client to Emily Park.
  - Hand the merger agreement review over from David Okafor to Marcus Rivera.
  - Marcus is away, so put David in charge of the Hartmann invoice task.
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
  - Send the bill INV-2025-007 and mark the task Send invoice to Hartmann Industries as completed.
  - Tick off the Hartmann invoice to-do, then issue Jane Grey's $975.00 draft bill.
  - Set "Send invoice to Hartmann Industries" to done, and get invoice INV-2025-007 out to the client.
  near_goals:
  - Complete the task "Send invoice to Hartmann Industries" and send bill INV-2025-004.
  - Tick off the Hartmann invoice to-do, then void Jane Grey's draft bill
  - Void the bill INV-2025-007 and mark the task Send invoice to Hartmann Industries as completed.
  - Tick off the Hartmann invoice to-do, then issue Daniel Kim's $1615.00 draft bill.
  - Set "Send invoice to Hartmann Industries" to not done, and get invoice INV-2025-007 out to the client.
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
  - Show only the tasks assigned to Emily Park.
  - I want to see Emily's to-dos.
  - List all the tasks that Emily Park is responsible for.
  near_goals:
  - Filter tasks by assignee David Okafor.
  - Assign all tasks to Emily
  - Show only the tasks assigned to David Okafor.
  - I want to see Emily's matters.
  - Complete all the tasks that Emily Park is responsible for.
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Companies (4)}
  goals:
  - Show the Companies in Contacts.
  - List the organisations in our address book
  - Click Contacts, then Companies.
  - Open the Companies tab of Contacts.
  - List the contacts that are businesses.
  - Let me see just the organizations in the address book.
  near_goals:
  - Show the People in Contacts.
  - Add a company contact
  - Open the People tab of Contacts.
  - Export the contacts that are businesses.
  - Let me see just the organizations tagged Client in the address book.
- name: '24'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  - {action: select, target: select field, value: Opposing Counsel}
  goals:
  - Filter contacts by the tag Opposing Counsel.
  - Pull up the other side's lawyers
  - contacts tagged opposing counsel
  - Show the contacts tagged Opposing Counsel.
  - Narrow the address book to people labeled as opposing counsel.
  - I need to view everyone with the Opposing Counsel tag.
  near_goals:
  - Filter contacts by the tag Judge.
  - Tag Daniel Kim as opposing counsel
  - Show the contacts tagged Witness.
  - Narrow the address book to people not labeled as opposing counsel.
  - I need to email everyone with the Opposing Counsel tag.
- name: '25'
  kind: question
  steps:
  - {action: click, target: Billing}
  goals:
  - How many bills are in Draft?
  - Count our draft invoices
  answer: '2'
