# Model-labelled. ../README.md has the format.
application: jira
demonstrations:
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '3'
  goals:
  - Move <every all my in-progress *issues*> to Done. || 1,3 || -
  - Start work on <every the *tickets* assigned to me that are still To Do>. || 2 || -
  - I'm going on leave. Reassign <every every *issue* assigned to me> to Jane Doe. || all || -
  - Add the label "security" to <every any of my *issues* about authentication>. || 2 || -
  - Flag <every all my *issues* except KAN-4>. || 2,3 || -
  - Comment "Update coming Friday" on <every my *tickets* about search or infrastructure>. || 1,3 || -
  - How many <count of my *issues* are in progress>? || 1,3 || -
  - How many <count *issues* assigned to me aren't done yet>? || all || -
  - Count <count my *tickets* that haven't been started>. || 2 || -
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Advanced Search}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Backlog}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Board}
  - {action: click, target: Only My Issues}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Reports}
  goals:
  - '-'
