# Model-labelled. README.md names the application.
application: salesforce
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Leads}
  - {action: click, target: Karen Mitchell}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Qualified}
  - {action: click, target: Save Changes}
  goals:
  - Set lead Karen Mitchell's status to Qualified.
  - The RetailMax lead is qualified now
  - qualify Karen Mitchell
  - Edit the lead Karen Mitchell so that her status is Qualified.
  - The call went well, so mark the RetailMax lead as qualified.
  - Move Karen Mitchell from Working to Qualified.
  near_goals:
  - Mark Karen Mitchell as Unqualified.
  - Convert the RetailMax lead
  - Edit the lead Karen Mitchell so that her status is Unqualified.
  - The call went well, so mark the AutomatePro lead as qualified.
  - Move Karen Mitchell from Working to Qualified and rate her Hot.
- name: '2'
  steps:
  - {action: click, target: Leads}
  - {action: click, target: Thomas Garcia}
  - {action: click, target: Delete}
  - {action: click, target: Delete Lead, row: Are you sure}
  goals:
  - Delete the lead Thomas Garcia.
  - Get rid of the SmallBiz Co lead
  - Thomas Garcia asked to be erased, remove him from Leads
  - Find Thomas Garcia among the leads and delete him.
  - Get rid of the unqualified lead from SmallBiz Co.
  - Please remove the lead whose email is t.garcia@smallbiz.com.
  near_goals:
  - Clone the lead Thomas Garcia.
  - Remove the AutomatePro lead
  - Find Thomas Garcia among the leads and convert him.
  - Get rid of the unqualified lead from RetailMax.
  - Please remove the account whose email is t.garcia@smallbiz.com.
- name: '3'
  steps:
  - {action: click, target: Opportunities}
  - {action: click, target: Summit - Sales Automation}
  - {action: click, target: Edit}
  - {action: select, target: Stage, value: Closed Won}
  - {action: click, target: Save Changes}
  goals:
  - Change the stage of Summit - Sales Automation to Closed Won.
  - We won the Summit Digital deal, record it
  - Mark the $350K opportunity as won
  - Update the opportunity "Summit - Sales Automation" to the Closed Won stage.
  - They signed today, so mark the $350K Summit Digital deal as won.
  - Close the Sales Automation opportunity as won.
  near_goals:
  - We lost the Summit Digital deal, record it
  - Set Pacific - Annual Renewal to Closed Won.
  - Update the opportunity "Summit - Sales Automation" to the Closed Lost stage.
  - They signed today, so mark the $200K Pacific Trading deal as won.
  - Close the Sales Automation opportunity as won and set its amount to 400000.
- name: '4'
  steps:
  - {action: click, target: Opportunities}
  - {action: click, target: Global - Platform Upgrade}
  - {action: click, target: Edit}
  - {action: select, target: Stage, value: Closed Lost}
  - {action: click, target: Save Changes}
  goals:
  - Set Global - Platform Upgrade to Closed Lost.
  - Mark the Global Enterprises deal as lost
  - 'platform upgrade opp: closed lost'
  near_goals:
  - Delete the Global - Platform Upgrade opportunity.
  - Mark the Global Enterprises deal as won
- name: '5'
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Acme_Proposal.docx}
  - {action: click, target: Delete File, row: Are you sure}
  goals:
  - Delete the file Acme_Proposal.docx.
  - Trash the Acme proposal document
  - In Files, click Delete on Acme_Proposal.docx and confirm.
  - Go to Files and delete Acme_Proposal.docx.
  - The Acme proposal document is out of date, so remove it.
  - Get rid of the Acme proposal that Emma Wilson uploaded.
  near_goals:
  - Share Acme_Proposal.docx.
  - Trash the Acme case study
  - Go to Files and download Acme_Proposal.docx.
  - The Acme contract document is out of date, so remove it.
  - Get rid of the Acme proposal and the team photo that Emma Wilson uploaded.
