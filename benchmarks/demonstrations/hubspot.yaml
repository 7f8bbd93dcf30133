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
  - Complete the task "Call Henry about security audit proposal".
  - I just got off the phone with Henry Taylor, so tick off the security audit call task.
  - The overdue task about Henry's security audit proposal should be flagged as done.
  near_goals:
  - Delete the task "Call Henry about security audit proposal".
  - I phoned Diana about onboarding, tick that off
  - Delete the task "Call Henry about security audit proposal".
  - I just got off the phone with Henry Taylor, so tick off the contract renewal call task.
  - The overdue task about Henry's security audit proposal should be flagged as in progress.
- name: '2'
  steps:
  - {action: click, target: Tasks}
  - {action: check, target: Send thank-you email after meeting, value: 'off'}
  goals:
  - Uncheck the task "Send thank-you email after meeting".
  - The thank-you email never went out, so reopen that task
  - Set the completed task for Isabella Garcia back to not started
  - Mark the task 'Send thank-you email after meeting' as not started.
  - Reopen the thank-you email task for Isabella Garcia.
  - I ticked the thank-you email task by mistake; please untick it.
  near_goals:
  - Reopen the task about Bob's marketing automation requirements
  - Remove the thank-you email task
  - Mark the task 'Send thank-you email after meeting' as completed.
  - Reopen the thank-you email task for Frank Chen.
  - I ticked the thank-you email task by mistake; please untick it and raise its priority.
- name: '3'
  steps:
  - {action: click, target: Email Templates}
  - {action: click, target: Duplicate, row: Deal Closing Nudge}
  goals:
  - Duplicate the Deal Closing Nudge template.
  - Make a copy of the email template with the subject "Quick update on our proposal"
  - clone the closing nudge email
  - In Email Templates, duplicate "Deal Closing Nudge".
  - Make a copy of the template whose subject is "Quick update on our proposal".
  - I want to try a variant later, so clone the closing nudge email template.
  near_goals:
  - Delete the Deal Closing Nudge template.
  - clone the welcome email
  - In Email Templates, delete "Deal Closing Nudge".
  - Make a copy of the template whose subject is "Quick update on our pricing".
  - I want to try a variant later, so clone the closing nudge email template into the Onboarding folder.
- name: '4'
  steps:
  - {action: click, target: Email Templates}
  - {action: click, target: text gray hover red lucide trash, row: Follow-Up After Meeting}
  - {action: click, target: Delete}
  goals:
  - Delete the "Follow-Up After Meeting" email template.
  - Get rid of the canned email we send after meetings
  - In Email Templates, click the trash icon on Follow-Up After Meeting and confirm.
  - Please delete the template named Follow-Up After Meeting.
  - Get rid of the post-meeting follow-up template in the Sales folder.
  - Nobody needs the "Follow-Up After Meeting" template any more, so remove it.
  near_goals:
  - Duplicate the "Follow-Up After Meeting" email template.
  - Get rid of the canned introduction email
  - Please duplicate the template named Follow-Up After Meeting.
  - Get rid of the post-demo follow-up template in the Sales folder.
  - Nobody needs the "Follow-Up After Meeting" task any more, so remove it.
- name: '5'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: Click to deactivate, row: Newsletter Signup}
  goals:
  - Deactivate the Newsletter Signup form.
  - Stop accepting newsletter signups for now
  - switch the newsletter form off
  - On the Forms page, deactivate "Newsletter Signup".
  - We are pausing the newsletter, so disable its signup form.
  - Switch the form with 1250 submissions to inactive.
  near_goals:
  - Delete the Newsletter Signup form.
  - switch the newsletter form on
  - On the Forms page, activate "Newsletter Signup".
  - We are pausing the newsletter, so delete its signup form.
  - Switch the form with 156 submissions to inactive.
