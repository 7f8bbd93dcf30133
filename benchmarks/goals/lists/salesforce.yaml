# Model-labelled. ../README.md has the format.
application: salesforce
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '4'
  goals:
  - Move <every the *opportunities* in Proposal> to Negotiation. || 4 || -
  - Assign <every all *deals* in prospecting or qualification> to David Brown. || 1,2 || -
  - Add the note "update forecast" to <every every top *opportunity* that isn't in Negotiation>. || 1,2,3,4 || -
  - Mark <every Acme's *opportunities*> as Closed Lost || 1 || -
  - How many <count top *opportunities* are renewals or upgrades>? || 2,4 || -
  - How many <count *deals* are at the Needs Analysis stage>? || 3 || -
  - Mark <one the largest *opportunity*> as Closed Won. || all || A+
  - Open <one the *deal* that closes soonest>. || all || B-
  - Delete <one the smallest *opportunity* that's past Prospecting>. || 2,3,4,5 || A-
  - <which Which *opportunity* has the latest close date>? || all || B+
  - Follow <every all *deals* worth ~$150K~ or more>. || all || A+=
  - How many <count *opportunities* are due to close by ~January 31, 2027~>? || all || B-=
- name: '7'
  kind: visit
  steps:
  - {action: wait}
  answer: '7'
  goals:
  - Like <every all *posts* in the home page's Chatter feed>. || all || -
  - In the Chatter feed, bookmark <every Emma Wilson's *updates*>. || 2 || -
  - Hide <every the feed *posts* that aren't by John Smith> || 2,3 || -
  - Comment "Nice" on <every every *post* by John or Emma in the Chatter feed>. || 1,2 || -
  - How many <count *posts* in the Chatter feed are from Sarah Davis>? || 3 || -
  - Count <count the feed *updates* that mention Acme>. || 1 || -
  - Open <one the latest *post* in the Chatter feed>. || all || A+
  - Reply "Congrats!" to <one the oldest *update* in the home feed>. || all || A-
  - <which Which *post* in the Chatter feed has the most likes>? || all || B+
  - How many <count *posts* in the Chatter feed were made after ~Dec 28~>? || all || A+
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Accounts}
  answer: '2'
  goals:
  - Change <every all prospect *accounts*> to Customer. || 3,5 || -
  - Assign <every the *accounts* in finance or healthcare> to Emma Wilson. || 2,3 || -
  - Follow <every every *company* that is already a customer> || 1,2 || -
  - Add the note "annual review due" to <every all *accounts* except partners>. || 1,2,3,5 || -
  - How many <count *accounts* are in the tech industry>? || 1 || -
  - Count <count the *accounts* that aren't customers>. || 3,4,5 || -
  - Open <one the *account* with the highest annual revenue>. || all || C+
  - Delete <one the most recently created *account*>, it was a mistake. || all || D+
  - Give <one the prospect *account* with the lowest revenue> to David Brown. || 3,5 || C-
  - <which Which *account* have we had the longest>? || all || D-
  - How many <count *accounts* make at least ~$50M~ a year>? || all || C+=
  - Flag <every the *accounts* created before ~July 2026~> for review. || all || D-
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Calendar}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Cases}
  answer: '2'
  goals:
  - Set <every all new *cases*> to Working. || 1,2 || -
  - Escalate <every the high-priority support *tickets*>. || 1,3 || -
  - Sarah's out today. Hand <every every *case* owned by Sarah Davis> to Michael Chen. || 1,2 || -
  - Close <every the *cases* from Global Enterprises> || 2,4 || -
  - How many <count *cases* are not closed yet>? || 1,2,3,4 || -
  - Count <count the support *cases* with High or Critical priority>. || 1,3,4 || -
  - Escalate <one the oldest *case* that isn't closed>. || 1,2,3,4 || B-
  - Assign <one the newest support *case*> to John Smith. || all || B+
  - Open <one the *case* with the highest case number>. || all || A+
  - <which Which *case* was opened first>? || all || B-
  - How many <count *cases* came in after ~Dec 28, 2026~>? || all || B+
  - Add the comment "Any update?" to <every all high-priority *cases* created before ~December 30, 2026~>. || 1,3 || B-
- name: '6'
  kind: visit
  steps:
  - {action: click, target: Chatter}
  answer: '2'
  goals:
  - Like <every all Chatter *posts* written by David Brown>. || 4 || -
  - Comment "Thanks for sharing" on <every every Chatter *post* that has no comments>. || 4,5 || -
  - Bookmark <every the Chatter *posts* about healthcare leads or the API> || 2,3 || -
  - On Chatter, like <every the *posts* that somebody has commented on>. || 1,2,3 || -
  - How many <count Chatter *posts* mention the pipeline>? || 5 || -
  - How many <count *posts* are there on Chatter>? || all || -
  - Like <one the newest *post* on Chatter>. || all || A+
  - Share <one the Chatter *post* with the most comments>. || all || C+
  - Give a like to <one the least liked Chatter *post*>. || all || B-
  - <which Which Chatter *post* has the most likes>? || all || B+
  - How many <count Chatter *posts* got at least ~4~ likes>? || all || B+=
  - Delete <every the Chatter *posts* from before ~Dec 30, 2026~>. || all || A-
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  answer: '2'
  goals:
  - Reassign <every all *contacts* owned by John Smith> to Michael Chen. || 1,2,6 || -
  - Email <every the *contacts* at Global Enterprises> about the outage. || 3,4 || -
  - Invite <every every C-level *contact*> to the executive dinner. || 1,3,5 || -
  - Delete <every any *contacts* that don't work for Acme> || 3,4,5,6 || -
  - Add the note "renewal coming up" to <every John Smith's *contacts* at Acme Corporation>. || 1,2 || -
  - Follow <every the *contacts* from Innovate Solutions or Pacific Trading>. || 5,6 || -
  - How many <count *contacts* does Emma Wilson own>? || 3,4 || -
  - How many <count *contacts* have a last name beginning with P>? || 3,5 || -
  - Count <count all our *contacts*>. || all || -
- name: page 7
  kind: visit
  steps:
  - {action: click, target: Dashboards}
  goals:
  - '-'
- name: page 8
  kind: visit
  steps:
  - {action: click, target: Files}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Leads}
  answer: '2'
  goals:
  - Move <every all new *leads*> to Working. || 1,2,3 || -
  - John is on leave, so reassign <every John Smith's *leads*> to Emma Wilson. || 2,5,7 || -
  - Convert <every every hot *lead* that came from the website>. || 2,5,7 || -
  - Add the note "follow up by phone" to <every the *leads* we got from a trade show or a referral> || 3,4,6 || -
  - How many <count *leads* aren't rated Hot>? || 1,3,4,8 || -
  - How many <count qualified *leads*> are there? || 6,7 || -
  - Open <one the newest *lead*>. || all || C+
  - Set <one the oldest *lead* still in New> to Working. || 1,2,3 || C-
  - Delete <one the *lead* that was created first>. || all || C-
  - <which Which of Michael Chen's *leads* came in most recently>? || 3,6 || C+
  - Rate <every all *leads* created before ~December 23, 2026~> as Cold. || all || C-
  - Count <count the warm *leads* added since ~Dec 29, 2026~>. || 1,3,4 || C+=
