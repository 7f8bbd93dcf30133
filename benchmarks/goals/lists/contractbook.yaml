# Model-labelled. ../README.md has the format.
application: contractbook
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Send <every all draft *contracts*> out for signature. || 1,2,5,7,10 || -
  - Archive <every any *contracts* that expired or got rejected>. || 11,14 || -
  - Move <every every *NDA*> to the Confidential folder. || 3,17 || -
  - Download <every the signed *contracts* that have no counterparty> || 16,17 || -
  - How many <count *contracts* are pending>? || 3,4,6,8,9 || -
  - Count <count the *contracts* tagged to auto-renew>. || 12,13,14 || -
  - Send a reminder for <one the oldest pending *contract*>. || 3,4,6,8,9 || A-
  - Open <one the most recent signed *agreement*>. || 12,13,15,16,17 || A+
  - Archive <one the *contract* with the earliest date>. || all || A-
  - <which Which draft *contract* is the oldest>? || 1,2,5,7,10 || A-
  - Tag <every all *contracts* dated before ~December 20, 2026~> as "Legacy". || all || A-
  - How many <count *contracts* are dated ~Dec 29, 2026~ or later>? || all || A+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[56tk]'}
  answer: '2'
  goals:
  - Delete <every all *contacts* who are CEOs>. || 1,11 || -
  - For our GDPR review, export <every the *contacts* with a European phone number>. || 2,6,7,12,13 || -
  - Add the note "Invite to summit" to <every every *contact* who's a vice president>. || 3,5,9 || -
  - Remove <every *contacts* whose email ends in .io> || 10,11 || -
  - How many <count *contacts* have Director in their job title>? || 4,6,8 || -
  - How many <count *people* in my contacts have a phone number that doesn't start with +1>? || 2,3,4,5,6,7,8,12,13 || -
  - Open <one the *contact* I added most recently>. || all || D+
  - Delete <one the oldest *contact* in the address book>. || all || D-
  - Email <one the most recently added *director* in my contacts>. || 4,6,8 || D+
  - <which Which *contact* was created first>? || all || D-
  - Export <every all *contacts* added since ~November 1, 2026~>. || all || D+=
  - Count <count the *contacts* with a .com address created before ~October 2026~>. || 1,2,8,9,13 || D-
- name: page 3
  kind: visit
  steps:
  - {action: click, target: '[db4n]'}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[w5dl]'}
  answer: '2'
  goals:
  - Duplicate <every all *templates* in the Service Agreements category>. || 1,5,10 || -
  - Delete <every the *templates* for hiring staff or renting property>. || 3,8 || -
  - Star <every every *template* filed under NDAs> || 2,9 || -
  - Archive <every any *templates* without "Agreement" in the title>. || 3 || -
  - How many <count contract *templates*> are there? || all || -
  - How many <count *templates* are not in Service Agreements>? || 2,3,4,6,7,8,9 || -
  - Start a new contract from <one our most popular *template*>. || all || A+
  - Delete <one the *template* we've used least>. || all || A-
  - Preview <one the most used *template* in the Service Agreements category>. || 1,5,10 || A+
  - <which Which *template* has been used the fewest times>? || all || A-
  - Nobody needs them, so archive <every *templates* used fewer than ~5~ times>. || all || A-
  - Count <count the *templates* used at least ~10~ times>. || all || A+=
- name: '6'
  kind: visit
  steps:
  - {action: click, target: '[ycks]'}
  answer: '3'
  goals:
  - On the Meridian joint venture, remind <every all *approvers* who are still pending>. || 1,2 || -
  - Remove <every every *approver*> from the Meridian joint venture contract. || all || -
  - Thank <every the *approvers* who already signed off> on the Meridian JV. || 3 || -
  - Message <every the Meridian JV *approvers* from finance or legal> saying "Terms updated". || 2,3 || -
  - Drop <every all *approvers* but the CEO> from the Meridian joint venture. || 2,3 || -
  - How many <count *approvals* are outstanding> on the Meridian joint venture? || 1,2 || -
  - How many <count *approvers* left a comment> on the Meridian JV? || 3 || -
  - Count <count the *approvers*> on the joint venture with Meridian. || all || -
  - Nudge <every any Meridian JV *approvers* who haven't left a comment>. || 1,2 || -
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[zta7]'}
  answer: '2'
  goals:
  - Mark <every all review *tasks*> as done. || 1,4 || -
  - Assign <every the renewal and approval *tasks*> to Emily Rodriguez. || 2,3 || -
  - Delete <every every *task* except the Tech Ventures one>. || 2,3,4 || -
  - Complete <every all my *tasks*> || all || -
  - How many <count *tasks* are about GlobalTech or Emerald Group>? || 2,3 || -
  - Count <count the *tasks* that aren't approvals>. || 1,2,4 || -
  - Open <one the *task* with the earliest due date>. || all || A-
  - Reassign <one the *task* due furthest out> to David Kim. || all || A+
  - Tick off <one the review *task* with the latest deadline>. || 1,4 || A+
  - <which Which *task* is due last>? || all || A+
  - Complete <every the *tasks* due by ~December 30, 2026~>. || all || A-=
  - How many <count *tasks* are due after ~January 1, 2027~>? || all || A+
