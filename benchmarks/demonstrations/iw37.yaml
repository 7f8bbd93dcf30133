# Model-labelled. README.md names the application.
application: iw37
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Alumni Benefits}
  - {action: click, target: View details, row: Alumni Car Rental Savings}
  - {action: click, target: Save to my benefits}
  goals:
  - Save Alumni Car Rental Savings to my benefits.
  - Bookmark the MetroDrive rental deal
  - I'm hiring a car next month, keep that alumni discount in my saved list
  near_goals:
  - Save High-Speed Rail Alumni Fare to my benefits.
  - Remove the car rental deal from my saved benefits
- name: '2'
  steps:
  - {action: click, target: Alumni Benefits}
  - {action: click, target: View details, row: Museum Membership Discount}
  - {action: type, target: Add a personal note (optional), value: For weekends with the kids}
  - {action: click, target: Save to my benefits}
  goals:
  - Save the Museum Membership Discount with the note "For weekends with the kids".
  - 'Bookmark the CityArts perk and jot down: For weekends with the kids'
  - museum benefit -> my benefits, note For weekends with the kids
  near_goals:
  - Save the Museum Membership Discount without a note.
  - 'Bookmark the cruise perk and jot down: For weekends with the kids'
- name: '3'
  steps:
  - {action: click, target: Alumni Directory}
  - {action: click, target: View profile, row: Ethan Chow}
  - {action: click, target: Add to My Contact List}
  goals:
  - Add Ethan Chow to my contact list.
  - Keep the NovaScale engineering manager among my alumni contacts
  - In the directory, open Ethan Chow's profile and click Add to My Contact List
  near_goals:
  - Remove Ethan Chow from my contact list.
  - Send Ethan Chow a message
- name: '4'
  steps:
  - {action: click, target: Alumni Directory}
  - {action: click, target: View profile, row: Olivia Martinez}
  - {action: type, target: Note (optional), value: Ask about seed funding}
  - {action: type, target: Tags (optional), value: founders}
  - {action: click, target: Add to My Contact List}
  goals:
  - Add Olivia Martinez to my contacts with the note "Ask about seed funding" and tag "founders".
  - 'Save the GreenSprout Foods CEO as a contact, tagged founders, with a note: Ask about seed funding'
  - 'contact list: Olivia Martinez, note Ask about seed funding, tag founders'
  near_goals:
  - Add Olivia Martinez to my contacts with the note "founders" and tag "Ask about seed funding".
  - Save the GreenSprout Foods CEO as a contact, tagged founders
- name: '7'
  steps:
  - {action: click, target: Give}
  - {action: type, target: Gift amount, value: '75'}
  - {action: type, target: First name, value: Lena}
  - {action: type, target: Last name, value: Hart}
  - {action: type, target: Email, value: lena@example.org}
  - {action: check, target: I confirm that the information provided is accurate and I, value: 'on'}
  - {action: click, target: Submit gift or pledge}
  goals:
  - Make a one-time gift of $75 to the Annual Fund as Lena Hart, lena@example.org.
  - Donate 75 dollars. I'm Lena Hart (lena@example.org) and I accept the terms.
  - give $75 by credit card, donor Lena Hart, email lena@example.org
  near_goals:
  - Make a recurring gift of $75 to the Annual Fund as Lena Hart, lena@example.org.
  - Donate 75 dollars in memory of my father. I'm Lena Hart (lena@example.org).
- name: '8'
  steps:
  - {action: click, target: Give}
  - {action: check, target: Pledge, value: 'on'}
  - {action: select, target: Fund designation, value: Athletics Excellence Fund}
  - {action: type, target: Gift amount, value: '500'}
  - {action: type, target: First name, value: Omar}
  - {action: type, target: Last name, value: Diaz}
  - {action: type, target: Email, value: omar@example.org}
  - {action: check, target: Pay by mail, value: 'on'}
  - {action: check, target: I confirm that the information provided is accurate and I, value: 'on'}
  - {action: click, target: Submit gift or pledge}
  goals:
  - Pledge $500 to the Athletics Excellence Fund as Omar Diaz, omar@example.org, paying by mail.
  - Omar Diaz (omar@example.org) promises 500 dollars for athletics and will mail a check; submit the pledge
  - athletics pledge, 500, pay by mail, "Omar" "Diaz", "omar@example.org"
  near_goals:
  - Pledge $500 to the Student Scholarships Fund as Omar Diaz, omar@example.org, paying by mail.
  - athletics pledge, 500, bank transfer, Omar Diaz, omar@example.org
- name: '11'
  kind: compares
  steps:
  - {action: click, target: Alumni Benefits}
  - {action: click, target: View details, row: Global Hotel Partner Discount}
  - {action: click, target: Save to my benefits}
  goals:
  - Save the benefit with the highest discount.
  - Bookmark whichever alumni perk takes the most off
  - save the only offer over 20% off
  near_goals:
  - Save the benefit with the lowest discount.
  - Sort the perks with the smallest discount first
