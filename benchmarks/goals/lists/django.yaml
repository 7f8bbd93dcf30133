# Model-labelled. ../README.md has the format.
application: django
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: click, target: 2vy5}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Articles}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Users}
  answer: '1'
  goals:
  - Deactivate <every all *users* except admin>. || 2,3,4 || -
  - Give staff status to <every every *user* with an example.org email>. || all || -
  - Add <every the *users* whose first name is Grace or Priya> to the Editors group. || 2,3 || -
  - Find <every any *accounts* whose last name starts with L> and disable them. || 4 || -
  - Delete <every the *users* with the surname Nair or Lindqvist>, they've left. || 3,4 || -
  - remove staff status from <every all *users* other than Grace and Alex> || 3,4 || -
  - How many <count user *accounts* are there>? || all || -
  - How many <count *users* have the last name Okafor>? || 2 || -
  - Count <count the *users* who have an email address on file>. || all || -
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Users}
  - {action: click, target: o7ww}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: View site}
  - {action: click, target: 3utr}
  - {action: click, target: gltl}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: View site}
  - {action: click, target: Corn Exchange}
  - {action: click, target: Edit}
  goals:
  - '-'
- name: page 7
  kind: visit
  steps:
  - {action: click, target: View site}
  - {action: click, target: Gull Island}
  - {action: click, target: Edit}
  goals:
  - '-'
- name: page 8
  kind: visit
  steps:
  - {action: click, target: View site}
  - {action: click, target: Margaret Ellery}
  - {action: click, target: Edit}
  goals:
  - '-'
