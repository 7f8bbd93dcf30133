# Model-labelled. ../README.md has the format.
application: redmine
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: click, target: 3voi}
  - {action: click, target: Enumerations}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: 3voi}
  - {action: click, target: Issue statuses}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: 3voi}
  - {action: click, target: Users}
  answer: '1'
  goals:
  - Lock <every all *users* except admin>. || 2,3,4 || -
  - Send a password reset to <every every *user* who has never logged in>. || 2,3,4 || -
  - Add <every the *accounts* with an example.org email> to the Staff group || all || -
  - Delete <every the user *accounts* of Grace and Tomas>, they have left. || 2,4 || -
  - How many <count *users* have signed in at least once>? || 1 || -
  - Count <count the *people* whose last name starts with N or O>. || 2,3 || -
  - Open <one the oldest user *account*>. || all || A-
  - Change the language to German for <one the *user* who was created first> || all || A-
  - <which Which *user* registered earliest>? || all || A-
  - Require a password change for <every all *users* created after ~December 31, 2026~>. || all || A+
  - How many <count *accounts* other than admin were created on or before ~January 1, 2027~>? || 2,3,4 || A-=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Issues}
  answer: '2'
  goals:
  - Close <every all resolved *issues*>. || 3,9 || -
  - Tomas is off sick. Reassign <every all of Tomas's *tickets*> to Priya Nair. || 5,7,10 || -
  - Set <every every new *bug*> to In Progress || 4,12 || -
  - Watch <every the *issues* with Urgent or Immediate priority>. || 4,5,8,9 || -
  - How many <count Web Shop *issues* aren't resolved yet>? || 1,10,11,12 || -
  - Count <count the feature *requests*>. || 6,8,11 || -
  - Open <one the *issue* with the highest number>. || all || A+
  - Assign <one the lowest-numbered Mobile App *ticket*> to Grace. || 6,7,8 || A-
  - Add the note "Any news?" to <one the in-progress *issue* with the lowest ID> || 1,5,7,11 || A-
  - <which Which support *ticket* has the highest ID>? || 2,3,5,10 || A+
  - Set the target version to 1.0 for <every all *issues* numbered ~5~ or lower>. || all || A-=
  - How many <count *issues* have been updated since ~December 30, 2026~>? || all || B+=
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Mobile App}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: News}
  answer: '1'
  goals:
  - Delete <every all *news items* posted by Tomas>. || 1 || -
  - Comment "Looking forward to it" on <every every *announcement* about a 1.0 release>. || all || -
  - Watch <every the *news posts* for Mobile App or Web Shop> || 2,3 || -
  - Remove <every any *news* that Alex Morgan didn't write>. || 1,2 || -
  - The schedule slipped. Change the summary to "Testing is postponed" on <every the *news items* outside Office IT>. || 2,3 || -
  - How many <count *news items* are there>? || all || -
  - Count <count the *announcements* added by Priya>. || 2 || -
  - How many <count *news posts* went up in the last ~24 hours~>? || all || A+
  - Delete <every the Web Shop *news* older than ~3 hours~>. || 3 || A-
- name: page 7
  kind: visit
  steps:
  - {action: click, target: Office IT}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Spent time}
  answer: '2'
  goals:
  - Delete <every all of Priya's *time entries*>. || 2,6,10,14 || -
  - Change <every every Design *time entry* in Web Shop> to Development. || 1,3,13 || -
  - Add the comment "non-billable" to <every the *time logs* booked on support issues> || 3,9,11,12 || -
  - Export <every the spent time *entries* for any project but Office IT>. || 1,2,3,4,5,6,7,8,13,14 || -
  - How many <count *time entries* were logged against bugs>? || 1,4,6,7,10,13 || -
  - Count <count the *time logs* by Grace or Tomas>. || 3,4,7,8,11,12 || -
  - Edit <one the latest *time entry*> and set its hours to 3. || all || A+
  - Open <one the longest *time entry* on Mobile App>. || 5,6,7,8 || C+
  - Delete <one Alex's oldest *time log*>, it was a mistake. || 1,5,9,13 || A-
  - <which Which Office IT *time entry* has the fewest hours>? || 9,10,11,12 || C-
  - Add the comment "please itemize" to <every *time entries* of ~2~ hours or more>. || all || C+=
  - How many <count *time entries* are dated before ~12/25/2026~>? || all || A-
- name: page 9
  kind: visit
  steps:
  - {action: click, target: Web Shop}
  goals:
  - '-'
