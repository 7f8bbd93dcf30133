# Model-labelled. ../README.md has the format.
application: hubspot
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Companies}
  answer: '1'
  goals:
  - Assign <every all *companies* based in California> to me. || 1,6 || -
  - Tag <every the *accounts* on the West Coast> as "Pacific territory". || 1,3,6 || -
  - Delete <every every *company* whose domain doesn't end in .com>. || 2,3,5 || -
  - Add the note "Agency partner" to <every the design and marketing *companies*>. || 1,4 || -
  - How many <count *companies* are in Texas>? || 5 || -
  - How many <count *companies* are in an industry other than manufacturing>? || 1,3,4,5,6 || -
  - Open <one the *company* with the most employees>. || all || A+
  - Archive <one our smallest *company* by headcount>. || all || A-
  - Create a follow-up task for <one the Californian *company* with the largest staff>. || 1,6 || A+
  - <which Which *company* has the fewest employees>? || all || A-
  - Mark <every all *companies* with ~250~ or more employees> as target accounts. || all || A+=
  - Count <count the *companies* outside California with under ~60~ staff>. || 2,3,4,5 || A-
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Contacts}
  answer: '1'
  goals:
  - Assign <every all *contacts* at TechCorp> to me. || 1,5 || -
  - Move <every every *contact* still in the lead stage> to MQL. || 7,10,12 || -
  - Add the note "Invite to the executive dinner" to <every the *contacts* who are a CEO, CTO or CIO>. || 1,3,8 || -
  - Enroll <every all *contacts* who aren't customers yet> in the nurture sequence. || 2,3,6,7,8,9,10,11,12 || -
  - Delete <every the *people* with a greenleaf.co email address>. || 6,10 || -
  - Find <every any Enterprise Global *contacts* that are customers> and mark them as VIP. || 4 || -
  - Export <every all my *contacts*> || all || -
  - How many <count *contacts* are at the MQL or SQL stage>? || 2,6,9,11 || -
  - How many <count *contacts* have Director in their job title>? || 2,7 || -
  - Count <count the *contacts* who work for Design Studio Pro>. || 7,12 || -
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Deals}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Email Templates}
  goals:
  - '-'
- name: '6'
  kind: visit
  steps:
  - {action: click, target: Forms}
  answer: '1'
  goals:
  - Deactivate <every all active *forms*>. || 1,2,3 || -
  - 'We''re cleaning house: delete <every any *forms* that are switched off>. || 4 || -'
  - Clone <every every *form* except the newsletter one>. || 1,3,4 || -
  - Export the submissions of <every the *forms* with "Demo" or "Contact" in the name>. || 1,3 || -
  - How many <count *forms* are currently live>? || 1,2,3 || -
  - How many <count *forms* do we have>? || all || -
  - Open <one the *form* with the most submissions>. || all || B+
  - Duplicate <one the active *form* with the fewest fields>. || 1,2,3 || A-
  - Archive <one the *form* whose last submission is the oldest>. || all || C-
  - <which Which *form* has the most fields>? || all || A+
  - Turn off <every all active *forms* with fewer than ~100~ submissions>. || 1,2,3 || B-
  - How many <count *forms* have had a submission since ~May 9, 2024~>? || all || C+=
- name: page 7
  kind: visit
  steps:
  - {action: click, target: Meetings}
  goals:
  - '-'
- name: '7'
  kind: visit
  steps:
  - {action: click, target: Tasks}
  answer: '1'
  goals:
  - Delete <every all completed *tasks*>. || 1,2 || -
  - Set <every every *task* that hasn't been started> to In Progress. || 4,5,6,7,8 || -
  - I'm out tomorrow, so push <every my high-priority call *tasks*> to Friday. || 4,5 || -
  - Mark <every the unfinished email *tasks*> as done. || 3 || -
  - Find <every any *tasks* with no associated contact> and link them to Grace Kim. || 8 || -
  - Bump <every all low or medium priority *tasks*> up to high || 1,2,6,7,8 || -
  - Reassign <every the *tasks* for Alice Freeman or Diana Prince> to Admin User. || 5,7 || -
  - How many <count *tasks* are not completed yet>? || 3,4,5,6,7,8 || -
  - Count <count my *tasks* of type call>. || 4,5,7 || -
  - How many <count high-priority *tasks* do I have>? || 3,4,5 || -
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Tickets}
  answer: '1'
  goals:
  - Assign <every all unassigned *tickets*> to Admin User. || 1,3 || -
  - Set <every every in-progress *ticket*> to Closed. || 2,6 || -
  - Escalate <every the high-priority *tickets* that aren't closed yet>. || 5,6 || -
  - Add the note "Checking in on this" to <every all support *tickets* that are waiting on us or on the contact>. || 4,5 || -
  - How many <count *tickets* are bug reports>? || 2,6 || -
  - Count <count the medium priority *tickets* owned by Admin User>. || 2,4,7 || -
  - Open <one the newest support *ticket*>. || all || A+
  - Reopen <one the oldest closed *ticket*>. || 7,8 || A-
  - Raise <one the *ticket* that was created first> to high priority. || all || A-
  - <which Which high-priority *ticket* came in most recently>? || 5,6,8 || A+
  - Archive <every all *tickets* created before ~May 1~>. || all || A-
  - How many <count *tickets* have been opened since ~May 7~>? || all || A+=
