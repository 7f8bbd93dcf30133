# Model-labelled. ../README.md has the format.
application: asana
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Inbox 6}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: '[5luo]'}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: account menu}
  - {action: click, target: Workspace Settings}
  - {action: click, target: '[ijjn]'}
  answer: '2'
  goals:
  - Remove <every all the *designers*> from the workspace. || 2,6 || -
  - Make <every every workspace *member* who is an engineer> an admin. || 3,5 || -
  - The project is over, so deactivate <every all workspace *members* except me>. || 2,3,4,5,6 || -
  - Add <every the *people* in our workspace with Manager in their title> to the Leadership team. || 1,4 || -
  - Open the profile of <every each *teammate* whose job title begins with Senior or Lead>. || 2,3 || -
  - Change <every any workspace *members* working in marketing> to guests. || 4 || -
  - How many <count *members* does the workspace have>? || all || -
  - How many <count workspace *members* aren't engineers>? || 1,2,4,6 || -
  - Count <count the *colleagues* in my workspace whose last name ends in "son", me included>. || 1,4,6 || -
