# Model-labelled. ../README.md has the format.
application: twitter
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Like <every all of Emma Wilson's *posts* in my feed>. || 2,7,9 || -
  - Bookmark <every every *tweet* by David Park or Lisa Zhang on my timeline>. || 8,10,14,16 || -
  - Repost <every the *posts* from OpenAI on the home feed> || 1 || -
  - I love his photos. Like <every each *post* by Mike Rivera in my timeline>. || 12,13 || -
  - How many <count *tweets* from David Park> are in my feed? || 8,10 || -
  - 'Count <count the *posts* on my timeline tagged #webdev by Alex Johnson>. || 4 || -'
  - Bookmark <every any *posts* in my feed that mention dark mode>. || 7 || -
  - Open <one Emma Wilson's most viewed *post* in my feed>. || 2,7,9 || E+
  - <which Which *post* by David Park on my timeline has the most views>? || 8,10 || E+
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Mark <every all technology *trends*> as not interesting. || 1,5 || -
  - Hide <every the *trending topics* about sports or entertainment>. || 3,4 || -
  - Mute <every every *trend* that is a hashtag> || 1,2,4 || -
  - Dismiss <every all *trends* except the Super Bowl>. || 1,2,4,5 || -
  - How many <count *trends* are not hashtags>? || 3,5 || -
  - Count <count the *trending topics* in Entertainment>. || 4 || -
  - Open <one the *trend* with the most posts>. || all || A+
  - Hide <one the least posted-about *trending topic*>. || all || A-
  - Show me <one the biggest technology *trend*>. || 1,5 || A+
  - <which Which trending *hashtag* has the fewest posts>? || 1,2,4 || A-
  - How many <count *trends* have over ~100K~ posts>? || all || A+
  - Dismiss <every any *trends* with fewer than ~30,000~ posts>. || all || A-
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Bookmarks}
  answer: '1'
  goals:
  - Remove <every the *posts* by TechCrunch> from my bookmarks. || 1 || -
  - Like <every all bookmarked *tweets* from Sarah Chen or OpenAI>. || 2,3 || -
  - Unbookmark <every every saved *post* that isn't from OpenAI>. || 1,2 || -
  - 'Repost <every the bookmarked *posts* tagged #funding> || 1 || -'
  - How many <count of my saved *posts* are by Sarah Chen>? || 2 || -
  - How many <count bookmarked *tweets* come from companies, not people>? || 1,3 || -
  - Repost <one the most viewed *post* in my bookmarks>. || 1,2,3 || E+
  - Drop <one the bookmarked *tweet* with the fewest likes>. || 1,2,3 || D-
  - <which Which saved *post* has the most replies>? || 1,2,3 || B+
  - Like <every the bookmarked *posts* with over ~50K~ views>. || 1,2,3 || E+
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Lists}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Messages}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: Profile}
  answer: '3'
  goals:
  - 'Fresh start: delete <every all *posts* on my profile>. || all || -'
  - Bookmark <every my own *tweets* that have hashtags>. || 1,3 || -
  - Delete <every any of my *posts* that quote TechCrunch> || 2 || -
  - 'Like <every the *posts* on my profile tagged #coding or #sanfrancisco>. || 1,3 || -'
  - Remove <every every *tweet* of mine about the new office>. || 3 || -
  - 'Bookmark <every the *posts* on my profile without the #webdev tag>. || 2,3 || -'
  - How many <count *posts* are on my profile>? || all || -
  - 'How many <count of my *tweets* use #performance>? || 1 || -'
  - Count <count my *posts* that have no hashtags>. || 2 || -
- name: page 6
  kind: visit
  steps:
  - {action: click, target: ahr3}
  goals:
  - '-'
- name: page 7
  kind: visit
  steps:
  - {action: click, target: qncc}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: ygby}
  answer: '2'
  goals:
  - Like <every all *posts* on Emma Wilson's profile>. || 1,2,3 || -
  - On Emma Wilson's page, bookmark <every the *tweets* that start with "Hot take" or "Unpopular opinion">. || 1,2 || -
  - Repost <every any *posts* on Emma's profile that mention dark mode>. || 1 || -
  - How many <count *posts* on Emma Wilson's profile mention a design system>? || 3 || -
  - Reply "So true!" to <one the most liked *post* on Emma Wilson's profile>. || 1,2,3 || D+
  - Open <one the least viewed *tweet* on Emma's page> || 1,2,3 || E-
  - <which Which *post* on Emma Wilson's profile got the most views>? || 1,2,3 || E+
  - Go to Emma Wilson and bookmark <every the *posts* with more than ~3,000~ views>. || 1,2,3 || E+
  - How many <count *tweets* on Emma's profile have fewer than ~5~ likes>? || 1,2,3 || D-
