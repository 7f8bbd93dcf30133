# Model-labelled. ../README.md has the format.
application: microsoft_teams
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Like <every all of Alex's *messages* in our chat>. || 1,3,5,7 || -
  - Save <every the chat *messages* that got a thumbs up> || 4,8 || -
  - Delete <every every *message* from Adele that has no reaction> in the chat with Alex. || 2,6 || -
  - Forward <every any chat *messages* mentioning the API docs> to Lee. || 5 || -
  - How many <count *messages* did Adele send in the chat with Alex>? || 2,4,6,8 || -
  - Count <count the chat *messages* nobody reacted to>. || 1,2,3,5,6,7 || -
  - Pin <one the latest *message* in the chat with Alex>. || all || A+
  - Reply "Sure thing" to <one Alex's earliest chat *message*> || 1,3,5,7 || A-
  - Edit <one Adele's most recent chat *message*> to say "Will do". || 2,4,6,8 || A+
  - <which Which *message* in the chat with Alex was sent first>? || all || A-
  - Mark <every the chat *messages* sent after ~1 PM~> as unread. || all || A+
  - How many <count chat *messages* did Alex send by ~9:10 AM~>? || 1,3,5,7 || A-=
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Save <every all *messages* Adele wrote in the chat about the failing build>. || 2,4,6 || -
  - Pin <every the chat *messages* that contain the word "branch"> || 1,2 || -
  - Forward <every any chat *messages* with a heart reaction> to Megan. || 5 || -
  - Give a thumbs up to <every every *message* from Alex in the build chat that has no reaction yet>. || 1,3 || -
  - How many <count *messages* in the build chat have a reaction>? || 5,7 || -
  - Count <count the chat *messages* that aren't from Adele>. || 1,3,5,7 || -
  - React with a heart to <one the newest *message* in the build chat>. || all || A+
  - Delete <one Adele's earliest *message* in the staging chat> || 2,4,6 || A-
  - Quote <one the most recent chat *message* from Alex Wilber> and answer "Thanks". || 1,3,5,7 || A+
  - <which Which chat *message* with a reaction is the oldest>? || 5,7 || A-
  - Delete <every the chat *messages* sent before ~10:30 AM~>. || all || A-
  - How many <count chat *messages* has Adele sent since ~10:30 AM~>? || 2,4,6 || A+=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[bumi]'}
  answer: '2'
  goals:
  - Save <every all channel *posts* with a file attached>. || 3 || -
  - Like <every the channel *posts* by Nestor or Lee> || 2,4 || -
  - Nobody should feel ignored. Reply "Thanks for the update" to <every every channel *post* that has no replies>. || 2,3,4 || -
  - Pin <every any team *posts* about server maintenance>. || 2 || -
  - How many <count channel *posts* got a thumbs up>? || 1,2 || -
  - Count <count the *posts* in the channel that Alex didn't write>. || 2,3,4 || -
  - Pin <one the channel *post* with the most reactions>. || all || B+
  - Reply "Noted" to <one the latest *post* in the channel> || all || A+
  - Bookmark <one the earliest channel *post* without replies>. || 2,3,4 || A-
  - <which Which channel *post* went up first>? || all || A-
  - Save <every the channel *posts* with at least ~3~ reactions>. || all || B+=
  - How many <count channel *posts* were made before ~12:00 PM~>? || all || A-
- name: '4'
  kind: visit
  steps:
  - {action: click, target: '[bumi]'}
  answer: '1'
  goals:
  - Mute <every all my *teams*>. || all || -
  - Leave <every every *team* except All Company> || 1,2,3 || -
  - Add Lee Gu to <every the *teams* that have a private channel>. || 2 || -
  - Create a "Retro" channel in <every each *team* with a reviews channel>. || 1,3 || -
  - Mark <every the *teams* with unread messages> as read. || 1,2 || -
  - I changed departments, so hide <every the marketing and design *teams*>. || 2,3 || -
  - How many <count *teams* am I in>? || all || -
  - Count <count the *teams* without an Announcements channel>. || 1,2,3 || -
  - How many <count *teams* have Contoso in their name>? || 1 || -
- name: page 3
  kind: visit
  steps:
  - {action: click, target: '[jyi7]'}
  goals:
  - '-'