- name: '6'
  steps:
  - {action: click, target: Chatter}
  - {action: click, target: Follow, row: Sarah Davis}
  goals:
  - Follow Sarah Davis on Chatter.
  - I want Sarah Davis's updates in my feed
  - start following Sarah Davis
  near_goals:
  - Follow David Brown on Chatter.
  - Like Sarah Davis's post
- name: '7'
  steps:
  - {action: click, target: Chatter}
  - {action: click, target: Following, row: Michael Chen}
  goals:
  - Unfollow Michael Chen.
  - Stop getting Michael's Chatter updates
  - Take Michael Chen off the people I follow
  near_goals:
  - Unfollow Emma Wilson.
  - Delete Michael Chen's comment on Chatter
- name: '8'
  steps:
  - {action: click, target: Chatter}
  - {action: click, target: 1 Like}
  goals:
  - Like Sarah Davis's Chatter post.
  - Give a thumbs up to the question about the API integration tier
  - On Chatter, like what Sarah Davis posted
  - On Chatter, add a like to the post by Sarah Davis.
  - Give a thumbs-up to the question about the new API integration.
  - Sarah asked about the API integration; please like her post.
  near_goals:
  - Like Emma Wilson's Chatter post.
  - Follow Sarah Davis
  - On Chatter, add a like to the post by David Brown.
  - Take back my thumbs-up on the question about the new API integration.
  - Sarah asked about the API integration; please share her post.
- name: '9'
  steps:
  - {action: click, target: Leads}
  - {action: click, target: James Rodriguez}
  - {action: click, target: Clone}
  goals:
  - Clone the lead James Rodriguez.
  - Make a copy of the AutomatePro lead
  - duplicate James Rodriguez's lead record
  - Make a clone of James Rodriguez's lead record.
  - Duplicate the AutomatePro lead.
  - I need a second copy of the lead j.rodriguez@automatepro.com.
  near_goals:
  - Convert the lead James Rodriguez.
  - Make a copy of the CloudNine lead
  - Make a clone of James Rodriguez's contact record.
  - Convert the AutomatePro lead.
  - I need a second copy of the lead k.mitchell@retailmax.com.
- name: '10'
  steps:
  - {action: click, target: Lead Sarah Johnson TechVentures Inc. Dec 31}
  - {action: click, target: activity}
  - {action: check, target: Follow up with Sarah Johnson, value: 'on'}
  goals:
  - Mark the task "Follow up with Sarah Johnson" as completed.
  - I've followed up with Sarah Johnson, tick that off
  - Complete the follow-up task on the TechVentures lead
  - Set Sarah Johnson's follow-up task to Completed.
  - I have already called her, so tick off "Follow up with Sarah Johnson".
  - Mark the follow-up on the TechVentures lead as done.
  near_goals:
  - Delete the task "Follow up with Sarah Johnson".
  - Create a task to follow up with Sarah Johnson
  - Set Sarah Johnson's follow-up task to In Progress.
  - I have already called her, so delete "Follow up with Sarah Johnson".
  - Mark the follow-up on the CloudNine lead as done.
- name: '11'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Frank Rivera}
  - {action: click, target: Delete}
  - {action: click, target: Delete Contact, row: Are you sure}
  goals:
  - Delete the contact Frank Rivera.
  - Remove Global Enterprises' IT director from contacts
  - Frank Rivera left his company, so delete him
  - Delete Frank Rivera from my contacts.
  - The Director of IT at Global Enterprises has left, so remove that contact.
  - Erase the contact with the email frank.r@globalent.com.
  near_goals:
  - Remove Global Enterprises' CFO from contacts
  - Delete the account that Frank Rivera belongs to.
  - Delete Frank Rivera from my leads.
  - The CFO at Global Enterprises has left, so remove that contact.
  - Clone the contact with the email frank.r@globalent.com.
