# Model-labelled. ../README.md has the format.
application: ebay
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '3'
  goals:
  - Watch <every all the second-hand *items* featured today>. || 1,4 || -
  - Add <every any featured *listings* with free shipping> to my cart. || 2 || -
  - Put <every the featured *auctions* nobody has bid on yet> on my watchlist. || 3,4 || -
  - Save <every today's featured *items* that are electronics>. || 1,2,3 || -
  - How many <count featured *listings* are auctions rather than Buy It Now>? || 1,3,4 || -
  - Count <count the featured *items* in new or open box condition>. || 2,3 || -
  - Open <one the most expensive featured *item*>. || all || A+
  - Bid $60 on <one the featured *auction* with the most bids>. || 1,3,4 || B+
  - Watch <one the featured *auction* ending soonest>. || 1,3,4 || C-
  - <which Which featured *listing* has the highest shipping cost>? || all || D+
  - Add <every all used featured *items* under ~$100~> to my watchlist. || 1,4 || A-
  - How many <count featured *items* are priced at ~$500~ or more>? || all || A+=
- name: page 2
  kind: visit
  steps:
  - {action: click, target: lmbv}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: vzh4}
  goals:
  - '-'
