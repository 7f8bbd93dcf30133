# Model-labelled. ../README.md has the format.
application: adp
demonstrations:
- name: '5'
  kind: visit
  steps:
  - {action: wait}
  answer: '7'
  goals:
  - Open <every each of my time-off *balances*> from the home page. || 2,3,4 || -
  - Show the history for <every my leave *balances* other than sick leave>. || 2,4 || -
  - Print <every my sick and personal *balances*>. || 3,4 || -
  - How many <count leave *types*> do I have a balance for? || 2,3,4 || -
  - Request Friday off using <one the leave *type* with the most days available>. || 2,3,4 || C+
  - Open <one my lowest time-off *balance*>. || 2,3,4 || C-
  - <which Which leave *type* has the smallest total allowance>? || 2,3,4 || B-
  - How many <count leave *balances* have more than ~5~ days available>? || 2,3,4 || C+
  - Show <every the time-off *balances* with ~8~ days or fewer left>. || 2,3,4 || C-=
- name: '7'
  kind: visit
  steps:
  - {action: wait}
  answer: '10'
  goals:
  - Check off <every all my *to-dos*>. || 2,3,4 || -
  - Mark <every the *to-dos* about policy or training> as complete. || 3,4 || -
  - Dismiss <every every *to-do* that isn't about my timecard> || 3,4 || -
  - How many <count *items*> are on my to-do list? || 2,3,4 || -
  - How many <count *to-dos* involve training>? || 4 || -
  - Open <one the *to-do* that's due soonest>. || 2,3,4 || A-
  - Snooze <one my *to-do* with the latest deadline>. || 2,3,4 || A+
  - <which Which *to-do* is due first>? || 2,3,4 || A-
  - Complete <every the *to-dos* due by ~April 15~>. || 2,3,4 || A-=
  - Count <count my *to-dos* due after ~April 12, 2026~>. || 2,3,4 || A+
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Approvals}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Pay Runs}
  answer: '4'
  goals:
  - Download the register for <every all completed *pay runs*>. || 1,2,3,4 || -
  - Open <every the *payrolls* that aren't finished yet>. || 5,6 || -
  - Process <every any draft *pay runs*> || 6 || -
  - Export <every every regular *pay run* with a March pay date>. || 1,2 || -
  - How many <count bi-weekly *pay runs*> are there? || 1,2,3,4,5 || -
  - How many <count *pay runs* have no net amount yet>? || 5,6 || -
  - Open <one the latest completed *pay run*>. || 1,2,3,4 || A+
  - Finance wants an export of <one the *payroll* with the highest gross>. || all || E+
  - Show me <one the *pay run* covering the fewest employees>. || all || D-
  - <which Which *pay run* had the largest net pay>? || all || F+
  - Print <every the *pay runs* with a pay date before ~March 1, 2026~>. || all || A-
  - Count <count the completed *pay runs* that grossed at least ~$94,000~>. || 1,2,3,4 || E+=
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Profile & Contact}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Time Off}
  answer: '7'
  goals:
  - Cancel <every all my pending time-off *requests*>. || 1 || -
  - Add <every my approved leave *requests*> to my calendar. || 3,4 || -
  - Add the note "Family trip" to <every each of my vacation *requests*>. || 1,3 || -
  - Print <every my time-off *requests* that weren't approved> || 1,2 || -
  - How many <count of my time-off *requests* were turned down>? || 2 || -
  - Count <count my sick or personal leave *requests*>. || 2,4 || -
  - Open <one my earliest time-off *request*>. || all || A-
  - Plans changed, withdraw <one my vacation *request* with the latest start date>. || 1,3 || A+
  - View <one my longest approved *absence* by hours>. || 3,4 || C+
  - <which Which of my time-off *requests* starts last>? || all || A+
  - How many <count of my leave *requests* are for ~8~ hours or less>? || all || C-=
  - Export <every my time-off *requests* starting after ~March 1, 2026~>. || all || A+
- name: '6'
  kind: visit
  steps:
  - {action: click, target: Time Off}
  answer: '3'
  goals:
  - View the policy for <every all leave *types* that accrue each pay period>. || 1,2 || -
  - Open <every the time-off *balances* with days pending>. || 1 || -
  - Export <every every leave *balance* except vacation> || 2,3 || -
  - How many <count time-off *types* have nothing pending>? || 2,3 || -
  - Count <count the leave *types* that don't accrue>. || 3 || -
  - Book next Monday off from <one the leave *balance* with the most days left>. || all || A+
  - Open <one the time-off *type* I've used least>. || all || D-
  - Show the details of <one the accruing leave *type* with the smallest allowance>. || 1,2 || C-
  - <which Which *kind* of leave have I taken the most days of>? || all || D+
  - How many <count leave *types* have fewer than ~10~ days remaining>? || all || A-
  - Print <every the leave *balances* where I've used at least ~2~ days>. || all || D+=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Timecard}
  answer: '3'
  goals:
  - Enter 8 hours for <every every *day*> on this week's timecard. || 1,2,3,4,5 || -
  - On my timecard, set clock-in to 9:00 for <every all *days* except Friday>. || 1,2,3,4 || -
  - Add a 30 minute break to <every the December *days*> on my timecard. || 1,2,3,4 || -
  - Mark <every the timecard *days* that fall in 2027> as holiday. || 5 || -
  - How many <count *days* on my timecard have no clock-in>? || 1,2,3,4,5 || -
  - Edit <one the earliest *day*> on my timecard. || 1,2,3,4,5 || A-
  - Add the note "Worked from home" to <one the timecard *day* with the latest date>. || 1,2,3,4,5 || A+
  - Fill in 7.5 hours for <every the timecard *days* up to ~December 30~>. || 1,2,3,4,5 || A-=
  - Count <count the timecard *days* after ~2026-12-29~>. || 1,2,3,4,5 || A+
