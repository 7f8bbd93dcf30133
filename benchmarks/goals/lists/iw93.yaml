# Model-labelled. ../README.md has the format.
application: iw93
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Follow <every all the Web Development *threads* on the home page>. || 2,3,4 || -
  - Upvote <every every *discussion* started by React Rob or Array Ninja> || 2,3 || -
  - Hide <every the front page *threads* that aren't in Web Development>, I only come here for code. || 1,5 || -
  - Bookmark <every any Web Development *posts* that have a named author>. || 2,3 || -
  - How many <count *threads* on the front page are by an unknown author>? || 1,4 || -
  - how many <count *discussions* mention React in their title> || 3,4 || -
  - Take me to <one the most recently started *thread*>. || all || A+
  - Give an upvote to <one the lowest-scoring Web Development *thread*>. || 2,3,4 || E-
  - Share <one the *discussion* with the most replies>. || all || C+
  - <which Which home page *thread* has been viewed the least>? || all || D-
  - Unfollow <every *threads* whose last reply was before ~January 1, 2026~>. || all || B-
  - Count <count the *threads* with more than ~3,000~ views>. || all || D+
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Topics}
  answer: '2'
  goals:
  - Follow <every all *topics* with JavaScript in the name>. || 3,4 || -
  - Subscribe me to <every every *tag* that starts with UX> || 5,12 || -
  - I'm moving to server-side work. Follow <every the *topics* called Backend or Node.js>. || 15,16 || -
  - Unfollow <every all *topics* except Spam>. || 1,2,3,4,5,6,7,8,9,10,12,13,14,15,16,17,18 || -
  - Find <every the *tags* whose name contains "Design"> and mute them. || 2,5,17 || -
  - How many <count *topics* does the forum have>? || all || -
  - Count <count the *tags* beginning with the letter R>. || 2,6 || -
  - How many <count *topics* have no followers>? || all || -
  - Follow <every any *topics* with fewer than ~10~ followers>, they could use the support. || all || A-
- name: '1'
  kind: visit
  steps:
  - {action: click, target: tiio}
  answer: '2'
  goals:
  - Bookmark <every all the latest-feed *threads* filed under Web Development>. || 1,2,4,7,10 || -
  - I'm job hunting, so follow <every every *discussion* in the careers category>. || 5,9 || -
  - Report <every any forum *posts* whose author is unknown> to the moderators || 2,7,8,9,10 || -
  - Find <every the *threads* with React in the title> and upvote them. || 1,2 || -
  - How many <count *threads* are outside the Web Development category>? || 3,5,6,8,9 || -
  - Count <count the *discussions* in Product Feedback or Design & UX>. || 3,6,8 || -
  - Open <one the most viewed *thread* on the forum>. || all || D+
  - Reply "Any update on this?" to <one the oldest Web Development *thread*>. || 1,2,4,7,10 || A-
  - Mute <one the *discussion* that has gone longest since its last reply> || all || B-
  - <which Which *thread* has the most replies>? || all || C+
  - Save <every all *threads* with a score of ~60~ or higher> for later. || all || E+=
  - How many <count Web Development *threads* were started before ~October 2025~>? || 1,2,4,7,10 || A-
- name: '3'
  kind: visit
  steps:
  - {action: click, target: xccy}
  answer: '1'
  goals:
  - In the React patterns thread, delete <every all *replies* written by sample_user>. || 2,4 || -
  - Like <every every *comment* from Dev Dan or Sara K.> under React Rob's UX flows post. || 1,3 || -
  - Upvote <every the *replies* that talk about state machines> in the React patterns discussion || 3,4 || -
  - Go to the complex UX flows thread and upvote <every each *comment* nobody has liked yet>. || 2,4 || -
  - How many <count *replies* in the React patterns thread are from someone other than sample_user>? || 1,3,5 || -
  - How many <count *comments* did Accessibility Ava leave on the React patterns post>? || 5 || -
  - Quote <one the earliest *reply* in the React patterns thread>. || all || A-
  - On the React UX flows thread, change <one sample_user's latest *comment*> to say "Thanks, that worked". || 2,4 || A+
  - <which Which *reply* to the React patterns post came in last>? || all || A+
  - In the React patterns thread, upvote <every all *replies* with at least ~1~ like>. || all || D+=
  - Count <count the *comments* on the React patterns thread posted before ~11:30 AM on Feb 18~>. || all || A-
