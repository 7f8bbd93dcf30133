# Model-labelled. README.md names the application.
application: hubspot
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Tasks}
  - {action: check, target: Call Henry about security audit proposal, value: 'on'}
  goals:
  - Mark the task "Call Henry about security audit proposal" as completed.
  - I phoned Henry about the audit, tick that off
  - complete Henry's security audit call task
  near_goals:
  - Delete the task "Call Henry about security audit proposal".
  - I phoned Diana about onboarding, tick that off
- name: '2'
  steps:
  - {action: click, target: Tasks}
  - {action: check, target: Send thank-you email after meeting, value: 'off'}
  goals:
  - Uncheck the task "Send thank-you email after meeting".
  - The thank-you email never went out, so reopen that task
  - Set the completed task for Isabella Garcia back to not started
  near_goals:
  - Reopen the task about Bob's marketing automation requirements
  - Remove the thank-you email task
- name: '3'
  steps:
  - {action: click, target: Email Templates}
  - {action: click, target: Duplicate, row: Deal Closing Nudge}
  goals:
  - Duplicate the Deal Closing Nudge template.
  - Make a copy of the email template with the subject "Quick update on our proposal"
  - clone the closing nudge email
  near_goals:
  - Delete the Deal Closing Nudge template.
  - clone the welcome email
- name: '4'
  steps:
  - {action: click, target: Email Templates}
  - {action: click, target: text gray hover red lucide trash, row: Follow-Up After Meeting}
  - {action: click, target: Delete}
  goals:
  - Delete the "Follow-Up After Meeting" email template.
  - Get rid of the canned email we send after meetings
  - In Email Templates, click the trash icon on Follow-Up After Meeting and confirm.
  near_goals:
  - Duplicate the "Follow-Up After Meeting" email template.
  - Get rid of the canned introduction email
- name: '5'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: Click to deactivate, row: Newsletter Signup}
  goals:
  - Deactivate the Newsletter Signup form.
  - Stop accepting newsletter signups for now
  - switch the newsletter form off
  near_goals:
  - Delete the Newsletter Signup form.
  - switch the newsletter form on
- name: '6'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: Click to activate}
  goals:
  - Activate the Customer Feedback Survey form.
  - Put our feedback survey live again
  - Under Forms, turn on the customer survey.
  near_goals:
  - Deactivate the Customer Feedback Survey form.
  - Put the demo request form live again
- name: '7'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: text gray hover red lucide trash, row: Request a Demo}
  - {action: click, target: Delete}
  goals:
  - Delete the Request a Demo form.
  - We don't offer demos any more; remove that form for good
  - trash the demo request form
  near_goals:
  - Deactivate the Request a Demo form.
  - Remove the demo meeting for good
- name: '8'
  steps:
  - {action: click, target: Meetings}
  - {action: click, target: 'text gray hover red lucide trash #3'}
  - {action: click, target: Cancel Meeting}
  goals:
  - Cancel the meeting "Pricing Discussion - Startups.io".
  - Call off the pricing talk with Startups.io
  - The May 18 meeting isn't happening, cancel it.
  near_goals:
  - Mark the meeting "Pricing Discussion - Startups.io" as completed.
  - Call off the quarterly review with Marketing Gurus
- name: '9'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Email notifications Show notifications for new tickets and task activity., value: 'off'}
  - {action: click, target: Save settings}
  goals:
  - Turn off email notifications in Settings.
  - I don't want emails about new tickets and task activity
  - disable email notifications and save
  near_goals:
  - Turn off task reminders in Settings.
  - enable email notifications and save
- name: '10'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Compact tables Save a local display preference for dense CRM, value: 'on'}
  - {action: click, target: Save settings}
  goals:
  - Enable Compact tables.
  - Make the CRM tables denser
  - Open Settings, tick Compact tables, then Save settings.
  near_goals:
  - Disable Compact tables.
  - Switch the CRM to dark mode
- name: '11'
  steps:
  - {action: click, target: Contacts}
  - {action: check, target: GK, value: 'on'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the contact Grace Kim.
  - Remove Design Studio Pro's creative director from the CRM
  - grace@designstudio.com asked to be erased, delete her record
  near_goals:
  - Delete the contact Katherine Lee.
  - Export Grace Kim's contact record
- name: '12'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: API rate limiting issues}
  - {action: select, target: Status, value: Closed}
  - {action: click, target: Save Changes}
  goals:
  - Set the ticket "API rate limiting issues" to Closed.
  - The 429 errors are fixed, close that ticket
  - close the rate limit case
  near_goals:
  - Delete the ticket "API rate limiting issues".
  - close the admin dashboard case
