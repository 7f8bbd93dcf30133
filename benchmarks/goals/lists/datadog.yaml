# Model-labelled. ../README.md has the format.
application: datadog
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Star <every all *dashboards* with Overview in the name>. || 1,2 || -
  - Clone <every the *dashboards* belonging to the backend or checkout team>. || 3,5 || -
  - Add the tag "reviewed" to <every every *dashboard* that has a service tag> || 2,3 || -
  - Share <every all *dashboards* except the finance team's> with the on-call group. || 1,2,3,5 || -
  - How many <count *dashboards* are tagged team:database>? || 2 || -
  - How many <count *dashboards* lack a service tag>? || 1,4,5 || -
  - Delete <one the *dashboard* that has gone longest without an edit>. || all || A-
  - Open <one the most recently modified overview *dashboard*>. || 1,2 || A+
  - <which Which *dashboard* is the stalest>? || all || A-
  - 'Spring cleaning: remove <every any *dashboards* not modified in over ~6 months~>. || all || A-'
  - Count <count the *dashboards* changed within the last ~12 months~>. || all || A+
- name: page 2
  kind: visit
  steps:
  - {action: click, target: xr2g}
  goals:
  - '-'
