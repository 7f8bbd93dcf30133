# Model-labelled. ../README.md has the format.
application: discord
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: wait}
  goals:
  - '-'
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Dev Hub}
  - {action: click, target: '[5jwe]'}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: '[6eyy]'}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: '[6eyy]'}
  - {action: click, target: '[ea4o]'}
  answer: '10'
  goals:
  - 'Kick <every all *bots* that are online in #general>. || 3 || -'
  - Send "hello" to <every every online *member* in general who isn't a bot>. || 1,2 || -
  - Mute <every the online *users* in general who are playing a game>. || 1 || -
  - Give the Moderator role to <every all online *developers* in the general channel>. || 2 || -
  - 'Send a friend request to <every the *people* online in #general who have the Member role>. || 1,2 || -'
  - Mention <every all online *users* in general except GameMaster42>. || 2,3 || -
  - 'How many <count *users* are listed under Online in #general>? || all || -'
  - How many <count online *members* of general are in a meeting>? || 2 || -
  - Count <count the online *users* in general without the Lead Dev role>. || 1,3 || -
- name: '3'
  kind: visit
  steps:
  - {action: click, target: '[7l6u]'}
  answer: '2'
  goals:
  - Delete <every all the *messages* Alex_Dev sent in the DM with Sarah_Mod>. || 2,4 || -
  - React with a thumbs up to <every every direct *message* from Sarah_Mod>. || 1,3 || -
  - In my chat with Sarah, pin <every the *messages* that mention spam>. || 1,3 || -
  - Pin <every any *message* in the Sarah_Mod DM that says thanks>. || 4 || -
  - How many <count *messages*> are in my DM with Sarah_Mod? || all || -
  - How many <count *messages* in my conversation with Sarah weren't written by her>? || 2,4 || -
  - Reply "Nice work" to <one the latest *DM* from Sarah_Mod>. || 1,3 || A+
  - Pin <one the earliest *message* in my chat with Sarah_Mod>. || all || A-
  - Delete <one the most recent *message* in the Sarah_Mod conversation>. || all || A+
  - <which Which of Alex_Dev's *messages* to Sarah came first>? || 2,4 || A-
  - Add a heart to <every all *messages* in the Sarah DM sent after ~3:00 AM on 12/31/2026~>. || all || A+
  - Count <count Sarah_Mod's direct *messages* from before ~January 1, 2027~>. || 1,3 || A-
