# Model-labelled. ../README.md has the format.
application: greenhouse
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '5'
  goals:
  - Unfollow <every all the *candidates* I'm following>. || all || -
  - Add the note "Collect scorecards" to <every the *candidates* I follow who are in a technical or onsite interview>. || 1,2 || -
  - Reject <every any followed *candidates* still in Application Review>. || 5 || -
  - Email <every every *candidate* I follow who isn't at the offer stage>. || 1,2,4,5 || -
  - How many <count of the *candidates* I follow applied for Senior Frontend Engineer>? || all || -
  - Count <count my followed *candidates* at the phone screen stage>. || 4 || -
  - Advance <one the followed *candidate* who has been waiting the most days>. || all || A+
  - Open <one the *candidate* I follow with the fewest days in their stage>. || all || A-
  - Nudge the team about <one the followed *candidate* with the most days in a technical or onsite interview stage>. || 1,2 || A+
  - <which Which *candidate* I follow has spent the most days in their current stage>? || all || A+
  - Tag <every the *candidates* I follow with more than ~7~ days in stage> as "Stalled". || all || A+
  - How many <count followed *candidates* have been in their stage ~5~ days or less>? || all || A-=
- name: '7'
  kind: visit
  steps:
  - {action: click, target: Manage Offers}
  answer: '4'
  goals:
  - Approve <every all *offers* pending approval>. || 1 || -
  - Budget got cut. Withdraw <every every *offer* that hasn't been accepted>. || 1,2 || -
  - Download <every the *offers* for engineer roles>. || 1,3 || -
  - Add the note "Emily is away this week" to <every any *offers* with Emily Rodriguez as an approver>. || 2 || -
  - How many <count *offers* list Lisa Thompson as an approver>? || all || -
  - How many <count job *offers* are either sent or accepted>? || 2,3 || -
  - Open <one the *offer* with the highest salary>. || all || A+
  - Extend <one the not yet accepted *offer* that expires soonest> by a week. || 1,2 || E-
  - Raise the equity on <one the *offer* with the least equity> to 0.04%. || all || B-
  - <which Which *offer* has the latest start date>? || all || D+
  - How many <count *offers* include a signing bonus of at least ~$12,000~>? || all || C+=
  - Flag <every the *offers* paying under ~$170,000~> for a compensation review. || all || A-
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Open settings}
  answer: '4'
  goals:
  - Delete <every all *departments* with no open jobs>. || 6,7 || -
  - Export <every every *department* except Engineering>. || 2,3,4,5,6,7,8 || -
  - Open <every the *departments* whose name starts with P>. || 3,6 || -
  - How many <count *departments* are set up>? || all || -
  - Count <count the *departments* that have no candidates>. || 6,7 || -
  - Rename <one the *department* with the most candidates> to "R&D". || all || B+
  - Leaving Engineering aside, open <one the non-Engineering *department* with the most open jobs>. || 2,3,4,5,6,7,8 || A+
  - <which Which *department* has the largest number of candidates>? || all || B+
  - How many <count *departments* have at least ~2~ open jobs>? || all || A+=
  - Archive <every the *departments* with fewer than ~4~ candidates>. || all || B-
- name: page 4
  kind: visit
  steps:
  - {action: click, target: '[af7z]'}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: '[kgm7]'}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[ku4n]'}
  answer: '3'
  goals:
  - 'Hiring freeze: set <every all open *jobs* in the Engineering department> to Closed. || 2,9 || -'
  - Make Jules Park the recruiter on <every every *job* Sarah Chen is recruiting for>. || 1,2,3,6 || -
  - Duplicate <every the remote *positions*>. || 2,4 || -
  - Delete <every any *jobs* that aren't open>. || 5,10 || -
  - How many <count *roles* have David Kim as hiring manager>? || 2,5,8,9 || -
  - How many <count *jobs* are based in New York or Austin>? || 1,3,6,7 || -
  - Open <one the *job* with the most candidates>. || all || B+
  - Close <one the oldest *job* that is still open>. || 1,2,3,4,6,7,8,9 || C-
  - Find <one the newest job *posting*> and make Kevin Wang its hiring manager. || all || C+
  - <which Which *job* has the most openings>? || all || A+
  - Add the note "Needs sourcing" to <every all open *jobs* with ~3~ candidates or fewer>. || 1,2,3,4,6,7,8,9 || B-=
  - How many <count *jobs* were created after ~February 10, 2026~>? || all || C+
- name: page 7
  kind: visit
  steps:
  - {action: click, target: '[ku4n]'}
  - {action: click, target: '[laez]'}
  goals:
  - '-'
- name: page 8
  kind: visit
  steps:
  - {action: click, target: '[yld5]'}
  goals:
  - '-'
