# Model-labelled. ../README.md has the format.
application: workday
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
  - {action: click, target: '[a6ex]'}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[atnm]'}
  answer: '2'
  goals:
  - Switch <every all my *benefit plans* that cover my spouse> to Employee Only. || 1,2,3 || -
  - Download the plan details for <every my dental and vision *plans*>. || 2,3 || -
  - Renew <every every active *benefit*> for next year || 1,2,3,4 || -
  - Cancel <every all my *benefit plans* except the retirement one>. || 1,2,3 || -
  - How many <count *benefit plans* cover only me>? || 4 || -
  - How many <count of my *plans* are provided by Fidelity or VSP>? || 3,4 || -
  - Open <one the *benefit* that costs me the most per month>. || 1,2,3,4 || A+
  - Drop <one the *plan* my employer contributes the least to>. || 1,2,3,4 || B-
  - View <one my cheapest *benefit plan* with spouse coverage>. || 1,2,3 || A-
  - <which Which *benefit* does the company pay the most for>? || 1,2,3,4 || B+
  - Money is tight, so waive <every any *benefits* costing me more than ~$200~ a month>. || 1,2,3,4 || A+
  - Count <count the *plans* where the employer pays at most ~$55~ monthly>. || 1,2,3,4 || B-=
- name: '6'
  kind: visit
  steps:
  - {action: click, target: '[brj3]'}
  answer: '4'
  goals:
  - Mark <every all my on-track *goals*> as Completed. || 1,2 || -
  - Add the comment "Discuss at next 1:1" to <every every technical *objective*>. || 1,3 || -
  - Extend <every the performance *goals* I haven't finished> to March 31. || 1,2,3 || -
  - Archive <every my leadership or personal *goals*> || 2,4 || -
  - How many <count of my *goals* are at risk>? || 3 || -
  - How many <count technical *goals* are on track>? || 1 || -
  - Open <one the *goal* I've made the least progress on>. || all || B-
  - Set <one the unfinished *goal* that's due first> to On Track. || 1,2,3 || A-
  - Share <one my furthest-along technical *objective*> with my manager. || 1,3 || B+
  - <which Which performance *goal* has the earliest deadline>? || all || A-
  - Flag <every all *goals* that are ~50%~ done or less> as At Risk. || all || B-=
  - Count <count my *goals* due after ~November 1, 2024~>. || all || A+
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[dfyf]'}
  answer: '7'
  goals:
  - Download <every all my *payslips*>, I need them for a mortgage application. || all || -
  - Print <every my November *pay stubs*>. || 3,4 || -
  - Email me <every the *payslips* that were paid on the 15th> || 1,3,5 || -
  - Export <every every *paycheck* except the October ones>. || 3,4,5,6 || -
  - How many <count *paychecks* did I get in December 2024>? || 5,6 || -
  - Count <count the *payments* in my pay history from October or November>. || 1,2,3,4 || -
  - Show the details of <one my latest *payslip*>. || all || A+
  - Download <one the earliest *pay stub* on file>. || all || A-
  - Open <one my last *paycheck* of November>. || 3,4 || A+
  - <which Which *payslip* covers the period that starts earliest>? || all || B-
  - Download <every all *payslips* paid on or after ~Nov 15, 2024~>. || all || A+=
  - How many <count *paychecks* had take-home pay above ~$3,000~>? || all || F+
- name: '7'
  kind: visit
  steps:
  - {action: click, target: '[tnve]'}
  answer: '2'
  goals:
  - Complete <every all high priority *tasks* in my inbox>. || 3,4 || -
  - Sign off on <every every approval *request* waiting in my inbox> || 2,5 || -
  - Archive <every the inbox *items* sent by HR System>. || 3,6 || -
  - Delegate <every all inbox *tasks* that concern John Smith> to Emily Chen. || 2,3 || -
  - How many <count inbox *items* aren't marked High>? || 2,5,6 || -
  - How many <count *tasks* in my inbox came from IT Security or Emily Chen>? || 4,5 || -
  - Open <one the inbox *item* due soonest>. || 2,3,4,5,6 || A-
  - Archive <one the *task* in my inbox with the latest due date>. || 2,3,4,5,6 || A+
  - Show me the details of <one the high priority inbox *task* that's due first>. || 3,4 || A-
  - <which Which *item* from HR System in my inbox is due last>? || 3,6 || A+
  - I'm away next week; delegate <every all inbox *tasks* due by ~January 8~> to my manager. || 2,3,4,5,6 || A-=
  - Count <count the inbox *items* due after ~Jan 10, 2027~>. || 2,3,4,5,6 || A+
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[zlc2]'}
  answer: '3'
  goals:
  - Withdraw <every all my pending *time entries*>. || 1,2,3,4,5 || -
  - Move <every the *hours entries* logged to Project Beta> to Project Alpha. || 2,5,8,11,14 || -
  - Export <every every approved Project Alpha *time entry*> || 6,9,12,15 || -
  - Add the comment "Client work" to <every my *time entries* other than internal meetings>. || 2,3,5,6,8,9,11,12,14,15 || -
  - How many <count *time entries* have been approved>? || 6,7,8,9,10,11,12,13,14,15 || -
  - How many <count *entries* for internal meetings are still waiting for approval>? || 1,4 || -
  - Delete <one my most recent *time entry*>, I logged it by mistake. || all || A+
  - Open <one the oldest *time entry* that's still pending>. || 1,2,3,4,5 || A-
  - Change <one my shortest Project Beta *time entry*> to 8 hours. || 2,5,8,11,14 || B-
  - <which Which *entry* in my time log is the oldest>? || all || A-
  - Add the note "Short day" to <every all *time entries* under ~8~ hours>. || all || B-
  - Count <count the *time entries* I've logged since ~December 23~>. || all || A+=