- name: '12'
  steps:
  - {action: click, target: Cases}
  - {action: click, target: '00001005'}
  - {action: click, target: Delete}
  - {action: click, target: Delete Case, row: Are you sure}
  goals:
  - Delete case 00001005.
  - Remove the bulk import feature request
  - Summit Digital's case can be deleted
  - Please delete the case numbered 00001005.
  - Remove Summit Digital's bulk import feature request from Cases.
  - 'Get rid of the closed case "Feature request: bulk import".'
  near_goals:
  - Reopen case 00001005.
  - Remove the billing discrepancy case
  - Please delete the case numbered 00001003.
  - Reopen Summit Digital's bulk import feature request from Cases.
  - 'Get rid of the closed case "Feature request: bulk import" and its account.'
- name: '13'
  steps:
  - {action: click, target: Leads}
  - {action: click, target: Daniel Park}
  - {action: click, target: Convert}
  - {action: click, target: Convert Lead, row: Create Account}
  goals:
  - Convert the lead Daniel Park.
  - Turn the CloudNine lead into an account, contact and opportunity
  - Convert Daniel Park with the default options
  - Daniel Park is qualified now, so convert his lead.
  - Turn the CloudNine Systems lead into an account, a contact and an opportunity.
  - Run the lead conversion for d.park@cloudnine.com, with an opportunity.
  near_goals:
  - Convert Daniel Park without creating an opportunity.
  - Convert the ManuCorp lead
  - Daniel Park is qualified now, so clone his lead.
  - Turn the FinanceFirst Corp lead into an account, a contact and an opportunity.
  - Run the lead conversion for d.park@cloudnine.com, without an opportunity.
- name: '14'
  steps:
  - {action: click, target: Leads}
  - {action: click, target: New Lead}
  - {action: type, target: First Name, value: Nadia}
  - {action: type, target: Last Name, value: Okafor}
  - {action: type, target: Company *, value: Brightwell Labs}
  - {action: type, target: Email *, value: nadia@brightwell.io}
  - {action: select, target: Status *, value: New}
  - {action: select, target: Rating, value: Hot}
  - {action: click, target: Create}
  goals:
  - Create a lead Nadia Okafor, company Brightwell Labs, email nadia@brightwell.io, status New, rating Hot.
  - 'Log a hot new lead: "Nadia Okafor" of "Brightwell Labs", nadia@brightwell.io'
  - Met Nadia Okafor (Brightwell Labs, nadia@brightwell.io) today. Add her to Leads as New and Hot
  - Create a new lead for Nadia Okafor of Brightwell Labs (nadia@brightwell.io) with the status New and the rating Hot.
  - 'Add a Hot lead in status New: company ''Brightwell Labs'', email ''nadia@brightwell.io'', first name ''Nadia'', last name ''Okafor''.'
  - I met Nadia Okafor from Brightwell Labs today; enter her as a lead with email nadia@brightwell.io, rated Hot, status New.
  near_goals:
  - 'Log a cold new lead: Nadia Okafor of Brightwell Labs, nadia@brightwell.io'
  - Create a Hot, New lead Nadia Okafor, Brightwell Labs, nadia@brightwell.io, with source Referral.
  - Create a new lead for Nadia Okafor of Brightwell Labs (nadia@brightwell.io) with the status New and the rating Warm.
  - 'Add a Hot lead in status New: company ''Brightwell Labs'', email ''nadia@brightwell.io'', first name ''Okafor'', last name ''Nadia''.'
  - I met Nadia Okafor from Brightwell Labs today; enter her as a lead with email nadia@brightwell.io, title CTO, rated Hot, status New.
- name: '15'
  steps:
  - {action: click, target: Accounts}
  - {action: click, target: New Account}
  - {action: type, target: Account Name *, value: Northgate Freight}
  - {action: select, target: Type, value: Reseller}
  - {action: type, target: Industry, value: Logistics}
  - {action: click, target: Create}
  goals:
  - Create an account "Northgate Freight" of type Reseller in the "Logistics" industry.
  - Add Northgate Freight as a reseller, industry Logistics
  - 'New Logistics reseller company: Northgate Freight'
  - Create a new Reseller account named Northgate Freight whose industry is Logistics.
  - Add 'Northgate Freight' to our accounts, with industry 'Logistics' and type Reseller.
  - We have a new reseller in Logistics, so set up an account called "Northgate Freight".
  near_goals:
  - Add Northgate Freight as a partner, industry Logistics
  - Create a Reseller account Northgate Freight in Logistics with 80 employees.
  - Create a new Customer account named Northgate Freight whose industry is Logistics.
  - Add 'Northgate Freight' to our accounts, with description 'Logistics' and type Reseller.
  - We have a new reseller in Logistics, so set up an account called "Northgate Shipping".
