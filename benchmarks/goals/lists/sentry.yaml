# Model-labelled. ../README.md has the format.
application: sentry
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Assign <every all unhandled *errors*> to Jane Schmidt. || 2,3,5,6,10 || -
  - Resolve <every every *issue* in flask-api>, the fix just shipped. || 4,5,8 || -
  - Bookmark <every the escalating *issues*>. || 2,4,8,9 || -
  - Find <every all *issues* nobody is assigned to> and give them to me. || 5,9 || -
  - How many <count *issues* are TypeErrors>? || 2,7 || -
  - Count <count the new or ongoing *issues* in the javascript project>. || 3,10 || -
  - Open <one the *issue* with the most events>. || 2,3,4,5,6,7,8,9,10 || C+
  - Archive <one the *issue* affecting the fewest users>. || 2,3,4,5,6,7,8,9,10 || D-
  - Set <one the unhandled *error* that hit the most users> to high priority. || 2,3,5,6,10 || D+
  - <which Which flask-api *issue* has occurred the fewest times>? || 4,5,8 || C-
  - Archive <every any *issues* with fewer than ~1,000~ events>. || 2,3,4,5,6,7,8,9,10 || C-
  - How many <count escalating *issues* affect ~5,000~ users or more>? || 2,4,8,9 || D+=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Alerts}
  answer: '2'
  goals:
  - Mute <every all the Frontend team's *alert rules*>. || 2,4,5,8 || -
  - Delete <every the resolved *alerts*>. || 8,9 || -
  - Hand <every every *alert rule* on flask-api> over to the Infrastructure team. || 3,7 || -
  - Snooze <every the *alerts* for react-app or spring-boot-5> during tonight's deploy. || 4,6,8,9 || -
  - How many <count *alert rules* don't belong to Frontend>? || 3,6,7,9 || -
  - Count <count the *alerts* with "issue" in their name>. || 5,6,7 || -
  - Duplicate <one the newest *alert rule*>. || 2,3,4,5,6,7,8,9 || B+
  - Disable <one the oldest *alert*>. || 2,3,4,5,6,7,8,9 || B-
  - Open <one the Backend team's most recently created *alert rule*>. || 3,7 || B+
  - <which Which *alert rule* on the javascript project was set up first>? || 2,5 || B-
  - Delete <every all *alert rules* created before ~April 2024~>. || 2,3,4,5,6,7,8,9 || B-
  - How many <count *alerts* have been created since ~June 1, 2024~>? || 2,3,4,5,6,7,8,9 || B+=
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Dashboards}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: x5yn}
  answer: '10'
  goals:
  - Expand <every all in-app *frames* in the NoneType error's stack trace>. || 5,6 || -
  - On the NoneType issue, collapse <every the library *stack frames*>. || 3,4 || -
  - Copy the path of <every each *frame* from react-dom> in the NoneType stack trace. || 4 || -
  - Open <every the .tsx *frames* in the NoneType issue's trace> || 5,6 || -
  - How many <count *stack frames* of the NoneType error come from node_modules>? || 3,4 || -
  - Count <count the *frames* in the NoneType issue's stack trace>. || 3,4,5,6 || -
  - Expand <one the *frame* with the highest line number in the NoneType trace>. || 3,4,5,6 || A+
  - <which Which in-app *frame* of the NoneType error has the lowest line number>? || 5,6 || A-
  - How many <count *frames* in the NoneType trace are past line ~400~>? || 3,4,5,6 || A+
- name: '5'
  kind: visit
  steps:
  - {action: click, target: x5yn}
  answer: '15'
  goals:
  - Expand <every all *breadcrumbs* on the NoneType issue>. || all || -
  - Copy <every the console *breadcrumbs* from the NoneType error>. || 5 || -
  - On the NoneType issue, hide <every every *breadcrumb* that isn't an exception>. || 2,3,4,5 || -
  - Show the details of <every the navigation or click *breadcrumbs* on the NoneType error>. || 2,3 || -
  - Open <every any *breadcrumbs* for network requests> in the NoneType issue || 4 || -
  - How many <count *breadcrumbs* does the NoneType error have>? || all || -
  - Count <count the NoneType issue's *breadcrumbs* that are UI clicks>. || 3 || -
  - How many <count *breadcrumbs* on the NoneType issue aren't console messages>? || 1,2,3,4 || -
  - Copy <every the exception and fetch *breadcrumbs* of the NoneType issue> for my bug report. || 1,4 || -