- name: '13'
  steps:
  - {action: click, target: Deals}
  - {action: click, target: TechCorp Enterprise License}
  - {action: select, target: Deal Stage, value: Closed Won}
  - {action: click, target: Save Changes}
  goals:
  - Move TechCorp Enterprise License to Closed Won.
  - TechCorp signed the enterprise license! Mark the deal won.
  - record the $50,000 TechCorp deal as won
  near_goals:
  - Move TechCorp Enterprise License to Closed Lost.
  - record the GreenLeaf CRM deal as won
- name: '14'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Create Contact}
  - {action: type, target: First Name, value: Nadia}
  - {action: type, target: Last Name, value: Rahman}
  - {action: type, target: Email *, value: nadia@techcorp.com}
  - {action: select, target: Company, value: TechCorp}
  - {action: click, target: Create Contact}
  goals:
  - Create a contact Nadia Rahman, email nadia@techcorp.com, company TechCorp.
  - Nadia Rahman (nadia@techcorp.com) just joined TechCorp, add her
  - 'New contact at TechCorp: "Nadia" "Rahman", "nadia@techcorp.com"'
  near_goals:
  - Create a contact Nadia Rahman, email nadia@techcorp.com, company TechCorp, job title CFO.
  - Nadia Rahman (nadia@techcorp.com) just joined Startups.io, add her
- name: '15'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Emma Wilson}
  - {action: type, target: Job Title, value: Director of Product}
  - {action: click, target: Save Changes}
  goals:
  - Change Emma Wilson's job title to "Director of Product".
  - Emma at TechCorp was promoted to Director of Product. Update her record.
  - 'emma@techcorp.com: title should read Director of Product'
  near_goals:
  - Change Alice Freeman's job title to "Director of Product".
  - Create a contact Emma Wilson with the title Director of Product
- name: '16'
  steps:
  - {action: click, target: Companies}
  - {action: click, target: Create Company}
  - {action: type, target: Company Name *, value: Harbor Clinics}
  - {action: select, target: Industry, value: Healthcare}
  - {action: type, target: City, value: Boston}
  - {action: type, target: Employees, value: '320'}
  - {action: click, target: Create Company}
  goals:
  - 'Create the company "Harbor Clinics": Healthcare, city Boston, 320 employees.'
  - Add Harbor Clinics, a healthcare business in Boston with a staff of 320
  - New account Harbor Clinics, headcount 320, based in Boston, industry healthcare
  near_goals:
  - 'Create the company "Harbor Clinics": Healthcare, city Boston, annual revenue 320.'
  - Add Harbor Clinics, an education business in Boston with a staff of 320
- name: '17'
  steps:
  - {action: click, target: Deals}
  - {action: click, target: Create Deal}
  - {action: type, target: Deal name, value: GreenLeaf Renewal}
  - {action: type, target: '0', value: '27500'}
  - {action: select, target: Deal Type, value: Existing Business}
  - {action: select, target: Associated Company, value: GreenLeaf Solutions}
  - {action: click, target: Create Deal}
  goals:
  - Create a deal "GreenLeaf Renewal" for $27500, type Existing Business, company GreenLeaf Solutions.
  - Put GreenLeaf Renewal in the pipeline as existing business with GreenLeaf Solutions, worth 27500
  - 'Log an existing-business opportunity on GreenLeaf Solutions: ''GreenLeaf Renewal'', 27500 dollars'
  near_goals:
  - Create a deal "GreenLeaf Renewal" for $27500, type New Business, company GreenLeaf Solutions.
  - Put GreenLeaf Renewal in the pipeline as existing business with GreenLeaf Solutions, worth 25700
- name: '18'
  steps:
  - {action: click, target: Deals}
  - {action: click, target: Marketing Automation Setup}
  - {action: type, target: Close Date, value: '2024-09-12'}
  - {action: click, target: Save Changes}
  goals:
  - Set the close date of Marketing Automation Setup to 2024-09-12.
  - The marketing automation deal slipped to September 12, 2024
  - push the Marketing Automation Setup deal out to close on 12 Sep 2024
  near_goals:
  - Set the close date of Marketing Automation Setup to 2024-12-09.
  - The analytics dashboard deal slipped to September 12, 2024
- name: '19'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Create Ticket}
  - {action: type, target: Ticket subject, value: Charged twice in June}
  - {action: select, target: Priority, value: High}
  - {action: select, target: Category, value: Billing}
  - {action: select, target: Contact, value: Diana Prince}
  - {action: click, target: Create Ticket}
  goals:
  - Create a High priority Billing ticket "Charged twice in June" for contact Diana Prince.
  - 'Diana Prince has a billing problem: Charged twice in June. Log it as high priority.'
  - open a ticket, subject 'Charged twice in June', billing, high, Diana Prince
  near_goals:
  - Create a Low priority Billing ticket "Charged twice in June" for contact Diana Prince.
  - Add a high priority task "Charged twice in June" for Diana Prince