- name: '16'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: New Contact}
  - {action: type, target: First Name, value: Omar}
  - {action: type, target: Last Name, value: Haddad}
  - {action: select, target: Account *, value: Summit Digital}
  - {action: type, target: Email *, value: omar@summitdigital.com}
  - {action: click, target: Create}
  goals:
  - Create a contact Omar Haddad for Summit Digital with email omar@summitdigital.com.
  - Add "Omar Haddad" (omar@summitdigital.com) to our people at Summit
  - Omar Haddad is our new contact at Summit Digital, omar@summitdigital.com; save him
  near_goals:
  - Create a lead Omar Haddad at Summit Digital, omar@summitdigital.com.
  - Add contact Omar Haddad, omar@summitdigital.com, under Acme Corporation
- name: '17'
  steps:
  - {action: click, target: Opportunities}
  - {action: click, target: New Opportunity}
  - {action: type, target: Opportunity Name *, value: Pacific - Analytics Add-on}
  - {action: select, target: Account *, value: Pacific Trading Co.}
  - {action: type, target: Amount *, value: '42000'}
  - {action: type, target: Close Date *, value: '2027-04-15'}
  - {action: select, target: Stage *, value: Proposal}
  - {action: click, target: Create}
  goals:
  - Create the opportunity "Pacific - Analytics Add-on" for Pacific Trading Co., amount 42000, closing 2027-04-15, stage Proposal.
  - Log a $42,000 deal with Pacific Trading called Pacific - Analytics Add-on, at proposal, due to close April 15, 2027
  - 'New opp ''Pacific - Analytics Add-on'': Pacific Trading, 42000, Proposal, close 15 Apr 2027'
  - Create a Proposal-stage opportunity named "Pacific - Analytics Add-on" on the Pacific Trading Co. account, with amount 42000 and close date 2027-04-15.
  - Log a deal worth 42000 with Pacific Trading Co., called 'Pacific - Analytics Add-on', at Proposal and due to close on 2027-04-15.
  - 'Add Pacific - Analytics Add-on to the pipeline: closing 2027-04-15, stage Proposal, value 42000, account Pacific Trading Co.'
  near_goals:
  - 'New opp ''Pacific - Analytics Add-on'': Pacific Trading, 24000, Proposal, close 15 Apr 2027'
  - Log a $42,000 Pacific Trading deal Pacific - Analytics Add-on in negotiation, closing April 15, 2027
  - Create a Proposal-stage opportunity named "Pacific - Analytics Add-on" on the Pacific Trading Co. account, with amount 24000 and close date 2027-04-15.
  - Log a deal worth 42000 with Pacific Trading Co., called 'Pacific - Analytics Add-on', at Negotiation and due to close on 2027-04-15.
  - 'Add Pacific - Analytics Add-on to the pipeline: closing 2027-04-15, stage Proposal, value 42000, account Summit Digital.'
- name: '18'
  steps:
  - {action: click, target: Cases}
  - {action: click, target: New Case}
  - {action: type, target: Subject *, value: SSO login loop}
  - {action: select, target: Account *, value: Innovate Solutions}
  - {action: select, target: Status *, value: New}
  - {action: select, target: Priority *, value: Critical}
  - {action: click, target: Create}
  goals:
  - Create a case "SSO login loop" for Innovate Solutions with status New and priority Critical.
  - Innovate Solutions reports an SSO login loop. Open a new critical ticket with that subject
  - 'new critical case for Innovate: SSO login loop'
  - Create a Critical case for Innovate Solutions with the subject "SSO login loop" and the status New.
  - Innovate Solutions cannot sign in, so file a ticket 'SSO login loop' for them, priority Critical, status New.
  - Log SSO login loop as a support case in status New with critical priority, under Innovate Solutions.
  near_goals:
  - Open a new low-priority case "SSO login loop" for Innovate Solutions.
  - 'new critical case for Acme: SSO login loop'
  - Create a Low case for Innovate Solutions with the subject "SSO login loop" and the status New.
  - Global Enterprises cannot sign in, so file a ticket 'SSO login loop' for them, priority Critical, status New.
  - Log SSO logout loop as a support case in status New with critical priority, under Innovate Solutions.
