# Model-labelled. ../README.md has the format.
application: notion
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
  - {action: wait}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: '[di5a]'}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: '[di5a]'}
  - {action: click, target: '[25gd]'}
  goals:
  - '-'
- name: page 7
  kind: visit
  steps:
  - {action: click, target: '[di5a]'}
  - {action: click, target: '[cj4o]'}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[maub]'}
  answer: '6'
  goals:
  - Archive <every all the *books* I've finished> in my reading tracker. || 1,2,5 || -
  - Tag <every every science fiction *book*> as "Book club". || 2,4 || -
  - Set <every the *books* I want to read> to Reading. || 4 || -
  - Add the comment "Rate this later" to <every any *books* without a rating>. || 3,4 || -
  - How many <count non-fiction *books* have I finished>? || 1,5 || -
  - Count <count the *books* by Frank Herbert or James Clear in my tracker>. || 1,2 || -
  - Open <one the *book* I finished most recently>. || all || A+
  - Delete <one the *book* with the earliest finish date> from the reading tracker. || all || A-
  - Favorite <one the non-fiction *book* I finished longest ago>. || 1,3,5 || A-
  - <which Which non-fiction *book* did I finish last>? || 1,3,5 || A+
  - How many <count *books* have I finished since ~June 1, 2024~>? || 1,2,5 || A+=
  - Archive <every the *books* with a finish date before ~July 2024~>. || all || A-
- name: page 9
  kind: visit
  steps:
  - {action: click, target: '[maub]'}
  goals:
  - '-'