- name: '20'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Create Task}
  - {action: type, target: Task title, value: Discuss renewal terms}
  - {action: select, target: Type, value: Call}
  - {action: select, target: Associate with Contact, value: Frank Chen}
  - {action: click, target: Create Task}
  goals:
  - Create a Call task "Discuss renewal terms" associated with Frank Chen.
  - Remind me to phone Frank Chen, with a task titled Discuss renewal terms
  - 'new task for contact Frank Chen: Discuss renewal terms (call)'
  near_goals:
  - Create an Email task "Discuss renewal terms" associated with Frank Chen.
  - Schedule a meeting with Frank Chen titled Discuss renewal terms
- name: '21'
  steps:
  - {action: click, target: Email Templates}
  - {action: click, target: New Template}
  - {action: type, target: Template Name *, value: Trial Ending}
  - {action: type, target: 'e.g. Hi {{first_name}}, following up', value: Three days left}
  - {action: type, target: 'Use {{first_name}}, {{company_name}} etc.', value: Upgrade now to keep your data.}
  - {action: click, target: Create}
  goals:
  - Create a template "Trial Ending" with subject "Three days left" and body "Upgrade now to keep your data."
  - 'I need a reusable email called Trial Ending. Subject: Three days left. Text: Upgrade now to keep your data.'
  - Save "Upgrade now to keep your data." as email template Trial Ending, subject line Three days left
  near_goals:
  - Create a template "Three days left" with subject "Trial Ending" and body "Upgrade now to keep your data."
  - Email Bob "Upgrade now to keep your data." with the subject Three days left
- name: '22'
  steps:
  - {action: click, target: Meetings}
  - {action: click, target: Schedule Meeting}
  - {action: type, target: Title *, value: Security review}
  - {action: type, target: Date & Time, value: '2027-02-09T14:00'}
  - {action: select, target: Location, value: Microsoft Teams}
  - {action: select, target: Contact, value: Henry Taylor}
  - {action: click, target: Schedule}
  goals:
  - Schedule a meeting "Security review" with Henry Taylor on Feb 9, 2027 at 2 PM on Microsoft Teams.
  - Book Henry Taylor for a Teams call named Security review, 9 February 2027, 14:00
  - 'Security review meeting, Henry Taylor, Teams, 2027-02-09 2pm: set it up'
  near_goals:
  - Schedule a meeting "Security review" with Henry Taylor on Feb 9, 2027 at 2 PM on Zoom.
  - Book Henry Taylor for a Teams call named Security review, 9 February 2027, 16:00
- name: '23'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: Create Form}
  - {action: type, target: Form Name *, value: Callback Request}
  - {action: check, target: phone, value: 'on'}
  - {action: click, target: Create Form}
  goals:
  - Create a form "Callback Request" and include the phone field.
  - Build a form called Callback Request that also asks for a phone number
  - Forms > Create Form, name it Callback Request, tick phone, create
  near_goals:
  - Create a form "Callback Request" and include the company size field.
  - Rename the Contact Us form to Callback Request and add phone
- name: '24'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Default owner, value: Priya Nair}
  - {action: check, target: Task reminders Include open task reminders in the bell menu., value: 'off'}
  - {action: click, target: Save settings}
  goals:
  - Set the default owner to "Priya Nair" and turn off task reminders.
  - New records should belong to Priya Nair by default; also stop reminding me about tasks
  - 'settings: no task reminders, default owner Priya Nair'
  near_goals:
  - Set the default owner to "Priya Nair".
  - 'settings: no email notifications, default owner Priya Nair'
- name: '25'
  steps:
  - {action: click, target: Tasks}
  - {action: check, target: Prepare demo presentation for GreenLeaf, value: 'on'}
  - {action: click, target: Forms}
  - {action: click, target: Click to deactivate, row: Contact Us}
  goals:
  - Complete the task "Prepare demo presentation for GreenLeaf" and deactivate the Contact Us form.
  - The GreenLeaf demo deck is ready, so tick it off. Then take the contact form offline.
  - turn off Contact Us and mark the GreenLeaf demo prep done
  near_goals:
  - Complete the task "Prepare demo presentation for GreenLeaf" and delete the Contact Us form.
  - mark the GreenLeaf demo prep done
- name: '26'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Data export not working}
  - {action: select, target: Priority, value: High}
  - {action: type, target: Owner, value: Omar Said}
  - {action: click, target: Save Changes}
  goals:
  - Set the ticket "Data export not working" to High priority and its owner to Omar Said.
  - Hand the broken CSV export case to Omar Said and raise it to high
  - 'data export ticket: owner "Omar Said", priority high'
  near_goals:
  - Set the ticket "Data export not working" to High priority and its owner to Lena Said.
  - Hand the broken CSV export case to Omar Said and lower it to low