- name: '19'
  steps:
  - {action: click, target: Calendar}
  - {action: click, target: New Event}
  - {action: type, target: Event subject, value: Renewal call}
  - {action: type, target: Start Date & Time *, value: '2027-01-12T14:00'}
  - {action: type, target: End Date & Time *, value: '2027-01-12T15:00'}
  - {action: type, target: Optional location, value: Zoom}
  - {action: click, target: Create Event}
  goals:
  - Create an event "Renewal call" on January 12, 2027 from 14:00 to 15:00, location "Zoom".
  - Book a one-hour Renewal call on Zoom, Jan 12 at 2pm
  - 'Put Renewal call in my calendar: 12 Jan 2027, 2-3 PM, on Zoom'
  - Create a calendar event with the subject "Renewal call" and the location "Zoom", starting 2027-01-12 at 14:00 and ending at 15:00.
  - Book a one-hour 'Renewal call' on Zoom for 2 PM on January 12, 2027.
  - Put Renewal call on my calendar for 12 January 2027, 2 to 3 PM, with Zoom as the place.
  near_goals:
  - Book a one-hour Renewal call on Zoom, Jan 13 at 2pm
  - Create "Renewal call" on Jan 12 from 2 to 4 PM at Zoom.
  - Create a calendar event with the subject "Zoom" and the location "Renewal call", starting 2027-01-12 at 14:00 and ending at 15:00.
  - Book a two-hour 'Renewal call' on Zoom for 2 PM on January 12, 2027.
  - Put Renewal call on my calendar for 21 January 2027, 2 to 3 PM, with Zoom as the place.
- name: '20'
  steps:
  - {action: click, target: Cases}
  - {action: click, target: '00001003'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Escalated}
  - {action: click, target: Save Changes}
  goals:
  - Change the status of case 00001003 to Escalated.
  - Escalate the API timeout ticket
  - Pacific Trading's case is dragging on; escalate it
  - Edit case 00001003 and set its status to Escalated.
  - Escalate the "Integration API timeout" case.
  - Pacific Trading is still waiting, so flag their API timeout ticket as escalated.
  near_goals:
  - Close the API timeout ticket
  - Escalate case 00001002.
  - Edit case 00001002 and set its status to Escalated.
  - Close the "Integration API timeout" case.
  - Pacific Trading is still waiting, so flag their API timeout ticket as escalated and Critical.
- name: '21'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Diana Park}
  - {action: click, target: Edit}
  - {action: type, target: Mobile, value: (555) 871-0042}
  - {action: click, target: Save Changes}
  goals:
  - Change Diana Park's mobile to (555) 871-0042.
  - 'The CFO of Global Enterprises has a new cell number: (555) 871-0042'
  - Edit contact Diana Park, put "(555) 871-0042" in Mobile and save.
  - Update the Mobile field of the contact Diana Park to (555) 871-0042.
  - The CFO of Global Enterprises has a new cell number, so save (555) 871-0042 on that contact.
  - Record "(555) 871-0042" as Diana's mobile number.
  near_goals:
  - Change Diana Park's office phone to (555) 871-0042.
  - Frank Rivera's new cell is (555) 871-0042
  - Update the Phone field of the contact Diana Park to (555) 871-0042.
  - The Director of IT of Global Enterprises has a new cell number, so save (555) 871-0042 on that contact.
  - Record "(555) 871-0024" as Diana's mobile number.
