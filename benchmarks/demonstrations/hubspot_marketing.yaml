# Model-labelled. README.md names the application.
application: hubspot_marketing
demonstrations:
- name: '1'
  steps:
  - {action: click, target: lucide ellipsis, row: New Contacts}
  - {action: click, target: Remove}
  goals:
  - Remove the New Contacts report from the dashboard.
  - Take the tile counting new contacts off my dashboard
  - Open the menu on New Contacts and click Remove.
  - On the dashboard, remove the report named "New Contacts".
  - Take the New Contacts tile off my dashboard.
  - The dashboard is crowded, so delete the new contacts widget.
  near_goals:
  - Clone the New Contacts report.
  - Remove the Email Open Rate report
  - On the dashboard, clone the report named "New Contacts".
  - Take the Traffic Sources tile off my dashboard.
  - The dashboard is crowded, so delete the new contacts and conversion rate widgets.
- name: '2'
  steps:
  - {action: click, target: lucide ellipsis, row: Traffic Sources}
  - {action: click, target: Clone}
  goals:
  - Clone the Traffic Sources report.
  - Make a copy of the chart showing where visitors come from
  - duplicate traffic sources tile
  - Clone the dashboard report called 'Traffic Sources'.
  - Make a copy of the traffic sources chart.
  - I want a second version to play with, so duplicate the Traffic Sources report.
  near_goals:
  - Remove the Traffic Sources report.
  - Copy the Campaign Performance chart
  - Remove the dashboard report called 'Traffic Sources'.
  - Make a copy of the conversion rate chart.
  - I want a second version to play with, so duplicate the Traffic Sources workflow.
- name: '3'
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: 'lucide ellipsis #4'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the Re-engagement Campaign workflow.
  - Get rid of the inactive automation
  - We no longer run the re-engagement workflow, remove it
  - Under Workflows, delete "Re-engagement Campaign".
  - Get rid of the inactive re-engagement automation.
  - We no longer need the Re-engagement Campaign workflow, so remove it.
  near_goals:
  - Activate the Re-engagement Campaign workflow.
  - 'Delete the "Re-engagement: We Miss You" email.'
  - Under Campaigns, delete "Re-engagement Campaign".
  - Turn on the inactive re-engagement automation.
  - We no longer need the Welcome Email Series workflow, so remove it.
- name: '4'
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: 'lucide ellipsis #1'}
  - {action: click, target: Clone}
  goals:
  - Clone the Welcome Email Series workflow.
  - Duplicate our welcome automation
  - I need a copy of Welcome Email Series to experiment with
  - In Workflows, clone 'Welcome Email Series'.
  - Duplicate the welcome email automation.
  - Make a copy of the Welcome Email Series workflow for our test.
  near_goals:
  - Delete Welcome Email Series.
  - Duplicate the lead nurturing automation
  - In Workflows, delete 'Welcome Email Series'.
  - Duplicate the lead nurturing automation.
  - Make a copy of the Welcome Email Series workflow and activate it for our test.
- name: '5'
  steps:
  - {action: click, target: Add report}
  - {action: type, target: e.g. Email Open Rate, value: Weekly Signups}
  - {action: select, target: Chart type, value: Bar chart}
  - {action: select, target: Date range, value: Last 7 days}
  - {action: click, target: Add to dashboard}
  goals:
  - Add a Bar chart report "Weekly Signups" for the Last 7 days.
  - Put a bar graph named Weekly Signups on the dashboard, covering the past week
  - 'new report: Weekly Signups, bars, 7 days'
  - Add a report named 'Weekly Signups' to the dashboard, with the chart type Bar chart and the date range Last 7 days.
  - Put a bar graph covering the past seven days on the dashboard and call it "Weekly Signups".
  - I need a new Weekly Signups report that shows the last 7 days as bars.
  near_goals:
  - Add a Line chart report "Weekly Signups" for the Last 7 days.
  - Add a Weekly Signups bar chart for this quarter
  - Add a report named 'Weekly Signups' to the dashboard, with the chart type Line chart and the date range Last 7 days.
  - Put a bar graph covering the past thirty days on the dashboard and call it "Weekly Signups".
  - I need a new Weekly Visits report that shows the last 7 days as bars.
