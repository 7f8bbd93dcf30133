# Model-labelled. ../README.md has the format.
application: linkedin
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Save <every all of Priya Patel's *posts* in my feed>. || 4,11 || -
  - Delete <every every *post* by Alex Morgan> || 5,10 || -
  - My feed is too noisy. Hide <every the *posts* from 3rd-degree connections>. || 7,8,9 || -
  - Repost <every any feed *posts* written by a recruiter or a startup founder>. || 7,9 || -
  - How many <count *posts* in my feed are from first-degree connections>? || 1,2,3,4,6,11 || -
  - Count <count the feed *posts* that aren't by Alex Morgan>. || 1,2,3,4,6,7,8,9,11 || -
  - Comment "Well said!" on <one the *post* with the most reactions>. || all || C+
  - Save <one the newest *post* in my feed> || all || B+
  - Share <one Priya's least commented *post*>. || 4,11 || D-
  - <which Which *post* got the most comments>? || all || D+
  - Hide <every feed *posts* older than ~5 days~>. || all || B-
  - How many <count *posts* from 1st-degree connections have at least ~6~ reactions>? || 1,2,3,4,6,11 || C+=
- name: '5'
  kind: visit
  steps:
  - {action: click, target: 4iz7}
  answer: '1'
  goals:
  - Archive <every all my *conversations*>. || all || -
  - Star <every the *chats* with Sarah or David> || 1,2 || -
  - Mute <every every *conversation* except the one with Priya>. || 1,2,3 || -
  - Mark <every any *threads* whose last message mentions a calendar invite> as unread. || 2 || -
  - How many <count *conversations* are in my inbox>? || all || -
  - Count <count the *chats* where the last message says thanks>. || 3 || -
  - Reply "Talk soon" in <one my most recent *conversation*>. || all || A+
  - Delete <one the *chat* that's been quiet the longest>. || all || A-
  - Open <one the latest message *thread* that isn't with Marcus> || 1,2,4 || A+
  - <which Which *conversation* is the oldest>? || all || A-
  - 'Inbox cleanup: archive <every *conversations* with no activity for more than ~2 days~>. || all || A-'
  - How many <count *chats* were active within the past ~12 hours~>? || all || A+
- name: '6'
  kind: visit
  steps:
  - {action: click, target: 6duz}
  answer: '2'
  goals:
  - Accept <every all my pending *invitations*>. || all || -
  - Ignore <every any connection *requests* from recruiters>. || 1 || -
  - Accept <every the *invitations* that came with a personal note> || 1,3 || -
  - I don't add people who can't say hello. Decline <every every *invite* without a message>. || 2 || -
  - Accept <every all connection *requests* except Kevin's>. || 1,2 || -
  - Find <every the *invitations* from executives, like VPs or CEOs>, and accept them. || 2,3 || -
  - How many <count connection *requests* are waiting for me>? || all || -
  - How many <count *invitations* are from former Google people>? || 3 || -
  - Count <count the *invites* that aren't from a recruiter>. || 2,3 || -
- name: '7'
  kind: visit
  steps:
  - {action: click, target: ctoi}
  answer: '4'
  goals:
  - Remove <every all past *positions*> from my profile. || 2,3 || -
  - Set the location to Remote on <every my *jobs* in San Francisco>. || 1,2 || -
  - Add the skill "Git" to <every every work experience *entry*> || all || -
  - Delete <every any junior *roles* on my profile>, they make me look inexperienced. || 3 || -
  - Mark <every my *positions* with Engineer in the title> as Full-time. || 1,2 || -
  - Hide <every the experience *entries* at StartupXYZ or WebAgency>. || 2,3 || -
  - How many <count *jobs* are listed in my work history>? || all || -
  - How many <count *positions* on my profile do I still hold>? || 1 || -
  - Count <count my *roles* outside San Francisco>. || 3 || -
- name: '4'
  kind: visit
  steps:
  - {action: click, target: ge5k}
  answer: '2'
  goals:
  - Save <every all remote *jobs* recommended to me>. || 1,6 || -
  - Apply to <every every *opening* at InnovateTech> || 1,7 || -
  - I can't move abroad, so dismiss <every the recommended *jobs* in Europe>. || 6 || -
  - Bookmark <every the *positions* in San Francisco that aren't internships>. || 3 || -
  - How many <count recommended *jobs* are on the US West Coast>? || 2,3,5 || -
  - Count <count the *vacancies* with "Engineer" or "Engineering" in the title>. || 1,4,5 || -
  - Apply for <one the most recently posted *job*>. || all || A+
  - Dismiss <one the oldest *job* recommendation> || all || A-
  - Save <one the newest remote *role*> for later. || 1,6 || A+
  - <which Which InnovateTech *job* has been up the longest>? || 1,7 || A-
  - Save <every all *jobs* posted in the last ~3 days~>. || all || A+
  - How many <count *job ads* are at least ~5 days~ old>? || all || A-=
- name: '3'
  kind: visit
  steps:
  - {action: click, target: zo4c}
  answer: '1'
  goals:
  - Delete <every all *notifications* about someone liking my post>. || 2,10 || -
  - Mark <every the *notifications* from Marcus Johnson> as read. || 7,11 || -
  - I'm not looking right now, dismiss <every any job match *alerts*>. || 8 || -
  - Clear <every the *notifications* about comments or mentions> || 3,9,11 || -
  - How many <count *notifications* say somebody commented on my post>? || 3,11 || -
  - Count <count the *notifications* about connection requests, incoming or accepted>. || 4,5 || -
  - Open <one my latest *notification*>. || 2,3,4,5,6,7,8,9,10,11 || A+
  - Delete <one the oldest *notification* from Marcus>. || 7,11 || A-
  - Reply "Thanks!" to <one the most recent comment *notification*> || 3,11 || A+
  - <which Which *notification* about a like is the oldest>? || 2,10 || A-
  - Remove <every *notifications* older than ~2 days~>. || 2,3,4,5,6,7,8,9,10,11 || A-
  - How many <count *notifications* came in within the last ~12 hours~>? || 2,3,4,5,6,7,8,9,10,11 || A+