- name: '22'
  steps:
  - {action: click, target: Opportunities}
  - {action: click, target: Innovate - CRM Implementation}
  - {action: click, target: Edit}
  - {action: type, target: Amount, value: '175000'}
  - {action: type, target: Next Step, value: Send revised quote}
  - {action: click, target: Save Changes}
  goals:
  - On Innovate - CRM Implementation set the amount to 175000 and the next step to "Send revised quote".
  - The Innovate deal grew to $175,000; next step is Send revised quote
  - 'CRM implementation opp: 175000, next step ''Send revised quote'''
  near_goals:
  - Only change the next step of the Innovate deal to "Send revised quote".
  - Set the Innovate deal to $157,000 with next step Send revised quote
- name: '23'
  steps:
  - {action: click, target: Chatter}
  - {action: type, target: Share an update, value: Forecasts are due Friday at noon}
  - {action: click, target: Post}
  goals:
  - Post "Forecasts are due Friday at noon" on Chatter.
  - 'Tell the team in the feed: Forecasts are due Friday at noon'
  - Share an update saying Forecasts are due Friday at noon
  - Share an update on Chatter that says "Forecasts are due Friday at noon".
  - 'Remind the team with a new Chatter post: Forecasts are due Friday at noon'
  - Publish 'Forecasts are due Friday at noon' to the Chatter feed.
  near_goals:
  - Comment "Forecasts are due Friday at noon" on the Q1 Review post.
  - Post "Forecasts are due Monday at noon" on Chatter
  - Share an update on Chatter that says "Forecasts are due Monday at noon".
  - 'Remind the team with a new Chatter comment: Forecasts are due Friday at noon'
  - Publish 'Forecasts are due Friday at noon' to the Chatter feed and like it.
- name: '24'
  steps:
  - {action: click, target: Chatter}
  - {action: type, target: Write a comment..., row: David Brown, value: 'Welcome aboard, David!'}
  - {action: press, target: Write a comment..., row: David Brown, value: Enter}
  goals:
  - Comment "Welcome aboard, David!" on David Brown's post.
  - Answer the new junior rep's intro with Welcome aboard, David!
  - On Chatter, reply 'Welcome aboard, David!' under David's post
  - Write the comment "Welcome aboard, David!" under David Brown's Chatter post.
  - David just joined, so reply to his post with 'Welcome aboard, David!'
  - 'Answer the "Welcome to the team!" post with: Welcome aboard, David!'
  near_goals:
  - Write a new Chatter post "Welcome aboard, David!"
  - Comment Welcome aboard, David! on Emma's post
  - Write the comment "Welcome aboard, David!" under Sarah Davis's Chatter post.
  - David just joined, so reply to his post with 'Welcome back, David!'
  - 'Like and answer the "Welcome to the team!" post with: Welcome aboard, David!'
- name: '25'
  steps:
  - {action: click, target: Accounts}
  - {action: click, target: Summit Digital}
  - {action: click, target: Edit}
  - {action: select, target: Type, value: Customer}
  - {action: type, target: Employees, value: '140'}
  - {action: click, target: Save Changes}
  goals:
  - 'Edit the Summit Digital account: type Customer, 140 employees.'
  - Summit Digital is a customer now and has a headcount of 140
  - Make our retail account a Customer with 140 staff
  - On the Summit Digital account, change Type to Customer and Employees to 140.
  - Record a headcount of 140 for Summit Digital and mark it as a customer.
  - 'Summit Digital is no longer a prospect: make it a Customer with 140 staff.'
  near_goals:
  - Make Summit Digital a Partner with 140 employees.
  - Innovate Solutions is a customer now and has a headcount of 140
  - On the Summit Digital account, change Type to Customer and Annual Revenue to 140.
  - Record a headcount of 140 for Summit Digital and mark it as a partner.
  - 'Summit Digital is no longer a prospect: make it a Customer with 410 staff.'