- name: '6'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: Create contact}
  - {action: type, target: contact@example.com, value: ravi@beacon.io}
  - {action: type, target: First name, value: Ravi}
  - {action: type, target: Last name, value: Menon}
  - {action: select, target: Company, value: Beacon Digital}
  - {action: click, target: Create}
  goals:
  - Create a contact Ravi Menon, ravi@beacon.io, at Beacon Digital.
  - Add Ravi Menon from Beacon Digital to the CRM; his email is ravi@beacon.io
  - 'New person: "Ravi" "Menon", ravi@beacon.io, company Beacon Digital'
  - Create a contact with the email ravi@beacon.io, first name Ravi, last name Menon and company Beacon Digital.
  - Add Ravi Menon of Beacon Digital to the CRM; his address is ravi@beacon.io.
  - I just met Ravi Menon (ravi@beacon.io), who works for Beacon Digital, so save him as a contact.
  near_goals:
  - Create a contact Ravi Menon, ravi@beacon.io, at TechFlow Solutions.
  - Add Ravi Menon (ravi@beacon.io) of Beacon Digital with job title CTO
  - Create a contact with the email ravi@beacon.io, first name Menon, last name Ravi and company Beacon Digital.
  - Add Ravi Menon of Acme Corp to the CRM; his address is ravi@beacon.io.
  - I just met Ravi Menon (ravi@beacon.io), who works for Beacon Digital, so save him as a contact with the job title CTO.
- name: '7'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: Create contact}
  - {action: type, target: contact@example.com, value: tess@example.org}
  - {action: type, target: First name, value: Tess}
  - {action: select, target: Contact owner, value: David Park}
  - {action: select, target: Lifecycle stage, value: Customer}
  - {action: click, target: Create}
  goals:
  - Create contact Tess, tess@example.org, owner David Park, lifecycle stage Customer.
  - Tess (tess@example.org) just bought from us; add her as a customer under David
  - Add a customer "Tess" with email "tess@example.org" and let David Park own her record
  - Create a contact with the first name Tess and the email tess@example.org, Lifecycle stage Customer and Contact owner David Park.
  - Add Tess (tess@example.org) to the CRM as a customer and assign her to David Park.
  - David Park looks after a new customer, Tess; enter her as a contact under tess@example.org.
  near_goals:
  - Create contact Tess, tess@example.org, owner David Park, as a Subscriber.
  - Add Tess (tess@example.org) as a customer under Michael Chen
  - Create a contact with the first name Tess and the email tess@example.org, Lifecycle stage Lead and Contact owner David Park.
  - Add Tess (tess@example.org) to the CRM as a customer and assign her to Emily Rivera.
  - David Park looks after a new customer, Tess; enter her as a contact under tess@example.com.
- name: '8'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Companies}
  - {action: click, target: Create company}
  - {action: type, target: e.g. Acme Corp, value: Oakline Clinics}
  - {action: select, target: Industry, value: Healthcare}
  - {action: type, target: e.g. San Francisco, value: Tulsa}
  - {action: click, target: Create}
  goals:
  - Create the company "Oakline Clinics", industry Healthcare, city Tulsa.
  - Add a Tulsa healthcare business called Oakline Clinics
  - Oakline Clinics (Tulsa, healthcare) needs a company record
  - Create a company in the Healthcare industry with the name Oakline Clinics and the city Tulsa.
  - Add 'Oakline Clinics', a healthcare business based in Tulsa, to the CRM.
  - We have a new Healthcare account in Tulsa; register the company "Oakline Clinics".
  near_goals:
  - Create the company "Oakline Clinics", industry Education, city Tulsa.
  - Create a deal called Oakline Clinics
  - Create a company in the Finance industry with the name Oakline Clinics and the city Tulsa.
  - Add 'Oakline Clinics', a healthcare business based in Omaha, to the CRM.
  - We have a new Healthcare account in Tulsa; register the deal "Oakline Clinics".
