# Model-labelled. ../README.md has the format.
application: facebook
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Like <every all of Sarah Wilson's *posts* in my feed>. || 10,12 || -
  - Set the audience to Only me on <every every *post* by Admin User>. || 3,4,6,9 || -
  - Save <every the feed *posts* that link to an outside website> so I can read them later || 11,12 || -
  - Hide <every any *posts* from John Smith or Mike Brown>. || 2,8 || -
  - How many <count *posts* in the news feed are Jane Doe's>? || 1,14 || -
  - Count <count the feed *posts* not written by Admin User>. || 1,2,5,7,8,10,11,12,13,14 || -
  - Comment "Wow, congrats!" on <one the most shared *post*>. || all || D+
  - Delete <one Admin User's oldest *post*> || 3,4,6,9 || A-
  - Save <one the newest *post* in my feed>. || all || A+
  - <which Which *post* has the most comments>? || all || C+
  - Like <every all *posts* with fewer than ~3~ reactions>. || all || B-
  - How many <count *posts* by Admin User have ~3~ shares or more>? || 3,4,6,9 || D+=
- name: '4'
  kind: visit
  steps:
  - {action: click, target: 3txm}
  answer: '1'
  goals:
  - Save <every all Marketplace *listings* in California>. || 1,5,9 || -
  - I'm furnishing my flat. Message "Is this still available?" on <every every furniture *listing*>. || 2,8 || -
  - Hide <every the Apple *products* on Marketplace> || 1,5 || -
  - Bookmark <every any *items* being given away for free>. || 9 || -
  - How many <count *things* are for sale in Miami>? || 3,10 || -
  - Count <count the Marketplace *listings* outside California>. || 2,3,4,6,7,8,10 || -
  - Open <one the most expensive Marketplace *item*>. || all || A+
  - Save <one the cheapest piece of *furniture* for sale> || 2,8 || A-
  - Message the seller of <one the priciest *listing* in Florida> with "Would you take less?" || 3,10 || A+
  - <which Which Apple *device* on Marketplace is cheapest>? || 1,5 || A-
  - Hide <every all *listings* over ~$400~>. || all || A+
  - How many <count Marketplace *items* cost at most ~$175~>? || all || A-=
- name: page 3
  kind: visit
  steps:
  - {action: click, target: 7pdo}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: hv3c}
  answer: '1'
  goals:
  - RSVP Going to <every all upcoming *events*>. || all || -
  - Mark me as interested in <every the *events* held in a park> || 3,4 || -
  - I work weekends and Mondays only, so say I'm going to <every every *event* on a Friday>. || 2,3 || -
  - Decline <every all *events* except the React meetup>. || 2,3,4 || -
  - How many <count upcoming *events* are in San Francisco>? || all || -
  - Count <count the *events* about food or photography>. || 3,4 || -
  - Open <one the *event* with the most people going>. || all || C+
  - Share <one the *event* that the fewest people are interested in>, it needs a boost. || all || D-
  - Invite Jane to <one the soonest Friday *event*> || 2,3 || A-
  - <which Which *event* has the most people interested>? || all || D+
  - Save <every the *events* with at least ~4~ people interested>. || all || D+=
  - How many <count *events* have fewer than ~3~ people going>? || all || C-
- name: page 5
  kind: visit
  steps:
  - {action: click, target: yske}
  goals:
  - '-'
