# Model-labelled. ../README.md has the format.
application: reddit
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Hide <every all the r/gaming *posts* in my feed>. || 2,5,12 || -
  - Upvote <every all front page *posts* by astro_nerd or pixel_artist> || 4,5,6,7 || -
  - Save <every the *posts* in my feed flaired as Discussion> so I can read them tonight. || 8,12,13 || -
  - Downvote <every every r/technology *post* by tech_guru_99>. || 9,13 || -
  - How many <count *posts* on my home feed are pinned>? || 1,13 || -
  - How many <count front page *posts* are about someone's pet>? || 3,4 || -
  - Give an award to <one the most upvoted r/science *post* in my feed>. || 7,10 || A+
  - Open <one the newest *post* on the front page>. || 1,2,3,4,5,6,7,8,9,10,11,12,13,14 || B+
  - Share <one the lowest-scoring *post* in my feed> || 1,2,3,4,5,6,7,8,9,10,11,12,13,14 || A-
  - <which Which *post* on the home feed has the most comments>? || 1,2,3,4,5,6,7,8,9,10,11,12,13,14 || D+
  - Hide <every feed *posts* older than ~9 hours~>. || 1,2,3,4,5,6,7,8,9,10,11,12,13,14 || B-
  - How many <count r/technology *posts* in my feed have at least ~5~ comments>? || 6,9,13 || D+=
- name: page 2
  kind: visit
  steps:
  - {action: click, target: '[53gd]'}
  goals:
  - '-'
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[l7ex]'}
  answer: '2'
  goals:
  - In the pinned AskReddit advice thread, upvote <every all top-level *comments* that got an award>. || 1,2,4 || -
  - Save <every the *comments* by code_monkey or tech_guru_99> on the "piece of advice" post. || 2,4 || -
  - Downvote <every any edited *comments*> in history_buff's advice thread || 3 || -
  - On the AskReddit advice post, collapse <every every top-level *comment* except nature_lover's>. || 2,3,4 || -
  - How many <count top-level *comments* on the serious advice post have no awards>? || 3 || -
  - How many <count *answers* in the AskReddit advice thread are from pixel_artist or nature_lover>? || 1,3 || -
  - Give an award to <one the most upvoted *comment* in the AskReddit advice thread>. || 1,2,3,4 || B+
  - Reply "Great tip!" to <one the newest top-level *comment* on the advice post>. || 1,2,3,4 || A+
  - Save <one the oldest *answer* in the pinned advice thread>. || 1,2,3,4 || A-
  - <which Which top-level *comment* on the advice post has the lowest score>? || 1,2,3,4 || B-
  - In the AskReddit advice thread, save <every all *answers* with more than ~2,000~ points>. || 1,2,3,4 || B+
- name: '2'
  kind: visit
  steps:
  - {action: click, target: '[vm2q]'}
  - {action: click, target: My Profile}
  answer: '1'
  goals:
  - Delete <every all my *comments* in r/technology>. || 1,3 || -
  - On my profile, save <every every *comment* I left in r/funny or r/gaming>. || 2,4 || -
  - I'm wiping my history. Remove <every all my *comments* outside r/programming>. || 1,2,3,4 || -
  - Hide <every the *posts* I submitted myself, not the comments> from my profile. || 6,7 || -
  - How many <count *comments* have I made in r/technology>? || 1,3 || -
  - Count <count the *entries* on my profile that are in r/programming>. || 5,6 || -
  - Open <one my highest-scoring *comment*>. || 1,2,3,4,5 || A+
  - Edit <one my most recent *comment*> to read "Never mind, figured it out". || 1,2,3,4,5 || B+
  - Delete <one my r/technology *comment* with the fewest points> || 1,3 || A-
  - <which Which of my *posts* drew the most comments>? || 6,7 || D+
  - Delete <every any of my *comments* with under ~50~ points>. || 1,2,3,4,5 || A-
  - How many <count *comments* did I write in the last ~6 hours~>? || 1,2,3,4,5 || B+
