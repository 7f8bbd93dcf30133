# Model-labelled. ../README.md has the format.
application: fab
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Move <every all *employees* in Sales> to Support. || 1,6,11 || -
  - 'Back to the office: untick Remote for <every all *staff* who work from home>. || 1,4,7,10 || -'
  - Mark <every the on-site *employees* in Support> as remote. || 2,12 || -
  - Export <every every *employee* in Finance or Logistics> || 4,5,9,10 || -
  - How many <count *employees* don't work remotely>? || 2,3,5,6,8,9,11,12 || -
  - How many <count *people* work in Engineering>? || 3,8 || -
  - Open <one our newest *hire*>. || all || A+
  - Make <one the longest-serving *employee*> remote. || all || A-
  - Transfer <one the most recently hired Logistics *employee*> to Finance. || 5,10 || A+
  - <which Which remote *employee* joined first>? || 1,4,7,10 || A-
  - Count <count the *employees* hired before ~2023~>. || all || A-
  - Export <every all *staff* who started on or after ~1 January 2025~>. || all || A+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Departments}
  answer: '1'
  goals:
  - Move <every all *departments* on floor 1> to floor 3. || 1,4 || -
  - Set the budget of <every the second-floor *departments*> to 70000. || 2,5 || -
  - Delete <every every *department* except Engineering and Finance> || 1,2,5 || -
  - Export <every the *departments* whose name starts with S>. || 1,2 || -
  - How many <count *departments* are not on the first floor>? || 2,3,5 || -
  - Count <count our *departments*>. || all || -
  - Open <one the *department* with the biggest budget>. || all || B+
  - Rename <one the *department* on the highest floor> to "R&D". || all || A+
  - Raise the budget of <one the lowest-funded *department* on floor 2> to 90000. || 2,5 || B-
  - <which Which *department* has the smallest budget>? || all || B-
  - How many <count *departments* have a budget of ~80,000~ or more>? || all || B+=
  - Export <every all *departments* below floor ~3~>. || all || A-
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  answer: '1'
  goals:
  - Deactivate <every all *users* with the Public role>. || 2,3,4 || -
  - Reset the password of <every every admin *user*>. || 1 || -
  - Delete <every all user *accounts* other than Alex's and Priya's> || 3,4 || -
  - Add <every the *users* who aren't in any group> to Staff. || all || -
  - Give the Admin role to <every the *users* called Tomas or Grace>. || 3,4 || -
  - Export <every the active *users* that are not administrators>. || 2,3,4 || -
  - How many <count *users* are active>? || all || -
  - How many <count *logins* have admin rights>? || 1 || -
  - Count <count the *users* whose surname starts with N or O>. || 2,4 || -
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Add}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Priya}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: Show, row: Fatima Malik}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Tickets}
  answer: '1'
  goals:
  - Set <every all in-progress *tickets*> to Closed. || 2,6,10,14 || -
  - Reassign <every Helen Park's *tickets*> to Omar Said. || 1,13 || -
  - Bump <every the open low-priority *tickets*> up to Normal. || 1,7,13 || -
  - 'Spring cleaning: delete <every every closed *ticket*> || 4,8,12 || -'
  - How many <count high-priority *tickets* aren't closed yet>? || 3,6,9 || -
  - Count <count the *tickets* assigned to David Cohen or Noah Berg>. || 2,8,14 || -
  - Assign <one the *ticket* that is due soonest> to Lucy Brandt. || all || A-
  - Close <one the open *ticket* with the latest due date>. || 1,3,5,7,9,11,13 || A+
  - Show me <one the *ticket* whose deadline is furthest away>. || all || A+
  - <which Which normal-priority *ticket* is due first>? || 2,5,8,11,14 || A-
  - Set the priority to High on <every all *tickets* due by ~7 January 2027~>. || all || A-=
  - How many <count *tickets* are due after ~January 31, 2027~>? || all || A+
- name: page 8
  kind: visit
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Add}
  goals:
  - '-'
- name: page 9
  kind: visit
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Update delivery FAQ}
  goals:
  - '-'