- name: '14'
  kind: compares
  steps:
  - {action: click, target: Alumni Directory}
  - {action: click, target: Danielle Price}
  - {action: click, target: Add to My Contact List}
  goals:
  - Add the most recent graduate in the directory to my contact list.
  - Save the alum with the latest class year as a contact
  - newest grad -> my contacts
  near_goals:
  - Add the earliest graduate in the directory to my contact list.
  - Just open the profile of the alum with the latest class year
- name: '15'
  steps:
  - {action: click, target: Alumni Directory}
  - {action: click, target: View profile, row: Noah Fischer}
  - {action: click, target: Add to My Contact List}
  - {action: click, target: Alumni Directory}
  - {action: click, target: View profile, row: Grace Kim}
  - {action: click, target: Add to My Contact List}
  goals:
  - Add Noah Fischer and Grace Kim to my contact list.
  - 'Save two alumni as contacts: the policy analyst and the management consultant'
  - I met Grace Kim and Noah Fischer at the reunion, put both in my contacts
  near_goals:
  - Add Noah Fischer and Bianca Lopez to my contact list.
  - Add Grace Kim to my contact list.
- name: '17'
  steps:
  - {action: click, target: Alumni Benefits}
  - {action: click, target: View details, row: Auto & Home Insurance Savings}
  - {action: click, target: Save to my benefits}
  goals:
  - Save Auto & Home Insurance Savings to my benefits.
  - Keep the GuardianShield offer for later
  - bookmark the insurance perk
  near_goals:
  - Save the Airport Parking Discount to my benefits.
  - Buy insurance from GuardianShield
- name: '18'
  kind: every
  steps:
  - {action: click, target: Alumni Directory}
  - {action: click, target: View profile}
  - {action: click, target: Add to My Contact List}
  - {action: click, target: Alumni Directory}
  - {action: click, target: Maya Singh}
  - {action: click, target: Add to My Contact List}
  goals:
  - Add all alumni based in Chicago to my contact list.
  - I'm moving to Chicago; save everyone in the directory who lives there
  - every Chicago alum into my contacts
  near_goals:
  - Add all alumni based in San Francisco to my contact list.
  - Search the directory for alumni in Chicago
- name: '19'
  kind: visit
  steps:
  - {action: click, target: Events}
  - {action: select, target: City, value: Chicago}
  - {action: select, target: Event type, value: Networking}
  - {action: click, target: Update results}
  goals:
  - Filter events to Networking in Chicago.
  - Show me chances to network with alumni in Chicago
  - 'events: city Chicago, type networking'
  near_goals:
  - Filter events to Lectures in Chicago.
  - Register me for a networking event in Chicago
- name: '20'
  kind: visit
  steps:
  - {action: click, target: Chapters & Clubs}
  - {action: select, target: Region, value: West}
  - {action: click, target: Apply filters}
  goals:
  - Filter chapters by the West region.
  - Show the alumni clubs out west
  - Chapters & Clubs, Region West, Apply filters
  near_goals:
  - Filter chapters by the Midwest region.
  - Join an alumni club out west
- name: '21'
  kind: visit
  steps:
  - {action: click, target: Alumni Directory}
  - {action: type, target: Search by name or employer, value: NovaScale}
  - {action: click, target: Search directory}
  goals:
  - Search the alumni directory for NovaScale.
  - Look up graduates who work at NovaScale
  - find NovaScale alumni
  near_goals:
  - Search the alumni directory for BrightStack.
  - Add the NovaScale alum to my contacts
- name: '22'
  kind: visit
  steps:
  - {action: click, target: Scholarships & Support}
  - {action: select, target: Sort, value: Deadline – Soonest first}
  goals:
  - Sort scholarships by deadline, soonest first.
  - List the awards so the ones closing first are on top
  - scholarships by nearest deadline
  near_goals:
  - Sort scholarships by award amount, low to high.
  - Save the scholarship that closes first
- name: '23'
  kind: visit
  steps:
  - {action: click, target: Volunteer & Mentor}
  - {action: click, target: Comparison view}
  goals:
  - Open the comparison view of mentoring programs.
  - Show the mentoring options side by side
  - compare mentor programs
  near_goals:
  - Enroll me in a mentoring program.
  - Show the scholarships side by side
- name: '24'
  kind: question
  steps:
  - {action: click, target: Volunteer & Mentor}
  goals:
  - How many mentoring programs are there?
  - Count the programs I could mentor in
  answer: '4'
- name: '25'
  kind: question
  steps:
  - {action: click, target: Alumni Benefits}
  goals:
  - What discount does the Boutique Hotel Alumni Rate give?
  - How much do alumni get off at IndieStay?
  answer: 15%