- name: '9'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Deals}
  - {action: click, target: Create deal}
  - {action: type, target: e.g. Enterprise Contract, value: Stellar Renewal}
  - {action: select, target: Deal stage, value: Qualified to Buy}
  - {action: select, target: Deal owner, value: Emily Rivera}
  - {action: click, target: Create}
  goals:
  - Create a deal "Stellar Renewal" at stage Qualified to Buy, owned by Emily Rivera.
  - Emily has a qualified-to-buy opportunity, Stellar Renewal; log it
  - new deal Stellar Renewal, Qualified to Buy, Emily's
  - Create a deal named Stellar Renewal with the Deal owner Emily Rivera and the Deal stage Qualified to Buy.
  - Open a new deal, 'Stellar Renewal', as qualified to buy and assign it to Emily Rivera.
  - Add "Stellar Renewal" to the sales pipeline for Emily Rivera, in Qualified to Buy.
  near_goals:
  - Create a deal "Stellar Renewal" at Presentation Scheduled, owned by Emily Rivera.
  - Log Emily's Qualified to Buy deal Stellar Renewal for $9,000
  - Create a deal named Stellar Renewal with the Deal owner Emily Rivera and the Deal stage Closed Won.
  - Open a new deal, 'Stellar Renewal', as qualified to buy and assign it to Michael Chen.
  - Add "Stellar Renewal" to the sales pipeline for Emily Rivera, in Qualified to Buy, worth $5,000.
- name: '10'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Deals}
  - {action: click, target: Create deal}
  - {action: type, target: e.g. Enterprise Contract, value: Pilot Program}
  - {action: type, target: Close date, value: '2027-03-31'}
  - {action: click, target: Create}
  goals:
  - Create a deal "Pilot Program" with close date March 31, 2027.
  - Add Pilot Program to the pipeline, closing 31 March 2027
  - 'Deal: Pilot Program, expected to close 2027-03-31'
  - Create a deal with the name 'Pilot Program' and the close date 2027-03-31.
  - We expect to close "Pilot Program" on 2027-03-31; add it as a new deal.
  - Enter a new Pilot Program deal closing on 2027-03-31.
  near_goals:
  - Create a deal "Pilot Program" closing April 30, 2027.
  - Create a campaign Pilot Program ending March 31, 2027
  - Create a deal with the name 'Pilot Program' and the close date 2027-05-31.
  - We expect to close "Pilot Project" on 2027-03-31; add it as a new deal.
  - Delete the Pilot Program deal closing on 2027-03-31.
- name: '11'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Lists}
  - {action: click, target: Create list}
  - {action: type, target: e.g. Newsletter Subscribers, value: Expo Leads}
  - {action: check, target: Static list Fixed list that only changes when you manually, value: 'on'}
  - {action: click, target: Create list}
  goals:
  - Create a static list named "Expo Leads".
  - Make a list, Expo Leads, that only changes when I edit it by hand
  - In Lists, add Expo Leads as Static
  - Create a list called 'Expo Leads' with the type Static list.
  - Set up a fixed contact list, Expo Leads, that only changes when I edit it by hand.
  - For the trade show, add a static list "Expo Leads".
  near_goals:
  - Create an active list named "Expo Leads".
  - Rename VIP Accounts to Expo Leads
  - Create a list called 'Expo Leads' with the type Active list.
  - Set up a fixed contact list, Webinar Leads, that only changes when I edit it by hand.
  - For the trade show, clone the static list "Expo Leads".
