# Model-labelled. ../README.md has the format.
application: lattice
demonstrations:
- name: '3'
  kind: visit
  steps:
  - {action: wait}
  answer: '3'
  goals:
  - Tick off <every all my survey *tasks*>. || 2 || -
  - Mark <every the *tasks* that mention Q1> as complete. || 1,2 || -
  - Dismiss <every every *task* except the self-review>. || 2,3,4,5 || -
  - Snooze <every my goal or feedback *to-dos*> until Monday. || 3,5 || -
  - How many <count *tasks* are on my plate>? || all || -
  - Count <count my *tasks* involving Marcus or Emily>. || 4,5 || -
  - Start <one the *task* that's due soonest>. || all || A-
  - Dismiss <one the *to-do* with the furthest deadline>. || all || A+
  - Open <one the Q1 *task* that is due first>. || 1,2 || A-
  - <which Which of my *tasks* is due last>? || all || A+
  - I'm off next week. Complete <every all *tasks* due by ~April 14~>. || all || A-=
  - How many <count *tasks* are due after ~April 13, 2025~>? || all || A+
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Grow}
  goals:
  - '-'
- name: '6'
  kind: visit
  steps:
  - {action: click, target: Launch v2.0 of the platform}
  answer: '2'
  goals:
  - Mark <every all *key results* of the Launch v2.0 goal> as complete. || all || -
  - Add the note "Waiting on QA" to <every the Launch v2.0 *key results* about testing>. || 2 || -
  - Delete <every the v2.0 launch *key results* measured in milliseconds>. || 3 || -
  - Assign <every every Launch v2.0 *key result* except the UI redesign> to Jordan. || 2,3 || -
  - Flag <every the Launch v2.0 *key results* about design or load time> as at risk || 1,3 || -
  - How many <count *key results* does the Launch v2.0 goal have>? || all || -
  - How many <count *key results* on Launch v2.0 aren't finished yet>? || all || -
  - Count <count the Launch v2.0 *key results* with "page" in the title>. || 1,3 || -
  - Reset <every the Launch v2.0 *key results* that aren't about test coverage> to their starting values. || 1,3 || -
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Updates}
  answer: '1'
  goals:
  - Share <every all my weekly *updates*> with Marcus. || all || -
  - Make <every the *updates* where my mood was neutral> private. || 4 || -
  - Add the comment "For my self-review" to <every each weekly *update* that mentions Q1>. || 2,4 || -
  - Export <every my *updates* with a smiling or happy mood>. || 1,2,3 || -
  - How many <count weekly *updates* has Sarah Chen posted>? || all || -
  - Count <count my *updates* that mention the API integration spec>. || 1 || -
  - Edit <one my latest weekly *update*>. || all || A+
  - Delete <one the oldest *update* I posted>. || all || B-
  - Open <one my most recent *update* that mentions Q1>. || 2,4 || B+
  - <which Which weekly *update* covers the earliest week>? || all || A-
  - Archive <every my *updates* posted before ~April 1~>. || all || B-
  - How many <count *updates* have I posted since ~March 28~>? || all || B+=
- name: page 5
  kind: visit
  steps:
  - {action: click, target: u6rz}
  goals:
  - '-'
