# Model-labelled. ../README.md has the format.
application: Canvas-LMS
demonstrations:
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Star <every all my Fall 2025 *courses*>. || 1,2,3,4 || -
  - Hide <every every *course* except Machine Learning> from my dashboard. || 1,2,3 || -
  - Change the card colour to green for <every my 100-level *courses*>. || 1,3 || -
  - Unpublish <every the *courses* on web development or machine learning>. || 3,4 || -
  - Unfavorite <every any *classes* with "Data" in the name> || 2 || -
  - How many <count *courses* am I teaching in Fall 2025>? || 1,2,3,4 || -
  - Count <count my *courses* that aren't 100-level>. || 2,4 || -
  - Open <one the *course* with the highest course number>. || 1,2,3,4 || A+
  - <which Which of my *courses* has the lowest course number>? || 1,2,3,4 || A-
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Dismiss <every all CS 101 *items* on my to-do list>. || 1,2,3,5 || -
  - Mark <every the homework grading *to-dos*> as done. || 1,2,5 || -
  - Clear <every any *to-dos* that aren't for CS 101> || 4 || -
  - I'm all caught up, so remove <every every *item* in my To Do list>. || all || -
  - How many <count *to-dos* are about grading>? || 1,2,3,5 || -
  - Count <count my *to-do items* for CS 201>. || 4 || -
  - Open <one the *to-do* that's due soonest>. || all || C-
  - Ignore <one the *to-do item* worth the fewest points>. || all || B-
  - Take me to <one the homework grading *to-do* with the latest due date>. || 1,2,5 || C+
  - <which Which *task* on my to-do list is due last>? || all || C+
  - Dismiss <every all CS 101 *to-dos* due by ~October 6~>. || 1,2,3,5 || C-=
  - How many <count *to-dos* are worth more than ~50~ points>? || all || B+
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Calendar}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Inbox}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[aaqz]'}
  answer: '1'
  goals:
  - Publish <every all *modules* in CS 101>. || all || -
  - Lock <every the CS 101 *modules* that contain a quiz>. || 2,3 || -
  - Unpublish <every every CS 101 *module* that has a discussion in it>. || 2,4,5 || -
  - Collapse <every all CS 101 *modules* except Week 1>. || 2,3,4,5,6 || -
  - How many <count *modules* in Introduction to Computer Science include a lecture>? || 2,3,4,5,6 || -
  - Count <count the CS 101 *modules* with final project work in them>. || 5,6 || -
  - Duplicate <one the CS 101 *module* with the highest week number>. || all || A+
  - Expand <one the earliest week's *module* that has a quiz> in CS 101. || 2,3 || A-
  - Lock <every all CS 101 *modules* after week ~4~>, students shouldn't see them yet. || all || A+
  - Publish <every the CS 101 *modules* up to and including week ~3~>. || all || A-=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[aaqz]'}
  - {action: click, target: Pages}
  answer: '1'
  goals:
  - Unpublish <every all the lecture notes *pages* in CS 101>. || 2,3 || -
  - Delete <every every CS 101 *page* except the front page>. || 2,3,4,5 || -
  - Duplicate <every the CS 101 *pages* with Python or Exercises in the title>. || 4,5 || -
  - Let students edit <every all *pages* in Introduction to Computer Science> || all || -
  - How many <count CS 101 *pages* aren't lecture notes>? || 1,4,5 || -
  - Count <count the wiki *pages* in CS 101>. || all || -
  - Open <one the most recently edited *page* in CS 101>. || all || B+
  - Rename <one the first *page* ever created in CS 101> to "Start Here". || all || A-
  - Add <one the newest lecture notes *page* in CS 101> to the Week 3 module. || 2,3 || A+
  - <which Which CS 101 *page* has gone longest without an edit>? || all || B-
  - Unpublish <every any CS 101 *pages* last edited before ~September 1, 2025~>. || all || B-
  - How many <count *pages* in CS 101 were created on or after ~Sep 5, 2025~>? || all || A+=
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[aaqz]'}
  - {action: click, target: People}
  answer: '1'
  goals:
  - Message <every all *students* in Introduction to Computer Science> that the lab has moved to Friday. || 1,2,3,5,7,8,9 || -
  - Remove <every any *teaching assistants*> from CS 101. || 6 || -
  - Email <every the *people* in CS 101 who aren't students> about the staff meeting. || 4,6 || -
  - Move <every the CS 101 *students* whose first name starts with S or R> to Section 2. || 7,8 || -
  - How many <count *students* are enrolled in CS 101>? || 1,2,3,5,7,8,9 || -
  - Count <count the *teachers* and TAs on the CS 101 roster>. || 4,6 || -
  - Send "Are you keeping up OK?" to <one the CS 101 *student* with the least total activity>. || 1,2,3,5,7,8,9 || D-
  - Open the profile of <one the *person* most recently active in CS 101>. || all || C+
  - Show me <one the CS 101 *member* who has spent the most time in the course>. || all || D+
  - <which Which *person* in Introduction to Computer Science has the lowest total activity>? || all || D-
  - Nudge <every all CS 101 *students* last active more than ~12 hours~ ago>. || 1,2,3,5,7,8,9 || C-
  - How many <count *people* in CS 101 have logged over ~40 hours~ of activity>? || all || D+
- name: page 7
  kind: visit
  steps:
  - {action: click, target: '[dtu3]'}
  goals:
  - '-'
- name: '7'
  kind: visit
  steps:
  - {action: click, target: '[ljbn]'}
  answer: '1'
  goals:
  - Delete <every any empty *assignment groups* in CS 101>. || 5 || -
  - Expand <every the CS 101 *assignment groups* with work that needs grading>. || 1,4 || -
  - Collapse <every all CS 101 *assignment groups* except Homework>. || 2,3,4,5 || -
  - Set the weight to 25% on <every the CS 101 *assignment groups* for quizzes or exams>. || 2,3 || -
  - How many <count *assignment groups* does CS 101 have>? || all || -
  - Count <count the CS 101 *assignment groups* that have assignments in them>. || 1,2,3,4 || -
  - Edit <one the most heavily weighted *assignment group* in CS 101>. || all || A+
  - Rename <one the CS 101 *assignment group* that counts least toward the grade> to "Extras". || all || A-
  - <which Which *assignment group* makes up the largest share of the CS 101 grade>? || all || A+
  - How many <count CS 101 *assignment groups* are worth at least ~20%~ of the total>? || all || A+=
  - Collapse <every the CS 101 *assignment groups* weighted under ~25%~>. || all || A-
- name: page 9
  kind: visit
  steps:
  - {action: click, target: '[ljbn]'}
  - {action: click, target: '[ppn5]'}
  goals:
  - '-'