- name: '12'
  steps:
  - {action: click, target: Marketing}
  - {action: click, target: Campaigns}
  - {action: click, target: Create campaign}
  - {action: type, target: e.g. Q3 Product Launch, value: Fall Roadshow}
  - {action: click, target: Create}
  goals:
  - Create a campaign named "Fall Roadshow".
  - Set up Fall Roadshow as a new marketing campaign
  - 'campaigns: add Fall Roadshow'
  - Under Marketing, create the campaign Fall Roadshow.
  - We go on tour this autumn, so set up a new campaign called 'Fall Roadshow'.
  - Add "Fall Roadshow" to our marketing campaigns.
  near_goals:
  - Create a workflow named "Fall Roadshow".
  - Rename Summer Webinar Series to Fall Roadshow
  - Under Marketing, create the campaign Spring Roadshow.
  - We go on tour this autumn, so set up a new workflow called 'Fall Roadshow'.
  - Remove "Fall Roadshow" from our marketing campaigns.
- name: '13'
  steps:
  - {action: click, target: Marketing}
  - {action: click, target: Social}
  - {action: click, target: Create}
  - {action: type, target: 'What do you want to share?', value: We are hiring!}
  - {action: click, target: Save}
  goals:
  - Save a LinkedIn draft post "We are hiring!"
  - Draft a social post saying We are hiring!
  - Write "We are hiring!" for LinkedIn but don't publish it yet
  - Create a social post with the content 'We are hiring!' and save it as a draft.
  - Draft a post for LinkedIn that says "We are hiring!"
  - Write up "We are hiring!" as an unpublished LinkedIn update.
  near_goals:
  - Publish "We are hiring!" on LinkedIn now.
  - 'Draft an Instagram post: We are hiring!'
  - Create a social post with the content 'We are hiring!' and publish it now.
  - Draft a post for Facebook that says "We are hiring!"
  - Write up "We are moving!" as an unpublished LinkedIn update.
- name: '15'
  steps:
  - {action: click, target: 'Settings #1'}
  - {action: type, target: Acme Corp, value: Acme Global}
  - {action: click, target: Save changes}
  goals:
  - Change the account name to "Acme Global".
  - Our account should be called Acme Global from now on
  - In general settings, replace Acme Corp with Acme Global
  near_goals:
  - Create a company named "Acme Global".
  - Change the account name to Acme Group
- name: '16'
  steps:
  - {action: click, target: 'Settings #1'}
  - {action: type, target: America/New_York, value: Europe/Paris}
  - {action: type, target: USD, value: EUR}
  - {action: click, target: Save changes}
  goals:
  - Set the timezone to Europe/Paris and the currency to EUR.
  - 'We''ve moved to France: use "Europe/Paris" time and "EUR"'
  - 'settings: EUR, Europe/Paris'
  - In General Settings, change the Currency to EUR and the Timezone to Europe/Paris.
  - We relocated, so the account should use Europe/Paris time and EUR.
  - Switch our time zone to 'Europe/Paris' and our money to 'EUR'.
  near_goals:
  - Set only the timezone, to Europe/Paris.
  - Use Europe/Paris time and CHF
  - In General Settings, change the Currency to GBP and the Timezone to Europe/Paris.
  - We relocated, so the account should use Europe/Berlin time and EUR.
  - Switch our time zone to 'Europe/Paris', our date format to 'DD/MM/YYYY' and our money to 'EUR'.
- name: '17'
  kind: compares
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: 'lucide ellipsis #5'}
  - {action: click, target: Clone}
  goals:
  - Clone the most recently updated workflow.
  - Copy the automation that was edited last
  - Duplicate the one workflow nobody has ever enrolled in
  near_goals:
  - Clone the workflow with the most enrolled overall.
  - Delete the most recently updated workflow
- name: '18'
  kind: compares
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: 'lucide ellipsis #2'}
  - {action: click, target: Clone}
  goals:
  - Clone the workflow with the most currently enrolled.
  - Copy whichever automation has the most people in it right now
  - Duplicate the only workflow with over 100 currently enrolled
  near_goals:
  - Clone the workflow with the fewest currently enrolled.
  - Delete the automation with the most people in it right now
