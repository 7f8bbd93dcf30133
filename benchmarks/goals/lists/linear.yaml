# Model-labelled. ../README.md has the format.
application: linear
demonstrations:
- name: '5'
  kind: visit
  steps:
  - {action: wait}
  answer: '3'
  goals:
  - Mark <every all *notifications* from Jamie Chen> as read. || 1,2,3 || -
  - Snooze <every the inbox *notifications* where someone mentioned me>. || 4,9 || -
  - Archive <every every *notification* about an issue being assigned to me>. || 1,7,10 || -
  - Too much noise. Delete <every the inbox *items* from Sam or Taylor>. || 5,6,7,8 || -
  - How many <count *notifications* say that someone commented on an issue>? || 2,6 || -
  - How many <count inbox *notifications* are not from Alex Morgan>? || 1,2,3,4,5,6,7,8 || -
  - Open <one my latest *notification*>. || all || A+
  - Archive <one the oldest *item* in my inbox>. || all || A-
  - Mark <one the most recent *notification* from Alex Morgan> as unread. || 9,10 || A+
  - <which Which *notification* has been in my inbox the longest>? || all || A-
  - Clear <every all *notifications* from before ~April 9~>. || all || A-
  - How many <count *notifications* have I had since ~Apr 9~>? || all || A+=
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Roadmap}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Website Redesign}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[477e]'}
  answer: '3'
  goals:
  - Archive <every all *cycles* whose status is Completed>. || 3 || -
  - Open <every each *cycle* that hasn't ended yet>. || 1,2 || -
  - Favorite <every the *sprints* that are active or upcoming>. || 1,2 || -
  - How many <count upcoming *cycles* are there>? || 2 || -
  - Count <count the team's *cycles*>. || all || -
  - Open <one the *cycle* with the most issues in total>. || all || G+
  - Rename <one the *cycle* that starts latest> to "Hardening". || all || B+
  - Show me <one the *sprint* with the earliest end date>. || all || C-
  - <which Which *cycle* has the most completed issues>? || all || D+
  - How many <count *cycles* have at least ~1~ unstarted issue>? || all || F+=
  - Archive <every the *cycles* that ended before ~April 1, 2026~>. || all || C-
- name: page 6
  kind: visit
  steps:
  - {action: click, target: '[6gah]'}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[hyh7]'}
  answer: '5'
  goals:
  - Assign <every all in-progress Engineering *issues* labelled Infrastructure> to Sam Patel. || 1,5 || -
  - Move <every the in-progress Engineering *issues* in the Website Redesign project> to Done. || 3,4,5 || -
  - Set priority to Urgent on <every every in-progress *bug* in Engineering>. || 2 || -
  - Comment "Please add a deadline" on <every the in-progress Engineering *issues* without a due date>. || 3,4,5 || -
  - How many <count in-progress Engineering *issues* belong to API v2 Migration>? || 1,2 || -
  - Count <count the in-progress Engineering *tickets* labelled Security or Performance>. || 2,4 || -
  - Open <one the in-progress Engineering *issue* due soonest>. || all || A-
  - Assign <one the in-progress Website Redesign *issue* with the biggest estimate> to me. || 3,4,5 || B+
  - Set <one the in-progress Engineering *issue* with the latest due date> to Low priority. || all || A+
  - <which Which in-progress API v2 Migration *issue* has the smallest estimate>? || 1,2 || B-
  - How many <count in-progress Engineering *issues* are estimated at ~5~ points or more>? || all || B+=
  - Mark <every the in-progress Engineering *issues* due by ~April 15~> as Urgent. || all || A-=
- name: '6'
  kind: visit
  steps:
  - {action: click, target: '[hyh7]'}
  answer: '3'
  goals:
  - Move <every the Engineering backlog *issues* in API v2 Migration> to Todo. || 1,3,4,7 || -
  - Add <every all Engineering backlog *issues* that have no project> to Website Redesign. || 5,6 || -
  - Assign <every every *issue* labelled Feature in the Engineering backlog> to Jordan Lee. || 1,2 || -
  - Set <every the Bug or Security *tickets* in the Engineering backlog> to High priority. || 5,6 || -
  - How many <count Engineering backlog *issues* carry the Infrastructure label>? || 1,7 || -
  - Count <count the Engineering backlog *issues* that aren't bugs>. || 1,2,3,4,6,7 || -
  - Comment "Can we split this?" on <one the Engineering backlog *issue* with the largest estimate>. || all || A+
  - I have a free afternoon, assign me <one the smallest API v2 Migration *issue* in the backlog>. || 1,3,4,7 || A-
  - Open <one the highest-estimate Feature *issue* in the Engineering backlog>. || 1,2 || A+
  - <which Which Engineering backlog *issue* has the most story points>? || all || A+
  - Add <every all Engineering backlog *issues* of at most ~3~ points> to Cycle 6. || all || A-=
  - How many <count Engineering backlog *issues* are estimated above ~5~ points>? || all || A+
- name: '7'
  kind: visit
  steps:
  - {action: click, target: '[hyh7]'}
  answer: '6'
  goals:
  - Reopen <every all finished Engineering *bugs*>. || 1,5 || -
  - Archive <every the done Engineering *issues* from the Website Redesign project>. || 1,2,3 || -
  - Comment "Shipped, thanks!" on <every every completed Engineering *issue* labelled both Feature and Design>. || 2,3 || -
  - Add the Improvement label to <every the done Engineering *issues* that lack the Feature label>. || 1,5,6 || -
  - How many <count done Engineering *issues* are part of API v2 Migration>? || 4,5,6 || -
  - Count <count the finished Engineering *tickets* tagged Infrastructure>. || 4,6 || -
  - Open <one the done Engineering *issue* with the highest estimate>. || all || A+
  - Move <one the finished Engineering *bug* with the fewest points> back to Todo. || 1,5 || A-
  - Copy the link to <one the biggest completed Website Redesign *issue* in Engineering>. || 1,2,3 || A+
  - <which Which done API v2 Migration *issue* had the lowest estimate>? || 4,5,6 || A-
  - Archive <every the done Engineering *issues* under ~3~ points>. || all || A-
  - How many <count completed Engineering *issues* were worth ~5~ points or more>? || all || A+=
- name: page 8
  kind: visit
  steps:
  - {action: click, target: '[uogz]'}
  goals:
  - '-'
- name: page 9
  kind: visit
  steps:
  - {action: click, target: '[uuwe]'}
  goals:
  - '-'