- name: '6'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: Click to activate}
  goals:
  - Activate the Customer Feedback Survey form.
  - Put our feedback survey live again
  - Under Forms, turn on the customer survey.
  - Make the Customer Feedback Survey form active.
  - Turn the feedback survey back on so that customers can answer it.
  - Could you enable the form called 'Customer Feedback Survey'?
  near_goals:
  - Deactivate the Customer Feedback Survey form.
  - Put the demo request form live again
  - Make the Customer Feedback Survey form inactive.
  - Turn the demo request form back on so that customers can answer it.
  - Could you duplicate the form called 'Customer Feedback Survey'?
- name: '7'
  steps:
  - {action: click, target: Forms}
  - {action: click, target: text gray hover red lucide trash, row: Request a Demo}
  - {action: click, target: Delete}
  goals:
  - Delete the Request a Demo form.
  - We don't offer demos any more; remove that form for good
  - trash the demo request form
  - Go to Forms and delete "Request a Demo".
  - Remove the demo request form for good.
  - The form titled Request a Demo is obsolete; get rid of it.
  near_goals:
  - Deactivate the Request a Demo form.
  - Remove the demo meeting for good
  - Go to Forms and deactivate "Request a Demo".
  - Remove the quote request form for good.
  - The email template titled Request a Demo is obsolete; get rid of it.
- name: '8'
  steps:
  - {action: click, target: Meetings}
  - {action: click, target: 'text gray hover red lucide trash #3'}
  - {action: click, target: Cancel Meeting}
  goals:
  - Cancel the meeting "Pricing Discussion - Startups.io".
  - Call off the pricing talk with Startups.io
  - The May 18 meeting isn't happening, cancel it.
  - Under Meetings, cancel Pricing Discussion - Startups.io.
  - Call off the pricing discussion with Startups.io.
  - The Zoom meeting about volume pricing for portfolio companies is not going ahead, so cancel it.
  near_goals:
  - Mark the meeting "Pricing Discussion - Startups.io" as completed.
  - Call off the quarterly review with Marketing Gurus
  - Under Meetings, reschedule Pricing Discussion - Startups.io.
  - Call off the pricing discussion with TechCorp.
  - The Zoom meeting about volume pricing for portfolio companies is not going ahead, so cancel it and create a follow-up task.
- name: '9'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Email notifications Show notifications for new tickets and task activity., value: 'off'}
  - {action: click, target: Save settings}
  goals:
  - Turn off email notifications in Settings.
  - I don't want emails about new tickets and task activity
  - disable email notifications and save
  - Disable Email notifications and save the settings.
  - I want to stop receiving email notifications.
  - My inbox is overflowing, so switch the CRM's email alerts off.
  near_goals:
  - Turn off task reminders in Settings.
  - enable email notifications and save
  - Enable Email notifications and save the settings.
  - I want to stop receiving task reminders.
  - My inbox is overflowing, so switch the CRM's email alerts and task reminders off.