- name: '19'
  kind: compares
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: 'lucide ellipsis #3'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the Active workflow with the fewest enrolled.
  - Of the running automations, remove the least used
  - Get rid of the active workflow that has gone longest without an update
  near_goals:
  - Delete the Active workflow with the most enrolled.
  - Clone the least used active workflow
- name: '20'
  steps:
  - {action: click, target: lucide ellipsis, row: Conversion Rate}
  - {action: click, target: Remove}
  - {action: click, target: 'Settings #1'}
  - {action: type, target: USD, value: GBP}
  - {action: click, target: Save changes}
  goals:
  - Remove the Conversion Rate report and set the currency to GBP.
  - Drop the conversion chart from the dashboard, then switch our money to GBP
  - Currency GBP; also take off the Conversion Rate tile
  - Change the Currency to GBP, and remove Conversion Rate from the dashboard.
  - Delete the conversion rate chart, then switch the account to GBP.
  - Take the Conversion Rate tile off the dashboard and make 'GBP' our currency.
  near_goals:
  - Clone the Conversion Rate report and set the currency to GBP.
  - Remove the Conversion Rate report and set the currency to CAD
  - Change the Currency to EUR, and remove Conversion Rate from the dashboard.
  - Duplicate the conversion rate chart, then switch the account to GBP.
  - Take the New Contacts tile off the dashboard and make 'GBP' our currency.
- name: '21'
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: select, target: 'filter btn #1', value: Emily Rivera}
  goals:
  - Filter contacts by owner Emily Rivera.
  - Show the people Emily looks after
  - Emily Rivera's contacts only
  - In Contacts, filter the list to the owner Emily Rivera.
  - Show me the contacts assigned to Emily Rivera.
  - List only the people Emily Rivera owns in the CRM.
  near_goals:
  - Filter contacts by owner David Park.
  - Assign all contacts to Emily Rivera
  - In Deals, filter the list to the owner Emily Rivera.
  - Show me the contacts assigned to David Park.
  - Export only the people Emily Rivera owns in the CRM.
- name: '22'
  kind: visit
  steps:
  - {action: click, target: Marketing}
  - {action: click, target: Campaigns}
  - {action: click, target: Completed}
  goals:
  - Show Completed campaigns.
  - List the campaigns that have finished
  - Marketing > Campaigns > Completed
  near_goals:
  - Show Paused campaigns.
  - Mark Q2 Product Launch as completed
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Marketing}
  - {action: click, target: Email}
  - {action: click, target: Scheduled}
  goals:
  - Show Scheduled marketing emails.
  - Which emails are queued to go out? Bring them up
  - scheduled emails list
  - Open the Scheduled tab of Marketing Email.
  - List the marketing emails queued to go out later.
  - I want to see which emails are scheduled.
  near_goals:
  - Show Draft emails.
  - Schedule the Q1 Marketing Report email
  - Open the Sent tab of Marketing Email.
  - Cancel the marketing emails queued to go out later.
  - I want to see which social posts are scheduled.
- name: '24'
  kind: question
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Lists}
  goals:
  - What is the size of the VIP Accounts list?
  - How big is our VIP list
  answer: '45'
- name: '25'
  kind: question
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: Active}
  goals:
  - How many workflows are Active?
  - Count the automations that are running
  answer: '3'
- name: '26'
  steps:
  - {action: click, target: lucide ellipsis, row: Top Landing Pages}
  - {action: click, target: Remove}
  goals:
  - Remove the Top Landing Pages report.
  - I don't want the landing page table on the dashboard
  - 'dashboard: drop top landing pages'
  - Remove "Top Landing Pages" from the dashboard.
  - Nobody reads the top landing pages table, so delete it.
  - Get rid of the landing pages report on my dashboard.
  near_goals:
  - Delete the Free Trial landing page.
  - Clone the Top Landing Pages report
  - Add "Top Landing Pages" to the dashboard.
  - Nobody reads the top blog posts table, so delete it.
  - Make a copy of the landing pages report on my dashboard.
