# Model-labelled. ../README.md has the format.
application: gusto
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Benefits}
  answer: '2'
  goals:
  - Renew <every all *benefit plans* with employee-only coverage>. || 2,3 || -
  - Download the summaries of <every the PPO *plans*>. || 1,2 || -
  - Enroll Craig Ellis in <every every *benefit* except the retirement plan>. || 1,2,3 || -
  - Cancel <every our dental and vision *plans*> || 2,3 || -
  - How many <count *benefit plans* cover family members>? || 1 || -
  - How many <count *benefit plans* do we offer>? || all || -
  - Open <one the *benefit plan* that costs the company the most per month>. || all || B+
  - Drop <one the *benefit* with the fewest people enrolled>. || all || C-
  - Sign me up for <one the PPO *plan* with the lowest monthly cost to the employee>. || 1,2 || A-
  - <which Which *benefit plan* do employees pay the most for each month>? || all || A+
  - How many <count *benefits* have more than ~10~ employees enrolled>? || all || C+
  - Renew <every the *plans* where the employer pays ~$45~ a month or less>. || all || B-=
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Company}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Reports}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Settings}
  answer: '4'
  goals:
  - Require two-factor sign-in for <every all permission *roles*>. || all || -
  - Edit <every every *role* other than Administrator> to allow viewing reports. || 2,3 || -
  - Duplicate <every the *roles* that have full access>. || 1 || -
  - Review <every any *roles* whose permissions mention time off>. || 2 || -
  - How many <count permission *roles* are set up>? || all || -
  - How many <count *roles* don't have full access>? || 2,3 || -
  - Open <one the permission *role* with the most users>. || all || A+
  - <which Which non-administrator *role* has the fewest users>? || 2,3 || A-
  - Export <every the *roles* held by more than ~5~ users>. || all || A+
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[bdly]'}
  - {action: click, target: Pay Contractors}
  answer: '2'
  goals:
  - Pay <every all hourly *contractors*> for 10 hours. || 1,3 || -
  - Request a new W-9 from <every every *contractor* set up as a business>. || 2 || -
  - The project is over. Deactivate <every all active *contractors*>. || all || -
  - Send a $250 bonus to <every the *freelancers* who do design or copywriting>. || 1,3 || -
  - How many <count *contractors* are individuals>? || 1,3 || -
  - How many <count *contractors* are paid monthly>? || 2 || -
  - Open <one the *contractor* we've paid the most this year>. || all || B+
  - Give a $5 raise to <one the hourly *contractor* with the lowest rate>. || 1,3 || A-
  - Pay $400 to <one the *contractor* with the smallest year-to-date total>. || all || B-
  - <which Which hourly *contractor* has the highest rate>? || 1,3 || A+
  - Generate a 1099 for <every each *contractor* paid more than ~$10,000~ so far this year>. || all || B+
  - Count <count the hourly *contractors* whose rate is at most ~$65~>. || 1,3 || A-=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[bdly]'}
  - {action: click, target: Payroll History}
  answer: '2'
  goals:
  - Download the reports for <every all completed *payrolls*>. || 2,3,4,5 || -
  - Delete <every any *pay runs* still in draft>. || 1 || -
  - Export <every the *payrolls* with a check date in March>. || 3,4 || -
  - The auditor wants everything. Print <every every *payroll* in our history>. || all || -
  - How many <count *payrolls* are complete>? || 2,3,4,5 || -
  - How many <count *pay runs* haven't been finalized>? || 1 || -
  - Open <one the completed *payroll* with the latest check date>. || 2,3,4,5 || C+
  - Flag <one the *payroll* with the highest gross pay> for review. || all || E+
  - Download <one the *payroll* whose pay period started earliest>. || all || A-
  - <which Which *pay run* had the most taxes>? || all || F+
  - How many <count *payrolls* had net pay under ~$43,500~>? || all || G-
  - Export <every all *payrolls* with a check date on or before ~March 14, 2025~>. || all || C-=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[bdly]'}
  - {action: click, target: '[sibk]'}
  answer: '3'
  goals:
  - In this pay run, add a $500 bonus for <every all *employees* with Sales in their title>. || 3,6,14 || -
  - Set hours worked to 80 for <every every *manager* on the current payroll>. || 3,7,12 || -
  - Add the payroll note "On-call week" for <every the *software engineers*>. || 2,4 || -
  - Skip <every the *employees* whose first name begins with J> in this payroll run. || 1,8 || -
  - How many <count *employees* in this payroll work in HR or finance>? || 1,12 || -
  - Count <count the *people* on this pay run who are a director or VP>. || 1,5 || -
  - Open <one the *employee* with the highest gross pay in this payroll>. || 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 || A+
  - Give a $200 bonus to <one the lowest-paid *person* in the current pay run>. || 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 || A-
  - Enter 84 hours for <one the best-paid *manager* on this payroll>. || 3,7,12 || A+
  - <which Which *software engineer* earns less in this pay run>? || 2,4 || A-
  - How many <count *employees* gross at least ~$5,000~ in this payroll>? || 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 || A+=
  - Add a $100 reimbursement for <every all *staff* grossing under ~$3,000~ this pay period>. || 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 || A-
- name: page 9
  kind: visit
  steps:
  - {action: click, target: '[mt7h]'}
  - {action: click, target: Org chart}
  goals:
  - '-'