- name: '10'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: Compact tables Save a local display preference for dense CRM, value: 'on'}
  - {action: click, target: Save settings}
  goals:
  - Enable Compact tables.
  - Make the CRM tables denser
  - Open Settings, tick Compact tables, then Save settings.
  - Turn on the Compact tables option in Settings.
  - I like dense views, so switch my tables to compact.
  - Activate the compact table display and save that preference.
  near_goals:
  - Disable Compact tables.
  - Switch the CRM to dark mode
  - Turn off the Compact tables option in Settings.
  - I like dense views, so switch my sidebar to compact.
  - Activate the compact table display and task reminders and save those preferences.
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
  - Please delete Grace Kim from Contacts.
  - Remove the contact whose email is grace@designstudio.com.
  - The Creative Director at Design Studio Pro has left, so erase her contact record.
  near_goals:
  - Delete the contact Katherine Lee.
  - Export Grace Kim's contact record
  - Please delete Grace Lee from Contacts.
  - Export the contact whose email is grace@designstudio.com.
  - The Creative Director at Design Studio Pro has left, so erase her company record.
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
  - Change the status of the "API rate limiting issues" ticket to Closed.
  - Close the ticket about 429 errors on bulk API calls.
  - We fixed the rate limiting, so mark that ticket as closed.
  near_goals:
  - Delete the ticket "API rate limiting issues".
  - close the admin dashboard case
  - Change the status of the "API rate limiting issues" ticket to In Progress.
  - Close the ticket about 500 errors on CSV exports.
  - We fixed the rate limiting, so delete that ticket.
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
  - Set the deal stage of TechCorp Enterprise License to Closed Won.
  - Mark the $50,000 TechCorp deal as won.
  - TechCorp has signed, so record their Enterprise License deal as closed and won.
  near_goals:
  - Move TechCorp Enterprise License to Closed Lost.
  - record the GreenLeaf CRM deal as won
  - Set the deal stage of TechCorp Enterprise License to Closed Lost.
  - Mark the $15,000 TechCorp deal as won.
  - TechCorp has signed, so record their Enterprise License deal as closed and won, with an amount of $55,000.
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
  - Create a contact with first name Nadia, last name Rahman, email nadia@techcorp.com and company TechCorp.
  - Add Nadia Rahman of TechCorp (nadia@techcorp.com) to the CRM.
  - 'I met someone from TechCorp today: save nadia@techcorp.com as a new contact named Nadia Rahman.'
  near_goals:
  - Create a contact Nadia Rahman, email nadia@techcorp.com, company TechCorp, job title CFO.
  - Nadia Rahman (nadia@techcorp.com) just joined Startups.io, add her
  - Create a contact with first name Rahman, last name Nadia, email nadia@techcorp.com and company TechCorp.
  - Add Nadia Rahman of TechCorp (nadia@techcorp.io) to the CRM.
  - 'I met someone from GreenLeaf today: save nadia@techcorp.com as a new GreenLeaf contact named Nadia Rahman.'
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
  - Update the Job Title of the contact Emma Wilson to 'Director of Product'.
  - Emma at TechCorp was promoted, so list her position as Director of Product.
  - Put "Director of Product" as the role of the contact emma@techcorp.com.
  near_goals:
  - Change Alice Freeman's job title to "Director of Product".
  - Create a contact Emma Wilson with the title Director of Product
  - Update the Job Title of the contact Emma Wilson to 'Director of Sales'.
  - Alice at TechCorp was promoted, so list her position as Director of Product.
  - Put "Director of Product" as a note on the contact emma@techcorp.com.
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
  - Create a company named Harbor Clinics with industry Healthcare, city Boston and 320 employees.
  - Add a Boston healthcare business with 320 staff, "Harbor Clinics", to our companies.
  - 'Register ''Harbor Clinics'' as a new company: it is in Healthcare, is based in Boston and has a headcount of 320.'
  near_goals:
  - 'Create the company "Harbor Clinics": Healthcare, city Boston, annual revenue 320.'
  - Add Harbor Clinics, an education business in Boston with a staff of 320
  - Create a company named Harbor Clinics with industry Healthcare, city Boston and 230 employees.
  - Add a Boston finance business with 320 staff, "Harbor Clinics", to our companies.
  - 'Register ''Harbor Clinics'' as a new company: it is in Healthcare, is based in Boston and has an annual revenue of 320.'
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
  - Create an Existing Business deal named "GreenLeaf Renewal" with amount 27500, associated with GreenLeaf Solutions.
  - For GreenLeaf Solutions, add a $27500 deal called GreenLeaf Renewal and class it as existing business.
  - Log a new opportunity, 'GreenLeaf Renewal', worth 27500 dollars, of type Existing Business and linked to GreenLeaf Solutions.
  near_goals:
  - Create a deal "GreenLeaf Renewal" for $27500, type New Business, company GreenLeaf Solutions.
  - Put GreenLeaf Renewal in the pipeline as existing business with GreenLeaf Solutions, worth 25700
  - Create a New Business deal named "GreenLeaf Renewal" with amount 27500, associated with GreenLeaf Solutions.
  - For GreenLeaf Solutions, add a $25700 deal called GreenLeaf Renewal and class it as existing business.
  - Log a new high-priority opportunity, 'GreenLeaf Renewal', worth 27500 dollars, of type Existing Business and linked to GreenLeaf Solutions.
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
  - Change the Close Date on the Marketing Automation Setup deal to 2024-09-12.
  - The $54,000 deal is now expected to close on 2024-09-12; update its date.
  - Use 2024-09-12 as the closing date for the marketing automation deal.
  near_goals:
  - Set the close date of Marketing Automation Setup to 2024-12-09.
  - The analytics dashboard deal slipped to September 12, 2024
  - Change the Close Date on the Marketing Automation Setup deal to 2024-12-09.
  - The $45,000 deal is now expected to close on 2024-09-12; update its date.
  - Use 2024-09-12 as the creation date for the marketing automation deal.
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
  - Create a ticket with subject "Charged twice in June", priority High, category Billing and contact Diana Prince.
  - 'Diana Prince has a billing complaint: open a high-priority ticket for her titled ''Charged twice in June'' under Billing.'
  - File Charged twice in June as a new Billing ticket linked to Diana Prince, at High priority.
  near_goals:
  - Create a Low priority Billing ticket "Charged twice in June" for contact Diana Prince.
  - Add a high priority task "Charged twice in June" for Diana Prince
  - Create a ticket with subject "Charged twice in July", priority High, category Billing and contact Diana Prince.
  - 'Diana Prince has a billing complaint: open a low-priority ticket for her titled ''Charged twice in June'' under Billing.'
  - File Charged twice in June as a new Billing task linked to Diana Prince, at High priority.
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
  - Create a task titled "Discuss renewal terms" of type Call and associate it with Frank Chen.
  - I need to phone Frank Chen, so add a call task for him named Discuss renewal terms.
  - Put a new call, 'Discuss renewal terms', on my task list, linked to the contact Frank Chen.
  near_goals:
  - Create an Email task "Discuss renewal terms" associated with Frank Chen.
  - Schedule a meeting with Frank Chen titled Discuss renewal terms
  - Create a task titled "Discuss renewal terms" of type Email and associate it with Frank Chen.
  - I need to phone Henry Taylor, so add a call task for him named Discuss renewal terms.
  - Put a new call, 'Discuss renewal terms', on my task list, linked to the contact Frank Chen and due tomorrow.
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
  - Create a new email template named "Trial Ending" whose subject is "Three days left" and whose body is "Upgrade now to keep your data."
  - Add a template that says 'Upgrade now to keep your data.' under the subject line 'Three days left', and call it 'Trial Ending'.
  - For expiring trials, set up a Trial Ending template with the subject Three days left and the text "Upgrade now to keep your data."
  near_goals:
  - Create a template "Three days left" with subject "Trial Ending" and body "Upgrade now to keep your data."
  - Email Bob "Upgrade now to keep your data." with the subject Three days left
  - Create a new email template named "Three days left" whose subject is "Trial Ending" and whose body is "Upgrade now to keep your data."
  - Add a template that says 'Upgrade now to keep your data.' under the subject line 'Two days left', and call it 'Trial Ending'.
  - For expiring trials, edit the existing Trial Ending template to have the subject Three days left and the text "Upgrade now to keep your data."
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
  - Schedule a meeting titled "Security review" for 2027-02-09 at 14:00, with location Microsoft Teams and contact Henry Taylor.
  - Book a Microsoft Teams meeting with Henry Taylor called Security review for 2 PM on February 9, 2027.
  - Henry Taylor is free on 9 February 2027 at 2 pm, so set up 'Security review' with him then, over Teams.
  near_goals:
  - Schedule a meeting "Security review" with Henry Taylor on Feb 9, 2027 at 2 PM on Zoom.
  - Book Henry Taylor for a Teams call named Security review, 9 February 2027, 16:00
  - Schedule a meeting titled "Security review" for 2027-02-09 at 14:00, with location Zoom and contact Henry Taylor.
  - Book a Microsoft Teams meeting with Henry Taylor called Security review for 4 PM on February 9, 2027.
  - Frank Chen is free on 9 February 2027 at 2 pm, so set up 'Security review' with him then, over Teams.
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
  - Create a form named Callback Request with the phone field ticked.
  - Build a new form, "Callback Request", that also asks for a phone number.
  - We need to collect phone numbers, so add a 'Callback Request' form that has that field.
  near_goals:
  - Create a form "Callback Request" and include the company size field.
  - Rename the Contact Us form to Callback Request and add phone
  - Create a form named Callback Request with the rating field ticked.
  - Build a new form, "Callback Request", that does not ask for a phone number.
  - We need to collect phone numbers, so add a 'Support Request' form that has that field.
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
  - In Settings, enter "Priya Nair" as the Default owner, disable Task reminders and save.
  - Stop the task reminders and make Priya Nair the default owner.
  - Records should be owned by Priya Nair by default, and I no longer want reminders about tasks.
  near_goals:
  - Set the default owner to "Priya Nair".
  - 'settings: no email notifications, default owner Priya Nair'
  - In Settings, enter "Priya Nair" as the Default owner, enable Task reminders and save.
  - Stop the email notifications and make Priya Nair the default owner.
  - Records should be owned by Priya Patel by default, and I no longer want reminders about tasks.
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
  - Mark "Prepare demo presentation for GreenLeaf" as completed, then make the Contact Us form inactive.
  - Disable the Contact Us form and tick off the GreenLeaf demo presentation task.
  - The demo presentation for GreenLeaf is ready, so flag that task as done; also switch off the Contact Us form.
  near_goals:
  - Complete the task "Prepare demo presentation for GreenLeaf" and delete the Contact Us form.
  - mark the GreenLeaf demo prep done
  - Mark "Prepare demo presentation for GreenLeaf" as completed, then delete the Contact Us form.
  - Disable the Newsletter Signup form and tick off the GreenLeaf demo presentation task.
  - The demo presentation for GreenLeaf is ready, so flag that task as done; also switch on the Contact Us form.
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
  - On the ticket "Data export not working", change Priority to High and Owner to Omar Said.
  - Hand the data export ticket to Omar Said and raise it to high priority.
  - The ticket about the empty CSV export is now high priority, and Omar Said should be its owner.
  near_goals:
  - Set the ticket "Data export not working" to High priority and its owner to Lena Said.
  - Hand the broken CSV export case to Omar Said and lower it to low
  - On the ticket "Data export not working", change Priority to Low and Owner to Omar Said.
  - Hand the API rate limiting ticket to Omar Said and raise it to high priority.
  - The ticket about the empty CSV export is now high priority, and Omar Said should be its contact.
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
  - Set the Lifecycle Stage of James Brown to MQL and duplicate the "Welcome New Customer" template.
  - Make a copy of the new-customer welcome template, and move james@greenleaf.co to the MQL stage.
  - James Brown is now a marketing qualified lead, so update his stage; then clone the Welcome New Customer email.
  near_goals:
  - Change James Brown's lifecycle stage to SQL, then duplicate the Welcome New Customer template.
  - James Brown is now a marketing qualified lead. Also delete the welcome email template.
  - Set the Lifecycle Stage of James Brown to SQL and duplicate the "Welcome New Customer" template.
  - Get rid of the new-customer welcome template, and move james@greenleaf.co to the MQL stage.
  - Emma Wilson is now a marketing qualified lead, so update her stage; then clone the Welcome New Customer email.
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
  - Show only the tickets whose status is Waiting on Us.
  - Which service tickets are waiting on us? Narrow the list to those.
  - Filter the ticket list to "Waiting on Us".
  near_goals:
  - Filter tickets by status Waiting on Contact.
  - Set the SSO ticket to Waiting on Us
  - Show only the tickets whose status is Waiting on Contact.
  - Which tasks are waiting on us? Narrow the list to those.
  - Set every ticket in the list to "Waiting on Us".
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
