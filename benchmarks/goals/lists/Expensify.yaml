# Model-labelled. ../README.md has the format.
application: Expensify
demonstrations:
- name: '3'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Dismiss <every all inbox *notifications* about a submitted report>. || 3,5 || -
  - Mark <every the inbox *messages* that mention James Wilson> as read. || 4,5 || -
  - Open <every any policy violation *alerts* in my inbox>. || 4 || -
  - Snooze <every every inbox *item* that is waiting for my review>. || 3,4,5 || -
  - How many <count inbox *notifications* say a report was approved>? || 6 || -
  - Count <count the inbox *items* mentioning Michael Park or Sarah Chen>. || 3,6 || -
  - Open <one the newest *notification* in my inbox>. || 3,4,5,6,7 || A+
  - Hide <one the oldest inbox *message*>. || 3,4,5,6,7 || A-
  - Review <one the earliest *notification* about a submitted report>. || 3,5 || A-
  - Clear <every the inbox *notifications* from before ~November 15, 2024~>. || 3,4,5,6,7 || A-
  - How many <count inbox *messages* have arrived since ~November 16, 2024~>? || 3,4,5,6,7 || A+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Expenses}
  answer: '1'
  goals:
  - Add <every all my unreported *expenses*> to a new report. || 1,2,3 || -
  - Mark <every every *expense* for flights or hotels> as billable. || 8,9,11,12 || -
  - Tag <every the taxi and rideshare *expenses*> with "Local transit". || 2,6,10 || -
  - Submit <every the open *expenses* from the NYC client visit>. || 6,7,8,9 || -
  - How many <count *expenses* were for food or coffee>? || 1,7 || -
  - Count <count the *expenses* that have been reimbursed>. || 13,14 || -
  - Flag <one my most expensive *expense*> for review. || all || B+
  - Delete <one the oldest unreported *expense*>. || 1,2,3 || A-
  - Attach a receipt to <one the cheapest approved *expense*>. || 10,11,12 || B-
  - <which Which *expense* is the most recent>? || all || A+
  - Finance is asking questions. Add the comment "Needs manager sign-off" to <every all open *expenses* over ~$300~>. || 4,5,6,7,8,9 || B+
  - How many <count *expenses* are dated ~November 10~ or earlier>? || all || A-=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Reports}
  answer: '1'
  goals:
  - Submit <every all open expense *reports*>. || 2,5 || -
  - Approve <every every *report* from Michael Park that is still open>. || 5 || -
  - Export <every the expense *reports* that haven't been exported yet>. || 2,4,5 || -
  - Archive <every any *reports* that are closed or reimbursed>. || 1,3 || -
  - How many <count expense *reports* are addressed to Sarah Chen>? || all || -
  - How many <count *reports* did someone other than Michael Park file>? || 2,3,4 || -
  - Reject <one the open expense *report* with the highest total>. || 2,5 || B+
  - Download <one the most recently submitted *report*> as a PDF. || all || C+
  - Open <one the expense *report* that was exported first>. || all || D-
  - <which Which expense *report* has the smallest total>? || all || B-
  - Put <every all *reports* totalling more than ~$750~> on hold. || all || B+
  - Count <count the expense *reports* submitted before ~November 1, 2024~>. || all || C-