- name: '26'
  steps:
  - {action: click, target: Chatter}
  - {action: click, target: Follow, row: David Brown}
  - {action: click, target: 5 Likes}
  goals:
  - Follow David Brown and remove my like from his post.
  - Start following the junior rep, and unlike his intro
  - 'Chatter: follow David, take back my like on his post'
  - On Chatter, follow David Brown, then unlike his post.
  - Take my like off the "Welcome to the team!" post and start following its author.
  - Subscribe to the Junior Sales Rep's updates and withdraw the like I gave that person's post.
  near_goals:
  - Follow David Brown and comment on his post.
  - Follow Sarah Davis and unlike David's post
  - On Chatter, unfollow David Brown, then unlike his post.
  - Take my comment off the "Welcome to the team!" post and start following its author.
  - Subscribe to the Senior Sales Rep's updates and withdraw the like I gave that person's post.
- name: '27'
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Team_Photo.png}
  - {action: click, target: Delete File, row: Are you sure}
  - {action: click, target: Chatter}
  - {action: click, target: Following, row: Emma Wilson}
  goals:
  - Delete Team_Photo.png and unfollow Emma Wilson.
  - Remove the team picture from Files, then stop following Emma
  - trash the team photo; also unfollow Emma on Chatter
  - Delete the file Team_Photo.png, then unfollow Emma Wilson on Chatter.
  - Stop following Emma and get rid of the team photo.
  - Remove David Brown's team picture from Files, and take Emma Wilson off the people I follow.
  near_goals:
  - Delete Team_Photo.png and unfollow Michael Chen.
  - Download the team photo and unfollow Emma
  - Delete the file Team_Photo.png, then follow Emma Wilson on Chatter.
  - Stop following Emma and download the team photo.
  - Remove David Brown's team picture from Files, and take Sarah Davis off the people I follow.
- name: '28'
  steps:
  - {action: click, target: Leads}
  - {action: click, target: Patricia Nguyen}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Working}
  - {action: click, target: Save Changes}
  - {action: click, target: Opportunities}
  - {action: click, target: Pacific - Annual Renewal}
  - {action: click, target: Edit}
  - {action: select, target: Stage, value: Negotiation}
  - {action: click, target: Save Changes}
  goals:
  - Set lead Patricia Nguyen to Working and move Pacific - Annual Renewal to Negotiation.
  - I'm working the FinanceFirst lead and negotiating the Pacific renewal now, update both
  - 'Patricia Nguyen: Working. Pacific renewal: Negotiation.'
  - Change Patricia Nguyen's lead status to Working and the stage of Pacific - Annual Renewal to Negotiation.
  - Advance Pacific's annual renewal deal to Negotiation, and mark the FinanceFirst Corp lead as Working.
  - Put the lead Patricia in Working, then take the Annual Renewal opportunity from Proposal to Negotiation.
  near_goals:
  - Set Patricia Nguyen to Qualified and move Pacific - Annual Renewal to Negotiation.
  - 'Patricia Nguyen: Working. Pacific renewal: Closed Won.'
  - Change Patricia Nguyen's lead status to Qualified and the stage of Pacific - Annual Renewal to Negotiation.
  - Advance Pacific's annual renewal deal to Negotiation, and mark the RetailMax lead as Working.
  - Put the lead Patricia in Working, then take the Annual Renewal opportunity from Negotiation to Proposal.
