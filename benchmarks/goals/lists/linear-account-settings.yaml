# Model-labelled. ../README.md has the format.
application: linear-account-settings
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Disconnect <every all my connected *accounts*>. || all || -
  - Unlink <every the code hosting *accounts*> from my profile. || 1,2 || -
  - Disconnect <every every linked *account* except Google> || 1,2,3,4 || -
  - Remove <every the connected *services* that use my Gmail address>. || 5 || -
  - I'm leaving the design team, so unlink <every any Figma or Slack *accounts*>. || 3,4 || -
  - Reconnect <every the linked *accounts* whose service starts with G>. || 1,2,5 || -
  - How many <count external *accounts* have I connected>? || all || -
  - How many <count connected *accounts* are linked by an email address>? || 4,5 || -
  - Count <count the linked *services* other than GitHub>. || 2,3,4,5 || -
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Desktop}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Email}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Preferences}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Security & Access}
  answer: '4'
  goals:
  - Revoke <every all authorized *apps* that have write access>. || 1,3,6 || -
  - Disconnect <every the third-party *apps* that are read-only>. || 2,4,5 || -
  - 'Security audit: revoke <every every authorized *application* except Raycast>. || 2,3,4,5,6 || -'
  - Remove <every any *applications* that can read users or cycles> || 4,5 || -
  - How many <count authorized *apps* can read teams>? || 2,3,4,5,6 || -
  - How many <count *applications* have no access to projects>? || 6 || -
  - Revoke <one the *app* that has gone unused the longest>. || all || B-
  - Revoke access for <one the *application* I authorized most recently>. || all || A+
  - Disconnect <one the earliest authorized *app* that can write issues>. || 1,3,6 || A-
  - <which Which authorized *app* accessed my account last>? || all || B+
  - Revoke <every all *apps* last used more than ~3 days~ ago>. || all || B-
  - How many <count *applications* were authorized since ~November 1, 2025~>? || all || A+=