- name: '27'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: James Brown}
  - {action: select, target: Lifecycle Stage, value: MQL}
  - {action: click, target: Save Changes}
  - {action: click, target: Email Templates}
  - {action: click, target: Duplicate, row: Welcome New Customer}
  goals:
  - Change James Brown's lifecycle stage to MQL, then duplicate the Welcome New Customer template.
  - James Brown is now a marketing qualified lead. Also copy the welcome email template.
  - 'two things: James Brown to MQL, and clone Welcome New Customer'
  near_goals:
  - Change James Brown's lifecycle stage to SQL, then duplicate the Welcome New Customer template.
  - James Brown is now a marketing qualified lead. Also delete the welcome email template.
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Deals}
  - {action: click, target: Seed Funding Platform}
  - {action: select, target: Deal Stage, value: Contract Sent}
  - {action: click, target: Save Changes}
  goals:
  - Move the deal with the highest amount to Contract Sent.
  - The contract for our biggest deal went out; update its stage
  - set the only deal over $100,000 to Contract Sent
  near_goals:
  - Move the deal with the lowest amount to Contract Sent.
  - We won our biggest deal; update its stage
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Forms}
  - {action: click, target: text gray hover red lucide trash, row: Customer Feedback Survey}
  - {action: click, target: Delete}
  goals:
  - Delete the form with the fewest submissions.
  - Remove whichever form gets filled in least
  - trash the only form under 50 submissions
  near_goals:
  - Delete the form with the most submissions.
  - Activate whichever form gets filled in least
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Companies}
  - {action: click, target: Enterprise Global}
  - {action: select, target: Lifecycle Stage, value: EVANGELIST}
  - {action: click, target: Save Changes}
  goals:
  - Set the company with the most employees to the Evangelist lifecycle stage.
  - Make our largest account by headcount an evangelist
  - 'the only company with over 1,000 staff: stage Evangelist'
  near_goals:
  - Set the company with the fewest employees to the Evangelist lifecycle stage.
  - Make our largest account by headcount an opportunity
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Email Templates}
  - {action: click, target: Duplicate, row: Introductory Email}
  goals:
  - Duplicate the most used email template.
  - Copy whichever template we send most often
  - clone the one template used over 40 times
  near_goals:
  - Duplicate the least used email template.
  - Delete whichever template we send most often
- name: '32'
  kind: every
  steps:
  - {action: click, target: Tasks}
  - {action: check, target: Call Henry about security audit proposal, value: 'on'}
  - {action: check, target: Follow up with Alice on enterprise proposal, value: 'on'}
  - {action: check, target: Schedule onboarding call with Diana, value: 'on'}
  goals:
  - Mark every Call task as completed.
  - I've made all my phone calls, tick those tasks off
  - complete all tasks of type call
  near_goals:
  - Mark every Email task as completed.
  - Show only the call tasks
- name: '33'
  kind: every
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Upgrade plan inquiry}
  - {action: select, target: Status, value: In Progress}
  - {action: click, target: Save Changes}
  - {action: click, target: 'Feature request: Dark mode'}
  - {action: select, target: Status, value: In Progress}
  - {action: click, target: Save Changes}
  goals:
  - Set all New tickets to In Progress.
  - We've started on every ticket that's still new; update their status
  - each new ticket -> in progress
  near_goals:
  - Set all New tickets to Closed.
  - Move every high priority ticket to In Progress
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Tickets}
  - {action: select, target: 8 tickets, value: Waiting on Us}
  goals:
  - Filter tickets by status Waiting on Us.
  - Show the support cases where the ball is in our court
  - tickets waiting on us, list them
  near_goals:
  - Filter tickets by status Waiting on Contact.
  - Set the SSO ticket to Waiting on Us
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Lifecycle Stage}
  - {action: check, target: CUSTOMER, value: 'on'}
  goals:
  - Filter contacts by the Customer lifecycle stage.
  - Show only the people who are already customers
  - In Contacts open Lifecycle Stage and tick CUSTOMER
  near_goals:
  - Filter companies by the Customer lifecycle stage.
  - Show only the contacts who are leads
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Forms}
  - {action: click, target: View Submissions, row: Request a Demo}
  goals:
  - View the submissions of the Request a Demo form.
  - Let me see who filled in the demo form
  - open demo request submissions
  near_goals:
  - View the submissions of the Contact Us form.
  - Clear the demo form's submissions
- name: '37'
  kind: question
  steps:
  - {action: click, target: Contacts}
  goals:
  - How many contacts work at TechCorp?
  - Count our TechCorp contacts
  answer: '2'
- name: '38'
  kind: question
  steps:
  - {action: click, target: Meetings}
  goals:
  - How long is the Onboarding Kickoff meeting with Enterprise Global?
  - What's the duration of the onboarding kickoff?
  answer: 90 min