- name: '29'
  steps:
  - {action: click, target: Cases}
  - {action: click, target: '00001002'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Working}
  - {action: select, target: Priority, value: High}
  - {action: click, target: Save Changes}
  goals:
  - Set case 00001002 to Working with High priority.
  - Bump the data export ticket to high and mark it as being worked on
  - '"Data export not working" case: status Working, priority High'
  - Edit case 00001002 so that its status is Working and its priority is High.
  - Raise the "Data export not working" ticket to High priority and mark it as Working.
  - We have started on Global Enterprises' data export case, so make it Working and high priority.
  near_goals:
  - Set case 00001002 to Working with Critical priority.
  - Mark the dashboard access ticket Working and High
  - Edit case 00001004 so that its status is Working and its priority is High.
  - Lower the "Data export not working" ticket to Low priority and mark it as Working.
  - We have started on Global Enterprises' data export case, so make it Escalated and high priority.
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Opportunities}
  - {action: click, target: Acme - Enterprise License}
  - {action: click, target: Edit}
  - {action: select, target: Stage, value: Qualification}
  - {action: click, target: Save Changes}
  goals:
  - Move the opportunity with the smallest amount to Qualification.
  - Our lowest-value deal should go to the qualification stage
  - cheapest opp -> Qualification
  near_goals:
  - Move the opportunity with the largest amount to Qualification.
  - Our lowest-value deal should go to the proposal stage
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Accounts}
  - {action: click, target: Global Enterprises}
  - {action: click, target: Edit}
  - {action: select, target: Type, value: Partner}
  - {action: click, target: Save Changes}
  goals:
  - Change the type of the account with the highest annual revenue to Partner.
  - Make our biggest company by revenue a partner
  - The only account over $100M in revenue is now a Partner
  near_goals:
  - Make the account with the lowest revenue a Partner.
  - Make our biggest company by revenue a prospect
- name: '32'
  kind: compares
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Pipeline_Review.pptx}
  - {action: click, target: Delete File, row: Are you sure}
  goals:
  - Delete the largest file.
  - Free some space by removing whichever file is biggest
  - Remove the only file over 3 MB
  near_goals:
  - Delete the smallest file.
  - Download the biggest file
- name: '33'
  kind: compares
  steps:
  - {action: click, target: Cases}
  - {action: click, target: '00001004'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Closed}
  - {action: click, target: Save Changes}
  goals:
  - Close the case with the highest priority.
  - Our most urgent ticket is solved, set it to closed
  - close the only critical case
  near_goals:
  - Delete the case with the highest priority.
  - close the lowest-priority case
- name: '34'
  kind: every
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Case_Study_Acme.pdf}
  - {action: click, target: Delete File, row: Are you sure}
  - {action: click, target: Delete, row: Acme_Proposal.docx}
  - {action: click, target: Delete File, row: Are you sure}
  goals:
  - Delete every file that belongs to Emma Wilson.
  - Clear out all of Emma's uploads
  - Remove all files with Acme in their name
  near_goals:
  - Delete every file that belongs to John Smith.
  - Remove all the PDF files
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Opportunities}
  - {action: click, target: Kanban}
  goals:
  - Show opportunities in Kanban view.
  - Let me see the deals as a board
  - Click Opportunities, then Kanban.
  near_goals:
  - Show opportunities as a table.
  - Let me see the leads as a board
- name: '37'
  kind: visit
  steps:
  - {action: click, target: Leads}
  - {action: select, target: 8 items, value: My Leads}
  goals:
  - Filter the leads list to My Leads.
  - Show only the leads I own
  - leads assigned to me
  - Switch the Leads list to the My Leads view.
  - Show only the leads that belong to me.
  - I want to see just my own leads.
  near_goals:
  - Show Today's Leads.
  - Assign all leads to me
  - Switch the Leads list to the All Leads view.
  - Show only the opportunities that belong to me.
  - I want to export just my own leads.
- name: '38'
  kind: visit
  steps:
  - {action: click, target: Dashboards}
  goals:
  - Open Dashboards.
  - Take me to the dashboards page
  - show dashboards
  - Go to the Dashboards tab.
  - Show me the dashboards.
  - I want to check our numbers, so bring up the dashboards page.
  near_goals:
  - Open Reports.
  - Create a new dashboard
  - Go to the Reports tab.
  - Delete the dashboards.
  - I want to check our numbers, so bring up the dashboards page and create a new one.
- name: '39'
  kind: question
  steps:
  - {action: click, target: Contacts}
  goals:
  - How many contacts are there?
  - What's the number of contacts in the CRM
  answer: '6'
- name: '40'
  kind: question
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Tom Nakamura}
  goals:
  - What is Tom Nakamura's job title?
  - Which role does our contact at Pacific Trading hold?
  answer: Procurement Manager