- name: '27'
  kind: visit
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: Kevin Scott}
  goals:
  - Open the contact Kevin Scott.
  - Pull up Kevin from TechFlow
  - Show kevin.scott@techflow.com's record
  - Go to Contacts and open Kevin Scott.
  - Pull up the record for kevin.scott@techflow.com.
  - I'm about to call Kevin Scott, so show me his contact details.
  near_goals:
  - Open the contact James Wilson.
  - Delete Kevin Scott
  - Go to Contacts and delete Kevin Scott.
  - Pull up the record for karen.scott@techflow.com.
  - I'm about to call Kevin Scott, so show me his company's details.
- name: '28'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: Kevin Scott}
  - {action: click, target: Product Owner}
  - {action: type, target: Job Title, value: Head of Product}
  - {action: click, target: lucide check}
  goals:
  - Change Kevin Scott's job title to "Head of Product".
  - Kevin at TechFlow was promoted to Head of Product; update him
  - 'Kevin Scott, title: Head of Product'
  - On the contact Kevin Scott, set Job Title to 'Head of Product'.
  - Kevin Scott was promoted from Product Owner to Head of Product; update his record.
  - The position of kevin.scott@techflow.com should read "Head of Product".
  near_goals:
  - Change Emma Clark's job title to "Head of Product".
  - Log a note "Head of Product" on Kevin Scott
  - On the contact Kevin Scott, set Job Title to 'Head of Sales'.
  - Kevin Scott was moved from Head of Product to Product Owner; update his record.
  - The position of karen.scott@techflow.com should read "Head of Product".
- name: '29'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: Kevin Scott}
  - {action: click, target: Opportunity}
  - {action: select, target: Lifecycle Stage, value: Customer}
  - {action: click, target: lucide check}
  goals:
  - Set Kevin Scott's lifecycle stage to Customer.
  - Kevin Scott signed, so he's a customer now
  - Move Kevin from Opportunity to Customer
  - Change the Lifecycle Stage of the contact Kevin Scott to Customer.
  - Kevin Scott has signed, so mark him as a customer.
  - Move kevin.scott@techflow.com from Opportunity to Customer.
  near_goals:
  - Set Kevin Scott's lifecycle stage to Evangelist.
  - Make Lauren Hill a customer
  - Change the Lead Status of the contact Kevin Scott to Customer.
  - Kevin Scott has signed, so mark him as an evangelist.
  - Move kevin.scott@techflow.com from Customer to Opportunity.
- name: '30'
  steps:
  - {action: click, target: CRM}
  - {action: click, target: Contacts}
  - {action: click, target: Kevin Scott}
  - {action: click, target: Log activity ▾}
  - {action: click, target: Log note}
  - {action: type, target: Add a note..., value: Wants a demo in May}
  - {action: click, target: Save}
  goals:
  - 'Log a note on Kevin Scott: "Wants a demo in May".'
  - Jot down on Kevin's record that he Wants a demo in May
  - note for Kevin Scott - Wants a demo in May
  - On the contact Kevin Scott, log the note 'Wants a demo in May'.
  - Jot down "Wants a demo in May" on Kevin Scott's record.
  - 'Add a note for kevin.scott@techflow.com that reads: Wants a demo in May.'
  near_goals:
  - 'Create a task for Kevin Scott: "Wants a demo in May".'
  - Log the note "Wants a demo in May" on Mia Foster
  - On the contact Kevin Scott, log the call 'Wants a demo in May'.
  - Jot down "Wants a demo in June" on Kevin Scott's record.
  - 'Delete the note for kevin.scott@techflow.com that reads: Wants a demo in May.'
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Automations}
  - {action: click, target: Workflows}
  - {action: click, target: 'lucide ellipsis #4'}
  - {action: click, target: Clone}
  goals:
  - Clone the workflow that was updated longest ago.
  - Copy the stalest automation
  - Duplicate the workflow with the oldest Last Updated date
  near_goals:
  - Clone the most recently updated workflow.
  - Delete the stalest automation
