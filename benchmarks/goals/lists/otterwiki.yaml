# Model-labelled. ../README.md has the format.
application: otterwiki
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: oebg}
  - {action: click, target: Changelog}
  answer: '1'
  goals:
  - Revert <every all wiki *changes* by Tomas>. || 7,8,13 || -
  - Show the diff for <every every *edit* to a page under Soil> || 8,9,10 || -
  - Undo <every Priya's *commits* with the message "Add notes">. || 5,14 || -
  - Review <every the changelog *entries* for fruit or vegetable pages>. || 11,12,13,14,15,16 || -
  - How many <count *edits* were made to the Home page>? || 1,17 || -
  - Count <count the wiki *commits* that aren't by Alex Morgan>. || 3,5,6,7,8,9,12,13,14,15,17 || -
  - Open <one the oldest *commit* in the wiki>. || all || A-
  - Revert <one the latest *change* to the Home page>, it broke the layout. || 1,17 || A+
  - Show me <one the earliest *revision* of the wildlife pond page> || 5,6 || A-
  - <which Which *edit* to the wildlife pond page is the most recent>? || 5,6 || A+
  - How many <count wiki *changes* have been made since ~1 January 2027~>? || all || A+=
  - Revert <every Grace's *edits* from before ~2027-01-02~>. || 6,12 || A-
- name: page 3
  kind: visit
  steps:
  - {action: click, target: oebg}
  - {action: click, target: Settings}
  - {action: click, target: adgr}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: oebg}
  - {action: click, target: Settings}
  - {action: click, target: fjoi}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: oebg}
  - {action: click, target: Settings}
  - {action: click, target: ggai}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: oebg}
  - {action: click, target: Settings}
  - {action: click, target: mq6d}
  goals:
  - '-'
