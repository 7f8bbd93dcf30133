# Model-labelled. ../README.md has the format.
application: iw86
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Workshops}
  answer: '2'
  goals:
  - Register me for <every all the lead climbing *workshops*>. || 4,5,6,7 || -
  - Save <every every beginner *workshop*> to my list. || 3,7 || -
  - Add <every the *workshops* held outside Colorado> to my calendar. || 1,5 || -
  - Bookmark <every any advanced or intermediate *workshops*> || 1,4,5,6 || -
  - How many <count *workshops* take place in Denver>? || 2,3,4 || -
  - How many <count *workshops* are in April>? || 4,5 || -
  - Sign me up for <one the earliest lead climbing *workshop*>. || 4,5,6,7 || B-
  - Money's tight, so book <one the cheapest *workshop*>. || all || C-
  - Show the details of <one the *workshop* with the latest date>. || all || B+
  - <which Which *workshop* has the highest member price>? || all || C+
  - Save <every all *workshops* after ~April 1, 2026~>. || all || B+
  - Count <count the *workshops* with a non-member price of up to ~$135~>. || all || D-=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[cnwq]'}
  answer: '1'
  goals:
  - Add <every all gym membership *plans*> to the comparison. || 5,6 || -
  - Compare <every the membership *plans* for individuals or students>. || 2,3,4 || -
  - Add <every every membership *plan* that isn't corporate> to compare || 2,3,4,5,6 || -
  - Save <every the membership *plans* with Professional in their name>. || 2,3,4 || -
  - How many <count corporate membership *plans*> are offered? || 7,8 || -
  - How many <count membership *plans*> can I choose from? || 2,3,4,5,6,7,8 || -
  - Sign me up for <one the cheapest membership *plan*>. || 2,3,4,5,6,7,8 || A-
  - Select <one the most expensive gym *plan*>. || 5,6 || A+
  - Choose <one the lowest-priced corporate *membership*> for our company. || 7,8 || A-
  - <which Which membership *plan* costs the most>? || 2,3,4,5,6,7,8 || A+
  - Compare <every all membership *plans* under ~$200~ a year>. || 2,3,4,5,6,7,8 || A-
  - Count <count the membership *plans* that cost ~$450~ or more>. || 2,3,4,5,6,7,8 || A+=
- name: page 3
  kind: visit
  steps:
  - {action: click, target: '[cnwq]'}
  - {action: click, target: '[z26s]'}
  - {action: click, target: '[a3ri]'}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[kzi7]'}
  answer: '2'
  goals:
  - Apply to <every all the safety standards *committees*>. || 1,5 || -
  - I work days. Save <every every *committee* that meets in the evening>. || 1,5 || -
  - Volunteer me for <every the online *committees* with afternoon meetings>. || 2,6 || -
  - Bookmark <every any *committees* that aren't fully online> || 3 || -
  - Request information on <every the *committees* about education or competitions>. || 2,3 || -
  - Follow <every the volunteer *groups* with Advisory in the name>. || 4,6 || -
  - How many <count *committees* meet online only>? || 1,2,4,5,6 || -
  - How many <count *committees* have varied meeting times>? || 3,4 || -
  - Count <count the *committees* outside the Safety Standards area>. || 2,3,4,6 || -
