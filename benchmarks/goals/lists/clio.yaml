# Model-labelled. ../README.md has the format.
application: clio
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '4'
  goals:
  - Set <every all the open *matters* in my recent list> to Closed. || all || -
  - Assign <every the recent *matters* for Margaret Chen or Priya Varma> to David Okafor. || 1,3 || -
  - Add the note "Check limitation date" to <every any recent personal injury *cases*> || 2 || -
  - Put <every every recent *matter* except Jane Grey's> on hold. || 1,2,3,4 || -
  - How many <count recent *matters* are still open>? || all || -
  - How many <count of the recent *cases* deal with immigration or tax>? || 4,5 || -
  - Open <one the most recently updated *matter*>. || all || B+
  - Add a follow-up task to <one the recent *case* that has gone longest without an update>. || all || B-
  - <which Which open *matter* on the dashboard was touched last>? || all || B+
  - Flag <every the recent *matters* last updated more than ~3 days~ ago>. || all || B-
  - Count <count the *matters* updated within the past ~4 days~>. || all || B+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Billing}
  answer: '3'
  goals:
  - Submit <every all draft *bills*> for approval. || 1,2 || -
  - Download <every Jane Grey's *invoices* that aren't paid yet>. || 1,8 || -
  - Mark <every every *invoice* with status Sent> as Paid || 4,5 || -
  - The auditor asked for copies, so export <every all *bills* for Patricia Nguyen or Daniel Kim>. || 2,4,6 || -
  - How many <count *invoices* have been paid in full>? || 6,7 || -
  - How many <count *bills* have no due date>? || 1,2 || -
  - Send a reminder for <one the *invoice* with the largest outstanding balance>. || all || C+
  - Open <one the most recently issued *bill* for Patricia Nguyen>. || 4,6 || D+
  - Delete <one the draft *invoice* with the smallest total>. || 1,2 || A-
  - <which Which *bill* has had the most money paid on it>? || all || B+
  - Print <every all *invoices* due on or before ~January 1, 2027~>. || all || E-=
  - Count <count the *bills* totalling more than ~$2,000~>. || all || A+
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Billing}
  - {action: click, target: qfpf}
  answer: '9'
  goals:
  - On invoice INV-2025-006, remove <every all *line items* that are fees>. || 3 || -
  - Give a 10% discount on <every the *lines* for review or research work> on Daniel Kim's bill. || 1,2 || -
  - Mark <every every *line item* on INV-2025-006> as non-billable || all || -
  - On Daniel Kim's draft invoice, set the rate to $250 for <every all *charges* except the service of process fee>. || 1,2 || -
  - How many <count *line items* are on Daniel Kim's invoice>? || all || -
  - Count <count the *lines* on INV-2025-006 that mention research>. || 2 || -
  - Delete <one the cheapest *line item* on INV-2025-006>. || all || C-
  - On Kim's bill, edit <one the *entry* with the most hours>. || all || A+
  - Write off <one the *charge* with the lowest rate> on Daniel Kim's invoice. || all || B-
  - <which Which *line* on INV-2025-006 has the highest amount>? || all || C+
  - Add the note "Partner reviewed" to <every the *items* over ~$500~> on Daniel Kim's bill. || all || C+
  - How many <count *lines* on INV-2025-006 are for ~2~ hours or less>? || all || A-=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  answer: '2'
  goals:
  - Add the tag "Corporate" to <every all *contacts* that are companies>. || 2,5,10,16 || -
  - Export <every every *contact* tagged Opposing Counsel> || 7,13,16 || -
  - Holiday cards are going out. Tag <every the *clients* in my contacts who are individuals> with "Card list". || 1,3,8,9,11,12,14,15 || -
  - Find <every the *contacts* with a Gmail address> and add the note "Confirm work email". || 8,12 || -
  - How many <count *contacts* are not tagged as clients>? || 2,4,6,7,10,13,16 || -
  - How many <count *people* in the address book have a 778 phone number>? || 1,3,8 || -
  - Open <one the *contact* we added most recently>. || all || B+
  - Email <one the earliest-created company *contact*>. || 2,5,10,16 || B-
  - Archive <one the newest opposing counsel *contact*>. || 7,13,16 || B+
  - <which Which *company* was added to our contacts last>? || 2,5,10,16 || B+
  - Archive <every all *contacts* created before ~2023~>. || all || B-
  - How many <count client *contacts* have been added since ~November 1, 2026~>? || 1,3,5,8,9,11,12,14,15 || B+=
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Tasks}
  answer: '2'
  goals:
  - Emily is on leave. Reassign <every all of Emily Park's *tasks*> to Marcus Rivera. || 6,8 || -
  - Mark <every Sarah Chen's high priority *tasks*> complete. || 1,7,10 || -
  - Set <every every Normal priority *task*> to High || 3,6,8,9 || -
  - Add the note "Trial prep" to <every the *to-dos* on the Grey assault case>. || 1,7,8 || -
  - How many <count *tasks* are assigned to someone other than Sarah Chen>? || 2,4,5,6,8 || -
  - How many <count *tasks* relate to the Nguyen matters>? || 3,9 || -
  - Tick off <one the *task* with the earliest due date>. || all || A-
  - Open <one David Okafor's *task* that is due last>. || 2,4 || A+
  - Assign <one the *to-do* with the furthest deadline> to me. || all || A+
  - <which Which normal priority *task* is due first>? || 3,6,8,9 || A-
  - Complete <every all *tasks* due by ~January 4, 2027~>. || all || A-=
  - Count <count the high priority *tasks* due after ~New Year's Day 2027~>. || 1,2,5,7,10 || A+
