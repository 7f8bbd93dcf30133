# Model-labelled. ../README.md has the format.
application: klaviyo
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '4'
  goals:
  - Clone <every all the recent SMS *campaigns*>. || 1,4 || -
  - Archive <every every recent *campaign* with "Sale" in its name>. || 3,4 || -
  - Export the results of <every the recent *campaigns* sent by email>. || 2,3,5,6 || -
  - Delete <every any recent *campaigns* that show no revenue>. || 1 || -
  - How many <count recent *campaigns* went out as text messages>? || 1,4 || -
  - Count <count the recent *campaigns* other than the newsletter>. || 1,2,3,4,5 || -
  - Duplicate <one the *campaign* that earned the most>. || all || D+
  - Open <one the email *campaign* with the lowest click rate>. || 2,3,5,6 || B-
  - Show me the report for <one the last *campaign* we sent>. || all || A+
  - <which Which *campaign* had the best open rate>? || all || C+
  - How many <count email *campaigns* made more than ~$5,000~>? || 2,3,5,6 || D+
  - Archive <every the *campaigns* sent on or before ~March 12, 2025~>. || all || A-=
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '3'
  goals:
  - Set <every all live top-performing *flows*> to Manual. || all || -
  - Pause <every every top *flow* except Abandoned Cart>. || 1,3,4,5 || -
  - Clone <every the *flows* for birthdays or loyalty rewards>. || 3,5 || -
  - How many <count of the top *flows* are live>? || all || -
  - Count <count the top performing *flows* that use email>. || all || -
  - Open <one the *flow* with the highest revenue>. || all || B+
  - Turn off <one the top *flow* with the fewest conversions>. || all || C-
  - I want to reuse it, so duplicate <one the *automation* that delivered the most messages>. || all || A+
  - <which Which of the top *flows* earned the least>? || all || B-
  - How many <count *flows* have ~200~ conversions or more>? || all || C+=
  - Pause <every the top *flows* that delivered fewer than ~5,000~ messages>. || all || A-
